//! The lower line of the status. It shows the next medal at its left, and the rival at its right.

use engine::{Game, Ladder, Medal, Ranked};
use session::Rival;
use ui::theme::{CORAL, DIM, GAP, GREEN, INK, NOTE, TextStyle};
use ui::{Align2, Canvas, Cut, Rect};

use super::Play;
use crate::game::result_text;
use crate::{Context, WindowGame, goals, medal, sound};

const MEDAL_RADIUS: f32 = 6.0;
const MEDAL_WIDTH: f32 = 16.0;
const WORDS: TextStyle = TextStyle::bold(12.0, INK);

/// Writes how the player's game stands against the rival, and cuts the room for that off the line.
pub(super) type DrawRival<G> = fn(&Rival<G>, &G, &mut Rect, &mut Canvas);

impl<W: WindowGame> Play<W> {
    pub(super) fn draw_goal_line(
        &mut self,
        mut line: Rect,
        draw_rival: DrawRival<W::Game>,
        cx: &mut Context,
    ) {
        let session = &self.session;
        if !session.is_recorded() {
            return;
        }
        if let Some(rival) = session.rival() {
            draw_rival(rival, session.game(), &mut line, &mut cx.ui.canvas);
        }
        if session.timeline().is_practice() {
            return;
        }
        if session.has_no_solution() {
            let warning = "The solver found no way to win";
            cx.ui.canvas.text(line, Align2::LEFT_CENTER, warning, WORDS.colored(CORAL));
            return;
        }
        if let Some(skill) = session.opponent() {
            return draw_goal(
                skill.medal(),
                &format!("Win for {}", skill.medal().name()),
                line,
                &mut cx.ui.canvas,
            );
        }
        let ladder = session.ladder();
        // A medal that comes with the game's end plays its sound on the results screen instead.
        if ladder.medal() > self.heard_medal && !session.is_over() {
            cx.sounds.push(sound::MEDAL);
        }
        self.heard_medal = ladder.medal();
        draw_medals(&ladder, session.is_stuck(), line, &mut cx.ui.canvas);
    }
}

/// Draws the medal that is earned, and the next medal to play for.
fn draw_medals(ladder: &Ladder, is_stuck: bool, mut line: Rect, canvas: &mut Canvas) {
    let earned = ladder.medal();
    if let Some(earned) = earned {
        medal::draw(earned, line.cut_left(MEDAL_WIDTH).center(), MEDAL_RADIUS, canvas);
    }
    let Some((wanted, task)) = ladder.aim().filter(|_| !is_stuck) else { return };
    draw_goal(wanted, &goals::ahead(wanted, task, earned), line, canvas);
}

fn draw_goal(wanted: Medal, text: &str, mut line: Rect, canvas: &mut Canvas) {
    // A rival's long name may leave no room.
    if MEDAL_WIDTH + canvas.width_of(text, WORDS) <= line.width() {
        medal::draw_outline(wanted, line.cut_left(MEDAL_WIDTH).center(), MEDAL_RADIUS, canvas);
        canvas.text(line, Align2::LEFT_CENTER, text, WORDS.colored(medal::color(wanted)));
    }
}

/// Writes the rival's score at this moment, and the player's lead.
pub(super) fn draw_lead<G: Ranked>(
    rival: &Rival<G>,
    game: &G,
    line: &mut Rect,
    canvas: &mut Canvas,
) {
    let [rivals_game, _] = rival.games();
    let (name, score) = (rival.name(), rivals_game.score());
    let (lead, color) = match i64::from(game.score()) - i64::from(score) {
        0 => ("±0".into(), DIM),
        lead @ 1.. => (format!("+{lead}"), GREEN),
        lead => (format!("−{}", -lead), CORAL),
    };
    write_at_right(&lead, WORDS.colored(color), line, canvas);
    let text = if rival.has_ended() {
        format!("{name} ended on {score}")
    } else {
        format!("{name}: {score} of {}", rival.final_game().score())
    };
    write_at_right(&text, NOTE, line, canvas);
}

/// Writes the rival's final result, which is all that matters in a level.
pub(super) fn draw_result_to_beat<W: WindowGame>(
    rival: &Rival<W::Game>,
    _: &W::Game,
    line: &mut Rect,
    canvas: &mut Canvas,
) {
    let game = rival.final_game();
    write_at_right(&result_text::<W>(game.score(), game.tiebreak()), WORDS, line, canvas);
    write_at_right(&format!("{}:", rival.name()), NOTE, line, canvas);
}

fn write_at_right(text: &str, style: TextStyle, line: &mut Rect, canvas: &mut Canvas) {
    let used = canvas.text(*line, Align2::RIGHT_CENTER, text, style);
    line.cut_right(used.width() + GAP);
}
