//! Writing replays. Each second of play is one line, so a recorder remembers where each line ends,
//! and rewrites only those after the last second that has not changed.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::replay::{FORMAT, MAGIC};
use crate::{Header, Recordable, TICKS_PER_SECOND, Timeline, decode_text};

/// How much of a file is read to tell whether it is a replay.
const START_BYTES: u64 = 256;

/// Writes a [`Timeline`] as a replay, a little at a time. It does no I/O: each call gives the
/// [`Edit`] that brings the stored text up to the timeline's current tick.
///
/// One recorder follows one timeline, and a timeline has one recorder at a time.
#[derive(Debug, Clone, Default)]
pub struct Recorder {
    /// Where the header ends in the text, and then each line that holds a whole second.
    line_ends: Vec<u64>,
    practice: bool,
}

/// A change to a replay's text: keep the start, and replace the rest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    keep: u64,
    tail: String,
}

impl Recorder {
    /// Opens a file to record to. A replay that is already there stays until the first edit. Any
    /// other file is refused, so that a slip on the command line destroys nothing.
    pub fn create_file(path: &Path) -> io::Result<File> {
        if path.is_file() {
            let mut start = Vec::new();
            File::open(path)?.take(START_BYTES).read_to_end(&mut start)?;
            if !start.is_empty() && !decode_text(&start).trim_start().starts_with(MAGIC) {
                let cause = "this file exists and is not a replay; choose another name";
                return Err(io::Error::new(io::ErrorKind::AlreadyExists, cause));
            }
        }
        File::options().write(true).create(true).truncate(false).open(path)
    }

    /// The edit for a game in progress. The text has no end line, so it reads as cut short.
    pub fn update<G: Recordable>(&mut self, timeline: &mut Timeline<G>) -> Edit {
        let unchanged_seconds = timeline.take_recorded() / TICKS_PER_SECOND;
        self.line_ends.truncate(unchanged_seconds as usize + 1);
        if self.practice != timeline.is_practice() {
            self.practice = timeline.is_practice();
            self.line_ends.clear();
        }
        let keep = self.line_ends.last().copied().unwrap_or(0);
        let mut tail = String::new();
        if self.line_ends.is_empty() {
            write_header(timeline, &mut tail);
            self.line_ends.push(tail.len() as u64);
        }
        let mut tick = (self.line_ends.len() as u32 - 1) * TICKS_PER_SECOND;
        for second in timeline.inputs()[tick as usize..].chunks(TICKS_PER_SECOND as usize) {
            for run in second.chunk_by(|a, b| a == b) {
                let _ = match run.len() {
                    1 => write!(tail, "{} ", run[0]),
                    ticks => write!(tail, "{}*{ticks} ", run[0]),
                };
            }
            tick += second.len() as u32;
            write_checksum(timeline, tick, &mut tail);
            if tick.is_multiple_of(TICKS_PER_SECOND) {
                self.line_ends.push(keep + tail.len() as u64);
            }
        }
        Edit { keep, tail }
    }

    /// The edit that also closes the replay with its end line. A later update opens it again.
    pub fn finish<G: Recordable>(&mut self, timeline: &mut Timeline<G>) -> Edit {
        let mut edit = self.update(timeline);
        edit.tail.push_str("end ");
        write_checksum(timeline, timeline.game().tick(), &mut edit.tail);
        edit
    }
}

fn write_header<G: Recordable>(timeline: &Timeline<G>, text: &mut String) {
    let mut header = Header::default();
    header.push(MAGIC, FORMAT);
    header.push("game", G::NAME);
    G::write_setup(timeline.setup(), &mut header);
    if timeline.is_practice() {
        header.push("practice", true);
    }
    header.write_to(text);
    text.push_str("inputs\n");
}

fn write_checksum<G: Recordable>(timeline: &Timeline<G>, tick: u32, text: &mut String) {
    let _ = writeln!(text, "@{tick} {:08x}", timeline.checksum(tick));
}

impl Edit {
    /// Applies the edit to text that has had all of the recorder's earlier edits.
    pub fn apply_to_text(&self, text: &mut String) {
        text.truncate(text.floor_char_boundary(self.keep as usize));
        text.push_str(&self.tail);
    }

    /// Applies the edit to a file that has had all of the recorder's earlier edits. If the program
    /// dies on the way, the file is still a replay, cut short.
    pub fn apply_to_file(&self, file: &mut File) -> io::Result<()> {
        if file.metadata()?.len() > self.keep + self.tail.len() as u64 {
            file.set_len(self.keep)?;
        }
        file.seek(SeekFrom::Start(self.keep))?;
        file.write_all(self.tail.as_bytes())
    }
}
