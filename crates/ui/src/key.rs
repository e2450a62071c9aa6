//! The keys of a keyboard. Each has a name, which settings files hold, and a caption for people.

use crate::Way;

/// Makes the enum, so that a key's stored name is always its variant's.
macro_rules! keys {
    ($($name:ident)+) => {
        /// A key. Renaming one would break the settings files that hold its name.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[expect(missing_docs, reason = "each is named for its key")]
        pub enum Key { $($name),+ }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// Its name in settings files.
            pub fn name(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),+ }
            }
        }
    };
}

keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Space Apostrophe Comma Minus Period Slash Semicolon Equal
    LeftBracket Backslash RightBracket GraveAccent World1 World2
    Escape Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End
    CapsLock ScrollLock NumLock PrintScreen Pause Menu Back
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9
    KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual
    LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper
    Unknown
}

/// The captions that do not follow from a key's name.
const CAPTIONS: &[(Key, &str)] = &[
    (Key::Apostrophe, "'"),
    (Key::Slash, "/"),
    (Key::Semicolon, ";"),
    (Key::Equal, "="),
    (Key::LeftBracket, "["),
    (Key::Backslash, "\\"),
    (Key::RightBracket, "]"),
    (Key::GraveAccent, "`"),
    (Key::World1, "<"),
    (Key::World2, "Extra key"),
    (Key::Escape, "Esc"),
    (Key::PageUp, "Page Up"),
    (Key::PageDown, "Page Dn"),
    (Key::CapsLock, "Caps Lock"),
    (Key::ScrollLock, "Scroll Lock"),
    (Key::NumLock, "Num Lock"),
    (Key::PrintScreen, "Print"),
    (Key::KpDecimal, "Num ."),
    (Key::KpDivide, "Num /"),
    (Key::KpMultiply, "Num *"),
    (Key::KpSubtract, "Num -"),
    (Key::KpAdd, "Num +"),
    (Key::KpEqual, "Num ="),
    (Key::LeftShift, "Left Shift"),
    (Key::LeftControl, "Left Ctrl"),
    (Key::LeftAlt, "Left Alt"),
    (Key::LeftSuper, "Left Meta"),
    (Key::RightShift, "Right Shift"),
    (Key::RightControl, "Right Ctrl"),
    (Key::RightAlt, "Right Alt"),
    (Key::RightSuper, "Right Meta"),
];

impl Key {
    /// The keys that choose the widget that has the focus.
    pub const CHOOSING: [Self; 3] = [Self::Enter, Self::KpEnter, Self::Space];

    /// The key that has this [`name`](Self::name), in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// What is printed on the key, or what people call it.
    pub fn caption(self) -> String {
        match CAPTIONS.iter().find(|(key, _)| *key == self) {
            Some((_, caption)) => (*caption).into(),
            None => self.name().trim_start_matches("Key").replacen("Kp", "Num ", 1),
        }
    }

    /// The way that an arrow key points.
    pub fn arrow(self) -> Option<Way> {
        match self {
            Self::Up => Some(Way::Up),
            Self::Left => Some(Way::Left),
            Self::Down => Some(Way::Down),
            Self::Right => Some(Way::Right),
            _ => None,
        }
    }

    /// Whether menus need it, so that there it cannot mean anything else.
    pub fn works_menus(self) -> bool {
        self.arrow().is_some() || Self::CHOOSING.contains(&self)
    }
}
