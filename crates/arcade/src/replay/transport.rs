//! The panel under a replay: its timeline, and the buttons that move along it.

use engine::TICKS_PER_SECOND;
use ui::theme::{CORNER, GAP, INK, NOTE, STRONG};
use ui::{Align2, Cut, Icon, Key, Rect, Ui, Vec2, Way, vec2};

use super::viewer::{Motion, SPEEDS, Viewer};
use crate::game::game_time;
use crate::{Context, Pace, WindowGame};

const LEAP_TICKS: u32 = 5 * TICKS_PER_SECOND;
const MARGIN: Vec2 = vec2(GAP, 4.0);
const BUTTON_GAP: f32 = 4.0;
const LEGEND_HEIGHT: f32 = 22.0;
const SPEED_WIDTH: f32 = 26.0;
const RACE_AND_SHARE_WIDTH: f32 = 116.0;
/// The room for each character of the time. It is fixed, so that the track keeps its length.
const DIGIT_WIDTH: f32 = 7.5;
const TRACK_HEIGHT: f32 = 6.0;
const KNOB_RADIUS: f32 = 6.5;
const KEYS_HINT: &str = "Space pauses, arrows step, Enter plays from here";
const SHORT_KEYS_HINT: &str = "Space pauses, arrows step";

#[derive(Clone, Copy)]
enum Command {
    Start,
    StepBack,
    Run(Motion),
    Step,
    End,
    Slower,
    Faster,
}

/// Each button, with its name and the key that does the same.
const MOVES: [(Command, &str, Key); 6] = [
    (Command::Start, "start", Key::Home),
    (Command::StepBack, "step back", Key::Left),
    (Command::Run(Motion::Backward), "backward", Key::Backspace),
    (Command::Run(Motion::Forward), "forward", Key::Space),
    (Command::Step, "step", Key::Right),
    (Command::End, "end", Key::End),
];
const SPEED_BUTTONS: [(Command, &str, Key); 2] =
    [(Command::Slower, "slower", Key::Down), (Command::Faster, "faster", Key::Up)];

/// Cuts the panel's room off the bottom of the play area.
pub(super) fn cut_panel(play_area: &mut Rect, ui: &Ui) -> Rect {
    let rows = 2.0 * ui.canvas.row_height() + last_row_height(ui);
    let room = play_area.cut_bottom(rows + BUTTON_GAP + 2.0 * MARGIN.y + GAP);
    room.shrink2(vec2(GAP, GAP / 2.0))
}

/// An upright phone has the speed in a row of its own, and a sideways phone has no legend.
fn last_row_height(ui: &Ui) -> f32 {
    if ui.canvas.is_tall() {
        ui.canvas.row_height()
    } else if ui.canvas.is_low() {
        0.0
    } else {
        LEGEND_HEIGHT
    }
}

impl<W: WindowGame> Viewer<W> {
    /// Shows the panel, and returns the room that is left beside the timeline, if there is any.
    pub(super) fn transport(&mut self, panel: Rect, cx: &mut Context) -> Option<Rect> {
        cx.ui.canvas.rect(panel, CORNER, cx.ui.canvas.palette.panel);
        let mut legend = panel.shrink2(MARGIN);
        let height = cx.ui.canvas.row_height();
        let mut timeline = legend.cut_top(height);
        let mut moves = legend.cut_top(height);
        legend.cut_top(BUTTON_GAP);
        let beside = (!cx.ui.canvas.is_tall()).then(|| {
            let room = timeline.cut_right(RACE_AND_SHARE_WIDTH);
            timeline.cut_right(GAP);
            room.translate(vec2(0.0, -BUTTON_GAP / 2.0))
        });
        let ui = &mut cx.ui;
        self.timeline(timeline, ui);

        let speed_buttons = if ui.canvas.is_tall() {
            legend.cut_right(ui.pads_length(2) + SPEED_WIDTH)
        } else {
            let pitch = (moves.width() - SPEED_WIDTH) / (MOVES.len() + SPEED_BUTTONS.len()) as f32;
            let speed_buttons = moves.cut_right(2.0 * pitch - BUTTON_GAP + SPEED_WIDTH);
            moves.cut_right(BUTTON_GAP);
            speed_buttons
        };
        let (_, speed) = SPEEDS[self.speed];
        ui.canvas.text(speed_buttons, Align2::CENTER_CENTER, speed, STRONG);
        let cells =
            [moves.cells(MOVES.len(), 1, BUTTON_GAP), speed_buttons.cells(2, 1, SPEED_WIDTH)];
        let tip = self.buttons(cells.concat(), ui);
        if ui.canvas.is_low() {
            return beside;
        }
        self.marks.draw_legend(&mut legend, &mut ui.canvas);
        if !ui.input.is_touch && !ui.canvas.is_tall() {
            let is_roomy = ui.canvas.width_of(KEYS_HINT, NOTE) <= legend.width();
            let can_play = !matches!(W::PACE, Pace::ForTwo(_));
            let hint = if is_roomy && can_play { KEYS_HINT } else { SHORT_KEYS_HINT };
            ui.canvas.text(legend, Align2::RIGHT_CENTER, tip.as_deref().unwrap_or(hint), NOTE);
        }
        beside
    }

    fn timeline(&mut self, mut row: Rect, ui: &mut Ui) {
        let [now, end] = [self.tick(), self.end()].map(|ticks| game_time::<W>(ticks).bare());
        let time = format!("{now} / {end}");
        let room = row.cut_right(DIGIT_WIDTH * time.len() as f32);
        ui.canvas.text(room, Align2::RIGHT_CENTER, &time, NOTE.colored(INK));
        let track = row.centered(vec2(row.width() - 2.0 * GAP, TRACK_HEIGHT));
        // The track sits low, so that the marks have room above it.
        let track = track.translate(vec2(0.0, MARGIN.y));

        if let Some(pointer) = ui.pointer_area(row, "timeline").pointer {
            let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            self.stop_at((f64::from(share) * f64::from(self.end())).round() as u32);
        } else if ui.input.take_repeating(Key::PageUp) {
            self.seek(self.tick().saturating_sub(LEAP_TICKS));
        } else if ui.input.take_repeating(Key::PageDown) {
            self.seek(self.tick() + LEAP_TICKS);
        }
        let share = self.tick() as f32 / self.end().max(1) as f32;
        ui.canvas.bar(track, share, ui.canvas.palette.lit);
        ui.canvas.name(track, "timeline");
        self.marks.draw(track, &mut ui.canvas);
        ui.canvas.circle(track.lerp_inside(vec2(share, 0.5)), KNOB_RADIUS, INK);
    }

    /// Shows the buttons, and returns a tip about the button under the mouse.
    fn buttons(&mut self, cells: Vec<Rect>, ui: &mut Ui) -> Option<String> {
        let mut tip = None;
        for ((command, name, key), cell) in MOVES.into_iter().chain(SPEED_BUTTONS).zip(cells) {
            let icon = self.icon(command);
            let response = ui.icon_pad(cell, icon, name);
            let is_given = match command {
                Command::StepBack | Command::Step | Command::Slower | Command::Faster => {
                    response.is_due || ui.input.take_repeating(key)
                }
                _ => response.is_chosen || ui.input.take_key(&[key]),
            };
            if is_given {
                self.obey(command);
            }
            if response.is_lit {
                tip = Some(format!("{}: {name}", key.caption()));
            }
        }
        tip
    }

    fn icon(&self, command: Command) -> Icon {
        match command {
            Command::Start => Icon::End(Way::Left),
            Command::StepBack => Icon::Step(Way::Left),
            Command::Run(motion) if motion == self.motion => Icon::Pause,
            Command::Run(Motion::Backward) => Icon::Arrow(Way::Left),
            Command::Run(_) => Icon::Arrow(Way::Right),
            Command::Step => Icon::Step(Way::Right),
            Command::End => Icon::End(Way::Right),
            Command::Slower => Icon::Step(Way::Down),
            Command::Faster => Icon::Step(Way::Up),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Start => self.stop_at(0),
            Command::StepBack => self.stop_at(self.tick().saturating_sub(1)),
            Command::Run(motion) => self.toggle(motion),
            Command::Step => self.stop_at(self.tick() + 1),
            Command::End => self.stop_at(self.end()),
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
        }
    }
}
