//! The title screen, with a living card for each game.

use epaint::emath::Align2;
use epaint::{Rect, vec2};

use super::replays::Replays;
use super::scores::Scores;
use super::settings::SettingsPage;
use super::{Lab, Next, Screen, Showing};
use crate::context::Context;
use crate::games::{self, Cabinet};
use crate::host;
use crate::theme::{BUTTON_HEIGHT, GAP, HEADING, HUGE, MARGIN, NIGHT, NOTE, PANEL};
use crate::ui::Cut;

#[derive(Default)]
pub struct Menu {
    demos: Vec<Option<Box<dyn Showing>>>,
}

impl Screen for Menu {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if self.demos.is_empty() {
            self.demos = games::ALL.iter().map(|cabinet| cabinet.demo(cx.fresh_seed())).collect();
        }
        let (area, is_tall) = (cx.canvas.area().shrink(MARGIN), cx.canvas.is_tall());
        let largest = if is_tall { vec2(620.0, 860.0) } else { vec2(900.0, 500.0) };
        let mut page = Rect::from_center_size(area.center(), area.size().min(largest));
        draw_title(page.cut_top(74.0), cx);
        let footer =
            page.cut_bottom(if is_tall { 2.0 * BUTTON_HEIGHT + GAP } else { BUTTON_HEIGHT });
        page.cut_bottom(2.0 * GAP);
        let (columns, rows) = if is_tall { (1, games::ALL.len()) } else { (games::ALL.len(), 1) };
        let cards =
            games::ALL.iter().copied().zip(&mut self.demos).zip(page.cells(columns, rows, MARGIN));
        let game = cards
            .filter_map(|((cabinet, demo), rect)| card(cabinet, demo.as_deref_mut(), rect, cx))
            .last();
        game.map(Next::Open).or(draw_footer(footer, cx))
    }
}

fn draw_title(mut rect: Rect, cx: &mut Context) {
    let title = cx.canvas.text(rect.cut_top(46.0), Align2::CENTER_CENTER, "TRICADE", HUGE);
    for (index, cabinet) in (0_u8..).zip(games::ALL) {
        let (reach, radius) = (22.0 + 19.0 * f32::from(index), 7.0 - 1.2 * f32::from(index));
        cx.canvas.circle(title.left_center() - vec2(reach, 0.0), radius, cabinet.poster().color);
        cx.canvas.circle(title.right_center() + vec2(reach, 0.0), radius, cabinet.poster().color);
    }
    cx.canvas.text(rect, Align2::CENTER_TOP, "Three games. Every one can be rewound.", NOTE);
}

fn card(
    cabinet: &dyn Cabinet,
    demo: Option<&mut (dyn Showing + 'static)>,
    mut rect: Rect,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let poster = cabinet.poster();
    let [daily, other] = rect.cut_bottom(32.0).columns(6.0);
    rect.cut_bottom(6.0);
    let response = cx.widget(rect, poster.title);
    cx.plate(rect, response, PANEL);
    let mut words = rect.shrink(GAP);
    let picture = if cx.canvas.is_tall() {
        words.cut_left(words.width() * 0.52)
    } else {
        words.cut_top(words.height() - 54.0)
    };
    cx.canvas.rect(picture, 5.0, NIGHT);
    demo.into_iter().for_each(|demo| demo.show(picture.shrink(3.0), cx));
    let mut words = Rect::from_center_size(
        words.center() + vec2(0.0, 3.0),
        vec2(words.width() - GAP, if cx.canvas.is_tall() { 66.0 } else { 48.0 }),
    );
    cx.canvas.text(
        words.cut_top(30.0),
        Align2::CENTER_CENTER,
        poster.title,
        HEADING.colored(poster.color),
    );
    cx.canvas.paragraph(words, Align2::CENTER_TOP, poster.tagline, NOTE);

    let is_daily = cx.button_as(daily, "Daily", (poster.title, "daily"));
    if cx.button_as(other, poster.other_modes, (poster.title, "other")) {
        Some(cabinet.other_modes(cx))
    } else if is_daily {
        cabinet.play(poster.daily_mode, cx.today.seed())
    } else {
        response.is_chosen.then(|| cabinet.play(poster.usual_mode, cx.fresh_seed()))?
    }
}

fn draw_footer(rect: Rect, cx: &mut Context) -> Option<Next> {
    type Opener = fn(&mut Context) -> Next;
    let entries: [(&str, Opener); 5] = [
        ("High scores", |cx| Next::Open(Box::new(Scores::new(cx)))),
        ("Replays", |cx| Next::Open(Box::new(Replays::new(cx)))),
        ("Maze lab", |_| Next::Open(Box::new(Lab::sample()))),
        ("Settings", |_| Next::Open(Box::<SettingsPage>::default())),
        ("Quit", |_| Next::Quit),
    ];
    let entries = &entries[..entries.len() - usize::from(host::IS_BROWSER)];
    let cells = if cx.canvas.is_tall() {
        let [top, bottom] = rect.rows(GAP);
        [top.cells(2, 1, GAP), bottom.cells(entries.len() - 2, 1, GAP)].concat()
    } else {
        rect.cells(entries.len(), 1, GAP)
    };
    let chosen =
        entries.iter().zip(cells).filter(|((label, _), cell)| cx.button(*cell, label)).last();
    chosen.map(|((_, open), _)| open(cx))
}
