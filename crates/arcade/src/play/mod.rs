//! The screens on which a game is played.
//!
//! A game's [`Pace`] picks one of four small screens: `real_time`, `turns`, `level` or `for_two`. Each screen
//! arranges the same shared parts, which are in [`Play`], and passes on to the session what the
//! player does. The session holds every rule.

mod buttons;
mod caption;
mod for_two;
mod goal_line;
mod help;
mod level;
mod level_file;
mod new_game;
mod pause;
mod question;
mod race_verdict;
mod real_time;
mod results;
mod shared;
mod standing;
mod tap_guard;
mod turns;

use session::{Leaving, Pace, Session};

use crate::{Context, Next, Screen, WindowGame};
use level_file::LevelFile;
pub use new_game::NewGame;
use shared::Play;
pub use shared::TRIAL_KEY;

/// The screen for one pace.
trait PaceScreen<W: WindowGame> {
    fn frame(&mut self, play: &mut Play<W>, cx: &mut Context) -> Option<Next>;
}

/// A session on the app's stack of screens.
struct Playing<W: WindowGame> {
    play: Play<W>,
    screen: Box<dyn PaceScreen<W>>,
}

/// Returns the screen on which a session is played.
pub(crate) fn open<W: WindowGame>(session: Session<W::Game>) -> Box<dyn Screen> {
    open_with(Play::<W>::new(session, Vec::new()), None)
}

fn open_with<W: WindowGame>(play: Play<W>, file: Option<LevelFile>) -> Box<dyn Screen> {
    let screen: Box<dyn PaceScreen<W>> = match W::PACE {
        Pace::RealTime => Box::new(real_time::RealTimeScreen),
        Pace::Turns { .. } => Box::new(turns::TurnsScreen),
        Pace::ForTwo(_) => Box::new(for_two::ForTwoScreen::default()),
        Pace::Level(levels) => Box::new(level::LevelScreen::new(levels, file)),
    };
    Box::new(Playing { play, screen })
}

impl<W: WindowGame> Screen for Playing<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.play.session.note_first_day(&mut cx.environment());
        if let Some(unfinished) = self.play.session.take_unfinished_try(&cx.profile) {
            self.play = Play::new(unfinished, Vec::new());
            cx.notices.push("You are back where you left off. Retry starts again.".into());
        }
        let next_try = self.play.retry_key(cx);
        let next = self.screen.frame(&mut self.play, cx);
        cx.sounds.append(&mut self.play.ui.sounds);
        next_try.or(next)
    }

    fn leave(&mut self, cx: &mut Context) {
        let why = if cx.is_quitting { Leaving::Program } else { self.play.leaving };
        self.play.session.leave(why, &mut cx.environment(), &mut self.play.ui);
        cx.sounds.append(&mut self.play.ui.sounds);
    }

    fn suspend(&mut self, cx: &mut Context) -> Option<String> {
        self.play.session.suspend(&mut cx.environment())
    }

    fn is_under_way(&self) -> bool {
        self.play.session.is_under_way()
    }

    fn link(&self) -> Option<&str> {
        self.play.link.as_deref()
    }
}
