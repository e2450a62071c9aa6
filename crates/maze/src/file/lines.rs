//! From text to the lines that hold something.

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

pub(super) fn split(text: &str) -> Vec<Line<'_>> {
    // DOS editors end a file with Ctrl+Z.
    let lines = text.trim_end_matches('\u{1A}').lines();
    (1..)
        .zip(lines)
        .map(|(number, text)| Line { number, text: text.trim_end() })
        .filter(|line| !line.text.is_empty())
        .collect()
}
