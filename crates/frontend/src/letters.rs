//! Under X11 a key is named for its letter, and one with no Latin letter has no name. The letter
//! still tells where the key is.

use ui::Key;

/// The letter keys of an English keyboard, row by row.
const PLACES: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The same keys on other keyboards: Russian, Ukrainian and Greek.
const LAYOUTS: [&str; 3] =
    ["йцукенгшщзфывапролдячсмить", "йцукенгшщзфівапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ"];

/// The key that types this character.
pub fn key_of(character: char) -> Option<Key> {
    let lower = character.to_lowercase().next()?;
    let mut layouts = [PLACES].into_iter().chain(LAYOUTS);
    let index = layouts.find_map(|layout| layout.chars().position(|letter| letter == lower))?;
    Key::named(&PLACES[index..=index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_gives_the_key_in_its_place() {
        let keys = ['ц', 'Ф', 'і', 'δ', 'ь', 'q', 'ß'].map(key_of);
        let expected = [Key::W, Key::A, Key::S, Key::D, Key::M, Key::Q].map(Some);
        assert_eq!((&keys[..6], keys[6]), (&expected[..], None));
    }
}
