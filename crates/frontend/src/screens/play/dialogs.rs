//! The pause and the results.

use engine::{ArcadeGame, Game, Replay};
use epaint::emath::Align2;
use epaint::{Rect, vec2};

use super::Play;
use crate::context::Context;
use crate::input::KeyCode;
use crate::keys::Action;
use crate::screens::settings::SettingsPage;
use crate::screens::{Next, Viewer, card};
use crate::stage::Stage;
use crate::theme::{BODY, BUTTON_HEIGHT, CORAL, GAP, GOLD, HEADING, MARGIN, NOTE, STRONG, Type};
use crate::ui::Cut;

const BUTTON_PITCH: f32 = BUTTON_HEIGHT + GAP;

/// A dialog's room for words and, beside or below that, for so many buttons.
fn halves(buttons: u8, cx: &mut Context) -> (Rect, Rect) {
    const WORDS: epaint::Vec2 = vec2(350.0, 240.0);
    let height = f32::from(buttons) * BUTTON_PITCH - GAP;
    if cx.canvas.is_tall() {
        let mut words = cx.dialog(WORDS + vec2(3.0 * MARGIN, height + 4.0 * MARGIN));
        let buttons = words.cut_bottom(height);
        words.cut_bottom(MARGIN);
        return (words, buttons);
    }
    let mut words = cx.dialog(WORDS + vec2(190.0 + 5.0 * MARGIN, 3.0 * MARGIN));
    let buttons = words.cut_right(190.0);
    words.cut_right(2.0 * MARGIN);
    (words, Rect::from_center_size(buttons.center(), vec2(buttons.width(), height)))
}

impl<S: Stage> Play<S> {
    fn again(&self, seed: u64) -> Next {
        let play = Self::new(S::Game::with_seed(self.theater.timeline.setup(), seed));
        Next::Replace(Box::new(play.with_warnings(self.warnings.clone())))
    }

    pub(super) fn pause_dialog(&mut self, cx: &mut Context) -> Option<Next> {
        let (mut words, buttons) = halves(5, cx);
        let title = words.cut_top(36.0);
        cx.canvas.text(title, Align2::LEFT_TOP, "Paused", HEADING);
        cx.canvas.text(title, Align2::RIGHT_CENTER, &format!("Seed {}", self.seed()), NOTE);
        let game = self.theater.game();
        if S::tiebreak(game).is_none() {
            let warning = "Leaving now forfeits the points at stake.";
            cx.canvas.text(
                words.cut_bottom(20.0),
                Align2::LEFT_BOTTOM,
                warning,
                STRONG.colored(CORAL),
            );
        }
        card::draw(&card::in_full::<S>(game, cx), words, cx);

        let [resume, other, same, settings, menu] = buttons.rows(GAP);
        self.is_paused = !cx.button(resume, "Resume");
        let is_endless = S::is_endless(game);
        let is_other = cx.button(other, if is_endless { "Finish" } else { "New game" });
        if is_other && is_endless {
            (self.is_retired, self.is_paused) = (true, false);
        }
        [
            (is_other && !is_endless).then(|| self.again(cx.fresh_seed())),
            cx.button(same, "Same seed again").then(|| self.again(self.seed())),
            cx.button(settings, "Settings").then(|| Next::Open(Box::<SettingsPage>::default())),
            cx.button(menu, "Menu").then_some(Next::Menu),
        ]
        .into_iter()
        .find_map(|next| next)
    }

    pub(super) fn results_dialog(&mut self, cx: &mut Context) -> Option<Next> {
        let (words, buttons) = halves(5, cx);
        // The player may still be firing, and must not dismiss the results by that.
        cx.take_action(Action::Act);
        let [again, same, watch, rewind, menu] = buttons.rows(GAP);
        let is_again = cx.button(again, "Play again");
        let is_same = cx.button(same, "Same seed again");
        let is_watch = cx.button(watch, "Watch replay");
        if cx.button(rewind, "Rewind 3 seconds") {
            self.step_back(3 * engine::TICKS_PER_SECOND, cx);
            return None;
        }
        let is_menu = cx.button(menu, "Menu");
        self.draw_outcome(words, cx);
        if is_again || is_same {
            Some(self.again(if is_same { self.seed() } else { cx.fresh_seed() }))
        } else if is_watch {
            let replay = Replay::read(self.tape.recording.as_ref()?.text().as_bytes()).ok()?;
            Some(Next::Open(Box::new(Viewer::<S>::open(&replay, cx).ok()?)))
        } else {
            (is_menu || cx.input.take_key(&[KeyCode::Escape])).then_some(Next::Menu)
        }
    }

    fn draw_outcome(&mut self, mut words: Rect, cx: &mut Context) {
        let game = self.theater.game();
        let outcome = self.theater.stage.outcome(game);
        cx.canvas.text(words.cut_top(30.0), Align2::LEFT_TOP, outcome.headline, HEADING);
        let mut line = words.cut_top(56.0);
        let score = cx.canvas.text(
            line,
            Align2::LEFT_CENTER,
            &game.score().to_string(),
            Type::bold(44.0, S::POSTER.color),
        );
        line.cut_left(score.width() + GAP);
        cx.canvas.text(
            line.translate(vec2(0.0, 10.0)),
            Align2::LEFT_CENTER,
            outcome.unit[usize::from(game.score() != 1)],
            BODY,
        );
        for (caption, value) in outcome.facts.into_iter().chain([("Seed", self.seed().to_string())])
        {
            cx.fact(words.cut_top(24.0), caption, &value);
        }
        let recording = self.tape.recording.as_mut();
        if let Some((rank, recording)) = recording.and_then(|at| Some((at.rank(&cx.profile)?, at)))
        {
            if cx.name_field(words.cut_bottom(BUTTON_HEIGHT)) {
                recording.sign(&mut cx.profile);
            }
            let place = if rank == 1 {
                "A new best score!".into()
            } else {
                format!("Number {rank} in the high scores")
            };
            cx.canvas.text(words, Align2::LEFT_CENTER, &place, STRONG.colored(GOLD));
        } else if self.theater.timeline.is_practice() {
            let why =
                "A practice game stays out of the high scores: it was rewound, slowed or helped.";
            cx.canvas.paragraph(words, Align2::LEFT_BOTTOM, why, NOTE);
        } else if !cx.input.is_touch {
            let tip = format!("Hold {} to rewind and go on as practice.", cx.hint(Action::Rewind));
            cx.canvas.paragraph(words, Align2::LEFT_BOTTOM, &tip, NOTE);
        }
    }
}
