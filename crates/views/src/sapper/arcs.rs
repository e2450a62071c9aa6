//! Remembers and draws the arcs of the balls that were fired, in this try and in earlier tries.
//! The arcs help the player to choose the next speed.

use mine_game::sapper::BallKind;
use ui::theme::{NIGHT, TextStyle, faded};
use ui::{Canvas, Pos2, Rect, Vec2};

use super::balls;

const MOST_ARCS: usize = 10;
const TICKS_BETWEEN_DOTS: usize = 3;
/// These sizes are in points, so that the arcs are readable at any zoom.
const DOT_RADIUS: f32 = 1.5;
const RIM_RADIUS: f32 = 2.4;
const LABEL_SIZE: f32 = 11.5;
const LABEL_ROOM: Vec2 = Vec2::new(21.0, 14.0);
const LABEL_CORNER: f32 = 4.0;
/// The places to try for a label, in label widths to either side of the arc's top.
const SIDE_STEPS: [f32; 5] = [0.0, -1.1, 1.1, -2.2, 2.2];
const EARLIER_OPACITY: f32 = 0.4;

#[derive(Default)]
pub(super) struct Arcs(Vec<Arc>);

struct Arc {
    ball: BallKind,
    speed: u32,
    /// The tick at which the ball was fired, or `None` if it was fired in an earlier try.
    tick: Option<u32>,
    /// The ball's position at each tick.
    points: Vec<Pos2>,
}

impl Arcs {
    pub(super) fn begin(&mut self, ball: BallKind, speed: u32, tick: u32) {
        self.0.retain(|arc| (arc.ball, arc.speed) != (ball, speed) || arc.tick.is_some());
        if self.0.len() == MOST_ARCS {
            self.0.remove(0);
        }
        self.0.push(Arc { ball, speed, tick: Some(tick), points: Vec::new() });
    }

    pub(super) fn extend(&mut self, point: Pos2) {
        if let Some(arc) = self.0.last_mut().filter(|arc| arc.tick.is_some()) {
            arc.points.push(point);
        }
    }

    /// Goes back to an earlier tick. Arcs that had not ended by then count as arcs of an earlier
    /// try.
    pub(super) fn go_back_to(&mut self, tick: u32) {
        for arc in &mut self.0 {
            arc.tick = arc.tick.filter(|&fired| fired + (arc.points.len() as u32) <= tick);
        }
    }

    /// Draws each arc with its speed as a label at its top. If a later arc's label is already
    /// there, the label moves aside.
    pub(super) fn draw(&self, zoom: f32, canvas: &mut Canvas) {
        let mut labels: Vec<Pos2> = Vec::new();
        for arc in self.0.iter().rev() {
            let opacity = if arc.tick.is_some() { 1.0 } else { EARLIER_OPACITY };
            let color = balls::color(arc.ball);
            for &dot in arc.points.iter().step_by(TICKS_BETWEEN_DOTS).skip(1) {
                canvas.circle(dot, RIM_RADIUS / zoom, faded(NIGHT, opacity / 2.0));
                canvas.circle(dot, DOT_RADIUS / zoom, faded(color, opacity));
            }
            let Some(top) = arc.points.windows(2).find(|pair| pair[1].y > pair[0].y) else {
                continue;
            };
            let above = top[0] + Vec2::UP * LABEL_ROOM.y / zoom;
            let gap = |one: Pos2, other: Pos2| ((one - other).abs() * zoom - LABEL_ROOM).max_elem();
            let is_clear = |&at: &Pos2| labels.iter().all(|&other| gap(at, other) > 0.0);
            let mut places =
                SIDE_STEPS.into_iter().map(|steps| above + Vec2::X * steps * LABEL_ROOM.x / zoom);
            if let Some(at) = places.find(is_clear) {
                labels.push(at);
                let plate = Rect::from_center_size(at, LABEL_ROOM / zoom);
                canvas.rect(plate, LABEL_CORNER / zoom, faded(NIGHT, 0.7));
                let style = TextStyle::bold(LABEL_SIZE / zoom, faded(color, opacity.sqrt()));
                canvas.lettering(at, &arc.speed.to_string(), style);
            }
        }
    }
}
