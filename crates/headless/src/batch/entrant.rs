//! The bots that take part in a batch of games, and their names.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use engine::seats::Skill;

use crate::Error;
use crate::request::shortened;

pub(crate) const MOST_BOTS: usize = 1000;
const LONGEST_STEM: usize = 60;
/// A stem has at most this many bytes, so that two stems fit in any system's file name.
const MOST_STEM_BYTES: usize = 100;

/// Who plays a game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// The game's own autopilot. In a game for two, that is the hard bot.
    Autopilot,
    /// A bot that picks a new random action every eight ticks, or in each step of a game for two.
    Random,
    /// A program and its arguments. The program is started for each game, and speaks the `drive`
    /// protocol.
    Program(OsString, Vec<OsString>),
    /// A built-in bot of a game for two.
    Skilled(Skill),
}

impl Player {
    /// Returns what the player is called unless it is given a name.
    pub(crate) fn usual_name(&self) -> &'static str {
        match self {
            Self::Autopilot => "auto",
            Self::Random => "random",
            Self::Program(..) => "program",
            Self::Skilled(skill) => skill.name(),
        }
    }

    fn built_in(name: &str) -> Option<Self> {
        match name {
            "auto" => Some(Self::Autopilot),
            "random" => Some(Self::Random),
            _ => Skill::named(name).map(Self::Skilled),
        }
    }
}

/// A player with a name. It is written `NAME=COMMAND`, or as the name of a built-in bot.
///
/// ```
/// use headless::{Entrant, Player};
///
/// let entrant: Entrant = "Ada=python3 'my bot.py'".parse()?;
/// assert_eq!(entrant.name, "Ada");
/// assert_eq!(entrant.player, Player::Program("python3".into(), vec!["my bot.py".into()]));
/// # Ok::<(), String>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// The name in results and reports.
    pub name: String,
    /// Who plays.
    pub player: Player,
    /// The folder in which a program runs, if that is not the current folder.
    pub folder: Option<PathBuf>,
}

impl Entrant {
    /// Returns an entrant that runs in the current folder. A name is one line, so its control
    /// characters become spaces.
    pub fn new(name: &str, player: Player) -> Self {
        Self { name: name.replace(char::is_control, " ").trim().into(), player, folder: None }
    }

    /// Returns an entrant for each subfolder, which is named after that subfolder and runs there.
    /// Hidden folders and the `__MACOSX` and `__pycache__` folders are left out.
    pub fn in_subfolders(folder: &Path, player: &Player) -> Result<Vec<Self>, Error> {
        let in_folder = |error| Error::in_file(folder, error);
        let mut entrants = Vec::new();
        for entry in std::fs::read_dir(folder).map_err(in_folder)? {
            let path = entry.map_err(in_folder)?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if path.is_dir()
                && !name.starts_with('.')
                && !["__MACOSX", "__pycache__"].contains(&name.as_str())
            {
                entrants.push(Self { folder: Some(path), ..Self::new(&name, player.clone()) });
            }
        }
        if entrants.is_empty() {
            return Err(Error::in_file(
                folder,
                "this folder has no subfolders, and each bot needs one",
            ));
        }
        entrants.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(entrants)
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((name, command)) =
            text.split_once('=').filter(|(name, _)| !name.trim().is_empty())
        else {
            let player = Player::built_in(text)
                .ok_or("expected NAME=COMMAND, or auto, random, easy, good or hard")?;
            return Ok(Self::new(text, player));
        };
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.into() };
        let words =
            shell_words::split(&escaped).map_err(|error| format!("the command has a {error}"))?;
        let (program, arguments) = words.split_first().ok_or("there is no command after the =")?;
        let program =
            || Player::Program(program.into(), arguments.iter().map(Into::into).collect());
        Ok(Self::new(name, Player::built_in(command.trim()).unwrap_or_else(program)))
    }
}

/// Refuses too many entrants, and two with one name.
pub(crate) fn check_entrants(entrants: &[Entrant]) -> Result<(), Error> {
    if entrants.len() > MOST_BOTS {
        return Err(Error::Input(format!("{} bots are past the limit of 1,000", entrants.len())));
    }
    let mut names = BTreeSet::new();
    match entrants.iter().find(|entrant| !names.insert(&entrant.name)) {
        Some(twin) => {
            let name = shortened(&twin.name);
            Err(Error::Usage(format!(
                "two bots are named {name:?}; rename one with --bot NAME=..."
            )))
        }
        None => Ok(()),
    }
}

/// Returns a stem for the file names of each name. The stems contain only safe characters, and no
/// two are alike.
pub(crate) fn file_stems<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let stem_of = |name: &str| {
        let skipped = name.chars().count().saturating_sub(LONGEST_STEM);
        let plain = |sign: char| if sign.is_alphanumeric() || sign == '-' { sign } else { '_' };
        let whole: String = name.chars().skip(skipped).map(plain).collect();
        let start = whole.ceil_char_boundary(whole.len().saturating_sub(MOST_STEM_BYTES));
        let base = whole[start..].trim_start_matches(['-', '_']);
        let with_suffix = |twins: usize| match twins {
            0 | 1 => format!("{base}{}", "+".repeat(twins)),
            _ => format!("{base}+{twins}"),
        };
        let mut stems = (0..).map(with_suffix);
        stems.find(|stem| !stem.is_empty() && taken.insert(stem.to_lowercase())).unwrap_or_default()
    };
    names.map(stem_of).collect()
}
