//! Shows a game's results: one large button for the next step, and Retry, Share and More. The
//! results stand beside the game's last picture, so that the player can see how the game ended.

use ui::theme::SMALL_GAP;
use ui::{Cut, Event, Key, Rect, Ui};

use super::Play;
use super::buttons::{self, Button, Command};
use super::for_two::LeadChart;
use super::shared::Frame;
use crate::parts::game_ui::Look;
use crate::parts::sheet::Sheet;
use crate::{Action, Context, Next, WindowGame, medal, sound};

/// The time in which the picture slides aside for the results.
const SLIDE_SECONDS: f32 = 0.2;
/// The time after which a medal arrives.
const MEDAL_DELAY_SECONDS: f32 = 0.25;

impl<W: WindowGame> Play<W> {
    /// Shows the results of a game that is played for a score.
    pub(super) fn score_results(
        &mut self,
        frame: &Frame,
        rewind: Button,
        cx: &mut Context,
    ) -> Option<Next> {
        let is_race = self.session.rival().is_some();
        let onward = Button::new(if is_race { "New game" } else { "Play again" }, Command::NewSeed);
        let ways_on = self.ways_on(onward, is_race, cx);
        self.results(frame, ways_on, rewind, cx)
    }

    /// Shows the results. The caller gives the first two buttons, and one of those behind More.
    pub(super) fn results(
        &mut self,
        frame: &Frame,
        ways_on: [Button; 2],
        other: Button,
        cx: &mut Context,
    ) -> Option<Next> {
        let race = Button::new("Race myself", Command::RaceMyself);
        self.results_with(
            frame,
            ways_on,
            vec![other, Button::new("Watch", Command::Watch), race],
            None,
            cx,
        )
    }

    /// Shows the results, with these buttons behind More. A game for two has a chart of the lead.
    pub(super) fn results_with(
        &mut self,
        frame: &Frame,
        ways_on: [Button; 2],
        others: Vec<Button>,
        chart: Option<&LeadChart>,
        cx: &mut Context,
    ) -> Option<Next> {
        let lines = self.result_lines(cx);
        let chart_height = chart.map_or(0.0, |_| LeadChart::HEIGHT);
        let usual = Sheet::new(
            self.words_height(&lines, cx) + chart_height,
            buttons_height(&cx.ui),
            &cx.ui,
        );
        let sheets = [usual.clone(), usual.on_other_side()];
        let places = sheets.each_ref().map(|sheet| pressable_part(sheet, &cx.ui));
        let side = self.tap_guard.choose_place(&places);
        let mut sheet = sheets[side].clone();
        let seconds = self.pass_results_time(cx);
        self.draw_last_picture(frame, sheet.picture, seconds, cx);
        sheet.draw(&mut cx.ui.canvas);

        let takes_answers = self.tap_guard.takes_answers(places[side], &cx.ui);
        ignore_firing(cx);
        let words = sheet.words;
        let [first, second] = ways_on;
        let share = Button::new("Share", Command::Share);
        let all = vec![first, second, share, Button::new("More", Command::More)];
        let chosen = buttons::show(all, button_places(sheet.buttons, &cx.ui), cx);
        self.describe_result(&mut sheet, lines, chart, cx);
        if !takes_answers {
            cx.ui.veil(sheet.buttons);
            cx.ui.disable(words);
        }
        if let Some(earned) = self.session.timeline().medal() {
            let since_arrival = seconds - MEDAL_DELAY_SECONDS;
            medal::celebrate(earned, sheet.picture, sheet.medal, since_arrival, &mut cx.ui.canvas);
        }
        if !takes_answers {
            return None;
        }
        let command = if self.more.is_open {
            self.show_more(others, cx)?
        } else if cx.ui.input.take_key(&[Key::Escape]) {
            Command::Menu
        } else {
            chosen?
        };
        self.obey(command, cx)
    }

    /// Hides the play screen, and draws the game as it slides from the play area to `place`.
    fn draw_last_picture(&mut self, frame: &Frame, place: Rect, seconds: f32, cx: &mut Context) {
        let screen = cx.ui.canvas.area();
        cx.ui.cover(screen);
        cx.ui.canvas.rect(screen, 0.0, cx.ui.canvas.palette.night);
        W::ABOUT.theme.draw(&mut cx.ui.canvas);
        let area = frame.layout.play_area.lerp_towards(&place, (seconds / SLIDE_SECONDS).min(1.0));
        let look = Look { shows_rival: false, ..frame.layout.look(area, cx) };
        self.ui.draw(&self.session, &look, &mut cx.ui.canvas);
    }

    fn show_more(&mut self, others: Vec<Button>, cx: &mut Context) -> Option<Command> {
        let mut all = vec![Button::new("Menu", Command::Menu)];
        all.extend(others);
        let labels: Vec<&str> = all.iter().map(|button| button.label.as_str()).collect();
        let index = self.more.show(&labels, &mut cx.ui)?;
        Some(all.swap_remove(index).command)
    }

    /// Plays a medal's sound as the medal arrives. Returns how far the animations are, in seconds.
    fn pass_results_time(&mut self, cx: &mut Context) -> f32 {
        let before = self.seconds_since_end;
        self.seconds_since_end += cx.ui.seconds;
        let is_medal_due = (before..self.seconds_since_end).contains(&MEDAL_DELAY_SECONDS);
        if is_medal_due && self.session.timeline().medal().is_some() {
            cx.sounds.push(sound::MEDAL);
        }
        if cx.settings().reduced_motion { f32::INFINITY } else { self.seconds_since_end }
    }
}

/// Returns the part of a sheet that holds its buttons and the field for the player's name.
fn pressable_part(sheet: &Sheet, ui: &Ui) -> Rect {
    let name_field = sheet.words.with_min_y(sheet.words.bottom() - ui.canvas.button_height());
    sheet.buttons.union(name_field)
}

/// The small buttons stand in one row under the large button, or on a sideways phone in three.
fn buttons_height(ui: &Ui) -> f32 {
    Ui::LARGE_BUTTON_HEIGHT + SMALL_GAP + ui.pads_length(if ui.canvas.is_low() { 3 } else { 1 })
}

fn button_places(mut area: Rect, ui: &Ui) -> Vec<Rect> {
    let large = area.cut_top(Ui::LARGE_BUTTON_HEIGHT);
    area.cut_top(SMALL_GAP);
    let [second, share, more] =
        if ui.canvas.is_low() { area.rows(SMALL_GAP) } else { area.columns(SMALL_GAP) };
    vec![large, second, share, more]
}

/// Uses up a press of Space if Space fires. The player may still be firing at a slow pace, and that
/// must not dismiss the results.
fn ignore_firing(cx: &mut Context) {
    let does_space_fire = cx.bindings.action(Key::Space) == Some(Action::Act);
    if does_space_fire && !cx.ui.input.is_typing() && cx.ui.input.button.is_none() {
        cx.ui.input.take(Event::Key(Key::Space, 0));
    }
}
