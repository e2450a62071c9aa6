//! The screen for a game for two. It first seats the players (`seating.rs`), then shares the keys,
//! gamepads and fingers out between them (`devices.rs`), and ends with a chart of the lead.

mod devices;
mod lead_chart;
mod seating;

use engine::Game;
use engine::seats::Seat;
use session::Phase;
use ui::theme::{INK, NIGHT, faded};
use ui::{Align2, Canvas, Rect};

use super::buttons::{Button, Command};
use super::goal_line::draw_lead;
use super::shared::Frame;
use super::{PaceScreen, Play, help};
use crate::parts::layout::Layout;
use crate::{Context, Help, Next, WindowGame, seats, sound};
pub(super) use lead_chart::LeadChart;

const COUNTDOWN_FROM: f32 = 3.0;
const COUNTDOWN_RADIUS: f32 = 34.0;

#[derive(Default)]
pub(super) struct ForTwoScreen {
    /// The chart for the results, which is worked out when the game has ended.
    chart: Option<LeadChart>,
    /// The latest number of the countdown that was shown.
    counted: u8,
}

impl<W: WindowGame> PaceScreen<W> for ForTwoScreen {
    fn frame(&mut self, play: &mut Play<W>, cx: &mut Context) -> Option<Next> {
        devices::hand_out_gamepads(cx);
        if play.session.is_seating() {
            return seating::show(play, cx);
        }
        let has_two_people = play.session.opponent().is_none();
        // The seats' keys are taken first, so that none of them also pauses or mutes.
        let is_playing = !play.session.phase().is_paused() && !play.shows_results();
        let actions =
            if has_two_people && is_playing { devices::take_actions(cx) } else { Vec::new() };
        let mut frame = play.begin_frame(Layout::for_play::<W>(&mut cx.ui), cx);
        if cx.is_interrupted() {
            play.session.pause();
        }
        if has_two_people {
            play.update_with(&devices::gestures(&actions, &frame, cx), cx);
        } else {
            play.update(&frame, cx);
        }

        if play.shows_results() {
            return self.results(play, &frame, cx);
        }
        play.draw(&mut frame, None, draw_lead, cx);
        if let Phase::Interlude(_) = play.session.phase()
            && play.session.game().tick() == 0
        {
            self.count_down(play.session.phase(), frame.layout.play_area, cx);
        }
        let buttons = vec![Button::retry(cx), Button::new("New game", Command::NewSeed)];
        play.dialog_with_help(buttons, |game, cx| pause_help::<W>(game, has_two_people, cx), cx)
    }
}

impl ForTwoScreen {
    fn count_down(&mut self, phase: Phase, play_area: Rect, cx: &mut Context) {
        let left = 1.0 - phase.interlude_progress().unwrap_or(0.0);
        let number = (COUNTDOWN_FROM * left).ceil().max(1.0) as u8;
        if std::mem::replace(&mut self.counted, number) != number {
            cx.sounds.push(sound::CHOOSE);
        }
        draw_countdown(number, play_area, &mut cx.ui.canvas);
    }

    fn results<W: WindowGame>(
        &mut self,
        play: &mut Play<W>,
        frame: &Frame,
        cx: &mut Context,
    ) -> Option<Next> {
        let chart = self.chart.get_or_insert_with(|| LeadChart::of(&play.session));
        let ways_on =
            [Button::new("Rematch", Command::Rematch), Button::new("Players", Command::NewSeed)];
        play.results_with(
            frame,
            ways_on,
            vec![Button::new("Watch", Command::Watch)],
            Some(chart),
            cx,
        )
    }
}

fn draw_countdown(number: u8, play_area: Rect, canvas: &mut Canvas) {
    canvas.circle(play_area.center(), COUNTDOWN_RADIUS, faded(NIGHT, 0.85));
    canvas.numerals(play_area, Align2::CENTER_CENTER, &number.to_string(), COUNTDOWN_RADIUS, INK);
}

/// Returns the game's further details, with the controls of each person.
fn pause_help<W: WindowGame>(game: &W::Game, has_two_people: bool, cx: &Context) -> Help {
    let mut help = help::of::<W>(game, cx);
    help.rule = help.more;
    if has_two_people {
        let of_seat = |seat: Seat| {
            let controls = devices::controls::<W>(game, seat, cx).into_iter();
            controls.map(move |(key, meaning)| {
                (format!("{}: {key}", seats::names(None)[seat]), meaning)
            })
        };
        help.controls = Seat::BOTH.into_iter().flat_map(of_seat).collect();
    }
    help
}
