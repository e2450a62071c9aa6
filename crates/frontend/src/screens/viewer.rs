//! The replay viewer.

use std::collections::BTreeSet;

use engine::{ArcadeGame, Game, Recordable, Recorder, Replay, ReplayError, TICKS_PER_SECOND};
use epaint::emath::Align2;
use epaint::{Pos2, Rect, pos2, vec2};
use maze::Direction::{self, Left, Right};

use super::layout::Layout;
use super::{Next, Play, Screen, clock_time};
use crate::canvas::Canvas;
use crate::context::Context;
use crate::host;
use crate::input::{Event, KeyCode};
use crate::stage::{Mark, Stage};
use crate::theater::Theater;
use crate::theme::{CORAL, CORNER, GAP, GOLD, INK, LIT, NOTE, PANEL, SKY, STRONG};
use crate::ui::{Cut, Icon};

const SPEEDS: [(f32, &str); 6] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
/// The timeline shows at most one mark of a kind in each of this many parts.
const MARK_SLOTS: u64 = 240;
const LEAP_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// Its picture, its name, its key, and what it does.
type Button<S> = (Icon, &'static str, KeyCode, fn(&mut Viewer<S>));

pub struct Viewer<S: Stage> {
    theater: Theater<S>,
    mode: String,
    marks: BTreeSet<(Mark, u64)>,
    /// Right is forward. `None` is paused.
    running: Option<Direction>,
    speed: usize,
}

impl<S: Stage> Viewer<S> {
    pub fn open(replay: &Replay, cx: &mut Context) -> Result<Self, ReplayError> {
        let mut marks = Vec::new();
        let mut timeline = replay.play(|game: &S::Game, events| {
            marks.extend(events.iter().filter_map(S::mark).map(|mark| (mark, game.tick())));
        })?;
        if replay.is_cut_short() {
            cx.notices.push("This replay is cut short. It plays as far as it goes.".into());
        }
        timeline.seek(0);
        let slot = |(mark, tick)| (mark, u64::from(tick) * MARK_SLOTS / u64::from(timeline.end()));
        let (marks, mode) = (marks.into_iter().map(slot).collect(), S::mode(timeline.setup()));
        Ok(Self { theater: Theater::new(timeline), mode, marks, running: Some(Right), speed: 2 })
    }

    fn tick(&self) -> u32 {
        self.theater.game().tick()
    }

    fn end(&self) -> u32 {
        self.theater.timeline.end()
    }

    /// At the end that it would run into, it starts again from the other.
    fn run(&mut self, way: Direction) {
        self.running = (self.running != Some(way)).then_some(way);
        let (from, to) = if way == Right { (0, self.end()) } else { (self.end(), 0) };
        self.theater.seek(if self.running.is_some() && self.tick() == to {
            from
        } else {
            self.tick()
        });
    }

    fn stop_at(&mut self, tick: u32) {
        self.running = None;
        self.theater.seek(tick);
    }

    fn advance(&mut self, cx: &mut Context) {
        let (speed, mut sounds) = (SPEEDS[self.speed].0, Vec::new());
        match self.running {
            Some(Right) if self.tick() < self.end() => {
                self.theater.run(cx.seconds, speed, &mut sounds, |_, _| None);
            }
            Some(Left) if self.tick() > 0 => {
                let ticks = self.theater.ticks_due(cx.seconds, speed);
                self.theater.seek(self.tick().saturating_sub(ticks));
            }
            _ if self.tick() == self.end() => {
                self.running = None;
                self.theater.animate(cx.seconds);
            }
            _ => self.running = None,
        }
        cx.sounds.extend(sounds.into_iter().filter(|_| speed <= 2.0));
    }

    /// Each button has a key that does the same.
    /// The answer names the one under the pointer.
    fn draw_buttons(&mut self, mut row: Rect, cx: &mut Context) -> Option<String> {
        let mut tip = None;
        let is_running = |way| self.running == Some(way);
        let run_icon = |way| if is_running(way) { Icon::Pause } else { Icon::Arrow(way) };
        let buttons: [Button<S>; 8] = [
            (Icon::End(Left), "start", KeyCode::Home, |at| at.stop_at(0)),
            (Icon::Step(Left), "step back", KeyCode::Left, |at| {
                at.stop_at(at.tick().saturating_sub(1));
            }),
            (run_icon(Left), "backward", KeyCode::Backspace, |at| at.run(Left)),
            (run_icon(Right), "forward", KeyCode::Space, |at| at.run(Right)),
            (Icon::Step(Right), "step", KeyCode::Right, |at| at.stop_at(at.tick() + 1)),
            (Icon::End(Right), "end", KeyCode::End, |at| at.stop_at(at.end())),
            (Icon::Step(Direction::Down), "slower", KeyCode::Down, |at| {
                at.speed = at.speed.saturating_sub(1);
            }),
            (Icon::Step(Direction::Up), "faster", KeyCode::Up, |at| {
                at.speed = (at.speed + 1).min(SPEEDS.len() - 1);
            }),
        ];
        if host::IS_BROWSER && cx.pad(row.cut_right(56.0), "Save").is_chosen {
            self.download();
        }
        let mut cells = row.shrink2(vec2(2.0, 0.0)).cells(9, 1, 4.0);
        cx.canvas.text(cells.remove(7), Align2::CENTER_CENTER, SPEEDS[self.speed].1, STRONG);
        for ((icon, name, key, act), cell) in buttons.into_iter().zip(cells) {
            let response = cx.icon_pad(cell, icon, name);
            let is_pressed = match icon {
                Icon::Step(_) => cx.fires(response) || cx.input.take_repeating(key),
                _ => response.is_chosen || cx.input.take_key(&[key]),
            };
            if is_pressed {
                act(self);
            }
            tip = tip.or(response.is_lit.then(|| format!("{key:?}: {name}")));
        }
        tip
    }

    fn download(&self) {
        let (mut timeline, mut text) = (self.theater.timeline.clone(), String::new());
        timeline.seek(timeline.end());
        Recorder::default().finish(&mut timeline).apply_to_text(&mut text);
        host::download(
            &format!("{}-{}.replay", S::Game::NAME, S::Game::seed(timeline.setup())),
            &text,
        );
    }

    fn draw_timeline(&mut self, mut row: Rect, cx: &mut Context) {
        let time = format!("{} / {}", clock_time(self.tick()), clock_time(self.end()));
        cx.canvas.text(
            row.cut_right(8.0 * time.len() as f32),
            Align2::RIGHT_CENTER,
            &time,
            NOTE.colored(INK),
        );
        let track =
            Rect::from_center_size(row.center() + vec2(0.0, 4.0), vec2(row.width() - 16.0, 6.0));
        if cx.input.press_in(row).is_some() {
            let share = ((cx.input.pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            self.stop_at((f64::from(share) * f64::from(self.end())).round() as u32);
        } else if cx.input.take_repeating(KeyCode::PageUp) {
            self.theater.seek(self.tick().saturating_sub(LEAP_TICKS));
        } else if cx.input.take_repeating(KeyCode::PageDown) {
            self.theater.seek(self.tick() + LEAP_TICKS);
        }
        let share = self.tick() as f32 / self.end().max(1) as f32;
        cx.bar(track, share, LIT);
        cx.canvas.name(track, "timeline");
        let along = |share: f32| track.left() + share * track.width();
        for &(mark, slot) in &self.marks {
            draw_mark(
                &mut cx.canvas,
                mark,
                pos2(along(slot as f32 / MARK_SLOTS as f32), track.top() - 8.0),
            );
        }
        cx.canvas.circle(pos2(along(share), track.center().y), 6.5, INK);
    }
}

fn draw_legend(mut row: Rect, tip: Option<String>, cx: &mut Context) {
    for (mark, name) in [(Mark::Hit, "hit"), (Mark::Level, "level"), (Mark::Catch, "catch")] {
        draw_mark(&mut cx.canvas, mark, row.cut_left(14.0).center());
        let used = cx.canvas.text(row, Align2::LEFT_CENTER, name, NOTE);
        row.cut_left(used.width() + 6.0);
    }
    if !cx.input.is_touch {
        let keys = if row.width() > 310.0 {
            "Space pauses, arrows step, Enter plays from here"
        } else {
            "Space pauses, arrows step"
        };
        cx.canvas.text(row, Align2::RIGHT_CENTER, tip.as_deref().unwrap_or(keys), NOTE);
    }
}

fn draw_mark(canvas: &mut Canvas, mark: Mark, at: Pos2) {
    match mark {
        Mark::Hit => canvas.circle(at, 2.5, SKY),
        Mark::Level => Icon::Arrow(Direction::Up).draw(canvas, at, 4.5, GOLD),
        Mark::Catch => {
            for slant in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
                canvas.line([at - slant, at + slant], 2.2, CORAL);
            }
        }
    }
}

impl<S: Stage> Screen for Viewer<S> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let mut layout = Layout::new(cx);
        let panel = layout.field.cut_bottom(94.0);
        layout.field.cut_bottom(GAP);
        if cx.input.event == Some(Event::FocusLost) {
            self.running = None;
        }
        self.advance(cx);
        layout.draw(&mut self.theater, &self.mode, Some("Replay"), cx);
        self.theater.stage.forget_input();
        cx.canvas.rect(panel, CORNER, PANEL);
        let mut panel = panel.shrink2(vec2(GAP, 4.0));
        self.draw_timeline(panel.cut_top(30.0), cx);
        let legend = panel.cut_bottom(22.0);
        draw_legend(legend, self.draw_buttons(panel.shrink2(vec2(0.0, 1.0)), cx), cx);

        let mut tools = layout.tools;
        if cx.pad(tools.cut_left(60.0), "Back").is_chosen || cx.input.take_key(&[KeyCode::Escape]) {
            return Some(Next::Back);
        }
        tools.cut_left(6.0);
        let takes_over = cx.pad(tools, "Play from here").is_chosen
            || cx.input.take_key(&[KeyCode::Enter, KeyCode::KpEnter]);
        if takes_over && self.theater.has_ended() {
            cx.notices.push("The game has ended here. Go back a little first.".into());
        } else if takes_over {
            let mut timeline = self.theater.timeline.clone();
            timeline.cut();
            timeline.mark_practice();
            return Some(Next::Replace(Box::new(Play::<S>::resume(timeline))));
        }
        None
    }
}
