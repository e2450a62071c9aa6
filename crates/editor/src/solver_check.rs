//! Solves the level while it is being drawn. Each edit starts a new search, and each frame runs one
//! slice of the search, so that the editor never stalls.

use maze::Position;
use ui::theme::{CORAL, DIM, GOLD, GREEN};
use ui::{Color32, Pos2};

use crate::grid::Grid;
use crate::level_kind::{LevelKind, Task};

/// The previous analysis stays on screen for this long, so that a quick search causes no flicker.
const GRACE_SECONDS: f32 = 0.25;

/// What a game's solver says about a level.
#[derive(Clone, Default)]
pub(crate) struct Analysis {
    pub(crate) text: String,
    pub(crate) color: Color32,
    pub(crate) out_of_reach: Vec<Position>,
    /// A shortest way to win. It is empty if the level has no par.
    pub(crate) way: Vec<Step>,
    /// The shots of a shortest way to win, in a level that is won by shooting.
    pub(crate) shots: Vec<Shot>,
}

/// One shot of a way.
#[derive(Clone)]
pub(crate) struct Shot {
    pub(crate) label: String,
    pub(crate) color: Color32,
    /// The ball's position at each tick, in cells.
    pub(crate) path: Vec<Pos2>,
}

/// One step of a way. For a turn without moving, `from` and `to` are the same cell.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Step {
    pub(crate) from: Position,
    pub(crate) to: Position,
    /// Whether the player is invisible after this step.
    pub(crate) is_hidden: bool,
}

impl Analysis {
    pub(crate) fn good(text: impl Into<String>) -> Self {
        Self { text: text.into(), color: GREEN, ..Self::default() }
    }

    pub(crate) fn warning(text: impl Into<String>) -> Self {
        Self { color: GOLD, ..Self::good(text) }
    }

    pub(crate) fn bad(text: impl Into<String>) -> Self {
        Self { color: CORAL, ..Self::good(text) }
    }
}

#[derive(Default)]
pub(crate) struct SolverCheck {
    pub(crate) analysis: Analysis,
    /// The grid that the latest search was started on.
    checked: Option<Grid>,
    search: Option<Task<Analysis>>,
    /// How long the solver has been busy without an answer.
    seconds: f32,
}

impl SolverCheck {
    /// Starts a new search if the grid has changed, and otherwise runs one slice of the search.
    pub(crate) fn advance(&mut self, kind: &dyn LevelKind, grid: &Grid, seconds: f32) {
        if self.checked.as_ref() != Some(grid) {
            self.checked = Some(grid.clone());
            self.search = None;
            match kind.analyze(grid) {
                Ok(search) => self.search = Some(search),
                Err(error) => self.analysis = Analysis::bad(error),
            }
        } else if let Some(analysis) = self.search.as_mut().and_then(|search| search()) {
            self.analysis = analysis;
            self.search = None;
        }
        self.seconds = if self.search.is_some() { self.seconds + seconds } else { 0.0 };
        if self.seconds > GRACE_SECONDS {
            self.analysis = Analysis { color: DIM, ..Analysis::good("Solving…") };
        }
    }
}
