//! A game in the player's hands, and what is drawn in each frame.

mod again;
mod clock;
mod daily;
mod dialogs;
mod goal_line;
mod levels;
mod lull;
mod pause;
mod question;
mod results;
mod saver;
mod standing;
mod tools;
mod trial;

use std::fs::File;

use engine::{ArcadeGame, Bot, Game, Medal, Ranked, Recordable, Timeline};
use profile::{Board, Day, Interrupted};
use ui::Rect;

use super::layout::Layout;
use super::{help, list_title};
use crate::game::SetupOf;
use crate::levels::Source;
use crate::link::Link;
use crate::playback::Playback;
use crate::rival::Rival;
use crate::words::short_date;
use crate::{Context, Controls, Next, Screen, WindowGame};
use daily::DailyTry;
use lull::Lull;
use saver::Saver;
pub use trial::TRIAL_KEY;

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
    rival: Option<Rival<W>>,
    /// The day on which the player sat down to it, from the first frame on.
    began: Option<Day>,
    daily: Option<DailyTry>,
    /// The medal that the player has heard of.
    medal_in_play: Option<Medal>,
    /// The name of its score list.
    list: String,
    link: Option<String>,
    warnings: Vec<String>,
    /// The file that the level comes from, if it may change.
    source: Option<Source>,
    /// Whether the setup comes from a replay, which could claim any level and par.
    is_borrowed: bool,
    /// Whether the level is being drawn, and only tried.
    is_trial: bool,
    /// Whether the card of controls has had its moment.
    is_introduced: bool,
    /// For how long the results have been showing.
    results_seconds: f32,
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
    /// Whether the game goes on while the player thinks.
    const RACES_THE_CLOCK: bool = W::LEVELS.is_none() && W::TURN_SECONDS.is_none();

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

    /// A new game against a replay.
    pub(crate) fn race(rival: Rival<W>) -> Box<dyn Screen> {
        match W::LEVELS {
            Some(levels) => levels.race(rival),
            None => Box::new(Self::new(rival.setup().clone()).against(Some(rival))),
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
            list: list_title::<W>(&board),
            saver: Saver::new(board),
            rival: None,
            began: None,
            daily: None,
            medal_in_play: None,
            autopilot: None,
            link: has_name.then(|| link.to_string()),
            warnings: Vec::new(),
            source: None,
            is_borrowed: false,
            is_trial: false,
            is_introduced: false,
            results_seconds: 0.0,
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

    pub(crate) fn against(self, rival: Option<Rival<W>>) -> Self {
        Self { rival, ..self }
    }

    /// Goes on with a game that was interrupted.
    pub(super) fn paused_with(mut self, game: Interrupted) -> Self {
        if let Some(day) = game.day() {
            self.sit_down(day);
        }
        self.medal_in_play = self.ladder().medal();
        self.saver.resume(game.resume(), self.playback.game().tick());
        self.is_paused = !self.is_over();
        self
    }

    fn sit_down(&mut self, day: Day) {
        self.began = Some(day);
        self.daily = DailyTry::of::<W>(&self.saver.board, self.seed(), day);
    }

    /// Stores the score and the medal as they stand and, if it is played out, the Daily's result.
    fn finish(&mut self, cx: &mut Context) {
        if self.is_trial {
            return;
        }
        let is_played_out = self.is_over() || self.has_won_level();
        self.saver.finish(&mut self.playback.timeline, cx);
        if let Some(daily) = self.daily.as_mut().filter(|_| is_played_out) {
            daily.finish(&self.playback.timeline, &mut cx.profile);
        }
    }

    fn seed(&self) -> u64 {
        W::Game::seed(self.playback.timeline.setup())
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
        layout.draw_game(&mut self.playback, self.rival.as_ref(), self.card_height, cx);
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
        } else if self.is_waiting && self.has_begun() && !is_busy && Self::RACES_THE_CLOCK {
            layout.announce(W::ABOUT.prompt, W::ABOUT.color, canvas);
        } else {
            let (remark, list) = match self.daily {
                _ if self.is_trial => (None, Self::way_back(cx.ui.input.is_touch)),
                _ if self.autopilot.is_some() => (Some("Autopilot"), self.list.clone()),
                _ if self.playback.timeline.is_practice() => (Some("Practice"), self.list.clone()),
                Some(daily) if daily.counts(&cx.profile) => {
                    (Some("Daily"), format!("{}, counts", short_date(daily.day)))
                }
                Some(_) => (Some("Daily"), "does not count".into()),
                None => (None, self.list.clone()),
            };
            layout.draw_title::<W>(&list, remark, canvas);
        }
    }
}

impl<W: WindowGame> Screen for Play<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if self.began.is_none() {
            cx.profile.refresh();
            self.sit_down(cx.host.today());
        }
        let mut layout = Layout::new::<W>(W::Controls::PAD_ROWS, &cx.ui);
        let caption = Self::cut_caption(&mut layout.field);
        let goal_line = self.cut_goal_line(&mut layout.field);
        let presses = cx.ui.surface(layout.field, FIELD);
        let retry = self.retry_key(cx);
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
        if let Some(rival) = &mut self.rival {
            rival.keep_pace(self.playback.game());
        }
        if self.is_trial {
            self.draw(&layout, caption, cx);
            return retry.or_else(|| self.end_of_trial(cx));
        }
        if self.is_over() {
            self.finish(cx);
        } else if !self.is_rewinding {
            let is_still = self.is_paused || self.is_waiting;
            self.saver.follow(&mut self.playback.timeline, is_still, cx);
        }

        let next = if self.dialog() == Some(Dialog::Results) {
            self.results(&layout, cx)
        } else {
            self.results_seconds = 0.0;
            self.draw(&layout, caption, cx);
            if let Some(line) = goal_line {
                self.goal_line(line, cx);
            }
            self.show_dialog(cx)
        };
        retry.or(next).or_else(|| self.reload(cx))
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(input) = self.playback.game().parting_input() {
            self.playback.tick(Some(input), &mut cx.sounds);
        }
        self.finish(cx);
    }

    fn suspend(&mut self, cx: &mut Context) -> Option<String> {
        if !self.is_under_way() {
            return None;
        }
        // Only the last blasts are left to play, so that is as good as the end.
        if self.has_won_level()
            && let Some(daily) = &mut self.daily
        {
            daily.finish(&self.playback.timeline, &mut cx.profile);
        }
        self.is_paused = true;
        self.saver.checkpoint(&mut self.playback.timeline, cx)
    }

    fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_over() && !self.is_trial
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }
}
