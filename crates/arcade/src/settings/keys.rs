//! The page on which keys are bound to actions. Each action has two slots. The player chooses a
//! slot, and the next key that they press goes into that slot.

use ui::theme::{BODY, GAP, SMALL_GAP};
use ui::{Align2, Cut, Event, Key, Pages, Rect, vec2};

use crate::bindings::Binding;
use crate::parts::folder_page::show_trouble;
use crate::{Action, Bindings, Context, Next, Screen};

const SLOTS: usize = 2;
const SLOTS_WIDTH: f32 = 188.0;
const NARROWEST_ROW: f32 = 330.0;
const RESET_WIDTH: f32 = 120.0;

#[derive(Default)]
pub(crate) struct KeysPage {
    /// Whether the page shows the keys of two people who share the keyboard.
    is_for_two: bool,
    pages: Pages,
    /// The indices of the binding and of its slot, while that slot waits for a key.
    listening: Option<(usize, usize)>,
}

impl Screen for KeysPage {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.take_new_key(cx);
        let Some(mut page) = cx.ui.page(if self.is_for_two { "Keys for two" } else { "Keys" })
        else {
            return Some(Next::Back);
        };
        show_trouble(&mut page, cx);
        let height = cx.ui.canvas.button_height();
        let mut footer = page.cut_bottom(height);
        page.cut_bottom(GAP);
        let rows = page.cells_of_at_least(vec2(NARROWEST_ROW, height), SMALL_GAP);
        for (index, row) in self.pages.show(self.bindings(cx).list.len(), rows) {
            self.row(index, row.centered(vec2(row.width(), height)), cx);
        }
        if cx.ui.button(footer.cut_left(RESET_WIDTH), "Reset keys") {
            cx.profile.change_settings(|settings| settings.keys.clear());
        }
        self.pages.turn(&mut cx.ui, footer);
        let wants_two = !self.is_for_two && cx.ui.button(cx.ui.page_corner(), "For two");
        wants_two.then(|| Next::Open(Box::new(Self::for_two())))
    }
}

impl KeysPage {
    pub(crate) fn for_two() -> Self {
        Self { is_for_two: true, ..Self::default() }
    }

    fn bindings<'a>(&self, cx: &'a Context) -> &'a Bindings {
        if self.is_for_two { &cx.bindings_for_two } else { &cx.bindings }
    }

    fn row(&mut self, index: usize, mut row: Rect, cx: &mut Context) {
        let binding = self.bindings(cx).list[index].clone();
        let cells: [Rect; SLOTS] = row.cut_right(SLOTS_WIDTH).columns(SMALL_GAP);
        for (slot, cell) in cells.into_iter().enumerate() {
            let label = match binding.keys.get(slot) {
                _ if self.listening == Some((index, slot)) => "Press a key".into(),
                Some(key) => key.caption(),
                None => "–".into(),
            };
            if cx.ui.button_as(cell, &label, (index, slot)) {
                self.listening = Some((index, slot));
            }
        }
        row.cut_right(GAP);
        cx.ui.canvas.text(row, Align2::RIGHT_CENTER, binding.title, BODY);
    }

    fn take_new_key(&mut self, cx: &mut Context) {
        let Some((index, slot)) = self.listening else { return };
        if cx.ui.input.take_press() {
            self.listening = None;
        }
        // While a slot waits, the key press is used up here, so that the key does not also move the
        // focus or choose a button.
        let Some(Event::Key(key, 0)) = cx.ui.input.event.take() else { return };
        self.listening = None;
        cx.ui.input.stop_repeating();
        match key {
            _ if cx.ui.input.button.is_some() => {}
            Key::Escape if self.bindings(cx).list[index].action != Action::Pause => {}
            Key::Unknown => cx.notices.push("That key cannot be used. Try another.".into()),
            _ => store(self.bindings(cx).rebind(index, slot, key), cx),
        }
    }
}

/// Stores the bindings that have changed, or says whose only key was asked for.
fn store(rebound: Result<Vec<Binding>, &str>, cx: &mut Context) {
    let changed = match rebound {
        Ok(changed) => changed,
        Err(other) => return cx.notices.push(format!("That is the only key for \"{other}\".")),
    };
    cx.profile.change_settings(|settings| changed.iter().for_each(|it| it.store(settings)));
    if let [_, other] = &changed[..] {
        cx.notices.push(format!("That key was taken from \"{}\".", other.title));
    }
}
