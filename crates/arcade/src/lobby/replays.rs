//! The shelf of replays.

use engine::{Replay, ReplayError};
use profile::{Entry, Folder};
use ui::theme::{BODY, DIM, MARGIN, NOTE, PANEL, SMALL_GAP, STRONG};
use ui::{Align2, Canvas, Cut, Pages, Rect, vec2};

use super::folder_bar;
use crate::{Catalog, Context, Next, Screen, clock_time};

const NARROWEST_ROW: f32 = 330.0;
/// Two lines of text.
const TEXT_HEIGHT: f32 = 40.0;
const SCORE_WIDTH: f32 = 84.0;

pub(super) struct Replays {
    catalog: &'static Catalog,
    /// Each file, with what is known about it if it was recorded here. `None` until it is listed.
    files: Option<Vec<(String, Option<Entry>)>>,
    pages: Pages,
}

impl Replays {
    pub(super) fn new(catalog: &'static Catalog) -> Self {
        Self { catalog, files: None, pages: Pages::default() }
    }
}

/// The games that were played here, latest first, and then the other files.
fn list(cx: &mut Context) -> Vec<(String, Option<Entry>)> {
    cx.profile.refresh();
    let mut others = cx.profile.files(Folder::Replays);
    let mut files = Vec::new();
    for entry in cx.profile.shelf() {
        if let Some(index) = others.iter().position(|name| *name == entry.replay) {
            files.push((others.remove(index), Some(entry.clone())));
        }
    }
    files.extend(others.into_iter().map(|name| (name, None)));
    files
}

/// Opens the viewer on a replay from the shelf, or says why not.
pub(super) fn watch(name: &str, cx: &mut Context) -> Option<Next> {
    let bytes = cx.profile.read(Folder::Replays, name, Replay::MAX_BYTES);
    match bytes.map_err(ReplayError::from).and_then(|bytes| Replay::read(&bytes)) {
        Ok(replay) => Some(Next::Watch(name.into(), replay)),
        Err(error) => {
            cx.notices.push(format!("{name}: {error}"));
            None
        }
    }
}

impl Screen for Replays {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let Some(mut page) = cx.ui.page("Replays") else { return Some(Next::Back) };
        let files = self.files.get_or_insert_with(|| list(cx));
        let bar = folder_bar::cut(&mut page, cx);
        if files.is_empty() {
            let text = "Every game that you play is kept here.";
            cx.ui.canvas.paragraph(page, Align2::CENTER_CENTER, text, BODY.colored(DIM));
        }
        let least = vec2(NARROWEST_ROW, cx.ui.canvas.row_height().max(TEXT_HEIGHT));
        let mut chosen = None;
        for (index, cell) in self.pages.show(files.len(), page.cells_of_at_least(least, SMALL_GAP))
        {
            let (name, entry) = &files[index];
            let response = cx.ui.widget(cell, name);
            cx.ui.plate(cell, response, PANEL);
            let row = cell.centered(vec2(cell.width() - 2.0 * MARGIN, TEXT_HEIGHT));
            draw_row(self.catalog, name, entry.as_ref(), row, &mut cx.ui.canvas);
            if response.is_chosen {
                chosen = Some(name.clone());
            }
        }
        let lead = "Share a replay, or add one, in";
        folder_bar::show(Folder::Replays, lead, &mut self.pages, bar, cx);
        let name = chosen?;
        // Taking the replay over adds another.
        self.files = None;
        watch(&name, cx)
    }
}

fn draw_row(catalog: &Catalog, name: &str, entry: Option<&Entry>, row: Rect, canvas: &mut Canvas) {
    let game = entry.and_then(|entry| catalog.game(&entry.board.game));
    let Some((entry, game)) = entry.zip(game) else {
        canvas.text(row, Align2::LEFT_CENTER, name, BODY);
        return;
    };
    let [mut top, bottom] = row.rows(0.0);
    let result = if entry.ticks == 0 { "unfinished".into() } else { entry.score.to_string() };
    canvas.text(top.cut_right(SCORE_WIDTH), Align2::RIGHT_CENTER, &result, STRONG);
    let about = game.about();
    let title = format!("{}, {}", about.title, game.list_title(&entry.board));
    canvas.text(top, Align2::LEFT_CENTER, &title, STRONG.colored(about.color));
    let practice = if entry.practice { " · practice" } else { "" };
    let length = clock_time(entry.ticks);
    let details = format!("{} · {length} · seed {}{practice}", entry.date, entry.seed);
    canvas.text(bottom, Align2::LEFT_CENTER, &details, NOTE);
}
