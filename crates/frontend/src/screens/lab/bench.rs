//! The lab's maze, with two observers on every field: one draws it, and one keeps the log.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use epaint::{Pos2, Rect, Vec2};
use maze::{
    Actor, ChangeKind, Direction, Field, FieldChange, Maze, Meeting, Move, Object, ObservedMaze,
    Position,
};
use rules::{GhostColor, State};

use crate::context::Context;
use crate::games::pacman::board::{Board, Lens, center};
use crate::games::pacman::sprites;
use crate::sound::Sound;
use crate::theme::{GOLD, INK, NOTE, SKY, Type, faded};

const FLASH_SECONDS: f32 = 0.8;
const LOG_LINES: usize = 40;

pub struct Bench {
    pub maze: ObservedMaze,
    pub chosen: Actor,
    board: Board,
    /// What the second observer has been told during the move that is being made.
    told: Rc<RefCell<Vec<FieldChange>>>,
    /// Latest first, with the number of the move.
    log: VecDeque<(String, u32)>,
    moves: u32,
    /// The fields that have notified, with the seconds that their flash still lasts.
    flashes: BTreeMap<Position, f32>,
    /// Where each actor is drawn, and which way it faces.
    poses: BTreeMap<Actor, (Pos2, Direction)>,
}

pub fn name(actor: Actor) -> String {
    match actor {
        Actor::Pacman => "Pacman".into(),
        Actor::Ghost(number) => format!("{} ghost", GhostColor::nth(number.into()).name()),
    }
}

fn describe(change: FieldChange) -> String {
    let verb = if change.kind == ChangeKind::Added { "gained" } else { "lost" };
    match change.object {
        Object::Actor(actor) => format!("{} {verb} {}", change.position, name(actor)),
        Object::Item(_) => change.to_string(),
    }
}

impl Bench {
    pub fn new(maze: Maze) -> Self {
        let (board, told) = (Board::new(&maze), Rc::<RefCell<Vec<_>>>::default());
        let mut maze = ObservedMaze::new(maze);
        for field in board.grid.positions() {
            let told = Rc::clone(&told);
            maze.observe(field, board.observer());
            maze.observe(field, move |change| told.borrow_mut().push(change));
        }
        let (log, flashes, poses) = Default::default();
        Self { maze, chosen: Actor::Pacman, board, told, log, moves: 0, flashes, poses }
    }

    pub fn choose_next(&mut self) {
        let mut actors = self.board.actors().into_iter().map(|(actor, _)| actor);
        self.chosen = actors.find(|&actor| actor > self.chosen).unwrap_or(Actor::Pacman);
    }

    pub fn step(&mut self, way: Direction) -> Sound {
        let moved = self.maze.move_actor(self.chosen, way);
        if moved != Move::Blocked && self.chosen == Actor::Pacman {
            self.maze.collect();
        }
        self.poses.entry(self.chosen).and_modify(|(_, facing)| *facing = way);
        let (sound, remark) = match moved {
            Move::Blocked => (Sound::Bump, Some("Blocked: nobody is told")),
            Move::Moved { meeting: Some(Meeting::Ate), .. } => {
                (Sound::GhostEaten, Some("Pacman eats the ghost"))
            }
            Move::Moved { meeting: Some(_), .. } => (Sound::Caught, Some("Pacman is caught")),
            Move::Moved { .. } => (Sound::Step, None),
        };
        let told = self.told.take();
        self.moves += 1;
        self.flashes.extend(told.iter().map(|change| (change.position, FLASH_SECONDS)));
        for line in told.into_iter().map(describe).chain(remark.map(String::from)) {
            self.log.push_front((line, self.moves));
        }
        self.log.truncate(LOG_LINES);
        if self.board.find(self.chosen).is_none() {
            self.choose_next();
        }
        sound
    }

    /// The latest lines, oldest first, each with whether the latest move made it.
    pub fn log(&self, lines: usize) -> Vec<(String, bool)> {
        self.log
            .iter()
            .take(lines)
            .rev()
            .map(|(line, number)| (line.clone(), *number == self.moves))
            .collect()
    }

    pub fn draw(&mut self, area: Rect, cx: &mut Context) {
        let actors = self.board.actors();
        for &(actor, field) in &actors {
            let (at, _) = self.poses.entry(actor).or_insert((center(field), Direction::Left));
            let is_near = at.distance(center(field)) < 2.0;
            *at = at
                .lerp(center(field), if is_near { 1.0 - (-20.0 * cx.seconds).exp() } else { 1.0 });
        }
        let focus = self.poses.get(&self.chosen).map(|&(at, _)| at).unwrap_or_default();
        let lens = Lens::following(&self.board.grid, area, cx.canvas.scale(), focus);
        if cx.input.is_click_in(area) {
            let point = lens.unproject(cx.input.pointer);
            let clicked = actors.iter().find(|&&(_, field)| center(field).distance(point) < 0.7);
            self.chosen = clicked.map_or(self.chosen, |&(actor, _)| actor);
        }
        let canvas = &mut cx.canvas;
        lens.enter(canvas, &self.board.grid, Vec2::ZERO);
        self.flashes.retain(|&field, left| {
            let rect = Rect::from_center_size(center(field), Vec2::splat(1.0));
            canvas.rect(rect, 0.15, faded(GOLD, 0.55 * *left / FLASH_SECONDS));
            *left -= cx.seconds;
            *left > 0.0
        });
        self.board.draw(canvas, &lens, SKY, false, 0.0);
        // Where there is room, each field shows the address that the log calls it by.
        let grid = &self.board.grid;
        for field in grid
            .positions()
            .take_while(|_| lens.field > 40.0)
            .filter(|&at| grid.field(at) != Some(Field::Wall))
        {
            canvas.lettering(center(field), &field.to_string(), Type { size: 0.23, ..NOTE });
        }
        let is_super = self.maze.maze().scoreboard().state() == State::Super;
        for (actor, _) in actors {
            let ((at, facing), radius) = (self.poses[&actor], 0.42);
            match actor {
                Actor::Pacman => sprites::pacman(canvas, at, radius, facing, 0.2),
                Actor::Ghost(_) if is_super => sprites::frightened(canvas, at, radius, false, 0.0),
                Actor::Ghost(number) => {
                    sprites::ghost(canvas, at, radius, GhostColor::nth(number.into()), facing);
                }
            }
        }
        canvas.ring(focus, 0.6, 0.05, INK);
        canvas.leave();
    }
}
