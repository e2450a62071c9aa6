//! Pacman's figures, and the offer to bank.

use engine::Game;
use epaint::emath::Align2;
use epaint::{Rect, Vec2, vec2};
use maze::Direction;
use pacman_game::{Input, PacmanGame};
use rules::{GhostColor, Pacman};

use super::view::WARNING_BALLS;
use super::{minds, sprites};
use crate::context::Context;
use crate::keys::Action;
use crate::theme::{
    BODY, CORAL, CORNER, GAP, GOLD, GREEN, HEADING, INK, LIT, MARGIN, NIGHT, NOTE, RAISED, SKY,
    STRONG, Type,
};
use crate::ui::Cut;

pub fn draw_score(game: &PacmanGame, mut block: Rect, cx: &mut Context) {
    let board = game.maze().scoreboard();
    let (caption, color) =
        if game.is_at_stake() { ("Points at stake", CORAL) } else { ("Points", GOLD) };
    cx.figure(block.cut_top(54.0), caption, board.points(), color);
    let mut lives = block.cut_top(28.0);
    cx.canvas.text(lives, Align2::LEFT_CENTER, &format!("Lives: {}", board.lives()), NOTE);
    for (life, cell) in (0..).zip(lives.cut_right(72.0).cells(Pacman::LIVES as usize, 1, 0.0)) {
        if life < board.lives() {
            sprites::pacman(&mut cx.canvas, cell.center(), 9.5, Direction::Right, 0.2);
        } else {
            cx.canvas.ring(cell.center(), 8.0, 1.5, LIT);
        }
    }
    let mut level = block.cut_top(28.0);
    let balls = format!("{} to next", Pacman::BALLS_PER_LEVEL - board.ball_count());
    cx.canvas.text(level.cut_right(70.0), Align2::RIGHT_CENTER, &balls, NOTE);
    cx.canvas.text(level, Align2::LEFT_CENTER, &format!("Level {}", board.level()), STRONG);
    cx.bar(block.cut_top(8.0), board.ball_count() as f32 / Pacman::BALLS_PER_LEVEL as f32, GOLD);
    match game.things_left() {
        0 if game.status() == engine::Status::Playing => {
            cx.fact(block.cut_bottom(24.0), "Now find", "the exit");
        }
        left => cx.fact(block.cut_bottom(24.0), "Left to collect", &left.to_string()),
    }
}

pub fn draw_hunt(game: &PacmanGame, steps: &str, mut block: Rect, cx: &mut Context) {
    let board = game.maze().scoreboard();
    let left = board.super_time();
    cx.fact(
        block.cut_top(20.0),
        "Super",
        &if left > 0 { crate::games::count(left as usize, "ball") + " left" } else { "off".into() },
    );
    let color = if left > WARNING_BALLS { SKY } else { CORAL };
    for (ball, cell) in (0..).zip(block.cut_top(18.0).cells(Pacman::SUPER_BALLS as usize, 1, 0.0)) {
        let (radius, color) = if ball < left { (5.5, color) } else { (2.5, LIT) };
        cx.canvas.circle(cell.center(), radius, color);
    }
    cx.fact(block.cut_top(24.0), "Ghosts met", &board.ghost_count().total().to_string());
    for (color, mut cell) in GhostColor::ALL.into_iter().zip(block.cut_top(42.0).columns::<4>(0.0))
    {
        sprites::ghost(
            &mut cx.canvas,
            cell.cut_top(24.0).center() + vec2(0.0, 1.0),
            9.5,
            color,
            Direction::Down,
        );
        cx.canvas.text(
            cell,
            Align2::CENTER_CENTER,
            &board.ghost_count()[color].to_string(),
            NOTE.colored(INK),
        );
    }
    let label = if cx.shows_minds {
        format!("Minds: {}", minds::clock(game))
    } else {
        "Ghost minds".into()
    };
    cx.shows_minds ^= cx.pad(block.cut_bottom(26.0), &label).is_chosen;
    cx.fact(block, "Steps", steps);
}

pub fn offer(game: &PacmanGame, cx: &mut Context) -> Option<Input> {
    let mut inside = cx.dialog(vec2(500.0, 250.0));
    cx.canvas.text(inside.cut_top(34.0), Align2::CENTER_TOP, "No lives left", HEADING);
    inside.cut_top(GAP);
    let points = crate::games::count(game.score() as usize, "point");
    let choices = [
        (Input::Bank, Action::Bank, "Bank", format!("Keep your {points} and end the game."), GREEN),
        (
            Input::Wait,
            Action::Act,
            "Play on",
            format!("Go for more. One catch and all {points} are gone."),
            CORAL,
        ),
    ];
    let mut answer = None;
    for ((input, action, title, meaning, color), rect) in
        choices.into_iter().zip(inside.columns::<2>(MARGIN))
    {
        let response = cx.pointer_area(rect);
        cx.canvas.rect(rect, CORNER, if response.is_lit { LIT } else { RAISED });
        cx.canvas.outline(rect, CORNER, 2.0, color);
        let mut rect = rect.shrink(MARGIN);
        cx.canvas.text(rect.cut_top(36.0), Align2::CENTER_CENTER, title, Type::bold(26.0, color));
        let key = Rect::from_center_size(rect.cut_bottom(28.0).center(), Vec2::new(104.0, 28.0));
        cx.canvas.rect(key, 6.0, color);
        let hint = if cx.input.is_touch { "Tap".into() } else { cx.hint(action) };
        cx.canvas.text(key, Align2::CENTER_CENTER, &hint, STRONG.colored(NIGHT));
        cx.canvas.paragraph(rect, Align2::CENTER_CENTER, &meaning, BODY);
        if response.is_chosen || cx.take_action(action) {
            answer = Some(input);
        }
    }
    answer
}
