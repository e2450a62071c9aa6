//! The steps of a frame that the screens of all paces share, in the order in
//! which the steps run. A *pad* is an on-screen button. A *trial* is a test play of a level from
//! the editor.

use engine::seats::Seat;
use engine::{Game, Medal, Ranked, Status};
use session::{DailyStatus, Leaving, Phase, Session};
use ui::{Icon, Key, Press, Rect, Way, vec2};

use super::buttons::{Button, Command};
use super::goal_line::DrawRival;
use super::help::{self, HelpCard};
use super::tap_guard::TapGuard;
use super::{pause, question};
use crate::game::list_title;
use crate::parts::game_ui::GameUi;
use crate::parts::layout::Layout;
use crate::parts::more::More;
use crate::words::short_date;
use crate::{Action, Context, Controls, Gestures, Help, Next, View, WindowGame, link};

/// The key that starts a trial of a level in the editor, and ends the trial.
pub const TRIAL_KEY: Key = Key::Tab;
pub(super) const HOLD_TO_REWIND: &str = "Hold to rewind";
/// A trial's end stays in view for this long, so that a late tap does not draw on the level in the
/// editor.
const TRIAL_END_SECONDS: f32 = 0.8;
const PLAY_AREA_ID: &str = "play area";

/// A session, with everything that is shown around it.
pub(super) struct Play<W: WindowGame> {
    pub(super) session: Session<W::Game>,
    pub(super) ui: GameUi<W>,
    pub(super) help_card: HelpCard,
    pub(super) tap_guard: TapGuard,
    pub(super) more: More,
    /// The best medal whose sound has been played.
    pub(super) heard_medal: Option<Medal>,
    /// For how long the results, or a trial's end, have been showing.
    pub(super) seconds_since_end: f32,
    /// The query (the part after `?`) of a link that starts the same game. This is `None` if the
    /// game needs a file or is not recorded.
    pub(super) link: Option<String>,
    /// What closing the screen means for the game.
    pub(super) leaving: Leaving,
}

/// Where things are in this frame.
pub(super) struct Frame {
    pub(super) layout: Layout,
    presses: Vec<Press>,
}

impl Frame {
    /// Returns all that is done in this frame, as the gestures of someone who plays alone.
    pub(super) fn gestures(&self, cx: &Context) -> Gestures {
        Gestures {
            seat: Seat::First,
            action: cx.action(),
            held: cx.latest_steering(),
            is_shifted: cx.ui.input.is_shifted(),
            hover: cx.ui.hover(PLAY_AREA_ID),
            seconds: cx.ui.seconds,
            presses: self.presses.clone(),
            notches: cx.ui.input.notches,
        }
    }
}

impl<W: WindowGame> Play<W> {
    pub(super) fn new(session: Session<W::Game>, warnings: Vec<String>) -> Self {
        let mut help_card = HelpCard::new(warnings);
        // A game for two shows its controls while the players are seated.
        if !session.is_recorded() || W::PACE.seats().is_some() {
            help_card.close();
        }
        Self {
            ui: GameUi::new(session.game()),
            help_card,
            tap_guard: TapGuard::default(),
            more: More::default(),
            heard_medal: session.ladder().medal(),
            seconds_since_end: 0.0,
            link: link_to(&session),
            leaving: Leaving::Screen,
            session,
        }
    }

    /// Returns whether the game is a trial. Every other game that a person plays is recorded.
    fn is_trial(&self) -> bool {
        !self.session.is_recorded()
    }

    /// Obeys the key for Retry, which works at any moment of a game for one. In a game for two it
    /// works only in the pause, because a hand that slips must not spoil the other player's game.
    pub(super) fn retry_key(&mut self, cx: &mut Context) -> Option<Next> {
        let is_locked = W::PACE.seats().is_some() && !self.session.phase().is_paused();
        if is_locked || !cx.take_action(Action::Restart) {
            return None;
        }
        // If retrying would lose points, pause first, because the pause dialog warns of the loss. A
        // second press of the key then retries.
        if self.session.game().leaving_forfeits() && !self.session.phase().is_paused() {
            self.session.pause();
            return None;
        }
        self.obey(Command::Retry, cx)
    }

    /// Shows the pause pad, and obeys the keys for pause, the autopilot and the opponents' minds.
    pub(super) fn begin_frame(&mut self, mut layout: Layout, cx: &mut Context) -> Frame {
        let presses = cx.ui.surface(layout.play_area, PLAY_AREA_ID);
        let pause_pad = layout.bar_place(0.0, &cx.ui.canvas);
        let pause = if self.is_trial() {
            cx.ui.pad(pause_pad, "Edit", "pause")
        } else {
            cx.ui.icon_pad(pause_pad, Icon::Pause, "pause")
        };
        // Once the game is over, the results screen handles the keys for pause and the autopilot.
        if !self.session.is_over() {
            if pause.is_chosen || cx.take_action(Action::Pause) {
                self.toggle_pause();
            } else if cx.take_action(Action::Autopilot) {
                self.toggle_autopilot(cx);
            }
        }
        if W::ABOUT.minds.is_some() && cx.take_action(Action::Minds) {
            cx.shows_minds = !cx.shows_minds;
        }
        Frame { layout, presses }
    }

    /// Begins the frame of a game that is played for a score. A trial has no pause dialog, so it has
    /// tools for the autopilot and for the opponents' minds.
    pub(super) fn begin_score_frame(&mut self, cx: &mut Context) -> Frame {
        let mut layout = Layout::for_play::<W>(&mut cx.ui);
        if !self.is_trial() {
            return self.begin_frame(layout, cx);
        }
        layout.make_room_for_tools(1 + usize::from(W::ABOUT.minds.is_some()), &cx.ui);
        let mut frame = self.begin_frame(layout, cx);
        if frame.layout.tool("Autopilot", &mut cx.ui).is_chosen {
            self.toggle_autopilot(cx);
        }
        if let Some(label) = W::ABOUT.minds {
            cx.shows_minds ^= frame.layout.tool(label, &mut cx.ui).is_chosen;
        }
        frame
    }

    fn toggle_pause(&mut self) {
        if self.session.phase().is_paused() { self.session.unpause() } else { self.session.pause() }
    }

    fn toggle_autopilot(&mut self, cx: &mut Context) {
        if self.session.has_autopilot() {
            self.session.stop_autopilot();
        } else {
            self.obey(Command::StartAutopilot, cx);
        }
    }

    /// Passes the player's keys and pointers to the controls, and lets the frame's time pass.
    pub(super) fn update(&mut self, frame: &Frame, cx: &mut Context) {
        self.update_with(&[frame.gestures(cx)], cx);
    }

    /// Passes these gestures to the controls, and lets the frame's time pass.
    pub(super) fn update_with(&mut self, all_gestures: &[Gestures], cx: &mut Context) {
        self.tap_guard.pass_time(&cx.ui);
        if self.session.takes_input() {
            self.tap_guard.watch_play(&cx.ui);
            for gestures in all_gestures {
                self.ui.controls.listen(self.session.game(), &self.ui.view, gestures);
            }
            cx.sounds.extend(self.ui.controls.take_sound());
        } else {
            self.ui.forget_input();
        }
        self.session.update(cx.ui.seconds, &mut cx.environment(), &mut self.ui);
    }

    pub(super) fn shows_results(&self) -> bool {
        self.session.phase() == Phase::Ended && !self.is_trial()
    }

    /// Draws the game, its bar and its pads. A `prompt` takes the title's place. Returns where the
    /// player goes if they take the offer on the card of controls.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        prompt: Option<&str>,
        draw_rival: DrawRival<W::Game>,
        cx: &mut Context,
    ) -> Option<Next> {
        let layout = &mut frame.layout;
        let (card_height, taken_offer) = self.show_help_card(layout, cx);
        self.show_game_tools(layout, cx);
        layout.draw_game(&self.session, &mut self.ui, card_height, cx);
        self.show_pads(layout, card_height, cx);
        let goal_line = self.draw_title(layout, prompt, cx);
        self.draw_goal_line(goal_line, draw_rival, cx);
        self.obey(taken_offer?, cx)
    }

    /// Returns the height that the card takes, and the command of its offer if that was taken.
    fn show_help_card(&mut self, layout: &Layout, cx: &mut Context) -> (f32, Option<Command>) {
        if self.session.phase() == Phase::Running || self.session.has_begun() {
            self.help_card.close();
        }
        let offer = self.offer_button();
        let label = offer.as_ref().map(|button| button.label.as_str());
        let help = |cx: &Context| help::of::<W>(self.session.game(), cx);
        let shown = self.help_card.show(help, label, layout.play_area, cx);
        let taken_offer = offer.filter(|_| shown.is_offer_taken);
        (shown.height, taken_offer.map(|button| button.command))
    }

    /// Shows the game's own tools, unless its pads do their job.
    fn show_game_tools(&mut self, layout: &mut Layout, cx: &mut Context) {
        if layout.pads.is_none() {
            let place = |label: &&str| layout.tool_place(label, &mut cx.ui.canvas);
            let places: Vec<_> = W::Controls::TOOLS.iter().map(place).collect();
            self.ui.controls.tools(self.session.game(), &places, &mut cx.ui);
        }
    }

    /// Draws what the player is about to do, and shows the game's pads.
    fn show_pads(&mut self, layout: &Layout, card_height: f32, cx: &mut Context) {
        let (game, GameUi { controls, view, .. }) = (self.session.game(), &mut self.ui);
        controls.draw_plan(game, view, &mut cx.ui.canvas);
        let Some(pads) = layout.pads else { return };
        // Pads that float at the play area's top must stay clear of the card of controls.
        let is_at_top =
            layout.play_area.contains_rect(pads) && pads.top() < layout.play_area.center().y;
        let drop = if is_at_top { card_height } else { 0.0 };
        controls.pads(game, view, pads.translate(vec2(0.0, drop)), &mut cx.ui);
    }

    /// Draws the title, or a prompt in its place. Returns the room that is left for the goal.
    fn draw_title(&self, layout: &Layout, prompt: Option<&str>, cx: &mut Context) -> Rect {
        let is_rewinding = self.session.phase() == Phase::Rewinding;
        if let Some(text) = if is_rewinding { Some("Rewinding") } else { prompt } {
            return layout.announce(text, &mut cx.ui.canvas);
        }
        let (remark, subtitle) = self.subtitle(cx);
        layout.draw_title(&subtitle, remark, &mut cx.ui.canvas);
        let [_, goal_line] = layout.status_lines();
        goal_line
    }

    /// Returns the words after the game's name: a highlighted remark such as "Practice", and the
    /// plain text that follows the remark.
    fn subtitle(&self, cx: &Context) -> (Option<&'static str>, String) {
        let list = list_title::<W>(self.session.score_list());
        match self.session.daily(&cx.profile) {
            _ if self.is_trial() && cx.ui.input.is_touch => (None, "A trial".into()),
            _ if self.is_trial() => (None, format!("{} goes back", TRIAL_KEY.caption())),
            _ if self.session.has_autopilot() => (Some("Autopilot"), list),
            _ if self.session.timeline().is_practice() => (Some("Practice"), list),
            Some(daily) if daily.status == DailyStatus::Counts => {
                (Some("Daily"), format!("{}, counts", short_date(daily.day)))
            }
            Some(_) => (Some("Daily"), "does not count".into()),
            None => (None, list),
        }
    }

    /// Returns the lesser facts about the game, such as its steps and its seed.
    pub(super) fn facts(&self) -> String {
        self.ui.view.outcome(self.session.game()).facts_text(self.session.deciding_seed())
    }

    /// Shows the pause dialog or the game's question, if the session is paused or asking. The
    /// caller gives the pause dialog's own buttons, and `rewind_meaning`, which describes the
    /// rewind key in the help.
    pub(super) fn dialog(
        &mut self,
        pause_buttons: Vec<Button>,
        rewind_meaning: &'static str,
        cx: &mut Context,
    ) -> Option<Next> {
        let help = |game: &W::Game, cx: &Context| {
            help::with_common_keys(help::of::<W>(game, cx), rewind_meaning, cx)
        };
        self.dialog_with_help(pause_buttons, help, cx)
    }

    /// Does the same as [`dialog`](Self::dialog), with the caller's own help.
    pub(super) fn dialog_with_help(
        &mut self,
        pause_buttons: Vec<Button>,
        help: impl FnOnce(&W::Game, &Context) -> Help,
        cx: &mut Context,
    ) -> Option<Next> {
        if self.is_trial() {
            return self.end_trial(cx);
        }
        self.seconds_since_end = 0.0;
        self.more.is_open = false;
        let game = self.session.game();
        if self.session.phase() == Phase::Asking {
            let input = question::ask(&W::question(game)?, &mut self.tap_guard, cx)?;
            self.session.answer(input, &mut self.ui);
            return None;
        }
        self.tap_guard.forget_dialog();
        if !self.session.phase().is_paused() {
            return None;
        }
        let help = help(game, cx);
        let command =
            pause::show(&help, &self.facts(), game.leaving_forfeits(), pause_buttons, cx)?;
        self.obey(command, cx)
    }

    /// Returns to the editor if the trial is over. A trial has no dialogs, so anything that would
    /// open a dialog ends the trial.
    fn end_trial(&mut self, cx: &mut Context) -> Option<Next> {
        let phase = self.session.phase();
        if phase.is_paused() || cx.ui.input.take_key(&[TRIAL_KEY, Key::Escape]) {
            return Some(Next::Back);
        }
        let has_ended = matches!(phase, Phase::Ended | Phase::Asking);
        self.seconds_since_end =
            if has_ended { self.seconds_since_end + cx.ui.seconds } else { 0.0 };
        if self.seconds_since_end < TRIAL_END_SECONDS {
            return None;
        }
        let game = self.session.game();
        let outcome = self.ui.view.outcome(game);
        cx.notices.push(match game.status() {
            Status::Won => format!("{} {} {}.", outcome.headline, outcome.figure, outcome.unit()),
            _ => "That trial was lost.".into(),
        });
        Some(Next::Back)
    }
}

pub(super) fn link_to<G: Ranked>(session: &Session<G>) -> Option<String> {
    let (list, seed) = (session.score_list(), G::seed(session.timeline().setup()));
    let has_link = session.is_recorded() && G::named(&list.mode, list.rules, seed).is_some();
    has_link.then(|| link::query(list, seed))
}

/// Shows the rewind pad, and returns whether the player holds the pad or the rewind key.
pub(super) fn rewind_pad(frame: &mut Frame, cx: &mut Context) -> bool {
    let rect = frame.layout.tool_place("", &mut cx.ui.canvas);
    let pad = cx.ui.icon_pad(rect, Icon::Double(Way::Left), "rewind");
    pad.is_down || cx.held_actions().any(|action| action == Action::Rewind)
}
