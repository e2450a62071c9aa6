//! The arcs of the balls that have been fired, in this try and in earlier ones.

use ui::theme::{INK, NIGHT, TextStyle, faded};
use ui::{Canvas, Pos2, Vec2};

const MOST_ARCS: usize = 10;
const TICKS_BETWEEN_DOTS: usize = 3;
/// In points, so that they can be read at any zoom.
const DOT_RADIUS: f32 = 1.5;
const LABEL_SIZE: f32 = 11.5;
const LABEL_ROOM: Vec2 = Vec2::new(17.0, 12.0);
const EARLIER_OPACITY: f32 = 0.4;

#[derive(Default)]
pub(super) struct Arcs(Vec<Arc>);

struct Arc {
    speed: u32,
    /// The tick at which it was fired, if that was in this try.
    tick: Option<u32>,
    /// One for each tick.
    points: Vec<Pos2>,
}

impl Arcs {
    pub(super) fn begin(&mut self, speed: u32, tick: u32) {
        self.0.retain(|arc| arc.speed != speed || arc.tick.is_some());
        if self.0.len() == MOST_ARCS {
            self.0.remove(0);
        }
        self.0.push(Arc { speed, tick: Some(tick), points: Vec::new() });
    }

    pub(super) fn extend(&mut self, point: Pos2) {
        if let Some(arc) = self.0.last_mut().filter(|arc| arc.tick.is_some()) {
            arc.points.push(point);
        }
    }

    /// The shots that the game no longer holds at this tick become those of an earlier try.
    pub(super) fn go_back_to(&mut self, tick: u32) {
        for arc in &mut self.0 {
            arc.tick = arc.tick.filter(|&fired| fired + (arc.points.len() as u32) <= tick);
        }
    }

    /// Each has its speed at its top, unless a later arc has its own there.
    pub(super) fn draw(&self, zoom: f32, canvas: &mut Canvas) {
        let mut labels: Vec<Pos2> = Vec::new();
        for arc in self.0.iter().rev() {
            let opacity = if arc.tick.is_some() { 1.0 } else { EARLIER_OPACITY };
            for &dot in arc.points.iter().step_by(TICKS_BETWEEN_DOTS).skip(1) {
                canvas.circle(dot, DOT_RADIUS / zoom, faded(INK, opacity));
            }
            let Some(top) = arc.points.windows(2).find(|pair| pair[1].y > pair[0].y) else {
                continue;
            };
            let at = top[0] + Vec2::UP * LABEL_SIZE / zoom;
            let is_clear =
                |other: &Pos2| ((at - *other).abs() * zoom - LABEL_ROOM).max_elem() > 0.0;
            if labels.iter().all(is_clear) {
                labels.push(at);
                let style =
                    |color| TextStyle::bold(LABEL_SIZE / zoom, faded(color, opacity.sqrt()));
                canvas.lettering(
                    at + Vec2::splat(1.0 / zoom),
                    &arc.speed.to_string(),
                    style(NIGHT),
                );
                canvas.lettering(at, &arc.speed.to_string(), style(INK));
            }
        }
    }
}
