//! How a game of Pacman is seeded, played by bots, and written to a replay.

use engine::{ArcadeGame, Bot, Checksum, Header, Recordable, ReplayError};
use maze::Maze;
use rules::GhostColor;

use crate::tuning::VERSIONS;
use crate::{Autopilot, Course, Ghosts, Input, PacmanGame, Setup};

impl ArcadeGame for PacmanGame {
    fn seed(setup: &Setup) -> u64 {
        setup.seed
    }

    fn with_seed(setup: &Setup, seed: u64) -> Setup {
        Setup { seed, ..setup.clone() }
    }

    fn autopilot(seed: u64) -> impl Bot<Self> + 'static {
        Autopilot::new(seed)
    }

    /// The random bot also banks as soon as it can.
    fn random_bot(seed: u64) -> impl Bot<Self> + 'static {
        let mut bot = crate::input::wanderer(seed);
        move |game: &Self| if game.can_bank() { Input::Bank } else { bot.choose(game) }
    }
}

impl Recordable for PacmanGame {
    const NAME: &'static str = "pacman";

    fn write_setup(setup: &Setup, header: &mut Header) {
        write_setup(&setup.for_classic_game(), header);
    }

    fn read_setup(header: &Header) -> Result<Setup, ReplayError> {
        read_setup(header, Ghosts::named)
    }

    fn checksum(&self, sum: &mut Checksum) {
        let state = &self.state;
        let scoreboard = self.maze().scoreboard();
        let field = self.playfield.pacman();
        sum.add([
            scoreboard.lives(),
            scoreboard.level(),
            scoreboard.ball_count(),
            scoreboard.super_time(),
        ]);
        sum.add(GhostColor::ALL.map(|color| scoreboard.ghost_count()[color]));
        sum.add([state.round, state.steps, state.can_bank.into(), state.next_release]);
        sum.add([state.phases.number, state.phases.ticks_left]);
        sum.add([field.row, field.col]);
        state.runner.checksum(sum);
        state.random.checksum(sum);
        for ghost in &self.ghosts {
            ghost.checksum(sum);
        }
        sum.add_bytes(self.maze().item_bytes());
    }
}

pub(crate) fn write_setup(setup: &Setup, header: &mut Header) {
    header.push("rules", setup.tuning.version);
    header.push("seed", setup.seed);
    header.push("maze", setup.course.name());
    if setup.ghosts != Ghosts::Classic {
        header.push("ghosts", setup.ghosts.name());
    }
    // The bars stop text editors from trimming the spaces at the ends of a row.
    if let Some(maze) = setup.course.custom_maze() {
        for row in maze.rows() {
            header.push("row", format_args!("|{row}|"));
        }
    }
}

/// Reads a setup. `ghosts_named` knows the kinds of ghosts that the game has.
pub(crate) fn read_setup(
    header: &Header,
    ghosts_named: fn(&str) -> Option<Ghosts>,
) -> Result<Setup, ReplayError> {
    let tuning = VERSIONS.of_header(header)?;
    let name: String = header.get("maze")?;
    let rows: Vec<&str> = header.all("row").map(|row| row.trim_matches('|')).collect();
    let course = if rows.is_empty() {
        let cause = format!("there is no such maze in version {} of the rules", tuning.version);
        Course::named_under(tuning, &name).ok_or_else(|| header.error("maze", cause))?
    } else {
        let maze = Maze::from_rows(&rows).map_err(|error| header.error("row", error))?;
        Course::custom(&name, &maze).map_err(|error| header.error("row", error))?
    };
    let ghosts = header.all("ghosts").next().map_or(Some(Ghosts::Classic), ghosts_named);
    let ghosts = ghosts.ok_or_else(|| header.error("ghosts", "there are no such ghosts"))?;
    Ok(Setup { tuning, seed: header.get("seed")?, course, ghosts, lives: Setup::LIVES })
}
