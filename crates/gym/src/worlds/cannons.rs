//! The environments of Mines and Sapper. An action is a speed. A step fires one shot at that speed,
//! and lasts until everything is at rest.

use engine::puzzle::Origin;
use geometry::Point;
use mine_game::sapper::{self, BallKind, Hand, Heading, PHYSICS, Piece, SapperGame};
use mine_game::{Cannon, Input, MineGame, Physics, Setup};

use crate::picture::Glyph;
use crate::world::{Action, World};
use crate::{Options, Picture, Refusal, Space};

/// The side of a picture's cell, in the game's units.
const CELL: f64 = 20.0;
/// The number of cells of sky above the ground.
const SKY_CELLS: i32 = 18;
const GROUND: Glyph = Glyph('=', 0x3F9E5A, 0);
const CANNON: Glyph = Glyph('/', 0xFFC233, 0);
const MINE: Glyph = Glyph('*', 0xFF5468, 1);
/// The size of Sapper's grid.
const COLUMNS: usize = sapper::Grid::SIZE.0;
const ROWS: usize = sapper::Grid::SIZE.1;
/// The pieces that Sapper's grid can hold at rest. Each has its own plane.
const PIECES: [(Piece, Glyph); 7] = [
    (Piece::Rock, Glyph('#', 0x8583BA, 0)),
    (Piece::Spring, Glyph('S', 0x62B6FF, 0)),
    (Piece::Crate, Glyph('C', 0xB0754C, 0)),
    (Piece::Mine, MINE),
    (Piece::Armored, Glyph('A', 0xD5DEEE, 1)),
    (Piece::Crawler(Heading::Left), Glyph('<', 0xFF8A65, 1)),
    (Piece::Crawler(Heading::Right), Glyph('>', 0xFF8A65, 1)),
];
const SPEEDS: Action = Cannon::MAX_SPEED as Action + 1;
const FORECAST_SHOTS: u32 = 3;
/// The number of balls left is observed as a fraction of this number.
const MOST_BALLS: f64 = 20.0;

fn space(values: usize) -> Space {
    let actions = (0..=Cannon::MAX_SPEED).map(|speed| format!("fire at {speed}")).collect();
    Space { shape: vec![values], high: None, actions }
}

fn shot(speed: Action, fire: Input, tick: u32, is_at_rest: bool) -> Option<Input> {
    match tick {
        0 => Some(Input::Speed(speed as u8)),
        1 => Some(fire),
        _ => (!is_at_rest).then_some(Input::Wait),
    }
}

fn write(values: impl Iterator<Item = f64>, bytes: &mut [u8]) {
    for (value, room) in values.zip(bytes.chunks_exact_mut(size_of::<f32>())) {
        room.copy_from_slice(&(value.clamp(-1.0, 1.0) as f32).to_ne_bytes());
    }
}

fn wind_share(wind: i32, physics: &Physics) -> f64 {
    f64::from(wind) / f64::from(physics.strongest_wind)
}

/// Draws the ground, the cannon, and each of `things` at its point in the game.
fn picture(physics: &Physics, things: impl Iterator<Item = (Point, Glyph)>) -> Picture {
    let columns = (physics.width / CELL) as i32;
    let mut picture = Picture::new(columns as usize, SKY_CELLS as usize + 1);
    for column in 0..columns {
        picture.put(column, SKY_CELLS, GROUND);
    }
    for (at, glyph) in things.chain([(physics.muzzle, CANNON)]) {
        let height = ((physics.ground - at.y) / CELL) as i32;
        picture.put((at.x / CELL) as i32, SKY_CELLS - 1 - height, glyph);
    }
    picture
}

pub(crate) struct Mines;

impl World for Mines {
    type Game = MineGame;
    type Marks = ();

    fn new(_: &Setup, _: &Options) -> Self {
        Self
    }

    /// An observation has five values: the x of each of the three mines, the wind, and the balls
    /// left.
    fn space(&self) -> Space {
        space(5)
    }

    fn input(&self, game: &MineGame, action: Action, tick: u32) -> Option<Input> {
        shot(action, Input::Fire, tick, game.balls().is_empty())
    }

    fn draw(&self, game: &MineGame, _: &mut (), bytes: &mut [u8]) {
        let physics = game.physics();
        let mut mines = game.mines().map(|mine| mine.x / physics.width);
        mines.sort_by(f64::total_cmp);
        let balls = game.shots_left().map_or(1.0, |balls| f64::from(balls) / MOST_BALLS);
        write(mines.into_iter().chain([wind_share(game.wind(), physics), balls]), bytes);
    }

    fn picture(&self, game: &MineGame) -> Picture {
        picture(game.physics(), game.mines().into_iter().map(|mine| (mine, MINE)))
    }
}

pub(crate) struct Sapper {
    /// Whether an action chooses a kind of ball as well as a speed.
    has_hand: bool,
}

impl World for Sapper {
    type Game = SapperGame;
    type Marks = ();

    const OPTIONS: &'static [&'static str] = &["hand"];

    fn check(setup: &sapper::Setup, options: &Options) -> Result<(), Refusal> {
        // A random field deals no hand, and need not be generated to find that out.
        let deals_hand = setup.origin() != Origin::Random && setup.level().hand().is_some();
        if deals_hand && !options.hand {
            return Err(Refusal::Value("this field deals a hand of balls; pass hand=True".into()));
        }
        Ok(())
    }

    fn new(_: &sapper::Setup, options: &Options) -> Self {
        Self { has_hand: options.hand }
    }

    /// An observation has the planes, then the winds of the next shots, and then the balls left.
    /// With a hand, it ends with the number of balls of each kind.
    fn space(&self) -> Space {
        let values = PIECES.len() * ROWS * COLUMNS + FORECAST_SHOTS as usize + 1;
        if !self.has_hand {
            return space(values);
        }
        let speeds = |kind: &BallKind| {
            let name = kind.name();
            (0..SPEEDS).map(move |speed| format!("fire {name} at {speed}"))
        };
        let actions = BallKind::ALL.iter().flat_map(speeds).collect();
        Space { actions, ..space(values + BallKind::ALL.len()) }
    }

    fn mask(&self, game: &SapperGame, mask: &mut [i8]) {
        for (speeds, &kind) in mask.chunks_mut(SPEEDS.into()).zip(BallKind::ALL) {
            speeds.fill((!self.has_hand || game.hand().count(kind) > 0).into());
        }
    }

    fn input(&self, game: &SapperGame, action: Action, tick: u32) -> Option<Input> {
        let kind = BallKind::ALL[usize::from(action / SPEEDS)];
        // Every step fires, so that an episode always ends. The loaded ball stands in for a kind
        // that the hand lacks.
        let is_chosen = self.has_hand && game.hand().count(kind) > 0;
        let fire = if is_chosen { Input::LoadAndFire(kind) } else { Input::Fire };
        shot(action % SPEEDS, fire, tick, game.is_at_rest())
    }

    fn draw(&self, game: &SapperGame, _: &mut (), bytes: &mut [u8]) {
        let rows = (0..ROWS as i32).rev();
        let cells = rows
            .flat_map(|row| (0..COLUMNS as i32).map(move |column| sapper::Cell { column, row }));
        let plane = |&(piece, _): &(Piece, Glyph)| {
            cells.clone().map(move |cell| f64::from(game.grid().get(cell) == Some(piece)))
        };
        let winds = (0..FORECAST_SHOTS)
            .map(|ahead| wind_share(game.field().wind(game.shots() + ahead), &PHYSICS));
        let balls = f64::from(game.shots_left()) / MOST_BALLS;
        let share = |&kind| f64::from(game.hand().count(kind)) / Hand::MOST_BALLS as f64;
        let hand = BallKind::ALL.iter().filter(|_| self.has_hand).map(share);
        write(PIECES.iter().flat_map(plane).chain(winds).chain([balls]).chain(hand), bytes);
    }

    /// Each piece covers two by two cells of the picture.
    fn picture(&self, game: &SapperGame) -> Picture {
        let quarters = |(cell, piece): (sapper::Cell, Piece)| {
            let entry = PIECES.iter().find(|&&(other, _)| other == piece);
            let glyph = entry.map_or(MINE, |&(_, glyph)| glyph);
            let Point { x, y } = cell.center();
            let reach = CELL / 2.0;
            [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)]
                .map(|(across, down)| (Point::new(x + across, y + down), glyph))
        };
        picture(&PHYSICS, game.grid().pieces().flat_map(quarters))
    }
}
