//! The words and figures of Monsters.

use arcade::{Figure, Outcome, clock_time};
use engine::{Game, Status};
use monster_game::{Level, MonsterGame};
use ui::theme::{GREEN, INK};
use ui::{Canvas, Cut, Rect};

const FIGURE_HEIGHT: f32 = 54.0;
const ROW_HEIGHT: f32 = 26.0;

/// A line that introduces a level.
pub(super) fn introduction(level: Level) -> &'static str {
    match level.number {
        1 => "One monster. How hard can it be?",
        2 => "It has brought friends.",
        3 => "They have learned to hurry.",
        4 => "More gold, and less time to think.",
        5 => "Now they remember where you vanished.",
        6 => "Hide, and then step aside.",
        7 => "The quickest of them all.",
        _ => "The whole horde. Good luck.",
    }
}

pub(super) fn draw(game: &MonsterGame, mut panel: Rect, canvas: &mut Canvas) {
    canvas.figure(panel.cut_top(FIGURE_HEIGHT), "Points", &game.score().to_string(), GREEN);
    let facts = [
        ("Level", level(game)),
        ("Treasures left", game.treasures().len().to_string()),
        ("Next is worth", game.treasure_points().to_string()),
        ("Monsters", mood(game).into()),
    ];
    for (caption, value) in facts {
        canvas.fact(panel.cut_top(ROW_HEIGHT), caption, &value);
    }
}

pub(super) fn summary(game: &MonsterGame) -> Vec<Figure> {
    vec![
        Figure::new("Points", game.score(), GREEN),
        Figure::new("Level", level(game), INK),
        Figure::new("Next O", format!("+{}", game.treasure_points()), INK),
        Figure::new("Monsters", mood(game), INK),
    ]
}

pub(super) fn outcome(game: &MonsterGame) -> Outcome {
    let headline = if game.status() == Status::Won { "You won!" } else { "Caught!" };
    let facts = vec![("Level", game.level().number.to_string()), ("Time", clock_time(game.tick()))];
    Outcome { headline, figure: game.score(), unit: ["point", "points"], facts }
}

fn level(game: &MonsterGame) -> String {
    format!("{} of {}", game.level().number, game.last_level())
}

fn mood(game: &MonsterGame) -> &'static str {
    match game.monsters_goal() {
        _ if game.player().is_visible() => "hunting",
        Some(_) => "searching",
        None => "frozen",
    }
}
