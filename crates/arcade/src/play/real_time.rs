//! The screen for a game that goes on while the player thinks.

use engine::{Game, TICKS_PER_SECOND};
use session::Phase;

use super::buttons::{Button, Command};
use super::goal_line::draw_lead;
use super::shared::{HOLD_TO_REWIND, rewind_pad};
use super::{PaceScreen, Play};
use crate::{Context, Next, WindowGame};

const REWIND_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub(super) struct RealTimeScreen;

impl<W: WindowGame> PaceScreen<W> for RealTimeScreen {
    fn frame(&mut self, play: &mut Play<W>, cx: &mut Context) -> Option<Next> {
        let mut frame = play.begin_score_frame(cx);
        let is_rewinding = rewind_pad(&mut frame, cx);
        play.session.hold_rewind(is_rewinding, &mut cx.environment());
        // A game that has not begun has nothing to lose, and its window may only just have opened.
        let has_begun = play.session.game().tick() > 0 || play.session.phase() == Phase::Running;
        if has_begun && cx.is_interrupted() {
            play.session.pause();
        }

        let was_in_interlude = matches!(play.session.phase(), Phase::Interlude(_));
        play.update(&frame, cx);
        // A key that is still held from before a death must not start the clock again.
        if !was_in_interlude && matches!(play.session.phase(), Phase::Interlude(_)) {
            cx.ui.input.stop_repeating();
        }

        if play.shows_results() {
            let rewind = Button::new("Rewind 3 seconds", Command::StepBack(REWIND_TICKS));
            return play.score_results(&frame, rewind, cx);
        }
        let session = &play.session;
        let is_waiting = session.phase() == Phase::Waiting && session.takes_input();
        let prompt = (is_waiting && session.has_begun()).then_some(W::ABOUT.prompt);
        let next = play.draw(&mut frame, prompt, draw_lead, cx);
        next.or_else(|| play.dialog(play.score_pause_buttons(cx), HOLD_TO_REWIND, cx))
    }
}
