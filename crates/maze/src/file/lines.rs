//! From bytes to the lines that hold something.

/// A line that is not blank, less its trailing blanks.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl Line<'_> {
    /// The number of blanks that it starts with.
    pub(super) fn indent(&self) -> usize {
        self.text.chars().take_while(|c| c.is_whitespace()).count()
    }
}

/// Every symbol is ASCII, so bytes of an unknown encoding can only be a title or a stray mark.
/// They become U+FFFD, which counts as a letter.
pub(super) fn decode(bytes: &[u8]) -> String {
    // In UTF-16, with or without a byte-order mark, one byte of each symbol is zero.
    let pairs = bytes.as_chunks::<2>().0;
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let little = bytes.starts_with(b"\xFF\xFE") || zeros(1) > zeros(0) + pairs.len() / 2;
    let big = bytes.starts_with(b"\xFE\xFF") || zeros(0) > zeros(1) + pairs.len() / 2;
    if !little && !big {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let unit = if little { u16::from_le_bytes } else { u16::from_be_bytes };
    String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>())
}

pub(super) fn split(text: &str) -> Vec<Line<'_>> {
    // DOS editors end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    let lines =
        text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    (1..)
        .zip(lines)
        .map(|(number, text)| Line { number, text: text.trim_end() })
        .filter(|line| !line.text.is_empty())
        .collect()
}
