//! The high scores, each a key press away from its replay.

use epaint::emath::Align2;
use epaint::{Rect, vec2};
use profile::Board;

use super::layout::mode_title;
use super::{Next, Screen, replays};
use crate::context::Context;
use crate::games;
use crate::theme::{BODY, BUTTON_HEIGHT, DIM, GAP, MARGIN, NIGHT, NOTE, PANEL, STRONG, Type};
use crate::ui::Cut;

pub struct Scores {
    board: Board,
}

impl Scores {
    /// Opens on the board of the latest game that has scores.
    pub fn new(cx: &mut Context) -> Self {
        cx.profile.refresh();
        let mut played = cx.profile.shelf().map(|entry| &entry.board);
        let latest = played.find(|board| cx.profile.scores(board).next().is_some()).cloned();
        Self {
            board: latest
                .unwrap_or(Board::new(games::ALL[0].name(), games::ALL[0].poster().usual_mode)),
        }
    }

    fn draw_tabs(&mut self, page: &mut Rect, cx: &mut Context) {
        let is_tall = cx.canvas.is_tall();
        let bar = page.cut_top(if is_tall { 2.0 * BUTTON_HEIGHT + GAP } else { BUTTON_HEIGHT });
        let [tabs, mode] = if is_tall { bar.rows(GAP) } else { bar.columns(2.0 * GAP) };
        for (cabinet, tab) in games::ALL.iter().zip(tabs.cells(games::ALL.len(), 1, 6.0)) {
            let poster = cabinet.poster();
            let (response, is_shown) =
                (cx.widget(tab, poster.title), self.board.game == cabinet.name());
            cx.plate(tab, response, PANEL);
            if is_shown {
                cx.canvas.rect(tab.shrink(4.0), 6.0, poster.color);
            }
            let style = STRONG.colored(if is_shown { NIGHT } else { DIM });
            cx.canvas.text(tab, Align2::CENTER_CENTER, poster.title, style);
            if response.is_chosen {
                let first = cx.profile.boards().find(|board| board.game == cabinet.name()).cloned();
                self.board = first.unwrap_or(Board::new(cabinet.name(), poster.usual_mode));
            }
        }
        let boards: Vec<_> =
            cx.profile.boards().filter(|at| at.game == self.board.game).cloned().collect();
        let title = mode_title(&self.board.mode);
        match boards.iter().position(|board| *board == self.board).filter(|_| boards.len() > 1) {
            Some(index)
                if cx.button_as(
                    mode,
                    &format!("{title}  ({} of {})  »", index + 1, boards.len()),
                    "mode",
                ) =>
            {
                self.board = boards[(index + 1) % boards.len()].clone();
            }
            Some(_) => {}
            None => _ = cx.canvas.text(mode, Align2::CENTER_CENTER, &title, STRONG),
        }
    }
}

impl Screen for Scores {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut page) = cx.page("High scores") else { return Some(Next::Back) };
        self.draw_tabs(&mut page, cx);
        page.cut_top(GAP);
        let entries: Vec<_> = cx.profile.scores(&self.board).cloned().collect();
        if entries.is_empty() {
            cx.canvas.paragraph(
                page,
                Align2::CENTER_CENTER,
                "No scores yet. Go and set one.",
                BODY.colored(DIM),
            );
            return None;
        }
        draw_row(
            ["", "Name", "Score", "Date", "Seed"].map(String::from),
            page.cut_top(20.0),
            [NOTE; 2],
            cx,
        );
        let tiebreak = games::named(&self.board.game).map_or("", |at| at.poster().tiebreak);
        let note = format!("Choose a score to watch it. Ties go to {tiebreak}.");
        cx.canvas.text(page.cut_bottom(20.0), Align2::CENTER_BOTTOM, &note, NOTE);
        let (mut chosen, rows) = (None, page.cut_top(page.height().min(480.0)).cells(1, 10, 3.0));
        for ((rank, entry), row) in (1_u32..).zip(entries).zip(rows) {
            let response = cx.widget(row, rank);
            cx.plate(row, response, PANEL);
            let texts = [
                rank.to_string(),
                entry.name,
                entry.score.to_string(),
                entry.date,
                entry.seed.to_string(),
            ];
            draw_row(texts, row, [STRONG, NOTE], cx);
            chosen = chosen.or(response.is_chosen.then_some(entry.replay));
        }
        replays::watch(&chosen?, cx)
    }
}

fn draw_row(
    [rank, name, score, date, seed]: [String; 5],
    row: Rect,
    [main, minor]: [Type; 2],
    cx: &mut Context,
) {
    let mut row = row.shrink2(vec2(MARGIN, 0.0));
    let part = row.width() / 100.0;
    cx.canvas.text(row.cut_left(24.0), Align2::LEFT_CENTER, &rank, minor);
    cx.canvas.text(row.cut_right(21.0 * part), Align2::RIGHT_CENTER, &seed, minor);
    cx.canvas.text(row.cut_right(23.0 * part), Align2::RIGHT_CENTER, &date, minor);
    cx.canvas.text(row.cut_right(14.0 * part), Align2::RIGHT_CENTER, &score, main);
    cx.canvas.text(row, Align2::LEFT_CENTER, &name, main);
}
