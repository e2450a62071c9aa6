//! The screen for a level with a par. It has undo, Retry and hints, and leads on to the next
//! level.

use engine::Recordable;
use session::Levels;
use ui::theme::{GAP, MARGIN};
use ui::{Align2, Rect, Ui, vec2};

use super::buttons::{Button, Command};
use super::caption::Caption;
use super::goal_line::draw_result_to_beat;
use super::shared::{Frame, HOLD_TO_REWIND, rewind_pad};
use super::{LevelFile, NewGame, PaceScreen, Play};
use crate::parts::layout::Layout;
use crate::{Action, Context, Controls, Next, View, WindowGame, count};

/// The tools that every level has: Retry, and Undo or rewind.
const USUAL_TOOLS: usize = 2;
const REWIND_DELAY_SECONDS: f32 = 0.3;
const REWIND_ADVICE: &str = "Hold to rewind, which makes this try practice. Retry costs nothing.";

pub(super) struct LevelScreen<W: WindowGame> {
    levels: &'static Levels<W::Game>,
    /// The player's own file that the level comes from.
    file: Option<LevelFile>,
    shows_free_hint: bool,
    /// For how long the player has been holding rewind.
    rewind_seconds: f32,
}

impl<W: WindowGame> PaceScreen<W> for LevelScreen<W> {
    fn frame(&mut self, play: &mut Play<W>, cx: &mut Context) -> Option<Next> {
        let mut layout = Layout::for_play::<W>(&mut cx.ui);
        let has_free_hint = play.ui.view.free_hint(play.session.game()).is_some();
        let has_hint = has_free_hint || W::Controls::HAS_ADVICE;
        let game_tools = if layout.pads.is_none() { W::Controls::TOOLS.len() } else { 0 };
        layout.make_room_for_tools(USUAL_TOOLS + usize::from(has_hint) + game_tools, &cx.ui);
        let caption_room = self.caption(play, cx).place::<W>(&mut layout, &mut cx.ui.canvas);
        let mut frame = play.begin_frame(layout, cx);
        if frame.layout.tool("Retry", &mut cx.ui).is_chosen {
            play.obey(Command::Retry, cx);
        }
        let rewind_meaning = if self.levels.undo.is_some() {
            undo_pad(play, &mut frame, cx);
            "Undo"
        } else {
            self.rewind_after_a_moment(play, &mut frame, cx);
            HOLD_TO_REWIND
        };
        if has_hint {
            self.hint_pad(play, &mut frame, has_free_hint, cx);
        }
        play.update(&frame, cx);

        // A player who has won a level of this game knows its controls.
        if cx.profile.progress().medals().any(|(list, _)| list.game == W::Game::NAME) {
            play.help_card.close();
        }
        let next = if play.shows_results() {
            self.results(play, &frame, cx)
        } else {
            let next = play.draw(&mut frame, None, draw_result_to_beat::<W>, cx);
            self.caption(play, cx).draw(caption_room, &mut cx.ui.canvas);
            dead_end_pad(play, frame.layout.play_area, cx);
            let solution = Button::new("Show a solution", Command::StartAutopilot);
            let way_out = play.daily_button(cx).unwrap_or_else(|| self.all_levels_button());
            next.or_else(|| play.dialog(vec![solution, way_out], rewind_meaning, cx))
        };
        next.or_else(|| self.reload(cx))
    }
}

impl<W: WindowGame> LevelScreen<W> {
    pub(super) fn new(levels: &'static Levels<W::Game>, file: Option<LevelFile>) -> Self {
        Self { levels, file, shows_free_hint: false, rewind_seconds: 0.0 }
    }

    fn caption(&self, play: &Play<W>, cx: &Context) -> Caption {
        let free_hint = play.ui.view.free_hint(play.session.game());
        Caption::of(play, self.levels, free_hint.filter(|_| self.shows_free_hint), cx)
    }

    /// Rewinds once the pad has been held for a moment. A short press would take nothing back that
    /// the player can see, and yet cost the medal, so it only explains the pad.
    fn rewind_after_a_moment(&mut self, play: &mut Play<W>, frame: &mut Frame, cx: &mut Context) {
        let before = self.rewind_seconds;
        let is_held = rewind_pad(frame, cx);
        self.rewind_seconds = if is_held { before + cx.ui.seconds } else { 0.0 };
        if !is_held && before > 0.0 && before < REWIND_DELAY_SECONDS {
            cx.notices.push(REWIND_ADVICE.into());
        }
        play.session
            .hold_rewind(self.rewind_seconds >= REWIND_DELAY_SECONDS, &mut cx.environment());
    }

    /// Shows the Hint pad. The first press shows the level's free hint, and further presses ask the
    /// game's solver.
    fn hint_pad(&mut self, play: &mut Play<W>, frame: &mut Frame, is_free: bool, cx: &mut Context) {
        let is_pressed = frame.layout.tool("Hint", &mut cx.ui).is_chosen;
        let is_playing = play.session.takes_input() || play.session.is_stuck();
        if !is_playing || !(is_pressed || cx.take_action(Action::Hint)) {
            return;
        }
        // A lost game takes no input, so a request for a hint first takes back the losing move.
        if play.session.is_stuck() {
            play.session.undo(&mut play.ui);
        }
        if is_free && !self.shows_free_hint {
            self.shows_free_hint = true;
        } else {
            play.session.count_hint(&mut cx.profile);
            play.ui.controls.ask_for_advice();
        }
    }

    fn results(&self, play: &mut Play<W>, frame: &Frame, cx: &mut Context) -> Option<Next> {
        let session = &play.session;
        let setup = session.timeline().setup();
        let next_built_in = self.levels.next_built_in(setup);
        let has_next = next_built_in.is_some() || self.levels.is_random(setup);
        let label = format!("{} {}", if has_next { "Next" } else { "Random" }, self.levels.noun);
        let onward = Button::new(label, Command::Start(next_built_in.unwrap_or("random".into())));
        let has_lost_race = session.rival().is_some_and(|it| it.compare(session.game()).is_lt());
        let ways_on = play.ways_on(onward, has_lost_race, cx);
        play.results(frame, ways_on, self.all_levels_button(), cx)
    }

    fn all_levels_button(&self) -> Button {
        Button::new(format!("All {}s", self.levels.noun), Command::OtherModes(W::Game::NAME))
    }

    /// Starts again on the new level, if the level's file has been saved with a change.
    fn reload(&mut self, cx: &mut Context) -> Option<Next> {
        let file = self.file.as_mut()?;
        let bytes = file.poll(self.levels.folder, self.levels.max_bytes, cx)?;
        let opened = NewGame::<W>::start_file(self.levels, &file.name, &bytes);
        cx.report(&file.name, opened).map(Next::Replace)
    }
}

fn undo_pad<W: WindowGame>(play: &mut Play<W>, frame: &mut Frame, cx: &mut Context) {
    let action = cx.action().map(|(action, _)| action);
    let pad = frame.layout.tool("Undo", &mut cx.ui);
    if pad.is_due || action == Some(Action::Rewind) {
        // A held key stops at the level's start, and does not run on into the earlier try.
        let is_fresh = pad.is_pressed || cx.action() == Some((Action::Rewind, 0));
        play.ui.forget_input();
        if is_fresh && play.session.can_undo_retry() {
            play.session.undo_retry(&mut cx.environment(), &mut play.ui);
        } else {
            play.session.undo(&mut play.ui);
        }
    }
}

/// Offers to go back to the last move after which the level could be won, if no win is left.
fn dead_end_pad<W: WindowGame>(play: &mut Play<W>, play_area: Rect, cx: &mut Context) {
    let Some(moves) = play.session.dead_end().filter(|_| !play.session.phase().is_paused()) else {
        return;
    };
    let offer = format!("Go back {}", count(moves as usize, W::ABOUT.unit));
    let label = cx.with_key(&offer, Action::Bank);
    let width = cx.ui.canvas.width_of(&label, Ui::PAD_LABEL) + 2.0 * MARGIN;
    let size = vec2(width, cx.ui.canvas.button_height());
    // The pad goes where a room leaves the play area free.
    let corner = if cx.ui.canvas.is_tall() { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
    let place = corner.align_size_within_rect(size, play_area.shrink(GAP));
    if cx.ui.pad(place, &label, "dead end").is_chosen || cx.take_action(Action::Bank) {
        play.ui.forget_input();
        play.session.leave_dead_end(&mut play.ui);
    }
}
