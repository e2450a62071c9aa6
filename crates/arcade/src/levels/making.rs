//! The moment in which a random level is made, a slice in each frame.

use engine::puzzle::{Level, Preparation, Setup};
use ui::Align2;
use ui::theme::{BODY, DIM};

use super::{LevelOf, WindowPuzzle};
use crate::{Context, Next, Play, Screen};

/// Nothing else is drawn, so a frame has time for more than one.
const SLICES_PER_FRAME: u32 = 2;

pub(super) struct Making<W: WindowPuzzle> {
    setup: Setup<LevelOf<W>>,
    preparation: Preparation<LevelOf<W>>,
}

impl<W: WindowPuzzle> Making<W> {
    pub(super) fn new(setup: Setup<LevelOf<W>>) -> Self {
        Self { preparation: Preparation::new(&setup), setup }
    }
}

impl<W: WindowPuzzle> Screen for Making<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.ui.page(W::ABOUT.title) else { return Some(Next::Back) };
        let text = format!("Looking for a good {}…", LevelOf::<W>::NOUN);
        cx.ui.canvas.text(page, Align2::CENTER_CENTER, &text, BODY.colored(DIM));
        for _ in 0..SLICES_PER_FRAME {
            self.preparation.advance();
        }
        let play = || Next::Replace(Box::new(Play::<W>::new(self.setup.clone())));
        self.setup.is_made().then(play)
    }
}
