//! What every screen works with during a frame.

use engine::Random;
use maze::Direction;
use profile::{Day, Profile, Settings};

use crate::canvas::Canvas;
use crate::input::{Event, Input, KeyCode};
use crate::keys::{self, Action};
use crate::sound::Sound;
use crate::ui::Focus;

pub struct Context {
    pub canvas: Canvas,
    pub input: Input,
    pub focus: Focus,
    pub profile: Profile,
    /// The length of this frame.
    pub seconds: f32,
    pub today: Day,
    /// To play at the end of the frame.
    pub sounds: Vec<Sound>,
    /// To show the player for a while.
    pub notices: Vec<String>,
    pub shows_minds: bool,
    seeds: Random,
}

impl Context {
    pub fn new(profile: Profile, entropy: u64) -> Self {
        Self {
            canvas: Canvas::new(),
            input: Input::default(),
            focus: Focus::default(),
            profile,
            seconds: 0.0,
            today: Day::at(0),
            sounds: Vec::new(),
            notices: Vec::new(),
            shows_minds: false,
            seeds: Random::new(entropy),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub fn fresh_seed(&mut self) -> u64 {
        short_seed(&mut self.seeds)
    }

    /// The action of this frame's key, and how often that has repeated.
    pub fn action(&self) -> Option<(Action, u32)> {
        let Some(Event::Key(key, repeats)) = self.input.event else { return None };
        self.action_of(key).zip(Some(repeats))
    }

    /// Typing and menus come first, whatever the key is bound to.
    fn action_of(&self, key: KeyCode) -> Option<Action> {
        let is_busy = self.input.is_typing || self.focus.is_in_menu() && keys::arrow(key).is_some();
        keys::action(key, self.settings()).filter(|_| !is_busy)
    }

    /// Uses up a fresh press of one of the action's keys.
    pub fn take_action(&mut self, action: Action) -> bool {
        let is_pressed = self.action() == Some((action, 0));
        self.input.event.take_if(|_| is_pressed).is_some()
    }

    /// The actions whose keys are down, latest first.
    pub fn held_actions(&self) -> impl Iterator<Item = Action> {
        self.input.held.iter().rev().filter_map(|&key| self.action_of(key))
    }

    /// The direction of this frame's key, outside the games: an arrow, or else a steering key.
    pub fn menu_direction(&self) -> Option<Direction> {
        let Some(Event::Key(key, _)) = self.input.event else { return None };
        keys::arrow(key).or(match self.action() {
            Some((Action::Steer(direction), _)) => Some(direction),
            _ => None,
        })
    }

    pub fn hint(&self, action: Action) -> String {
        keys::hint(action, self.settings())
    }
}

/// A seed that is easy to read out to a friend.
pub fn short_seed(random: &mut Random) -> u64 {
    random.below(1_000_000).into()
}
