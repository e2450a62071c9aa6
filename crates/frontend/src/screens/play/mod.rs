//! A game in the player's hands.

mod dialogs;
mod tape;

use std::fs::File;

use engine::{ArcadeGame, Bot, Game, Timeline};
use maze::Direction;

use super::layout::Layout;
use super::{Next, Screen, card};
use crate::context::Context;
use crate::input::Event;
use crate::keys::Action;
use crate::stage::{SetupOf, Stage};
use crate::theater::Theater;
use crate::ui::{Cut, Icon};

const REWIND_SPEED: f32 = 2.0;
/// In points a second.
const CARD_CLOSING_RATE: f32 = 500.0;

pub struct Play<S: Stage> {
    theater: Theater<S>,
    mode: String,
    tape: tape::Tape,
    autopilot: Option<Box<dyn Bot<S::Game>>>,
    warnings: Vec<String>,
    card_height: f32,
    /// The clock stands until the player's next input.
    is_waiting: bool,
    is_paused: bool,
    is_rewinding: bool,
    /// The player has ended a game that has no end of its own.
    is_retired: bool,
}

impl<S: Stage> Play<S> {
    pub fn new(setup: SetupOf<S>) -> Self {
        Self::resume(Timeline::new(setup))
    }

    /// Goes on from the timeline's current tick.
    pub fn resume(timeline: Timeline<S::Game>) -> Self {
        Self {
            mode: S::mode(timeline.setup()),
            theater: Theater::new(timeline),
            tape: tape::Tape::default(),
            autopilot: None,
            warnings: Vec::new(),
            card_height: 0.0,
            is_waiting: true,
            is_paused: false,
            is_rewinding: false,
            is_retired: false,
        }
    }

    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    /// Records to this file as well as to the shelf.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no command line"))]
    pub fn recording_to(mut self, file: Option<File>) -> Self {
        self.tape.file = file;
        self
    }

    fn seed(&self) -> u64 {
        S::Game::seed(self.theater.timeline.setup())
    }

    fn is_over(&self) -> bool {
        self.is_retired || self.theater.has_ended()
    }

    fn shows_results(&self) -> bool {
        self.is_over() && !self.theater.is_in_interlude()
    }

    fn is_asking(&self) -> bool {
        S::parting_answer(self.theater.game()).is_some()
            && self.autopilot.is_none()
            && !self.theater.is_in_interlude()
            && !self.is_rewinding
    }

    fn take_keys(&mut self, cx: &mut Context) {
        if self.is_over() {
            return;
        }
        if cx.input.event == Some(Event::FocusLost) {
            // A game that has not begun has nothing to lose, and its window may only just have opened.
            self.is_paused |= self.theater.game().tick() > 0 || !self.is_waiting;
        } else if cx.take_action(Action::Pause) {
            self.is_paused = !self.is_paused;
        } else if cx.take_action(Action::Autopilot) {
            self.swap_pilots();
        }
    }

    fn swap_pilots(&mut self) {
        // Its answer would turn the points that are on offer into practice.
        if self.autopilot.is_none() && S::parting_answer(self.theater.game()).is_some() {
            return;
        }
        let seed = self.seed();
        self.autopilot = self.autopilot.is_none().then(|| Box::new(S::Game::autopilot(seed)) as _);
        (self.is_waiting, self.is_paused) = (true, false);
    }

    fn rewind(&mut self, cx: &mut Context) {
        let ticks = self.theater.ticks_due(cx.seconds, REWIND_SPEED);
        self.step_back(ticks, cx);
    }

    fn step_back(&mut self, ticks: u32, cx: &mut Context) {
        if !self.theater.timeline.is_practice() {
            cx.notices.push("A rewound game is practice, and sets no high score.".into());
        }
        self.theater.timeline.mark_practice();
        self.theater.seek(self.theater.game().tick().saturating_sub(ticks));
        self.theater.stage.forget_input();
        (self.is_waiting, self.is_retired) = (true, false);
    }

    fn advance(&mut self, layout: &Layout, cx: &mut Context) {
        let is_asking = self.is_asking();
        let theater = &mut self.theater;
        let speed = cx.profile.settings().speed as f32 / 100.0;
        let is_held =
            theater.is_in_interlude() || theater.has_ended() || self.is_retired || is_asking;
        if is_held || self.autopilot.is_some() {
            theater.stage.forget_input();
        } else {
            theater.stage.listen(theater.timeline.game(), layout.field, cx);
        }
        self.is_waiting &= !theater.stage.has_input() && self.autopilot.is_none();
        if is_held || self.is_waiting {
            self.is_waiting = true;
            return theater.animate(cx.seconds);
        }
        if speed < 1.0 || self.autopilot.is_some() {
            theater.timeline.mark_practice();
        }
        let mut sounds = Vec::new();
        theater.run(cx.seconds, speed, &mut sounds, |stage, game| match &mut self.autopilot {
            Some(autopilot) => Some(autopilot.choose(game)),
            None => Some(stage.input(game, cx)),
        });
        cx.sounds.append(&mut sounds);
        if theater.is_in_interlude() {
            cx.input.stop_repeating();
        }
    }

    fn draw_game(&mut self, layout: &Layout, cx: &mut Context) {
        let practice = self.theater.timeline.is_practice().then_some("Practice");
        let remark = self.autopilot.as_ref().map(|_| "Autopilot").or(practice);
        layout.draw(&mut self.theater, &self.mode, remark, cx);
        let [pause, rewind, pilot] = layout.tools.columns(6.0);
        self.is_paused |= cx.icon_pad(pause, Icon::Pause, "pause").is_chosen && !self.is_over();
        cx.icon_pad(rewind, Icon::Double(Direction::Left), "rewind");
        if cx.pad(pilot, if self.autopilot.is_some() { "Manual" } else { "Auto" }).is_chosen
            && !self.is_over()
        {
            self.swap_pilots();
        }

        let is_busy =
            self.theater.is_in_interlude() || cx.focus.is_blocked || self.autopilot.is_some();
        if self.is_rewinding {
            layout.announce("Rewinding", S::POSTER.color, cx);
        } else if self.is_waiting && !is_busy && self.theater.timeline.end() > 0 {
            layout.announce(S::POSTER.prompt, S::POSTER.color, cx);
        }
    }

    /// Until the first input the card stands above the field, which then grows into its room.
    fn introduce(&mut self, layout: &mut Layout, cx: &mut Context) {
        if self.is_waiting && self.theater.timeline.end() == 0 {
            let card = S::card(self.theater.game(), cx);
            self.card_height = card::introduce(&card, &self.warnings, layout.field, cx);
        } else {
            let rate = if cx.settings().reduced_motion { f32::MAX } else { CARD_CLOSING_RATE };
            self.card_height = (self.card_height - rate * cx.seconds).max(0.0);
        }
        layout.field.cut_top(self.card_height);
    }
}

impl<S: Stage> Screen for Play<S> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let mut layout = Layout::new(cx);
        self.introduce(&mut layout, cx);
        self.take_keys(cx);
        let is_pad_held = cx.input.press_in(layout.tools.columns::<3>(6.0)[1]).is_some();
        let wants_rewind = is_pad_held || cx.held_actions().any(|action| action == Action::Rewind);
        self.is_rewinding = wants_rewind && !self.is_paused && self.theater.timeline.end() > 0;
        if self.is_paused {
            self.theater.stage.forget_input();
        } else if self.is_rewinding {
            self.rewind(cx);
        } else {
            self.advance(&layout, cx);
        }
        if self.is_over() {
            self.tape.finish(&mut self.theater, &self.mode, cx);
        } else if !self.is_rewinding {
            self.tape.follow(&mut self.theater, &self.mode, self.is_paused || self.is_waiting, cx);
        }

        cx.focus.is_blocked = self.is_paused || self.shows_results() || self.is_asking();
        self.draw_game(&layout, cx);
        if !std::mem::take(&mut cx.focus.is_blocked) {
            None
        } else if self.is_paused {
            self.pause_dialog(cx)
        } else if self.shows_results() {
            self.results_dialog(cx)
        } else {
            let answer = S::ask(self.theater.game(), cx)?;
            self.theater.tick(Some(answer), &mut cx.sounds);
            None
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(answer) = S::parting_answer(self.theater.game()) {
            self.theater.tick(Some(answer), &mut cx.sounds);
        }
        self.tape.finish(&mut self.theater, &self.mode, cx);
    }

    #[cfg(target_arch = "wasm32")]
    fn link(&self) -> Option<String> {
        let (game, seed) = (<S::Game as engine::Recordable>::NAME, self.seed());
        let is_named = !self.mode.contains('#');
        is_named.then(|| format!("game={game}&mode={}&seed={seed}", self.mode))
    }
}
