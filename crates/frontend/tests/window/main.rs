//! Tests the real window, with real key presses and clicks. These tests need Xvfb, xdotool,
//! ImageMagick, openbox and PulseAudio, so they run only when you ask for them:
//!
//! `cargo test --workspace --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

mod desk;

use std::process::Stdio;
use std::time::Duration;

use desk::{Desk, eventually};

#[test]
#[ignore = "needs Xvfb"]
fn pacman_is_played_from_the_menu_to_a_stored_score() {
    let mut desk = Desk::new();
    desk.write("data/mazes/ambush.lay", "%%%%%%%%%\n%.P..  G%\n%%%%%%%%%");
    desk.open("");
    desk.click("Pacman").click("Mazes").click("ambush.lay").sees(&["Lives", "3"]);
    for prompt in ["Steer to go on", "Steer to go on", "No lives left"] {
        desk.keys("Right").waits_out(prompt).sees(&[prompt]);
    }
    desk.keys("Return").sees(&["Points banked", "2"]).sees(&["Play again"]);
    desk.click("Your name").keys("A d a Return");
    desk.sees(&["Your name", "Ada"]).click("More").click("Watch").keys("End").sees(&["Lives", "0"]);
    let (x, y) = desk.place("[timeline]");
    desk.drag((x, y), (x - 480, y)).sees(&["Lives", "3"]);
    desk.keys("Escape").click("Play again").sees(&["Points", "0"]).quit();
    let score = &desk.scores()[0];
    assert_eq!((&score["name"], &score["score"]), (&"Ada".into(), &2.into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_walks_pacman_and_the_maze_keeps_its_shape_in_any_window() {
    let mut desk = Desk::new();
    desk.write("hall.lay", "%%%%%%%\n%P    %\n%     %\n%  .  %\n%     %\n%     %\n%%%%%%%");
    desk.open("play pacman --maze hall.lay");
    // The ball is in the middle of the play area, and is the only thing of its color.
    for size in ["540 960", "640 480", "1280 720"] {
        desk.resize(size);
        eventually("a round ball", || {
            desk.extent("#FFE9C2")
                .filter(|&(width, height)| width > 8 && width.abs_diff(height) <= 1)
        });
    }
    desk.click_at((640, 445)).sees(&["Cleared at par!"]).quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn two_people_share_the_keyboard_in_a_duel() {
    let mut desk = Desk::new();
    desk.open("play duel --seed 1 --record game.replay");
    desk.click("Person").sees(&["Blue"]).click("Start").sees(&["Time", "0:09"]);
    desk.keys("d Left Left")
        .sees(&["[speed 52]"])
        .keys("space Return")
        .sees(&["Volley", "2/12"])
        .quit();
    let speeds = serde_json::json!([{ "speed": 51 }, { "speed": 52 }]);
    assert_eq!(desk.verify("game.replay")["players"], speeds);
}

#[test]
#[ignore = "needs Xvfb"]
fn monsters_is_played_by_keys_and_buttons_to_its_end() {
    let mut desk = Desk::new();
    desk.open("play monsters --seed 1 --level 3 --record game.replay");
    desk.keys("space w Up").click("[left]").sees(&["Monsters", "frozen"]);
    desk.click("Reappear").sees(&["Caught!"]).quit();
    let state = desk.verify("game.replay");
    assert_eq!(state["player"], serde_json::json!({ "x": 14, "y": 12, "visible": true }));
    assert_eq!(state["status"], "over");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_room_is_won_by_keys_and_buttons_after_an_undo() {
    let mut desk = Desk::new();
    desk.open("play heist --record game.replay");
    desk.keys("Right Right").sees(&["Caught!"]).keys("BackSpace").sees(&["Turns", "1"]);
    desk.click("Disappear").sees(&["Turns", "2"]).keys("Down Right Right Right Right space");
    desk.sees(&["Right on par!"]).quit();
    let state = desk.verify("game.replay");
    assert_eq!((&state["status"], &state["turns"]), (&"won".into(), &8.into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn in_mines_a_drag_aims_and_a_click_fires() {
    let mut desk = Desk::new();
    desk.open("play mines --challenge --seed 1");
    desk.drag((800, 500), (800, 410)).sees(&["[speed 70]"]);
    // A press ends when the pointer leaves the window. Neither moving back in nor releasing the
    // button fires the cannon.
    desk.xdotool("mousemove 800 500 mousedown 1 sleep 0.3 mousemove 1350 500 sleep 0.3");
    desk.xdotool("mousemove 800 300 sleep 0.3 mouseup 1 click 4").sees(&["[speed 71]"]);
    desk.click_at((800, 400)).sees(&["Balls left", "19"]);
    desk.xdotool("key --repeat 19 --repeat-delay 30 space").sees(&["Challenge done!"]).quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lab_steps_and_follows_its_file() {
    let mut desk = Desk::new();
    desk.open("lab");
    desk.keys("Left").sees(&["(4, 2) lost Pacman", "(4, 1) gained Pacman"]);
    desk.click("Demo").sees(&["Lives", "2"]).quit();

    desk.write("m.txt", "1 2\nS.");
    desk.open("lab m.txt");
    desk.write("m.txt", "1 2\nS..");
    desk.sees(&["m.txt:2: "]).keys("Right").sees(&["(1, 2) gained Pacman"]);
    desk.write("m.txt", "1 4\n..SG");
    desk.sees(&["This is the observer pattern"]).keys("Tab Left").sees(&["Lives", "2"]).quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_window_leaves_a_replay_of_all_but_the_last_second() {
    let mut desk = Desk::new();
    desk.open("play pacman --maze classic --seed 1");
    // The autopilot eats at most eight balls in a second.
    desk.keys("b").sees(&["Level", "2"]);
    let left: u64 = desk.text_after("Left").parse().unwrap();
    desk.kill();
    let name = desk.stored()["shelf"][0]["replay"].as_str().unwrap().to_owned();
    let stored = desk.verify(&format!("data/replays/{name}"))["balls_left"].as_u64().unwrap();
    assert!(stored <= left + 8);
}

#[test]
#[ignore = "needs Xvfb"]
fn being_asked_to_terminate_keeps_the_score() {
    let mut desk = Desk::new();
    desk.open("play pacman --seed 1");
    desk.keys("Left").sees(&["Points", "4"]).terminate();
    assert_eq!(desk.scores()[0]["score"], 4);
}

#[test]
#[ignore = "needs Xvfb and openbox"]
fn losing_focus_pauses_and_closing_the_window_keeps_the_score() {
    let mut desk = Desk::new();
    desk.start("openbox", &[]);
    eventually("the window manager", || {
        desk.command("xdotool").arg("get_desktop").output().ok().filter(|at| at.status.success())
    });
    desk.open("play pacman --seed 1");
    desk.keys("Left").sees(&["Points", "4"]).xdotool("key super+d").xdotool("key super+d");
    desk.sees(&["Paused"]).xdotool("search --name Tricade windowactivate --sync key alt+F4").ends();
    assert_eq!(desk.scores()[0]["score"], 4);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_shot_is_heard_and_mute_is_silent() {
    let mut desk = Desk::new();
    let socket = format!(
        "module-native-protocol-unix auth-anonymous=1 socket={}",
        desk.path("sound").display()
    );
    desk.start(
        "pulseaudio",
        &["-n", "--exit-idle-time=-1", "-L", &socket, "-L", "module-null-sink norewinds=1"],
    );
    eventually("the sound server", || desk.path("sound").exists().then_some(()));
    desk.open("play mines --challenge --seed 1");
    let streams = || desk.command("pactl").args(["list", "short", "sink-inputs"]).output().ok();
    eventually("the game's stream", || streams().filter(|listed| !listed.stdout.is_empty()));
    let [muted, heard] = [("Sound off", "19"), ("Sound on", "18")].map(|(notice, balls)| {
        desk.keys("m").sees(&[notice]);
        let mut parec = desk.command("parec");
        parec.args(["--device=null.monitor", "--format=s16le", "--latency-msec=20"]);
        let recording = desk.path(notice);
        let mut parec =
            parec.stdout(Stdio::from(std::fs::File::create(&recording).unwrap())).spawn().unwrap();
        let recorded = || std::fs::read(&recording).unwrap();
        eventually("the recording", || (!recorded().is_empty()).then_some(()));
        desk.keys("space").sees(&["Balls left", balls]);
        std::thread::sleep(Duration::from_secs(1));
        parec.kill().and(parec.wait()).unwrap();
        recorded()
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair).unsigned_abs())
            .max()
            .unwrap()
    });
    assert!(muted == 0 && (2000..32_000).contains(&heard), "muted {muted}, heard {heard}");
    desk.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_release_outside_the_window_ends_a_rewind_and_a_drag() {
    let mut desk = Desk::new();
    desk.open("play mines --seed 1");
    desk.keys("space").sees(&["Misses", "1"]);
    let (x, y) = desk.place("[rewind]");
    desk.xdotool(&format!("mousemove {x} {y} mousedown 1")).sees(&["Rewinding"]);
    desk.xdotool(&format!("mousemove {x} 900 mouseup 1")).sees(&["Aim or fire to go on"]);
    desk.xdotool("mousemove 800 500 mousedown 1 mousemove 800 410").sees(&["[speed 70]"]);
    desk.xdotool("sleep 0.3 mousemove 1350 410 sleep 0.3 mouseup 1");
    desk.xdotool("mousemove 800 600 sleep 0.3 mousemove 800 700 key Up").sees(&["[speed 71]"]);
    desk.quit();
}

#[test]
#[ignore = "needs Xvfb and setxkbmap"]
fn the_keys_in_the_places_of_w_a_s_d_and_ctrl_q_work_on_other_layouts() {
    // These are X11 key codes, which identify a key by its position. The code 37 is Ctrl.
    let [w, a, q] = [25, 38, 24];
    for (layout, quit) in [("fr", a), ("ru", q), ("us -variant dvorak", 53)] {
        let mut desk = Desk::new();
        desk.open("play monsters --seed 1 --record game.replay");
        desk.output("setxkbmap", layout);
        desk.keys(&format!("--delay 150 {w} {w} {a} KP_8 space")).sees(&["Monsters", "frozen"]);
        desk.xdotool(&format!("keydown 37 key {quit} keyup 37")).ends();
        let player = &desk.verify("game.replay")["player"];
        assert_eq!((&player["x"], &player["y"]), (&14.into(), &13.into()), "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn shortcuts_do_nothing_and_a_window_of_one_pixel_does_no_harm() {
    let mut desk = Desk::new();
    desk.open("play monsters --seed 1");
    desk.keys("ctrl+shift+b super+b ctrl+alt+q space").sees(&["Monsters", "from level 1"]);
    desk.sees(&["Monsters", "frozen"]).keys("Escape").click("Menu");
    for page in ["Progress", "Settings"] {
        desk.click(page).sees(&["Back (Esc)", page]).resize("1 1");
        desk.xdotool("sleep 0.3").resize("1280 720");
        desk.keys("Escape").sees(&["TRICADE"]);
    }
    desk.quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_score_of_a_killed_game_is_there_after_the_next_start() {
    let mut desk = Desk::new();
    desk.open("play pacman --seed 1");
    desk.keys("Left").sees(&["Points", "4"]).sees(&["Steer to go on"]);
    eventually("the index", || desk.path("data/scores.json").exists().then_some(()));
    desk.kill();
    desk.open("");
    desk.click("Progress").click("High scores").sees(&["4", "Player"]).quit();
    assert_eq!(desk.scores()[0]["score"], 4);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_plays_on_while_the_lock_is_held_and_stores_the_score_on_quitting() {
    let mut desk = Desk::new();
    desk.write("data/mazes/hall.lay", "%%%%%%\n%P...%\n%%%%%%");
    let lock = std::fs::File::create(desk.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    desk.open("play pacman --maze data/mazes/hall.lay");
    desk.keys("Right").sees(&["Cleared at par!"]).sees(&["Not saved yet"]);
    drop(lock);
    desk.quit();
    assert_eq!(desk.scores()[0]["score"], 3);
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn a_copied_code_verifies_is_pasted_and_is_raced() {
    let mut desk = Desk::new();
    desk.write("hall.lay", "%%%%%%\n%P...%\n%%%%%%");
    desk.open("play pacman --maze hall.lay");
    desk.keys("Right").click("Share").click("Copy the code").sees(&["Code copied"]);
    let code = desk.output("xclip", "-selection clipboard -out");
    assert_eq!(desk.verify(&code)["status"], "won");
    desk.keys("Escape").sees(&["Play again"]).keys("Escape").sees(&["TRICADE"]);
    desk.keys("ctrl+v").sees(&["Player", "3", "points"]).quit();

    desk.open(&format!("race {code}"));
    desk.sees(&["The rival: 0"]).keys("Right").sees(&["A dead heat"]).quit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_map_of_so_long_is_drawn_outlives_a_kill_and_is_exported_beside_its_file() {
    let mut desk = Desk::new();
    desk.write("hall.ber", "111111\n1P0001\n111111\n");
    desk.open("edit hall.ber");
    desk.sees(&["Add balls"]).keys("7 Right space").sees(&["Winnable. Par is 1 step."]);
    eventually("the drawing", || desk.path("data/drawings/maze-1.json").exists().then_some(()));
    desk.kill();

    desk.open("edit hall.ber");
    desk.sees(&["6×3, not saved"]).click("Exit");
    let ((left, top), (right, bottom)) = (desk.place("[top left]"), desk.place("[bottom right]"));
    desk.click_at((left + (right - left) * 3 / 4, (top + bottom) / 2));
    desk.sees(&["Winnable. Par is 3 steps."]).click("Save…").click("so_long");
    desk.click("Replace it").sees(&["Exported as hall.ber"]).quit();
    let map = std::fs::read_to_string(desk.path("hall.ber")).unwrap();
    assert_eq!(map, "111111\n1PC0E1\n111111\n");
}

/// `cargo test --workspace` builds the example that this test runs.
#[test]
#[ignore = "needs Xvfb"]
fn the_tutorials_game_is_played_to_its_end() {
    let mut desk = Desk::new();
    desk.open_program(&format!("{}/../debug/examples/catch", env!("CARGO_TARGET_TMPDIR")), "");
    desk.click("Catch").sees(&["Lives", "3"]).keys("b").sees(&["Points", "1"]).keys("b");
    eventually("the results", || desk.keys("Left").shows("Game over").then_some(()));
    desk.quit();
    assert!(desk.path("target/catch-data/scores.json").exists());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_clip_and_a_backup_go_among_the_downloads_and_the_backup_comes_back() {
    let mut desk = Desk::new();
    desk.open("play heist --level 1");
    desk.sees(&["Turns"]).keys("--delay 300 Right space Down Right Right Right Right space");
    desk.click("Share").click("Make a clip").click("Save the clip").sees(&["Saved as"]);
    assert_eq!(
        desk.output("identify", "-format %m,%w,%h Downloads/heist-level-1.gif[0]"),
        "GIF,480,270"
    );
    desk.keys("Escape").sees(&["Next room"]).keys("Escape");
    desk.click("Settings").click("Backup").click("Save a backup");
    let is_zip = |file: &std::fs::DirEntry| file.path().extension() == Some("zip".as_ref());
    eventually("the backup", || {
        std::fs::read_dir(desk.path("Downloads")).ok()?.flatten().find(is_zip)
    });
    desk.quit();

    std::fs::remove_dir_all(desk.path("data")).unwrap();
    desk.open("");
    desk.click("Settings").click("Backup").click("Restore a backup").click("tricade-");
    desk.click("Restore it").sees(&["Restored 1 score, 1 medal and 1 file."]).quit();
    assert_eq!(desk.scores()[0]["board"]["game"], "heist");
}

/// Clips are painted by our own rasterizer, so this is what makes them look like the window.
#[test]
#[ignore = "needs Xvfb"]
fn the_rasterizer_paints_every_screen_as_the_gpu_does() {
    const VISIBLE_DIFFERENCE: u8 = 24;
    const MOST_DIFFERING_PIXELS: usize = 640 * 480 / 500;
    let desk = Desk::new();
    desk.output(env!("CARGO_BIN_EXE_tricade"), "screenshots --size 640x480 .");
    let mut rasterizer = ui::Rasterizer::default();
    let mut faults = Vec::new();
    tour::visit(&frontend::CATALOG, ui::vec2(640.0, 480.0), &mut |name, app| {
        let painted = rasterizer.paint(app.cx.ui.canvas.finish(), [640, 480]);
        desk.output("convert", &format!("{name}.png -alpha off -depth 8 rgb:shown"));
        let shown = std::fs::read(desk.path("shown")).unwrap();
        let differs = |(ours, gpus): &(&ui::Color32, &[u8])| {
            (0..3).any(|level| ours[level].abs_diff(gpus[level]) > VISIBLE_DIFFERENCE)
        };
        let differing = painted.pixels.iter().zip(shown.chunks(3)).filter(differs).count();
        assert_eq!(shown.len(), 3 * painted.pixels.len());
        if differing > MOST_DIFFERING_PIXELS {
            faults.push(format!("{name}: {differing} pixels differ"));
        }
    });
    assert!(faults.is_empty(), "{faults:?}");
}
