//! A game in the player's hands: the clock, and what is drawn in each frame.

mod dialogs;
mod levels;
mod lull;
mod pause;
mod question;
mod results;
mod saver;
mod sheet;
mod tools;

use std::fs::File;

use engine::{ArcadeGame, Bot, Game, Ranked, Recordable, Timeline};
use profile::{Board, Recording};
use ui::{Press, Rect};

use super::help;
use super::layout::Layout;
use crate::game::SetupOf;
use crate::levels::Source;
use crate::link::Link;
use crate::playback::Playback;
use crate::{Context, Controls, Gestures, Next, Screen, View, WindowGame};
use lull::Lull;
use saver::Saver;

const REWIND_SPEED: f32 = 2.0;
const FIELD: &str = "field";
/// In points a second.
const CARD_CLOSING_RATE: f32 = 500.0;

/// The screen on which a game is played.
pub struct Play<W: WindowGame> {
    playback: Playback<W>,
    controls: W::Controls,
    saver: Saver,
    autopilot: Option<Box<dyn Bot<W::Game>>>,
    link: Option<String>,
    warnings: Vec<String>,
    /// The file that the level comes from, if it may change.
    source: Option<Source>,
    /// Whether the setup comes from a replay, which could claim any level and par.
    is_borrowed: bool,
    /// Whether the card of controls has had its moment.
    is_introduced: bool,
    /// How far the results have come in, from 0 to 1.
    results_share: f32,
    /// The part of the field that the card of controls takes.
    card_height: f32,
    lull: Lull,
    /// The clock stands until the player's next input.
    is_waiting: bool,
    /// Whether the autopilot's next turn may be played.
    is_turn_due: bool,
    is_paused: bool,
    is_rewinding: bool,
    /// The player has ended a game that has no end of its own.
    is_retired: bool,
}

/// What can lie over the game.
#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Pause,
    Question,
    Results,
}

impl<W: WindowGame> Play<W> {
    /// A new game.
    pub fn new(setup: SetupOf<W>) -> Self {
        Self::resume(Timeline::new(setup))
    }

    /// A new game, or the wait for its level.
    pub(crate) fn start(setup: SetupOf<W>) -> Box<dyn Screen> {
        match W::LEVELS {
            Some(levels) => levels.start(setup),
            None => Box::new(Self::new(setup)),
        }
    }

    /// Goes on from the timeline's current tick.
    pub(crate) fn resume(timeline: Timeline<W::Game>) -> Self {
        let board = Board::of::<W::Game>(timeline.setup());
        let seed = W::Game::seed(timeline.setup());
        let has_name = W::Game::named(&board.mode, board.rules, seed).is_some();
        let link = Link {
            game: board.game.clone(),
            mode: Some(board.mode.clone()),
            rules: board.rules,
            seed: Some(seed),
        };
        Self {
            controls: W::Controls::default(),
            saver: Saver::new(board),
            autopilot: None,
            link: has_name.then(|| link.to_string()),
            warnings: Vec::new(),
            source: None,
            is_borrowed: false,
            is_introduced: false,
            results_share: 0.0,
            card_height: 0.0,
            lull: Lull::default(),
            is_waiting: true,
            is_turn_due: false,
            is_paused: false,
            is_rewinding: false,
            is_retired: false,
            playback: Playback::new(timeline),
        }
    }

    /// Goes on from a tick of a replay. Every try is practice.
    pub(crate) fn take_over(mut timeline: Timeline<W::Game>) -> Self {
        timeline.cut();
        timeline.mark_practice();
        Self { is_borrowed: true, ..Self::resume(timeline) }
    }

    /// Shows what is odd about the level until the game begins.
    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    /// Records to this file as well as to the shelf.
    pub(crate) fn recording_to(mut self, file: Option<File>) -> Self {
        self.saver.file = file;
        self
    }

    /// Starts again on the new level whenever this file is saved.
    pub(crate) fn following(self, source: Option<Source>) -> Self {
        Self { source, ..self }
    }

    /// Goes on with a recording that was interrupted.
    pub(super) fn paused_with(mut self, recording: Recording) -> Self {
        self.saver.resume(recording, self.playback.game().tick());
        self.is_paused = !self.is_over();
        self
    }

    fn seed(&self) -> u64 {
        W::Game::seed(self.playback.timeline.setup())
    }

    /// The seed, unless it decides nothing.
    fn seed_to_show(&self) -> Option<u64> {
        let setup = self.playback.timeline.setup();
        W::LEVELS.is_none_or(|levels| levels.is_random(setup)).then(|| self.seed())
    }

    fn has_begun(&self) -> bool {
        self.playback.timeline.end() > 0
    }

    fn is_over(&self) -> bool {
        self.is_retired || self.playback.has_ended() && !self.is_stuck()
    }

    /// Whether the game waits for the player's decision.
    fn is_asking(&self) -> bool {
        self.playback.game().parting_input().is_some() && self.autopilot.is_none()
    }

    fn dialog(&self) -> Option<Dialog> {
        if self.is_paused {
            Some(Dialog::Pause)
        } else if self.playback.is_in_interlude() || self.is_rewinding {
            None
        } else if self.is_over() {
            Some(Dialog::Results)
        } else {
            self.is_asking().then_some(Dialog::Question)
        }
    }

    /// Lets the frame's time pass, unless something holds the clock.
    fn advance(&mut self, presses: Vec<Press>, cx: &mut Context) {
        let has_ended = self.is_retired || self.playback.has_ended();
        let is_held = self.playback.is_in_interlude() || has_ended || self.is_asking();
        if is_held || self.autopilot.is_some() {
            self.controls = W::Controls::default();
        } else {
            self.listen(presses, cx);
        }
        // A level waits only while nothing moves, so a ball flies on after a rewind.
        if W::LEVELS.is_some() && self.has_begun() {
            self.is_waiting = self.playback.view.is_idle();
        }
        if self.controls.has_input() || self.autopilot.is_some() {
            self.is_waiting = false;
        }
        self.is_waiting |= is_held;
        if self.is_waiting {
            return self.playback.animate(cx.ui.seconds);
        }

        let speed = cx.settings().speed as f32 / 100.0;
        let is_slowness_help = speed < 1.0 && W::LEVELS.is_none();
        if is_slowness_help || self.autopilot.is_some() {
            self.playback.timeline.mark_practice();
        }
        if W::TURN_SECONDS.is_some() {
            return self.take_turn(cx);
        }
        self.playback.run(cx.ui.seconds, speed, &mut cx.sounds, |game| match &mut self.autopilot {
            Some(autopilot) => Some(autopilot.choose(game)),
            None => Some(self.controls.next_input(game)),
        });
        if self.playback.is_in_interlude() {
            cx.ui.input.stop_repeating();
        }
    }

    /// The player's turn is played at once. The autopilot keeps a pace, and may think for some frames.
    fn take_turn(&mut self, cx: &mut Context) {
        self.is_turn_due |= self.playback.ticks_due(cx.ui.seconds, 1.0) > 0;
        let input = match &mut self.autopilot {
            Some(autopilot) if self.is_turn_due => autopilot.choose(self.playback.game()),
            _ => self.controls.next_input(self.playback.game()),
        };
        if input != Default::default() {
            self.playback.tick(Some(input), &mut cx.sounds);
            self.is_turn_due = false;
        }
        self.playback.animate(cx.ui.seconds);
        self.is_waiting = true;
    }

    fn listen(&mut self, presses: Vec<Press>, cx: &mut Context) {
        let gestures = Gestures {
            action: cx.action(),
            held: cx.latest_steering().map(|(_, way)| way),
            held_actions: cx.held_actions().collect(),
            hover: cx.ui.hover(FIELD),
            seconds: cx.ui.seconds,
            presses,
            notches: cx.ui.input.notches,
        };
        self.controls.listen(self.playback.game(), &self.playback.view, &gestures);
        cx.sounds.extend(self.controls.take_sound());
    }

    /// Until the first input the card stands above the field, which then grows into its room.
    fn introduce(&mut self, field: Rect, cx: &mut Context) {
        // Whoever has won a level knows the controls.
        let is_known =
            W::LEVELS.is_some() && cx.profile.boards().any(|board| board.game == W::Game::NAME);
        self.is_introduced |= is_known || !self.is_waiting || self.has_begun();
        self.card_height = if !self.is_introduced {
            let help = help::of::<W>(self.playback.game(), cx);
            help::introduce(&help, &self.warnings, field, &mut cx.ui.canvas)
        } else if cx.settings().reduced_motion {
            0.0
        } else {
            (self.card_height - CARD_CLOSING_RATE * cx.ui.seconds).max(0.0)
        };
    }

    fn draw(&mut self, layout: &Layout, caption: Option<Rect>, cx: &mut Context) {
        self.draw_title(layout, cx);
        self.introduce(layout.field, cx);
        layout.draw_game(&mut self.playback, self.card_height, cx);
        self.controls.draw_wishes(self.playback.game(), &self.playback.view, &mut cx.ui.canvas);
        self.controls.pads(self.playback.game(), &self.playback.view, layout.pads, &mut cx.ui);
        if let Some(caption) = caption {
            self.draw_caption(caption, cx);
        }
    }

    fn draw_title(&self, layout: &Layout, cx: &mut Context) {
        let canvas = &mut cx.ui.canvas;
        let is_busy =
            self.playback.is_in_interlude() || self.dialog().is_some() || self.autopilot.is_some();
        if self.is_rewinding {
            layout.announce("Rewinding", W::ABOUT.color, canvas);
        } else if self.is_waiting && self.has_begun() && !is_busy && W::LEVELS.is_none() {
            layout.announce(W::ABOUT.prompt, W::ABOUT.color, canvas);
        } else {
            let remark = match self.autopilot {
                Some(_) => Some("Autopilot"),
                None => self.playback.timeline.is_practice().then_some("Practice"),
            };
            layout.draw_title::<W>(&self.saver.board, remark, canvas);
        }
    }
}

impl<W: WindowGame> Screen for Play<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let mut layout = Layout::new::<W>(W::Controls::PAD_ROWS, &cx.ui);
        let caption = Self::cut_caption(&mut layout.field);
        let presses = cx.ui.surface(layout.field, FIELD);
        self.tools(layout.tools, cx);
        layout.offer_minds::<W>(cx);
        if self.is_paused {
            self.controls = W::Controls::default();
        } else if self.is_rewinding {
            let ticks = self.playback.ticks_due(cx.ui.seconds, REWIND_SPEED);
            self.step_back(ticks, cx);
        } else {
            self.advance(presses, cx);
        }
        if self.is_over() {
            self.saver.finish(&mut self.playback.timeline, cx);
        } else if !self.is_rewinding {
            let is_still = self.is_paused || self.is_waiting;
            self.saver.follow(&mut self.playback.timeline, is_still, cx);
        }

        let next = if self.dialog() == Some(Dialog::Results) {
            self.results(&layout, cx)
        } else {
            self.results_share = 0.0;
            self.draw(&layout, caption, cx);
            self.show_dialog(cx)
        };
        next.or_else(|| self.reload(cx))
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(input) = self.playback.game().parting_input() {
            self.playback.tick(Some(input), &mut cx.sounds);
        }
        self.saver.finish(&mut self.playback.timeline, cx);
    }

    fn suspend(&mut self, cx: &mut Context) -> Option<String> {
        if !self.is_under_way() {
            return None;
        }
        self.is_paused = true;
        self.saver.checkpoint(&mut self.playback.timeline, cx)
    }

    fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_over()
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }
}
