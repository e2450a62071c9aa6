use std::fmt;
use std::ops::Index;

/// The four kinds of ghost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum GhostColor {
    /// The first ghost of a maze.
    Red,
    /// The second.
    Purple,
    /// The third.
    White,
    /// The fourth.
    Yellow,
}

impl GhostColor {
    /// Every color, in the order that a maze's ghosts take them.
    pub const ALL: [Self; 4] = [Self::Red, Self::Purple, Self::White, Self::Yellow];

    /// The color of a maze's ghost number `index`, counted from 0: the fifth is red again.
    pub const fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Purple => "purple",
            Self::White => "white",
            Self::Yellow => "yellow",
        }
    }
}

impl fmt::Display for GhostColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A ghost for the scoreboard to meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ghost(GhostColor);

impl Ghost {
    /// A ghost of this color.
    pub const fn new(color: GhostColor) -> Self {
        Self(color)
    }

    /// Its color.
    pub const fn color(&self) -> GhostColor {
        self.0
    }
}

/// How many ghosts Pacman has met, whoever won. Index it by [`GhostColor`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct GhostCount([u32; 4]);

impl GhostCount {
    /// The ghosts of all colors.
    pub fn total(&self) -> u32 {
        self.0.into_iter().fold(0, u32::saturating_add)
    }

    /// The count for `"total"` or a color's [name](GhostColor::name), and `None` for other words.
    pub fn get(&self, name: &str) -> Option<u32> {
        if name == "total" {
            return Some(self.total());
        }
        GhostColor::ALL.into_iter().find(|color| color.name() == name).map(|color| self[color])
    }

    pub(crate) fn count(&mut self, color: GhostColor) {
        self.0[color as usize] = self[color].saturating_add(1);
    }
}

impl Index<GhostColor> for GhostCount {
    type Output = u32;

    fn index(&self, color: GhostColor) -> &u32 {
        &self.0[color as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_saturate() {
        let mut count = GhostCount([u32::MAX, 1, 0, 0]);
        count.count(GhostColor::Red);
        assert_eq!((count[GhostColor::Red], count.total()), (u32::MAX, u32::MAX));
    }
}
