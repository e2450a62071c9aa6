//! Every screen from fixed seeds, and the time that frames take.

use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Instant;

use headless::Error;
use macroquad::texture::get_screen_data;
use macroquad::window::next_frame;
use profile::{Memory, Storage};

use super::robot::{FRAME_SECONDS, Robot};
use super::{HAS_WINDOW, open_window};
use crate::app::App;
use crate::input::KeyCode::{B, Enter, Escape, G, Left, Right, Space, Up};
use crate::screens::Next;
use crate::{games, window};

/// Visits every screen, and shows each to the camera.
pub fn tour(pixels: epaint::Vec2, camera: &mut dyn FnMut(&str, &mut App)) {
    let storage = Memory::default();
    let _ = storage
        .write("mazes/vault.txt", b"5 9\nT..X..K.G\n.X.X.XXX.\n.X...X.K.\n.XXX.X.X.\nS..K...XG");
    let _ = storage.write("mazes/broken.txt", b"2 3\nS..\n....");
    let robot = &mut Robot::new(storage, pixels, camera);
    robot.wait(4.6).shoot("menu").click("Mazes").shoot("mazes");
    robot
        .start("pacman", "tour", 7)
        .shoot("pacman-card")
        .press(B)
        .until("8 balls")
        .shoot("pacman-super");
    robot.until("Level 3").wait(1.5).shoot("pacman").press(G).shoot("pacman-minds").press(G);
    robot.press(Escape).shoot("pause");
    robot.start("pacman", "tour", 7);
    for way in [Left, Right] {
        robot.press(way).until("Steer to go on");
    }
    robot.shoot("pacman-ready").press(Left).until("No lives left").shoot("pacman-offer");
    robot
        .press(Enter)
        .until("Points banked")
        .shoot("results")
        .click("Watch replay")
        .wait(6.0)
        .shoot("viewer");

    robot
        .start("monsters", "level-5", 3)
        .shoot("monsters-card")
        .press(B)
        .wait(2.4)
        .shoot("monsters");
    robot.press(B).press(Space).press(Up).press(Up).wait(0.9).shoot("monsters-hidden");
    robot.start("mines", "challenge", 11).shoot("mines-card").press(B).wait(5.52).shoot("mines");
    robot.until("Challenge done!").shoot("results-practice").click("Menu");

    robot.click("Maze lab").click("Demo").wait(4.85).shoot("lab").press(Escape);
    for (entry, name) in [
        ("Levels", "levels"),
        ("High scores", "scores"),
        ("Replays", "replays"),
        ("Settings", "settings"),
    ] {
        robot.click(entry).shoot(name).press(Escape);
    }
}

pub fn screenshots(folder: PathBuf, size: [u16; 2]) -> Result<(), Error> {
    std::fs::create_dir_all(&folder)?;
    open_window(size, async move {
        let mut gpu = window::gpu();
        HAS_WINDOW.store(true, Ordering::Relaxed);
        next_frame().await;
        let mut shots = Vec::new();
        tour(window::pixels(), &mut |name, app| {
            shots.push((folder.join(format!("{name}.png")), app.cx.canvas.finish()));
        });
        for (path, drawing) in shots {
            gpu.show(drawing);
            get_screen_data().export_png(&path.to_string_lossy());
            next_frame().await;
        }
    });
    Ok(())
}

/// Prints the milliseconds to the first frame, and those of the median and the slowest frame in a
/// hundred while each game's autopilot plays for twenty seconds.
pub fn time_frames() -> Result<(), Error> {
    let launch = Instant::now();
    open_window(window::USUAL_SIZE, async move {
        let (mut gpu, mut no_camera) = (window::gpu(), |_: &str, _: &mut App| {});
        HAS_WINDOW.store(true, Ordering::Relaxed);
        let mut robot = Robot::new(Memory::default(), window::pixels(), &mut no_camera);
        gpu.show(robot.app.cx.canvas.finish());
        next_frame().await;
        let mut figures = serde_json::json!({ "first": launch.elapsed().as_secs_f64() * 1e3 });
        for cabinet in games::ALL.iter().map(Some).chain([None]) {
            match cabinet {
                Some(cabinet) => {
                    _ = robot.start(cabinet.name(), cabinet.poster().usual_mode, 1).press(B);
                }
                None => robot.app.go(Next::Menu),
            }
            let mut times = Vec::new();
            for _ in 0..1200 {
                let start = Instant::now();
                robot.app.frame(window::pixels(), FRAME_SECONDS);
                gpu.show(robot.app.cx.canvas.finish());
                next_frame().await;
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
            times.sort_by(f64::total_cmp);
            let name = cabinet.map_or("menu", |cabinet| cabinet.name());
            figures[name] = serde_json::json!({ "median": times[600], "p99": times[1188] });
        }
        println!("{figures}");
    });
    Ok(())
}
