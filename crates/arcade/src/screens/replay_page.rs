//! What a replay is, found by playing it through, and the ways to go on with it.

use engine::{Ranked, Timeline};
use profile::Board;
use ui::theme::{BODY, CORAL, SMALL_GAP, STRONG};
use ui::{Cut, Key};

use super::sheet::Sheet;
use super::{Play, Viewer, list_title};
use crate::game::seed_to_show;
use crate::levels::Audit;
use crate::playback::{Look, Playback};
use crate::rival::Rival;
use crate::{Context, Mark, Next, Screen, View, WindowGame};

const WORDS_HEIGHT: f32 = 146.0;
const BUTTON_ROWS: u8 = 3;

/// A replay that has been played through.
pub(crate) struct Recorded<W: WindowGame> {
    /// At its last tick.
    pub(crate) timeline: Timeline<W::Game>,
    /// For the viewer's timeline, each with its tick.
    pub(crate) moments: Vec<(Mark, u32)>,
    /// Empty if that is not known.
    pub(crate) player: String,
}

impl<W: WindowGame> Recorded<W> {
    pub(crate) fn race(&self, cx: &Context) -> Box<dyn Screen> {
        Play::<W>::race(Rival::new(self.timeline.clone(), &self.player, &cx.profile))
    }

    fn watch(&self) -> Box<dyn Screen> {
        let (timeline, moments) = (self.timeline.clone(), self.moments.clone());
        Box::new(Viewer::<W>::new(Self { timeline, moments, player: self.player.clone() }))
    }
}

pub(crate) struct ReplayPage<W: WindowGame> {
    recorded: Recorded<W>,
    /// Until it is known whether the level is what the replay claims.
    audit: Option<Audit>,
    is_false: bool,
    list: String,
    /// Plays beside the words, unless that would spoil a puzzle.
    preview: Playback<W>,
}

impl<W: WindowGame> ReplayPage<W> {
    pub(crate) fn new(recorded: Recorded<W>) -> Self {
        let mut preview = Playback::<W>::new(recorded.timeline.clone());
        let audit = W::LEVELS.map(|levels| levels.audit(recorded.timeline.setup()));
        preview.seek(0);
        let list = list_title::<W>(&Board::of::<W::Game>(recorded.timeline.setup()));
        Self { recorded, audit, is_false: false, list, preview }
    }

    fn describe(&self, sheet: &mut Sheet, cx: &mut Context) {
        let Recorded { timeline, player, .. } = &self.recorded;
        let outcome = self.preview.view.outcome(timeline.game());
        let canvas = &mut cx.ui.canvas;
        sheet.headline(if player.is_empty() { "A replay" } else { player }, canvas);
        sheet.figure(outcome.figure, outcome.unit(), W::ABOUT.color, canvas);
        let game = format!("{}, {}", W::ABOUT.title, self.list);
        sheet.line(&game, STRONG.colored(W::ABOUT.color), canvas);
        sheet.facts(&outcome.facts, seed_to_show::<W>(timeline.setup()), canvas);
        let is_unsolved = W::LEVELS.is_some_and(|levels| !levels.attempt(timeline.game()).is_won);
        if self.is_false {
            sheet.line("Its level or its par has been tampered with.", BODY.colored(CORAL), canvas);
        } else if timeline.is_practice() {
            sheet.line("Practice: it was rewound, slowed or helped.", BODY.colored(CORAL), canvas);
        } else if is_unsolved {
            sheet.line("It was not solved.", BODY.colored(CORAL), canvas);
        } else if timeline.game().leaving_forfeits() {
            sheet.line("It was left with its points at stake.", BODY.colored(CORAL), canvas);
        }
        if let Some(medal) = timeline.medal().filter(|_| self.audit.is_none() && !self.is_false) {
            sheet.medal(medal, f32::INFINITY, canvas);
        }
    }

    fn show_preview(&mut self, sheet: &Sheet, cx: &mut Context) {
        let is_calm = cx.settings().reduced_motion;
        let preview = &mut self.preview;
        if W::LEVELS.is_none() && !is_calm {
            preview.run(cx.ui.seconds, 1.0, &mut Vec::new(), |_| None);
        }
        let look = Look { area: sheet.field, upright_room: None, is_calm, shows_minds: false };
        preview.draw(&look, None, &mut cx.ui.canvas);
    }
}

impl<W: WindowGame> Screen for ReplayPage<W> {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if let Some(is_true) = self.audit.as_mut().and_then(|audit| audit()) {
            self.is_false = !is_true;
            self.audit = None;
        }
        let mut sheet = Sheet::new(WORDS_HEIGHT, BUTTON_ROWS, &cx.ui);
        self.show_preview(&sheet, cx);
        sheet.draw(&mut cx.ui.canvas);
        self.describe(&mut sheet, cx);

        let [race, middle, back] = sheet.buttons.rows(SMALL_GAP);
        let [watch, copy] = middle.columns(SMALL_GAP);
        let mut next = None;
        if cx.ui.button(race, "Race") {
            next = Some(Next::Open(self.recorded.race(cx)));
        }
        if cx.ui.button(watch, "Watch") {
            next = Some(Next::Open(self.recorded.watch()));
        }
        if cx.ui.button(copy, cx.copy_label()) {
            cx.copy_replay(&self.recorded.timeline, &self.recorded.player);
        }
        if cx.ui.button(back, "Back") || cx.ui.input.take_key(&[Key::Escape]) {
            next = Some(Next::Back);
        }
        next
    }
}
