//! The commands that save a screenshot of every screen, and that measure how long frames take. Both
//! let a [`Robot`] play from fixed seeds, and show its frames in a real window.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use crate::CATALOG;
use arcade::{Next, Robot};
use macroquad::texture::get_screen_data;
use macroquad::window::next_frame;
use maze::MAX_SIDE;
use profile::Memory;
use serde_json::{Value, json};
use ui::{Key, Phase, Pointer, Raw, Vec2};

use super::launch::open_window;
use crate::gpu::Gpu;
use crate::window;

/// Each screen is timed for twenty seconds of frames.
const TIMED_FRAMES: usize = 1200;
const LAST_LEVEL: &str = "level-24";

pub fn screenshots(folder: PathBuf, size: [u16; 2]) -> io::Result<()> {
    std::fs::create_dir_all(&folder)?;
    open_window(size, async move {
        let mut gpu = Gpu::new();
        next_frame().await;
        let mut shots = Vec::new();
        tour::visit(&CATALOG, window::viewport().pixels, &mut |name, app| {
            shots.push((folder.join(format!("{name}.png")), app.cx.ui.canvas.finish()));
        });
        for (path, drawing) in shots {
            gpu.show(drawing);
            get_screen_data().export_png(&path.to_string_lossy());
            next_frame().await;
        }
    });
    Ok(())
}

/// Prints, as JSON, the milliseconds until the first frame. Also prints the frame times of each
/// game under its autopilot, of the busiest moments, of the menu and of the editor.
pub fn time_frames() {
    let launch = Instant::now();
    open_window(window::USUAL_SIZE, async move {
        let mut gpu = Gpu::new();
        let mut robot = Robot::new(&CATALOG, Memory::default(), window::viewport().pixels);
        gpu.show(robot.app.cx.ui.canvas.finish());
        next_frame().await;
        let mut figures = json!({ "first": milliseconds_since(launch) });
        for game in CATALOG.games {
            // The autopilot solves a level in seconds, so the last level is timed before its first
            // move.
            match game.play(LAST_LEVEL, 1) {
                Some(_) => robot.start(game.name(), LAST_LEVEL, 1),
                // Enter starts a game for two, and B hands any other game to the autopilot.
                None => {
                    robot.start(game.name(), game.about().usual_mode, 1).keys(&[Key::Enter, Key::B])
                }
            };
            figures[game.name()] = time_screen(&mut robot, &mut gpu, |_, _| {}).await;
        }
        figures["the busiest Rush"] = time_screen(&mut robot, &mut gpu, keep_a_long_chain).await;
        figures["the largest explosion"] = time_screen(&mut robot, &mut gpu, blow_up_a_field).await;
        robot.app.go(Next::Menu);
        figures["menu"] = time_screen(&mut robot, &mut gpu, |_, _| {}).await;
        for (name, zooms) in [("editing 256x256", 0), ("editing 256x256, zoomed in", 5)] {
            robot = largest_maze_in_editor();
            for _ in 0..zooms {
                robot.press(Key::I);
            }
            figures[name] = time_screen(&mut robot, &mut gpu, scribble).await;
        }
        println!("{figures}");
    });
}

/// Skips ahead in the autopilot's Rush, so that only the frames of a long chain are timed.
fn keep_a_long_chain(robot: &mut Robot, frame: usize) {
    const LONG_CHAIN: u32 = 10;
    if frame == 0 {
        robot.start("rush", "random", 7).press(Key::B);
    }
    while robot.value("Chain").parse().is_ok_and(|chain: u32| chain < LONG_CHAIN) {
        robot.frames(1);
    }
}

/// Sets off a field with the most mines and crates allowed, again and again.
fn blow_up_a_field(robot: &mut Robot, frame: usize) {
    const EXPLOSION_FRAMES: usize = 100;
    if frame.is_multiple_of(EXPLOSION_FRAMES) {
        let [mines, crates] = ["*", "C"].map(|piece| piece.repeat(16) + "\n");
        let field = format!("field = '''\n{}{}'''", mines.repeat(2), crates.repeat(4));
        robot.app.go(Next::Menu);
        robot.app.open_file("full.toml", field.as_bytes());
        robot.until("Mines left").press(Key::Space);
        while robot.value("Mines left") == "32" {
            robot.frames(1);
        }
    }
}

fn largest_maze_in_editor() -> Robot {
    let maze = maze::generate(1, MAX_SIDE, MAX_SIDE).expect("the size is within the limits");
    let mut robot = Robot::new(&CATALOG, Memory::default(), window::viewport().pixels);
    robot.click("Create").app.open_file("largest.lay", maze.to_string().as_bytes());
    robot.until("256×256");
    robot
}

/// Draws one frame's part of a scribble, in strokes of half a second around the window's middle.
fn scribble(robot: &mut Robot, frame: usize) {
    const STROKE_FRAMES: usize = 30;
    let phase = match frame % STROKE_FRAMES {
        0 => Phase::Down,
        last if last == STROKE_FRAMES - 1 => Phase::Up,
        _ => Phase::Move,
    };
    let angle = frame as f32 / STROKE_FRAMES as f32;
    let reach = robot.viewport.pixels.y / 3.0 * frame as f32 / TIMED_FRAMES as f32;
    let at = robot.viewport.pixels / 2.0 + Vec2::angled(angle) * reach;
    robot.app.cx.ui.input.push(Raw::Pointer(Pointer::Mouse, phase, at.to_pos2()));
}

/// Returns the median frame time and the 99th percentile. `player` is called before each frame.
async fn time_screen(robot: &mut Robot, gpu: &mut Gpu, player: fn(&mut Robot, usize)) -> Value {
    let mut times = Vec::new();
    for frame in 0..TIMED_FRAMES {
        player(robot, frame);
        let start = Instant::now();
        gpu.show(robot.frames(1).app.cx.ui.canvas.finish());
        next_frame().await;
        times.push(milliseconds_since(start));
    }
    times.sort_by(f64::total_cmp);
    json!({ "median": times[TIMED_FRAMES / 2], "p99": times[TIMED_FRAMES * 99 / 100] })
}

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}
