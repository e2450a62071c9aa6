//! Every screen from fixed seeds, and the time that frames take.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use arcade::{Next, Robot};
use macroquad::texture::get_screen_data;
use macroquad::window::next_frame;
use profile::Memory;
use serde_json::{Value, json};
use ui::Key;
use views::CATALOG;

use super::launch::open_window;
use crate::gpu::Gpu;
use crate::window;

/// Twenty seconds.
const TIMED_FRAMES: usize = 1200;
const LAST_LEVEL: &str = "level-24";

pub fn screenshots(folder: PathBuf, size: [u16; 2]) -> io::Result<()> {
    std::fs::create_dir_all(&folder)?;
    open_window(size, async move {
        let mut gpu = Gpu::new();
        next_frame().await;
        let mut shots = Vec::new();
        views::tour(window::viewport().pixels, &mut |name, app| {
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

/// Prints the milliseconds to the first frame, and those of each game's frames while its autopilot
/// plays, and of the menu's.
pub fn time_frames() {
    let launch = Instant::now();
    open_window(window::USUAL_SIZE, async move {
        let mut gpu = Gpu::new();
        let mut robot = Robot::new(&CATALOG, Memory::default(), window::viewport().pixels);
        gpu.show(robot.app.cx.ui.canvas.finish());
        next_frame().await;
        let mut figures = json!({ "first": milliseconds_since(launch) });
        for game in CATALOG.games {
            // A level is solved in seconds, so the last one is timed, before its first move.
            match game.play(LAST_LEVEL, 1) {
                Some(_) => robot.start(game.name(), LAST_LEVEL, 1),
                None => robot.start(game.name(), game.about().usual_mode, 1).press(Key::B),
            };
            figures[game.name()] = time_screen(&mut robot, &mut gpu).await;
        }
        robot.app.go(Next::Menu);
        figures["menu"] = time_screen(&mut robot, &mut gpu).await;
        println!("{figures}");
    });
}

/// The median frame, and the slowest in a hundred.
async fn time_screen(robot: &mut Robot, gpu: &mut Gpu) -> Value {
    let mut times = Vec::new();
    for _ in 0..TIMED_FRAMES {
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
