//! The moment in which a random level is made, or a par that the rules need is found, a slice in each frame.

use engine::puzzle::{Level, Origin, Preparation, Setup};
use ui::Align2;
use ui::theme::{BODY, DIM};

use super::{LevelOf, Source, WindowPuzzle};
use crate::rival::Rival;
use crate::{Context, Next, Play, Screen};

/// Random levels are small, so a frame has time for more than one slice of their searches.
const SLICES_OF_RANDOM: u32 = 2;

pub(super) struct Making<W: WindowPuzzle> {
    setup: Setup<LevelOf<W>>,
    source: Option<Source>,
    rival: Option<Rival<W>>,
    preparation: Preparation<LevelOf<W>>,
}

impl<W: WindowPuzzle> Making<W> {
    /// The game itself, if there is nothing to wait for.
    pub(super) fn start(
        setup: Setup<LevelOf<W>>,
        source: Option<Source>,
        rival: Option<Rival<W>>,
    ) -> Box<dyn Screen> {
        if setup.is_ready() {
            return Box::new(Play::<W>::new(setup).following(source).against(rival));
        }
        Box::new(Self { preparation: Preparation::new(&setup), setup, source, rival })
    }
}

impl<W: WindowPuzzle> Screen for Making<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.ui.page(W::ABOUT.title) else { return Some(Next::Back) };
        let (text, slices) = match self.setup.origin() {
            Origin::Random => {
                (format!("Looking for a good {}…", LevelOf::<W>::NOUN), SLICES_OF_RANDOM)
            }
            _ => ("Working out the par…".into(), 1),
        };
        cx.ui.canvas.text(page, Align2::CENTER_CENTER, &text, BODY.colored(DIM));
        for _ in 0..slices {
            self.preparation.advance();
        }
        if !self.setup.is_ready() {
            return None;
        }
        if self.rival.as_ref().is_some_and(|rival| *rival.setup() != self.setup) {
            let noun = LevelOf::<W>::NOUN;
            cx.notices.push(format!("This replay cannot be raced: its seed gives another {noun}."));
            return Some(Next::Back);
        }
        Some(Next::Replace(Self::start(self.setup.clone(), self.source.take(), self.rival.take())))
    }
}
