//! The screen that shows bots' games while they are being played in another thread. The games wait
//! for the screen, so they go at the pace at which they can be watched.

use std::sync::mpsc::{Receiver, TryRecvError};

use engine::{Broadcast, Game, Replay};
use session::Session;
use ui::theme::{BODY, GAP, NOTE};
use ui::{Align2, Cut, Icon, Key, Way, vec2};

use crate::game::rules;
use crate::parts::game_ui::GameUi;
use crate::parts::layout::Layout;
use crate::{Action, Catalog, Context, Next, Screen, View, WindowGame, shortened};

const SPEEDS: [(f32, &str); 3] = [(1.0, "1×"), (4.0, "4×"), (16.0, "16×")];
/// A game's last picture stays for this long, at the usual speed.
const ENDING_SECONDS: f32 = 3.0;
const LONGEST_ENDING: usize = 300;
/// A frame that skips a game takes in at most this many messages.
const MOST_MESSAGES: usize = 2000;

/// Returns the screen for a series of games. `first` is the first message, and the rest come through
/// the channel.
pub fn watch_live(
    catalog: &'static Catalog,
    first: Broadcast,
    broadcasts: Receiver<Broadcast>,
) -> Box<dyn Screen> {
    let mut screen = LiveScreen {
        catalog,
        broadcasts,
        game: None,
        title: String::new(),
        ending: None,
        speed: 0,
        pace: Pace::Playing,
    };
    screen.take_in(first);
    Box::new(screen)
}

/// One of the games, with its types hidden.
pub trait LiveGame {
    /// Returns the seconds of play that have arrived and are not shown yet.
    fn unshown_seconds(&self) -> f32;
    fn feed(&mut self, input: &str, ticks: u32);
    fn mark(&mut self, cells: Vec<[i32; 2]>);
    /// Draws the backdrop and the empty bar.
    fn layout(&self, cx: &mut Context) -> LiveLayout;
    /// Lets a frame pass at this speed, and draws the game.
    fn frame(&mut self, speed: f32, layout: &mut LiveLayout, cx: &mut Context);
}

pub struct LiveLayout(Layout);

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Playing,
    Paused,
    /// The rest of this game is not shown.
    Skipping,
}

struct LiveScreen {
    catalog: &'static Catalog,
    broadcasts: Receiver<Broadcast>,
    game: Option<Box<dyn LiveGame>>,
    title: String,
    /// How the game has ended, and the seconds for which that has been showing.
    ending: Option<(String, f32)>,
    /// An index into `SPEEDS`.
    speed: usize,
    pace: Pace,
}

impl LiveScreen {
    fn take_in(&mut self, broadcast: Broadcast) {
        match (broadcast, &mut self.game) {
            (Broadcast::Began { replay, title }, _) => {
                let replay = Replay::read(replay.as_bytes()).ok();
                self.game =
                    replay.and_then(|replay| self.catalog.game(replay.game())?.follow(&replay));
                (self.title, self.ending, self.pace) = (title, None, Pace::Playing);
            }
            (Broadcast::Played { input, ticks }, Some(game)) => game.feed(&input, ticks),
            (Broadcast::Marked(cells), Some(game)) => game.mark(cells),
            (Broadcast::Ended(text), _) => {
                self.ending = Some((shortened(&text, LONGEST_ENDING), 0.0));
            }
            _ => {}
        }
    }

    /// Takes in as many messages as this frame can show. Returns whether any more will come.
    fn receive(&mut self, seconds: f32) -> bool {
        for _ in 0..MOST_MESSAGES {
            let unshown = self.game.as_ref().map_or(0.0, |game| game.unshown_seconds());
            let is_showing_end =
                self.ending.as_ref().is_some_and(|&(_, shown)| shown < ENDING_SECONDS);
            if self.pace != Pace::Skipping && (unshown > seconds || is_showing_end) {
                break;
            }
            match self.broadcasts.try_recv() {
                Ok(broadcast) => self.take_in(broadcast),
                Err(error) => return error == TryRecvError::Empty,
            }
        }
        true
    }

    /// Shows the tools, and returns whether the spectator wants to leave.
    fn tools(&mut self, layout: &mut Layout, cx: &mut Context) -> bool {
        layout.make_room_for_tools(4, &cx.ui);
        let quits =
            layout.tool("Quit", &mut cx.ui).is_chosen || cx.ui.input.take_key(&[Key::Escape]);
        if layout.tool("Skip", &mut cx.ui).is_chosen
            || cx.ui.input.take_key(&[Key::Enter, Key::Right])
        {
            self.pace = Pace::Skipping;
        }
        let place = layout.tool_place("16×", &mut cx.ui.canvas);
        if cx.ui.pad(place, SPEEDS[self.speed].1, "speed").is_chosen
            || cx.ui.input.take_key(&[Key::Up])
        {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let (icon, other) = if self.pace == Pace::Paused {
            (Icon::Arrow(Way::Right), Pace::Playing)
        } else {
            (Icon::Pause, Pace::Paused)
        };
        let place = layout.tool_place("", &mut cx.ui.canvas);
        if cx.ui.icon_pad(place, icon, "pause").is_chosen || cx.take_action(Action::Act) {
            self.pace = other;
        }
        quits
    }
}

impl Screen for LiveScreen {
    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        let speed = if self.pace == Pace::Playing { SPEEDS[self.speed].0 } else { 0.0 };
        let has_more = self.receive(speed * cx.ui.seconds);
        let Some(mut layout) = self.game.as_ref().map(|game| game.layout(cx)) else {
            return Some(Next::QuitAtOnce);
        };
        let quits = self.tools(&mut layout.0, cx);
        let game = self.game.as_mut()?;
        game.frame(speed, &mut layout, cx);
        let (LiveLayout(layout), canvas) = (layout, &mut cx.ui.canvas);
        layout.draw_title("", Some("Live"), canvas);
        canvas.text(layout.status_lines()[1], Align2::LEFT_CENTER, &self.title, NOTE);
        let is_shown = game.unshown_seconds() == 0.0 || self.pace == Pace::Skipping;
        if let Some((text, seconds)) = self.ending.as_mut().filter(|_| is_shown) {
            *seconds += speed * cx.ui.seconds;
            let text =
                if has_more { text.clone() } else { format!("{text}. That was the last game.") };
            let mut room = layout.play_area.shrink(2.0 * GAP);
            let size = canvas.measure(&text, BODY, room.width());
            let place = room.cut_bottom(size.y).centered(size + vec2(1.0, 0.0));
            canvas.rect(place.expand(GAP), GAP, canvas.palette.night);
            canvas.paragraph(place, Align2::CENTER_CENTER, &text, BODY);
        }
        quits.then_some(Next::QuitAtOnce)
    }
}

pub(crate) struct Followed<W: WindowGame> {
    session: Session<W::Game>,
    ui: GameUi<W>,
    marks: Vec<[i32; 2]>,
}

impl<W: WindowGame> Followed<W> {
    pub(crate) fn new(setup: <W::Game as Game>::Setup) -> Self {
        let session = Session::follow(rules::<W>(), setup);
        Self { ui: GameUi::new(session.game()), session, marks: Vec::new() }
    }
}

impl<W: WindowGame> LiveGame for Followed<W> {
    fn unshown_seconds(&self) -> f32 {
        self.session.unshown_ticks() as f32 * W::PACE.seconds_per_tick()
    }

    fn feed(&mut self, input: &str, ticks: u32) {
        self.session.feed(input.parse().unwrap_or_default(), ticks);
    }

    fn mark(&mut self, cells: Vec<[i32; 2]>) {
        self.marks = cells;
    }

    fn layout(&self, cx: &mut Context) -> LiveLayout {
        LiveLayout(Layout::new::<W>(0, &mut cx.ui))
    }

    fn frame(&mut self, speed: f32, LiveLayout(layout): &mut LiveLayout, cx: &mut Context) {
        self.ui.is_fast_forward = speed > 1.0;
        self.session.advance(cx.ui.seconds, speed, &mut self.ui);
        cx.sounds.extend(self.ui.sounds.drain(..).filter(|_| speed <= 1.0));
        layout.draw_game(&self.session, &mut self.ui, 0.0, cx);
        self.ui.view.draw_marks(&self.marks, &mut cx.ui.canvas);
    }
}
