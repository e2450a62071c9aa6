//! The buttons of a gamepad, and what is printed on them.

use crate::{Key, Way};

/// A button of a gamepad. The four face buttons are named for where they lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// The cross, or the left stick.
    Steer(Way),
    /// The lowest face button.
    South,
    /// The face button on the right.
    East,
    /// The face button on the left.
    West,
    /// The highest face button.
    North,
    /// The left shoulder button.
    LeftShoulder,
    /// The right shoulder button.
    RightShoulder,
    /// The small button left of the middle.
    Select,
    /// The small button right of the middle.
    Start,
}

/// Whose symbols a gamepad has on its buttons.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brand {
    /// Most gamepads have these symbols, whoever makes them.
    Xbox,
    /// Sony's symbols.
    PlayStation,
    /// Nintendo's symbols.
    Nintendo,
}

impl Brand {
    /// Returns the brand of a gamepad, given its maker's USB vendor number.
    pub fn of_vendor(vendor: u16) -> Self {
        const SONY: u16 = 0x054C;
        const NINTENDO: u16 = 0x057E;
        match vendor {
            SONY => Self::PlayStation,
            NINTENDO => Self::Nintendo,
            _ => Self::Xbox,
        }
    }
}

impl Button {
    /// Every button, in the order of the web's standard layout, which has gaps for other buttons.
    pub const STANDARD_LAYOUT: [Option<Self>; 16] = [
        Some(Self::South),
        Some(Self::East),
        Some(Self::West),
        Some(Self::North),
        Some(Self::LeftShoulder),
        Some(Self::RightShoulder),
        None,
        None,
        Some(Self::Select),
        Some(Self::Start),
        None,
        None,
        Some(Self::Steer(Way::Up)),
        Some(Self::Steer(Way::Down)),
        Some(Self::Steer(Way::Left)),
        Some(Self::Steer(Way::Right)),
    ];

    /// Returns what is printed on the button, or what people call the button.
    pub fn caption(self, brand: Brand) -> &'static str {
        let captions = match self {
            Self::Steer(_) => ["Stick"; 3],
            Self::South => ["A", "Cross", "B"],
            Self::East => ["B", "Circle", "A"],
            Self::West => ["X", "Square", "Y"],
            Self::North => ["Y", "Triangle", "X"],
            Self::LeftShoulder => ["LB", "L1", "L"],
            Self::RightShoulder => ["RB", "R1", "R"],
            Self::Select => ["View", "Share", "Minus"],
            Self::Start => ["Menu", "Options", "Plus"],
        };
        captions[brand as usize]
    }

    /// Returns the key that this button stands in for, so that menus need to know only keys.
    pub(crate) fn menu_key(self) -> Key {
        match self {
            Self::Steer(Way::Up) => Key::Up,
            Self::Steer(Way::Left) => Key::Left,
            Self::Steer(Way::Down) => Key::Down,
            Self::Steer(Way::Right) => Key::Right,
            Self::South => Key::Space,
            Self::East => Key::Escape,
            _ => Key::Unknown,
        }
    }
}
