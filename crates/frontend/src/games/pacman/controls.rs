//! Turns keys, swipes and clicks into one input for each tick.

use std::collections::VecDeque;

use engine::Bot;
use epaint::{Pos2, Rect};
use maze::{Direction, Position};
use pacman_game::{Input, PacmanGame, Walk};

use crate::context::Context;
use crate::input::Event;
use crate::keys::Action;
use crate::sound::Sound;
use crate::ui::unit;

/// In points.
const SWIPE_LENGTH: f32 = 16.0;

#[derive(Default)]
pub struct Controls {
    /// Each gets a tick of its own.
    taps: VecDeque<Direction>,
    /// The last direction that was asked for, and where Pacman was while it still counted.
    latest: Option<(Direction, Position)>,
    /// A swipe cannot be held as a key can, so it lasts until its turn is taken.
    swipe: Option<Direction>,
    swipe_start: Pos2,
    pub walk: Option<Walk>,
}

impl Controls {
    /// `clicked` is in fields.
    pub fn listen(
        &mut self,
        game: &PacmanGame,
        area: Rect,
        clicked: Option<Pos2>,
        cx: &mut Context,
    ) {
        if let Some(Event::Key(_, 0)) = cx.input.event {
            (self.walk, self.swipe) = (None, None);
        }
        if let Some((Action::Steer(direction), repeats)) = cx.action()
            && (repeats == 0 || !game.is_moving())
        {
            self.taps.push_back(direction);
        }
        if cx.input.event == Some(Event::Press) {
            self.swipe_start = cx.input.pointer;
        }
        let stroke = cx.input.pointer - self.swipe_start;
        if cx.input.press_in(area).is_some() && stroke.length() > SWIPE_LENGTH {
            let reach = |&way: &Direction| stroke.dot(unit(way)) as i32;
            self.swipe = Direction::ALL.into_iter().max_by_key(reach);
            (self.swipe_start, self.walk) = (cx.input.pointer, None);
        } else if let Some(point) = clicked {
            (self.walk, self.swipe) = (walk_near(point, game), None);
            cx.sounds.extend(self.walk.is_none().then_some(Sound::Bump));
        }
    }

    pub fn has_input(&self) -> bool {
        !self.taps.is_empty() || self.swipe.is_some() || self.walk.is_some()
    }

    pub fn input(&mut self, game: &PacmanGame, cx: &Context) -> Input {
        let pacman = game.pacman();
        self.walk.take_if(|walk| walk.is_done(game));
        if let Some(walk) = &mut self.walk {
            return walk.choose(game);
        }
        let swipe = self.swipe;
        self.swipe.take_if(|way| *way == pacman.direction && game.is_moving());
        let held = cx.held_actions().find_map(|action| match action {
            Action::Steer(direction) => Some(direction),
            _ => None,
        });
        // A key that is still held from before must not undo a later tap's turn.
        let yields = |way| match self.latest {
            Some((latest, field)) if latest != way => {
                game.queued_turn().is_some() || field == pacman.field && game.is_moving()
            }
            _ => false,
        };
        let wish = self.taps.pop_front().or(swipe).or(held.filter(|&way| !yields(way)));
        if let Some(way) = wish.or(game.queued_turn()) {
            self.latest = Some((way, pacman.field));
        }
        wish.map_or(Input::Wait, Input::Go)
    }
}

/// Corridors are drawn wider than a field, so a click beside one counts too.
fn walk_near(point: Pos2, game: &PacmanGame) -> Option<Walk> {
    let field = Position::new(point.y.floor() as i32, point.x.floor() as i32);
    let mut near = Direction::ALL.map(|way| field.toward(way, 1));
    near.sort_by_key(|&at| (super::board::center(at).distance(point) * 100.0) as i32);
    [field].into_iter().chain(near).find_map(|target| Walk::to(target, game))
}
