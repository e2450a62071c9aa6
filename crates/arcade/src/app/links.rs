//! Opens the screen that a link names.

use profile::Day;

use super::App;
use super::stack::Source;
use crate::link::{self, FIRST_RULES};
use crate::lobby::{Daily, daily};
use crate::{Next, Opened};

const BAD_LINK: &str = "This link names no game, mode or seed that Tricade has.";

impl App {
    /// Opens the screen that a link names, directly over the menu. `parameter` returns the value of
    /// one of the link's parameters.
    pub fn follow_link(&mut self, parameter: impl Fn(&str) -> Option<String>) {
        if self.names_screen(&parameter) {
            self.go(Next::Menu);
            self.open_link(parameter);
        }
    }

    pub(super) fn names_screen(&self, parameter: impl Fn(&str) -> Option<String>) -> bool {
        let extras = self.catalog.extras.iter().map(|extra| extra.link);
        let mut names = ["game", link::CHOICE, daily::LINK].into_iter().chain(extras);
        names.any(|name| parameter(name).is_some())
    }

    /// Opens the screen that a link names, over the top screen.
    pub(super) fn open_link(&mut self, parameter: impl Fn(&str) -> Option<String>) {
        let mut source = Source::default();
        let mut extras = self.catalog.extras.iter();
        let opened = if let Some((open, value)) =
            extras.find_map(|it| Some((it.open, parameter(it.link)?)))
        {
            Ok(open(&value))
        } else if let Some(date) = parameter(daily::LINK) {
            Ok(Box::new(Daily::new(self.catalog, Day::of_text(&date), &mut self.cx)) as _)
        } else if let Some(name) = parameter(link::CHOICE) {
            source.query = Some(link::choice(&name));
            let page = self.catalog.game(&name).and_then(|game| game.other_modes(&mut self.cx));
            page.ok_or(BAD_LINK.into())
        } else {
            self.linked_game(parameter)
        };
        match opened {
            Ok(screen) => self.open(screen, source),
            Err(error) => self.cx.refuse(error),
        }
    }

    /// Starts the game that a link's parameters name. A link without a mode means the game's usual
    /// mode, and a link without a seed means a fresh seed.
    fn linked_game(&mut self, parameter: impl Fn(&str) -> Option<String>) -> Opened {
        let game = parameter("game").and_then(|name| self.catalog.game(&name)).ok_or(BAD_LINK)?;
        let mode = parameter("mode").unwrap_or(game.about().usual_mode.into());
        let rules =
            parameter("rules").map_or(Ok(FIRST_RULES), |it| it.parse()).or(Err(BAD_LINK))?;
        let seed = parameter("seed").map(|it| it.parse()).transpose().or(Err(BAD_LINK))?;
        if rules > game.latest_rules() {
            return Err("This link is for a newer version of Tricade.".into());
        }
        let seed = seed.unwrap_or_else(|| self.cx.fresh_seed());
        Ok(game.play_by_rules(&mode, rules, seed).ok_or(BAD_LINK)?)
    }
}
