//! The view of Tag. During a hunt the walls take the hunter's color, and the hunter wears the count
//! of the balls that are left. Lengths are in fields.

use arcade::seats::{self, COLORS};
use arcade::sound::{CHIME, Sound};
use arcade::{Figure, Outcome, Scene, View};
use engine::seats::{Seat, TwoPlayer};
use maze::Item;
use pacman_game::tag::{Event, TagGame};
use rules::GhostColor;
use ui::theme::{DIM, INK, faded, mixed, rgb};
use ui::{Canvas, Color32, Pos2, Rect};

use super::sprites;
use crate::effects::Effects;
use crate::maze_picture::sprites::{self as maze_sprites, BALL, RADIUS, between, running_mouth};
use crate::maze_picture::{Camera, center, walls};
use crate::pacman::figures::draw_badge;
use crate::pacman::sounds as pacman_sounds;
use crate::rotation::Rotation;
use crate::sounds::{BUMP, CAUGHT, FANFARE, GHOST_EATEN};
use crate::{finale, place};

/// The walls' color while nobody hunts, which is neither seat's.
const WALLS: Color32 = rgb(0x9A86E8);
/// How quickly the walls change color. A higher rate is quicker.
const TINT_RATE: f32 = 9.0;
const HUNTER_RADIUS: f32 = 1.2 * RADIUS;
const GHOST_COLORS: [GhostColor; 2] = [GhostColor::Red, GhostColor::White];
const WORDS_SIZE: f32 = 1.2;

pub(crate) struct TagView {
    camera: Camera,
    wall_color: Color32,
    effects: Effects,
}

impl View<TagGame> for TagView {
    fn new(game: &TagGame) -> Self {
        let camera = Camera::unrotated(game.grid(), Rect::ZERO, 1.0);
        Self { camera, wall_color: wall_color(game), effects: Effects::default() }
    }

    fn observe(
        &mut self,
        game: &TagGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        // Super balls that are announced as the game ends will never appear.
        let matters =
            |event: &&Event| **event != Event::SuperBallsAppeared || game.ticks_left() > 0;
        for &event in events.iter().filter(matters) {
            sounds.extend(sound_of(event));
            self.start_effects(event, game);
        }
        sounds.extend(finale::clock_sound(game.ticks_left()));
        finale::begin(game, sounds)
    }

    fn animate(&mut self, scene: &Scene<TagGame>) {
        self.camera = Camera::unrotated(scene.game.grid(), scene.area, scene.scale);
        self.effects.advance(scene.seconds);
        let share = 1.0 - (-TINT_RATE * scene.seconds).exp();
        self.wall_color = mixed(self.wall_color, wall_color(scene.game), share);
    }

    fn draw(&self, scene: &Scene<TagGame>, canvas: &mut Canvas) {
        let (game, camera) = (scene.game, self.camera);
        let time = self.effects.time(scene.is_calm);
        camera.enter(canvas, self.effects.shake_offset(scene.is_calm));
        walls::draw(canvas, &camera, game.grid(), self.wall_color);
        draw_food(game, time, canvas);
        for side in Seat::BOTH {
            draw_ghost(side, scene, &camera, time, canvas);
        }
        // The hunter is drawn last, so that he is on top.
        let top = game.hunt().map_or(Seat::First, |hunt| hunt.hunter);
        for seat in [top.other(), top] {
            draw_pacman(seat, scene, &camera, time, canvas);
        }
        self.effects.draw(Rotation::default(), canvas);
        canvas.leave();
        finale::draw_last_seconds(game.ticks_left(), scene.area, canvas);
        finale::draw(scene, canvas);
    }

    fn draw_marks(&self, cells: &[[i32; 2]], canvas: &mut Canvas) {
        self.camera.tint(cells, canvas);
    }

    fn figures(&self, game: &TagGame) -> Vec<Figure> {
        let hunt = match game.hunt() {
            Some(hunt) => {
                let name = seats::names(game.setup().opponent)[hunt.hunter];
                Figure::new(
                    "Hunter",
                    format!("{name}, {} left", hunt.balls_left),
                    COLORS[hunt.hunter],
                )
            }
            None => Figure::new("Hunter", "nobody", DIM),
        };
        seats::figures(game).into_iter().chain([finale::clock(game.ticks_left()), hunt]).collect()
    }

    fn outcome(&self, game: &TagGame) -> Outcome {
        seats::outcome(game)
    }
}

impl TagView {
    fn start_effects(&mut self, event: Event, game: &TagGame) {
        let effects = &mut self.effects;
        let at = |seat| place(game.pacman(seat).center);
        match event {
            Event::HuntBegan(seat) => effects.ring(at(seat), 7.0, COLORS[seat]),
            Event::HuntCancelled => {
                Seat::BOTH.into_iter().for_each(|seat| effects.sparks(at(seat), 2.0, DIM));
            }
            Event::Escaped(seat) => {
                effects.sparks(at(seat), 2.0, COLORS[seat]);
                effects.words(
                    at(seat),
                    format!("Safe! +{}", TagGame::ESCAPE_POINTS),
                    WORDS_SIZE,
                    COLORS[seat],
                );
            }
            Event::Tagged { hunter, at: field } => {
                let prey = hunter.other();
                effects.catch(center(field), (5.0, COLORS[hunter]), (3.5, COLORS[prey]));
                effects.words(
                    center(field),
                    format!("Tag! +{}", TagGame::TAG_POINTS),
                    1.3 * WORDS_SIZE,
                    COLORS[hunter],
                );
                // This ring shows the prey where to look next.
                effects.ring(at(prey), 3.0, COLORS[prey]);
            }
            Event::Caught(seat) => effects.sparks(at(seat), 1.6, INK),
            Event::GhostEaten(seat) => {
                effects.words(
                    at(seat),
                    format!("+{}", TagGame::GHOST_POINTS),
                    WORDS_SIZE,
                    COLORS[seat],
                );
            }
            Event::SuperBallsAppeared => {
                game.super_balls().for_each(|it| effects.ring(center(it), 2.5, BALL));
            }
            _ => {}
        }
    }
}

fn sound_of(event: Event) -> Option<Sound> {
    Some(match event {
        Event::Ate(Seat::First) => pacman_sounds::BALL,
        Event::Ate(Seat::Second) => pacman_sounds::OTHER_BALL,
        Event::HuntBegan(_) => pacman_sounds::SUPER,
        Event::HuntCancelled => pacman_sounds::SUPER_ENDED,
        Event::Escaped(_) => FANFARE,
        Event::Tagged { .. } => CAUGHT,
        Event::Caught(_) => BUMP,
        Event::GhostEaten(_) => GHOST_EATEN,
        Event::SuperBallsAppeared => CHIME,
        _ => return None,
    })
}

fn wall_color(game: &TagGame) -> Color32 {
    game.hunt().map_or(WALLS, |hunt| COLORS[hunt.hunter])
}

/// Draws the balls. A super ball that is only announced is a ring that closes in on its place.
fn draw_food(game: &TagGame, time: f32, canvas: &mut Canvas) {
    for field in game.balls() {
        canvas.circle(center(field), 0.18, BALL);
    }
    let wait = game.warning_ticks() as f32 / TagGame::WARNING_TICKS as f32;
    for at in game.super_balls().map(center) {
        if game.warning_ticks() > game.ticks_left() {
            continue;
        }
        if wait > 0.0 {
            canvas.ring(at, 0.33, 0.08, faded(BALL, 0.7));
            canvas.ring(at, 0.33 + 0.8 * wait, 0.07, faded(BALL, 1.0 - 0.7 * wait));
        } else {
            canvas.zoomed(at, 1.3, |canvas| {
                maze_sprites::item(canvas, Item::SuperBall, Pos2::ZERO, false, time);
            });
        }
    }
}

fn draw_ghost(side: Seat, scene: &Scene<TagGame>, camera: &Camera, time: f32, canvas: &mut Canvas) {
    let pose = scene.game.ghost(side);
    let facing = camera.way(pose.direction);
    for at in camera.places(between(scene.previous.ghost(side), pose, scene.fraction)) {
        if scene.game.ghost_away_ticks(side) > 0 {
            let blink = 0.6 + 0.05 * (4.0 * time).sin();
            maze_sprites::eyes(canvas, at, blink * RADIUS, facing);
        } else {
            maze_sprites::ghost(canvas, at, 0.9 * RADIUS, GHOST_COLORS[side], facing);
        }
    }
}

fn draw_pacman(
    seat: Seat,
    scene: &Scene<TagGame>,
    camera: &Camera,
    time: f32,
    canvas: &mut Canvas,
) {
    let (game, pose) = (scene.game, scene.game.pacman(seat));
    let at = between(scene.previous.pacman(seat), pose, scene.fraction);
    let hunt = game.hunt().filter(|hunt| hunt.hunter == seat);
    let radius = if hunt.is_some() { HUNTER_RADIUS } else { RADIUS };
    let mouth = running_mouth(game.is_moving(seat), at);
    for place in camera.places(at) {
        sprites::pacman(seat, place, radius, camera.way(pose.direction), mouth, canvas);
    }
    if game.held_ticks(seat) > 0 {
        sprites::daze(at, time, canvas);
    }
    if let Some(hunt) = hunt {
        draw_badge(hunt.balls_left, INK, at, canvas);
    }
}
