//! The view of Sapper. It draws the field, the cannon and the arcs of the balls.

use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View, levels};
use engine::{Game, Status, TICKS_PER_SECOND};
use mine_game::Cannon;
use mine_game::sapper::{BallKind, Cell, Event, PHYSICS, Piece, SapperGame};
use ui::theme::{CORAL, DIM, GOLD};
use ui::{Canvas, Pos2, Rect, Vec2, pos2, vec2};

use super::arcs::Arcs;
use super::camera::Camera;
use super::ruins;
use super::wreckage::Wreckage;
use super::{balls, forecast, hand, picture, sounds};
use crate::effects::Effects;
use crate::frame::follow;
use crate::place;
use crate::range::Aimed;
use crate::range::sprites::{self, Gun};
use crate::rotation::Rotation;
use crate::sounds::CLEARED;

/// The built-in fields that bring a new piece, or the wind.
const INTRODUCTIONS: [u32; 7] = [1, 2, 5, 9, 13, 17, 21];
/// A demo first looks at this point, and then a little ahead of the ball.
const DEMO_START: Pos2 = pos2(230.0, 0.0);
const DEMO_LEAD: Vec2 = vec2(130.0, 0.0);
/// A chain of at least this many mines is announced in floating words.
const LONG_CHAIN: u32 = 4;
const WIN_SECONDS: f32 = 1.0;
/// The game runs at this share of its usual speed while the last mine blows up.
const SLOW_MOTION: f32 = 0.2;
/// The clock stops once nothing has happened for this long, so that a replay leaves out the time
/// spent thinking.
const IDLE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// The player points at a mine if the pointer is this near the mine's center, in the game's units.
const POINTING_REACH: f32 = 26.0;

/// The view of Sapper.
#[derive(Default)]
pub struct SapperView {
    camera: Option<Camera>,
    /// The part of the screen that shows the game.
    area: Option<Rect>,
    /// The point that a demo is centered on. It follows the ball and the blasts with a delay.
    focus: Option<Pos2>,
    wreckage: Wreckage,
    effects: Effects,
    gun: Gun,
    arcs: Arcs,
    /// The number of mines that the latest ball has cleared.
    chain: u32,
    quiet_ticks: u32,
    speed: u32,
    is_calm: bool,
}

impl View<SapperGame> for SapperView {
    const HAS_ROOM_FOR_CAPTION: bool = true;

    fn new(_: &SapperGame) -> Self {
        Self::default()
    }

    fn jump(&mut self, game: &SapperGame) {
        self.arcs.go_back_to(game.tick());
        self.wreckage.go_back_to(game.tick());
        self.effects.clear();
        self.quiet_ticks = 0;
    }

    fn observe(
        &mut self,
        game: &SapperGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        for &event in events {
            // Mines that blow up together make one sound.
            let sound = sounds::of(&event).filter(|sound| !sounds.contains(sound));
            sounds.extend(sound);
            self.start_effects(event, game);
        }
        if let Some(ball) = game.ball() {
            self.arcs.extend(place(ball));
        }
        let is_quiet = game.is_at_rest() && game.cannon().speed() == self.speed;
        self.quiet_ticks = if is_quiet { self.quiet_ticks + 1 } else { 0 };
        self.speed = game.cannon().speed();
        let is_won = game.status() == Status::Won;
        sounds.extend(is_won.then_some(CLEARED));
        is_won.then_some(WIN_SECONDS)
    }

    fn slow_motion(&self, game: &SapperGame) -> f32 {
        let is_lit = |(_, piece)| piece == Piece::Lit;
        let is_last_mine = game.grid().mines() == 0 && game.grid().pieces().any(is_lit);
        if is_last_mine && !self.is_calm { SLOW_MOTION } else { 1.0 }
    }

    fn is_idle(&self) -> bool {
        self.quiet_ticks >= IDLE_TICKS
    }

    fn animate(&mut self, scene: &Scene<SapperGame>) {
        self.is_calm = scene.is_calm;
        let last_blast = self.wreckage.scorches.latest().unwrap_or(DEMO_START);
        let target = ball_in(scene).map_or(last_blast, |ball| ball + DEMO_LEAD);
        let focus = follow(self.focus.unwrap_or(DEMO_START), target, scene.seconds);
        self.focus = Some(focus);
        let area = scene.area;
        self.area = Some(area);
        self.camera = Some(if scene.is_demo {
            Camera::panned_to(focus.x, area)
        } else {
            Camera::whole(PHYSICS.width as f32, area, scene.upright_room.is_some())
        });
        self.effects.advance(scene.seconds);
        self.gun.animate(scene, scene.game.wind(), &PHYSICS);
    }

    fn draw(&self, scene: &Scene<SapperGame>, canvas: &mut Canvas) {
        let shake = self.effects.shake_offset(scene.is_calm);
        self.through_camera(shake, canvas, |camera, canvas| self.draw_field(scene, camera, canvas));
        forecast::draw(scene.game, scene.area, canvas);
        if !scene.is_demo {
            hand::draw(scene.game, scene.area, canvas);
        }
    }

    fn draw_rival(&self, _: &Scene<SapperGame>, rival: &Scene<SapperGame>, canvas: &mut Canvas) {
        let Some(ball) = ball_in(rival) else { return };
        self.through_camera(Vec2::ZERO, canvas, |camera, canvas| {
            sprites::rival_ball(canvas, ball, camera.magnification());
        });
    }

    fn figures(&self, game: &SapperGame) -> Vec<Figure> {
        let (left, mines) = (game.shots_left(), game.grid().mines());
        vec![
            Figure::new("Fired", game.shots(), CORAL),
            Figure::new("Par", levels::par_text(game.setup()), DIM),
            Figure::icons("Balls left", sprites::ball_emblem, left, left + game.shots()),
            Figure::counted("Mines left", sprites::mine_emblem, mines),
        ]
    }

    fn caption(&self, game: &SapperGame) -> String {
        let usual = "The dotted lines show which mines set each other off.";
        let is_built_in = levels::free_hint(game.setup()).is_some();
        let has_authors_hint = !is_built_in && !game.setup().hint().is_empty();
        if game.field().hand().is_some() && !has_authors_hint {
            return balls::description(game.loaded_ball()).into();
        }
        levels::caption(game.setup(), &INTRODUCTIONS, usual)
    }

    fn free_hint<'a>(&self, game: &'a SapperGame) -> Option<&'a str> {
        levels::free_hint(game.setup())
    }

    fn outcome(&self, game: &SapperGame) -> Outcome {
        levels::outcome(game, game.setup(), ["ball", "balls"], "Out of balls!")
    }
}

impl Aimed<SapperGame> for SapperView {
    const RETRY_KEEPS_SPEED: bool = true;

    fn cannon(game: &SapperGame) -> Cannon {
        game.cannon()
    }

    fn gauge(&self) -> Rect {
        let Some(camera) = &self.camera else { return Rect::NOTHING };
        camera.frame.on_screen(sprites::gauge_bar(PHYSICS.ground as f32, camera.magnification()))
    }

    fn ball_at(&self, on_screen: Pos2, game: &SapperGame) -> Option<BallKind> {
        let mut places = hand::places(game, self.area?).into_iter();
        places.find(|(_, place)| place.contains(on_screen)).map(|(kind, _)| kind)
    }

    fn next_ball(game: &SapperGame, chosen: Option<BallKind>) -> Option<BallKind> {
        let current = chosen.unwrap_or(game.loaded_ball());
        let kinds = || game.hand().kinds();
        kinds().skip_while(|&kind| kind != current).nth(1).or(kinds().next())
    }

    fn mine_at(&self, on_screen: Pos2, game: &SapperGame) -> Option<Cell> {
        let camera = self.camera?;
        let point = camera.frame.point_at(on_screen);
        let mines = game.grid().pieces().filter(|(_, piece)| piece.is_mine());
        let distances = mines.map(|(cell, _)| (place(cell.center()).distance(point), cell));
        let (distance, nearest) = distances.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        (distance <= POINTING_REACH).then_some(nearest)
    }

    fn draw_reach(&self, mine: Cell, game: &SapperGame, canvas: &mut Canvas) {
        if game.is_at_rest() {
            self.through_camera(Vec2::ZERO, canvas, |_, canvas| {
                picture::draw_reach(game.grid(), mine, canvas);
            });
        }
    }
}

impl SapperView {
    /// Draws something through the camera, in the game's units.
    fn through_camera(
        &self,
        shake: Vec2,
        canvas: &mut Canvas,
        draw: impl Fn(&Camera, &mut Canvas),
    ) {
        if let Some(camera) = &self.camera {
            camera.frame.enter(shake, canvas);
            draw(camera, canvas);
            canvas.leave();
        }
    }

    fn start_effects(&mut self, event: Event, game: &SapperGame) {
        self.wreckage.observe(event, game.tick(), &mut self.effects);
        match event {
            Event::Fired => {
                self.gun.fire(&PHYSICS, &mut self.effects);
                self.arcs.begin(game.fired_ball(), game.cannon().speed(), game.tick());
                self.chain = 0;
            }
            Event::Exploded { at } => self.arcs.extend(place(at)),
            Event::MineBlew { .. } => self.chain += 1,
            Event::Rested if self.chain >= LONG_CHAIN => {
                let sky = pos2(PHYSICS.width as f32 / 2.0, PHYSICS.muzzle.y as f32 - 60.0);
                self.effects.words(sky, format!("Chain of {}!", self.chain), 46.0, GOLD);
            }
            _ => {}
        }
    }

    fn draw_field(&self, scene: &Scene<SapperGame>, camera: &Camera, canvas: &mut Canvas) {
        let game = scene.game;
        let size = camera.magnification();
        let ground = PHYSICS.ground as f32;
        let scenery = picture::scenery(game.setup());
        scenery.draw(canvas, camera.view, ground, self.gun.cloud_drift);
        ruins::draw_scaffolds(game.grid(), scenery.haze(), canvas);
        self.wreckage.scorches.draw_craters(canvas);
        if !scene.is_demo {
            self.arcs.draw(camera.frame.cell, canvas);
        }
        if game.is_at_rest() {
            picture::draw_plan(game.grid(), canvas);
        }
        self.wreckage.draw_pieces(game.grid(), game.tick(), scene.fraction, canvas);
        self.gun.draw(&PHYSICS, canvas);
        if !scene.is_demo {
            scenery.draw_marks(canvas, ground, size);
            sprites::speed_gauge(canvas, game.cannon().speed(), ground, size);
        }
        if let Some(ball) = ball_in(scene) {
            let travel = game.ball().zip(scene.previous.ball());
            let heading = travel.map_or(Vec2::UP, |(now, before)| place(now) - place(before));
            balls::draw(game.fired_ball(), ball, heading, size, canvas);
        }
        self.effects.draw(Rotation::default(), canvas);
    }
}

fn ball_in(scene: &Scene<SapperGame>) -> Option<Pos2> {
    let ball = place(scene.game.ball()?);
    let before = scene.previous.ball().map_or(ball, place);
    Some(before.lerp(ball, scene.fraction))
}
