//! The screens for a replay: its page, the viewer, and the progress bar that shows while a long
//! replay loads.
//!
//! A replay holds only inputs, so it is played through before anything is shown. Each frame does a
//! slice of that work.

mod marks;
mod page;
mod transport;
mod viewer;

use engine::{Game, Reading, Replay, ReplayError, Timeline};
use profile::{Folder, Profile, Settings};
use ui::theme::{BODY, DIM, GAP, GOLD, PANEL};
use ui::{Align2, Canvas, Cut, Rect, Vec2, vec2};

use crate::{Context, Mark, NewGame, Next, Origin, Purpose, Screen, WindowGame, shortened};
use page::ReplayPage;
use viewer::Viewer;

/// A quarter of an hour of play opens at once, with no progress bar.
const FIRST_TICKS: u32 = 54_000;
const TICKS_PER_FRAME: u32 = 30_000;
const PROGRESS_SIZE: Vec2 = vec2(420.0, 60.0);
const BAR_HEIGHT: f32 = 16.0;
const BAR_FRAME: f32 = 3.0;

/// A replay that has been played through.
struct Recorded<W: WindowGame> {
    /// The replay's timeline, at its last tick.
    timeline: Timeline<W::Game>,
    /// The marks for the viewer, each with its tick.
    marks: Vec<(Mark, u32)>,
    /// The player's name, which is empty if it is not known.
    player: String,
}

impl<W: WindowGame> Recorded<W> {
    fn race(&self, cx: &Context) -> Box<dyn Screen> {
        NewGame::<W>::start_race(self.timeline.clone(), &self.player, &cx.profile)
    }
}

/// Returns the screen for a replay or, if the replay is long, a progress bar that leads there.
pub(crate) fn open<W: WindowGame>(
    replay: &Replay,
    origin: Origin,
    purpose: Purpose,
    cx: &mut Context,
) -> Result<Box<dyn Screen>, ReplayError> {
    let reading = Some(replay.begin_reading()?);
    let mut loading =
        Loading::<W> { reading, marks: Vec::new(), replay: replay.clone(), origin, purpose };
    // The first slice finds the fault in most damaged files, and those are not worth keeping.
    loading.advance(FIRST_TICKS)?;
    if let Origin::Brought(name) = &loading.origin {
        let kept_name = cx.keep_copy(Folder::Replays, name, replay.text());
        loading.origin = kept_name.map_or_else(|| Origin::Elsewhere(name.clone()), Origin::Brought);
    }
    Ok(loading.finish(cx).unwrap_or_else(|| Box::new(loading)))
}

/// A replay that is being played through.
struct Loading<W: WindowGame> {
    /// `None` once the replay has gone on to its own screen.
    reading: Option<Reading<W::Game>>,
    marks: Vec<(Mark, u32)>,
    replay: Replay,
    origin: Origin,
    purpose: Purpose,
}

impl<W: WindowGame> Loading<W> {
    fn advance(&mut self, ticks: u32) -> Result<(), ReplayError> {
        let Some(reading) = &mut self.reading else { return Ok(()) };
        reading.advance(ticks, |game, events| {
            self.marks.extend(events.iter().filter_map(W::mark).map(|mark| (mark, game.tick())));
        })
    }

    /// Returns the replay's own screen, once the whole replay has been played.
    fn finish(&mut self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let timeline = self.reading.take_if(|reading| reading.is_done())?.into_timeline();
        let own_name = name_if_played_here(&self.origin, &cx.profile);
        let is_imported = match self.origin {
            Origin::Played | Origin::Elsewhere(_) => false,
            Origin::Folder(_) => own_name.is_none(),
            Origin::Brought(_) => true,
        };
        if is_imported {
            cx.profile.note_opened(self.origin.name(), cx.host.today(), &timeline);
        }
        if self.replay.is_cut_short() {
            cx.notices.push("This replay is cut short. It plays as far as it goes.".into());
        }
        let claimed_name = self.replay.player().map(|name| shortened(name, Settings::MAX_NAME));
        let player = claimed_name.or(own_name).unwrap_or_default();
        let recorded = Recorded::<W> { timeline, marks: std::mem::take(&mut self.marks), player };
        Some(match self.purpose {
            Purpose::Look => Box::new(ReplayPage::new(recorded)),
            Purpose::Watch => Box::new(Viewer::new(&recorded)),
            Purpose::Race if W::PACE.seats().is_some() => {
                cx.notices.push("A game for two cannot be raced, but you can watch it.".into());
                Box::new(ReplayPage::new(recorded))
            }
            Purpose::Race => recorded.race(cx),
        })
    }
}

impl<W: WindowGame> Screen for Loading<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.ui.page("Opening a long replay") else { return Some(Next::Back) };
        let slice = self.advance(TICKS_PER_FRAME);
        if cx.report(self.origin.name(), slice).is_none() {
            return Some(Next::Back);
        }
        draw_progress(
            self.origin.name(),
            self.reading.as_ref()?.progress(),
            page,
            &mut cx.ui.canvas,
        );
        self.finish(cx).map(Next::Replace)
    }
}

fn draw_progress(name: &str, progress: f32, page: Rect, canvas: &mut Canvas) {
    let mut room = page.centered(PROGRESS_SIZE);
    let bar = room.cut_bottom(BAR_HEIGHT);
    canvas.rect(bar.expand(BAR_FRAME), BAR_HEIGHT, PANEL);
    canvas.bar(bar, progress, GOLD);
    room.cut_bottom(GAP);
    let used = canvas.text(room, Align2::RIGHT_BOTTOM, &format!("{:.0}%", 100.0 * progress), BODY);
    room.cut_right(used.width() + GAP);
    canvas.text(room, Align2::LEFT_BOTTOM, name, BODY.colored(DIM));
}

/// Returns the name on a replay's score, if the game was played with this profile.
fn name_if_played_here(origin: &Origin, profile: &Profile) -> Option<String> {
    match origin {
        Origin::Played => Some(profile.settings().name.clone()),
        Origin::Elsewhere(_) => None,
        Origin::Folder(file) | Origin::Brought(file) => {
            let entry = profile.shelf().find(|entry| entry.replay == *file)?;
            profile.has_replay(entry).then(|| entry.name.clone())
        }
    }
}
