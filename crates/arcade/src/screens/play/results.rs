//! How the game ended, its place in the high scores, and what to do next. The results stand beside
//! the field, so that the player can see how it ended.

use engine::{Ranked, Replay, TICKS_PER_SECOND};
use profile::Saved;
use ui::theme::{BODY, CORAL, DIM, GAP, GOLD, HEADING, NIGHT, NOTE, STRONG, TextStyle};
use ui::{Align2, Canvas, Cut, Event, Key, Rect, vec2};

use super::Play;
use super::sheet::Sheet;
use crate::screens::layout::Layout;
use crate::screens::name_field::name_field;
use crate::{Action, Context, Next, Origin, View, WindowGame, medal};

const ARRIVAL_SECONDS: f32 = 0.2;
const MEDAL_RADIUS: f32 = 26.0;
const MEDAL_WIDTH: f32 = 66.0;
const MEDAL_NAME_HEIGHT: f32 = 20.0;
const REWIND_TICKS: u32 = 3 * TICKS_PER_SECOND;
const HEADLINE_HEIGHT: f32 = 30.0;
const SCORE_HEIGHT: f32 = 56.0;
const SCORE_SIZE: f32 = 44.0;
/// Puts the unit on the score's baseline.
const UNIT_DROP: f32 = 10.0;
const FACT_HEIGHT: f32 = 24.0;

impl<W: WindowGame> Play<W> {
    pub(super) fn results(&mut self, layout: &Layout, cx: &mut Context) -> Option<Next> {
        let sheet = Sheet::new(&cx.ui);
        let arrival =
            if cx.settings().reduced_motion { 1.0 } else { cx.ui.seconds / ARRIVAL_SECONDS };
        self.results_share = (self.results_share + arrival).min(1.0);
        cx.ui.cover(cx.ui.canvas.area());
        cx.ui.canvas.gradient(cx.ui.canvas.area(), NIGHT, NIGHT);
        let field = layout.field.lerp_towards(&sheet.field, self.results_share);
        layout.draw_field(&mut self.playback, field, cx);
        sheet.draw(&mut cx.ui.canvas);

        let Sheet { mut words, buttons, .. } = sheet;
        let takes_answers = self.lull.has_come(&cx.ui);
        ignore_firing(cx);
        self.draw_outcome(&mut words, &mut cx.ui.canvas);
        let next = self.results_buttons(buttons, cx);
        self.show_standing(words, cx);
        if !takes_answers {
            let [first, .., last] = buttons;
            cx.ui.veil(first.union(last));
            cx.ui.disable(words);
            return None;
        }
        if cx.ui.input.take_key(&[Key::Escape]) {
            return Some(Next::Menu);
        }
        next
    }

    fn results_buttons(&mut self, buttons: [Rect; 5], cx: &mut Context) -> Option<Next> {
        let [first, same, watch, other, menu] = buttons;
        let mut next = match W::LEVELS {
            Some(levels) => {
                let (mode, label) = levels.after(self.playback.timeline.setup());
                let is_chosen = cx.ui.button(first, &label);
                if cx.ui.button(same, "Retry") {
                    self.restart(cx);
                }
                let setup = || W::Game::named(&mode, W::Game::latest_rules(), cx.fresh_seed());
                is_chosen.then(setup).flatten().map(|setup| Next::Replace(levels.start(setup)))
            }
            None => {
                let fresh = cx.ui.button(first, "Play again").then(|| cx.fresh_seed());
                let kept = cx.ui.button(same, "Same seed again").then(|| self.seed());
                fresh.or(kept).map(|seed| self.again(seed))
            }
        };
        if cx.ui.button(watch, "Watch replay") {
            let text = self.saver.recording.as_ref().map_or("", |recording| recording.text());
            let replay = Replay::read(text.as_bytes()).ok();
            next = replay.map(|replay| Next::Watch(replay, Origin::Elsewhere("This game".into())));
        }
        if W::LEVELS.is_none() && cx.ui.button(other, "Rewind 3 seconds") {
            self.step_back(REWIND_TICKS, cx);
        }
        next = Self::levels_button(other, cx).or(next);
        if cx.ui.button(menu, "Menu") {
            next = Some(Next::Menu);
        }
        next
    }

    /// Cuts the room that it takes off `words`.
    fn draw_outcome(&self, words: &mut Rect, canvas: &mut Canvas) {
        let mut outcome = self.playback.view.outcome(self.playback.game());
        let score = outcome.figure;
        if let Some(earned) = outcome.medal.filter(|_| !self.playback.timeline.is_practice()) {
            let mut corner = words.with_max_y(words.top() + HEADLINE_HEIGHT + SCORE_HEIGHT);
            let mut corner = corner.cut_right(MEDAL_WIDTH);
            let style = STRONG.colored(medal::color(earned));
            canvas.text(
                corner.cut_bottom(MEDAL_NAME_HEIGHT),
                Align2::CENTER_TOP,
                earned.name(),
                style,
            );
            medal::draw(earned, corner.center(), MEDAL_RADIUS * self.results_share, canvas);
        }
        canvas.text(words.cut_top(HEADLINE_HEIGHT), Align2::LEFT_TOP, outcome.headline, HEADING);
        let mut line = words.cut_top(SCORE_HEIGHT);
        let style = TextStyle::bold(SCORE_SIZE, W::ABOUT.color);
        let used = canvas.text(line, Align2::LEFT_CENTER, &score.to_string(), style);
        line.cut_left(used.width() + GAP);
        let [singular, plural] = outcome.unit;
        let unit = if score == 1 { singular } else { plural };
        canvas.text(line.translate(vec2(0.0, UNIT_DROP)), Align2::LEFT_CENTER, unit, BODY);
        outcome.facts.extend(self.seed_to_show().map(|seed| ("Seed", seed.to_string())));
        for (caption, value) in outcome.facts {
            canvas.fact(words.cut_top(FACT_HEIGHT), caption, &value);
        }
    }

    /// The score's place and the name that it has there, or why it has none.
    fn show_standing(&mut self, mut words: Rect, cx: &mut Context) {
        if let Some(recording) = &mut self.saver.recording
            && let Some(rank) = recording.rank(&cx.profile)
        {
            if name_field(words.cut_bottom(cx.ui.canvas.button_height()), cx) {
                recording.sign(&mut cx.profile);
            }
            draw_place(rank, recording.saved(&cx.profile), words, cx);
        } else if self.playback.timeline.is_practice() {
            let why = match W::LEVELS {
                Some(_) => {
                    "A practice game earns no medal: it was rewound, helped or taken from a replay."
                }
                None => {
                    "A practice game stays out of the high scores: it was rewound, slowed or helped."
                }
            };
            cx.ui.canvas.paragraph(words, Align2::LEFT_BOTTOM, why, NOTE);
        } else if !cx.ui.input.is_touch && W::LEVELS.is_none() {
            let key = cx.bindings.hint(Action::Rewind);
            let tip = format!("Hold {key} to rewind and go on as practice.");
            cx.ui.canvas.paragraph(words, Align2::LEFT_BOTTOM, &tip, NOTE);
        }
    }
}

/// A place is claimed only once the score is stored.
fn draw_place(rank: usize, saved: Saved, room: Rect, cx: &mut Context) {
    let is_failing = cx.profile.trouble().is_some();
    let place = match rank {
        1 => "A new best score!".into(),
        _ => format!("Number {rank} in the high scores"),
    };
    let (text, style) = match saved {
        Saved::Not if is_failing => ("Not saved yet. Still trying…".into(), STRONG.colored(CORAL)),
        Saved::Not => ("Saving…".into(), STRONG.colored(DIM)),
        Saved::ScoreOnly if is_failing => {
            (format!("Number {rank}, but its replay is not saved"), STRONG.colored(CORAL))
        }
        _ => (place, STRONG.colored(GOLD)),
    };
    cx.ui.canvas.text(room, Align2::LEFT_CENTER, &text, style);
}

/// The player may still be firing at a slow pace, and must not dismiss the results by that.
fn ignore_firing(cx: &mut Context) {
    let is_firing = cx.bindings.action(Key::Space) == Some(Action::Act);
    if is_firing && !cx.ui.input.is_typing() {
        cx.ui.input.take(Event::Key(Key::Space, 0));
    }
}
