//! Playing a replay through, a slice in each frame, before it is watched, scored or resumed.

use engine::{Game, Reading, Replay, ReplayError};
use profile::{Interrupted, Profile};
use ui::theme::{BODY, DIM, GAP, GOLD, PANEL};
use ui::{Align2, Cut, Vec2, vec2};

use super::{Play, Viewer};
use crate::{Context, Mark, Next, Screen, WindowGame};

/// A quarter of an hour opens at once, with no progress bar.
const FIRST_TICKS: u32 = 54_000;
const TICKS_PER_FRAME: u32 = 30_000;
const SIZE: Vec2 = vec2(420.0, 60.0);
const BAR_HEIGHT: f32 = 16.0;
const BAR_FRAME: f32 = 3.0;

/// Where a replay comes from, with its name.
#[derive(Clone)]
pub enum Origin {
    /// The game that has just been played, or a file outside the data folder.
    Elsewhere(String),
    /// The folder of replays.
    Folder(String),
    /// The player has just brought it, and it is now in that folder.
    Brought(String),
}

impl Origin {
    pub(crate) fn name(&self) -> &str {
        let (Self::Elsewhere(name) | Self::Folder(name) | Self::Brought(name)) = self;
        name
    }
}

/// A replay of any game that is being played through.
pub trait AnyReading {
    /// Plays at most this many more ticks.
    fn advance(&mut self, ticks: u32) -> Result<(), ReplayError>;
    /// From 0 to 1.
    fn progress(&self) -> f32;
    /// Whether the end is reached.
    fn is_done(&self) -> bool;
    /// The viewer on it.
    fn watch(self: Box<Self>, origin: &Origin, cx: &mut Context) -> Box<dyn Screen>;
    /// Stores the score of the game that it records.
    fn recover(self: Box<Self>, game: Interrupted, profile: &mut Profile);
    /// That game, paused at the replay's last tick.
    fn resume(self: Box<Self>, game: Interrupted) -> Box<dyn Screen>;
}

pub(crate) struct GameReading<W: WindowGame> {
    reading: Reading<W::Game>,
    /// For the viewer's timeline, each with its tick.
    moments: Vec<(Mark, u32)>,
    is_cut_short: bool,
}

impl<W: WindowGame> GameReading<W> {
    pub(crate) fn begin(replay: &Replay) -> Result<Self, ReplayError> {
        let reading = replay.begin_reading()?;
        Ok(Self { reading, moments: Vec::new(), is_cut_short: replay.is_cut_short() })
    }
}

impl<W: WindowGame> AnyReading for GameReading<W> {
    fn advance(&mut self, ticks: u32) -> Result<(), ReplayError> {
        self.reading.advance(ticks, |game, events| {
            self.moments.extend(events.iter().filter_map(W::mark).map(|mark| (mark, game.tick())));
        })
    }

    fn progress(&self) -> f32 {
        self.reading.progress()
    }

    fn is_done(&self) -> bool {
        self.reading.is_done()
    }

    fn watch(self: Box<Self>, origin: &Origin, cx: &mut Context) -> Box<dyn Screen> {
        let timeline = self.reading.into_timeline();
        let is_players_file = match origin {
            Origin::Elsewhere(_) => false,
            Origin::Folder(name) => {
                let own = cx.profile.shelf().find(|entry| entry.replay == *name);
                !own.is_some_and(|entry| cx.profile.has_replay(entry))
            }
            Origin::Brought(_) => true,
        };
        if is_players_file {
            cx.profile.note_opened(origin.name(), cx.host.today(), &timeline);
        }
        if self.is_cut_short {
            cx.notices.push("This replay is cut short. It plays as far as it goes.".into());
        }
        Box::new(Viewer::<W>::new(timeline, self.moments))
    }

    fn recover(self: Box<Self>, game: Interrupted, profile: &mut Profile) {
        game.recover(profile, &self.reading.into_timeline());
    }

    fn resume(self: Box<Self>, game: Interrupted) -> Box<dyn Screen> {
        Box::new(Play::<W>::resume(self.reading.into_timeline()).paused_with(game.resume()))
    }
}

/// The screen that shows a progress bar until the viewer can open.
pub(crate) struct Loading {
    reading: Option<Box<dyn AnyReading>>,
    origin: Origin,
}

impl Loading {
    /// Plays the first slice, which finds what is wrong with most damaged files.
    pub(crate) fn try_start(reading: &mut dyn AnyReading) -> Result<(), ReplayError> {
        reading.advance(FIRST_TICKS)
    }

    /// The viewer itself, if nothing is left to play.
    pub(crate) fn open(
        reading: Box<dyn AnyReading>,
        origin: Origin,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        if reading.is_done() {
            return reading.watch(&origin, cx);
        }
        Box::new(Self { reading: Some(reading), origin })
    }
}

impl Screen for Loading {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.ui.page("Opening a long replay") else { return Some(Next::Back) };
        let reading = self.reading.as_mut()?;
        if let Err(error) = reading.advance(TICKS_PER_FRAME) {
            cx.notices.push(format!("{}: {error}", self.origin.name()));
            return Some(Next::Back);
        }
        let canvas = &mut cx.ui.canvas;
        let mut room = page.centered(SIZE);
        let bar = room.cut_bottom(BAR_HEIGHT);
        canvas.rect(bar.expand(BAR_FRAME), BAR_HEIGHT, PANEL);
        canvas.bar(bar, reading.progress(), GOLD);
        room.cut_bottom(GAP);
        let percent = format!("{:.0}%", 100.0 * reading.progress());
        let used = canvas.text(room, Align2::RIGHT_BOTTOM, &percent, BODY);
        room.cut_right(used.width() + GAP);
        canvas.text(room, Align2::LEFT_BOTTOM, self.origin.name(), BODY.colored(DIM));

        let done = self.reading.take_if(|reading| reading.is_done())?;
        Some(Next::Replace(done.watch(&self.origin, cx)))
    }
}
