//! The other side of a race: a replay that keeps pace with the player, and touches nothing.

use std::cmp::{Ordering, Reverse};

use engine::{Game, Ranked, Timeline};
use profile::Profile;

use crate::WindowGame;
use crate::game::{SetupOf, result_text};

/// For a replay with no name, or with the player's own.
const NAMELESS: &str = "The rival";
/// More would push the score out of its line.
const LONGEST_NAME: usize = 12;

/// A replay that is raced.
pub struct Rival<W: WindowGame> {
    pub(crate) name: String,
    /// In a puzzle that the player has yet to win, it is only a number to beat.
    pub(crate) is_shown: bool,
    /// The game at its end.
    pub(crate) last: W::Game,
    timeline: Timeline<W::Game>,
    /// The game one tick earlier.
    previous: W::Game,
    /// In a puzzle, the tick at which it made each move.
    move_ticks: Vec<u32>,
    /// The player's moves, and the tick of the latest.
    players_move: (usize, u32),
}

impl<W: WindowGame> Rival<W> {
    /// `name` may be empty.
    pub(crate) fn new(mut timeline: Timeline<W::Game>, name: &str, profile: &Profile) -> Self {
        let is_nameless = name.is_empty() || name == profile.settings().name;
        let move_ticks = move_ticks::<W>(&mut timeline);
        timeline.seek(timeline.end());
        Self {
            name: if is_nameless { NAMELESS.into() } else { format!("{name:.LONGEST_NAME$}") },
            is_shown: W::LEVELS.is_none_or(|levels| levels.has_won(timeline.setup(), profile)),
            last: timeline.game().clone(),
            previous: timeline.game().clone(),
            timeline,
            move_ticks,
            players_move: (0, 0),
        }
    }

    pub(crate) fn setup(&self) -> &SetupOf<W> {
        self.timeline.setup()
    }

    /// The game as it stands, and one tick earlier.
    pub(crate) fn games(&self) -> [&W::Game; 2] {
        [self.timeline.game(), &self.previous]
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.timeline.game().tick() == self.timeline.end()
    }

    /// What it came to in the end, with its unit.
    pub(crate) fn result(&self) -> String {
        result_text::<W>(self.last.score(), self.last.tiebreak())
    }

    /// How a game ranks against its result; greater is better.
    pub(crate) fn compare(&self, game: &W::Game) -> Ordering {
        let rank = |game: &W::Game| (game.score(), Reverse(game.tiebreak()));
        rank(game).cmp(&rank(&self.last))
    }

    /// Goes to the moment that the player is at, forward or backward.
    pub(crate) fn keep_pace(&mut self, player: &W::Game) {
        let tick = self.tick_beside(player);
        let is_there = tick == self.timeline.game().tick() && self.previous.tick() + 1 == tick;
        if !is_there {
            self.timeline.seek(tick.saturating_sub(1));
            self.previous.clone_from(self.timeline.game());
            self.timeline.seek(tick);
        }
    }

    /// In a puzzle time does not count, so it makes each move when the player does.
    fn tick_beside(&mut self, player: &W::Game) -> u32 {
        let Some(levels) = W::LEVELS else { return player.tick() };
        let moves = levels.attempt(player).moves as usize;
        if moves != self.players_move.0 {
            self.players_move = (moves, player.tick());
        }
        let Some(latest) = moves.checked_sub(1) else { return 0 };
        let end = self.timeline.end();
        let made_at = self.move_ticks.get(latest).copied().unwrap_or(end);
        let until = self.move_ticks.get(moves).map_or(end, |next| next - 1);
        (made_at + player.tick().saturating_sub(self.players_move.1)).min(until)
    }
}

fn move_ticks<W: WindowGame>(timeline: &mut Timeline<W::Game>) -> Vec<u32> {
    let Some(levels) = W::LEVELS else { return Vec::new() };
    let mut ticks = Vec::new();
    let mut events = Vec::new();
    timeline.seek(0);
    while timeline.advance(&mut events) {
        events.clear();
        if levels.attempt(timeline.game()).moves as usize > ticks.len() {
            ticks.push(timeline.game().tick());
        }
    }
    ticks
}
