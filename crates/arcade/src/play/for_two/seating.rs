//! The first screen of a game for two. It says the game's rule and who has each seat. Start has the
//! focus, so that one press begins a game against the usual bot.

use engine::seats::{Seat, Skill};
use ui::theme::{BODY, CORNER, GAP, INK, NOTE, SMALL_GAP, STRONG};
use ui::{Align2, Canvas, Cut, Key, Rect, Ui, Vec2};

use super::devices;
use crate::parts::game_ui::Look;
use crate::parts::sheet::{Sheet, WORDS_WIDTH};
use crate::play::shared::link_to;
use crate::play::{Play, help};
use crate::settings::keys::KeysPage;
use crate::{Context, Next, WindowGame, medal, seats};

const SEAT_HEIGHT: f32 = 42.0;
const MARK_WIDTH: f32 = 26.0;
const MARK_RADIUS: f32 = 8.0;
const MEDAL_RADIUS: f32 = 5.0;
const OPPONENTS: [(Option<Skill>, &str); 4] = [
    (Some(Skill::Easy), "Easy"),
    (Some(Skill::Good), "Good"),
    (Some(Skill::Hard), "Hard"),
    (None, "Person"),
];

pub(super) fn show<W: WindowGame>(play: &mut Play<W>, cx: &mut Context) -> Option<Next> {
    W::ABOUT.theme.draw(&mut cx.ui.canvas);
    let rule = help::of::<W>(play.session.game(), cx).rule;
    let rule_height = cx.ui.canvas.measure(rule, BODY, WORDS_WIDTH).y + GAP;
    // On a sideways phone the opponents take two rows.
    let opponent_rows = if cx.ui.canvas.is_low() { 2 } else { 1 };
    let buttons_height = Ui::LARGE_BUTTON_HEIGHT + SMALL_GAP + cx.ui.pads_length(opponent_rows + 1);
    let words_height = Sheet::HEADLINE_HEIGHT + rule_height + 2.0 * SEAT_HEIGHT;
    let mut sheet = Sheet::new(words_height, buttons_height, &cx.ui);
    play.ui.draw(&play.session, &Look::plain(sheet.picture, cx), &mut cx.ui.canvas);
    sheet.draw(&mut cx.ui.canvas);
    sheet.headline(W::ABOUT.title, &mut cx.ui.canvas);
    cx.ui.canvas.paragraph(sheet.words.cut_top(rule_height), Align2::LEFT_TOP, rule, BODY);
    for seat in Seat::BOTH {
        let lines = describe(play, seat, cx);
        draw_seat(seat, &lines, sheet.words.cut_top(SEAT_HEIGHT), &mut cx.ui.canvas);
    }

    let mut buttons = sheet.buttons;
    if cx.ui.button(buttons.cut_top(Ui::LARGE_BUTTON_HEIGHT), "Start") {
        play.session.start_sitting();
    }
    let last_row = buttons.cut_bottom(cx.ui.pads_length(1));
    let rows = usize::from(opponent_rows);
    let cells = buttons.shrink2(Vec2::Y * SMALL_GAP).cells(OPPONENTS.len() / rows, rows, SMALL_GAP);
    for ((skill, label), cell) in OPPONENTS.into_iter().zip(cells) {
        show_opponent(play, skill, label, cell, cx);
    }
    show_last_row(last_row, play.session.opponent().is_none(), cx)
}

/// Returns who has a seat, and a line on how they play.
fn describe<W: WindowGame>(play: &Play<W>, seat: Seat, cx: &Context) -> [String; 2] {
    let (game, opponent) = (play.session.game(), play.session.opponent());
    let name = seats::names(opponent)[seat];
    let (who, controls) = match (opponent, seat) {
        (Some(skill), Seat::Second) => {
            return [
                format!("The {} bot", skill.name()),
                format!("Beat it for a {} medal", skill.medal().name()),
            ];
        }
        (Some(_), Seat::First) => (name.into(), help::of::<W>(game, cx).controls),
        (None, _) => {
            let device = match cx.seat_gamepads[seat] {
                Some(id) => format!(
                    ", on gamepad {}",
                    1 + cx.ui.input.gamepads().take_while(|&it| it != id).count()
                ),
                None if cx.ui.input.is_touch => {
                    [", on the left half", ", on the right half"][seat].into()
                }
                None => String::new(),
            };
            (format!("{name}{device}"), devices::controls::<W>(game, seat, cx))
        }
    };
    let controls: Vec<_> =
        controls.iter().map(|(key, meaning)| format!("{meaning}: {key}")).collect();
    [who, controls.join("  ·  ")]
}

fn draw_seat(seat: Seat, [who, how]: &[String; 2], mut room: Rect, canvas: &mut Canvas) {
    let color = seats::COLORS[seat];
    let mark = room.cut_left(MARK_WIDTH).left_center() + Vec2::X * MARK_RADIUS;
    seats::draw_mark(seat, mark, MARK_RADIUS, color, canvas);
    let [upper, lower] = room.shrink2(Vec2::Y * SMALL_GAP / 3.0).rows(0.0);
    canvas.text(upper, Align2::LEFT_CENTER, who, STRONG.colored(color));
    canvas.text(lower, Align2::LEFT_CENTER, how, NOTE);
}

/// Shows the button that gives the second seat to this opponent, with the medal for having beaten it.
fn show_opponent<W: WindowGame>(
    play: &mut Play<W>,
    skill: Option<Skill>,
    label: &str,
    cell: Rect,
    cx: &mut Context,
) {
    if cx.ui.button(cell, label) {
        play.session.choose_opponent(skill);
        play.link = link_to(&play.session);
        // The focus goes back to Start, so that the next press begins the game.
        cx.ui.reset_focus();
    }
    if play.session.opponent() == skill {
        cx.ui.canvas.outline(cell, CORNER, 2.5, INK);
    }
    let Some(skill) = skill else { return };
    let list = profile::Board::new(&play.session.score_list().game, skill.name());
    if let Some(earned) = cx.profile.progress().medal(&list) {
        medal::draw(earned, cell.shrink(GAP).right_top(), MEDAL_RADIUS, &mut cx.ui.canvas);
    }
}

fn show_last_row(row: Rect, has_two_people: bool, cx: &mut Context) -> Option<Next> {
    let [devices, back] = row.columns(SMALL_GAP);
    let mut next = None;
    if has_two_people && cx.seat_gamepads != [None; 2] {
        if cx.ui.button(devices, "Swap pads") {
            cx.seat_gamepads.reverse();
        }
    } else if cx.ui.button(devices, "Keys") {
        next = Some(Next::Open(Box::new(if has_two_people {
            KeysPage::for_two()
        } else {
            KeysPage::default()
        })));
    }
    let goes_back = cx.ui.button(back, "Back") || cx.ui.input.take_key(&[Key::Escape]);
    if goes_back { Some(Next::Back) } else { next }
}
