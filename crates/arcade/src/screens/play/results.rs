//! The results, and what to do next. They stand beside the field, so that the player can see how
//! the game ended.

use engine::{Ranked, Replay, TICKS_PER_SECOND};
use ui::theme::{NIGHT, SMALL_GAP};
use ui::{Cut, Event, Key, Rect, Ui};

use super::Play;
use crate::rival::Rival;
use crate::screens::layout::Layout;
use crate::screens::sheet::Sheet;
use crate::{Action, Context, Next, Origin, Purpose, WindowGame, sound};

const WORDS_HEIGHT: f32 = 234.0;
const ARRIVAL_SECONDS: f32 = 0.2;
/// After that, a medal comes.
const MEDAL_DELAY_SECONDS: f32 = 0.25;
const REWIND_TICKS: u32 = 3 * TICKS_PER_SECOND;
const REWIND_TURNS: u32 = 10;
/// The rows of buttons under the words, and in the column beside them.
const ROWS_UNDER: u8 = 3;
const ROWS_BESIDE: u8 = 5;
/// The first button's share of its row.
const FIRST_SHARE: f32 = 2.0 / 3.0;

struct Buttons {
    /// The one that Enter chooses.
    first: Rect,
    second: Rect,
    race: Rect,
    watch: Rect,
    copy: Rect,
    other: Rect,
    menu: Rect,
}

impl Buttons {
    fn within(area: Rect, ui: &Ui) -> Self {
        if ui.canvas.is_low() {
            let [first, upper, lower, other, menu] = area.rows(SMALL_GAP);
            let [second, race] = upper.columns(SMALL_GAP);
            let [watch, copy] = lower.columns(SMALL_GAP);
            return Self { first, second, race, watch, copy, other, menu };
        }
        let [mut second, middle, last] = area.rows(SMALL_GAP);
        let first = second.cut_left((area.width() + SMALL_GAP) * FIRST_SHARE - SMALL_GAP);
        second.cut_left(SMALL_GAP);
        let [race, watch, copy] = middle.columns(SMALL_GAP);
        let [other, menu] = last.columns(SMALL_GAP);
        Self { first, second, race, watch, copy, other, menu }
    }
}

impl<W: WindowGame> Play<W> {
    pub(super) fn results(&mut self, layout: &Layout, cx: &mut Context) -> Option<Next> {
        let rows = if cx.ui.canvas.is_low() { ROWS_BESIDE } else { ROWS_UNDER };
        let mut sheet = Sheet::new(WORDS_HEIGHT, rows, &cx.ui);
        let seconds = self.pass_results_time(cx);
        cx.ui.cover(cx.ui.canvas.area());
        cx.ui.canvas.gradient(cx.ui.canvas.area(), NIGHT, NIGHT);
        let field = layout.field.lerp_towards(&sheet.field, (seconds / ARRIVAL_SECONDS).min(1.0));
        layout.draw_field(&mut self.playback, None, field, cx);
        sheet.draw(&mut cx.ui.canvas);

        let takes_answers = self.lull.has_come(&cx.ui);
        ignore_firing(cx);
        let words = sheet.words;
        let next = self.results_buttons(Buttons::within(sheet.buttons, &cx.ui), cx);
        self.describe_result(&mut sheet, cx);
        if let Some(medal) =
            self.playback.timeline.medal().filter(|_| seconds >= MEDAL_DELAY_SECONDS)
        {
            sheet.medal(medal, seconds - MEDAL_DELAY_SECONDS, &mut cx.ui.canvas);
        }
        if !takes_answers {
            cx.ui.veil(sheet.buttons);
            cx.ui.disable(words);
            return None;
        }
        if cx.ui.input.take_key(&[Key::Escape]) {
            return Some(Next::Menu);
        }
        next
    }

    /// Sounds a medal as it comes. The answer is how far the animations are, in seconds.
    fn pass_results_time(&mut self, cx: &mut Context) -> f32 {
        let before = self.results_seconds;
        self.results_seconds += cx.ui.seconds;
        let is_due = (before..self.results_seconds).contains(&MEDAL_DELAY_SECONDS);
        if is_due && self.playback.timeline.medal().is_some() {
            cx.sounds.push(sound::MEDAL);
        }
        if cx.settings().reduced_motion { f32::INFINITY } else { self.results_seconds }
    }

    fn results_buttons(&mut self, buttons: Buttons, cx: &mut Context) -> Option<Next> {
        let mut next = self.ways_on(buttons.first, buttons.second, cx);
        if cx.ui.button(buttons.race, "Race myself") {
            let rival = Rival::new(self.playback.timeline.clone(), "", &cx.profile);
            next = Some(Next::Replace(Self::race(rival)));
        }
        if cx.ui.button(buttons.watch, "Watch") {
            let text = self.saver.recording.as_ref().map_or("", |recording| recording.text());
            let replay = Replay::read(text.as_bytes()).ok();
            next = replay.map(|replay| Next::Replay(replay, Origin::Played, Purpose::Watch));
        }
        if cx.ui.button(buttons.copy, cx.copy_label()) {
            cx.copy_replay(&self.playback.timeline, &cx.settings().name.clone());
        }
        let (label, ticks) = match W::TURN_SECONDS {
            Some(_) => ("Rewind 10 turns", REWIND_TURNS),
            None => ("Rewind 3 seconds", REWIND_TICKS),
        };
        if W::LEVELS.is_none() && cx.ui.button(buttons.other, label) {
            self.step_back(ticks, cx);
        }
        next = Self::levels_button(buttons.other, cx).or(next);
        if cx.ui.button(buttons.menu, "Menu") {
            next = Some(Next::Menu);
        }
        next
    }

    /// The way on that most players want, and the other one.
    fn ways_on(&mut self, first: Rect, second: Rect, cx: &mut Context) -> Option<Next> {
        let is_race_to_win = self.rival.as_ref().is_some_and(|rival| {
            W::LEVELS.is_none() || rival.compare(self.playback.game()).is_lt()
        });
        if is_race_to_win && self.daily.is_none() {
            let again = cx.ui.button(first, "Race again").then(|| self.retry(cx)).flatten();
            return self.onward_button(second, "New game", cx).or(again);
        }
        let onward = self.onward_button(first, "Play again", cx);
        self.retry_button(second, cx).or(onward)
    }

    /// Leads to the Daily, the next level or, with this label, a game with another seed.
    pub(super) fn onward_button(
        &mut self,
        rect: Rect,
        label: &str,
        cx: &mut Context,
    ) -> Option<Next> {
        if let Some(daily) = self.daily {
            return cx.ui.button(rect, "Back to the Daily").then_some(Next::Daily(daily.day));
        }
        let Some(levels) = W::LEVELS else {
            return cx.ui.button(rect, label).then(|| self.with_seed(cx.fresh_seed()).replace());
        };
        let (mode, label) = levels.after(self.playback.timeline.setup());
        let is_chosen = cx.ui.button(rect, &label);
        let setup = || W::Game::named(&mode, W::Game::latest_rules(), cx.fresh_seed());
        is_chosen.then(setup).flatten().map(|setup| Next::Replace(Self::start(setup)))
    }
}

/// The player may still be firing at a slow pace, and must not dismiss the results by that.
fn ignore_firing(cx: &mut Context) {
    let is_firing = cx.bindings.action(Key::Space) == Some(Action::Act);
    if is_firing && !cx.ui.input.is_typing() {
        cx.ui.input.take(Event::Key(Key::Space, 0));
    }
}
