//! The grid, and the pieces that slide on it. Its units are cells.

use epaint::emath::Align2;
use epaint::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use monster_game::{Cell, Event, MonsterGame};

use super::levels::introduction;
use crate::canvas::Canvas;
use crate::context::Context;
use crate::effects::Effects;
use crate::stage::Scene;
use crate::theme::{BODY, CORAL, DIM, GREEN, INK, NIGHT, Type, faded, mixed, rgb};
use crate::ui::Cut;

const YELLOW: Color32 = rgb(0xFFE03D);
const MAGENTA: Color32 = rgb(0xFF4FE1);
/// Monsters brace themselves for this many ticks before they step.
const CUE_TICKS: f32 = 14.0;

pub struct View {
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

pub fn mood(game: &MonsterGame) -> &'static str {
    match (game.player().is_visible(), game.monsters_goal()) {
        (true, _) => "hunting",
        (false, Some(_)) => "searching",
        (false, None) => "frozen",
    }
}

impl View {
    pub fn new(game: &MonsterGame) -> Self {
        let size = vec2(game.size().0 as f32, game.size().1 as f32);
        Self {
            size,
            level: game.level().number,
            player: center(game.player().cell(), size),
            monsters: game.monsters().iter().map(|&cell| center(cell, size)).collect(),
            cleared_at: None,
            gloom: (!game.player().is_visible()).into(),
            effects: Effects::default(),
        }
    }

    pub fn observe(&mut self, events: &[Event]) -> Option<f32> {
        let (mut interlude, mut collected) = (None, None);
        for &event in events {
            match event {
                Event::Disappeared => self.effects.smoke(self.player, Vec2::ZERO, 0.7, GREEN),
                Event::Reappeared => self.effects.ring(self.player, 1.8, GREEN),
                Event::Collected { at, points } => {
                    collected = Some(at);
                    self.effects.sparks(center(at, self.size), 1.6, YELLOW);
                    self.effects.words(center(at, self.size), format!("+{points}"), 0.9, YELLOW);
                }
                Event::Caught { at } => {
                    self.effects.ring(center(at, self.size), 4.0, MAGENTA);
                    self.effects.sparks(center(at, self.size), 3.0, GREEN);
                    self.effects.shake();
                    interlude = Some(1.2);
                }
                Event::LevelCleared { level } => {
                    self.effects.ring(self.player, 16.0, GREEN);
                    self.effects.words(
                        (self.size / 2.0).to_pos2(),
                        format!("Level {level} cleared!"),
                        1.6,
                        GREEN,
                    );
                    (self.cleared_at, interlude) = (collected, Some(1.2));
                }
                _ => {}
            }
        }
        interlude
    }

    fn slide(&mut self, game: &MonsterGame, seconds: f32) {
        let share = 1.0 - (-28.0 * seconds).exp();
        let player = self.cleared_at.unwrap_or(game.player().cell());
        self.player = self.player.lerp(center(player, self.size), share);
        for (shown, &cell) in self.monsters.iter_mut().zip(game.monsters()) {
            *shown = shown.lerp(center(cell, self.size), share);
        }
        let is_hidden = !game.player().is_visible() && self.cleared_at.is_none();
        self.gloom += (f32::from(is_hidden) - self.gloom) * share;
        self.effects.advance(seconds);
    }

    pub fn draw(&mut self, scene: &Scene<MonsterGame>, mut area: Rect, cx: &mut Context) {
        if scene.interlude.is_none() && self.level != scene.game.level().number {
            *self = Self::new(scene.game);
        }
        let game = if self.cleared_at.is_some() { scene.previous } else { scene.game };
        self.slide(game, scene.seconds);
        let (is_calm, canvas) = (cx.settings().reduced_motion, &mut cx.canvas);
        let caption = if area.width() > 300.0 { 26.0 } else { 0.0 };
        area.cut_bottom(caption);
        let cell = ((area.size() / self.size).min_elem() * canvas.scale()).floor().max(1.0)
            / canvas.scale();
        let frame = Rect::from_center_size(area.center(), self.size * cell);
        if caption > 0.0 {
            let below =
                Rect::from_min_size(pos2(area.left(), frame.bottom()), vec2(area.width(), caption));
            let line = format!("Level {}: {}", self.level, introduction(game.level()));
            canvas.text(below, Align2::CENTER_BOTTOM, &line, BODY.colored(DIM));
        }
        canvas.enter(frame, frame.min + self.effects.jolt(is_calm), cell);
        self.draw_floor(canvas, cell * canvas.scale());
        if let Some(goal) = game.monsters_goal().filter(|_| !game.player().is_visible()) {
            let mark = center(goal, self.size);
            canvas.outline(Rect::from_center_size(mark, Vec2::splat(1.0)), 0.2, 0.09, CORAL);
            canvas.lettering(mark, "?", Type::bold(0.8, CORAL));
        }
        for &cell in game.treasures().iter().filter(|&&cell| Some(cell) != self.cleared_at) {
            canvas.circle(center(cell, self.size), 0.47, YELLOW);
            canvas.lettering(center(cell, self.size), "O", Type::bold(0.7, NIGHT));
        }
        if game.player().is_visible() || self.cleared_at.is_some() {
            canvas.circle(self.player, 0.85, faded(GREEN, 0.16));
            canvas.rect(Rect::from_center_size(self.player, Vec2::splat(0.96)), 0.26, GREEN);
            canvas.lettering(self.player, "P", Type::bold(0.78, NIGHT));
        }
        let is_stepping = game.monsters_goal().is_some() && scene.interlude.is_none();
        let cue = if is_stepping {
            (1.0 - game.monsters_step_in() as f32 / CUE_TICKS).max(0.0)
        } else {
            0.0
        };
        let color = mixed(MAGENTA, rgb(0xB048B0), self.gloom);
        self.monsters.iter().for_each(|&at| draw_monster(canvas, at, color, cue));
        self.effects.draw(canvas);
        canvas.leave();
        canvas.outline(frame.expand(2.0), 4.0, 2.0, mixed(rgb(0x3C4590), INK, self.gloom));
    }

    fn draw_floor(&self, canvas: &mut Canvas, pixels: f32) {
        let floor = mixed(rgb(0x232956), rgb(0x07080F), self.gloom);
        canvas.gradient(Rect::from_min_size(Pos2::ZERO, self.size), floor, floor);
        let line = mixed(floor, INK, 0.08);
        for x in 1..self.size.x as u16 {
            canvas.gradient(
                Rect::from_min_size(pos2(x.into(), 0.0), vec2(1.0 / pixels, self.size.y)),
                line,
                line,
            );
        }
        for y in 1..self.size.y as u16 {
            canvas.gradient(
                Rect::from_min_size(pos2(0.0, y.into()), vec2(self.size.x, 1.0 / pixels)),
                line,
                line,
            );
        }
    }
}

/// The game's y grows up, and the canvas's down.
fn center(cell: Cell, size: Vec2) -> Pos2 {
    pos2(cell.x as f32 + 0.5, size.y - cell.y as f32 - 0.5)
}

/// `cue` rises from 0 to 1 just before it steps.
fn draw_monster(canvas: &mut Canvas, at: Pos2, color: Color32, cue: f32) {
    if cue > 0.0 {
        canvas.ring(at, 0.6 + 0.3 * cue, 0.08, faded(color, cue));
    }
    let point = |x: f32, y: f32| at + vec2(x, y) * (1.0 + 0.12 * cue);
    canvas.rect(Rect::from_min_max(point(-0.48, -0.38), point(0.48, 0.36)), 0.1, color);
    for side in [-0.32, 0.0, 0.32] {
        canvas.polygon(
            [point(side - 0.16, 0.28), point(side + 0.16, 0.28), point(side, 0.58)],
            color,
        );
    }
    for side in [-1.0, 1.0] {
        canvas.polygon(
            [point(side * 0.48, -0.2), point(side * 0.48, -0.66), point(side * 0.12, -0.3)],
            color,
        );
    }
    canvas.lettering(at, "M", Type::bold(0.68, NIGHT));
}
