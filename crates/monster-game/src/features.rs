//! The [`Features`] of the classic game, and the part of them that Heist and Scapegoat share.

use engine::features::{Features, fraction};

use crate::level::MOST_MONSTERS;
use crate::{Cell, MonsterGame};

/// The features are the level, whether the next treasure scores less, and the player's cell. Then
/// come the cells of twenty monsters, in the order in which the monsters step.
impl Features for MonsterGame {
    fn write_features(&self, features: &mut Vec<f32>) {
        features.extend([fraction(self.level.number, self.last_level()), self.has_hidden.into()]);
        features.extend(of_cell(Some(self.player.cell()), self.size()));
        for index in 0..MOST_MONSTERS {
            features.extend(of_cell(self.monsters.get(index).copied(), self.size()));
        }
    }
}

/// Returns the features of a cell's x and y, which are both 0 only if there is no cell.
pub(crate) fn of_cell(cell: Option<Cell>, (width, height): (i32, i32)) -> [f32; 2] {
    cell.map_or([0.0; 2], |Cell { x, y }| [fraction(x + 1, width), fraction(y + 1, height)])
}
