//! The menu's first button. It names the unfinished game or the next level, and opens it.

use profile::Profile;
use session::{Continuation, SuspendedGame};
use ui::theme::{CORNER, GAP, GOLD, INK, MARGIN, NIGHT, NOTE, TextStyle, mixed};
use ui::{Align2, Cut, Icon, Rect, Way, vec2};

use crate::{Catalog, Context, Screen};

const TITLE: TextStyle = TextStyle::bold(18.0, NIGHT);
const WORDS_HEIGHT: f32 = 40.0;
const TITLE_HEIGHT: f32 = 23.0;
const ARROW_SIZE: f32 = 9.0;
const FOCUS_FRAME: f32 = 3.0;
/// Without the focus, the button's gold is dimmed by this share.
const DIMMING: f32 = 0.16;

pub(super) struct ContinueCard {
    catalog: &'static Catalog,
    continuation: Option<Continuation>,
    /// The handles of the unfinished games that could not be resumed.
    damaged: Vec<String>,
}

impl ContinueCard {
    pub(super) fn new(catalog: &'static Catalog, profile: &Profile) -> Self {
        let mut card = Self { catalog, continuation: None, damaged: Vec::new() };
        card.refresh(profile);
        card
    }

    /// Looks again for the game to continue.
    pub(super) fn refresh(&mut self, profile: &Profile) {
        let lists = self
            .catalog
            .games
            .iter()
            .filter(|game| !game.about().is_for_two())
            .map(|game| game.own_lists());
        let courses: Vec<_> = lists.filter(|lists| lists.len() > 1).collect();
        self.continuation = Continuation::find(&courses, &self.damaged, profile);
    }

    /// Returns whether there is nothing to continue, as when every level is won.
    pub(super) fn is_empty(&self) -> bool {
        self.continuation.is_none()
    }

    /// Shows the button, and returns the game if the player chose the button.
    pub(super) fn show(&mut self, rect: Rect, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let (title, list, handle) = match self.continuation.as_ref()? {
            Continuation::FirstLevel(list) => ("Start here", list, None),
            Continuation::NextLevel(list) => ("Continue", list, None),
            Continuation::Unfinished(list, handle) => ("Continue", list, Some(handle)),
        };
        let game = self.catalog.game(&list.game)?;
        if !show_button(title, game.about().title, &game.list_title(list), rect, cx) {
            return None;
        }
        let Some(handle) = handle else { return game.play(&list.mode, cx.fresh_seed()) };
        let suspended = SuspendedGame::find(handle, &cx.profile);
        let screen = suspended.and_then(|suspended| game.resume(suspended, &cx.profile));
        if screen.is_none() {
            cx.refuse("That game cannot be continued, because its replay is gone or damaged.");
            self.damaged.push(handle.clone());
            self.refresh(&cx.profile);
        }
        screen
    }
}

/// Shows a golden button with two lines of text, and returns whether the player chose it.
fn show_button(title: &str, game: &str, level: &str, rect: Rect, cx: &mut Context) -> bool {
    let response = cx.ui.widget(rect, "continue");
    let canvas = &mut cx.ui.canvas;
    canvas.rect(rect, CORNER, if response.is_lit { GOLD } else { mixed(GOLD, NIGHT, DIMMING) });
    if response.is_lit {
        canvas.outline(rect, CORNER, FOCUS_FRAME, INK);
    }
    let mut words = rect.centered(vec2(rect.width() - 2.0 * MARGIN, WORDS_HEIGHT));
    let arrow = words.cut_left(2.0 * ARROW_SIZE + GAP).left_center() + vec2(ARROW_SIZE, 0.0);
    Icon::Arrow(Way::Right).draw(canvas, arrow, ARROW_SIZE, NIGHT);
    canvas.text(words.cut_top(TITLE_HEIGHT), Align2::LEFT_CENTER, title, TITLE);
    let both = format!("{game}: {level}");
    let name = if canvas.width_of(&both, NOTE) <= words.width() { &both } else { level };
    canvas.text(words, Align2::LEFT_CENTER, name, NOTE.colored(NIGHT));
    response.is_chosen
}
