//! The field in play: balls, blasts and what they leave behind.

use std::collections::VecDeque;

use engine::{Game, Status};
use epaint::{Pos2, Rect, pos2, vec2};
use mine_game::{Cannon, CannonBall, Event, MineGame};

use super::scenery;
use crate::canvas::Canvas;
use crate::context::Context;
use crate::effects::Effects;
use crate::games::place;
use crate::stage::Scene;
use crate::theme::{CORAL, GOLD, INK, NIGHT, Type, faded, rgb};

const CRATER_SECONDS: f32 = 9.0;
const MOST_CRATERS: usize = 24;
/// The height that holds the highest arc and some grass, in the game's units.
const LEAST_HEIGHT: f32 = 520.0;

#[derive(Default)]
pub struct View {
    effects: Effects,
    /// Each with its age in seconds.
    craters: VecDeque<(Pos2, f32)>,
    new_mines: Vec<(Pos2, f32)>,
    recoil: f32,
    drift: f32,
}

impl View {
    pub fn observe(&mut self, game: &MineGame, events: &[Event]) -> Option<f32> {
        let physics = game.physics();
        for &event in events {
            match event {
                Event::Fired => {
                    let (muzzle, aim) = (place(physics.muzzle), place(physics.aim).to_vec2());
                    self.recoil = 1.0;
                    self.effects.smoke(muzzle, aim * 50.0, 17.0, INK);
                }
                Event::Exploded { at, hits } => {
                    self.explode(place(at), physics.blast_radius as f32, hits);
                }
                Event::MineCleared { replacement, .. } => {
                    self.new_mines.push((place(replacement), 0.0));
                }
                Event::LeftField => {
                    let edge = pos2(physics.width as f32, physics.ground as f32 - 80.0);
                    self.effects.words(edge, "Too far".into(), 26.0, INK);
                }
                _ => {}
            }
        }
        (game.status() != Status::Playing).then_some(1.3)
    }

    fn explode(&mut self, at: Pos2, radius: f32, hits: u32) {
        self.craters.truncate(MOST_CRATERS - 1);
        self.craters.push_front((at, 0.0));
        self.effects.smoke(at, vec2(0.0, -60.0), radius, rgb(0x3A3350));
        self.effects.ring(at, radius, INK);
        let (words, size) = match hits {
            0 => ("Miss", 22.0),
            1 => ("Hit!", 30.0),
            2 => ("Double hit!", 44.0),
            _ => ("Triple hit!", 54.0),
        };
        if hits > 0 {
            self.effects.smoke(at, vec2(0.0, -30.0), radius * 1.2, CORAL);
            self.effects.sparks(at - vec2(0.0, 10.0), radius * (2.0 + hits as f32), GOLD);
            self.effects.shake();
        }
        self.effects.words(
            at - vec2(0.0, 70.0),
            words.into(),
            size,
            if hits > 1 { GOLD } else { INK },
        );
    }

    fn advance(&mut self, seconds: f32, wind: f32) {
        self.effects.advance(seconds);
        self.craters.iter_mut().chain(&mut self.new_mines).for_each(|(_, age)| *age += seconds);
        self.craters.retain(|&(_, age)| age < CRATER_SECONDS);
        self.new_mines.retain(|&(_, age)| age < 1.0);
        self.recoil = (self.recoil - 4.0 * seconds).max(0.0);
        self.drift += seconds * 60.0 * wind;
    }

    pub fn draw(&mut self, scene: &Scene<MineGame>, area: Rect, cx: &mut Context) {
        let (game, physics, is_calm) =
            (scene.game, scene.game.physics(), cx.settings().reduced_motion);
        let wind = game.wind() as f32 / physics.strongest_wind as f32;
        self.advance(scene.seconds, if is_calm { 0.0 } else { wind });
        let (width, ground) = (physics.width as f32, physics.ground as f32);
        let zoom = (area.size() / vec2(width, LEAST_HEIGHT)).min_elem();
        let height = (area.height() / zoom).min(1.3 * width);
        let frame = Rect::from_center_size(area.center(), vec2(width, height) * zoom);
        let view = Rect::from_min_size(pos2(0.0, ground - 0.86 * height), vec2(width, height));
        let canvas = &mut cx.canvas;
        canvas.enter(
            frame,
            frame.min - view.min.to_vec2() * zoom + self.effects.jolt(is_calm) * zoom,
            zoom,
        );
        scenery::landscape(canvas, view, ground, self.drift);
        for &(at, age) in &self.craters {
            let radii = vec2(physics.blast_radius as f32, 7.0);
            canvas.ellipse(
                at + vec2(0.0, 6.0),
                radii,
                faded(rgb(0x33261F), 1.5 * (1.0 - age / CRATER_SECONDS)),
            );
        }
        game.last_shot().into_iter().for_each(|ball| draw_arc(canvas, ball, game));
        for mine in game.mines().map(place) {
            let age =
                self.new_mines.iter().find(|(at, _)| *at == mine).map_or(1.0, |&(_, age)| age);
            scenery::mine(canvas, mine, physics.mine_radius as f32, (age * 6.0).min(1.0));
        }
        game.balls().iter().for_each(|ball| draw_ball(canvas, ball, scene.fraction));
        scenery::emplacement(
            canvas,
            physics,
            self.recoil,
            wind,
            if is_calm { 0.0 } else { self.effects.time },
        );
        draw_speed(canvas, game.cannon().speed(), pos2(18.0, ground + 22.0));
        self.effects.draw(canvas);
        canvas.leave();
    }
}

/// The latest ball's arc, as far as it has flown.
fn draw_arc(canvas: &mut Canvas, ball: CannonBall, game: &MineGame) {
    let flying = game
        .balls()
        .last()
        .filter(|last| last.speed() == ball.speed() && last.wind() == ball.wind());
    let flown = flying.map_or(ball.flight_time(), |flying| flying.age().into());
    for tick in (3..flown as u32).step_by(3) {
        canvas.circle(place(ball.position_at(tick.into())), 2.4, faded(INK, 0.45));
    }
}

fn draw_ball(canvas: &mut Canvas, ball: &CannonBall, fraction: f32) {
    let now = f64::from(ball.age() as f32 - 1.0 + fraction);
    let at = |ticks_ago: u8| place(ball.position_at((now - f64::from(ticks_ago)).max(0.0)));
    for ago in (1..8).rev() {
        let share = 1.0 - f32::from(ago) / 8.0;
        canvas.circle(at(ago), 7.0 * share, faded(GOLD, 0.7 * share));
    }
    canvas.circle(at(0), 9.0, INK);
    canvas.circle(at(0), 7.2, NIGHT);
}

/// At the cannon, where the player is looking.
fn draw_speed(canvas: &mut Canvas, speed: u32, corner: Pos2) {
    let bar = Rect::from_min_size(corner, vec2(116.0, 16.0));
    canvas.rect(bar.expand(3.0), 8.0, NIGHT);
    canvas.rect(
        bar.with_max_x(bar.left() + bar.width() * speed as f32 / Cannon::MAX_SPEED as f32),
        5.0,
        CORAL,
    );
    canvas.lettering(
        bar.right_center() + vec2(32.0, 0.0),
        &speed.to_string(),
        Type::bold(26.0, INK),
    );
}
