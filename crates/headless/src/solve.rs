//! `solve`: a level's par, and a way to it.

use std::sync::Arc;

use engine::puzzle::{Level, MAX_POSITIONS, Origin, Search, Setup, Verdict};
use serde_json::{Value, json};

use crate::console::write_json;
use crate::playable::{Job, Playable};
use crate::{Console, Error, GameSetup, Style};

/// What a game's solver has found.
pub(crate) struct Solution {
    /// The level, for a person.
    title: String,
    /// `None` if it cannot be won.
    par: Option<u32>,
    /// The way as a word for each move, and as requests to `drive`.
    words: Vec<String>,
    requests: Vec<Value>,
}

impl Solution {
    /// `describe` gives a move's word and its requests.
    pub(crate) fn find<L: Level>(
        setup: &Setup<L>,
        describe: impl Fn(L::Move) -> (String, Vec<Value>),
    ) -> Result<Self, Error> {
        let title = match setup.origin() {
            Origin::Random => format!("The random {} of seed {}", L::NOUN, setup.seed()),
            _ => setup.name().into(),
        };
        let verdict = Arc::clone(setup.level()).solver().finish();
        let par = verdict.par();
        let moves = match verdict {
            Verdict::Way(moves) => moves,
            Verdict::Unwinnable => Vec::new(),
            Verdict::TooLarge => {
                let millions = MAX_POSITIONS / 1_000_000;
                let limit = format!("the solver's limit of {millions} million positions");
                return Err(Error::Input(format!(
                    "{title} is past {limit}; it plays without a par"
                )));
            }
        };
        let (words, requests): (_, Vec<_>) = moves.into_iter().map(describe).unzip();
        Ok(Self { title, par, words, requests: requests.concat() })
    }
}

impl Console<'_> {
    /// Writes a level's par and a way to it, or that it has none. A game without levels is
    /// [`Error::Usage`].
    pub fn solve(&mut self, setup: &GameSetup, style: Style) -> Result<(), Error> {
        setup.run(Solve { console: self, style })
    }
}

struct Solve<'a, 'b> {
    console: &'a mut Console<'b>,
    style: Style,
}

impl Job for Solve<'_, '_> {
    type Output = Result<(), Error>;

    fn run<G: Playable>(self, setup: &G::Setup) -> Self::Output {
        let Solution { title, par, words, requests } = G::solve(setup)?;
        if self.style == Style::Json {
            let line = json!({ "par": par, "actions": requests, "seed": G::seed(setup) });
            return Ok(write_json(self.console.out, &line)?);
        }
        let line = match par {
            Some(par) => format!("{title}: par {par}: {}", words.join(" ")),
            None => format!("{title} cannot be won"),
        };
        Ok(self.console.say(line)?)
    }
}
