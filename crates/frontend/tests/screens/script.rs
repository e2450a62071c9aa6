//! The steps and the checks that several tests share.

use arcade::{Next, Robot};
use engine::{Recordable, Replay, Timeline};
use profile::{Folder, Memory, Storage};
use ui::Key::{self, Down, Left, Right, Space};
use ui::{
    Brand, Button, GamepadId, GamepadReport, Modifiers, Phase, Pointer, Pos2, Raw, Rect, Vec2, vec2,
};

pub const DESKTOP: Vec2 = vec2(720.0, 480.0);
pub const UPRIGHT: Vec2 = vec2(400.0, 800.0);
pub const SIDEWAYS: Vec2 = vec2(750.0, 340.0);
pub const THUMB: Pointer = Pointer::Finger(1);
pub const OTHER_THUMB: Pointer = Pointer::Finger(2);

/// The keys that win the first room of Heist at par.
pub const ROOM_1: [Key; 8] = [Right, Space, Down, Right, Right, Right, Right, Space];

/// Returns a robot on the menu of a desktop, whose files are in this storage.
pub fn on(storage: &(impl Storage + Clone + 'static)) -> Robot {
    Robot::new(&frontend::CATALOG, storage.clone(), DESKTOP)
}

pub fn on_menu(pixels: Vec2) -> Robot {
    Robot::new(&frontend::CATALOG, Memory::default(), pixels)
}

/// Returns a robot that has started a game with seed 7, on a desktop.
pub fn playing(game: &str, mode: &str) -> Robot {
    let mut robot = on_menu(DESKTOP);
    robot.start(game, mode, 7);
    robot
}

/// Returns a robot that has started a game with seed 7, on a phone with a touch screen.
pub fn on_phone(pixels: Vec2, game: &str, mode: &str) -> Robot {
    let mut robot = on_menu(pixels);
    robot.pointer = THUMB;
    robot.app.cx.ui.input.is_touch = true;
    robot.start(game, mode, 7);
    robot
}

pub fn down(pointer: Pointer, at: Pos2) -> Raw {
    Raw::Pointer(pointer, Phase::Down, at)
}

pub fn moved(pointer: Pointer, to: Pos2) -> Raw {
    Raw::Pointer(pointer, Phase::Move, to)
}

pub fn up(pointer: Pointer, at: Pos2) -> Raw {
    Raw::Pointer(pointer, Phase::Up, at)
}

/// Returns the report of a key that goes down while modifiers are held.
pub fn chord(key: Key, modifiers: Modifiers) -> Raw {
    Raw::KeyDown { key, modifiers, is_repeat: false }
}

pub fn plugged(id: GamepadId, brand: Brand) -> Raw {
    Raw::Gamepad(id, GamepadReport::Connected(brand))
}

/// Returns the reports of a gamepad's button that is pressed and released.
pub fn tapped(id: GamepadId, button: Button) -> [Raw; 2] {
    [true, false].map(|is_down| Raw::Gamepad(id, GamepadReport::Button(button, is_down)))
}

pub trait Script {
    /// Returns the cannon's speed, as its gauge tells it to a screen reader.
    fn speed(&self) -> &str;
    /// Pauses to read one of the lesser facts, such as the steps.
    fn fact(&mut self, caption: &str) -> String;
    fn sees(&self, text: &str) -> bool;
    /// Leaves the game, and returns its stored replay.
    fn replay<G: Recordable>(&mut self) -> Timeline<G>;
    fn high_scores(&self) -> Vec<u32>;
    fn lose_two_lives(&mut self) -> &mut Self;
    fn lose_every_life(&mut self) -> &mut Self;
    fn hold(&mut self, key: Key, seconds: f32) -> &mut Self;
    fn bind(&mut self, action: &str, key: &str) -> &mut Self;
    /// Returns the center of a cell on screen. The grid must have this size and be wholly in view.
    fn cell(&mut self, size: [u8; 2], at: [u8; 2]) -> Pos2;
    fn stroke(&mut self, size: [u8; 2], from: [u8; 2], to: [u8; 2]) -> &mut Self;
    /// Presses a key while Ctrl is held.
    fn with_ctrl(&mut self, key: Key) -> &mut Self;
    /// Opens a file as if it had been dropped on the window.
    fn open(&mut self, name: &str, bytes: &[u8]) -> &mut Self;
    /// Returns the center of the label that has exactly this text.
    fn exactly(&self, text: &str) -> Option<Pos2>;
}

impl Script for Robot {
    fn speed(&self) -> &str {
        self.find("[speed ").unwrap().text.trim_matches(|sign: char| !sign.is_ascii_digit())
    }

    fn fact(&mut self, caption: &str) -> String {
        let texts = self.press(Key::Escape).labels().iter().flat_map(|it| it.text.split("  ·  "));
        let mut values = texts.filter_map(|fact| fact.strip_prefix(caption)?.strip_prefix(' '));
        let value = values.next().unwrap().to_owned();
        self.press(Key::Escape);
        value
    }

    fn sees(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    fn replay<G: Recordable>(&mut self) -> Timeline<G> {
        self.app.go(Next::Menu);
        let profile = &self.app.cx.profile;
        let name = &profile.shelf().next().unwrap().replay;
        let replay =
            Replay::read(&profile.read(Folder::Replays, name, usize::MAX).unwrap()).unwrap();
        assert!(!replay.is_cut_short());
        replay.play(|_, _| {}).unwrap()
    }

    fn high_scores(&self) -> Vec<u32> {
        let profile = &self.app.cx.profile;
        profile.boards().flat_map(|list| profile.scores(list)).map(|entry| entry.score).collect()
    }

    fn lose_two_lives(&mut self) -> &mut Self {
        self.press(Left).until("Steer to go on").press(Left).until("Steer to go on")
    }

    fn lose_every_life(&mut self) -> &mut Self {
        self.lose_two_lives().press(Left).until("No lives left")
    }

    fn with_ctrl(&mut self, key: Key) -> &mut Self {
        self.send(&[chord(key, Modifiers::CTRL), Raw::KeyUp(key)])
    }

    fn open(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.app.open_file(name, bytes);
        self.frames(2)
    }

    fn exactly(&self, text: &str) -> Option<Pos2> {
        self.labels().iter().find(|label| label.text == text).map(|label| label.rect.center())
    }

    fn cell(&mut self, [width, height]: [u8; 2], [x, y]: [u8; 2]) -> Pos2 {
        let grid = Rect::from_min_max(self.place("[top left]"), self.place("[bottom right]"));
        let middle = vec2(f32::from(x) + 0.5, f32::from(y) + 0.5);
        grid.lerp_inside(middle / vec2(width.into(), height.into()))
    }

    fn stroke(&mut self, size: [u8; 2], from: [u8; 2], to: [u8; 2]) -> &mut Self {
        let (pointer, from, to) = (self.pointer, self.cell(size, from), self.cell(size, to));
        self.send(&[down(pointer, from)]).send(&[moved(pointer, to)]).send(&[up(pointer, to)])
    }

    fn hold(&mut self, key: Key, seconds: f32) -> &mut Self {
        self.send(&[Raw::key_down(key)]).wait(seconds).send(&[Raw::KeyUp(key)])
    }

    fn bind(&mut self, action: &str, key: &str) -> &mut Self {
        self.app.cx.profile.change_settings(|settings| {
            settings.keys.insert(action.into(), vec![key.into()]);
        });
        self
    }
}
