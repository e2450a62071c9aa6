//! The figures of Mines: all of them for a desktop, a few for a phone, and those of the results.

use arcade::{Figure, Outcome};
use engine::{Game, Ranked};
use mine_game::MineGame;
use ui::theme::{CORAL, DIM, INK, LIT, NOTE, SKY};
use ui::{Align2, Canvas, Cut, Icon, Rect, Way};

const FIGURE_HEIGHT: f32 = 56.0;
const ROW_HEIGHT: f32 = 26.0;
const BALLS_HEIGHT: f32 = 32.0;
const BALLS_PER_ROW: usize = 10;
const BALL_RADIUS: f32 = 5.0;
const GAUGE_HEIGHT: f32 = 20.0;

pub(super) fn draw(game: &MineGame, mut panel: Rect, canvas: &mut Canvas) {
    let [hits, misses] = panel.cut_top(FIGURE_HEIGHT).columns(0.0);
    canvas.figure(hits, "Hits", &game.hits().to_string(), CORAL);
    canvas.figure(misses, "Misses", &game.misses().to_string(), DIM);
    canvas.fact(panel.cut_top(ROW_HEIGHT), "Hits in a row", &game.run().to_string());
    let (caption, value) = progress(game);
    canvas.fact(panel.cut_top(ROW_HEIGHT), caption, &value.to_string());
    let balls = panel.cut_top(BALLS_HEIGHT).cells(BALLS_PER_ROW, 2, 0.0);
    for cell in balls.iter().take(game.shots_left().unwrap_or(0) as usize) {
        canvas.circle(cell.center(), BALL_RADIUS, INK);
    }

    let mut aim = panel.cut_bottom(FIGURE_HEIGHT + ROW_HEIGHT + GAUGE_HEIGHT);
    let [speed, last] = aim.cut_bottom(FIGURE_HEIGHT).columns(0.0);
    canvas.fact(aim.cut_top(ROW_HEIGHT), "Wind", &wind(game));
    draw_wind_gauge(game, aim, canvas);
    canvas.figure(speed, "Speed", &game.cannon().speed().to_string(), INK);
    let last_speed = game.last_shot().map_or("–".into(), |ball| ball.speed().to_string());
    canvas.figure(last, "Last shot", &last_speed, DIM);
}

pub(super) fn summary(game: &MineGame) -> Vec<Figure> {
    let (caption, value) = progress(game);
    let last = if game.is_endless() {
        Figure::new("In a row", game.run(), INK)
    } else {
        Figure::new("Wind", wind(game), SKY)
    };
    vec![
        Figure::new("Hits", game.hits(), CORAL),
        Figure::new("Misses", game.misses(), DIM),
        Figure::new(caption, value, INK),
        last,
        Figure::new("Speed", game.cannon().speed(), INK),
    ]
}

pub(super) fn outcome(game: &MineGame) -> Outcome {
    let facts = vec![("Hits", game.hits().to_string()), ("Misses", game.misses().to_string())];
    let (headline, unit) = if game.is_endless() {
        ("Cease fire", ["hit", "hits in a row"])
    } else {
        ("Challenge done!", ["hit", "hits"])
    };
    Outcome { headline, figure: game.score(), unit, medal: None, facts }
}

fn progress(game: &MineGame) -> (&'static str, u32) {
    match game.shots_left() {
        Some(shots) => ("Balls left", shots),
        None => ("Best run", game.score()),
    }
}

fn wind_way(game: &MineGame) -> Way {
    if game.wind() < 0 { Way::Left } else { Way::Right }
}

fn wind(game: &MineGame) -> String {
    match game.wind().abs() {
        0 => "calm".into(),
        strength => format!("{strength} {}", wind_way(game).name()),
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
            Icon::Arrow(wind_way(game)).draw(canvas, cell.center(), 6.5, SKY);
        } else {
            canvas.circle(cell.center(), 1.8, LIT);
        }
    }
}
