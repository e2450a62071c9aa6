//! A game that gains a second rules version keeps its old links, scores and replays apart from the
//! new ones.

use std::cell::RefCell;
use std::rc::Rc;

use arcade::*;
use engine::{ArcadeGame, Bot, Game, Header, Ranked, Recordable, ReplayError, Status};
use profile::{Day, Memory, Profile};
use ui::{Canvas, Key, vec2};

/// One press wins, and scores the rules' number.
#[derive(Clone, PartialEq)]
struct OnePress {
    rules: u32,
    tick: u32,
}

impl Game for OnePress {
    type Setup = u32;
    type Input = bool;
    type Event = ();

    fn new(&rules: &u32) -> Self {
        Self { rules, tick: 0 }
    }
    fn step(&mut self, _: bool, _: &mut Vec<()>) {
        self.tick = 1;
    }
    fn status(&self) -> Status {
        if self.tick == 0 { Status::Playing } else { Status::Won }
    }
    fn tick(&self) -> u32 {
        self.tick
    }
    fn score(&self) -> u32 {
        self.tick * self.rules
    }
}

impl Recordable for OnePress {
    const NAME: &'static str = "press";

    fn write_setup(rules: &u32, header: &mut Header) {
        header.push("rules", rules);
    }
    fn read_setup(header: &Header) -> Result<u32, ReplayError> {
        header.rules(2)
    }
}

impl ArcadeGame for OnePress {
    fn seed(_: &u32) -> u64 {
        0
    }
    fn with_seed(&rules: &u32, _: u64) -> u32 {
        rules
    }
    fn autopilot(_: u64) -> impl Bot<Self> + 'static {
        |_: &Self| true
    }
    fn random_bot(seed: u64) -> impl Bot<Self> + 'static {
        Self::autopilot(seed)
    }
}

impl Ranked for OnePress {
    fn latest_rules() -> u32 {
        2
    }
    fn rules(&rules: &u32) -> u32 {
        rules
    }
    fn mode(_: &u32) -> String {
        "usual".into()
    }
    fn named(mode: &str, rules: u32, _: u64) -> Option<u32> {
        (mode == "usual" && (1..=2).contains(&rules)).then_some(rules)
    }
}

impl WindowGame for OnePress {
    type Game = Self;
    type View = Blank;
    type Controls = AnyKey;

    const ABOUT: About = About { title: "Press", ..About::DEFAULT };

    fn help(_: &Self, _: Option<&Bindings>) -> Help {
        Help { rule: "Press a key.", more: "", controls: Vec::new() }
    }
}

struct Blank;

impl View<OnePress> for Blank {
    fn new(_: &OnePress) -> Self {
        Self
    }
    fn draw(&self, _: &Scene<OnePress>, _: &mut Canvas) {}
}

#[derive(Default)]
struct AnyKey(bool);

impl Controls<OnePress> for AnyKey {
    fn listen(&mut self, _: &OnePress, _: &Blank, gestures: &Gestures) {
        self.0 |= gestures.action.is_some();
    }
    fn has_input(&self) -> bool {
        self.0
    }
    fn next_input(&mut self, _: &OnePress) -> bool {
        true
    }
}

#[derive(Clone, Default)]
struct AddressBar(Rc<RefCell<String>>);

impl Host for AddressBar {
    fn local_time(&self) -> arcade::LocalTime {
        arcade::LocalTime::noon(Day::at(0))
    }
    fn set_address(&mut self, query: &str, _: usize) {
        self.0.replace(query.into());
    }
}

const CATALOG: Catalog = Catalog::of(&[Listed::<OnePress>::GAME]);

fn follow(robot: &mut Robot, query: &str) {
    let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
    robot.app.follow_link(|name| Some(pairs().find(|&(key, _)| key == name)?.1.into()));
    robot.frames(2);
}

#[test]
fn links_and_score_lists_carry_the_rules_version() {
    let address = AddressBar::default();
    let cx = Context::new(Profile::open(Memory::default()), address.clone(), 1);
    let robot = &mut Robot::with_context(&CATALOG, cx, vec2(720.0, 480.0));

    robot.click("Press").press(Key::Space).until("Your first score here");
    let new_link = address.0.borrow().clone();
    assert_eq!(new_link, "game=press&mode=usual&rules=2&seed=0");

    let released_link = "game=press&mode=usual&seed=0";
    follow(robot, released_link);
    robot.until("usual, rules 1").press(Key::Space).until("Your first score here");
    assert_eq!(*address.0.borrow(), released_link);

    follow(robot, &new_link);
    robot.press(Key::Space).until("Number 2");
    let profile = &robot.app.cx.profile;
    let scores = profile.boards().flat_map(|board| profile.scores(board));
    let scores: Vec<_> = scores.map(|entry| (entry.board.rules, entry.score)).collect();
    assert_eq!(scores, [(1, 1), (2, 2), (2, 2)]);

    follow(robot, "game=press&rules=3");
    robot.until("This link is for a newer version");
}
