//! The controls of Mines and of Sapper. They convert taps, drags, the wheel and keys to one input
//! for each tick.

use std::collections::VecDeque;

use arcade::{Action, Controls, Gestures, WindowGame};
use engine::Game;
use mine_game::sapper::{BallKind, Cell};
use mine_game::{Cannon, Input};
use ui::theme::{CORAL, CORNER, GAP, SMALL_GAP};
use ui::{Canvas, Cut, Icon, Pos2, Rect, Ui, Vec2, Way, vec2};

/// The distance to drag for one step of speed, in points.
pub(crate) const DRAG_PER_STEP: f32 = 3.0;
/// A held key's step grows by one after this many repeats. Otherwise, crossing the whole bar would
/// take twelve seconds.
const REPEATS_PER_GEAR: u32 = 3;
const LARGEST_STEP: u32 = 3;
const BAR_HEIGHT: f32 = 12.0;
const FIRE_WIDTH: f32 = 76.0;

/// Returns the change of speed for a key that has repeated this often.
pub(crate) fn key_step(repeats: u32) -> i32 {
    (1 + repeats / REPEATS_PER_GEAR).min(LARGEST_STEP) as i32
}

/// The view of a game `G` that is played with the cannon. Only Sapper replaces the defaults.
pub trait Aimed<G> {
    /// Whether a retry starts at the last try's speed, since a retry is mostly a small change of
    /// speed.
    const RETRY_KEEPS_SPEED: bool = false;

    /// Returns the game's cannon.
    fn cannon(game: &G) -> Cannon;

    /// Returns where the speed gauge is on screen.
    fn gauge(&self) -> Rect;

    /// Returns the kind of ball whose card is at a point of the screen.
    fn ball_at(&self, _on_screen: Pos2, _game: &G) -> Option<BallKind> {
        None
    }

    /// Returns the kind of ball that follows the `chosen` kind, or else the loaded kind.
    fn next_ball(_game: &G, _chosen: Option<BallKind>) -> Option<BallKind> {
        None
    }

    /// Returns the mine at a point of the screen, if the player can point at mines in this game.
    fn mine_at(&self, _on_screen: Pos2, _game: &G) -> Option<Cell> {
        None
    }

    /// Shows how far the blast of a mine would reach.
    fn draw_reach(&self, _mine: Cell, _game: &G, _canvas: &mut Canvas) {}
}

/// The controls of a game with one cannon.
#[derive(Default)]
pub struct Aiming {
    queue: VecDeque<Input>,
    /// The fraction of a step that has been dragged upward and is not counted yet.
    dragged: f32,
    /// Whether the latest press began on the speed gauge, which it then moves.
    is_on_gauge: bool,
    /// Whether the latest press began on a ball's card. Such a press neither aims nor fires.
    is_on_card: bool,
    /// The mine that the mouse is over, or that a finger touched last.
    pointed_at: Option<Cell>,
}

impl<W: WindowGame<Game: Game<Input = Input>, View: Aimed<W::Game>>> Controls<W> for Aiming {
    const PAD_ROWS: u8 = 1;

    fn for_retry(game: &W::Game) -> Self {
        let mut aiming = Self::default();
        if W::View::RETRY_KEEPS_SPEED {
            aiming.aim(W::View::cannon(game).speed());
        }
        aiming
    }

    fn listen(&mut self, game: &W::Game, view: &W::View, gestures: &Gestures) {
        let cannon = W::View::cannon(game);
        let touch = gestures.presses.iter().find(|press| press.is_new).map(|press| press.at);
        if let Some(pointer) = gestures.hover.or(touch) {
            self.pointed_at = view.mine_at(pointer, game);
        }
        // A finger that taps a mine only asks to see its reach, and does not fire.
        let taps_fire = gestures.hover.is_some() || self.pointed_at.is_none();
        match gestures.action {
            Some((Action::Act, 0)) => self.queue.push_back(Input::Fire),
            Some((Action::Switch, 0)) => {
                let chosen = self.queue.iter().rev().find_map(|input| match *input {
                    Input::Load(kind) => Some(kind),
                    _ => None,
                });
                self.queue.extend(W::View::next_ball(game, chosen).map(Input::Load));
            }
            Some((Action::Steer(way), repeats)) => {
                let step = key_step(repeats);
                self.nudge(cannon, if matches!(way, Way::Up | Way::Right) { step } else { -step });
            }
            _ => {}
        }
        self.nudge(cannon, gestures.notches);
        for press in &gestures.presses {
            if press.is_new {
                self.dragged = 0.0;
                self.is_on_gauge = view.gauge().expand(GAP).contains(press.at);
                let card = view.ball_at(press.at, game);
                self.is_on_card = card.is_some();
                self.queue.extend(card.map(Input::Load));
            }
            if self.is_on_card {
                continue;
            }
            if self.is_on_gauge {
                // A finger may only be resting there, so it has to tap.
                let has_moved = press.is_new || press.drag != Vec2::ZERO;
                let aims = if gestures.hover.is_some() { has_moved } else { press.is_tap() };
                if aims {
                    self.aim_along(view.gauge(), press.at);
                }
                continue;
            }
            self.dragged -= press.drag.y / DRAG_PER_STEP;
            self.nudge(cannon, self.dragged as i32);
            self.dragged = self.dragged.fract();
            if press.is_tap() && taps_fire {
                self.queue.push_back(Input::Fire);
            }
        }
    }

    fn pads(&mut self, game: &W::Game, _: &W::View, mut area: Rect, ui: &mut Ui) {
        let cannon = W::View::cannon(game);
        let side = area.height();
        if ui.pad(area.cut_right(FIRE_WIDTH), "Fire", "fire").is_chosen {
            self.queue.push_back(Input::Fire);
        }
        area.cut_right(SMALL_GAP);
        if ui.icon_pad(area.cut_left(side), Icon::Arrow(Way::Down), "slower").is_due {
            self.nudge(cannon, -1);
        }
        if ui.icon_pad(area.cut_right(side), Icon::Arrow(Way::Up), "faster").is_due {
            self.nudge(cannon, 1);
        }
        let plate = area.shrink2(vec2(SMALL_GAP, 0.0));
        let bar = plate.centered(vec2(plate.width() - 2.0 * GAP, BAR_HEIGHT));
        let most = Cannon::MAX_SPEED as f32;
        ui.canvas.rect(plate, CORNER, ui.canvas.palette.panel);
        ui.canvas.bar(bar, cannon.speed() as f32 / most, CORAL);
        ui.canvas.name(bar, "slider");
        // The plate's margins take presses too, but ignore them. Otherwise, just missing an arrow
        // would fire, or set the speed to 0 or 100.
        ui.pointer_area(area, "around the slider");
        let slider = Rect::from_x_y_ranges(bar.x_range(), plate.y_range());
        if let Some(pointer) = ui.pointer_area(slider, "speed").pointer {
            self.aim_along(bar, pointer);
        }
    }

    fn draw_plan(&self, game: &W::Game, view: &W::View, canvas: &mut Canvas) {
        if let Some(mine) = self.pointed_at {
            view.draw_reach(mine, game, canvas);
        }
    }

    fn has_input(&self) -> bool {
        !self.queue.is_empty()
    }

    fn next_input(&mut self, _: &W::Game) -> Input {
        let input = self.queue.pop_front().unwrap_or_default();
        if input == Input::Fire {
            self.pointed_at = None;
        }
        input
    }
}

impl Aiming {
    /// Changes the speed by some steps. The change starts from the latest speed in the queue, if
    /// there is one.
    fn nudge(&mut self, cannon: Cannon, steps: i32) {
        if steps == 0 {
            return;
        }
        let asked = self.queue.iter().rev().find_map(|input| match *input {
            Input::Speed(speed) => Some(speed.into()),
            _ => None,
        });
        self.aim(asked.unwrap_or(cannon.speed()).saturating_add_signed(steps));
    }

    /// Sets the speed that a point stands for on a bar.
    fn aim_along(&mut self, bar: Rect, at: Pos2) {
        let share = (at.x - bar.left()) / bar.width();
        self.aim((share * Cannon::MAX_SPEED as f32).round() as u32);
    }

    fn aim(&mut self, speed: u32) {
        self.queue.pop_back_if(|input| matches!(input, Input::Speed(_)));
        self.queue.push_back(Input::Speed(speed.min(Cannon::MAX_SPEED) as u8));
    }
}
