//! The view of Scapegoat. The game moves everyone a whole cell at a time, and the view slides each
//! sprite to its new cell. Lengths are in cells.

use arcade::seats::{self, COLORS};
use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View};
use engine::seats::Seat;
use monster_game::Cell;
use monster_game::heist::Kind;
use monster_game::scapegoat::{Event, ScapegoatGame};
use ui::theme::{GREEN, INK};
use ui::{Canvas, Pos2, Rect, Vec2, vec2};

use super::{cast, sounds};
use crate::dungeon::monster::{Eyes, MAGENTA, Sprite};
use crate::dungeon::sprites::{self, YELLOW};
use crate::dungeon::{Dungeon, Light, Pose};
use crate::effects::Effects;
use crate::finale;
use crate::frame::Frame;
use crate::monsters::view::{WALL_SHOWN, empty_dungeon};
use crate::rotation::Rotation;

const SIZE: Vec2 = vec2(ScapegoatGame::SIZE.0 as f32, ScapegoatGame::SIZE.1 as f32);
/// How quickly a sprite slides to its cell. A higher rate is quicker.
const SLIDE_RATE: f32 = 20.0;
const SPRITE_SIZE: f32 = 1.15;
/// At their fastest, the monsters have grown by this share.
const FURY_GROWTH: f32 = 0.4;
/// The bar shows the monsters' speed as up to this many monsters.
const SPEED_ICONS: u32 = 4;
const WORDS_SIZE: f32 = 0.6;

pub(crate) struct ScapegoatView {
    frame: Frame,
    dungeon: Dungeon,
    /// Where the thieves and the monsters are drawn.
    thieves: [Pos2; 2],
    monsters: [Pos2; 2],
    effects: Effects,
}

impl View<ScapegoatGame> for ScapegoatView {
    fn new(game: &ScapegoatGame) -> Self {
        Self {
            frame: Frame::default(),
            dungeon: empty_dungeon(SIZE),
            thieves: Seat::BOTH.map(|seat| thief_center(seat, game)),
            monsters: game.monsters().map(center),
            effects: Effects::default(),
        }
    }

    fn observe(
        &mut self,
        game: &ScapegoatGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        for &event in events {
            sounds.extend(sounds::of(event, game));
            self.start_effects(event, game);
        }
        sounds.extend(finale::clock_sound(game.ticks_left()));
        finale::begin(game, sounds)
    }

    fn animate(&mut self, scene: &Scene<ScapegoatGame>) {
        let [before, after] = WALL_SHOWN;
        let cells = Rect::from_min_max(Pos2::ZERO - before, SIZE.to_pos2() + after);
        self.frame = Frame::fit(cells, scene.area, f32::INFINITY, scene.scale);
        self.effects.advance(scene.seconds);
        let share = 1.0 - (-SLIDE_RATE * scene.seconds).exp();
        for seat in Seat::BOTH {
            self.thieves[seat] = self.thieves[seat].lerp(thief_center(seat, scene.game), share);
        }
        for (shown, cell) in self.monsters.iter_mut().zip(scene.game.monsters()) {
            *shown = shown.lerp(center(cell), share);
        }
    }

    fn draw(&self, scene: &Scene<ScapegoatGame>, canvas: &mut Canvas) {
        let game = scene.game;
        self.frame.enter(self.effects.shake_offset(scene.is_calm), canvas);
        // The lantern hangs in the middle, so that both sides have the same light.
        let time = self.effects.time(scene.is_calm);
        self.dungeon.draw(Light { player: (SIZE / 2.0).to_pos2(), darkness: 0.0, time }, canvas);
        for treasure in game.treasures() {
            let draw = if treasure.worth > 1 { sprites::gem } else { sprites::treasure };
            draw(canvas, center(treasure.at), 1.0);
        }
        for seat in Seat::BOTH {
            let at = self.thieves[seat];
            let lean = (thief_center(seat, game).x - at.x).clamp(-1.0, 1.0);
            cast::draw_thief(
                seat,
                game.thief(seat),
                Pose { lean, size: SPRITE_SIZE, ..Pose::at(at) },
                canvas,
            );
        }
        self.draw_monsters(game, canvas);
        self.effects.draw(Rotation::default(), canvas);
        canvas.leave();
        finale::draw_last_seconds(scene.game.ticks_left(), scene.area, canvas);
        finale::draw(scene, canvas);
    }

    fn draw_marks(&self, cells: &[[i32; 2]], canvas: &mut Canvas) {
        self.frame.tint(cells.iter().map(|&[x, y]| center(Cell { x, y })), canvas);
    }

    fn figures(&self, game: &ScapegoatGame) -> Vec<Figure> {
        let icon = |canvas: &mut Canvas| Sprite::at_rest(Kind::Watcher, Pos2::ZERO).draw(canvas);
        let filled = SPEED_ICONS.min(1 + (sounds::fury(game) * SPEED_ICONS as f32) as u32);
        let speed = Figure::icons("Speed", icon, filled, SPEED_ICONS);
        seats::figures(game).into_iter().chain([finale::clock(game.ticks_left()), speed]).collect()
    }

    fn outcome(&self, game: &ScapegoatGame) -> Outcome {
        seats::outcome(game)
    }
}

impl ScapegoatView {
    fn draw_monsters(&self, game: &ScapegoatGame, canvas: &mut Canvas) {
        let size = SPRITE_SIZE * (1.0 + FURY_GROWTH * sounds::fury(game));
        for (at, quarry) in self.monsters.into_iter().zip(game.quarries()) {
            let gaze = quarry.map_or(Vec2::ZERO, |seat| (self.thieves[seat] - at).normalized());
            let eyes = if quarry.is_some() { Eyes::Hunting } else { Eyes::Shut };
            Sprite { kind: Kind::Watcher, pose: Pose { size, ..Pose::at(at) }, eyes, gaze }
                .draw(canvas);
            if let Some(seat) = quarry {
                cast::draw_quarry(seat, at, canvas);
            }
        }
    }

    fn start_effects(&mut self, event: Event, game: &ScapegoatGame) {
        let effects = &mut self.effects;
        match event {
            Event::Disappeared(seat) => effects.sparks(thief_center(seat, game), 1.3, COLORS[seat]),
            Event::Reappeared(seat) => effects.ring(thief_center(seat, game), 1.4, COLORS[seat]),
            Event::Bounced { at } => effects.sparks(center(at), 1.0, INK),
            Event::Collected(seat, treasure) => {
                effects.sparks(
                    center(treasure.at),
                    1.1,
                    if treasure.worth > 1 { GREEN } else { YELLOW },
                );
                effects.words(
                    center(treasure.at),
                    format!("+{}", treasure.worth),
                    WORDS_SIZE,
                    COLORS[seat],
                );
            }
            Event::Caught { seat, at, ransom, is_scapegoat } => {
                let rival = seat.other();
                effects.catch(center(at), (3.5, MAGENTA), (2.5, COLORS[seat]));
                let cry = if is_scapegoat { "Scapegoat!" } else { "Caught!" };
                effects.words(center(at), cry.into(), 1.4 * WORDS_SIZE, INK);
                if ransom > 0 {
                    effects.words(
                        thief_center(rival, game),
                        format!("+{ransom}"),
                        1.4 * WORDS_SIZE,
                        COLORS[rival],
                    );
                }
            }
            Event::GemRushBegan => {
                let middle = (SIZE / 2.0).to_pos2();
                effects.ring(middle, SIZE.y, GREEN);
                effects.words(middle, "Gem rush!".into(), 2.0 * WORDS_SIZE, GREEN);
            }
            _ => {}
        }
    }
}

fn center(cell: Cell) -> Pos2 {
    crate::monsters::view::center(cell, SIZE)
}

fn thief_center(seat: Seat, game: &ScapegoatGame) -> Pos2 {
    center(game.thief(seat).player().cell())
}
