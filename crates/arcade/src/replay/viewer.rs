//! The replay viewer.

use engine::{Game, Status, Timeline};
use session::Session;
use ui::theme::SMALL_GAP;
use ui::{Cut, Event, Key, Rect};

use super::marks::Marks;
use super::{Recorded, transport};
use crate::game::{list_title, rules};
use crate::parts::game_ui::GameUi;
use crate::parts::layout::Layout;
use crate::{Action, Context, NewGame, Next, Screen, SharePage, Span, WindowGame, play};

pub(super) const SPEEDS: [(f32, &str); 6] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
/// An index into `SPEEDS`.
const USUAL_SPEED: usize = 2;
/// At higher speeds the sounds would be a din, so they are dropped.
const FASTEST_WITH_SOUND: f32 = 2.0;

pub(super) struct Viewer<W: WindowGame> {
    session: Session<W::Game>,
    ui: GameUi<W>,
    list_title: String,
    player: String,
    pub(super) marks: Marks,
    pub(super) motion: Motion,
    /// An index into `SPEEDS`.
    pub(super) speed: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Motion {
    Backward,
    Still,
    Forward,
}

impl<W: WindowGame> Viewer<W> {
    pub(super) fn new(Recorded { timeline, marks, player }: &Recorded<W>) -> Self {
        let session = Session::watch(rules::<W>(), timeline.clone());
        Self {
            ui: GameUi::new(session.game()),
            list_title: list_title::<W>(session.score_list()),
            session,
            player: player.clone(),
            marks: Marks::new(marks, timeline.end()),
            motion: Motion::Forward,
            speed: USUAL_SPEED,
        }
    }

    pub(super) fn tick(&self) -> u32 {
        self.session.game().tick()
    }

    pub(super) fn end(&self) -> u32 {
        self.session.timeline().end()
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.session.seek(tick, &mut self.ui);
    }

    pub(super) fn stop_at(&mut self, tick: u32) {
        self.motion = Motion::Still;
        self.seek(tick);
    }

    /// Starts or stops playing forward or backward. If the replay cannot go further in that
    /// direction, playing starts from the replay's other end.
    pub(super) fn toggle(&mut self, motion: Motion) {
        self.motion = if self.motion == motion { Motion::Still } else { motion };
        self.seek(match self.motion {
            Motion::Forward if self.tick() == self.end() => 0,
            Motion::Backward if self.tick() == 0 => self.end(),
            _ => self.tick(),
        });
    }

    fn advance(&mut self, cx: &mut Context) {
        let (speed, _) = SPEEDS[self.speed];
        self.ui.is_fast_forward = speed > 1.0;
        let seconds = cx.ui.seconds;
        match self.motion {
            Motion::Forward if self.tick() < self.end() => {
                self.session.advance(seconds, speed, &mut self.ui);
            }
            Motion::Backward if self.tick() > 0 => {
                self.session.run_backward(seconds, speed, &mut self.ui);
            }
            _ => {
                self.motion = Motion::Still;
                // The animations of the last tick play to their end.
                if self.tick() == self.end() {
                    self.session.advance(seconds, 1.0, &mut self.ui);
                }
            }
        }
        cx.sounds.extend(self.ui.sounds.drain(..).filter(|_| speed <= FASTEST_WITH_SOUND));
    }

    /// Returns the replay's timeline at its last tick.
    fn whole(&self) -> Timeline<W::Game> {
        let mut timeline = self.session.timeline().clone();
        timeline.seek(timeline.end());
        timeline
    }

    /// Shows the buttons Race and Share.
    fn race_and_share(&self, row: Rect, cx: &mut Context) -> Option<Next> {
        let can_race = W::PACE.seats().is_none();
        let [race, share] = if can_race { row.columns(SMALL_GAP) } else { [row; 2] };
        let wants_race = can_race && cx.ui.pad(race, "Race", "race").is_chosen;
        if cx.ui.pad(share, "Share", "share").is_chosen || cx.ui.input.take_key(&[Key::C]) {
            return Some(SharePage::of_replay::<W>(self.whole(), &self.player, self.span(), cx));
        }
        let race = || NewGame::<W>::start_race(self.whole(), &self.player, &cx.profile);
        wants_race.then(race).map(Next::Replace)
    }

    /// Returns the span for a clip. If the player has paused within a game for a score, the clip
    /// ends at that moment.
    fn span(&self) -> Span {
        let is_paused = self.motion == Motion::Still && (1..self.end()).contains(&self.tick());
        let seconds = self.tick() as f32 * W::PACE.seconds_per_tick();
        Span { from: None, to: (is_paused && W::PACE.levels().is_none()).then_some(seconds) }
    }

    fn tools(&self, layout: &mut Layout, cx: &mut Context) -> Option<Next> {
        let back = layout.tool("Back", &mut cx.ui);
        let wants_to_play = W::PACE.seats().is_none()
            && (layout.tool("Play from here", &mut cx.ui).is_chosen
                || cx.ui.input.take_key(&[Key::Enter, Key::KpEnter]));
        if let Some(label) = W::ABOUT.minds
            && (layout.tool(label, &mut cx.ui).is_chosen || cx.take_action(Action::Minds))
        {
            cx.shows_minds = !cx.shows_minds;
        }
        if back.is_chosen || cx.ui.input.take_key(&[Key::Escape]) {
            Some(Next::Back)
        } else if wants_to_play {
            self.take_over(cx)
        } else {
            None
        }
    }

    fn take_over(&self, cx: &mut Context) -> Option<Next> {
        if self.session.game().status() != Status::Playing {
            cx.notices.push("The game has ended here. Go back a little first.".into());
            return None;
        }
        Some(Next::Replace(play::open::<W>(self.session.take_over())))
    }
}

impl<W: WindowGame> Screen for Viewer<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        // On an upright phone the timeline fills its row, so Race and Share get a row of their
        // own.
        let mut layout = Layout::new::<W>(cx.ui.canvas.is_tall().into(), &mut cx.ui);
        let other_tools = [W::PACE.seats().is_none(), W::ABOUT.minds.is_some()];
        layout.make_room_for_tools(1 + other_tools.iter().filter(|&&it| it).count(), &cx.ui);
        let panel = transport::cut_panel(&mut layout.play_area, &cx.ui);
        if cx.ui.input.event == Some(Event::FocusLost) {
            self.motion = Motion::Still;
        }
        self.advance(cx);
        let remark =
            if self.session.timeline().is_practice() { "Practice replay" } else { "Replay" };
        let next = self.tools(&mut layout, cx);
        layout.draw_game(&self.session, &mut self.ui, 0.0, cx);
        layout.draw_title(&self.list_title, Some(remark), &mut cx.ui.canvas);
        let beside_timeline = self.transport(panel, cx);
        let race = beside_timeline.or(layout.pads).and_then(|row| self.race_and_share(row, cx));
        next.or(race)
    }

    fn suspend(&mut self, _: &mut Context) -> Option<String> {
        self.motion = Motion::Still;
        None
    }
}
