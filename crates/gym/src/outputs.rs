//! The memory that a batch writes its results into.

use crate::Space;

/// What a step or a reset has led to in one episode, besides the observation.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Outcome {
    /// The step's reward.
    pub reward: f64,
    /// Whether the game has ended.
    pub is_terminated: bool,
    /// Whether the episode has run out of time.
    pub is_truncated: bool,
    /// Whether the game is won.
    pub is_won: bool,
    /// Whether the player was caught in this step.
    pub is_caught: bool,
    /// The game's score.
    pub score: u32,
    /// The opponent's score, in a game for two.
    pub rival_score: u32,
    /// The lives that are left, in a game that has lives.
    pub lives: u32,
    /// The fewest moves that win the level.
    pub par: Option<u32>,
    /// The episode's seed.
    pub seed: u64,
    /// The level's index in the list of levels, or the level's seed in a set of random levels.
    pub level: Option<u64>,
}

/// The results of a step, with one row for each episode.
pub struct Outputs<'a> {
    /// The observations' planes.
    pub planes: &'a mut [u8],
    /// The observations' values.
    pub values: &'a mut [f32],
    /// The action masks: 1 for each action that would have an effect, and 0 for the others.
    pub masks: &'a mut [i8],
    /// The rewards, and the facts of `info`.
    pub outcomes: &'a mut [Outcome],
}

/// Memory for [`Outputs`].
#[derive(Debug, Clone, Default)]
#[expect(missing_docs, reason = "the fields are those of `Outputs`")]
pub struct Buffers {
    pub planes: Vec<u8>,
    pub values: Vec<f32>,
    pub masks: Vec<i8>,
    pub outcomes: Vec<Outcome>,
}

/// The observation and the action mask of one episode.
pub(crate) struct Row<'a> {
    pub(crate) planes: &'a mut [u8],
    pub(crate) values: &'a mut [f32],
    pub(crate) mask: &'a mut [i8],
}

impl Buffers {
    /// Returns zeroed memory for this many rows.
    pub fn new(space: &Space, rows: usize) -> Self {
        Self {
            planes: vec![0; rows * space.plane_bytes()],
            values: vec![0.0; rows * space.values],
            masks: vec![0; rows * space.actions.len()],
            outcomes: vec![Outcome::default(); rows],
        }
    }

    /// Lends the memory out.
    pub fn outputs(&mut self) -> Outputs<'_> {
        let Self { planes, values, masks, outcomes } = self;
        Outputs { planes, values, masks, outcomes }
    }

    /// Returns the only row.
    pub(crate) fn row(&mut self) -> Row<'_> {
        Row { planes: &mut self.planes, values: &mut self.values, mask: &mut self.masks }
    }

    /// Appends the rows of `other`.
    pub(crate) fn append(&mut self, other: &Self) {
        self.planes.extend(&other.planes);
        self.values.extend(&other.values);
        self.masks.extend(&other.masks);
        self.outcomes.extend(&other.outcomes);
    }
}

impl<'a> Outputs<'a> {
    /// Returns the lengths of one row's planes, values and mask.
    fn row_lengths(&self) -> [usize; 3] {
        [self.planes.len(), self.values.len(), self.masks.len()]
            .map(|all| all / self.outcomes.len())
    }

    /// Lends the outputs out for a shorter time.
    pub(crate) fn reborrowed(&mut self) -> Outputs<'_> {
        let Self { planes, values, masks, outcomes } = self;
        Outputs { planes, values, masks, outcomes }
    }

    pub(crate) fn row(&mut self, index: usize) -> (Row<'_>, &mut Outcome) {
        let [planes, values, mask] =
            self.row_lengths().map(|length| index * length..(index + 1) * length);
        let row = Row {
            planes: &mut self.planes[planes],
            values: &mut self.values[values],
            mask: &mut self.masks[mask],
        };
        (row, &mut self.outcomes[index])
    }

    #[inline]
    pub(crate) fn rows(self) -> impl Iterator<Item = (Row<'a>, &'a mut Outcome)> {
        let [plane_bytes, value_count, actions] = self.row_lengths();
        let Self { mut planes, mut values, mut masks, outcomes } = self;
        outcomes.iter_mut().map(move |outcome| {
            let planes = take(&mut planes, plane_bytes);
            let values = take(&mut values, value_count);
            (Row { planes, values, mask: take(&mut masks, actions) }, outcome)
        })
    }

    /// Splits the outputs into chunks of `rows` rows.
    pub(crate) fn chunks(self, rows: usize) -> impl Iterator<Item = Self> {
        let [plane_bytes, value_count, actions] = self.row_lengths();
        let Self { mut planes, mut values, mut masks, outcomes } = self;
        outcomes.chunks_mut(rows).map(move |outcomes| Self {
            planes: take(&mut planes, outcomes.len() * plane_bytes),
            values: take(&mut values, outcomes.len() * value_count),
            masks: take(&mut masks, outcomes.len() * actions),
            outcomes,
        })
    }
}

/// Cuts this many elements off the front of a slice, and returns them.
#[inline]
fn take<'a, T>(slice: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    slice.split_off_mut(..count).expect("the outputs have whole rows")
}
