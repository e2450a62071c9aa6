//! The levels: a line that introduces each, and the screen that starts at any.

use engine::Game;
use epaint::emath::Align2;
use monster_game::{Level, MonsterGame, Setup};

use super::Monsters;
use crate::context::Context;
use crate::games::count;
use crate::screens::{Next, Play, Screen};
use crate::theme::{BODY, GAP, GREEN, MARGIN, NOTE, PANEL, STRONG};
use crate::ui::Cut;

pub fn introduction(level: Level) -> &'static str {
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

pub struct Levels(Vec<(Setup, Level)>);

impl Levels {
    pub fn new(seed: u64) -> Self {
        let setups = (1..).map_while(|number| Setup::new(seed).at_level(number).ok());
        Self(setups.map(|setup| (setup.clone(), MonsterGame::new(&setup).level())).collect())
    }
}

impl Screen for Levels {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(page) = cx.page("Start at a level") else { return Some(Next::Back) };
        let columns = if cx.canvas.is_tall() { 1 } else { 2 };
        let mut next = None;
        for ((setup, level), cell) in
            self.0.iter().zip(page.cells(columns, self.0.len() / columns, GAP))
        {
            let response = cx.widget(cell, level.number);
            cx.plate(cell, response, PANEL);
            let [title, line, contents] = epaint::Rect::from_center_size(
                cell.center(),
                epaint::vec2(cell.width() - 2.0 * MARGIN, 60.0),
            )
            .rows(0.0);
            cx.canvas.text(
                title,
                Align2::LEFT_CENTER,
                &format!("Level {}", level.number),
                STRONG.colored(GREEN),
            );
            cx.canvas.text(line, Align2::LEFT_CENTER, introduction(*level), BODY);
            let text = format!(
                "{}, {}",
                count(level.monsters, "monster"),
                count(level.treasures, "treasure")
            );
            cx.canvas.text(contents, Align2::LEFT_CENTER, &text, NOTE);
            if response.is_chosen {
                next = Some(Next::Replace(Box::new(Play::<Monsters>::new(setup.clone()))));
            }
        }
        next
    }
}
