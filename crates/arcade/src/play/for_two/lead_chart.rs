//! A chart of how the lead went over a game for two, with the tally of the sitting under it. The
//! first seat's lead rises above the middle line, and the second seat's hangs below it.

use engine::Ranked;
use engine::seats::Seat;
use session::{Session, Sitting};
use ui::theme::{BODY, DIM, SMALL_GAP};
use ui::{Align2, Canvas, Cut, Rect, Vec2, pos2};

use crate::parts::sheet::LINE_HEIGHT;
use crate::{count, seats};

const PLOT_HEIGHT: f32 = 56.0;
const MARKS_WIDTH: f32 = 18.0;
const MARK_RADIUS: f32 = 4.5;

pub(in crate::play) struct LeadChart {
    /// The first seat's lead over the game, as a share of the largest lead that either seat had.
    leads: Vec<f32>,
    tally: String,
}

impl LeadChart {
    pub(in crate::play) const HEIGHT: f32 = PLOT_HEIGHT + LINE_HEIGHT + SMALL_GAP;

    pub(super) fn of<G: Ranked>(session: &Session<G>) -> Self {
        let leads = session.leads();
        let largest = leads.iter().map(|lead| lead.abs()).fold(1, i64::max);
        let [first, second] = seats::names(session.opponent());
        let Sitting { wins: [first_wins, second_wins], draws } = session.sitting();
        let draws =
            if draws > 0 { format!(", {}", count(draws as usize, "draw")) } else { String::new() };
        Self {
            leads: leads.iter().map(|&lead| lead as f32 / largest as f32).collect(),
            tally: format!("Games won: {first} {first_wins}, {second} {second_wins}{draws}"),
        }
    }

    pub(in crate::play) fn draw(&self, mut area: Rect, canvas: &mut Canvas) {
        canvas.text(area.cut_bottom(LINE_HEIGHT), Align2::LEFT_CENTER, &self.tally, BODY);
        let mut plot = area.cut_top(PLOT_HEIGHT);
        canvas.rect(plot, SMALL_GAP, canvas.palette.night);
        canvas.name(Rect::from_pos(plot.center()), "how the lead went");
        let marks: [Rect; 2] = plot.cut_left(MARKS_WIDTH).rows(0.0);
        for seat in Seat::BOTH {
            seats::draw_mark(seat, marks[seat].center(), MARK_RADIUS, seats::COLORS[seat], canvas);
        }
        let plot = plot.shrink2(Vec2::splat(SMALL_GAP / 2.0));
        let middle = plot.center().y;
        let bars = plot.cells(self.leads.len(), 1, 0.0).into_iter().zip(&self.leads).map(
            |(column, lead)| {
                let tip = pos2(column.right(), middle - lead * plot.height() / 2.0);
                let leader = if *lead > 0.0 { Seat::First } else { Seat::Second };
                (Rect::from_two_pos(column.left_center(), tip), [seats::COLORS[leader]; 4])
            },
        );
        canvas.tiles(bars);
        canvas.line([plot.left_center(), plot.right_center()], 1.0, DIM);
    }
}
