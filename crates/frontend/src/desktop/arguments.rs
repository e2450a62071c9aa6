//! Defines the command line's arguments. Clap turns the doc comments below into the `--help` text.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use headless::GameSetup;
use maze::{Format, Legend};

use super::batches::{Match, Sim};

/// Three games that can be replayed, rewound and played by bots. Give no command to open the menu.
#[derive(Parser)]
#[command(name = "tricade", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Start a game without going through the menu
    Play {
        #[command(flatten)]
        setup: Setup,
        /// Also write the game's replay to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Open the observer lab, which shows the observer pattern at work
    Lab {
        /// A built-in maze's name, or a maze file. The lab reloads the file whenever you save it
        maze: Option<PathBuf>,
    },
    /// Draw a maze, a Heist room or a Sapper field in the editor
    Edit {
        /// A maze or a room to start from: a file, or a share code or link [default: your latest
        /// unsaved drawing, if there is one]
        file: Option<PathBuf>,
    },
    /// Open the replay viewer
    Watch {
        /// A replay file, or a share code or link
        replay: PathBuf,
    },
    /// Play against a replay
    Race {
        /// A replay file, or a share code or link
        replay: PathBuf,
    },
    /// Print the share code of a replay, a maze, a Heist room or a Sapper field
    Share {
        file: PathBuf,
        /// The name of the replay's player
        #[arg(long)]
        name: Option<String>,
    },
    /// Draw a clip of a replay as a GIF, with no display. The clip is a level's whole solution, or
    /// the last 10 seconds of any other game
    Film {
        /// A replay file, or a share code or link
        replay: PathBuf,
        #[arg(value_name = "FILE.gif")]
        gif: PathBuf,
        /// Start at this second of the replay
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        from: Option<Duration>,
        /// End at this second, at most 60 seconds after the start. Without --from, the clip
        /// starts 10 seconds earlier [default: the replay's end]
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        to: Option<Duration>,
        /// The clip's width and height, up to 1280x720 [default: 480x270]
        #[arg(long, value_name = "WxH", value_parser = size::<usize>)]
        size: Option<[usize; 2]>,
    },
    /// Write the whole data folder as one zip file
    Backup { file: PathBuf },
    /// Merge a backup into the data folder. Nothing is removed
    Restore { file: PathBuf },
    /// Describe mazes, rooms and fields, and list any warnings about them
    Check {
        /// Print one line of JSON for each file
        #[arg(long)]
        json: bool,
        /// Rooms, fields, or mazes in the berkeley, ija, jpacman or so_long format
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print a maze in another format
    Convert {
        /// A maze file or, with a legend, any grid of characters or numbers
        maze: PathBuf,
        /// What each symbol means, as in 1=wall,2=ball,3=super,0=floor,9=start. A symbol can also
        /// mean ghost, door, key or exit
        #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
        legend: Option<Legend>,
        /// The format to write
        #[arg(long, value_name = "FORMAT", default_value = "berkeley", value_parser = format())]
        to: Format,
    },
    /// Generate a maze and print it
    Generate {
        /// The same seed gives the same maze [default: a new seed, which is shown]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// The maze's width and height, from 21x21 to 256x256
        #[arg(long, value_name = "WxH", default_value = "29x27", value_parser = size::<usize>)]
        size: [usize; 2],
    },
    /// Play a replay through, check it, and print its final state
    Verify {
        /// Print the state as JSON, as `drive` does
        #[arg(long)]
        json: bool,
        /// A replay file, or a share code or link
        replay: PathBuf,
    },
    /// Find a shortest solution of a Heist or Sapper level, and its length (the par)
    Solve {
        #[command(flatten)]
        setup: Setup,
        /// Print JSON with the `par`, and the solution as `actions` to send to `drive`
        #[arg(long)]
        json: bool,
    },
    /// Let bots play many games, to measure one bot or to grade a class
    Sim(Sim),
    /// Let bots play each other at a game for two, and rate them
    Match(Match),
    /// Rate the bots in the results of one or more matches
    Rank {
        #[arg(required = true, value_name = "RESULTS")]
        files: Vec<PathBuf>,
        /// Print the ratings as JSON
        #[arg(long)]
        json: bool,
        /// Also write a report as a web page
        #[arg(long, value_name = "FILE")]
        html: Option<PathBuf>,
        /// The address of a Tricade site, on which the report's links open games [default: the
        /// report's own folder]
        #[arg(long, value_name = "URL", requires = "html")]
        site: Option<String>,
    },
    /// Let a program play one game, through JSON lines on standard input and output
    Drive {
        #[command(flatten)]
        setup: Setup,
        /// Write a replay of the inputs that led to the current state to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Render every screen into a folder, for `cargo xtask screenshots`
    #[command(hide = true)]
    Screenshots {
        folder: PathBuf,
        #[arg(long, default_value = "1280x720", value_parser = size::<u16>)]
        size: [u16; 2],
    },
    /// Time the frames of each game, for `cargo xtask bench`
    #[command(hide = true)]
    Frames,
}

#[derive(Args)]
pub struct Setup {
    /// The game to play
    #[arg(value_parser = PossibleValuesParser::new(GameSetup::NAMES))]
    pub game: String,
    /// The same seed gives the same game [default: a new seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Pacman and Turns: the maze to play, which is classic, crossroads, river, rings, plaza,
    /// random, or a file. With `sim` you can repeat this option [default: for Pacman, every maze in
    /// turn; for Turns, classic]
    #[arg(long, value_name = "NAME|FILE|random")]
    pub maze: Vec<PathBuf>,
    /// Pacman and Turns: the kind of ghost. Classic ghosts follow their strategy, restless ghosts
    /// turn at random at one junction in eight, and random ghosts at every junction. Turns also
    /// has uniform ghosts, which choose evenly among all their moves, and none [default: classic]
    #[arg(long, value_name = "KIND")]
    pub ghosts: Option<String>,
    /// Turns: the number of lives, from 1 to 3 [default: 3]
    #[arg(long, value_name = "N")]
    pub lives: Option<u32>,
    /// Monsters: the level to start at, from 1 to 8. Heist and Sapper: the level to play, which is
    /// a number from 1 to 36, a file, or random. With `sim` you can repeat this option
    #[arg(long, value_name = "N|FILE|random")]
    pub level: Vec<String>,
    /// Mines: play twenty balls in a changing wind, instead of the endless game
    #[arg(long)]
    pub challenge: bool,
}

fn size<N: std::str::FromStr>(text: &str) -> Result<[N; 2], &'static str> {
    let parse = |(width, height): (&str, &str)| Some([width.parse().ok()?, height.parse().ok()?]);
    text.split_once(['x', 'X'])
        .and_then(parse)
        .ok_or("expected a width and a height, such as 29x27")
}

fn format() -> impl TypedValueParser<Value = Format> {
    let named = |name: String| Format::ALL.iter().copied().find(|format| format.name() == name);
    let names = PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()));
    names.try_map(move |name| named(name).ok_or("there is no such format"))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected seconds, such as 5 or 0.25")
}
