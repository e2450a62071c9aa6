//! The grid, and the pieces that slide on it. Its units are cells.

use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View};
use monster_game::{Cell, Event, MonsterGame};
use ui::theme::{BODY, DIM, GREEN, INK, mixed, rgb};
use ui::{Align2, Canvas, Color32, Cut, Pos2, Rect, Vec2, pos2, vec2};

use super::sprites::{self, MAGENTA, YELLOW};
use super::{panel, sounds};
use crate::effects::Effects;
use crate::turn::Turn;

const INTERLUDE_SECONDS: f32 = 1.2;
/// Monsters brace themselves for this many ticks before they step.
const CUE_TICKS: f32 = 14.0;
/// How quickly a piece catches up with its cell.
const SLIDE_RATE: f32 = 28.0;
/// The rest are in points. The level's line shows under the grid where that costs it little room.
const CAPTION_HEIGHT: f32 = 26.0;
const NARROWEST_CAPTION: f32 = 380.0;
const FRAME_WIDTH: f32 = 2.0;
const FRAME: Color32 = rgb(0x3C4590);

pub(crate) struct MonstersView {
    pub(super) turn: Turn,
    size: Vec2,
    level: u32,
    /// Where the pieces are drawn. Each slides toward its cell.
    player: Pos2,
    monsters: Vec<Pos2>,
    /// Where the level's last treasure lay, during the interlude that follows.
    cleared_at: Option<Cell>,
    /// From 0 while the player is visible to 1 while not.
    gloom: f32,
    effects: Effects,
}

impl View<MonsterGame> for MonstersView {
    fn new(game: &MonsterGame) -> Self {
        let (width, height) = game.size();
        let size = vec2(width as f32, height as f32);
        Self {
            turn: Turn::to_fit(size, None),
            size,
            level: game.level().number,
            player: center(game.player().cell(), size),
            monsters: game.monsters().iter().map(|&cell| center(cell, size)).collect(),
            cleared_at: None,
            gloom: if game.player().is_visible() { 0.0 } else { 1.0 },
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
            self.celebrate(event);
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
        self.turn = Turn::to_fit(self.size, scene.upright_room);
        self.effects.advance(scene.seconds);

        let game = self.shown_game(scene);
        let share = 1.0 - (-SLIDE_RATE * scene.seconds).exp();
        let player = self.cleared_at.unwrap_or(game.player().cell());
        self.player = self.player.lerp(center(player, self.size), share);
        for (shown, &cell) in self.monsters.iter_mut().zip(game.monsters()) {
            *shown = shown.lerp(center(cell, self.size), share);
        }
        let gloom = if scene.game.player().is_visible() { 0.0 } else { 1.0 };
        self.gloom += (gloom - self.gloom) * share;
    }

    fn draw(&self, scene: &Scene<MonsterGame>, canvas: &mut Canvas) {
        let mut area = scene.area.shrink(FRAME_WIDTH);
        let has_caption = area.width() > NARROWEST_CAPTION && scene.upright_room.is_none();
        area.cut_bottom(if has_caption { CAPTION_HEIGHT } else { 0.0 });
        let size = self.turn.size();
        let cell_pixels = ((area.size() / size).min_elem() * scene.scale).floor().max(1.0);
        let cell = cell_pixels / scene.scale;
        let grid = Rect::from_center_size(area.center(), size * cell);

        canvas.enter(grid, grid.min + self.effects.jolt(scene.is_calm), cell);
        sprites::floor(canvas, size, self.gloom, 1.0 / cell_pixels);
        self.draw_pieces(scene, canvas);
        self.effects.draw(self.turn, canvas);
        canvas.leave();
        let color = mixed(FRAME, INK, self.gloom);
        canvas.outline(grid.expand(FRAME_WIDTH), 2.0 * FRAME_WIDTH, FRAME_WIDTH, color);
        if has_caption {
            let below = area.with_max_y(grid.bottom() + CAPTION_HEIGHT);
            let line = panel::introduction(self.shown_game(scene).level());
            let text = format!("Level {}: {line}", self.level);
            canvas.text(below, Align2::CENTER_BOTTOM, &text, BODY.colored(DIM));
        }
    }

    fn draw_panel(&self, game: &MonsterGame, panel: Rect, canvas: &mut Canvas) {
        panel::draw(game, panel, canvas);
    }

    fn summary(&self, game: &MonsterGame) -> Vec<Figure> {
        panel::summary(game)
    }

    fn outcome(&self, game: &MonsterGame) -> Outcome {
        panel::outcome(game)
    }
}

impl MonstersView {
    /// The interlude after a level shows that level, although the next has begun.
    fn shown_game<'a>(&self, scene: &Scene<'a, MonsterGame>) -> &'a MonsterGame {
        if self.cleared_at.is_some() { scene.previous } else { scene.game }
    }

    /// Starts an event's effects.
    fn celebrate(&mut self, event: Event) {
        let effects = &mut self.effects;
        match event {
            Event::Disappeared => effects.smoke(self.player, Vec2::ZERO, 0.7, GREEN),
            Event::Reappeared => effects.ring(self.player, 1.8, GREEN),
            Event::Collected { at, points } => {
                effects.sparks(center(at, self.size), 1.6, YELLOW);
                effects.words(center(at, self.size), format!("+{points}"), 0.9, YELLOW);
            }
            Event::Caught { at } => {
                effects.ring(center(at, self.size), 4.0, MAGENTA);
                effects.sparks(center(at, self.size), 3.0, GREEN);
                effects.shake();
            }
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
        let show = |cell| self.turn.show(center(cell, self.size));
        if let Some(goal) = game.monsters_goal()
            && !game.player().is_visible()
        {
            sprites::last_sighting(canvas, show(goal));
        }
        for &cell in game.treasures().iter().filter(|&&cell| Some(cell) != self.cleared_at) {
            sprites::treasure(canvas, show(cell));
        }
        sprites::player(canvas, self.turn.show(self.player), scene.game.player());
        let will_step = game.monsters_goal().is_some() && scene.interlude.is_none();
        let cue = if will_step { 1.0 - game.monsters_step_in() as f32 / CUE_TICKS } else { 0.0 };
        for &monster in &self.monsters {
            sprites::monster(canvas, self.turn.show(monster), self.gloom, cue.max(0.0));
        }
    }
}

/// The game's y grows up, and the canvas's down.
fn center(cell: Cell, size: Vec2) -> Pos2 {
    pos2(cell.x as f32 + 0.5, size.y - cell.y as f32 - 0.5)
}
