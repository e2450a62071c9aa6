//! The line over the field: the next medal at its left, and the rival at its right.

use engine::{Game, Ladder, Ranked};
use ui::theme::{CORAL, DIM, GAP, GREEN, INK, NOTE, TextStyle};
use ui::{Align2, Canvas, Cut, Rect, vec2};

use super::Play;
use crate::rival::Rival;
use crate::{Context, WindowGame, goals, medal, sound};

const HEIGHT: f32 = 19.0;
/// It reaches this far into the margin above, so that it costs the field less.
const RISE: f32 = 3.0;
const MEDAL_RADIUS: f32 = 7.5;
const MEDAL_WIDTH: f32 = 21.0;
const WORDS: TextStyle = TextStyle::bold(13.0, INK);

impl<W: WindowGame> Play<W> {
    pub(super) fn ladder(&self) -> Ladder {
        self.playback.game().ladder(self.playback.timeline.setup())
    }

    /// Cuts its room off the field, unless it will have nothing to say.
    pub(super) fn cut_goal_line(&self, field: &mut Rect) -> Option<Rect> {
        let has_words = self.rival.is_some() || self.ladder() != Ladder::default();
        has_words.then(|| field.cut_top(HEIGHT).translate(vec2(0.0, -RISE)))
    }

    pub(super) fn goal_line(&mut self, mut line: Rect, cx: &mut Context) {
        let canvas = &mut cx.ui.canvas;
        if let Some(rival) = &self.rival {
            draw_rival(rival, self.playback.game(), &mut line, canvas);
        }
        let ladder = self.ladder();
        if self.playback.timeline.is_practice() {
            return;
        }
        let earned = ladder.medal();
        if earned > std::mem::replace(&mut self.medal_in_play, earned) && !self.is_over() {
            cx.sounds.push(sound::MEDAL);
        }
        if let Some(earned) = earned {
            medal::draw(earned, line.cut_left(MEDAL_WIDTH).center(), MEDAL_RADIUS, canvas);
        }
        let Some((wanted, task)) = ladder.aim().filter(|_| !self.is_stuck()) else { return };
        let text = goals::ahead(wanted, task, earned);
        // A rival's long name may leave no room.
        if MEDAL_WIDTH + canvas.width_of(&text, WORDS) <= line.width() {
            medal::draw_outline(wanted, line.cut_left(MEDAL_WIDTH).center(), MEDAL_RADIUS, canvas);
            canvas.text(line, Align2::LEFT_CENTER, &text, WORDS.colored(medal::color(wanted)));
        }
    }
}

/// Cuts the room that it takes off the right of the line.
fn draw_rival<W: WindowGame>(
    rival: &Rival<W>,
    game: &W::Game,
    line: &mut Rect,
    canvas: &mut Canvas,
) {
    let mut write = |text: &str, style| {
        let used = canvas.text(*line, Align2::RIGHT_CENTER, text, style);
        line.cut_right(used.width() + GAP);
    };
    if W::LEVELS.is_some() {
        write(&rival.result(), WORDS);
        return write(&format!("{}:", rival.name), NOTE);
    }
    let [now, _] = rival.games();
    match i64::from(game.score()) - i64::from(now.score()) {
        0 => write("±0", WORDS.colored(DIM)),
        lead @ 1.. => write(&format!("+{lead}"), WORDS.colored(GREEN)),
        lag => write(&format!("−{}", -lag), WORDS.colored(CORAL)),
    }
    let (name, score) = (&rival.name, now.score());
    if rival.has_ended() {
        write(&format!("{name} ended on {score}"), NOTE);
    } else {
        write(&format!("{name}: {score} of {}", rival.last.score()), NOTE);
    }
}
