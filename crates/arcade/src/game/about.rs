//! Describes how the arcade presents a game.

use ui::theme::{GOLD, Palette};
use ui::{Canvas, Color32};

use super::Emblem;

/// A game's name, its look, and its place on the menu.
pub struct About {
    /// The game's name.
    pub title: &'static str,
    /// One line that makes a player want to try the game.
    pub tagline: &'static str,
    /// The color of the game's name and figures.
    pub color: Color32,
    /// The palette and the backdrop of the game's family.
    pub theme: Theme,
    /// The game's small picture.
    pub emblem: Emblem,
    /// What a result counts, in the singular: the score's unit, or in a level the kind of move.
    pub unit: &'static str,
    /// Where the game stands on the menu.
    pub place: Place,
    /// The mode that starts unless another is named.
    pub usual_mode: &'static str,
    /// The mode that the autopilot plays, if the game has a large card on the menu.
    pub demo_mode: &'static str,
    /// What a game in real time says while its clock waits for the player.
    pub prompt: &'static str,
    /// The label of the button that shows what the opponents think, if the view can show that.
    pub minds: Option<&'static str>,
}

/// The look that the games of one family share.
#[derive(Clone, Copy)]
pub struct Theme {
    /// The shades of the background, the panels and the buttons.
    pub palette: Palette,
    /// Draws a quiet pattern on the whole window, behind the game.
    pub backdrop: fn(&mut Canvas),
}

impl Theme {
    /// Switches the canvas to the palette for the rest of the frame, and draws the backdrop.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.palette = self.palette;
        (self.backdrop)(canvas);
    }
}

/// Where a game stands on the menu. The menu shows each *family* of games together.
#[derive(Clone, Copy)]
pub enum Place {
    /// The game gives its name to a family. It has a tile, or else the large card if the family has
    /// no featured game.
    Classic,
    /// The game has its family's large card, and is part of the Daily.
    Featured {
        /// The name of the family's classic game.
        family: &'static str,
        /// The mode that the Daily starts.
        daily_mode: &'static str,
        /// What the Daily's page says about the game until it is played.
        daily_text: &'static str,
    },
    /// The game is its family's game for two, and has a tile.
    ForTwo {
        /// The name of the family's classic game.
        family: &'static str,
    },
    /// The game is offered among a classic game's other modes.
    Variant {
        /// The name of that classic game.
        family: &'static str,
    },
}

impl About {
    /// A game that is a family by itself, and has one mode, which is named `usual`.
    pub const DEFAULT: Self = Self {
        title: "",
        tagline: "",
        color: GOLD,
        theme: Theme { palette: Palette::PLAIN, backdrop: |_| {} },
        emblem: |_| {},
        unit: "point",
        place: Place::Classic,
        usual_mode: "usual",
        demo_mode: "usual",
        prompt: "Move to go on",
        minds: None,
    };

    /// Returns the name of the family's classic game, unless this game is that one.
    pub(crate) fn family(&self) -> Option<&'static str> {
        match self.place {
            Place::Classic => None,
            Place::Featured { family, .. }
            | Place::ForTwo { family }
            | Place::Variant { family } => Some(family),
        }
    }

    pub(crate) fn is_for_two(&self) -> bool {
        matches!(self.place, Place::ForTwo { .. })
    }

    pub(crate) fn daily_mode(&self) -> Option<&'static str> {
        match self.place {
            Place::Classic | Place::ForTwo { .. } | Place::Variant { .. } => None,
            Place::Featured { daily_mode, .. } => Some(daily_mode),
        }
    }
}
