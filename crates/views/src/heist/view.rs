//! The view of Heist. For each turn, the view starts the animation, the sounds and the effects. It
//! also runs the search for a hint, a little in each frame.

use arcade::sound::Sound;
use arcade::{Figure, Outcome, Scene, View, levels};
use engine::puzzle::{Preparation, Puzzle, Search};
use engine::{Game, Status};
use monster_game::heist::{Advice, Event, HeistGame, Hint, Input, Room, Tile};
use ui::theme::{DIM, GREEN, SKY};
use ui::{Canvas, Pos2, Vec2};

use super::animation::{MONSTERS_ARRIVE, TurnAnimation, center};
use super::picture::Picture;
use super::{emblem, sounds, texts};
use crate::dungeon::monster::MAGENTA;
use crate::dungeon::sprites::{self, YELLOW};
use crate::dungeon::thief;
use crate::effects::Effects;
use crate::frame::{Frame, follow};
use crate::rotation::Rotation;

/// The built-in rooms that bring a new piece, a new kind of monster, or a rule that is easy to miss.
const INTRODUCTIONS: [u32; 7] = [1, 5, 9, 13, 17, 25, 26];
const WIN_SECONDS: f32 = 0.7;
/// How quickly the drawn light and gates fade to their state in the game. A higher rate is quicker.
const FADE_RATE: f32 = 16.0;
const HINT_RADIANS_PER_SECOND: f32 = 5.0;
/// A hint looks back at most this many turns for a position that can be won. If there is none, the
/// hint tells the player to undo every turn.
const MOST_REMEMBERED_TURNS: usize = 500;

/// The view of Heist.
pub struct HeistView {
    pub(super) frame: Frame,
    picture: Picture,
    /// The point that a demo is centered on. It follows the player with a delay.
    focus: Pos2,
    effects: Effects,
    /// The events whose effects start when the monsters have finished their step.
    pending: Vec<Event>,
    /// The state of the game after each turn that this view has seen, including the current turn.
    past: Vec<HeistGame>,
    hint: Option<HintState>,
    /// The search for the par of a room that came from a file.
    preparation: Preparation<Room>,
}

enum HintState {
    Thinking(Box<Hint>),
    Given(Advice),
}

impl View<HeistGame> for HeistView {
    fn new(game: &HeistGame) -> Self {
        Self {
            frame: Frame::default(),
            picture: Picture::of(game),
            focus: center(game.player().cell()),
            effects: Effects::default(),
            pending: Vec::new(),
            past: vec![game.clone()],
            hint: None,
            preparation: Preparation::new(game.setup()),
        }
    }

    fn jump(&mut self, game: &HeistGame) {
        self.picture.animation = TurnAnimation::of(game);
        self.effects.clear();
        self.pending.clear();
        self.past.retain(|then| then.turns() < game.turns());
        self.past.push(game.clone());
        // If the hint says to undo turns, update the number of turns to undo as the player goes
        // back.
        let is_going_back =
            matches!(self.hint, Some(HintState::Given(Advice::GoBack(_)) | HintState::Thinking(_)));
        self.hint = None;
        if is_going_back && game.attempt().is_hinted {
            self.ask_for_hint(game);
        }
    }

    fn observe(
        &mut self,
        game: &HeistGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        sounds.extend(sounds::of(events, game));
        let before = self.past.last().unwrap_or(game);
        if events == [Event::HintTaken] {
            self.ask_for_hint(game);
        } else if !events.is_empty() {
            self.picture.animation = TurnAnimation::begin(before, game, events);
            if game.turns() != before.turns() {
                self.begin_turn(game, events);
            }
        }
        (game.status() == Status::Won).then_some(WIN_SECONDS)
    }

    fn animate(&mut self, scene: &Scene<HeistGame>) {
        let game = scene.game;
        self.focus = follow(self.focus, center(game.player().cell()), scene.seconds);
        self.frame = if scene.is_demo {
            self.picture.close_frame(self.focus, scene.area, scene.scale)
        } else {
            self.picture.frame(scene.area, scene.scale)
        };
        self.effects.advance(scene.seconds);
        let picture = &mut self.picture;
        let share = 1.0 - (-FADE_RATE * scene.seconds).exp();
        picture.animation.seconds += scene.seconds;
        picture.darkness += (f32::from(!game.player().is_visible()) - picture.darkness) * share;
        picture.openness += (f32::from(game.gates_open()) - picture.openness) * share;
        if picture.animation.seconds >= MONSTERS_ARRIVE {
            self.start_pending_effects();
        }
        match &mut self.hint {
            Some(HintState::Thinking(search)) => {
                if let Some(advice) = search.advance() {
                    self.hint = Some(HintState::Given(advice));
                }
            }
            _ => self.preparation.advance(),
        }
    }

    fn draw(&self, scene: &Scene<HeistGame>, canvas: &mut Canvas) {
        let game = scene.game;
        let time = self.effects.time(scene.is_calm);
        self.frame.enter(self.effects.shake_offset(scene.is_calm), canvas);
        self.picture.draw(game, time, canvas);
        if game.status() == Status::Over && self.pending.is_empty() {
            sprites::catch(canvas, center(game.player().cell()));
        }
        if let Some(HintState::Given(Advice::Play(action))) = self.hint {
            draw_hint(game, action, (time * HINT_RADIANS_PER_SECOND).sin(), canvas);
        }
        self.effects.draw(Rotation::default(), canvas);
        canvas.leave();
    }

    fn draw_rival(&self, scene: &Scene<HeistGame>, rival: &Scene<HeistGame>, canvas: &mut Canvas) {
        let player = rival.game.player();
        thief::rival(canvas, &self.frame, center(player.cell()), player, scene.game.player());
    }

    fn draw_marks(&self, cells: &[[i32; 2]], canvas: &mut Canvas) {
        self.frame.tint(cells.iter().map(|&[x, y]| center(monster_game::Cell { x, y })), canvas);
    }

    fn figures(&self, game: &HeistGame) -> Vec<Figure> {
        let total = game.score() + game.cells_with(Tile::Treasure).count() as u32;
        vec![
            Figure::new("Turns", game.turns(), GREEN),
            Figure::new("Par", levels::par_text(game.setup()), DIM),
            Figure::icons("Treasures", emblem, game.score(), total),
        ]
    }

    fn caption(&self, game: &HeistGame) -> String {
        let usual = "To see where the monsters would step, press Shift with a direction, or hold a finger down.";
        levels::caption(game.setup(), &INTRODUCTIONS, usual)
    }

    fn free_hint<'a>(&self, game: &'a HeistGame) -> Option<&'a str> {
        levels::free_hint(game.setup())
    }

    fn advice(&self, game: &HeistGame) -> Option<String> {
        let is_on_treasure = game.tile(game.player().cell()) == Tile::Treasure;
        match self.hint {
            Some(HintState::Thinking(_)) => Some("Thinking…".into()),
            Some(HintState::Given(advice)) => Some(texts::advice(advice, game)),
            None if is_on_treasure && game.status() == Status::Playing => {
                Some("Reappear to take the treasure.".into())
            }
            None => None,
        }
    }

    fn outcome(&self, game: &HeistGame) -> Outcome {
        levels::outcome(game, game.setup(), ["turn", "turns"], "Caught!")
    }
}

impl HeistView {
    fn ask_for_hint(&mut self, game: &HeistGame) {
        self.hint = Some(HintState::Thinking(Box::new(Hint::new(game, &self.past))));
    }

    fn begin_turn(&mut self, game: &HeistGame, events: &[Event]) {
        self.start_pending_effects();
        self.hint = None;
        if self.past.len() == MOST_REMEMBERED_TURNS {
            self.past.remove(0);
        }
        self.past.push(game.clone());
        let player = center(game.player().cell());
        for &event in events {
            match event {
                Event::Disappeared => self.effects.sparks(player, 0.9, GREEN),
                Event::Reappeared => self.effects.ring(player, 1.0, GREEN),
                Event::Passed => self.effects.words(player, "…".into(), 0.5, DIM),
                Event::Collected { .. } => self.effects.sparks(player, 1.2, YELLOW),
                Event::MonsterFell { .. } | Event::Caught { .. } => self.pending.push(event),
                _ => {}
            }
        }
        if game.status() == Status::Won {
            self.effects.ring(player, 5.0, YELLOW);
        }
    }

    fn start_pending_effects(&mut self) {
        let effects = &mut self.effects;
        for event in self.pending.drain(..) {
            match event {
                Event::MonsterFell { at } => effects.smoke(center(at), Vec2::UP * 0.6, 0.16, DIM),
                Event::Caught { at } => effects.catch(center(at), (2.0, MAGENTA), (1.5, GREEN)),
                _ => {}
            }
        }
    }
}

/// Draws a hint: a circle where the player should be after the turn, and an arrow if the turn is a
/// step.
fn draw_hint(game: &HeistGame, action: Input, pulse: f32, canvas: &mut Canvas) {
    let mut after = game.clone();
    after.step(action, &mut Vec::new());
    let (from, to) = (center(game.player().cell()), center(after.player().cell()));
    sprites::edged_ring(canvas, to, 0.6 + 0.06 * pulse, SKY);
    if from != to {
        sprites::arrow(canvas, from, to, SKY);
    }
}
