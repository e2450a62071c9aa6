//! A replay's page, which says how the game went and offers to race, watch or share it.

use engine::Ranked;
use session::{Audit, Session};
use ui::theme::{BODY, CORAL, SMALL_GAP, STRONG};
use ui::{Cut, Key};

use super::{Recorded, Viewer};
use crate::game::{list_title, rules};
use crate::parts::game_ui::{GameUi, Look};
use crate::parts::sheet::{LINE_HEIGHT, Sheet};
use crate::{Context, Next, Screen, SharePage, Span, View, WindowGame, medal};

/// The lines under the figure, apart from the facts: the game's name, and perhaps a warning.
const LINES: f32 = 2.0;
const BUTTON_ROWS: u8 = 3;

/// What is known about the level and the par that a replay claims to have.
enum Claims {
    /// The game has no levels, so its replays claim nothing.
    None,
    Checking(Audit),
    True,
    False,
}

pub(super) struct ReplayPage<W: WindowGame> {
    recorded: Recorded<W>,
    claims: Claims,
    is_unsolved: bool,
    list_title: String,
    /// The replay that plays beside the words.
    preview: Session<W::Game>,
    ui: GameUi<W>,
}

impl<W: WindowGame> ReplayPage<W> {
    pub(super) fn new(recorded: Recorded<W>) -> Self {
        let timeline = &recorded.timeline;
        let (claims, is_unsolved) = match W::PACE.levels() {
            Some(levels) => {
                let audit = (levels.audit)(timeline.setup());
                (Claims::Checking(audit), !(levels.attempt)(timeline.game()).is_won)
            }
            None => (Claims::None, false),
        };
        let preview = Session::watch(rules::<W>(), timeline.clone());
        let list_title = list_title::<W>(preview.score_list());
        Self { recorded, claims, is_unsolved, list_title, ui: GameUi::new(preview.game()), preview }
    }

    fn describe(&self, sheet: &mut Sheet, facts: &str, cx: &mut Context) {
        let Recorded { timeline, player, .. } = &self.recorded;
        let outcome = self.ui.view.outcome(timeline.game());
        let canvas = &mut cx.ui.canvas;
        sheet.headline(if player.is_empty() { "A replay" } else { player }, canvas);
        sheet.figure(&outcome, W::ABOUT.color, canvas);
        let game = format!("{}, {}", W::ABOUT.title, self.list_title);
        sheet.line(&game, STRONG.colored(W::ABOUT.color), canvas);
        sheet.facts(facts, canvas);
        if let Some(warning) = self.warning() {
            sheet.line(warning, BODY.colored(CORAL), canvas);
        }
        if let (Some(earned), Claims::None | Claims::True) = (timeline.medal(), &self.claims) {
            medal::draw_named(earned, sheet.medal, canvas);
        }
    }

    /// Returns why the replay's score should not be taken at face value.
    fn warning(&self) -> Option<&'static str> {
        let timeline = &self.recorded.timeline;
        match self.claims {
            Claims::False => Some("The level or its par has been tampered with."),
            _ if timeline.is_practice() => Some("Practice: it was rewound, slowed or helped."),
            _ if self.is_unsolved => Some("The level was not solved."),
            _ if timeline.game().leaving_forfeits() => {
                Some("The player left with points at stake.")
            }
            _ => None,
        }
    }
}

impl<W: WindowGame> Screen for ReplayPage<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if let Claims::Checking(audit) = &mut self.claims
            && let Some(are_true) = audit()
        {
            self.claims = if are_true { Claims::True } else { Claims::False };
        }
        // A level's preview stands still, because playing it would give the solution away.
        if matches!(self.claims, Claims::None) && !cx.settings().reduced_motion {
            self.ui.play_silently(&mut self.preview, cx.ui.seconds);
        }
        W::ABOUT.theme.draw(&mut cx.ui.canvas);
        let outcome = self.ui.view.outcome(self.recorded.timeline.game());
        let facts = outcome.facts_text(self.preview.deciding_seed());
        let height = Sheet::head_height(&facts, &mut cx.ui.canvas) + LINES * LINE_HEIGHT;
        let mut sheet = Sheet::new(height, cx.ui.pads_length(BUTTON_ROWS), &cx.ui);
        self.ui.draw(&self.preview, &Look::plain(sheet.picture, cx), &mut cx.ui.canvas);
        sheet.draw(&mut cx.ui.canvas);
        self.describe(&mut sheet, &facts, cx);

        let [top, middle, back] = sheet.buttons.rows(SMALL_GAP);
        let can_race = W::PACE.seats().is_none();
        let [watch, share] = if can_race { middle.columns(SMALL_GAP) } else { [top, middle] };
        let mut next = None;
        if can_race && cx.ui.button(top, "Race") {
            next = Some(Next::Open(self.recorded.race(cx)));
        }
        if cx.ui.button(watch, "Watch") {
            next = Some(Next::Open(Box::new(Viewer::new(&self.recorded))));
        }
        if cx.ui.button(share, "Share") {
            let Recorded { timeline, player, .. } = &self.recorded;
            next = Some(SharePage::of_replay::<W>(timeline.clone(), player, Span::default(), cx));
        }
        if cx.ui.button(back, "Back") || cx.ui.input.take_key(&[Key::Escape]) {
            next = Some(Next::Back);
        }
        next
    }
}
