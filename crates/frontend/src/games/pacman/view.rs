//! The maze in play: who moves on it, and what happens there.

use epaint::emath::Align2;
use epaint::{Color32, Pos2, Rect, Vec2, vec2};
use maze::{Actor, FieldChange, Item, Observers};
use pacman_game::{Event, GhostMode, PacmanGame, Pose, Walk};
use rules::Pacman;

use super::board::{self, Board, Lens, center};
use super::minds;
use super::sprites::{self, RADIUS};
use crate::canvas::Canvas;
use crate::context::Context;
use crate::effects::Effects;
use crate::games::place;
use crate::stage::Scene;
use crate::theme::{CORAL, GOLD, GREEN, INK, NIGHT, SKY, Type, faded, mixed, rgb};
use crate::ui::{Icon, unit};

/// Ghosts flash for this many of the super state's last balls.
pub const WARNING_BALLS: u32 = 4;

pub fn wall_color(round: u32) -> Color32 {
    [rgb(0x4FD1C5), rgb(0xFF7EB6), rgb(0x62B6FF), rgb(0xA78BFA), rgb(0x86E07A)]
        [(round as usize + 4) % 5]
}

pub struct View {
    board: Board,
    observers: Observers,
    effects: Effects,
    /// What the interlude is about. Until it is over, the board stays as it was.
    drama: Option<Drama>,
    /// The notifications that wait for its end.
    delayed: Vec<FieldChange>,
    pub lens: Lens,
}

#[derive(Clone, Copy, PartialEq)]
enum Drama {
    Caught,
    Cleared,
}

impl View {
    pub fn new(game: &PacmanGame) -> Self {
        let (board, mut observers) = (Board::new(game.maze()), Observers::default());
        for field in board.grid.positions() {
            observers.add(field, board.observer());
        }
        let lens = Lens::whole(&board.grid, Rect::ZERO, 1.0);
        let (effects, delayed) = Default::default();
        Self { board, observers, effects, drama: None, delayed, lens }
    }

    pub fn jump(&mut self, game: &PacmanGame) {
        if self.board.grid == *game.maze().grid() {
            self.board.refill(game.maze());
            (self.drama, self.delayed) = (None, Vec::new());
            self.effects.clear();
        } else {
            *self = Self::new(game);
        }
    }

    fn end_drama(&mut self, game: &PacmanGame) {
        match self.drama.take() {
            Some(Drama::Cleared) => self.jump(game),
            _ => self.delayed.drain(..).for_each(|change| self.observers.notify(change)),
        }
    }

    pub fn observe(&mut self, game: &PacmanGame, events: &[Event]) -> Option<f32> {
        self.end_drama(game);
        // In fields, so smaller where those are large.
        let letters = (26.0 / self.lens.field).min(1.2);
        for &event in events {
            let pacman = self.board.find(Actor::Pacman).map(center).unwrap_or_default();
            let above = pacman - vec2(0.0, 1.2);
            match event {
                Event::Field(change) if self.drama.is_some() => self.delayed.push(change),
                Event::Field(change) => self.observers.notify(change),
                Event::Ate { item: Item::SuperBall, .. } => self.effects.ring(pacman, 5.0, SKY),
                Event::Ate { item: Item::Key, .. } => self.effects.sparks(pacman, 1.2, GOLD),
                Event::ExitOpened => {
                    self.effects.words(above, "Exit open".into(), 0.8 * letters, GREEN);
                }
                Event::LevelUp { level } => {
                    self.effects.ring(pacman, 3.0, GOLD);
                    self.effects.words(above, format!("Level {level}"), letters, GOLD);
                }
                Event::GhostEaten { color, at } => {
                    self.effects.sparks(center(at), 2.2, sprites::color(color));
                    self.effects.words(above, format!("+{}", Pacman::GHOST_POINTS), letters, INK);
                }
                Event::Caught { .. } => {
                    self.drama = Some(Drama::Caught);
                    self.effects.ring(pacman, 3.0, CORAL);
                    self.effects.sparks(pacman, 2.5, GOLD);
                    self.effects.shake();
                }
                Event::MazeCleared => {
                    self.drama = Some(Drama::Cleared);
                    self.effects.ring(pacman, 14.0, INK);
                    self.effects.sparks(pacman, 4.0, GOLD);
                    self.effects.words(above, "Cleared!".into(), 1.4 * letters, GREEN);
                }
                _ => {}
            }
        }
        self.drama.map(|_| 1.3)
    }

    pub fn draw(
        &mut self,
        scene: &Scene<PacmanGame>,
        walk: Option<&Walk>,
        area: Rect,
        cx: &mut Context,
    ) {
        self.effects.advance(scene.seconds);
        if scene.interlude.is_none() {
            self.end_drama(scene.game);
        }
        // An interlude shows the moment before everyone was sent back to their start.
        let game = if self.drama.is_some() { scene.previous } else { scene.game };
        let (progress, is_calm) = (scene.interlude.unwrap_or(0.0), cx.settings().reduced_motion);
        let time = if is_calm { 0.0 } else { self.effects.time };
        let pacman =
            self.locate(Actor::Pacman, scene.previous.pacman(), game.pacman(), scene.fraction);
        let (canvas, grid) = (&mut cx.canvas, &self.board.grid);
        self.lens = Lens::following(grid, area, canvas.scale(), pacman);

        self.lens.enter(canvas, grid, self.effects.jolt(is_calm));
        let glow = if self.drama == Some(Drama::Cleared) {
            (progress * std::f32::consts::PI).sin()
        } else {
            0.0
        };
        let color = mixed(wall_color(game.round()), INK, glow);
        self.board.draw(canvas, &self.lens, color, game.things_left() == 0, time);
        walk.into_iter().for_each(|walk| draw_walk(canvas, walk, game));
        if cx.shows_minds && self.drama.is_none() {
            minds::draw(canvas, game);
        }
        if self.drama != Some(Drama::Cleared) {
            self.draw_ghosts(canvas, scene, game, time);
        }
        let gape = match self.drama {
            Some(Drama::Caught) => 0.2 + 1.1 * progress,
            _ if game.is_moving() => {
                0.15 + 0.13 * ((pacman.x + pacman.y) * std::f32::consts::TAU).cos()
            }
            _ => 0.2,
        };
        self.at_both_ends(pacman, |at| {
            sprites::pacman(canvas, at, RADIUS, game.pacman().direction, gape);
        });
        if self.drama.is_none() {
            draw_signs(canvas, pacman, game);
        }
        self.effects.draw(canvas);
        canvas.leave();
        self.draw_map(canvas, pacman, color);
    }

    /// The field comes from the board's notifications, and the place within it from the poses.
    fn locate(&self, actor: Actor, before: Pose, now: Pose, fraction: f32) -> Pos2 {
        let field = self.board.find(actor).filter(|_| self.drama.is_none()).unwrap_or(now.field);
        let (from, to) = (place(before.center), place(now.center));
        let between = if from.distance(to) < 1.0 { from.lerp(to, fraction) } else { to };
        center(field) + (between - center(now.field))
    }

    /// Whoever is at a tunnel's seam shows at both of its ends.
    fn at_both_ends(&self, at: Pos2, mut draw: impl FnMut(Pos2)) {
        let size = board::size(&self.board.grid);
        let near = Rect::from_min_size(Pos2::ZERO, size).expand(0.45);
        let shifts =
            maze::Direction::ALL.map(|way| unit(way) * size).into_iter().chain([Vec2::ZERO]);
        shifts.map(|shift| at + shift).filter(|&at| near.contains(at)).for_each(&mut draw);
    }

    fn draw_ghosts(
        &self,
        canvas: &mut Canvas,
        scene: &Scene<PacmanGame>,
        game: &PacmanGame,
        time: f32,
    ) {
        let is_ending = game.maze().scoreboard().super_time() <= WARNING_BALLS;
        for (number, (before, ghost)) in (0..).zip(scene.previous.ghosts().zip(game.ghosts())) {
            let at = self.locate(Actor::Ghost(number), before.pose, ghost.pose, scene.fraction);
            let bob = vec2(0.0, 0.05 * (6.0 * time + f32::from(number)).sin());
            self.at_both_ends(at + bob, |at| match ghost.mode {
                GhostMode::Eaten => sprites::eyes(canvas, at, RADIUS, ghost.pose.direction),
                // At under three flashes a second. With reduced motion they stay bright.
                GhostMode::Frightened => {
                    sprites::frightened(canvas, at, RADIUS, is_ending && time % 0.36 < 0.2, time);
                }
                _ => sprites::ghost(canvas, at, RADIUS, ghost.color, ghost.pose.direction),
            });
        }
    }

    /// A map in the corner, if the view has to follow Pacman.
    fn draw_map(&self, canvas: &mut Canvas, pacman: Pos2, color: Color32) {
        if !self.lens.shows_all(&self.board.grid) {
            let size = board::size(&self.board.grid);
            let corner = Align2::RIGHT_BOTTOM
                .align_size_within_rect(size * 100.0 / size.max_elem(), self.lens.area.shrink(4.0));
            canvas.rect(corner.expand(4.0), 4.0, NIGHT);
            let map = self.board.sketch(canvas, corner, color);
            let at = map.lerp_inside(pacman.to_vec2() / size);
            canvas.circle(at, 4.5, NIGHT);
            canvas.circle(at, 3.0, GOLD);
        }
    }
}

fn draw_walk(canvas: &mut Canvas, walk: &Walk, game: &PacmanGame) {
    let mut last = None;
    for field in walk.path(game).take(2000) {
        canvas.circle(center(field), 0.26, faded(GOLD, 0.35));
        last = Some(field);
    }
    last.into_iter().for_each(|field| canvas.ring(center(field), 0.55, 0.12, GOLD));
}

/// The queued turn and the super balls left, at Pacman, where the player is looking.
fn draw_signs(canvas: &mut Canvas, pacman: Pos2, game: &PacmanGame) {
    if let Some(way) = game.queued_turn().filter(|&way| way != game.pacman().direction) {
        Icon::Arrow(way).draw(canvas, pacman + unit(way) * 0.95, 0.24, INK);
    }
    if game.is_super() {
        let left = game.maze().scoreboard().super_time();
        let color = if left > WARNING_BALLS { SKY } else { CORAL };
        canvas.ring(pacman, RADIUS + 0.2, 0.1, color);
        let badge = canvas.kept_in_view(pacman + vec2(0.85, -1.05), Vec2::splat(0.62));
        canvas.circle(badge, 0.62, color);
        canvas.lettering(badge, &left.to_string(), Type::bold(0.85, NIGHT));
    }
}
