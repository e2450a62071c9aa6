//! Finds the mazes that `--maze` names.

use std::path::Path;

use pacman_game::Course;

use crate::argument::{Argument, MazeRefusal};
use crate::{Console, Error};

impl Console<'_> {
    /// The course that `--maze` names: a built-in one, or else a file or a share code. Its warnings are
    /// written, and also returned.
    pub fn course(&mut self, name: &Path) -> Result<(Course, Vec<String>), Error> {
        if let Some(course) = name.to_str().and_then(Course::named) {
            return Ok((course, Vec::new()));
        }
        let argument = Argument::of(name);
        let file = argument.maze().map_err(|error| refusal(&argument, &error))?;
        self.warn_about(&argument.name, &file);
        let course = Course::custom(&argument.file_name(), &file.maze);
        let course = course.map_err(|error| argument.error(error))?;
        Ok((course, file.warnings.iter().map(ToString::to_string).collect()))
    }
}

/// A file that does not exist may be a misspelled name, so its error lists the names.
fn refusal(argument: &Argument, error: &MazeRefusal) -> Error {
    let mut message = error.in_file(&argument.name);
    if argument.is_missing() {
        let names: Vec<_> = Course::built_in().map(|course| course.name().to_owned()).collect();
        message += &format!("; a maze is a file, {} or random", names.join(", "));
    }
    Error::Input(message)
}
