//! Finds the mazes that `--maze` names.

use std::path::Path;

use maze::{MazeError, MazeFile};
use pacman_game::Course;

use crate::{Console, Error};

impl Console<'_> {
    /// The course that `--maze` names: a built-in one, or else a file. A file's warnings are
    /// written, and also returned.
    pub fn course(&mut self, name: &Path) -> Result<(Course, Vec<String>), Error> {
        if let Some(course) = name.to_str().and_then(Course::named) {
            return Ok((course, Vec::new()));
        }
        let file = MazeFile::open(name).map_err(|error| refusal(name, &error))?;
        self.warn_about(name, &file);
        let title = name.file_name().unwrap_or_default().to_string_lossy();
        let course =
            Course::custom(&title, &file.maze).map_err(|error| Error::in_file(name, error))?;
        Ok((course, file.warnings.iter().map(ToString::to_string).collect()))
    }
}

/// A file that does not exist may be a misspelled name, so its error lists the names.
fn refusal(path: &Path, error: &MazeError) -> Error {
    let mut message = error.in_file(path);
    if !path.exists() {
        let names: Vec<_> = Course::built_in().map(|course| course.name().to_owned()).collect();
        message += &format!("; a maze is a file, {} or random", names.join(", "));
    }
    Error::Input(message)
}
