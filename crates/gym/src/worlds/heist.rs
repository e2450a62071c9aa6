//! The environment of Heist.

use std::ops::RangeInclusive;
use std::sync::Arc;

use engine::puzzle::Origin;
use engine::{Game, Status};
use monster_game::Cell;
use monster_game::heist::{Event, HeistGame, Input, Mind, Room, Setup, Tile, TurnsToWin};
use serde::Deserialize;
use serde_json::Value;

use super::floor::{
    Figure, FloorPlanes, GOAL, HIDDEN, Spot, TREASURE, VISIBLE, WALL, WATCHER, mask_steps,
};
use super::{autopilots_action, bad_state, read_state};
use crate::outputs::Row;
use crate::picture::Glyph;
use crate::world::{Action, Standing, World};
use crate::{Options, Picture, Refusal, Space};

const PIT: Glyph = Glyph('X', 0x000000, 0);
const PLATE: Glyph = Glyph('_', 0xA6ACD8, 2);
const SHUT_GATE: Glyph = Glyph('=', 0xB0754C, 0);
const OPEN_GATE: Glyph = Glyph('/', 0xB0754C, 3);
const TRACKER: Glyph = Glyph('R', 0x62B6FF, 1);
const HOUND: Glyph = Glyph('H', 0xFF8A2B, 1);
const PLANES: [Glyph; 12] = [
    WALL, PIT, PLATE, SHUT_GATE, OPEN_GATE, TREASURE, GOAL, VISIBLE, HIDDEN, WATCHER, TRACKER,
    HOUND,
];
const INPUTS: [Input; 6] =
    [Input::Up, Input::Down, Input::Left, Input::Right, Input::Toggle, Input::Pass];
const PASS: Action = INPUTS.len() as Action - 1;
/// The least size of the planes. Every built-in and random room fits, so that one network can play
/// them all.
const LARGEST_BUILT_IN: (i32, i32) = (13, 11);

pub(crate) struct Heist {
    planes: FloorPlanes,
    /// The pars of the random rooms, if the user has chosen them.
    pars: Option<RangeInclusive<u32>>,
    rewards_progress: bool,
}

/// Adds up the rewards of `reward="progress"`.
#[derive(Clone)]
pub(crate) struct Progress {
    table: Arc<TurnsToWin>,
    /// The fewest turns that won from the previous position, if that position could be won.
    turns_to_win: Option<u32>,
    total_reward: i64,
}

impl Progress {
    /// Rewards each turn by which a win has come nearer. The turn that loses the room gets -1.
    fn update(&mut self, game: &HeistGame) -> i64 {
        let turns_to_win = self.table.get(game);
        self.total_reward += match (self.turns_to_win, turns_to_win) {
            (Some(before), Some(now)) => i64::from(before) - i64::from(now),
            (Some(_), None) => -1,
            (None, _) => 0,
        };
        self.turns_to_win = turns_to_win;
        self.total_reward
    }
}

/// Everything in a room but its tiles. `Name` is the name of a kind of monster.
#[derive(Deserialize)]
struct Sight<Name> {
    player: Figure,
    monsters: Vec<Monster<Name>>,
    gates_open: bool,
    last_seen: Option<Spot>,
}

#[derive(Deserialize)]
struct Monster<Name> {
    kind: Name,
    #[serde(flatten)]
    at: Spot,
}

/// The keys of a state that give the tiles.
#[derive(Deserialize)]
struct Tiles {
    room: Vec<String>,
    treasures: Vec<Spot>,
    pits: Vec<Spot>,
}

impl Sight<&'static str> {
    fn of(game: &HeistGame) -> Self {
        let monsters = game.monsters().iter();
        let last_seen = monsters.clone().find_map(|&monster| match game.mind(monster) {
            Mind::Remembers(cell) => Some(cell.into()),
            _ => None,
        });
        let monsters = monsters
            .map(|monster| Monster { kind: monster.kind().name(), at: monster.cell().into() });
        Self {
            player: game.player().into(),
            monsters: monsters.collect(),
            gates_open: game.gates_open(),
            last_seen,
        }
    }
}

impl<Name: AsRef<str>> Sight<Name> {
    fn draw(&self, tile: impl Fn(Cell) -> Tile, planes: FloorPlanes, row: &mut Row) {
        let glyph = |cell| match tile(cell) {
            Tile::Wall => Some(WALL),
            Tile::Pit => Some(PIT),
            Tile::Plate => Some(PLATE),
            Tile::Gate => Some(if self.gates_open { OPEN_GATE } else { SHUT_GATE }),
            Tile::Treasure => Some(TREASURE),
            _ => None,
        };
        let mut painter = planes.painter(row.planes, self.player.at);
        painter.paint_cells(glyph);
        painter.paint_player(self.player, 1);
        for monster in &self.monsters {
            let glyph = match monster.kind.as_ref() {
                "tracker" => TRACKER,
                "hound" => HOUND,
                _ => WATCHER,
            };
            painter.paint(glyph, monster.at, 1);
        }
        if let Some(goal) = self.last_seen {
            painter.paint(GOAL, goal, 1);
        }
        mask_steps(
            self.player.at,
            |cell| !matches!(glyph(cell), Some(WALL | PIT | SHUT_GATE)),
            row.mask,
        );
    }
}

impl Heist {
    fn check_fit(&self, room: &Room) -> Result<(), Refusal> {
        let (width, height) = room.size();
        self.planes.frame.check_fit([height as usize, width as usize])
    }
}

impl World for Heist {
    type Game = HeistGame;
    type Extra = Option<Progress>;
    type Marks = ();

    const OPTIONS: &'static [&'static str] = &["num_levels", "start_level", "par_range", "reward"];

    fn new(setups: &[Setup], options: &Options) -> Result<Self, Refusal> {
        let own_rooms = setups.iter().filter(|setup| setup.origin() == Origin::Own);
        let size = own_rooms
            .map(|setup| setup.level().size())
            .fold(LARGEST_BUILT_IN, |most, size| (most.0.max(size.0), most.1.max(size.1)));
        let pars = options.par_range.map(|(lowest, highest)| lowest..=highest);
        let (least, most) = Room::GENERATED_PARS.into_inner();
        if pars.as_ref().is_some_and(|pars| !(least..=most).any(|par| pars.contains(&par))) {
            return Err(Refusal::Value(format!(
                "par_range must include a par from {least} to {most}"
            )));
        }
        let planes = FloorPlanes::new(&PLANES, size, None);
        Ok(Self { planes, pars, rewards_progress: options.rewards_progress })
    }

    fn space(&self) -> Space {
        self.planes.space(1, "pass")
    }

    fn check(&self, setup: &Setup) -> Result<(), Refusal> {
        if setup.origin() != Origin::Own {
            return Ok(());
        }
        self.check_fit(setup.level())?;
        if self.rewards_progress && setup.par().is_none() {
            return Err(Refusal::Value(format!(
                "{} has no par, so there is no progress to reward",
                setup.name()
            )));
        }
        Ok(())
    }

    fn starts_by_seed(setup: &Setup) -> bool {
        setup.origin() == Origin::Random
    }

    fn generate(&self, _: &Setup, level_seed: u64) -> Setup {
        match self.pars.clone().and_then(|pars| Room::generate(level_seed, pars)) {
            Some((room, _)) => Setup::own(room, &format!("random {level_seed}"), ""),
            None => Setup::random(level_seed),
        }
    }

    fn extra(&self, start: &HeistGame) -> Option<Progress> {
        let table = self.rewards_progress.then(|| Arc::new(TurnsToWin::of(start.room())))?;
        Some(Progress { turns_to_win: table.get(start), table, total_reward: 0 })
    }

    fn par(setup: &Setup, _: &HeistGame) -> Option<u32> {
        setup.par()
    }

    /// A blocked move becomes a pass, so that every step is a turn.
    fn input(
        &self,
        game: &HeistGame,
        _: &mut Option<Progress>,
        action: Action,
        tick: u32,
    ) -> Option<Input> {
        (tick == 0).then(|| {
            let input = INPUTS[usize::from(action)];
            let mut after = game.clone();
            after.step(input, &mut Vec::new());
            if after.turns() > game.turns() { input } else { Input::Pass }
        })
    }

    fn standing(game: &HeistGame, progress: &mut Option<Progress>, _: &[Event]) -> Standing {
        let total_reward =
            progress.as_mut().map_or(game.score().into(), |progress| progress.update(game));
        let is_caught = game.status() == Status::Over && game.tick() < engine::MAX_TICKS;
        Standing { total_reward, catches: is_caught.into(), ..Standing::default() }
    }

    fn draw(&self, game: &HeistGame, _: &mut (), row: &mut Row) {
        Sight::of(game).draw(|cell| game.tile(cell), self.planes, row);
        if game.status() != Status::Playing {
            row.mask[..usize::from(PASS)].fill(0);
        }
    }

    fn draw_state(&self, state: &Value, row: &mut Row) -> Result<(), Refusal> {
        let Tiles { room, treasures, pits } = read_state(state)?;
        let room = Room::from_rows(&room).map_err(|error| bad_state(error.cause))?;
        self.check_fit(&room)?;
        let is_left = |cell| treasures.iter().chain(&pits).any(|spot| spot.cell() == cell);
        let tile = |cell| match room.tile(cell) {
            Tile::Treasure | Tile::Pit if !is_left(cell) => Tile::Floor,
            tile => tile,
        };
        read_state(state).map(|sight: Sight<String>| sight.draw(tile, self.planes, row))
    }

    fn picture(&self, game: &HeistGame) -> Picture {
        self.planes.picture(|_, row| self.draw(game, &mut (), row))
    }

    fn expert(&self, game: &HeistGame, seed: u64) -> Action {
        autopilots_action(self, game, seed).unwrap_or(PASS)
    }

    fn action_of(&self, before: &HeistGame, input: Input, after: &HeistGame) -> Option<Action> {
        let action = INPUTS.iter().position(|&other| other == input)?;
        (after.turns() > before.turns()).then_some(action as Action)
    }
}
