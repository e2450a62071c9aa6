//! The figures of Mines: all of them for a desktop, a few for a phone, and those of the results.

use arcade::{Figure, Outcome};
use engine::{Game, Ranked};
use mine_game::MineGame;
use ui::theme::{CORAL, DIM, INK, LIT, NOTE, SKY};
use ui::{Align2, Canvas, Cut, Icon, Rect};

use crate::range::{wind_text, wind_way};

const FIGURE_HEIGHT: f32 = 56.0;
const ROW_HEIGHT: f32 = 26.0;
const BALLS_HEIGHT: f32 = 32.0;
const BALLS_PER_ROW: usize = 10;
const BALL_RADIUS: f32 = 5.0;
const GAUGE_HEIGHT: f32 = 20.0;

pub(super) fn draw(game: &MineGame, mut panel: Rect, canvas: &mut Canvas) {
    let (score, others) = figures(game);
    canvas.figure(panel.cut_top(FIGURE_HEIGHT), score, &game.score().to_string(), CORAL);
    for (caption, value) in others {
        canvas.fact(panel.cut_top(ROW_HEIGHT), caption, &value.to_string());
    }
    let balls = panel.cut_top(BALLS_HEIGHT).cells(BALLS_PER_ROW, 2, 0.0);
    for cell in balls.iter().take(game.shots_left().unwrap_or(0) as usize) {
        canvas.circle(cell.center(), BALL_RADIUS, INK);
    }

    let mut aim = panel.cut_bottom(FIGURE_HEIGHT + ROW_HEIGHT + GAUGE_HEIGHT);
    let [speed, last] = aim.cut_bottom(FIGURE_HEIGHT).columns(0.0);
    canvas.fact(aim.cut_top(ROW_HEIGHT), "Wind", &wind_text(game.wind()));
    draw_wind_gauge(game, aim, canvas);
    canvas.figure(speed, "Speed", &game.cannon().speed().to_string(), INK);
    let last_speed = game.last_shot().map_or("–".into(), |ball| ball.speed().to_string());
    canvas.figure(last, "Last shot", &last_speed, DIM);
}

pub(super) fn summary(game: &MineGame) -> Vec<Figure> {
    let (score, others) = figures(game);
    let mut all = vec![Figure::new(score, game.score(), CORAL)];
    all.extend(others.into_iter().map(|(caption, value)| Figure::new(caption, value, INK)));
    all.extend((!game.is_endless()).then(|| Figure::new("Wind", wind_text(game.wind()), SKY)));
    all.push(Figure::new("Speed", game.cannon().speed(), INK));
    all
}

pub(super) fn outcome(game: &MineGame) -> Outcome {
    let facts = vec![("Hits", game.hits().to_string()), ("Misses", game.misses().to_string())];
    let (headline, unit) = if game.is_endless() {
        ("Cease fire", ["hit", "hits in a row"])
    } else {
        ("Challenge done!", ["hit", "hits"])
    };
    Outcome { headline, figure: game.score(), unit, facts }
}

/// What the score is called, and the other counts.
fn figures(game: &MineGame) -> (&'static str, Vec<(&'static str, u32)>) {
    let misses = ("Misses", game.misses());
    match game.shots_left() {
        Some(shots) => ("Hits", vec![misses, ("Balls left", shots)]),
        None => ("Best run", vec![("In a row", game.run()), ("Hits", game.hits()), misses]),
    }
}

/// An arrow for each step of wind, from a dot in the middle.
fn draw_wind_gauge(game: &MineGame, rect: Rect, canvas: &mut Canvas) {
    if game.is_endless() {
        canvas.text(rect, Align2::LEFT_TOP, "Only Challenge has wind.", NOTE);
        return;
    }
    let strongest = game.physics().strongest_wind;
    let blown = game.wind().min(0)..=game.wind().max(0);
    for (step, cell) in (-strongest..).zip(rect.cells(2 * strongest as usize + 1, 1, 0.0)) {
        if step == 0 {
            canvas.circle(cell.center(), 3.5, LIT);
        } else if blown.contains(&step) {
            Icon::Arrow(wind_way(game.wind())).draw(canvas, cell.center(), 6.5, SKY);
        } else {
            canvas.circle(cell.center(), 1.8, LIT);
        }
    }
}
