//! `progress.json` holds the medals and the results of the Daily. Progress only ever grows, so two
//! copies of the program stay in agreement if each adds its own progress to the file's.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use engine::Medal;
use serde::{Deserialize, Serialize};

use crate::document::{self, Document, ReadError, Source};
use crate::{Board, Day, Effort};

const FORMAT: u32 = 1;

/// The medals and Daily results that a player has earned.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    /// Whether medals have been awarded for the high scores that are older than this file.
    pub(crate) has_judged_scores: bool,
    medals: BTreeMap<Board, Medal>,
    /// The Daily's results, by day and game name.
    pub(crate) dailies: BTreeMap<(Day, String), DailyResult>,
    /// The tries and hints of the Daily's games, including the games that have no result yet.
    pub(crate) efforts: BTreeMap<(Day, String), Effort>,
}

/// How one game of a Daily ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyResult {
    /// The score, as in an [`Entry`](crate::Entry).
    pub score: u32,
    /// The tiebreak, as in an [`Entry`](crate::Entry).
    pub tiebreak: u32,
    /// The medal that the game earned, if any.
    pub medal: Option<Medal>,
}

impl Progress {
    /// Returns the best medal that was earned on a score list.
    pub fn medal(&self, board: &Board) -> Option<Medal> {
        self.medals.get(board).copied()
    }

    /// Returns every score list that has a medal, with that medal.
    pub fn medals(&self) -> impl Iterator<Item = (&Board, Medal)> {
        self.medals.iter().map(|(board, &medal)| (board, medal))
    }

    /// Returns the result that counts for one game of a day's Daily.
    pub fn daily(&self, day: Day, game: &str) -> Option<DailyResult> {
        self.dailies.get(&(day, game.into())).copied()
    }

    /// Returns the tries and hints that one game of a day's Daily has taken so far. Returns `None`
    /// if no try was counted, as for a result from a version of Tricade that counted none.
    pub fn effort(&self, day: Day, game: &str) -> Option<Effort> {
        self.efforts.get(&(day, game.into())).copied()
    }

    /// Records a medal, unless the score list has a better one.
    pub(crate) fn award(&mut self, board: &Board, medal: Medal) {
        let best = self.medals.entry(board.clone()).or_insert(medal);
        *best = medal.max(*best);
    }

    /// Records a result, unless the day already has one for this game.
    pub(crate) fn enter(&mut self, day: Day, game: &str, result: DailyResult) {
        self.dailies.entry((day, game.into())).or_insert(result);
    }

    /// Returns whether nothing needs to be written, given the stored progress. A change to
    /// `has_judged_scores` alone is not worth writing until there is a medal.
    pub(crate) fn is_contained_in(&self, stored: &Self) -> bool {
        let is_mark_kept = self.has_judged_scores == stored.has_judged_scores;
        let is_same = self.medals == stored.medals
            && self.dailies == stored.dailies
            && self.efforts == stored.efforts;
        is_same && (is_mark_kept || self.medals.is_empty())
    }

    pub(crate) fn daily_count(&self) -> usize {
        self.dailies.len()
    }

    /// Takes each of the other's medals that is better. Returns the number of those medals.
    pub(crate) fn take_better_medals(&mut self, other: &Self) -> usize {
        let mut better = other.medals.clone();
        better.retain(|board, medal| Some(*medal) > self.medal(board));
        self.medals.extend(better.clone());
        better.len()
    }

    /// Takes each of the other's Daily results that is better, together with its tries and hints.
    /// Returns the number of those results.
    pub(crate) fn take_better_dailies(&mut self, other: &Self) -> usize {
        let merit = |result: &DailyResult| (result.medal, result.score, Reverse(result.tiebreak));
        let mut better = other.dailies.clone();
        better.retain(|key, result| Some(merit(result)) > self.dailies.get(key).map(merit));
        self.add_efforts(other);
        for key in better.keys() {
            self.efforts.remove(key);
            self.efforts.extend(other.efforts.get(key).map(|&effort| (key.clone(), effort)));
        }
        self.dailies.extend(better.clone());
        better.len()
    }

    /// Takes the other's tries and hints for each game that has no result here yet.
    fn add_efforts(&mut self, other: &Self) {
        for (key, &effort) in &other.efforts {
            if !self.dailies.contains_key(key) {
                let known = self.efforts.entry(key.clone()).or_insert(effort);
                *known = known.most_of_each(effort);
            }
        }
    }

    pub(crate) fn add(&mut self, later: &Self) {
        self.add_efforts(later);
        self.has_judged_scores |= later.has_judged_scores;
        for (board, medal) in later.medals() {
            self.award(board, medal);
        }
        for ((day, game), &result) in &later.dailies {
            self.enter(*day, game, result);
        }
    }
}

/// The layout of `progress.json`.
#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    has_judged_scores: bool,
    medals: Vec<MedalLine>,
    dailies: Vec<DailyLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    efforts: Vec<EffortLine>,
}

#[derive(Serialize, Deserialize)]
struct EffortLine {
    date: String,
    game: String,
    #[serde(flatten)]
    effort: Effort,
}

#[derive(Serialize, Deserialize)]
struct MedalLine {
    board: Board,
    medal: String,
}

#[derive(Serialize, Deserialize)]
struct DailyLine {
    date: String,
    game: String,
    score: u32,
    tiebreak: u32,
    medal: Option<String>,
}

impl Document for Progress {
    const NAME: &'static str = "progress.json";

    fn read(source: &mut Source) -> Result<Self, ReadError> {
        let file: File = document::read_json(&source.text, FORMAT)?;
        let mut progress = Self { has_judged_scores: file.has_judged_scores, ..Self::default() };
        for MedalLine { board, medal } in file.medals {
            progress.award(&board, medal_named(&medal)?);
        }
        for DailyLine { date, game, score, tiebreak, medal } in file.dailies {
            let medal = medal.as_deref().map(medal_named).transpose()?;
            progress.enter(day_of(&date)?, &game, DailyResult { score, tiebreak, medal });
        }
        for EffortLine { date, game, effort } in file.efforts {
            progress.efforts.insert((day_of(&date)?, game), effort);
        }
        Ok(progress)
    }

    fn write(&self) -> io::Result<String> {
        let mut medals = Vec::new();
        for (board, medal) in self.medals() {
            medals.push(MedalLine { board: board.clone(), medal: medal.name().into() });
        }
        let mut dailies = Vec::new();
        for ((day, game), &DailyResult { score, tiebreak, medal }) in &self.dailies {
            let medal = medal.map(|medal| medal.name().into());
            let (date, game) = (day.to_string(), game.clone());
            dailies.push(DailyLine { date, game, score, tiebreak, medal });
        }
        let mut efforts = Vec::new();
        for ((day, game), &effort) in &self.efforts {
            efforts.push(EffortLine { date: day.to_string(), game: game.clone(), effort });
        }
        let has_judged_scores = self.has_judged_scores;
        document::write_json(&File { format: FORMAT, has_judged_scores, medals, dailies, efforts })
    }
}

fn day_of(date: &str) -> Result<Day, ReadError> {
    Day::of_text(date).ok_or_else(|| ReadError::Damaged(format!("{date:?} is not a date")))
}

fn medal_named(name: &str) -> Result<Medal, ReadError> {
    let medal = Medal::ALL.into_iter().find(|medal| medal.name() == name);
    medal.ok_or_else(|| ReadError::Damaged(format!("{name:?} is not a medal")))
}
