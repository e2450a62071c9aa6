//! What only a game of levels has: undo, restart, a line of advice, and a file that may change.

use engine::{Game, Status};
use ui::theme::{BODY, CORAL, CORNER, GAP, PANEL, SKY, SMALL_GAP, STRONG};
use ui::{Align2, Cut, Rect, vec2};

use super::Play;
use super::daily::DailyTry;
use crate::{Action, Context, Controls, Next, View, WindowGame};

/// Two lines, or three under a narrow field.
const CAPTION_HEIGHT: f32 = 42.0;
const NARROW_CAPTION_HEIGHT: f32 = 60.0;
const NARROW_FIELD: f32 = 400.0;

impl<W: WindowGame> Play<W> {
    /// A level that is lost is not over, since the player will want to try again at once.
    pub(super) fn is_stuck(&self) -> bool {
        W::LEVELS.is_some() && self.playback.game().status() == Status::Over
    }

    pub(super) fn has_won_level(&self) -> bool {
        W::LEVELS.is_some_and(|levels| levels.attempt(self.playback.game()).is_won)
    }

    pub(super) fn undo_button(&mut self, rect: Rect, cx: &mut Context) {
        let action = cx.action().map(|(action, _)| action);
        let is_asked = cx.ui.pad(rect, "Undo", "undo").is_due || action == Some(Action::Rewind);
        // A game that is lost takes no input, so asking it for a hint undoes the losing move.
        let wants_hint = action == Some(Action::Hint) || self.controls.has_input();
        if self.is_paused || self.is_over() {
            return;
        }
        if is_asked {
            self.undo();
            self.hand_back();
        } else if self.is_stuck() && wants_hint {
            self.undo();
        }
    }

    fn undo(&mut self) {
        if let Some(undo) = W::UNDO {
            undo(&mut self.playback.timeline);
            self.playback.seek(self.playback.game().tick());
        }
    }

    pub(super) fn restart_button(&mut self, rect: Rect, cx: &mut Context) {
        if cx.ui.pad(rect, "Retry", "retry").is_chosen {
            self.restart(cx);
        }
    }

    /// A fresh try, which is no practice even if the last one was.
    pub(super) fn restart(&mut self, cx: &mut Context) {
        if self.has_won_level() {
            self.finish(cx);
            if let Some(rival) = &mut self.rival {
                rival.is_shown = true;
            }
        }
        self.daily = self.daily.map(DailyTry::again);
        let timeline = &mut self.playback.timeline;
        if !self.is_trial {
            self.saver.abandon(timeline, cx);
        }
        let controls = W::Controls::for_retry(timeline.game());
        self.playback.restart();
        if self.is_borrowed {
            self.playback.timeline.mark_practice();
        }
        self.hand_back();
        self.controls = controls;
    }

    fn hand_back(&mut self) {
        self.autopilot = None;
        self.controls = W::Controls::default();
        self.is_waiting = true;
        self.is_paused = false;
    }

    /// The game on the new level, if its file has been saved with a change.
    pub(super) fn reload(&mut self, cx: &mut Context) -> Option<Next> {
        let source = self.source.as_mut()?;
        let bytes = source.poll(cx)?;
        let opened = W::LEVELS?.open(&source.name, &bytes);
        let complain = |error: &String| cx.notices.push(format!("{}: {error}", source.name));
        opened.inspect_err(complain).ok().map(Next::Replace)
    }

    /// Cuts the room for the line of advice off the field.
    pub(super) fn cut_caption(field: &mut Rect) -> Option<Rect> {
        W::LEVELS?;
        let height =
            if field.width() < NARROW_FIELD { NARROW_CAPTION_HEIGHT } else { CAPTION_HEIGHT };
        let caption = field.cut_bottom(height);
        field.cut_bottom(SMALL_GAP);
        Some(caption)
    }

    pub(super) fn draw_caption(&self, rect: Rect, cx: &mut Context) {
        let (game, view) = (self.playback.game(), &self.playback.view);
        let (text, style) = match view.advice(game) {
            Some(advice) => (advice, STRONG.colored(SKY)),
            None if self.is_stuck() => (self.way_out(cx), STRONG.colored(CORAL)),
            None => (view.caption(game), BODY),
        };
        cx.ui.canvas.rect(rect, CORNER, PANEL);
        cx.ui.canvas.paragraph(rect.shrink2(vec2(GAP, 0.0)), Align2::CENTER_CENTER, &text, style);
    }

    fn way_out(&self, cx: &Context) -> String {
        let headline = self.playback.view.outcome(self.playback.game()).headline;
        let [undo, retry] = if cx.ui.input.is_touch {
            ["Undo".into(), "Retry".into()]
        } else {
            [Action::Rewind, Action::Restart].map(|action| cx.bindings.hint(action))
        };
        match W::UNDO {
            Some(_) => format!("{headline} {undo} takes back the turn, and {retry} starts again."),
            None => format!("{headline} {retry} starts again."),
        }
    }
}
