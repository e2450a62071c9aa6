//! From a file's bytes to text, whichever editor saved it.

/// Decodes text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, and with
/// any line ends, which become `\n`. What cannot be decoded becomes U+FFFD.
///
/// ```
/// assert_eq!(engine::decode_text(b"\xEF\xBB\xBFone\r\ntwo\r"), "one\ntwo\n");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
    let mut text: String = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    if text.starts_with('\u{FEFF}') {
        text.remove(0);
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
