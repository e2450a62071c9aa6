//! Starts a game, and shows a waiting page while the game's level is being made.

use engine::Timeline;
use profile::Profile;
use session::{Levels, Preparation, Resuming};
use ui::Align2;
use ui::theme::{BODY, DIM};

use super::{LevelFile, Play, open_with};
use crate::game::{SetupOf, rules};
use crate::{Context, Next, Opened, Screen, WindowGame};

/// A game that is about to start.
pub struct NewGame<W: WindowGame> {
    preparation: Preparation<W::Game>,
    warnings: Vec<String>,
    file: Option<LevelFile>,
}

impl<W: WindowGame> NewGame<W> {
    /// Describes a game with this setup.
    pub fn new(setup: SetupOf<W>) -> Self {
        Self::of(Preparation::new(rules::<W>(), setup))
    }

    pub(crate) fn of(preparation: Preparation<W::Game>) -> Self {
        Self { preparation, warnings: Vec::new(), file: None }
    }

    /// Adds warnings about the level, which show until the first move.
    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    /// Says which unfinished try the game goes on with.
    pub fn resuming(self, resuming: Resuming) -> Self {
        Self { preparation: self.preparation.resuming(resuming), ..self }
    }

    /// Returns the game's screen or, if its level is not ready, a page that waits for the level.
    pub fn start(mut self) -> Box<dyn Screen> {
        if self.preparation.is_ready() { self.begin() } else { Box::new(self) }
    }

    /// Starts a race against a replay. The `name` of its player may be empty.
    pub(crate) fn start_race(
        replay: Timeline<W::Game>,
        name: &str,
        profile: &Profile,
    ) -> Box<dyn Screen> {
        Self::of(Preparation::race(rules::<W>(), replay, name, profile)).start()
    }

    /// Starts a game on one of the player's level files, and again whenever that file changes.
    pub(crate) fn start_file(levels: &Levels<W::Game>, name: &str, bytes: &[u8]) -> Opened {
        let setup = (levels.read_file)(name, bytes).map_err(|error| error.to_string())?;
        Ok(Self { file: Some(LevelFile::new(name, bytes)), ..Self::new(setup) }.start())
    }

    /// Starts a trial, which is a test play of a level from the editor.
    pub fn trial(setup: SetupOf<W>) -> Box<dyn Screen> {
        Self::of(Preparation::trial(rules::<W>(), setup)).start()
    }

    fn begin(&mut self) -> Box<dyn Screen> {
        let play = Play::<W>::new(self.preparation.begin(), std::mem::take(&mut self.warnings));
        open_with(play, self.file.take())
    }
}

impl<W: WindowGame> Screen for NewGame<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.ui.page(W::ABOUT.title) else { return Some(Next::Back) };
        let text = match self.preparation.random_level() {
            Some(levels) => format!("Looking for a good {}…", levels.noun),
            None => "Working out the par…".into(),
        };
        cx.ui.canvas.text(page, Align2::CENTER_CENTER, &text, BODY.colored(DIM));
        if let Err(refusal) = self.preparation.advance() {
            cx.refuse(refusal);
            return Some(Next::Back);
        }
        self.preparation.is_ready().then(|| Next::Replace(self.begin()))
    }
}
