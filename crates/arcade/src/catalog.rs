//! The list of games, for the screens that deal with all of them.

use std::any::Any;
use std::fs::File;

use engine::{Replay, ReplayError};
use profile::{Board, Folder, Profile};
use session::{Resuming, Scorer, SuspendedGame};
use ui::Rect;

use crate::live::LiveGame;
use crate::words::GameTime;
use crate::{About, Clip, ClipError, Context, Opened, Origin, Place, Purpose, Screen, Span};

/// Everything that the arcade offers.
pub struct Catalog {
    /// The games, in the order of the menu.
    pub games: &'static [&'static dyn AnyGame],
    /// The screens on the menu that are not games.
    pub extras: &'static [Extra],
    /// Makes the editor's first page, for the kind of level that is stored in a folder.
    pub editor: Option<fn(Folder) -> Box<dyn Screen>>,
}

/// A screen that has a button in the menu and a link of its own.
pub struct Extra {
    /// What the button says.
    pub label: &'static str,
    /// The parameter of an address that opens the screen.
    pub link: &'static str,
    /// Whether the button stands on the menu itself. Otherwise it is behind More.
    pub is_on_menu: bool,
    /// Makes the screen from that parameter's value. The menu's button gives an empty value.
    pub open: fn(&str) -> Box<dyn Screen>,
}

/// How a game that the command line names should start.
pub struct Start {
    /// What is odd about the level. The game shows these warnings until the first move.
    pub warnings: Vec<String>,
    /// A file that gets a copy of the game's replay.
    pub record_file: Option<File>,
    /// Which unfinished try the game goes on with.
    pub resuming: Resuming,
}

/// Lets a game's autopilot play on for a frame, and draws the game in an area.
pub type ShowDemo = Box<dyn FnMut(Rect, &mut Context)>;

impl Catalog {
    /// Returns a catalog of these games and nothing else.
    pub const fn of(games: &'static [&'static dyn AnyGame]) -> Self {
        Self { games, extras: &[], editor: None }
    }

    /// Returns the game that has this name in replays and links.
    pub fn game(&self, name: &str) -> Option<&'static dyn AnyGame> {
        self.games.iter().copied().find(|game| game.name() == name)
    }

    /// Returns the classic game of each family.
    pub(crate) fn families(&self) -> Vec<&'static dyn AnyGame> {
        self.games.iter().copied().filter(|game| game.about().family().is_none()).collect()
    }

    /// Returns the featured game of a classic game's family.
    pub(crate) fn featured(&self, family: &dyn AnyGame) -> Option<&'static dyn AnyGame> {
        self.daily_games().into_iter().find(|game| game.about().family() == Some(family.name()))
    }

    /// Returns the game for two of a classic game's family.
    pub(crate) fn for_two(&self, classic: &dyn AnyGame) -> Option<&'static dyn AnyGame> {
        let is_it = |place| matches!(place, Place::ForTwo { family } if family == classic.name());
        self.games.iter().copied().find(|game| is_it(game.about().place))
    }

    pub(crate) fn daily_games(&self) -> Vec<&'static dyn AnyGame> {
        self.games.iter().copied().filter(|game| game.about().daily_mode().is_some()).collect()
    }

    /// Returns the screen for a replay of any game. A long replay first shows a progress bar.
    pub fn open_replay(
        &self,
        replay: &Replay,
        origin: Origin,
        purpose: Purpose,
        cx: &mut Context,
    ) -> Result<Box<dyn Screen>, ReplayError> {
        let game = self.game(replay.game()).ok_or_else(|| replay.unknown_game())?;
        game.open_replay(replay, origin, purpose, cx)
    }

    /// Returns a clip of a replay of any game.
    pub fn clip(&self, replay: &Replay, span: Span) -> Result<Clip, ClipError> {
        self.game(replay.game()).ok_or_else(|| replay.unknown_game())?.clip(replay, span)
    }
}

/// A [`WindowGame`](crate::WindowGame) with its types hidden, so that one list can hold every game.
/// [`Listed`](crate::Listed) implements this trait for every game.
pub trait AnyGame {
    /// Returns the game's name in replays and links.
    fn name(&self) -> &'static str;
    /// Returns how the menu presents the game.
    fn about(&self) -> About;
    /// Returns what decides between equal scores, in words.
    fn tiebreak(&self) -> &'static str;
    /// Returns the version of the rules that new games are played by.
    fn latest_rules(&self) -> u32;
    /// Returns the name of one of the game's score lists, as a person would say it.
    fn list_title(&self, list: &Board) -> String;
    /// Returns the length of a game as its players count time. A level has no length apart from
    /// its result.
    fn length(&self, ticks: u32) -> Option<GameTime>;
    /// Returns a stored score as a person would say it.
    fn result_text(&self, score: u32, tiebreak: u32) -> String;
    /// Returns a stored score for a column of a table, where points need no unit.
    fn short_result(&self, score: u32, tiebreak: u32) -> String;
    /// Returns how far the player has come, or `None` if they have achieved nothing yet.
    fn progress_text(&self, profile: &Profile) -> Option<String>;
    /// Returns the score lists whose medals the menu shows: those of the built-in levels or of the
    /// bots, or else the usual list.
    fn own_lists(&self) -> Vec<Board>;
    /// Returns the scorer, which stores the scores and medals that earlier runs left out.
    fn scorer(&self) -> Scorer;
    /// Returns the autopilot's game for a large card on the menu.
    fn demo(&self, seed: u64) -> Option<ShowDemo>;

    /// Starts a game, if there is such a mode in that version of the rules.
    fn play_by_rules(&self, mode: &str, rules: u32, seed: u64) -> Option<Box<dyn Screen>>;
    /// Starts a game. Returns `None` if the setup belongs to another game.
    fn play_setup(&self, setup: &dyn Any, start: Start) -> Option<Box<dyn Screen>>;
    /// Resumes a suspended game.
    fn resume(&self, game: SuspendedGame, profile: &Profile) -> Option<Box<dyn Screen>>;
    /// Returns the screen that offers the game's other modes, if it has such a screen.
    fn other_modes(&self, cx: &mut Context) -> Option<Box<dyn Screen>>;
    /// Returns the folder in which a file belongs, if the file is meant as one of the game's
    /// levels.
    fn folder_for(&self, bytes: &[u8]) -> Option<Folder>;
    /// Returns whether a file is one of the game's levels or mazes.
    fn is_level(&self, bytes: &[u8]) -> bool;
    /// Starts a game on a file that the player has brought, if this game has level files.
    fn open_level(&self, name: &str, bytes: &[u8], cx: &mut Context) -> Option<Opened>;
    /// Returns the screen for one of the game's replays.
    fn open_replay(
        &self,
        replay: &Replay,
        origin: Origin,
        purpose: Purpose,
        cx: &mut Context,
    ) -> Result<Box<dyn Screen>, ReplayError>;
    /// Begins to show a game that is being played elsewhere, given a replay with its setup.
    fn follow(&self, replay: &Replay) -> Option<Box<dyn LiveGame>>;
    /// Returns a clip of one of the game's replays.
    fn clip(&self, replay: &Replay, span: Span) -> Result<Clip, ClipError>;

    /// Returns the score list of the game's usual mode.
    fn usual_list(&self) -> Board {
        Board::new(self.name(), self.about().usual_mode).with_rules(self.latest_rules())
    }

    /// Starts a game in this mode, by the latest rules.
    fn play(&self, mode: &str, seed: u64) -> Option<Box<dyn Screen>> {
        self.play_by_rules(mode, self.latest_rules(), seed)
    }
}
