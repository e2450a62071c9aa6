//! The replay viewer.

mod marks;
mod transport;

use engine::{ArcadeGame, Game, Recordable, Recorder, Timeline};
use profile::Board;
use ui::theme::SMALL_GAP;
use ui::{Cut, Event, Key, Rect};

use super::layout::Layout;
use super::replay_page::Recorded;
use super::{Play, list_title};
use crate::playback::Playback;
use crate::rival::Rival;
use crate::{Context, Next, Screen, WindowGame};
use marks::Marks;

const SPEEDS: [(f32, &str); 6] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
/// An index into `SPEEDS`.
const USUAL_SPEED: usize = 2;
/// Any faster, and the sounds would be a din.
const FASTEST_WITH_SOUND: f32 = 2.0;
const BACK_WIDTH: f32 = 52.0;

pub(crate) struct Viewer<W: WindowGame> {
    playback: Playback<W>,
    list: String,
    player: String,
    marks: Marks,
    motion: Motion,
    /// An index into `SPEEDS`.
    speed: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Backward,
    Still,
    Forward,
}

impl<W: WindowGame> Viewer<W> {
    pub(crate) fn new(Recorded { mut timeline, moments, player }: Recorded<W>) -> Self {
        timeline.seek(0);
        Self {
            list: list_title::<W>(&Board::of::<W::Game>(timeline.setup())),
            player,
            marks: Marks::new(moments, timeline.end()),
            playback: Playback::new(timeline),
            motion: Motion::Forward,
            speed: USUAL_SPEED,
        }
    }

    fn tick(&self) -> u32 {
        self.playback.game().tick()
    }

    fn end(&self) -> u32 {
        self.playback.timeline.end()
    }

    /// Starts or stops a motion. At the end that it would run into, it starts from the other.
    fn toggle(&mut self, motion: Motion) {
        self.motion = if self.motion == motion { Motion::Still } else { motion };
        let tick = match self.motion {
            Motion::Forward if self.tick() == self.end() => 0,
            Motion::Backward if self.tick() == 0 => self.end(),
            _ => self.tick(),
        };
        self.playback.seek(tick);
    }

    fn stop_at(&mut self, tick: u32) {
        self.motion = Motion::Still;
        self.playback.seek(tick);
    }

    fn advance(&mut self, cx: &mut Context) {
        let (speed, _) = SPEEDS[self.speed];
        self.playback.is_hurried = speed > 1.0;
        let seconds = cx.ui.seconds;
        match self.motion {
            Motion::Forward if self.tick() < self.end() => {
                let mut sounds = Vec::new();
                self.playback.run(seconds, speed, &mut sounds, |_| None);
                if speed <= FASTEST_WITH_SOUND {
                    cx.sounds.append(&mut sounds);
                }
            }
            Motion::Backward if self.tick() > 0 => {
                let ticks = self.playback.ticks_due(seconds, speed);
                self.playback.seek(self.tick().saturating_sub(ticks));
            }
            _ => {
                self.motion = Motion::Still;
                if self.tick() == self.end() {
                    self.playback.animate(seconds);
                }
            }
        }
    }

    /// The whole replay, at its last tick.
    fn whole(&self) -> Timeline<W::Game> {
        let mut timeline = self.playback.timeline.clone();
        timeline.seek(timeline.end());
        timeline
    }

    /// Race, Copy and, on a page, Save.
    fn sharing(&self, row: Rect, cx: &mut Context) -> Option<Next> {
        let cells = row.cells(sharing_buttons(cx), 1, SMALL_GAP);
        let is_raced = cx.ui.pad(cells[0], "Race", "race").is_chosen;
        if cx.ui.pad(cells[1], "Copy", "copy").is_chosen {
            cx.copy_replay(&self.whole(), &self.player);
        }
        if cells.get(2).is_some_and(|&cell| cx.ui.pad(cell, "Save", "save").is_chosen) {
            self.download(cx);
        }
        let rival = || Rival::new(self.whole(), &self.player, &cx.profile);
        is_raced.then(|| Next::Replace(Play::<W>::race(rival())))
    }

    fn download(&self, cx: &mut Context) {
        let mut timeline = self.whole();
        let mut text = String::new();
        Recorder::default().finish(&mut timeline).apply_to_text(&mut text);
        let name = format!("{}-{}.replay", W::Game::NAME, W::Game::seed(timeline.setup()));
        cx.host.download(&name, &text);
    }

    fn tools(&self, mut area: Rect, cx: &mut Context) -> Option<Next> {
        let back = cx.ui.pad(area.cut_left(BACK_WIDTH), "Back", "back");
        area.cut_left(SMALL_GAP);
        let take_over = cx.ui.pad(area, "Play from here", "take over");
        if back.is_chosen || cx.ui.input.take_key(&[Key::Escape]) {
            Some(Next::Back)
        } else if take_over.is_chosen || cx.ui.input.take_key(&[Key::Enter, Key::KpEnter]) {
            self.take_over(cx)
        } else {
            None
        }
    }

    fn take_over(&self, cx: &mut Context) -> Option<Next> {
        if self.playback.has_ended() {
            cx.notices.push("The game has ended here. Go back a little first.".into());
            return None;
        }
        Some(Next::Replace(Box::new(Play::<W>::take_over(self.playback.timeline.clone()))))
    }
}

fn sharing_buttons(cx: &Context) -> usize {
    if cx.host.is_page() { 3 } else { 2 }
}

impl<W: WindowGame> Screen for Viewer<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        // On an upright phone the timeline leaves no room beside it, so sharing gets a row of pads.
        let mut layout = Layout::new::<W>(cx.ui.canvas.is_tall().into(), &cx.ui);
        let panel = transport::cut_panel(&mut layout.field, &cx.ui);
        if cx.ui.input.event == Some(Event::FocusLost) {
            self.motion = Motion::Still;
        }
        self.advance(cx);
        let remark =
            if self.playback.timeline.is_practice() { "Practice replay" } else { "Replay" };
        layout.draw_title::<W>(&self.list, Some(remark), &mut cx.ui.canvas);
        layout.draw_game(&mut self.playback, None, 0.0, cx);
        let beside_timeline = self.transport(panel, cx);
        let race = self.sharing(beside_timeline.unwrap_or(layout.pads), cx);
        let next = self.tools(layout.tools, cx).or(race);
        layout.offer_minds::<W>(cx);
        next
    }

    fn suspend(&mut self, _: &mut Context) -> Option<String> {
        self.motion = Motion::Still;
        None
    }
}
