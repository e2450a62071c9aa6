//! The view of Monsters. The game moves the player and the monsters a whole cell at a time, and the
//! view slides each sprite to its new cell. Lengths are in cells.

use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View, clock_time};
use engine::{Game, Status};
use monster_game::heist::Kind;
use monster_game::{Cell, Event, MonsterGame};
use ui::theme::{BODY, DIM, GREEN, INK};
use ui::{Align2, Canvas, Cut, Pos2, Rect, Vec2, pos2, vec2};

use super::levels::introduction;
use super::sounds;
use crate::dungeon::monster::{self, Eyes, MAGENTA};
use crate::dungeon::sprites::{self, YELLOW};
use crate::dungeon::{Dungeon, Light, Pose, thief};
use crate::effects::Effects;
use crate::frame::{Frame, is_in_view};
use crate::rotation::Rotation;

const INTERLUDE_SECONDS: f32 = 1.2;
/// Monsters wind up for this many ticks before they step.
const WIND_UP_TICKS: f32 = 20.0;
/// How quickly a sprite slides to its cell. A higher rate is quicker.
const SLIDE_RATE: f32 = 28.0;
/// The grid is large, so only this much of the outer walls is shown. The first entry is for the
/// left and the top, and the second for the right and the bottom.
pub(crate) const WALL_SHOWN: [Vec2; 2] = [vec2(0.25, 0.8), vec2(0.25, 0.25)];
/// The level's introduction shows under the grid if the play area is wider than `NARROWEST_CAPTION`
/// and higher than `LOWEST_FOR_CAPTION`. These and the sizes below are in points.
const CAPTION_HEIGHT: f32 = 24.0;
const NARROWEST_CAPTION: f32 = 380.0;
const LOWEST_FOR_CAPTION: f32 = 380.0;
/// If the results shrink a cell to less than half this size, the catch is shown close up, with
/// cells of this size.
const CLOSE_UP_CELL: f32 = 17.0;
/// A sprite is at least this many points high, even if it then reaches over its cell.
const SMALLEST_SPRITE: f32 = 25.0;
const LARGEST_MAGNIFICATION: f32 = 1.5;
const STARTLE_SECONDS: f32 = 0.4;

pub(crate) struct MonstersView {
    pub(super) rotation: Rotation,
    pub(super) frame: Frame,
    dungeon: Dungeon,
    size: Vec2,
    level: u32,
    /// Where the player and the monsters are drawn. Each slides toward its cell.
    player: Pos2,
    monsters: Vec<Pos2>,
    /// The seconds since the player last reappeared.
    seconds_in_sight: f32,
    /// The cell of the level's last treasure. This is set only during the interlude after the
    /// level.
    cleared_at: Option<Cell>,
    /// How dark the dungeon is, from 0 while the player is visible to 1 while the player is
    /// invisible.
    darkness: f32,
    effects: Effects,
}

impl View<MonsterGame> for MonstersView {
    fn new(game: &MonsterGame) -> Self {
        let (width, height) = game.size();
        let size = vec2(width as f32, height as f32);
        Self {
            rotation: Rotation::to_fit(size, None),
            frame: Frame::default(),
            dungeon: empty_dungeon(size),
            size,
            level: game.level().number,
            player: center(game.player().cell(), size),
            monsters: game.monsters().iter().map(|&cell| center(cell, size)).collect(),
            seconds_in_sight: STARTLE_SECONDS,
            cleared_at: None,
            darkness: if game.player().is_visible() { 0.0 } else { 1.0 },
            effects: Effects::default(),
        }
    }

    fn observe(
        &mut self,
        _: &MonsterGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        let mut interlude = None;
        let mut collected = None;
        for &event in events {
            sounds.extend(sounds::of(&event));
            self.start_effects(event);
            match event {
                Event::Collected { at, .. } => collected = Some(at),
                Event::Caught { .. } => interlude = Some(INTERLUDE_SECONDS),
                Event::LevelCleared { .. } => {
                    self.cleared_at = collected;
                    interlude = Some(INTERLUDE_SECONDS);
                }
                _ => {}
            }
        }
        interlude
    }

    fn animate(&mut self, scene: &Scene<MonsterGame>) {
        if scene.interlude.is_none() && self.level != scene.game.level().number {
            *self = Self::new(scene.game);
        }
        let rotation = Rotation::to_fit(self.size, scene.upright_room);
        if rotation.size() != self.rotation.size() {
            self.dungeon = empty_dungeon(rotation.size());
        }
        self.rotation = rotation;
        self.frame = self.frame_for(scene);
        self.effects.advance(scene.seconds);

        let game = self.shown_game(scene);
        let share = 1.0 - (-SLIDE_RATE * scene.seconds).exp();
        let player = self.cleared_at.unwrap_or(game.player().cell());
        self.player = self.player.lerp(center(player, self.size), share);
        self.seconds_in_sight += scene.seconds;
        for (shown, &cell) in self.monsters.iter_mut().zip(game.monsters()) {
            *shown = shown.lerp(center(cell, self.size), share);
        }
        let darkness = if scene.game.player().is_visible() { 0.0 } else { 1.0 };
        self.darkness += (darkness - self.darkness) * share;
    }

    fn draw(&self, scene: &Scene<MonsterGame>, canvas: &mut Canvas) {
        self.frame.enter(self.effects.shake_offset(scene.is_calm), canvas);
        let time = self.effects.time(scene.is_calm);
        let light =
            Light { player: self.rotation.rotate(self.player), darkness: self.darkness, time };
        self.dungeon.draw(light, canvas);
        self.draw_pieces(scene, canvas);
        self.effects.draw(self.rotation, canvas);
        canvas.leave();
        if has_caption(scene) {
            let below = scene.area.with_max_y(self.frame.window.bottom() + CAPTION_HEIGHT);
            let line = introduction(self.shown_game(scene).level());
            let text = format!("Level {}: {line}", self.level);
            canvas.text(below, Align2::CENTER_BOTTOM, &text, BODY.colored(DIM));
        }
    }

    /// Draws the rival, unless the rival is on another level.
    fn draw_rival(
        &self,
        scene: &Scene<MonsterGame>,
        rival: &Scene<MonsterGame>,
        canvas: &mut Canvas,
    ) {
        if rival.game.level().number == self.level {
            let at = self.center_of(rival.game.player().cell());
            thief::rival(canvas, &self.frame, at, rival.game.player(), scene.game.player());
        }
    }

    fn draw_marks(&self, cells: &[[i32; 2]], canvas: &mut Canvas) {
        self.frame.tint(cells.iter().map(|&[x, y]| self.center_of(Cell { x, y })), canvas);
    }

    fn figures(&self, game: &MonsterGame) -> Vec<Figure> {
        let (_, mood) = mood(game);
        let left = game.treasures().len() as u32;
        vec![
            Figure::new("Points", game.score(), GREEN),
            Figure::counted("Left", |canvas| sprites::treasure(canvas, Pos2::ZERO, 1.25), left),
            Figure::new("Next", format!("+{}", game.treasure_points()), YELLOW),
            Figure::new("Monsters", mood, INK),
        ]
    }

    fn outcome(&self, game: &MonsterGame) -> Outcome {
        let headline = if game.status() == Status::Won { "You won!" } else { "Caught!" };
        let level = ("Level", format!("{} of {}", game.level().number, game.last_level()));
        Outcome::points(headline, game.score(), vec![level, ("Time", clock_time(game.tick()))])
    }
}

impl MonstersView {
    /// Returns where to draw the center of a cell, after any rotation.
    pub(super) fn center_of(&self, cell: Cell) -> Pos2 {
        self.rotation.rotate(center(cell, self.size))
    }

    /// Returns the factor by which the sprites are enlarged, so that they can be read on a phone.
    fn magnification(&self) -> f32 {
        (SMALLEST_SPRITE / self.frame.cell).clamp(1.0, LARGEST_MAGNIFICATION)
    }

    fn frame_for(&self, scene: &Scene<MonsterGame>) -> Frame {
        let mut area = scene.area;
        area.cut_bottom(if has_caption(scene) { CAPTION_HEIGHT } else { 0.0 });
        let [before, after] = WALL_SHOWN;
        let cells = Rect::from_min_max(Pos2::ZERO - before, self.rotation.size().to_pos2() + after);
        let whole = Frame::fit(cells, area, f32::INFINITY, scene.scale);
        let is_caught = scene.game.status() == Status::Over && scene.interlude == Some(1.0);
        if is_caught && whole.cell < CLOSE_UP_CELL / 2.0 {
            let catch = self.center_of(scene.game.player().cell());
            return Frame::around(catch, cells, area, CLOSE_UP_CELL, scene.scale);
        }
        whole
    }

    /// Returns the game to draw. The interlude after a level still shows that level, although the
    /// next level has begun.
    fn shown_game<'a>(&self, scene: &Scene<'a, MonsterGame>) -> &'a MonsterGame {
        if self.cleared_at.is_some() { scene.previous } else { scene.game }
    }

    /// Starts an event's effects.
    fn start_effects(&mut self, event: Event) {
        let (effects, size) = (&mut self.effects, self.size);
        match event {
            Event::Disappeared => effects.sparks(self.player, 1.6, GREEN),
            Event::Reappeared => {
                effects.ring(self.player, 1.8, GREEN);
                self.seconds_in_sight = 0.0;
            }
            Event::Collected { at, points } => {
                effects.sparks(center(at, size), 1.6, YELLOW);
                effects.words(center(at, size), format!("+{points}"), 0.9, YELLOW);
            }
            Event::Caught { at } => effects.catch(center(at, size), (4.0, MAGENTA), (3.0, GREEN)),
            Event::LevelCleared { level } => {
                effects.ring(self.player, 16.0, GREEN);
                let middle = (self.size / 2.0).to_pos2();
                effects.words(middle, format!("Level {level} cleared!"), 1.6, GREEN);
            }
            _ => {}
        }
    }

    fn draw_pieces(&self, scene: &Scene<MonsterGame>, canvas: &mut Canvas) {
        let game = self.shown_game(scene);
        if let Some(goal) = game.monsters_goal()
            && !game.player().is_visible()
        {
            sprites::last_sighting(canvas, self.center_of(goal));
        }
        for &cell in game.treasures().iter().filter(|&&cell| Some(cell) != self.cleared_at) {
            if is_in_view(self.center_of(cell), canvas) {
                sprites::treasure(canvas, self.center_of(cell), self.magnification());
            }
        }
        // The game gives an invisible player a blank icon.
        let icon = scene.game.player().icon();
        if !icon.is_whitespace() {
            let at = self.rotation.rotate(self.player);
            let lean = (self.center_of(game.player().cell()).x - at.x).clamp(-1.0, 1.0);
            thief::draw(canvas, Pose { lean, size: self.magnification(), ..Pose::at(at) }, icon);
        }
        self.draw_monsters(game, scene.interlude.is_none(), canvas);
        if game.status() == Status::Over {
            sprites::catch(canvas, self.center_of(game.player().cell()));
        }
    }

    fn draw_monsters(&self, game: &MonsterGame, is_running: bool, canvas: &mut Canvas) {
        let (eyes, _) = mood(game);
        let readiness = (1.0 - game.monsters_step_in() as f32 / WIND_UP_TICKS).max(0.0);
        let readiness = if is_running { readiness } else { 0.0 };
        let steps = game.monsters().iter().zip(game.monsters_after_step());
        for (&shown, (&cell, next)) in self.monsters.iter().zip(steps) {
            let (from, to) = (self.center_of(cell), self.center_of(next));
            if !is_in_view(from, canvas) {
                continue;
            }
            if from != to && readiness > 0.0 {
                sprites::arrow(canvas, from, from.lerp(to, self.magnification()), MAGENTA);
            }
            let gaze_at = |goal| (self.center_of(goal) - from).normalized();
            let gaze = game.monsters_goal().map_or(Vec2::ZERO, gaze_at);
            let pose = Pose {
                startle: (self.seconds_in_sight / STARTLE_SECONDS).min(1.0),
                size: self.magnification(),
                ..Pose::at(self.rotation.rotate(shown))
            };
            let pose = pose.winding_up((to - from) * readiness);
            monster::Sprite { kind: Kind::Watcher, pose, eyes, gaze }.draw(canvas);
        }
    }
}

/// Returns what the monsters are doing, both as the look of their eyes and as a word for the bar.
fn mood(game: &MonsterGame) -> (Eyes, &'static str) {
    match game.monsters_goal() {
        _ if game.player().is_visible() => (Eyes::Hunting, "hunting"),
        Some(_) => (Eyes::Searching, "searching"),
        None => (Eyes::Shut, "frozen"),
    }
}

fn has_caption(scene: &Scene<MonsterGame>) -> bool {
    scene.area.width() > NARROWEST_CAPTION && scene.area.height() > LOWEST_FOR_CAPTION
}

pub(crate) fn empty_dungeon(size: Vec2) -> Dungeon {
    let (width, height) = (size.x as i32, size.y as i32);
    Dungeon::new(0..width, 0..height, |x, y| (0..width).contains(&x) && (0..height).contains(&y))
}

/// Returns the center of a cell. The game's y axis points up, and the canvas's y axis points down.
pub(crate) fn center(cell: Cell, size: Vec2) -> Pos2 {
    pos2(cell.x as f32 + 0.5, size.y - cell.y as f32 - 0.5)
}
