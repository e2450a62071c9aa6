//! The environments of Monsters and Heist. In their planes, as on the screen, row 0 is at the top.

use engine::Game;
use engine::puzzle::Origin;
use monster_game::heist::{self, HeistGame, Kind, Mind, Tile};
use monster_game::{Cell, Input, MonsterGame, Player, Setup};

use super::DEFAULT_TICKS_PER_STEP;
use crate::picture::Glyph;
use crate::world::{Action, World};
use crate::{Options, Picture, Space};

const TREASURE: Glyph = Glyph('O', 0xFFE03D, 2);
const GOAL: Glyph = Glyph('?', 0xFF8A65, 3);
const VISIBLE: Glyph = Glyph('P', 0x5BE37D, 1);
const HIDDEN: Glyph = Glyph('p', 0x2A9A52, 2);
const WATCHER: Glyph = Glyph('M', 0xFF4FD8, 1);
const WALL: Glyph = Glyph('#', 0x585F92, 0);
const PIT: Glyph = Glyph('X', 0x000000, 0);
const PLATE: Glyph = Glyph('_', 0xA6ACD8, 2);
const SHUT_GATE: Glyph = Glyph('=', 0xB0754C, 0);
const OPEN_GATE: Glyph = Glyph('/', 0xB0754C, 3);
const TRACKER: Glyph = Glyph('R', 0x62B6FF, 1);
const HOUND: Glyph = Glyph('H', 0xFF8A2B, 1);

/// The planes of each game, in order.
const MONSTERS_PLANES: [Glyph; 5] = [TREASURE, GOAL, VISIBLE, HIDDEN, WATCHER];
const HEIST_PLANES: [Glyph; 12] = [
    WALL, PIT, PLATE, SHUT_GATE, OPEN_GATE, TREASURE, GOAL, VISIBLE, HIDDEN, WATCHER, TRACKER,
    HOUND,
];

/// Writes into an observation's planes. It takes the game's coordinates, in which y increases
/// upward.
struct PlaneWriter<'a> {
    bytes: &'a mut [u8],
    glyphs: &'static [Glyph],
    size: (i32, i32),
}

impl<'a> PlaneWriter<'a> {
    fn blank(bytes: &'a mut [u8], glyphs: &'static [Glyph], size: (i32, i32)) -> Self {
        bytes.fill(0);
        Self { bytes, glyphs, size }
    }

    fn mark(&mut self, glyph: Glyph, Cell { x, y }: Cell, value: u8) {
        let (width, height) = self.size;
        let plane = self.glyphs.iter().position(|&other| other == glyph);
        let plane = plane.expect("every glyph of the game has a plane");
        self.bytes[((plane as i32 * height + height - 1 - y) * width + x) as usize] = value;
    }

    fn mark_player(&mut self, player: &Player) {
        self.mark(if player.is_visible() { VISIBLE } else { HIDDEN }, player.cell(), 1);
    }
}

fn space(glyphs: &[Glyph], (width, height): (i32, i32), high: u8, last_action: &str) -> Space {
    let actions = ["up", "down", "left", "right", "toggle", last_action].map(String::from).into();
    Space { shape: vec![glyphs.len(), height as usize, width as usize], high: Some(high), actions }
}

fn picture<W: World>(world: &W, game: &W::Game, glyphs: &[Glyph]) -> Picture {
    let space = world.space();
    let mut bytes = vec![0; space.bytes()];
    world.draw(game, &mut W::Marks::default(), &mut bytes);
    Picture::of_planes(&bytes, space.shape[2], glyphs)
}

pub(crate) struct Monsters {
    size: (i32, i32),
    ticks: u32,
}

impl Monsters {
    const INPUTS: [Input; 6] =
        [Input::Up, Input::Down, Input::Left, Input::Right, Input::Toggle, Input::Wait];
    /// The largest value of a monster's byte, which holds the number of ticks until the monster
    /// steps.
    const SLOWEST_STEP: u8 = 60;
}

impl World for Monsters {
    type Game = MonsterGame;
    type Marks = ();

    const OPTIONS: &'static [&'static str] = &["ticks_per_step"];

    fn new(setup: &Setup, options: &Options) -> Self {
        let ticks = options.ticks_per_step.unwrap_or(DEFAULT_TICKS_PER_STEP);
        Self { size: MonsterGame::new(setup).size(), ticks }
    }

    fn space(&self) -> Space {
        space(&MONSTERS_PLANES, self.size, Self::SLOWEST_STEP, "wait")
    }

    fn input(&self, _: &MonsterGame, action: Action, tick: u32) -> Option<Input> {
        let input = if tick == 0 { Self::INPUTS[usize::from(action)] } else { Input::Wait };
        (tick < self.ticks).then_some(input)
    }

    fn mask(&self, game: &MonsterGame, mask: &mut [i8]) {
        let (Cell { x, y }, (width, height)) = (game.player().cell(), self.size);
        mask.copy_from_slice(
            &[y < height - 1, y > 0, x > 0, x < width - 1, true, true].map(i8::from),
        );
    }

    fn draw(&self, game: &MonsterGame, _: &mut (), bytes: &mut [u8]) {
        let mut writer = PlaneWriter::blank(bytes, &MONSTERS_PLANES, self.size);
        for &treasure in game.treasures() {
            writer.mark(TREASURE, treasure, 1);
        }
        if let Some(goal) = game.monsters_goal() {
            writer.mark(GOAL, goal, 1);
        }
        writer.mark_player(game.player());
        let step_in = game.monsters_step_in().clamp(1, Self::SLOWEST_STEP.into()) as u8;
        for &monster in game.monsters() {
            writer.mark(WATCHER, monster, step_in);
        }
    }

    fn picture(&self, game: &MonsterGame) -> Picture {
        picture(self, game, &MONSTERS_PLANES)
    }
}

pub(crate) struct Heist {
    /// The size of the planes. Every built-in and random room fits, so that one network can play
    /// them all.
    size: (i32, i32),
}

impl Heist {
    const LARGEST_BUILT_IN: (i32, i32) = (13, 11);
    const INPUTS: [heist::Input; 6] = {
        use heist::Input::{Down, Left, Pass, Right, Toggle, Up};
        [Up, Down, Left, Right, Toggle, Pass]
    };

    /// Returns whether an input would use up a turn, which a blocked move does not.
    fn is_turn(game: &HeistGame, input: heist::Input) -> bool {
        let mut after = game.clone();
        after.step(input, &mut Vec::new());
        after.turns() > game.turns()
    }
}

impl World for Heist {
    type Game = HeistGame;
    type Marks = ();

    fn new(setup: &heist::Setup, _: &Options) -> Self {
        let (usual_width, usual_height) = Self::LARGEST_BUILT_IN;
        let (width, height) =
            if setup.origin() == Origin::Own { setup.level().size() } else { (0, 0) };
        Self { size: (width.max(usual_width), height.max(usual_height)) }
    }

    fn space(&self) -> Space {
        space(&HEIST_PLANES, self.size, 1, "pass")
    }

    /// A blocked move becomes a pass, so that every step is a turn.
    fn input(&self, game: &HeistGame, action: Action, tick: u32) -> Option<heist::Input> {
        let input = Self::INPUTS[usize::from(action)];
        (tick == 0).then(|| if Self::is_turn(game, input) { input } else { heist::Input::Pass })
    }

    fn mask(&self, game: &HeistGame, mask: &mut [i8]) {
        let is_useful = |input| input == heist::Input::Pass || Self::is_turn(game, input);
        mask.copy_from_slice(&Self::INPUTS.map(|input| is_useful(input).into()));
    }

    fn draw(&self, game: &HeistGame, _: &mut (), bytes: &mut [u8]) {
        let mut writer = PlaneWriter::blank(bytes, &HEIST_PLANES, self.size);
        let (width, height) = self.size;
        for cell in (0..height).flat_map(|y| (0..width).map(move |x| Cell { x, y })) {
            match game.tile(cell) {
                Tile::Wall => writer.mark(WALL, cell, 1),
                Tile::Pit => writer.mark(PIT, cell, 1),
                Tile::Plate => writer.mark(PLATE, cell, 1),
                Tile::Gate if game.gates_open() => writer.mark(OPEN_GATE, cell, 1),
                Tile::Gate => writer.mark(SHUT_GATE, cell, 1),
                Tile::Treasure => writer.mark(TREASURE, cell, 1),
                _ => {}
            }
        }
        writer.mark_player(game.player());
        for &monster in game.monsters() {
            let glyph = match monster.kind() {
                Kind::Tracker => TRACKER,
                Kind::Hound => HOUND,
                _ => WATCHER,
            };
            writer.mark(glyph, monster.cell(), 1);
            if let Mind::Remembers(goal) = game.mind(monster) {
                writer.mark(GOAL, goal, 1);
            }
        }
    }

    fn picture(&self, game: &HeistGame) -> Picture {
        picture(self, game, &HEIST_PLANES)
    }
}
