//! Tests of which try counts for the Daily, whatever the date and other windows do.

use arcade::Robot;
use engine::puzzle::{Level, Search, Verdict};
use monster_game::heist::{Input, Setup};
use profile::{Day, Memory};
use ui::Key::{self, B, Enter, Escape, R, Space};

use crate::host::{DAY, TestHost};
use crate::script::Script;

const NEXT_DAY: u64 = 20261226;

/// Returns the keys that win a day's room at par.
fn solution(date: u64) -> Vec<Key> {
    let solver = Setup::random(date).level().clone().solver();
    let Verdict::Way(moves) = solver.finish() else { panic!("a random room can be won") };
    let key = |input| match input {
        Input::Up => Key::Up,
        Input::Down => Key::Down,
        Input::Left => Key::Left,
        Input::Right => Key::Right,
        Input::Toggle => Space,
        _ => Key::X,
    };
    moves.into_iter().map(key).collect()
}

fn open_room(robot: &mut Robot) -> &mut Robot {
    robot.click("Daily").click("Heist").until("Turns")
}

/// Returns the days for which a result in Heist is stored, and the length of the streak.
fn stored(host: &TestHost, storage: &Memory) -> (Vec<u64>, usize) {
    let robot = host.open(storage);
    let progress = robot.app.cx.profile.progress();
    let has_result = |&date: &u64| progress.daily(Day::of_seed(date).unwrap(), "heist").is_some();
    ((DAY - 9..DAY + 5).filter(has_result).collect(), progress.streak(robot.app.cx.host.today()))
}

#[test]
fn the_first_finished_try_counts_and_later_ones_keep_the_seed_and_say_that_they_do_not() {
    let (host, storage) = (TestHost::on(DAY).at_site("https://example.org/"), Memory::default());
    let robot = &mut host.open(&storage);
    assert!(open_room(robot).sees("25 Dec, counts"));
    robot.press(Key::H).wait(0.5).press(Key::H).wait(0.5);
    robot.keys(&solution(DAY)).until("This counts for the Daily of 2026-12-25").until("bronze");
    assert!(robot.press(R).until("Turns").sees("does not count"));
    robot.keys(&solution(DAY)).until("The Daily counts only your first").until("Back to the Daily");
    robot.frames(2).press(Enter).until("Streak: 1 day").click("Copy").until("The day's results");
    let turns = solution(DAY).len();
    let report = format!(
        "Tricade Daily 2026-12-25\nRush: not played\nHeist: {turns} turns, bronze 🥉 (1 try, 1 hint)\n\
         Sapper: not played\nStreak: 1 day\nhttps://example.org/?daily"
    );
    assert_eq!(host.clipboard(), report);

    let friend = &mut host.open(&Memory::default());
    friend.click("More").click("Paste a code").until("Daily 25 Dec");
}

#[test]
fn leaving_and_practice_use_up_no_try() {
    let robot = &mut TestHost::on(DAY).open(&Memory::default());
    robot.click("Daily").click("Rush").press(Key::Left).wait(2.0).press(Escape);
    robot.click("Back to the Daily").click("Heist").until("Turns");
    robot.press(B).until("Today's solution");
    assert_eq!(robot.wait(1.0).value("Turns"), "0");
    robot.press(Escape).click("Back to the Daily").click("Rush").press(B).frame_seconds = 0.1;
    robot.until("A practice game");
    robot.click("Back to the Daily").until("Only your first finish of each game counts");
    assert!(robot.click("Rush").sees("25 Dec, counts"));
}

#[test]
fn a_try_that_runs_past_midnight_counts_for_the_day_on_which_it_began() {
    let (host, storage) = (TestHost::on(DAY), Memory::default());
    let robot = &mut host.open(&storage);
    open_room(robot).keys(&solution(DAY)[..3]);
    host.set_date(NEXT_DAY);
    robot.press(R).keys(&solution(DAY)).until("This counts for the Daily of 2026-12-25");
    assert_eq!(stored(&host, &storage), (vec![DAY], 1));
    open_room(robot.click("More").click("Menu")).keys(&solution(NEXT_DAY)).until("This counts");
    assert_eq!(stored(&host, &storage), (vec![DAY, NEXT_DAY], 2));
}

#[test]
fn a_try_that_is_resumed_after_midnight_still_counts() {
    let (host, storage) = (TestHost::on(DAY), Memory::default());
    let solution = solution(DAY);
    let (start, rest) = solution.split_at(3);
    let discarded = &mut host.open(&storage);
    let trail = open_room(discarded).keys(start).app.suspend();
    host.set_date(NEXT_DAY);
    let robot = &mut host.open(&storage);
    assert!(robot.app.resume(&trail));
    robot.frames(2).keys(rest).until("This counts for the Daily of 2026-12-25");
}

#[test]
fn a_try_that_was_quit_goes_on_from_the_dailys_page_and_counts() {
    let (host, storage) = (TestHost::on(DAY), Memory::default());
    let solution = solution(DAY);
    let (start, rest) = solution.split_at(5);
    open_room(&mut host.open(&storage)).keys(start).app.go(arcade::Next::Quit);
    let robot = &mut host.open(&storage);
    assert_eq!(open_room(robot).frames(2).value("Turns"), "5");
    robot.keys(rest).until("This counts for the Daily of 2026-12-25");
}

#[test]
fn a_clock_that_is_set_back_neither_doubles_a_day_nor_ends_the_streak() {
    let (host, storage) = (TestHost::on(DAY), Memory::default());
    let robot = &mut host.open(&storage);
    let tries = [(DAY, "This counts"), (NEXT_DAY, "This counts"), (DAY, "The Daily counts only")];
    for (date, verdict) in tries {
        host.set_date(date);
        open_room(robot).keys(&solution(date)).until(verdict).click("More").click("Menu");
    }
    assert_eq!(stored(&host, &storage), (vec![DAY, NEXT_DAY], 2));
    host.set_date(DAY - 9);
    robot.until("16 Dec").until("Streak: 2 days");
}

#[test]
fn of_two_windows_only_the_first_to_finish_counts() {
    let (host, storage) = (TestHost::on(DAY), Memory::default());
    let [mut one, mut other, mut menu] = [(); 3].map(|()| host.open(&storage));
    assert!(open_room(&mut one).sees("25 Dec, counts"));
    assert!(open_room(&mut other).sees("25 Dec, counts"));
    one.keys(&solution(DAY)).until("This counts");
    other.keys(&solution(DAY)).until("The Daily counts only your first");
    assert_eq!(stored(&host, &storage), (vec![DAY], 1));
    menu.until("Streak: 1 day");
}

#[test]
fn an_earlier_day_is_played_from_the_calendar_and_does_not_count() {
    let (host, storage) = (TestHost::on(DAY), Memory::default());
    let robot = &mut host.open(&storage);
    robot.click("Daily").click("26").until("Daily 25 Dec").click("«").until("2 Nov to 29 Nov");
    robot.click("»").click("22").until("An earlier day").click("Heist").until("does not count");
    robot.keys(&solution(DAY - 3)).until("The Daily of 2026-12-22 no longer counts");
    robot.click("Back to the Daily").until("Daily 22 Dec");
    assert_eq!(stored(&host, &storage), (vec![], 0));
}

#[test]
fn tries_and_hints_are_counted_across_windows_until_the_result() {
    let (host, storage) = (TestHost::on(DAY).at_site("https://example.org/"), Memory::default());
    let solution = solution(DAY);
    let robot = &mut host.open(&storage);
    // A retry before any move, an undo, and a retry that is undone begin no new try.
    open_room(robot).press(R).keys(&solution[..2]).keys(&[Key::Backspace; 2]).keys(&solution[..2]);
    robot.press(R).press(Key::Backspace).press(Key::H).wait(0.5).press(R).keys(&solution[..1]);
    robot.app.go(arcade::Next::Quit);
    let robot = &mut host.open(&storage);
    robot.click("Daily").until("2 tries, 1 hint").click("Copy").frames(2);
    assert!(host.clipboard().contains("Heist: not finished (2 tries, 1 hint)"));
    robot.click("Heist").until("Turns").press(R).keys(&solution).until("This counts");
    robot.press(R).press(Key::H).wait(0.5).keys(&solution).click("Back to the Daily");

    host.set_date(NEXT_DAY);
    let robot = &mut host.open(&storage);
    robot.click("Daily").until("3 tries").until("1 hint").click("25").click("Copy").frames(2);
    let end =
        "gold 🥇 (3 tries, 1 hint)\nSapper: not played\nhttps://example.org/?daily=2026-12-25";
    assert!(host.clipboard().ends_with(end), "{}", host.clipboard());
    host.open(&Memory::default()).click("More").click("Paste a code").until("Daily 25 Dec");
}

const LOS_ANGELES: &str = "PST8PDT,M3.2.0,M11.1.0";
const SYDNEY: &str = "AEST-10AEDT,M10.1.0,M4.1.0/3";

/// Wins the Daily's room at each moment, given in UTC with its zone. Returns the streak afterward.
fn streak_after(storage: &Memory, moments: &[(&str, &str)]) -> usize {
    let host = TestHost::on(DAY);
    for (moment, zone) in moments {
        host.set_time(moment, zone);
        let robot = &mut host.open(storage);
        let date = robot.app.cx.host.today().seed();
        open_room(robot).keys(&solution(date)).until("This counts");
    }
    let cx = &host.open(storage).app.cx;
    cx.host.local_time().streak(cx.profile.progress())
}

#[test]
fn a_morning_and_the_next_evening_make_a_streak_on_both_sides_of_utc() {
    let west = [("2026-12-21T08:00-08:00", LOS_ANGELES), ("2026-12-22T21:00-08:00", LOS_ANGELES)];
    let east = [("2026-12-21T08:00+11:00", SYDNEY), ("2026-12-22T21:00+11:00", SYDNEY)];
    for moments in [west, east] {
        assert_eq!(streak_after(&Memory::default(), &moments), 2);
    }
}

#[test]
fn a_streak_survives_a_date_that_is_lost_in_a_flight_but_not_a_day_that_is_missed() {
    let monday_night = ("2026-12-21T21:00-08:00", LOS_ANGELES);
    let cases = [
        (("2026-12-23T08:00+11:00", SYDNEY), 2),
        (("2026-12-24T08:00+11:00", SYDNEY), 1),
        (("2026-12-23T08:00-08:00", LOS_ANGELES), 1),
    ];
    for (next, streak) in cases {
        assert_eq!(streak_after(&Memory::default(), &[monday_night, next]), streak, "{next:?}");
    }
    let westward = [("2026-12-22T08:00+11:00", SYDNEY), ("2026-12-23T21:00-08:00", LOS_ANGELES)];
    assert_eq!(streak_after(&Memory::default(), &westward), 2);
}

#[test]
fn a_streak_from_the_days_of_utc_goes_on_in_the_local_date() {
    // Monday morning in Sydney was stored under Sunday's date, with no tries.
    let sunday = r#"{"format": 1, "has_judged_scores": true, "medals": [], "dailies":
        [{"date": "2026-12-20", "game": "rush", "score": 9, "tiebreak": 0, "medal": null}]}"#;
    let storage = Memory::default();
    profile::Storage::write(&storage, "progress.json", sunday.as_bytes()).unwrap();
    let tuesday_morning = ("2026-12-22T08:00+11:00", SYDNEY);
    let host = TestHost::on(DAY);
    host.set_time(tuesday_morning.0, SYDNEY);
    assert!(!host.open(&storage).click("Daily").until("Streak: 1 day").sees("1 try"));
    assert_eq!(streak_after(&storage, &[tuesday_morning]), 2);
}

#[test]
fn summer_time_changes_the_time_left_and_not_the_streak() {
    let host = TestHost::on(DAY);
    let days = [("2026-03-08T00:30-08:00", "22 h 30 min"), ("2026-11-01T00:00-07:00", "25 h left")];
    for (moment, time_left) in days {
        host.set_time(moment, LOS_ANGELES);
        host.open(&Memory::default()).click("Daily").until(time_left);
    }
    let spring = ["2026-03-07T23:30-08:00", "2026-03-08T23:30-07:00", "2026-03-09T00:10-07:00"];
    let autumn = ["2026-10-31T23:30-07:00", "2026-11-01T00:10-07:00", "2026-11-02T23:30-08:00"];
    for moments in [spring, autumn] {
        assert_eq!(streak_after(&Memory::default(), &moments.map(|it| (it, LOS_ANGELES))), 3);
    }
}
