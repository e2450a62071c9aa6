//! The buttons of the pause dialog, the results and the card of controls,
//! and what each button does.

use engine::{ArcadeGame, Ranked, Replay};
use profile::Day;
use session::{Leaving, Resuming};
use ui::Rect;

use super::{NewGame, Play, open, open_with};
use crate::settings::SettingsPage;
use crate::{Action, Context, Controls, Next, Offer, Origin, Purpose, SharePage, Span, WindowGame};

/// Something that the player can ask for.
pub(super) enum Command {
    Resume,
    /// End a game that has no end of its own.
    Finish,
    Retry,
    /// Play the same mode with another seed.
    NewSeed,
    /// Play this mode with another seed.
    Start(String),
    /// Play the next game of a sitting for two.
    Rematch,
    StartAutopilot,
    StopAutopilot,
    /// Show or hide what the opponents think.
    ToggleMinds,
    /// Rewind by this many ticks.
    StepBack(u32),
    RaceMyself,
    Watch,
    Share,
    More,
    /// Go to the page of other modes of the game with this name.
    OtherModes(&'static str),
    Daily(Day),
    Settings,
    Menu,
}

pub(super) struct Button {
    pub(super) label: String,
    pub(super) command: Command,
}

impl Button {
    pub(super) fn new(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), command }
    }

    pub(super) fn retry(cx: &Context) -> Self {
        let key = cx.bindings.hint(Action::Restart);
        let has_room_for_key = !cx.ui.input.is_touch && key.chars().count() <= 2;
        let label = if has_room_for_key { format!("Retry ({key})") } else { "Retry".into() };
        Self::new(label, Command::Retry)
    }
}

/// Shows each button in its place, and returns the command of the button that was chosen.
pub(super) fn show(buttons: Vec<Button>, places: Vec<Rect>, cx: &mut Context) -> Option<Command> {
    let mut chosen = None;
    for (Button { label, command }, place) in buttons.into_iter().zip(places) {
        // A label may change in the middle of a press, so a button is known by its kind of command.
        if cx.ui.button_as(place, &label, std::mem::discriminant(&command)) {
            chosen = Some(command);
        }
    }
    chosen
}

impl<W: WindowGame> Play<W> {
    /// Returns the button that leads back to the Daily, if the game is part of one.
    pub(super) fn daily_button(&self, cx: &Context) -> Option<Button> {
        let daily = self.session.daily(&cx.profile)?;
        Some(Button::new("Back to the Daily", Command::Daily(daily.day)))
    }

    /// Returns the button for the game's other way to play, if it has one.
    pub(super) fn offer_button(&self) -> Option<Button> {
        Some(match W::offer(self.session.game())? {
            Offer::Page { label, game } => Button::new(label, Command::OtherModes(game)),
            Offer::Mode { label, mode } => Button::new(label, Command::Start(mode.into())),
        })
    }

    /// Returns the pause dialog's own buttons for a game that is played for a score.
    pub(super) fn score_pause_buttons(&self, cx: &Context) -> Vec<Button> {
        let way_out = if self.session.game().is_endless() {
            Button::new("Finish", Command::Finish)
        } else {
            self.daily_button(cx).unwrap_or_else(|| Button::new("New game", Command::NewSeed))
        };
        let autopilot = if self.session.has_autopilot() {
            Button::new("Take over", Command::StopAutopilot)
        } else {
            Button::new("Autopilot", Command::StartAutopilot)
        };
        let minds = W::ABOUT.minds.map(|label| Button::new(label, Command::ToggleMinds));
        let always = [way_out, Button::retry(cx), autopilot];
        always.into_iter().chain(minds).chain(self.offer_button()).collect()
    }

    /// Returns the first two buttons of the results. The first is the one that most players want.
    pub(super) fn ways_on(&self, onward: Button, wants_rematch: bool, cx: &Context) -> [Button; 2] {
        match self.daily_button(cx) {
            Some(daily) => [daily, Button::retry(cx)],
            None if wants_rematch => [Button::new("Race again", Command::Retry), onward],
            None => [onward, Button::retry(cx)],
        }
    }

    pub(super) fn obey(&mut self, command: Command, cx: &mut Context) -> Option<Next> {
        let Self { session, ui, .. } = self;
        let timeline = session.timeline();
        match command {
            Command::Resume => session.unpause(),
            Command::Finish => session.finish_endless(),
            Command::StartAutopilot => session.start_autopilot(&mut cx.environment(), ui),
            Command::StopAutopilot => session.stop_autopilot(),
            Command::ToggleMinds => {
                cx.shows_minds = !cx.shows_minds;
                session.unpause();
            }
            Command::More => self.more.is_open = true,
            Command::StepBack(ticks) => {
                session.step_back(ticks, &mut cx.environment(), ui);
                ui.forget_input();
            }
            Command::Share => {
                let player = &cx.settings().name;
                return Some(SharePage::of_replay::<W>(
                    timeline.clone(),
                    player,
                    Span::default(),
                    cx,
                ));
            }
            Command::Retry => {
                ui.controls = W::Controls::for_retry(session.game());
                let next_try = session.retry(&mut cx.environment(), ui)?;
                self.leaving = Leaving::ForGood;
                let play = Self::new(next_try, self.help_card.warnings.clone());
                return Some(Next::Replace(open_with(play, None)));
            }
            Command::Rematch => {
                self.leaving = Leaving::ForGood;
                return Some(Next::Replace(open::<W>(session.rematch(cx.fresh_seed()))));
            }
            Command::NewSeed => {
                let game = NewGame::<W>::new(W::Game::with_seed(timeline.setup(), cx.fresh_seed()));
                let game =
                    game.resuming(Resuming::Never).with_warnings(self.help_card.warnings.clone());
                self.leaving = Leaving::ForGood;
                return Some(Next::Replace(game.start()));
            }
            Command::Start(mode) => {
                let setup = W::Game::named(&mode, W::Game::latest_rules(), cx.fresh_seed())?;
                return Some(Next::Replace(NewGame::<W>::new(setup).start()));
            }
            Command::RaceMyself => {
                return Some(Next::Replace(NewGame::<W>::start_race(
                    timeline.clone(),
                    "",
                    &cx.profile,
                )));
            }
            Command::Watch => {
                let replay = Replay::read(session.recording()?.text().as_bytes()).ok()?;
                return Some(Next::Replay(replay, Origin::Played, Purpose::Watch));
            }
            Command::OtherModes(game) => return Some(Next::Choose(game)),
            Command::Daily(day) => return Some(Next::Daily(day)),
            Command::Settings => return Some(Next::Open(Box::new(SettingsPage))),
            Command::Menu => return Some(Next::Menu),
        }
        None
    }
}
