//! Tests the screen on which bots' games are watched while they are played.

use std::sync::mpsc::{Sender, channel};

use arcade::{Next, Robot};
use engine::{Broadcast, Recorder, Timeline};
use pacman_game::turns::TurnsGame;
use pacman_game::{Course, Setup};
use ui::Key;

use crate::script::{DESKTOP, on_menu};

fn began(title: &str) -> Broadcast {
    let mut timeline = Timeline::<TurnsGame>::new(Setup::new(1, Course::named("classic").unwrap()));
    let mut replay = String::new();
    Recorder::default().finish(&mut timeline).apply_to_text(&mut replay);
    Broadcast::Began { replay, title: title.into() }
}

fn watching(title: &str) -> (Robot, Sender<Broadcast>) {
    let (sender, receiver) = channel();
    let mut robot = on_menu(DESKTOP);
    robot.app.go(Next::Open(arcade::watch_live(&frontend::CATALOG, began(title), receiver)));
    (robot, sender)
}

fn played(input: &str, ticks: u32) -> Broadcast {
    Broadcast::Played { input: input.into(), ticks }
}

#[test]
fn a_game_waits_for_its_bot_and_then_shows_the_moves_and_the_ending() {
    let (mut robot, sender) = watching("Ada on classic");
    assert_eq!(robot.until("Ada on classic").wait(1.0).value("Points"), "0");
    sender.send(played("left", 3)).unwrap();
    assert_ne!(robot.wait(1.0).value("Points"), "0");
    sender.send(Broadcast::Marked(vec![[1, 1], [1, 2]])).unwrap();
    robot.until("[2 marked cells]");
    sender.send(Broadcast::Ended("The program crashed".into())).unwrap();
    drop(sender);
    robot.until("The program crashed. That was the last game.");
}

#[test]
fn skipping_goes_to_the_next_game_at_once() {
    let (mut robot, sender) = watching("first");
    for news in [played("wait", 30_000), Broadcast::Ended("Cut off".into()), began("second")] {
        sender.send(news).unwrap();
    }
    assert!(robot.wait(5.0).find("first").is_some());
    assert!(robot.press(Key::Enter).wait(0.2).find("second").is_some());
}
