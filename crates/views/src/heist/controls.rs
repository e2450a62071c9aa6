//! Converts keys, buttons, swipes and taps to turns. A key plays its turn when it goes down. A key
//! with Shift, a hovering mouse or a held finger only previews the turn.

use std::collections::VecDeque;

use arcade::{Action, Controls, Gestures};
use engine::{Game, Status};
use monster_game::heist::{Event, HeistGame, Input};
use ui::theme::{GREEN, INK, SMALL_GAP};
use ui::{Canvas, Cut, Icon, Pos2, Press, Rect, Response, Ui, Vec2, Way};

use super::Heist;
use super::animation::{center, steps};
use super::picture::monster_at;
use super::view::HeistView;
use crate::dungeon::{monster, pads, sprites};
use crate::rotation::for_way;

/// A pointer's press previews its turn after `LOOK_SECONDS`. After `LONGEST_PRESS_SECONDS`, releasing no
/// longer plays the turn.
const LOOK_SECONDS: f32 = 0.18;
const LONGEST_PRESS_SECONDS: f32 = 0.45;

/// The controls of Heist.
#[derive(Default)]
pub struct HeistControls {
    queue: VecDeque<Input>,
    /// The turn of the latest key that was pressed with Shift, for as long as Shift stays down.
    shifted_turn: Option<Input>,
    /// The seconds for which a pointer has been down.
    pointer_seconds: f32,
    /// Whether the current press on the play area has already made its one step by a swipe.
    has_swiped: bool,
    /// The turn to preview in this frame, because of a key or a pointer on the play area.
    considered: Option<Input>,
    /// The turn to preview in this frame, because of an on-screen button.
    considered_pad: Option<Input>,
    /// The mouse's last position. `is_mouse_in_use` says whether the mouse has moved since the last
    /// key.
    mouse: Option<Pos2>,
    is_mouse_in_use: bool,
}

impl Controls<Heist> for HeistControls {
    const PAD_ROWS: u8 = pads::ROWS;
    const TOOLS: &'static [&'static str] = &["Pass", "Disappear"];
    const HAS_ADVICE: bool = true;

    fn listen(&mut self, game: &HeistGame, view: &HeistView, gestures: &Gestures) {
        let turn_at = |on_screen: Pos2| {
            pads::way_toward(view.frame.point_at(on_screen), center(game.player().cell())).map(step)
        };
        self.pointer_seconds += gestures.seconds;
        let before = std::mem::replace(&mut self.mouse, gestures.hover);
        self.is_mouse_in_use |= before.is_some() && before != self.mouse;
        self.is_mouse_in_use &= gestures.action.is_none();
        let pointed_at =
            self.mouse.filter(|&at| self.is_mouse_in_use && view.frame.window.contains(at));
        self.considered = pointed_at.and_then(turn_at);
        for press in &gestures.presses {
            self.follow_press(press, turn_at(press.at));
        }
        self.follow_keys(gestures);
    }

    fn pads(&mut self, game: &HeistGame, _: &HeistView, mut area: Rect, ui: &mut Ui) {
        let toggle = pads::cut_toggle(&mut area, ui);
        let [upper, lower] = area.rows(SMALL_GAP);
        let [_, up, pass] = upper.columns(SMALL_GAP);
        let [left, down, right] = lower.columns(SMALL_GAP);
        self.tools(game, &[pass, toggle], ui);
        for (way, cell) in Way::ALL.into_iter().zip([up, left, down, right]) {
            let response = ui.icon_pad(cell, Icon::Arrow(way), way.name());
            self.follow_pad(step(way), response, ui.input.is_touch);
        }
    }

    fn tools(&mut self, game: &HeistGame, places: &[Rect], ui: &mut Ui) {
        self.considered_pad = None;
        let turns = [(Input::Pass, "Pass"), (Input::Toggle, pads::toggle_label(game.player()))];
        for (index, ((input, label), &place)) in turns.into_iter().zip(places).enumerate() {
            let response = ui.pad(place, label, ("turn", index));
            self.follow_pad(input, response, ui.input.is_touch);
        }
    }

    fn ask_for_advice(&mut self) {
        self.queue.push_back(Input::Hint);
    }

    fn draw_plan(&self, game: &HeistGame, view: &HeistView, canvas: &mut Canvas) {
        let Some(input) = self.considered.or(self.considered_pad).filter(|_| self.queue.is_empty())
        else {
            return;
        };
        view.frame.enter(Vec2::ZERO, canvas);
        draw_preview(game, input, canvas);
        canvas.leave();
        canvas.name(Rect::from_pos(view.frame.window.min), "preview");
    }

    fn has_input(&self) -> bool {
        !self.queue.is_empty()
    }

    fn next_input(&mut self, _: &HeistGame) -> Input {
        self.queue.pop_front().unwrap_or_default()
    }
}

impl HeistControls {
    fn follow_keys(&mut self, gestures: &Gestures) {
        let fresh = gestures.action.filter(|&(_, repeats)| repeats == 0).map(|(action, _)| action);
        let turn = fresh.and_then(turn_of);
        if gestures.is_shifted {
            self.shifted_turn = turn.or(self.shifted_turn);
            self.considered = self.shifted_turn.or(self.considered);
        } else {
            self.shifted_turn = None;
            self.queue.extend(turn);
        }
    }

    /// Handles a press on the play area. `input` is the step toward the pointer.
    fn follow_press(&mut self, press: &Press, input: Option<Input>) {
        if press.is_new {
            self.pointer_seconds = 0.0;
            self.has_swiped = false;
        }
        if self.has_swiped {
            return;
        }
        if let Some(way) = press.swipe.filter(|_| self.pointer_seconds <= LONGEST_PRESS_SECONDS) {
            self.queue.push_back(step(way));
            self.has_swiped = true;
        } else if press.is_tap() {
            self.queue.extend(input);
        } else if self.pointer_seconds >= LOOK_SECONDS {
            self.considered = input;
        }
    }

    fn follow_pad(&mut self, input: Input, response: Response, is_finger: bool) {
        if response.is_pressed {
            self.pointer_seconds = 0.0;
        }
        let is_long = self.pointer_seconds > LONGEST_PRESS_SECONDS;
        if response.is_chosen && !(is_finger && is_long) {
            self.queue.push_back(input);
        } else if response.is_lit || response.is_down && self.pointer_seconds >= LOOK_SECONDS {
            self.considered_pad = Some(input);
        }
    }
}

fn turn_of(action: Action) -> Option<Input> {
    match action {
        Action::Steer(way) => Some(step(way)),
        Action::Act => Some(Input::Toggle),
        Action::Pass => Some(Input::Pass),
        _ => None,
    }
}

fn step(way: Way) -> Input {
    for_way(way, [Input::Up, Input::Left, Input::Down, Input::Right])
}

/// Plays the turn on a copy of the game, and shows where everyone would go.
fn draw_preview(game: &HeistGame, input: Input, canvas: &mut Canvas) {
    let mut after = game.clone();
    let mut events = Vec::new();
    after.step(input, &mut events);
    let player = center(after.player().cell());
    if events.contains(&Event::Blocked) {
        return;
    }
    if events.contains(&Event::Moved) {
        sprites::arrow(canvas, center(game.player().cell()), player, GREEN);
    }
    for step in steps(game.monsters(), &events) {
        let color = monster::color(step.kind);
        let goal = monster_at(&after, step.to).and_then(|monster| after.mind(monster).goal());
        if step.from != step.to {
            sprites::arrow(canvas, center(step.from), center(step.to), color);
        } else if let Some(goal) = goal.filter(|_| after.status() == Status::Playing) {
            sprites::barrier(canvas, center(step.from), center(goal), INK);
        }
    }
    if events.iter().any(|event| matches!(event, Event::Caught { .. })) {
        sprites::danger(canvas, player);
    }
}
