//! What a game can earn besides its score. A game sets one [`Task`] for each [`Medal`], and the
//! three make a [`Ladder`], which is climbed from bronze up.

/// A reward for how well a game was played. A better medal compares as greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Medal {
    /// For getting there.
    Bronze,
    /// For doing it well.
    Silver,
    /// For the best play.
    Gold,
}

impl Medal {
    /// From the least to the best.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// `"bronze"`, `"silver"` or `"gold"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

/// What a medal asks for, and how far a game has come with that. A `unit` is a noun in the singular.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// To bring a count up to a target.
    Reach {
        /// So far.
        count: u32,
        /// The least that will do.
        target: u32,
        /// What is counted.
        unit: &'static str,
    },
    /// To succeed so many times in a row.
    Run {
        /// The run that is going on.
        now: u32,
        /// The longest so far.
        best: u32,
        /// The shortest that will do.
        target: u32,
    },
    /// To win.
    Win {
        /// Whether the game is won.
        is_won: bool,
    },
    /// To keep a count down.
    Within {
        /// So far.
        count: u32,
        /// The most that will do.
        most: u32,
        /// What is counted.
        unit: &'static str,
    },
    /// To do without something.
    Avoid {
        /// Whether it is too late for that.
        has_happened: bool,
        /// To follow "without": `"a hint"`, say.
        what: &'static str,
    },
}

impl Task {
    /// Whether the game as it stands does what is asked.
    fn is_met(self) -> bool {
        match self {
            Self::Reach { count, target, .. } => count >= target,
            Self::Run { best, target, .. } => best >= target,
            Self::Win { is_won } => is_won,
            Self::Within { count, most, .. } => count <= most,
            Self::Avoid { has_happened, .. } => !has_happened,
        }
    }

    /// Whether playing on can no longer meet it.
    fn is_lost(self) -> bool {
        matches!(self, Self::Within { .. } | Self::Avoid { .. }) && !self.is_met()
    }
}

/// A game's tasks for bronze, silver and gold. A medal needs its own task and those below it.
///
/// ```
/// use engine::{Ladder, Medal, Task};
///
/// let ladder = Ladder::by_count(12, [10, 16, 22], "hit");
/// assert_eq!(ladder.medal(), Some(Medal::Bronze));
/// let silver = Task::Reach { count: 12, target: 16, unit: "hit" };
/// assert_eq!(ladder.next(), Some((Medal::Silver, silver)));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ladder(Vec<(Medal, Task)>);

impl Ladder {
    /// From bronze up. With fewer than three tasks, the better medals cannot be had.
    pub fn new(tasks: impl IntoIterator<Item = Task>) -> Self {
        Self(Medal::ALL.into_iter().zip(tasks).collect())
    }

    /// Three targets for one count.
    pub fn by_count(count: u32, targets: [u32; 3], unit: &'static str) -> Self {
        Self::new(targets.map(|target| Task::Reach { count, target, unit }))
    }

    /// The best medal that is earned.
    pub fn medal(&self) -> Option<Medal> {
        let (medal, _) = self.0.iter().take_while(|(_, task)| task.is_met()).last()?;
        Some(*medal)
    }

    /// The least medal that is not earned, and what it asks for.
    pub fn next(&self) -> Option<(Medal, Task)> {
        self.0.iter().copied().find(|(_, task)| !task.is_met())
    }

    /// What to play for. That is the next medal, unless they all come at once with a win: then it
    /// is the best one that is still to be had.
    pub fn aim(&self) -> Option<(Medal, Task)> {
        let mut still_open = self.0.iter().copied().take_while(|(_, task)| !task.is_lost());
        match self.next()? {
            (Medal::Bronze, Task::Win { .. }) => still_open.last(),
            _ => still_open.find(|(_, task)| !task.is_met()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn before_a_win_the_aim_sinks_as_the_moves_add_up() {
        let aim = |count| {
            let within = |most| Task::Within { count, most, unit: "turn" };
            let ladder = Ladder::new([Task::Win { is_won: false }, within(10), within(8)]);
            assert_eq!(ladder.medal(), None);
            ladder.aim().map(|(medal, _)| medal)
        };
        let expected = [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze];
        assert_eq!([8, 9, 10, 11].map(aim), expected.map(Some));
    }

    #[test]
    fn a_medal_needs_the_tasks_below_it() {
        let hinted = Task::Avoid { has_happened: true, what: "a hint" };
        let at_par = Task::Within { count: 8, most: 8, unit: "turn" };
        let ladder = Ladder::new([Task::Win { is_won: true }, hinted, at_par]);
        assert_eq!(ladder.medal(), Some(Medal::Bronze));
        assert_eq!((ladder.next(), ladder.aim()), (Some((Medal::Silver, hinted)), None));
    }
}
