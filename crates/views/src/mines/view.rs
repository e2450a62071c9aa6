//! The view of Mines. It draws the meadow, the mines and the balls in flight, and remembers the
//! craters that blasts leave. Lengths are in the game's units.

use std::collections::VecDeque;

use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View};
use engine::{Game, Ranked, Status};
use mine_game::{Cannon, Event, MineGame, Physics};
use ui::theme::{CORAL, GOLD, INK, SKY, faded};
use ui::{Canvas, Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::sounds;
use crate::effects::Effects;
use crate::frame::Frame;
use crate::place;
use crate::range::sprites::{self, EARTH, Gun};
use crate::range::{Aimed, sceneries, wind_text};
use crate::rotation::Rotation;

const INTERLUDE_SECONDS: f32 = 1.3;
const MOST_CRATERS: usize = 40;
/// The radius of a miss's burst, in blast radii. Each mine that is hit adds one.
const MISS_BURST: f32 = 1.1;
const RISING_SECONDS: f32 = 0.17;
const TICKS_BETWEEN_DOTS: usize = 3;
/// `LEAST_SKY` is the height that holds the highest arc. `LEAST_HEIGHT` adds some grass below the
/// sky.
const LEAST_SKY: f32 = 440.0;
const LEAST_HEIGHT: f32 = 500.0;
/// The sky's share of the play area.
const SKY_SHARE: f32 = 0.86;
/// On an upright phone the picture is small, so the balls, the mines and the words are enlarged by
/// this factor.
const UPRIGHT_MAGNIFICATION: f32 = 1.8;

#[derive(Default)]
pub(crate) struct MinesView {
    effects: Effects,
    craters: VecDeque<Pos2>,
    /// The mines that have just appeared, each with its age in seconds.
    new_mines: Vec<(Pos2, f32)>,
    gun: Gun,
    frame: Frame,
    /// The height of the ground, in the game's units.
    ground: f32,
    is_upright: bool,
}

impl View<MineGame> for MinesView {
    fn new(_: &MineGame) -> Self {
        Self::default()
    }

    fn observe(
        &mut self,
        game: &MineGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        let physics = game.physics();
        for &event in events {
            sounds.extend(sounds::of(&event));
            match event {
                Event::Fired => self.gun.fire(physics, &mut self.effects),
                Event::Exploded { at, hits } => {
                    self.explode(place(at), physics.blast_radius as f32, hits);
                }
                Event::MineCleared { replacement, .. } => {
                    self.new_mines.push((place(replacement), 0.0));
                }
                Event::LeftField => {
                    let edge = pos2(physics.width as f32, physics.ground as f32);
                    self.announce(edge, "Too far", 26.0, INK);
                }
                _ => {}
            }
        }
        (game.status() != Status::Playing).then_some(INTERLUDE_SECONDS)
    }

    fn animate(&mut self, scene: &Scene<MineGame>) {
        self.is_upright = scene.upright_room.is_some();
        self.frame = frame_for(scene.game.physics(), scene.area);
        self.ground = scene.game.physics().ground as f32;
        self.effects.advance(scene.seconds);
        for (_, age) in &mut self.new_mines {
            *age += scene.seconds;
        }
        self.new_mines.retain(|&(_, age)| age < RISING_SECONDS);
        self.gun.animate(scene, scene.game.wind(), scene.game.physics());
    }

    fn draw(&self, scene: &Scene<MineGame>, canvas: &mut Canvas) {
        let game = scene.game;
        let ground = game.physics().ground as f32;
        self.frame.enter(self.effects.shake_offset(scene.is_calm), canvas);
        let Frame { window, .. } = self.frame;
        let view =
            Rect::from_min_max(self.frame.point_at(window.min), self.frame.point_at(window.max));
        sceneries::ALL[0].draw(canvas, view, ground, self.gun.cloud_drift);
        self.draw_ground(game, canvas);
        self.draw_last_arc(game, canvas);
        for ball in game.balls() {
            let age = ball.age() as f32 - 1.0 + scene.fraction;
            sprites::ball_with_trail(canvas, ball, age, self.magnification());
        }
        self.gun.draw(game.physics(), canvas);
        sprites::speed_gauge(canvas, game.cannon().speed(), ground, self.magnification());
        self.effects.draw(Rotation::default(), canvas);
        canvas.leave();
    }

    fn draw_rival(&self, _: &Scene<MineGame>, rival: &Scene<MineGame>, canvas: &mut Canvas) {
        self.frame.enter(Vec2::ZERO, canvas);
        // A rival whose game has ended stands still, so its balls would hang in the air.
        let is_playing = rival.game.tick() != rival.previous.tick();
        for ball in rival.game.balls().iter().filter(|_| is_playing) {
            let age = (ball.age() as f32 - 1.0 + rival.fraction).max(0.0);
            sprites::rival_ball(canvas, place(ball.position_at(age.into())), self.magnification());
        }
        canvas.leave();
    }

    fn figures(&self, game: &MineGame) -> Vec<Figure> {
        let count = |caption, value: u32| Figure::new(caption, value, INK);
        let misses = count("Misses", game.misses());
        let Some(balls) = game.shots_left() else {
            let best = Figure::new("Best run", game.score(), CORAL);
            return vec![best, count("In a row", game.run()), count("Hits", game.hits()), misses];
        };
        vec![
            Figure::new("Hits", game.score(), CORAL),
            misses,
            Figure::counted("Balls left", sprites::ball_emblem, balls),
            Figure::new("Wind", wind_text(game.wind()), SKY),
        ]
    }

    fn outcome(&self, game: &MineGame) -> Outcome {
        let facts = vec![("Hits", game.hits().to_string()), ("Misses", game.misses().to_string())];
        let (headline, unit) = if game.is_endless() {
            ("Cease fire", ["hit", "hits in a row"])
        } else {
            ("Challenge done!", ["hit", "hits"])
        };
        Outcome { second_figure: None, headline, figure: game.score(), unit, facts }
    }
}

impl Aimed<MineGame> for MinesView {
    fn cannon(game: &MineGame) -> Cannon {
        game.cannon()
    }

    fn gauge(&self) -> Rect {
        self.frame.on_screen(sprites::gauge_bar(self.ground, self.magnification()))
    }
}

impl MinesView {
    fn magnification(&self) -> f32 {
        if self.is_upright { UPRIGHT_MAGNIFICATION } else { 1.0 }
    }

    fn explode(&mut self, at: Pos2, radius: f32, hits: u32) {
        self.craters.truncate(MOST_CRATERS - 1);
        self.craters.push_front(at);
        let burst = radius * (MISS_BURST + hits as f32) * self.magnification().sqrt();
        self.effects.explosion(at, burst, EARTH);
        if hits > 0 {
            self.effects.shake();
        }
        match hits {
            0 => self.announce(at, "Miss", 22.0, INK),
            1 => self.announce(at, "Hit!", 30.0, INK),
            2 => self.announce(at, "Double hit!", 44.0, GOLD),
            _ => self.announce(at, "Triple hit!", 54.0, GOLD),
        }
    }

    /// Starts floating words above a point on the ground, high enough to clear the smoke there.
    fn announce(&mut self, at: Pos2, words: &str, size: f32, color: Color32) {
        self.effects.words(at + Vec2::UP * 40.0, words.into(), size * self.magnification(), color);
    }

    /// Draws the craters and the mines.
    fn draw_ground(&self, game: &MineGame, canvas: &mut Canvas) {
        let physics = game.physics();
        for &at in &self.craters {
            sprites::crater(canvas, at, physics.blast_radius as f32);
        }
        sceneries::ALL[0].draw_marks(canvas, physics.ground as f32, self.magnification());
        for mine in game.mines().map(place) {
            let rising = self.new_mines.iter().find(|&&(at, _)| at == mine);
            let risen = rising.map_or(1.0, |&(_, age)| age / RISING_SECONDS);
            sprites::mine(canvas, mine, physics.mine_radius as f32 * risen * self.magnification());
        }
    }

    /// Draws the latest ball's arc, as far as the ball has flown.
    fn draw_last_arc(&self, game: &MineGame, canvas: &mut Canvas) {
        let Some(shot) = game.last_shot() else { return };
        let flown = match game.balls().last() {
            Some(ball) if ball.speed() == shot.speed() && ball.wind() == shot.wind() => ball.age(),
            _ => shot.flight_time() as u32,
        };
        for tick in (0..flown).step_by(TICKS_BETWEEN_DOTS).skip(1) {
            let dot = place(shot.position_at(tick.into()));
            canvas.circle(dot, 2.4 * self.magnification(), faded(INK, 0.45));
        }
    }
}

/// Returns the frame that shows the whole range in an area. Its "cell" is one of the game's units.
fn frame_for(physics: &Physics, window: Rect) -> Frame {
    let width = physics.width as f32;
    let zoom = (window.size() / vec2(width, LEAST_HEIGHT)).min_elem().max(f32::EPSILON);
    let size = window.size() / zoom;
    let sky = (SKY_SHARE * size.y).max(LEAST_SKY);
    let top_left = vec2((width - size.x) / 2.0, physics.ground as f32 - sky);
    Frame { window, origin: window.min - top_left * zoom, cell: zoom }
}
