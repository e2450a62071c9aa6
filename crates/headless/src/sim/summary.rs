//! Prints the summary of a simulation, as text or as JSON.

use serde_json::Value;

use super::tally::{Failure, Tally};
use crate::console::write_json;
use crate::{Console, Error, Style};

pub(super) struct Summary<'a> {
    pub(super) bots: Vec<&'a str>,
    pub(super) setups: Vec<&'a str>,
    /// The first bot's tally on each setup, then the second bot's, and so on.
    pub(super) tallies: Vec<Tally>,
    pub(super) first_seed: u64,
    pub(super) seconds: f64,
}

impl Summary<'_> {
    pub(super) fn games(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.games).sum()
    }

    /// Returns each bot's name, with its tally on each setup.
    fn of_bots(&self) -> impl Iterator<Item = (&str, &[Tally])> {
        self.bots.iter().copied().zip(self.tallies.chunks(self.setups.len().max(1)))
    }

    /// Returns each setup's name, with the sum of its tallies among these.
    fn of_setups<'a>(&'a self, tallies: &'a [Tally]) -> impl Iterator<Item = (&'a str, Tally)> {
        let sum = |index| {
            Tally::sum(self.first_seed, tallies.iter().skip(index).step_by(self.setups.len()))
        };
        self.setups.iter().enumerate().map(move |(index, &name)| (name, sum(index)))
    }

    pub(super) fn print(&self, style: Style, console: &mut Console) -> Result<(), Error> {
        let total = Tally::sum(self.first_seed, &self.tallies);
        let is_class = self.bots.len() > 1;
        for Failure { seed, setup, reason, .. } in total.failures.iter().filter(|_| !is_class) {
            let place = if self.setups.len() > 1 { format!(" on {setup}") } else { String::new() };
            console.print_note(
                "warning",
                format!("the game with seed {seed}{place} is lost: {reason}"),
            );
        }
        let lines = match style {
            Style::Json => return Ok(write_json(console.out, &self.json())?),
            Style::Text if is_class => self.class_lines(),
            Style::Text => {
                let each = self.of_setups(&self.tallies).filter(|_| self.setups.len() > 1);
                each.map(|(name, tally)| tally.brief_line(name))
                    .chain(total.lines(self.seconds))
                    .collect()
            }
        };
        Ok(lines.iter().try_for_each(|line| console.print_line(line))?)
    }

    fn json(&self) -> Value {
        let json_of = |tallies: &[Tally]| {
            let mut summary = Tally::sum(self.first_seed, tallies).json(self.seconds);
            summary["setups"] =
                self.of_setups(tallies).map(|(name, tally)| tally.brief_json(name)).collect();
            summary
        };
        let of_bot = |(name, tallies): (&str, &[Tally])| {
            let mut summary = json_of(tallies);
            summary["name"] = name.into();
            // The bots play side by side, so only the whole run has a time.
            if let Some(keys) = summary.as_object_mut() {
                keys.retain(|key, _| !["seconds", "ticks_per_second"].contains(&key.as_str()));
            }
            summary
        };
        let mut summary = json_of(&self.tallies);
        summary["bots"] = self.of_bots().map(of_bot).collect();
        summary
    }

    /// Returns a table with a row for each bot, and then the first failure of each bot that failed.
    fn class_lines(&self) -> Vec<String> {
        let width = self.bots.iter().map(|name| name.chars().count()).fold("bot".len(), usize::max);
        let mut lines = vec![format!("{:width$}  games    won  mean score  endings", "bot")];
        let mut advice = Vec::new();
        for (name, tallies) in self.of_bots() {
            let tally = Tally::sum(self.first_seed, tallies);
            let (games, won, mean) = (tally.games, tally.won(), tally.mean_score());
            lines.push(format!(
                "{name:width$}  {games:5}  {won:5}  {mean:10.1}  {}",
                tally.endings_text()
            ));
            advice.extend(
                tally.failures.first().map(|it| {
                    format!("{name}, on {} with seed {}: {}", it.setup, it.seed, it.reason)
                }),
            );
        }
        lines.push(format!(
            "{} games from seed {}, in {:.1} s",
            self.games(),
            self.first_seed,
            self.seconds
        ));
        if !advice.is_empty() {
            lines.extend([String::new(), "The first failure of each bot that failed:".into()]);
        }
        lines.extend(advice);
        lines
    }
}
