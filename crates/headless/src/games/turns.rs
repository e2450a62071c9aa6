//! Connects Turns to the commands. Turns shares its options, its events and most of its state with
//! Pacman.

use maze::{Actor, Item, Position};
use pacman_game::turns::{Board, TurnsGame};
use pacman_game::{Event, Ghosts, PacmanGame, Setup};
use serde::Serialize;
use serde_json::Value;

use super::pacman::ChaseState;
use crate::playable::{Playable, SetupResult};
use crate::request::shortened;
use crate::{Console, Error, SetupError, SetupOptions};

const DEFAULT_MAZE: &str = "classic";

#[derive(Serialize)]
struct State {
    lives: u32,
    points: u32,
    turns: u32,
    par: Option<u32>,
    /// Pacman's start, and then each ghost's start. With these and the exits, one line describes
    /// the whole board.
    starts: Vec<Field>,
    exits: Vec<Field>,
    #[serde(flatten)]
    chase: ChaseState,
}

#[derive(Serialize)]
struct Field {
    row: i32,
    col: i32,
}

impl Playable for TurnsGame {
    const OPTIONS: &'static [&'static str] = &["maze", "ghosts", "lives"];
    const ACTIONS: &'static [&'static str] = &["up", "down", "left", "right", "pass"];

    fn setup(options: &SetupOptions, console: &mut Console) -> SetupResult<Setup> {
        let mut options = options.clone();
        if options.maze.get_or_insert(DEFAULT_MAZE.into()).as_os_str() == "tour" {
            return Err(Error::Usage("turns is played on one maze, and has no tour".into()).into());
        }
        let name = options.ghosts.take().unwrap_or(Ghosts::Classic.name().into());
        let Some(ghosts) = Ghosts::named_in_turns(&name) else {
            let problem = format!(
                "takes classic, restless, random, uniform or none, not {:?}",
                shortened(&name)
            );
            return Err(SetupError::BadOption { name: "ghosts", problem });
        };
        let (setup, warnings) = <PacmanGame as Playable>::setup(&options, console)?;
        let lives = options.lives.unwrap_or(Setup::LIVES);
        let Some(setup) = setup.with_ghosts(ghosts).with_lives(lives) else {
            return Err(SetupError::BadOption {
                name: "lives",
                problem: format!("takes 1, 2 or 3, not {lives}"),
            });
        };
        Ok((setup, warnings))
    }

    fn state(&self, _: bool) -> impl Serialize {
        let board = self.board();
        let (maze, start) = (board.maze(), board.starting_maze());
        let field = |Position { row, col }| Field { row, col };
        let starts = start.find(Actor::Pacman).into_iter().chain(start.ghosts().map(|(_, at)| at));
        let exits = maze.items().filter(|&(_, item)| item == Item::Exit);
        let moves = board.legal_moves(Board::PACMAN);
        let counts = [board.things_left(), self.steps()];
        State {
            lives: maze.scoreboard().lives(),
            points: maze.scoreboard().points(),
            turns: self.turns(),
            par: board.par(),
            starts: starts.map(field).collect(),
            exits: exits.map(|(at, _)| field(at)).collect(),
            chase: ChaseState::new(maze, self.pacman(), moves, self.ghosts(), counts, true),
        }
    }

    fn event(event: &Event) -> Option<Value> {
        PacmanGame::event(event)
    }

    fn moves_made(&self) -> Option<u32> {
        Some(self.steps())
    }

    fn par_moves(&self) -> Option<u32> {
        self.board().par()
    }
}
