//! The pause, with the game's help.

use engine::Ranked;
use ui::theme::{CORAL, HEADING, NOTE, STRONG};
use ui::{Align2, Cut, Key, Rect};

use super::Play;
use super::dialogs::words_and_buttons;
use crate::game::seed_to_show;
use crate::screens::help;
use crate::screens::settings::SettingsPage;
use crate::{Context, Next, WindowGame};

const TITLE_HEIGHT: f32 = 36.0;
const WARNING_HEIGHT: f32 = 20.0;

impl<W: WindowGame> Play<W> {
    pub(super) fn pause(&mut self, cx: &mut Context) -> Option<Next> {
        let (mut words, [resume, other, same, settings, menu]) = words_and_buttons(&mut cx.ui);
        let game = self.playback.game();
        let help = help::in_full::<W>(game, cx);
        let canvas = &mut cx.ui.canvas;
        let title = words.cut_top(TITLE_HEIGHT);
        canvas.text(title, Align2::LEFT_TOP, "Paused", HEADING);
        if let Some(seed) = seed_to_show::<W>(self.playback.timeline.setup()) {
            canvas.text(title, Align2::RIGHT_CENTER, &format!("Seed {seed}"), NOTE);
        }
        if game.leaving_forfeits() {
            let line = words.cut_bottom(WARNING_HEIGHT);
            let warning = "Leaving now forfeits the points at stake.";
            canvas.text(line, Align2::LEFT_BOTTOM, warning, STRONG.colored(CORAL));
        }
        help::draw(&help, words, canvas);

        let mut next = None;
        // Escape goes back from any menu, whichever key pauses.
        if cx.ui.button(resume, "Resume") || cx.ui.input.take_key(&[Key::Escape]) {
            self.is_paused = false;
        }
        if W::LEVELS.is_none() {
            next = self.new_game_buttons(other, same, cx);
        } else if cx.ui.button(other, "Show a solution") {
            self.autopilot = None;
            self.swap_pilots(cx);
        }
        if W::LEVELS.is_some() && self.daily.is_some() {
            next = self.onward_button(same, "", cx);
        } else {
            next = Self::levels_button(same, cx).or(next);
        }
        if cx.ui.button(settings, "Settings") {
            next = Some(Next::Open(Box::new(SettingsPage)));
        }
        if cx.ui.button(menu, "Menu") {
            next = Some(Next::Menu);
        }
        next
    }

    fn new_game_buttons(&mut self, other: Rect, same: Rect, cx: &mut Context) -> Option<Next> {
        let mut next = None;
        if !self.playback.game().is_endless() {
            next = self.onward_button(other, "New game", cx);
        } else if cx.ui.button(other, "Finish") {
            self.is_retired = true;
            self.is_paused = false;
        }
        self.retry_button(same, cx).or(next)
    }
}
