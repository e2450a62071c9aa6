//! The Progress page. It shows the streak, and each family's medals and best scores. Its buttons
//! lead to the high scores and the replays.

use std::collections::BTreeSet;

use profile::{Board, Profile};
use ui::theme::{BODY, CORNER, GAP, NOTE, SKY, SMALL_GAP, STRONG, TextStyle};
use ui::{Align2, Canvas, Cut, Rect, vec2};

use super::daily::streak_text;
use super::replays::Replays;
use super::scores::Scores;
use crate::game::draw_emblem;
use crate::{AnyGame, Catalog, Context, Next, Screen, medal};

const LINE_HEIGHT: f32 = 21.0;
/// A medal's radius and an emblem's margin, as shares of their room.
const MEDAL_SHARE: f32 = 0.34;
const EMBLEM_MARGIN: f32 = 0.12;
const MEDAL_WIDTH: f32 = 20.0;
const NARROW_MEDAL_WIDTH: f32 = 16.0;
const SMALLEST_TITLE: f32 = 12.0;
const BUTTONS_WIDTH: f32 = 300.0;

/// The sizes of the things on a family's panel.
struct Sizes {
    /// The least height of a panel that has these sizes.
    panel: f32,
    /// The height of a game's heading, and the size of its title.
    head: f32,
    title: f32,
    /// The height of a row of the levels' medals.
    level: f32,
    levels_per_row: usize,
}

/// A panel gets the first of these that it has room for.
const SIZES: [Sizes; 4] = [
    Sizes { panel: 340.0, head: 46.0, title: 17.0, level: 27.0, levels_per_row: 6 },
    Sizes { panel: 230.0, head: 44.0, title: 16.0, level: 23.0, levels_per_row: 12 },
    Sizes { panel: 160.0, head: 26.0, title: 14.5, level: 20.0, levels_per_row: 12 },
    Sizes { panel: 0.0, head: 21.0, title: 14.0, level: 17.0, levels_per_row: 12 },
];
/// A game with no more lists than this has their medals beside its name.
const MOST_MEDALS_IN_HEAD: usize = 3;

pub(super) struct ProgressPage {
    catalog: &'static Catalog,
}

impl ProgressPage {
    pub(super) fn new(catalog: &'static Catalog) -> Self {
        Self { catalog }
    }

    fn draw_family(&self, classic: &dyn AnyGame, panel: Rect, cx: &mut Context) {
        let (profile, canvas) = (&cx.profile, &mut cx.ui.canvas);
        canvas.rect(panel, CORNER, classic.about().theme.palette.panel);
        let mut room = panel.shrink2(vec2(GAP, SMALL_GAP));
        let featured = self.catalog.featured(classic);
        let [.., smallest] = &SIZES;
        let sizes = SIZES.iter().find(|sizes| sizes.panel <= panel.height()).unwrap_or(smallest);
        let mut shown = Vec::new();
        for game in featured.into_iter().chain([classic]).chain(self.catalog.for_two(classic)) {
            draw_game(game, sizes, &mut room, profile, canvas);
            shown.extend(game.own_lists());
        }
        let others = self.other_lists(classic, &shown, profile);
        let lines = (room.height() / LINE_HEIGHT) as usize;
        // If not all lists fit, the last line counts the medals of the rest.
        let fitting = if others.len() > lines { lines.saturating_sub(1) } else { others.len() };
        let (named, rest) = others.split_at(fitting);
        for list in named {
            self.draw_list(list, room.cut_top(LINE_HEIGHT), profile, canvas);
        }
        if !rest.is_empty() && lines > 0 {
            let mut line = room.cut_top(LINE_HEIGHT);
            let used =
                canvas.text(line, Align2::LEFT_CENTER, &format!("and {} more", rest.len()), NOTE);
            line.cut_left(used.width());
            let medals: Vec<_> =
                rest.iter().filter_map(|it| profile.progress().medal(it)).collect();
            medal::draw_tally(&medals, line, Align2::RIGHT_CENTER, canvas);
        }
    }

    /// Returns the family's score lists that have a medal or a score, and are not `shown` already.
    fn other_lists(&self, classic: &dyn AnyGame, shown: &[Board], profile: &Profile) -> Vec<Board> {
        let is_in_family = |list: &&Board| {
            let game = self.catalog.game(&list.game);
            game.is_some_and(|game| game.about().family().unwrap_or(game.name()) == classic.name())
        };
        let played = profile.progress().medals().map(|(list, _)| list).chain(profile.boards());
        let lists: BTreeSet<_> = played.filter(is_in_family).collect();
        lists.into_iter().filter(|list| !shown.contains(list)).cloned().collect()
    }

    /// Draws a score list's name, its best score and its medal.
    fn draw_list(&self, list: &Board, mut line: Rect, profile: &Profile, canvas: &mut Canvas) {
        let Some(game) = self.catalog.game(&list.game) else { return };
        draw_medal(list, line.cut_right(MEDAL_WIDTH), profile, canvas);
        if let Some(best) = profile.scores(list).next() {
            let text = game.short_result(best.score, best.tiebreak);
            let used = canvas.text(line, Align2::RIGHT_CENTER, &text, BODY);
            line.cut_right(used.width() + GAP);
        }
        let name = match game.about().family() {
            Some(_) => format!("{}: {}", game.about().title, game.list_title(list)),
            None => game.list_title(list),
        };
        canvas.text(line, Align2::LEFT_CENTER, &name, NOTE);
    }
}

impl Screen for ProgressPage {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut page) = cx.ui.page("Progress") else { return Some(Next::Back) };
        let mut foot = page.cut_bottom(cx.ui.canvas.button_height());
        page.cut_bottom(GAP);
        let is_tall = cx.ui.canvas.is_tall();
        let (summary, buttons) = if is_tall {
            (page.cut_top(LINE_HEIGHT + GAP), foot)
        } else {
            let buttons = foot.cut_right(BUTTONS_WIDTH);
            foot.cut_right(2.0 * GAP);
            (foot, buttons)
        };
        draw_summary(summary, cx);
        let families = self.catalog.families();
        let (columns, rows) = if is_tall { (1, families.len()) } else { (families.len(), 1) };
        for (classic, panel) in families.into_iter().zip(page.cells(columns, rows, GAP)) {
            self.draw_family(classic, panel, cx);
        }

        let [scores, replays] = buttons.columns(SMALL_GAP);
        let wants_scores = cx.ui.button(scores, "High scores");
        if cx.ui.button(replays, "Replays") {
            return Some(Next::Open(Box::new(Replays::new(self.catalog))));
        }
        wants_scores.then(|| Next::Open(Box::new(Scores::new(self.catalog, cx))))
    }
}

/// Draws the Daily's streak, and the count of all medals.
fn draw_summary(mut line: Rect, cx: &mut Context) {
    let progress = cx.profile.progress();
    let canvas = &mut cx.ui.canvas;
    let streak =
        streak_text(progress, cx.host.local_time()).unwrap_or("No Daily streak yet".into());
    let used = canvas.text(line, Align2::LEFT_CENTER, &streak, STRONG.colored(SKY));
    line.cut_left(used.width() + GAP);
    let medals: Vec<_> = progress.medals().map(|(_, medal)| medal).collect();
    medal::draw_tally(&medals, line, Align2::RIGHT_CENTER, canvas);
}

/// Draws a game's emblem and name, how far the player has come, and the medals of its own lists.
/// Cuts their room off the top of `room`.
fn draw_game(
    game: &dyn AnyGame,
    sizes: &Sizes,
    room: &mut Rect,
    profile: &Profile,
    canvas: &mut Canvas,
) {
    let about = game.about();
    let lists = game.own_lists();
    let mut head = room.cut_top(sizes.head);
    draw_emblem(about.emblem, head.cut_left(sizes.head).shrink(EMBLEM_MARGIN * sizes.head), canvas);
    head.cut_left(SMALL_GAP);
    let are_medals_in_head = lists.len() <= MOST_MEDALS_IN_HEAD;
    for list in lists.iter().rev().filter(|_| are_medals_in_head) {
        let width = if lists.len() == 1 { sizes.level } else { NARROW_MEDAL_WIDTH };
        draw_medal(list, head.cut_right(width), profile, canvas);
    }
    let progress = game.progress_text(profile);
    let full_width = canvas.width_of(about.title, TextStyle::bold(sizes.title, about.color));
    let fitting_size = (sizes.title * head.width() / full_width).floor();
    let title = TextStyle::bold(fitting_size.clamp(SMALLEST_TITLE, sizes.title), about.color);
    if sizes.head >= 2.0 * LINE_HEIGHT {
        let [top, bottom] = head.centered(vec2(head.width(), 2.0 * LINE_HEIGHT)).rows(0.0);
        canvas.text(top, Align2::LEFT_CENTER, about.title, title);
        canvas.text(
            bottom,
            Align2::LEFT_CENTER,
            progress.as_deref().unwrap_or("No score yet"),
            NOTE,
        );
    } else {
        let used = canvas.text(head, Align2::LEFT_CENTER, about.title, title);
        let room = head.width() - used.width() - GAP;
        let fitting = progress.filter(|text| canvas.width_of(text, NOTE) <= room);
        canvas.text(head, Align2::RIGHT_CENTER, &fitting.unwrap_or_default(), NOTE);
    }
    if !are_medals_in_head {
        let rows = lists.len().div_ceil(sizes.levels_per_row);
        let cells = room.cut_top(rows as f32 * sizes.level).cells(sizes.levels_per_row, rows, 0.0);
        for (list, cell) in lists.iter().zip(cells) {
            draw_medal(list, cell, profile, canvas);
        }
    }
}

fn draw_medal(list: &Board, cell: Rect, profile: &Profile, canvas: &mut Canvas) {
    let radius = MEDAL_SHARE * cell.size().min_elem();
    medal::draw_slot(profile.progress().medal(list), cell.center(), radius, canvas);
}
