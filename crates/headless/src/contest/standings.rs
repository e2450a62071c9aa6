//! The outcome of a contest: each bot's rating and record, and how each two bots did.

use serde::Serialize;

use super::ledger::{Game, Ledger, Sorted};
use super::ratings::{PairResult, Ratings};
use super::row::{Ending, MatchRow, Winner};
use crate::console::write_json;
use crate::{Console, Error, Style};

/// With fewer pairs than this, even winning all of them could be luck, whatever the bootstrap says.
const FEWEST_PAIRS: u64 = 6;

#[derive(Serialize)]
pub(super) struct Standings {
    pub(super) game: String,
    pub(super) games: u64,
    pub(super) draws: u64,
    pub(super) seat_wins: [u64; 2],
    /// The bots, best first.
    pub(super) bots: Vec<Standing>,
    /// The neighbors in the ranking that the games are too few to tell apart.
    pub(super) too_close: Vec<[String; 2]>,
    /// The closest game of each two bots, if its row has a code.
    #[serde(skip)]
    pub(super) closest: Vec<MatchRow>,
    /// One reason for each bot that has forfeited.
    #[serde(skip)]
    pub(super) reasons: Vec<String>,
    #[serde(skip)]
    conflicts: usize,
}

#[derive(Default, Serialize)]
pub(super) struct Standing {
    pub(super) name: String,
    pub(super) rating: f64,
    pub(super) low: f64,
    pub(super) high: f64,
    pub(super) won: u64,
    pub(super) drawn: u64,
    /// The lost games, with the forfeits among them.
    pub(super) lost: u64,
    pub(super) forfeits: u64,
    /// The bot's index in the ledger.
    #[serde(skip)]
    pub(super) index: usize,
    /// The bot's half points and its games against each other bot, by that bot's index.
    #[serde(skip)]
    pub(super) against: Vec<[u32; 2]>,
}

impl Standings {
    pub(super) fn of(ledger: Ledger) -> Self {
        let game = ledger.game_name.clone();
        let Sorted { names, games, closest, mut reasons, conflicts } = ledger.sorted();
        let pairs: Vec<_> = games
            .chunk_by(|one, other| (one.pairing, one.seed) == (other.pairing, other.seed))
            .map(pair_result)
            .collect();
        let (count, ratings) = (names.len(), Ratings::of(names.len(), &pairs));
        let rounded = |points: f64| (points * 10.0).round() / 10.0 + 0.0;
        let standing = |(index, name)| {
            let [low, high] = ratings.interval(index).map(rounded);
            Standing {
                name,
                rating: rounded(ratings.ratings[index]),
                low,
                high,
                index,
                against: vec![[0; 2]; count],
                ..Standing::default()
            }
        };
        let mut bots: Vec<_> = names.into_iter().enumerate().map(standing).collect();
        for game in &games {
            count_game(game, &mut bots);
        }
        let forfeiters = bots.iter().filter(|bot| bot.forfeits > 0);
        let reasons = forfeiters.filter_map(|bot| reasons.remove(&bot.name)).collect();
        let groups = linked_groups(count, &pairs);
        bots.sort_by(|one, other| other.rating.total_cmp(&one.rating));
        let can_be_told_apart = |[one, other]: [&Standing; 2]| {
            let has_enough = |bot: &Standing| bot.won + bot.drawn + bot.lost >= 2 * FEWEST_PAIRS;
            has_enough(one)
                && has_enough(other)
                && groups[one.index] == groups[other.index]
                && ratings.is_surely_ahead(one.index, other.index)
        };
        let neighbors = bots.iter().zip(bots.iter().skip(1)).map(|(one, other)| [one, other]);
        let too_close = neighbors
            .filter(|&two| !can_be_told_apart(two))
            .map(|two| two.map(|bot| bot.name.clone()))
            .collect();
        let won_by = |winner| games.iter().filter(|game| game.winner == winner).count() as u64;
        let (draws, seat_wins) =
            (won_by(Winner::Draw), [Winner::First, Winner::Second].map(won_by));
        Self {
            game,
            games: games.len() as u64,
            draws,
            seat_wins,
            bots,
            too_close,
            closest,
            reasons,
            conflicts,
        }
    }

    /// Warns if the files are not one whole round robin, as when a part is missing.
    pub(super) fn warn_of_gaps(&self, console: &mut Console) {
        let counts = self.bots.iter().flat_map(|bot| {
            let others = self.bots.iter().filter(|other| other.index != bot.index);
            others.map(|other| bot.against[other.index][1])
        });
        let (fewest, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
        if fewest < most {
            console.print_note("warning", format!("two bots have played each other from {fewest} to {most} times; is a part missing?"));
        }
        if self.conflicts > 0 {
            console.print_note("warning", format!("rows that give a game a second result, and are left out: {}; a played game counts before a forfeit", self.conflicts));
        }
    }

    /// Returns whether the games are too few to tell this bot from the one above it.
    pub(super) fn is_close_to_previous(&self, bot: &Standing) -> bool {
        self.too_close.iter().any(|[_, lower]| *lower == bot.name)
    }

    pub(super) fn print(&self, style: Style, console: &mut Console) -> Result<(), Error> {
        if style == Style::Json {
            return Ok(write_json(console.out, self)?);
        }
        let [first, second] = self.seat_wins;
        console.print_line(format!(
            "Games of {}: {}. Won by seat 0: {first}. Won by seat 1: {second}. Drawn: {}.",
            self.game, self.games, self.draws
        ))?;
        let width =
            self.bots.iter().map(|bot| bot.name.chars().count()).fold("bot".len(), usize::max);
        console.print_line(format!(
            " rank  {:width$}  rating    95% interval     won  drawn   lost  forfeits",
            "bot"
        ))?;
        for (rank, bot) in (1..).zip(&self.bots) {
            let Standing { name, rating, low, high, won, drawn, lost, forfeits, .. } = bot;
            let [rating, low, high] = [rating, low, high].map(|points| points.round() as i32);
            let sign = if self.is_close_to_previous(bot) { '~' } else { ' ' };
            console.print_line(format!("{rank:4}{sign}  {name:width$}  {rating:6}  {low:5} to {high:5}  {won:6} {drawn:6} {lost:6} {forfeits:9}"))?;
        }
        if !self.too_close.is_empty() {
            console
                .print_line("~ The games are too few to tell this bot from the one above it.")?;
        }
        Ok(self
            .reasons
            .iter()
            .try_for_each(|reason| console.print_line(format!("A forfeit of {reason}")))?)
    }
}

/// Returns the half points of each seat in a game. A game that both lost says nothing about either.
fn half_points(game: &Game) -> [u8; 2] {
    match game.winner {
        Winner::First => [2, 0],
        Winner::Second => [0, 2],
        Winner::Draw => [1, 1],
        Winner::Neither => [0, 0],
    }
}

fn pair_result(games: &[Game]) -> PairResult {
    let mut result = PairResult { bots: games[0].pairing, half_points: [0; 2] };
    for game in games {
        for (bot, points) in game.seats.into_iter().zip(half_points(game)) {
            result.half_points[usize::from(bot != game.pairing[0])] += points;
        }
    }
    result
}

fn count_game(game: &Game, bots: &mut [Standing]) {
    for (seat, points) in half_points(game).into_iter().enumerate() {
        let bot = &mut bots[usize::from(game.seats[seat])];
        match points {
            2 => bot.won += 1,
            1 => bot.drawn += 1,
            _ => bot.lost += 1,
        }
        bot.forfeits += u64::from(points == 0 && game.ending == Ending::Forfeit);
        let [half_points, games] = &mut bot.against[usize::from(game.seats[1 - seat])];
        *half_points += u32::from(points);
        *games += 1;
    }
}

/// Returns a number for each bot, which is the same for bots that a chain of games links. Ratings
/// from different groups cannot be compared.
fn linked_groups(bots: usize, pairs: &[PairResult]) -> Vec<usize> {
    let mut groups: Vec<usize> = (0..bots).collect();
    for pair in pairs.iter().filter(|pair| pair.half_points != [0; 2]) {
        let [kept, merged] = pair.bots.map(|bot| groups[usize::from(bot)]);
        if kept != merged {
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        }
    }
    groups
}
