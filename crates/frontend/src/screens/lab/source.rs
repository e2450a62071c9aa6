//! A maze file that someone is editing.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use maze::{Maze, MazeError, MazeFile};

const POLL_SECONDS: f32 = 0.25;

pub struct Source {
    path: PathBuf,
    /// When the file was last written, and its length.
    stamp: Option<(SystemTime, u64)>,
    poll_in: f32,
    error: Option<MazeError>,
    warnings: Vec<String>,
}

impl Source {
    pub fn open(path: &Path) -> Result<(Self, Maze), MazeError> {
        let mut source = Self {
            path: path.into(),
            stamp: stamp(path),
            poll_in: 0.0,
            error: None,
            warnings: Vec::new(),
        };
        source.read().map(|maze| (source, maze))
    }

    fn read(&mut self) -> Result<Maze, MazeError> {
        let file = MazeFile::open(&self.path)?;
        self.warnings = file.warnings.iter().map(ToString::to_string).collect();
        Ok(file.maze)
    }

    /// The new maze, if the file has been saved and can be read.
    pub fn poll(&mut self, seconds: f32) -> Option<Maze> {
        self.poll_in -= seconds;
        if self.poll_in > 0.0 {
            return None;
        }
        self.poll_in = POLL_SECONDS;
        let now = stamp(&self.path);
        if std::mem::replace(&mut self.stamp, now) == now {
            return None;
        }
        let maze = self.read();
        self.error = maze.as_ref().err().cloned();
        maze.ok()
    }

    pub fn remark(&self) -> Option<String> {
        let name = Path::new(self.path.file_name().unwrap_or_default());
        match (&self.error, &self.warnings[..]) {
            (Some(error), _) => {
                Some(format!("{}. This is the last good maze.", error.in_file(name)))
            }
            (None, []) => None,
            (None, warnings) => Some(format!("Warning: {}", warnings.join(". "))),
        }
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
