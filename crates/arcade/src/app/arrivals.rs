//! What arrives from outside: a link that the player has followed, or a file that they bring.

use engine::{Replay, ReplayError, decode_text};
use profile::Folder;

use super::App;
use crate::link::Link;
use crate::{Next, Opened};

const UNKNOWN_LINK: &str = "This link names no game, mode or seed that Tricade has.";
const NEWER_LINK: &str = "This link is for a newer version of Tricade.";

impl App {
    /// Opens what an address names, given the value of each of its parameters.
    pub fn follow_link(&mut self, parameter: impl Fn(&str) -> Option<String>) {
        if parameter("game").is_some() {
            let link = Link::read(&parameter).ok_or(UNKNOWN_LINK.into());
            let opened = link.and_then(|link| self.linked_game(&link));
            self.show(opened);
        }
        for extra in self.catalog.extras {
            if parameter(extra.link).is_some() {
                self.show(Ok((extra.open)()));
            }
        }
    }

    fn linked_game(&mut self, link: &Link) -> Opened {
        let game = self.catalog.game(&link.game).ok_or(UNKNOWN_LINK)?;
        if link.rules > game.latest_rules() {
            return Err(NEWER_LINK.into());
        }
        let mode = link.mode.as_deref().unwrap_or(game.about().usual_mode);
        let seed = link.seed.unwrap_or_else(|| self.cx.fresh_seed());
        Ok(game.play_by_rules(mode, link.rules, seed).ok_or(UNKNOWN_LINK)?)
    }

    /// Opens a replay or a level, and keeps a copy of it.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        let (folder, opened) = match Replay::read(bytes) {
            Err(ReplayError::NotAReplay) => (Folder::Mazes, self.open_level(name, bytes)),
            replay => {
                let viewer = replay.and_then(|replay| self.catalog.watch(&replay, &mut self.cx));
                (Folder::Replays, viewer.map_err(|error| error.to_string()))
            }
        };
        if opened.is_ok()
            && let Err(error) = self.cx.profile.import(folder, name, decode_text(bytes).as_bytes())
        {
            self.cx.notices.push(format!("No copy of {name} is kept: {error}."));
        }
        self.show(opened.map_err(|error| format!("{name}: {error}")));
    }

    fn open_level(&mut self, name: &str, bytes: &[u8]) -> Opened {
        let by_screen = self.stack.last().and_then(|(screen, _)| screen.open_level(bytes));
        let mut games = self.catalog.games.iter();
        let by_game = || games.find_map(|game| game.open_level(name, bytes, &mut self.cx));
        by_screen.or_else(by_game).unwrap_or(Err(ReplayError::NotAReplay.to_string()))
    }

    fn show(&mut self, opened: Opened) {
        match opened {
            Ok(screen) => {
                self.go(Next::Menu);
                self.go(Next::Open(screen));
            }
            Err(error) => self.cx.notices.push(error),
        }
    }
}
