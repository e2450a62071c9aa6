//! The screens, played by the robot.

use engine::{Game, Replay, Timeline};
use epaint::{Rect, pos2, vec2};
use mine_game::MineGame;
use pacman_game::PacmanGame;
use profile::{Folder, Memory};

use super::gallery;
use super::robot::Robot;
use crate::games::pacman::Pacman;
use crate::input::KeyCode::{
    self, B, Backspace, Down, End, Enter, Escape, Home, Left, Right, Space, Up,
};
use crate::input::Raw::{Char, FocusLost, KeyDown, KeyUp, Move, Press, Release, Wheel};
use crate::screens::{Next, Play};

fn play(game: &str, mode: &str, script: impl FnOnce(&mut Robot)) {
    script(Robot::new(Memory::default(), vec2(720.0, 480.0), &mut |_, _| {}).start(game, mode, 7));
}

impl Robot<'_> {
    /// The text that follows a caption.
    fn value(&self, caption: &str) -> &str {
        let mut texts = self.app.cx.canvas.labels().iter().map(|label| label.text.as_str());
        texts.find(|text| *text == caption).and(texts.next()).unwrap()
    }

    /// Leaves the game, and reads its replay.
    fn replay<G: engine::Recordable>(&mut self) -> Timeline<G> {
        self.app.go(Next::Menu);
        let profile = &self.app.cx.profile;
        let bytes =
            profile.read(Folder::Replays, &profile.shelf().next().unwrap().replay, usize::MAX);
        let replay = Replay::read(&bytes.unwrap()).unwrap();
        assert!(!replay.is_cut_short());
        replay.play(|_, _| {}).unwrap()
    }

    fn high_scores(&self) -> Vec<u32> {
        let profile = &self.app.cx.profile;
        profile.boards().flat_map(|board| profile.scores(board)).map(|entry| entry.score).collect()
    }

    fn lose_every_life(&mut self) -> &mut Self {
        for _ in 0..2 {
            self.press(Left).until("Steer to go on");
        }
        self.press(Left).until("No lives left")
    }

    fn hold(&mut self, key: KeyCode, seconds: f32) -> &mut Self {
        self.send(&[KeyDown(key)]).wait(seconds).send(&[KeyUp(key)])
    }
}

#[test]
fn no_text_is_cut_off_or_overlaps_at_any_size() {
    let mut faults = Vec::new();
    for (width, height) in
        [(640, 480), (1280, 720), (1920, 1080), (540, 960), (800, 1400), (1688, 720), (800, 800)]
    {
        let size = vec2(width as f32, height as f32);
        gallery::tour(size, &mut |name, app| {
            let labels = app.cx.canvas.labels();
            for (index, label) in labels.iter().enumerate() {
                // A line of text has room above and below its letters.
                let ink = |rect: Rect| rect.shrink2(vec2(0.5, 0.14 * rect.height().min(60.0)));
                let other = labels[..index]
                    .iter()
                    .find(|other| ink(other.rect).intersects(ink(label.rect)));
                if label.is_cut
                    || other.is_some()
                    || !Rect::from_min_size(pos2(0.0, 0.0), size).contains_rect(label.rect)
                {
                    faults.push(format!(
                        "{name} at {size}: {:?} {:?}",
                        label.text,
                        other.map(|other| &other.text)
                    ));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn any_window_size_can_be_drawn() {
    for size in [vec2(1.0, 1.0), vec2(30.0, 900.0), vec2(4000.0, 90.0)] {
        let mut camera = |_: &str, _: &mut crate::app::App| {};
        let mut robot = Robot::new(Memory::default(), size, &mut camera);
        for cabinet in crate::games::ALL {
            robot
                .start(cabinet.name(), cabinet.poster().usual_mode, 1)
                .press(B)
                .wait(1.0)
                .press(Escape);
            assert!(robot.find("Paused").is_some());
            robot.app.cx.canvas.finish();
        }
    }
}

#[test]
fn the_clock_starts_with_the_first_input_and_keeps_its_pace_at_any_frame_rate() {
    for hertz in [30.0, 60.0, 144.0] {
        play("mines", "endless", |robot| {
            robot.frame_seconds = 1.0 / hertz;
            robot.wait(5.0).app.cx.input.push(KeyDown(Space));
            robot.wait(3.0).frame_seconds = 60.0;
            let timeline = robot.frames(1).replay::<MineGame>();
            assert!(timeline.end().abs_diff(180 + 6) <= 1, "a stall counts as a tenth of a second");
            assert!(timeline.game().last_shot().is_some());
        });
    }
}

#[test]
fn nothing_runs_on_while_paused_or_out_of_focus() {
    let ticks = [KeyDown(Escape), FocusLost].map(|pause| {
        [0.0, 30.0].map(|seconds| {
            let mut end = 0;
            play("pacman", "classic", |robot| {
                robot
                    .press(Left)
                    .wait(1.0)
                    .send(&[pause])
                    .until("Paused")
                    .wait(seconds)
                    .press(Enter)
                    .wait(1.0);
                end = robot.replay::<PacmanGame>().end();
            });
            end
        })
    });
    assert!(ticks.as_flattened().iter().all(|&end| end == ticks[0][0] && end > 120), "{ticks:?}");
}

#[test]
fn two_presses_in_one_frame_count_as_two_and_a_held_key_repeats() {
    play("monsters", "level-1", |robot| {
        robot.send(&[KeyDown(Space), KeyDown(Up), KeyUp(Up), KeyDown(Up), KeyUp(Up), KeyUp(Space)]);
        let timeline = robot.hold(Left, 1.0).replay::<monster_game::MonsterGame>();
        assert_eq!(timeline.game().player().cell(), monster_game::Cell { x: 15 - 8, y: 12 });
    });
}

#[test]
fn a_tap_turns_pacman_although_an_older_key_is_still_held() {
    play("pacman", "classic", |robot| {
        robot.send(&[KeyDown(Left)]).frames(1).press(Up).wait(0.55);
        assert_eq!(robot.replay::<PacmanGame>().game().pacman().field.row, 21);
    });
}

#[test]
fn a_click_walks_there_and_a_key_takes_over() {
    play("pacman", "classic", |robot| {
        let corner = pos2(345.0, 452.0);
        robot.click_at(corner).wait(3.0);
        let game = robot.replay::<PacmanGame>().game().clone();
        assert!(!game.is_moving() && game.pacman().field.row == 29, "{:?}", game.pacman());
        robot.start("pacman", "classic", 7).click_at(corner).press(Right).wait(3.0);
        assert_eq!(robot.replay::<PacmanGame>().game().pacman().field, maze::Position::new(24, 18));
    });
}

#[test]
fn a_drag_never_fires_and_a_shaky_click_does() {
    play("mines", "challenge", |robot| {
        let (at, outside) = (pos2(500.0, 300.0), pos2(500.0, -20.0));
        robot.send(&[Press(at), Move(at - vec2(0.0, 30.0)), Release(at - vec2(0.0, 30.0))]);
        assert_eq!(robot.value("Speed"), "60");
        robot.send(&[Press(at), Move(at + vec2(0.0, 40.0)), Move(at), Release(at)]);
        robot.send(&[Press(at), Move(outside), Release(pos2(500.0, 1.0)), Move(at), Release(at)]);
        assert_eq!([robot.value("Speed"), robot.value("Balls left")], ["60", "20"]);
        robot
            .send(&[Press(at), Move(at + vec2(3.0, -3.0)), Release(at), Wheel(-1.0)])
            .press(Down)
            .press(Space);
        assert_eq!([robot.value("Speed"), robot.value("Balls left")], ["58", "18"]);
    });
}

#[test]
fn leaving_at_the_offer_banks_and_leaving_after_it_forfeits() {
    play("pacman", "tour", |robot| {
        robot.lose_every_life().press(Space).until("Points at stake").replay::<PacmanGame>();
        assert!(robot.high_scores().is_empty());
        let banked = robot.start("pacman", "tour", 7).lose_every_life().replay::<PacmanGame>();
        assert_eq!((robot.high_scores(), banked.game().status()), (vec![4], engine::Status::Over));
    });
}

#[test]
fn firing_on_does_not_dismiss_the_results_and_no_hits_set_no_score() {
    play("mines", "challenge", |robot| {
        robot.send(&[Wheel(50.0)]);
        (0..40).for_each(|_| _ = robot.press(Space).wait(0.3));
        assert!(robot.find("Challenge done!").is_some() && robot.high_scores().is_empty());
    });
}

#[test]
fn the_offer_waits_for_a_fresh_press_and_not_for_the_autopilot() {
    play("pacman", "tour", |robot| {
        robot.send(&[KeyDown(Enter), KeyDown(Space)]).lose_every_life().press(B).wait(3.0);
        assert!(robot.find("Play on").is_some());
    });
}

#[test]
fn rewinding_out_of_a_game_over_keeps_its_score_and_makes_the_rest_practice() {
    play("pacman", "tour", |robot| {
        robot
            .lose_every_life()
            .press(Enter)
            .until("A new best score")
            .hold(Backspace, 1.0)
            .until("A rewound game is practice");
        let kept = robot.press(Right).wait(0.5).replay::<PacmanGame>();
        let scored = robot.app.cx.profile.shelf().nth(1).unwrap();
        assert!(kept.is_practice() && !scored.practice && kept.end() < scored.ticks);
        assert_eq!(robot.high_scores(), [4]);
    });
}

#[test]
fn the_autopilot_and_a_slower_speed_make_a_game_practice() {
    play("pacman", "tour", |robot| {
        assert!(robot.press(B).wait(1.0).replay::<PacmanGame>().is_practice());
        robot.app.cx.profile.change_settings(|settings| settings.speed = 50);
        let slow = robot.start("pacman", "tour", 7).press(Left).wait(2.0).replay::<PacmanGame>();
        assert!(slow.is_practice() && (60..64).contains(&slow.end()));
        assert!(robot.high_scores().is_empty());
    });
}

#[test]
fn a_score_gets_its_name_and_leads_to_a_replay_that_can_be_taken_over() {
    play("pacman", "tour", |robot| {
        robot.lose_every_life().press(Enter).click("Your name");
        robot.send(&[
            KeyDown(KeyCode::M),
            Char('M'),
            Char('x'),
            KeyDown(Backspace),
            KeyUp(Backspace),
            Char('é'),
        ]);
        robot
            .press(Enter)
            .click("Menu")
            .click("High scores")
            .click("Mé")
            .press(End)
            .until("Lives: 0");
        assert!(!robot.app.cx.settings().muted);
        robot
            .press(Backspace)
            .until("Lives: 1")
            .press(Home)
            .until("Lives: 3")
            .press(Right)
            .press(Right)
            .press(Enter);
        let taken = robot.press(Space).until("Steer to go on").replay::<PacmanGame>();
        assert_eq!((taken.end(), taken.is_practice()), (2, true));
    });
}

#[test]
fn a_win_outranks_a_game_that_stopped_short_of_the_exit() {
    play("pacman", "tour", |robot| {
        let maze = maze::Maze::from_rows(&["%PK  E%"]).unwrap();
        let setup = pacman_game::Setup::new(1, pacman_game::Course::custom("hall", &maze).unwrap());
        for seconds in [0.2, 2.0] {
            robot.app.go(Next::Open(Box::new(Play::<Pacman>::new(setup.clone()))));
            robot.frames(2).press(Right).wait(seconds);
            robot.app.go(Next::Menu);
        }
        let profile = &robot.app.cx.profile;
        let board = profile.boards().next().unwrap();
        assert_eq!(
            (robot.high_scores(), profile.scores(board).next()),
            (vec![1, 1], profile.shelf().next())
        );
    });
}

#[test]
fn the_daily_game_takes_its_seed_from_the_date() {
    play("mines", "endless", |robot| {
        robot
            .press(Escape)
            .click("Menu")
            .press(Down)
            .press(Enter)
            .press(Escape)
            .until("Seed 20261225");
        robot.click("Same seed again").press(Escape);
        assert!(robot.find("Seed 20261225").is_some());
    });
}

#[test]
fn a_rebound_key_steers_and_the_arrows_still_work_in_menus() {
    play("pacman", "tour", |robot| {
        robot.press(Escape).click("Settings").click("Left").press(KeyCode::J).press(Escape);
        assert_eq!(robot.app.cx.settings().keys["left"], ["J", "A"]);
        robot
            .app
            .cx
            .profile
            .change_settings(|settings| _ = settings.keys.insert("mute".into(), vec!["Up".into()]));
        robot
            .app
            .cx
            .profile
            .change_settings(|settings| _ = settings.keys.insert("up".into(), vec!["W".into()]));
        robot.press(Up).press(Up).press(Up).press(Enter).press(Left).wait(1.0);
        assert_eq!(robot.value("Points"), "0");
        assert_eq!(robot.press(KeyCode::J).wait(1.0).value("Points"), "4");
    });
}

#[test]
fn the_labs_demo_is_blocked_once_and_costs_one_life() {
    play("mines", "endless", |robot| {
        robot.press(Escape).click("Menu").click("Maze lab").wait(5.0);
        assert!(robot.find("(").is_none(), "nothing moves by itself");
        robot.click("Demo").until("Blocked");
        assert_eq!(robot.value("Lives"), "3");
        assert_eq!(robot.until("(4, 2) gained red ghost").wait(3.0).value("Lives"), "2");
        assert_eq!(robot.app.cx.canvas.labels().last().unwrap().text, "(3, 1) gained red ghost");
    });
}
