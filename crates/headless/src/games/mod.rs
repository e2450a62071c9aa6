//! The games that the commands know. To add a game, write a module that implements [`Playable`]
//! (or [`Seated`](crate::for_two::Seated), for two players), and add a line to the `games!` list below.

mod duel;
mod heist;
mod mines;
mod monsters;
mod pacman;
mod rush;
mod sapper;
mod scapegoat;
mod tag;
mod turns;

use std::any::Any;

use engine::{Game, Header, Ranked, Recordable, Replay, ReplayError};

use crate::playable::{LevelCheck, Playable};
use crate::request::shortened;
use crate::{Console, Error, SetupError, SetupOptions};

/// Defines [`GameSetup`] with a variant for each game, and every `match` that needs an arm for each
/// game.
macro_rules! games {
    ($($variant:ident: $game:ty,)+) => {
        /// The setup of one of the games.
        #[derive(Debug, Clone, PartialEq)]
        #[non_exhaustive]
        pub enum GameSetup {
            $(
                #[doc = concat!("The setup of [`", stringify!($game), "`].")]
                $variant(<$game as Game>::Setup),
            )+
        }

        /// Each game's name, and the options that the game takes.
        const OPTIONS: &[(&str, &[&str])] = &[$((<$game>::NAME, <$game>::OPTIONS)),+];

        pub(crate) const LEVEL_CHECKS: &[LevelCheck] = &[$(<$game>::LEVEL_CHECK),+];

        /// Runs code that is generic over the game. In `with_game!(game_setup, |G, setup| code)`,
        /// the code sees the game's type as `G`, and the game's own setup as `setup`.
        macro_rules! with_game {
            ($game_setup:expr, |$G:ident, $setup:pat_param| $code:expr) => {
                match $game_setup {
                    $(GameSetup::$variant($setup) => {
                        type $G = $game;
                        $code
                    })+
                }
            };
        }
        pub(crate) use with_game;

        impl GameSetup {
            /// The name of each game, on the command line and in replays.
            pub const NAMES: &'static [&'static str] = &[$(<$game>::NAME),+];

            /// Returns the setup that a replay starts from.
            pub fn of_replay(replay: &Replay) -> Result<Self, ReplayError> {
                match replay.game() {
                    $(<$game>::NAME => replay.setup::<$game>().map(Self::$variant),)+
                    _ => Err(replay.unknown_game()),
                }
            }
        }

        impl Console<'_> {
            /// Does the same as [`setup`](Self::setup), but returns an error with fields, for a
            /// caller whose options are not command-line flags.
            pub fn try_setup(
                &mut self,
                game: &str,
                options: &SetupOptions,
            ) -> Result<(GameSetup, Vec<String>), SetupError> {
                match game {
                    $(<$game>::NAME => {
                        refuse_other_options(<$game>::OPTIONS, options)?;
                        let (setup, warnings) = <$game as Playable>::setup(options, self)?;
                        Ok((GameSetup::$variant(setup), warnings))
                    })+
                    _ => Err(unknown_game(game).into()),
                }
            }
        }
    };
}

games! {
    Pacman: pacman_game::PacmanGame,
    Monsters: monster_game::MonsterGame,
    Mines: mine_game::MineGame,
    Heist: monster_game::heist::HeistGame,
    Sapper: mine_game::sapper::SapperGame,
    Rush: pacman_game::rush::RushGame,
    Turns: pacman_game::turns::TurnsGame,
    Tag: pacman_game::tag::TagGame,
    Scapegoat: monster_game::scapegoat::ScapegoatGame,
    Duel: mine_game::duel::DuelGame,
}

impl GameSetup {
    /// Returns the game's name, which is one of [`NAMES`](Self::NAMES).
    pub fn name(&self) -> &'static str {
        with_game!(self, |G, _| G::NAME)
    }

    /// Returns the name of the setup's score list, as [`Ranked::mode`] gives it.
    pub fn mode(&self) -> String {
        with_game!(self, |G, setup| G::mode(setup))
    }

    /// Returns the game's own setup, for a caller that is generic over the game and can downcast.
    pub fn as_any(&self) -> &dyn Any {
        with_game!(self, |_G, setup| setup)
    }

    /// Returns the setup as a replay's header. The game's [`Recordable::read_setup`] reads it back.
    pub fn header(&self) -> Header {
        let mut header = Header::default();
        with_game!(self, |G, setup| G::write_setup(setup, &mut header));
        header
    }
}

impl Console<'_> {
    /// Sets up the game with this name. Warnings about its maze are printed and also returned. An
    /// unknown game, or an option that the game does not take, is an [`Error::Usage`].
    pub fn setup(
        &mut self,
        game: &str,
        options: &SetupOptions,
    ) -> Result<(GameSetup, Vec<String>), Error> {
        Ok(self.try_setup(game, options)?)
    }
}

fn refuse_other_options(taken: &[&str], options: &SetupOptions) -> Result<(), SetupError> {
    let Some(name) = options.given().find(|name| !taken.contains(name)) else { return Ok(()) };
    let takers = OPTIONS.iter().filter(|(_, options)| options.contains(&name));
    let games: Vec<_> = takers.map(|&(game, _)| game).collect();
    Err(SetupError::BadOption { name, problem: format!("is only for {}", listed(&games)) })
}

fn unknown_game(name: &str) -> Error {
    let names = GameSetup::NAMES.join(", ");
    Error::Usage(format!("there is no game {:?}; the games are {names}", shortened(name)))
}

/// Joins names as `a, b and c`.
fn listed(names: &[&str]) -> String {
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
