//! The view of Duel. It draws Sapper's field between two cannons. Lengths are in the game's units.

use arcade::seats::{self, COLORS};
use arcade::sound::Voice::Reed;
use arcade::sound::{Sound, tune};
use arcade::{Figure, Outcome, Scene, View};
use engine::seats::{Seat, TwoPlayer};
use engine::{Game, Status};
use mine_game::duel::{DuelGame, Event, WEAK_PHYSICS, WIDTH, point_for_seat};
use mine_game::sapper::{self, Cell, Piece};
use ui::theme::{GOLD, INK, NIGHT};
use ui::{Canvas, Pos2, Vec2, pos2};

use super::gauges;
use crate::effects::Effects;
use crate::range::sceneries;
use crate::range::sprites::{Gun, IRON, Livery};
use crate::rotation::Rotation;
use crate::sapper::camera::Camera;
use crate::sapper::picture;
use crate::sapper::wreckage::Wreckage;
use crate::sounds::BUMP;
use crate::{finale, place};

const LOCK: Sound = Sound::new(0.18, &[tune(Reed, 0.04, &[55, 62])]);
/// A chain of at least this many mines is announced in floating words.
const LONG_CHAIN: u32 = 4;
/// While the last volley's chains run, the game goes at this share of its usual speed.
const SLOW_MOTION: f32 = 0.45;
/// The ball, with a rim around it.
const BALL_RADII: [f32; 2] = [10.0, 7.5];

#[derive(Default)]
pub(crate) struct DuelView {
    wreckage: Wreckage,
    effects: Effects,
    gun: Gun,
    /// Each seat's chain in this volley: its length, and its latest mine.
    chains: [Option<(u32, Cell)>; 2],
    is_calm: bool,
}

impl View<DuelGame> for DuelView {
    fn new(_: &DuelGame) -> Self {
        Self::default()
    }

    fn observe(
        &mut self,
        game: &DuelGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        for &event in events {
            // Mines that blow up together make one sound.
            let sound = sound_of(event).filter(|sound| !sounds.contains(sound));
            sounds.extend(sound);
            self.start_effects(event, game);
        }
        if !has_lit_mine(game) {
            self.announce_chains();
        }
        sounds.extend(game.aiming_ticks_left().and_then(finale::clock_sound));
        finale::begin(game, sounds)
    }

    fn slow_motion(&self, game: &DuelGame) -> f32 {
        let is_climax = game.next_wind().is_none() && has_lit_mine(game);
        if is_climax && !self.is_calm { SLOW_MOTION } else { 1.0 }
    }

    fn animate(&mut self, scene: &Scene<DuelGame>) {
        self.is_calm = scene.is_calm;
        self.effects.advance(scene.seconds);
        self.gun.animate(scene, scene.game.wind(), &WEAK_PHYSICS);
    }

    fn draw(&self, scene: &Scene<DuelGame>, canvas: &mut Canvas) {
        let game = scene.game;
        let camera = Camera::whole(WIDTH as f32, scene.area, scene.upright_room.is_some());
        let size = camera.magnification();
        camera.frame.enter(self.effects.shake_offset(scene.is_calm), canvas);
        let scenery = &sceneries::ALL[(game.setup().seed % sceneries::ALL.len() as u64) as usize];
        scenery.draw(canvas, camera.view, WEAK_PHYSICS.ground as f32, 0.0);
        self.wreckage.scorches.draw_craters(canvas);
        let is_aiming = game.aiming_ticks_left().is_some();
        if is_aiming {
            picture::draw_plan(game.grid(), canvas);
        }
        self.wreckage.draw_pieces(game.grid(), game.tick(), scene.fraction, canvas);
        for seat in Seat::BOTH {
            let mirror_width = (seat == Seat::Second).then_some(WIDTH as f32);
            self.gun.draw_as(
                Livery { flag: COLORS[seat], band: COLORS[seat], mirror_width },
                &WEAK_PHYSICS,
                canvas,
            );
            gauges::draw_speed(seat, game, size, canvas);
            if let Some(speed) = game.speed(seat).filter(|_| is_aiming) {
                gauges::draw_aim(seat, speed, size, canvas);
            }
            if let Some(ball) = ball_in(seat, scene) {
                for (radius, color) in BALL_RADII.into_iter().zip([NIGHT, COLORS[seat]]) {
                    seats::draw_mark(seat, ball, radius * size.sqrt(), color, canvas);
                }
            }
        }
        self.effects.draw(Rotation::default(), canvas);
        canvas.leave();
        if game.status() == Status::Playing {
            gauges::draw_winds(game, scene.area, canvas);
        }
        finale::draw(scene, canvas);
    }

    fn figures(&self, game: &DuelGame) -> Vec<Figure> {
        let clock = game.aiming_ticks_left().map(finale::clock);
        seats::figures(game).into_iter().chain([gauges::volley_figure(game)]).chain(clock).collect()
    }

    fn outcome(&self, game: &DuelGame) -> Outcome {
        seats::outcome(game)
    }
}

impl DuelView {
    fn start_effects(&mut self, event: Event, game: &DuelGame) {
        match event {
            Event::Scored { seat, at, points } => {
                self.effects.ring(place(at.center()), 70.0, COLORS[seat]);
                self.chains[seat] = Some((points, at));
            }
            Event::Missed(seat) => {
                let at = game.ball(seat).map_or(Pos2::ZERO, place);
                self.effects.splinters(at, 36.0, IRON);
            }
            Event::Field(sapper::Event::Fired) => {
                self.gun.kick();
                for seat in Seat::BOTH {
                    let muzzle = place(point_for_seat(seat, WEAK_PHYSICS.muzzle));
                    self.effects.smoke(muzzle, Vec2::UP * 40.0, 17.0, INK);
                }
            }
            Event::Field(event) => self.wreckage.observe(event, game.tick(), &mut self.effects),
            _ => {}
        }
    }

    /// Shows the points of the chains that have just ended, each above its last mine.
    fn announce_chains(&mut self) {
        for seat in Seat::BOTH {
            let Some((length, last)) = self.chains[seat].take() else { continue };
            let above = pos2(last.center().x as f32, WEAK_PHYSICS.muzzle.y as f32);
            if length >= LONG_CHAIN {
                self.effects.words(above, format!("Chain of {length}!"), 34.0, GOLD);
            }
            self.effects.words(
                above,
                format!("+{}", DuelGame::chain_points(length)),
                52.0,
                COLORS[seat],
            );
        }
    }
}

fn has_lit_mine(game: &DuelGame) -> bool {
    game.grid().pieces().any(|(_, piece)| piece == Piece::Lit)
}

fn sound_of(event: Event) -> Option<Sound> {
    match event {
        Event::Locked(_) => Some(LOCK),
        Event::Missed(_) => Some(BUMP),
        Event::Field(event) => crate::sapper::sounds::of(&event),
        _ => None,
    }
}

fn ball_in(seat: Seat, scene: &Scene<DuelGame>) -> Option<Pos2> {
    let ball = place(scene.game.ball(seat)?);
    Some(scene.previous.ball(seat).map_or(ball, place).lerp(ball, scene.fraction))
}
