//! The figures of Rush. The clock and the chain are not among them: they stand over the maze.

use arcade::{Figure, Outcome};
use engine::Game;
use pacman_game::rush::RushGame;
use ui::theme::{GAP, GOLD, INK};
use ui::{Canvas, Cut, Rect};

use crate::pacman::panel::{self, FIGURE_HEIGHT, ROW_HEIGHT};

pub(super) fn draw(game: &RushGame, mut panel: Rect, canvas: &mut Canvas) {
    let board = game.chase().maze().scoreboard();
    canvas.figure(panel.cut_top(FIGURE_HEIGHT), "Points", &game.score().to_string(), GOLD);
    panel::draw_super(board, &mut panel, canvas);
    panel.cut_top(GAP);
    for (caption, value) in facts(game) {
        canvas.fact(panel.cut_top(ROW_HEIGHT), caption, &value);
    }
    panel::draw_level(board, &mut panel, canvas);
}

pub(super) fn summary(game: &RushGame) -> Vec<Figure> {
    let board = game.chase().maze().scoreboard();
    vec![
        Figure::new("Points", game.score(), GOLD),
        Figure::new("Best chain", game.longest_chain(), INK),
        Figure::new("Level", board.level(), INK),
    ]
}

pub(super) fn outcome(game: &RushGame) -> Outcome {
    Outcome {
        headline: "Time!",
        figure: game.score(),
        unit: ["point", "points"],
        facts: facts(game),
    }
}

fn facts(game: &RushGame) -> Vec<(&'static str, String)> {
    vec![("Best chain", game.longest_chain().to_string()), ("Caught", game.catches().to_string())]
}
