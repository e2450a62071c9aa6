//! The view of Rush. Pacman's view draws the maze. This view adds a glow that pulses to the music, and a moment of slow
//! motion for each ghost of a chain, and reveals a new trail one ball at a time.

use std::collections::VecDeque;

use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View};
use engine::{Game, Status, TICKS_PER_SECOND};
use maze::{ChangeKind, FieldChange, Object};
use pacman_game::rush::RushGame;
use pacman_game::{Event, PacmanGame};
use ui::theme::{CORAL, GOLD, INK, mixed, rgb};
use ui::{Canvas, Color32, Vec2};

use super::music::{self, Music};
use super::overlay;
use crate::maze_picture::{center, sprites};
use crate::pacman::PacmanView;
use crate::place;
use crate::sounds::CLEARED;

/// Eating a ghost slows the game to `HOLD_PACE` times its speed, for `HOLD_TICKS` ticks.
const HOLD_PACE: f32 = 0.15;
const HOLD_TICKS: u32 = 2;
const TICKS_BETWEEN_NEW_BALLS: u32 = 2;
/// The glow is strongest with a chain of `HOTTEST_CHAIN` ghosts. The glow changes by at most
/// `HEAT_RATE` in a second, so it never flashes.
const HOTTEST_CHAIN: f32 = 10.0;
const HEAT_RATE: f32 = 1.2;
const COLD_FLOOR: Color32 = rgb(0x2C1A74);
const HOT_FLOOR: Color32 = rgb(0x6A38F2);
/// Each beat of the music brightens the floor for `PULSE_SECONDS`. The beat adds `CALM_PULSE` to the
/// glow, and up to `PULSE_SHARE` more as the chain grows.
const PULSE_SECONDS: f32 = 0.45;
const CALM_PULSE: f32 = 0.07;
const PULSE_SHARE: f32 = 0.3;
const RIBBON_STRENGTH: f32 = 0.42;
const LONGEST_TAIL_TICKS: f32 = 40.0;
const END_SECONDS: f32 = 1.2;
/// The size of floating words, in fields.
const WORDS_SIZE: f32 = 1.1;

pub(crate) struct RushView {
    pub(super) classic: PacmanView,
    music: Music,
    /// The balls of a new trail that are not shown yet.
    hidden_balls: VecDeque<FieldChange>,
    /// The strength of the glow, which goes from 0 to 1 as the chain grows.
    heat: f32,
    /// The strength of the latest beat, which falls from 1 to 0.
    pulse: f32,
    /// The length of the chain before the latest tick.
    chain: u32,
    hold_ticks: u32,
    seconds_left: u32,
}

impl View<RushGame> for RushView {
    fn new(game: &RushGame) -> Self {
        Self {
            classic: PacmanView::new(game.chase()),
            music: Music::default(),
            hidden_balls: VecDeque::new(),
            heat: heat_of(game),
            pulse: 0.0,
            chain: game.chain(),
            hold_ticks: 0,
            seconds_left: overlay::seconds_left(game),
        }
    }

    fn jump(&mut self, game: &RushGame) {
        self.classic.jump(game.chase());
        self.hidden_balls.clear();
        self.heat = heat_of(game);
        self.chain = game.chain();
        self.hold_ticks = 0;
        self.seconds_left = overlay::seconds_left(game);
    }

    fn observe(
        &mut self,
        game: &RushGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        self.hold_ticks = self.hold_ticks.saturating_sub(1);
        let tail = &mut self.classic.maze.tail;
        tail.push_front(place(game.chase().pacman().center));
        tail.truncate((self.heat.sqrt() * LONGEST_TAIL_TICKS) as usize);
        let mut for_maze = self.reveal_balls(game, events);
        for &event in events {
            match event {
                Event::Field(change) if is_new_item(change) => self.hidden_balls.push_back(change),
                // Pacman's view would show the classic game's points for a ghost, so do not pass
                // this event on to that view.
                Event::GhostEaten { color, at } => {
                    self.classic.maze.effects.sparks(center(at), 2.6, sprites::color(color));
                }
                _ => for_maze.push(event),
            }
            sounds.extend(self.start_effects(event, game));
        }
        self.chain = game.chain();
        let interlude = self.classic.observe(game.chase(), &for_maze, sounds);
        let level = game.chase().maze().scoreboard().level();
        if let Some(note) = self.music.tick(level, game.chase().is_super()) {
            sounds.push(note);
            self.pulse = if self.music.is_on_beat() { 1.0 } else { self.pulse };
        }
        let before = std::mem::replace(&mut self.seconds_left, overlay::seconds_left(game));
        if game.status() != Status::Playing {
            sounds.push(CLEARED);
            return Some(END_SECONDS);
        }
        let is_counted = self.seconds_left != before && self.seconds_left <= overlay::LAST_SECONDS;
        sounds.extend(is_counted.then_some(music::COUNT));
        interlude
    }

    fn slow_motion(&self, _: &RushGame) -> f32 {
        if self.hold_ticks > 0 { HOLD_PACE } else { 1.0 }
    }

    fn animate(&mut self, scene: &Scene<RushGame>) {
        let wanted = heat_of(scene.game);
        let most = HEAT_RATE * scene.seconds;
        self.heat += (wanted - self.heat).clamp(-most, most);
        self.pulse =
            if scene.is_calm { 0.0 } else { (self.pulse - scene.seconds / PULSE_SECONDS).max(0.0) };
        let glow = self.heat.sqrt() * (1.0 - PULSE_SHARE)
            + self.pulse * (CALM_PULSE + PULSE_SHARE * self.heat);
        let floor = mixed(COLD_FLOOR, HOT_FLOOR, glow);
        self.classic.wall_color = Some(overlay::chain_color(self.heat));
        self.classic.maze.floor_color = floor;
        self.classic.maze.ribbon_color = Some(mixed(floor, overlay::PLUM, RIBBON_STRENGTH));
        self.classic.animate(&maze_scene(scene));
    }

    fn draw(&self, scene: &Scene<RushGame>, canvas: &mut Canvas) {
        let (game, camera) = (scene.game, &self.classic.maze.camera);
        self.classic.draw(&maze_scene(scene), canvas);
        camera.enter(canvas, Vec2::ZERO);
        for fruit in game.fruit() {
            overlay::draw_fruit(camera.rotate(place(fruit.pose().center)), fruit.points(), canvas);
        }
        let middle = (camera.rotation.size() / 2.0).to_pos2();
        overlay::draw_countdown(game, middle, scene.is_calm, canvas);
        canvas.leave();
    }

    fn draw_rival(&self, scene: &Scene<RushGame>, rival: &Scene<RushGame>, canvas: &mut Canvas) {
        self.classic.draw_rival(&maze_scene(scene), &maze_scene(rival), canvas);
    }

    fn draw_marks(&self, cells: &[[i32; 2]], canvas: &mut Canvas) {
        self.classic.draw_marks(cells, canvas);
    }

    fn figures(&self, game: &RushGame) -> Vec<Figure> {
        overlay::figures(game, self.heat)
    }

    fn outcome(&self, game: &RushGame) -> Outcome {
        Outcome::points("Time!", game.score(), facts(game))
    }
}

impl RushView {
    /// Returns the notifications of the new balls to show in this tick. They show one at a time,
    /// but all at once if Pacman eats, is caught or runs out of time.
    fn reveal_balls(&mut self, game: &RushGame, events: &[Event]) -> Vec<Event> {
        let is_urgent =
            events.iter().any(|event| matches!(event, Event::Ate { .. } | Event::Caught { .. }));
        let is_urgent = is_urgent || game.status() != Status::Playing;
        let is_due = game.tick().is_multiple_of(TICKS_BETWEEN_NEW_BALLS);
        let hidden = self.hidden_balls.len();
        let count = if is_urgent { hidden } else { hidden.min(is_due.into()) };
        let due: Vec<_> = self.hidden_balls.drain(..count).collect();
        for change in &due {
            self.classic.maze.effects.ring(center(change.position), 0.9, INK);
        }
        due.into_iter().map(Event::Field).collect()
    }

    /// Starts an event's effects, and returns the event's sound.
    fn start_effects(&mut self, event: Event, game: &RushGame) -> Option<Sound> {
        let pacman = place(game.chase().pacman().center);
        let effects = &mut self.classic.maze.effects;
        match event {
            Event::Chained { chain, points } => {
                self.hold_ticks = HOLD_TICKS;
                let color = overlay::chain_color(self.heat);
                effects.ring(pacman, 2.0 + 3.0 * self.heat, color);
                let size = WORDS_SIZE * (1.0 + self.heat / 2.0);
                effects.words(pacman, format!("+{points}"), size, GOLD);
                Some(music::chain_note(chain))
            }
            Event::FruitAppeared { at, .. } => {
                effects.ring(center(at), 4.0, overlay::PLUM);
                Some(music::FRUIT_APPEARS)
            }
            Event::FruitEaten { at, points } => {
                effects.sparks(center(at), 2.0, overlay::PLUM);
                effects.words(center(at), format!("+{points}"), WORDS_SIZE, overlay::PLUM);
                Some(music::NEW_TRAIL)
            }
            Event::SuperEnded if self.chain > 0 => {
                effects.words(pacman, format!("Chain of {}", self.chain), WORDS_SIZE, INK);
                None
            }
            Event::Caught { .. } => {
                let middle = crate::maze_picture::size(game.chase().maze().grid()) / 2.0;
                let loss = format!("−{} seconds", RushGame::CATCH_TICKS / TICKS_PER_SECOND);
                effects.words(middle.to_pos2(), loss, 1.5 * WORDS_SIZE, CORAL);
                None
            }
            _ => None,
        }
    }
}

fn is_new_item(change: FieldChange) -> bool {
    change.kind == ChangeKind::Added && matches!(change.object, Object::Item(_))
}

fn heat_of(game: &RushGame) -> f32 {
    (game.chain() as f32 / HOTTEST_CHAIN).min(1.0)
}

/// Returns the part of a scene that Pacman's view draws.
fn maze_scene<'a>(scene: &Scene<'a, RushGame>) -> Scene<'a, PacmanGame> {
    // Never rotate the maze, because its left and right halves would then be one above the other.
    Scene { upright_room: None, ..scene.of(RushGame::chase) }
}

fn facts(game: &RushGame) -> Vec<(&'static str, String)> {
    let level = game.chase().maze().scoreboard().level();
    let counts =
        [("Best chain", game.longest_chain()), ("Caught", game.catches()), ("Level", level)];
    counts.map(|(caption, count)| (caption, count.to_string())).into()
}
