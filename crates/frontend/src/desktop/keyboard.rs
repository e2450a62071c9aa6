//! Under X11 a key is named for its letter, so a French keyboard has Z and Q in the places of W and
//! A. The X server knows which letters those are. Other systems name a key for its place.

use ui::Key;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

/// The codes of the four places, and their keys on an English keyboard.
const PLACES: [(u8, Key); 4] = [(25, Key::W), (38, Key::A), (39, Key::S), (40, Key::D)];

pub struct Keyboard {
    server: RustConnection,
    steering_keys: [Key; 4],
}

impl Keyboard {
    pub fn connect() -> Option<Self> {
        let (server, _) = x11rb::connect(None).ok()?;
        Some(Self { steering_keys: ask(&server), server })
    }

    pub fn steering_keys(&mut self) -> [Key; 4] {
        // The only event that this connection gets says that the layout has changed.
        if let Ok(Some(_)) = self.server.poll_for_event() {
            self.steering_keys = ask(&self.server);
        }
        self.steering_keys
    }
}

fn ask(server: &RustConnection) -> [Key; 4] {
    PLACES.map(|(code, english)| key_at(code, server).unwrap_or(english))
}

fn key_at(code: u8, server: &RustConnection) -> Option<Key> {
    let mapping = server.get_keyboard_mapping(code, 1).ok()?.reply().ok()?;
    // The symbol of an ASCII character is its code.
    match char::from_u32(*mapping.keysyms.first()?)? {
        ',' => Some(Key::Comma),
        letter => Key::named(&letter.to_string()),
    }
}
