//! The shelf of replays.

use engine::{Replay, ReplayError};
use epaint::Rect;
use epaint::emath::Align2;
use profile::{Entry, Folder};

use super::layout::mode_title;
use super::{Next, Screen, clock_time, folder_bar};
use crate::context::Context;
use crate::games;
use crate::theme::{BODY, DIM, GAP, MARGIN, NOTE, PANEL, STRONG};
use crate::ui::{Cut, Pages};

const ROW_HEIGHT: f32 = 48.0;

pub struct Replays {
    /// Each file, with what is known about it if it was recorded here.
    files: Vec<(String, Option<Entry>)>,
    pages: Pages,
    is_stale: bool,
}

impl Replays {
    pub fn new(cx: &mut Context) -> Self {
        let mut replays = Self { files: Vec::new(), pages: Pages::default(), is_stale: false };
        replays.list(cx);
        replays
    }

    fn list(&mut self, cx: &mut Context) {
        cx.profile.refresh();
        let (names, shelf) = (cx.profile.files(Folder::Replays), || cx.profile.shelf());
        let own = shelf().filter(|entry| names.contains(&entry.replay));
        self.files = own.map(|entry| (entry.replay.clone(), Some(entry.clone()))).collect();
        let others = names.into_iter().filter(|name| shelf().all(|entry| entry.replay != *name));
        self.files.extend(others.map(|name| (name, None)));
    }
}

/// Opens the viewer on a replay from the shelf, or says why not.
pub fn watch(name: &str, cx: &mut Context) -> Option<Next> {
    let bytes =
        cx.profile.read(Folder::Replays, name, Replay::MAX_BYTES).map_err(ReplayError::from);
    let viewer =
        bytes.and_then(|bytes| Replay::read(&bytes)).and_then(|replay| games::watch(&replay, cx));
    viewer.inspect_err(|error| cx.notices.push(format!("{name}: {error}"))).ok().map(Next::Open)
}

impl Screen for Replays {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut page) = cx.page("Replays") else { return Some(Next::Back) };
        if std::mem::take(&mut self.is_stale) {
            self.list(cx);
        }
        let bar = page.cut_bottom(folder_bar::height(cx));
        page.cut_bottom(GAP);
        if self.files.is_empty() {
            cx.canvas.paragraph(
                page,
                Align2::CENTER_CENTER,
                "Every game that you play is kept here.",
                BODY.colored(DIM),
            );
        }
        let cells = page.cells(
            if cx.canvas.is_tall() { 1 } else { 2 },
            (page.height() / ROW_HEIGHT) as usize,
            5.0,
        );
        let mut chosen = None;
        for ((name, entry), &cell) in
            self.files[self.pages.range(self.files.len(), cells.len())].iter().zip(&cells)
        {
            let response = cx.widget(cell, name);
            cx.plate(cell, response, PANEL);
            draw_row(name, entry.as_ref(), cell.shrink2(epaint::vec2(MARGIN, 3.0)), cx);
            chosen = chosen.or(response.is_chosen.then_some(name));
        }
        let room = folder_bar::draw(Folder::Replays, "Share a replay, or add one, in", bar, cx);
        self.pages.turn(cx, room, self.files.len(), cells.len());
        // Taking a replay over adds another.
        self.is_stale = chosen.is_some();
        watch(chosen?, cx)
    }
}

fn draw_row(name: &str, entry: Option<&Entry>, row: Rect, cx: &mut Context) {
    let [mut top, bottom] = row.rows(0.0);
    let Some((entry, poster)) =
        entry.and_then(|entry| Some((entry, games::named(&entry.board.game)?.poster())))
    else {
        cx.canvas.text(row, Align2::LEFT_CENTER, name, BODY);
        return;
    };
    let result = if entry.ticks == 0 { "unfinished".into() } else { entry.score.to_string() };
    cx.canvas.text(top.cut_right(84.0), Align2::RIGHT_CENTER, &result, STRONG);
    let title = format!("{}, {}", poster.title, mode_title(&entry.board.mode));
    cx.canvas.text(top, Align2::LEFT_CENTER, &title, STRONG.colored(poster.color));
    let practice = if entry.practice { " · practice" } else { "" };
    let details =
        format!("{} · {} · seed {}{practice}", entry.date, clock_time(entry.ticks), entry.seed);
    cx.canvas.text(bottom, Align2::LEFT_CENTER, &details, NOTE);
}
