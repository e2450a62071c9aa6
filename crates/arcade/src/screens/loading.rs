//! Playing a replay through, a slice in each frame, before it is shown, scored or resumed.

use engine::{Game, Reading, Replay, ReplayError};
use profile::{Board, Interrupted, Profile, Settings};
use ui::theme::{BODY, DIM, GAP, GOLD, PANEL};
use ui::{Align2, Cut, Vec2, vec2};

use super::replay_page::{Recorded, ReplayPage};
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
    /// The game that has just been played.
    Played,
    /// A file outside the data folder.
    Elsewhere(String),
    /// The folder of replays.
    Folder(String),
    /// The player has just brought it, and it is now in that folder.
    Brought(String),
}

impl Origin {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Played => "This game",
            Self::Elsewhere(name) | Self::Folder(name) | Self::Brought(name) => name,
        }
    }
}

/// What a replay is opened for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To see what it is, and then choose.
    Look,
    /// The viewer.
    Watch,
    /// A game against it.
    Race,
}

/// A replay of any game that is being played through.
pub trait AnyReading {
    /// Plays at most this many more ticks.
    fn advance(&mut self, ticks: u32) -> Result<(), ReplayError>;
    /// From 0 to 1.
    fn progress(&self) -> f32;
    /// Whether the end is reached.
    fn is_done(&self) -> bool;
    /// The screen for it.
    fn open(
        self: Box<Self>,
        origin: &Origin,
        purpose: Purpose,
        cx: &mut Context,
    ) -> Box<dyn Screen>;
    /// Stores the score of the game that it records.
    fn recover(self: Box<Self>, game: Interrupted, profile: &mut Profile);
    /// Gives the player the medal that it has earned.
    fn award(self: Box<Self>, profile: &mut Profile);
    /// That game, paused at the replay's last tick.
    fn resume(self: Box<Self>, game: Interrupted) -> Box<dyn Screen>;
}

pub(crate) struct GameReading<W: WindowGame> {
    reading: Reading<W::Game>,
    /// For the viewer's timeline, each with its tick.
    moments: Vec<(Mark, u32)>,
    is_cut_short: bool,
    player: Option<String>,
}

impl<W: WindowGame> GameReading<W> {
    pub(crate) fn begin(replay: &Replay) -> Result<Self, ReplayError> {
        let reading = replay.begin_reading()?;
        let player = replay.player().map(|name| name.chars().take(Settings::MAX_NAME).collect());
        Ok(Self { reading, moments: Vec::new(), is_cut_short: replay.is_cut_short(), player })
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

    fn open(
        self: Box<Self>,
        origin: &Origin,
        purpose: Purpose,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        let timeline = self.reading.into_timeline();
        let own_name = name_if_own(origin, &cx.profile);
        let is_players_file = match origin {
            Origin::Played | Origin::Elsewhere(_) => false,
            Origin::Folder(_) => own_name.is_none(),
            Origin::Brought(_) => true,
        };
        if is_players_file {
            cx.profile.note_opened(origin.name(), cx.host.today(), &timeline);
        }
        if self.is_cut_short {
            cx.notices.push("This replay is cut short. It plays as far as it goes.".into());
        }
        let player = own_name.or(self.player).unwrap_or_default();
        let recorded = Recorded::<W> { timeline, moments: self.moments, player };
        match purpose {
            Purpose::Look => Box::new(ReplayPage::new(recorded)),
            Purpose::Watch => Box::new(Viewer::new(recorded)),
            Purpose::Race => recorded.race(cx),
        }
    }

    fn award(self: Box<Self>, profile: &mut Profile) {
        let timeline = self.reading.into_timeline();
        profile.award(&Board::of::<W::Game>(timeline.setup()), timeline.medal());
    }

    fn recover(self: Box<Self>, game: Interrupted, profile: &mut Profile) {
        game.recover(profile, &self.reading.into_timeline());
    }

    fn resume(self: Box<Self>, game: Interrupted) -> Box<dyn Screen> {
        Box::new(Play::<W>::resume(self.reading.into_timeline()).paused_with(game))
    }
}

/// The player's name on a game that was played here.
fn name_if_own(origin: &Origin, profile: &Profile) -> Option<String> {
    match origin {
        Origin::Played => Some(profile.settings().name.clone()),
        Origin::Elsewhere(_) => None,
        Origin::Folder(file) | Origin::Brought(file) => {
            let entry = profile.shelf().find(|entry| entry.replay == *file)?;
            profile.has_replay(entry).then(|| entry.name.clone())
        }
    }
}

/// The screen that shows a progress bar until the replay can open.
pub(crate) struct Loading {
    reading: Option<Box<dyn AnyReading>>,
    origin: Origin,
    purpose: Purpose,
}

impl Loading {
    /// Plays the first slice, which finds what is wrong with most damaged files.
    pub(crate) fn try_start(reading: &mut dyn AnyReading) -> Result<(), ReplayError> {
        reading.advance(FIRST_TICKS)
    }

    /// The replay's own screen, if nothing is left to play.
    pub(crate) fn open(
        reading: Box<dyn AnyReading>,
        origin: Origin,
        purpose: Purpose,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        if reading.is_done() {
            return reading.open(&origin, purpose, cx);
        }
        Box::new(Self { reading: Some(reading), origin, purpose })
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
        Some(Next::Replace(done.open(&self.origin, self.purpose, cx)))
    }
}
