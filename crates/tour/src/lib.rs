//! Internal to Tricade: nothing here is a public API, and any of it may change.
//!
//! A script that visits every screen, with fixed seeds. The screenshots and the layout tests both
//! run this tour.

use arcade::{App, Catalog, Robot};
use profile::{Memory, Storage};
use ui::Key::{self, B, Down, Enter, Escape, G, H, Left, R, Right, Space, Tab, Up, X};
use ui::Vec2;

/// The files of someone who has played for a few days.
const FILES: [(&str, &str); 6] = [
    ("progress.json", include_str!("progress.json")),
    ("fields/row.toml", "field = '..*.A.*'"),
    ("rooms/gap.toml", "rows = ['P.X.M', '###O#']"),
    ("rooms/typo.toml", "rows = ['P.O', 'P..']"),
    ("mazes/vault.txt", "5 9\nT..X..K.G\n.X.X.XXX.\n.X...X.K.\n.XXX.X.X.\nS..K...XG"),
    ("mazes/broken.txt", "2 3\nS..\n...."),
];
/// The length of a frame when the tour has to get through a whole game quickly.
const HURRIED_FRAME_SECONDS: f32 = 0.1;
/// The time that a new screen needs to fade in.
const SETTLING_SECONDS: f32 = 0.2;
/// A window whose shorter side has at most this many pixels is shown as on a touch screen.
const WIDEST_PHONE: f32 = 430.0;
const UNCERTAIN_MAZE: &[u8] = b"#########\n#P..#..E#\n#.#.#.#.#\n#*..K..*#\n#########";

/// Visits every screen in a window of this size, and calls `camera` with the screen's name and the
/// app.
pub fn visit(catalog: &'static Catalog, pixels: Vec2, camera: &mut dyn FnMut(&str, &mut App)) {
    let storage = Memory::default();
    for (name, text) in FILES {
        storage.write(name, text.as_bytes()).expect("memory can be written");
    }
    let robot = &mut Robot::new(catalog, storage, pixels);
    let mut shoot = |robot: &mut Robot, name: &str| {
        robot.app.cx.ui.input.is_touch = pixels.min_elem() <= WIDEST_PHONE;
        camera(name, &mut robot.wait(SETTLING_SECONDS).app);
    };

    shoot(Robot::new(catalog, Memory::default(), pixels).wait(3.9), "menu");
    shoot(robot.click("Pacman").click("Mazes"), "mazes");
    shoot(robot.click("In turns").click("classic"), "turns-card");
    shoot(robot.press(B).wait(8.0), "turns");

    shoot(robot.start("pacman", "tour", 7), "pacman-card");
    shoot(robot.press(B).wait(13.0), "pacman");
    shoot(robot.press(G), "pacman-minds");
    shoot(robot.press(G).press(Escape), "pause");
    shoot(robot.start("pacman", "river", 7).press(B).wait(6.0), "pacman-river");
    robot.start("pacman", "tour", 7).press(Left).until("Steer to go on");
    shoot(robot.press(Right).until("Steer to go on"), "pacman-ready");
    shoot(robot.press(Left).until("Play on"), "pacman-offer");
    shoot(robot.press(Enter).until("Play again"), "results");
    shoot(robot.click("Share").wait(2.0), "share");
    shoot(robot.press(Escape).click("More").click("Watch").wait(6.0), "viewer");
    shoot(robot.click("Race").press(Right).wait(1.2), "race");
    robot.until("Steer to go on").press(Left).until("Steer to go on").press(Left).until("Play on");
    shoot(robot.press(Enter).until("Race again"), "race-results");

    shoot(robot.start("rush", "random", 7), "rush-card");
    shoot(robot.press(B).until("513").wait(0.1), "rush");
    shoot(robot.press(Escape), "rush-pause");

    shoot(robot.start("monsters", "level-5", 3), "monsters-card");
    shoot(robot.press(B).wait(2.4), "monsters");
    shoot(robot.press(B).press(Space).press(Up).press(Up).wait(0.9), "monsters-hidden");
    shoot(robot.press(Space).until("Play again").wait(1.0), "monsters-caught");

    shoot(robot.start("heist", "level-1", 0), "heist-card");
    shoot(robot.press(Right).press(Right).wait(0.3), "heist-caught");
    shoot(robot.press(H), "heist-hint");
    shoot(robot.press(H).until("Disappear now"), "heist-advice");
    robot.keys(&[R, Right, Space, Down, Right, Right, Right, Right, Space]);
    shoot(robot.until("Next room"), "heist-medal");
    shoot(robot.wait(1.0), "heist-results");
    shoot(robot.click("More"), "results-more");
    shoot(robot.click("All rooms"), "rooms");
    shoot(robot.click("More"), "rooms-own");
    shoot(robot.start("heist", "level-27", 0).keys(&[X, X]).until("No win"), "heist-dead-end");
    shoot(robot.start("heist", "level-24", 0).press(B).wait(0.6), "heist");
    shoot(robot.press(Escape), "heist-pause");

    shoot(robot.start("sapper", "level-1", 0), "sapper-card");
    shoot(robot.press(Space).wait(3.0).press(B).until("Next field"), "sapper-results");
    shoot(robot.click("More").click("All fields").click("More").wait(0.5), "fields-own");
    shoot(robot.start("sapper", "level-24", 0).press(B).wait(6.6), "sapper");
    shoot(robot.press(Escape), "sapper-pause");
    robot.start("sapper", "level-35", 0).press(B).until("[loaded bouncer]");
    shoot(robot.wait(0.2), "sapper-hand");
    shoot(robot.press(Escape).click("All fields").click("Tricks"), "fields");

    shoot(robot.start("tag", "easy", 7), "tag-seats");
    shoot(robot.press(Enter).wait(0.3), "tag-countdown");
    shoot(robot.wait(2.0).press(Up).until("[super for").wait(1.0), "tag");
    shoot(robot.start("scapegoat", "two", 7), "scapegoat-seats");
    shoot(
        robot.press(Enter).wait(2.5).keys(&[Key::D, Left]).wait(1.0).press(Space).wait(0.6),
        "scapegoat",
    );
    shoot(robot.press(Escape), "scapegoat-pause");
    shoot(robot.start("duel", "good", 2), "duel-seats");
    shoot(robot.press(Enter).wait(2.6), "duel");
    robot.frame_seconds = HURRIED_FRAME_SECONDS;
    while robot.find("Games won").is_none() {
        robot.press(Space).wait(1.0);
    }
    robot.frame_seconds = Robot::FRAME_SECONDS;
    shoot(robot.until("Rematch"), "duel-results");

    shoot(robot.start("mines", "endless", 11).press(Down).press(Escape), "mines-pause");
    shoot(robot.start("mines", "challenge", 11), "mines-card");
    shoot(robot.press(B).wait(5.52), "mines");
    shoot(robot.until("Play again"), "results-practice");

    shoot(robot.press(Escape).click("Daily"), "daily");
    shoot(robot.click("Rush").press(Left).wait(1.0), "daily-rush");
    robot.frame_seconds = HURRIED_FRAME_SECONDS;
    while robot.find("Back to the Daily").is_none() {
        robot.press(Left).wait(1.0).press(Up).wait(1.0);
    }
    robot.frame_seconds = Robot::FRAME_SECONDS;
    shoot(robot, "daily-results");
    shoot(robot.click("Back to the Daily"), "daily-played");
    shoot(robot.press(Escape).wait(2.0), "menu-played");

    shoot(robot.click("Create"), "editor-start");
    shoot(robot.click("Generated").until("Winnable").press(X), "editor-maze");
    shoot(robot.press(R), "editor-size");
    shoot(robot.click("Done").press(Enter).click("so_long"), "editor-file");
    robot.click("Close").press(Escape).click("A room").click("Empty");
    shoot(robot.until("The room has no"), "editor-empty");
    draw_a_room(robot);
    shoot(robot.press(H).until("Par is"), "editor-room");
    shoot(robot.press(Tab), "editor-trial");
    shoot(robot.press(Tab).press(Escape), "editor-drawings");
    robot
        .app
        .open_file("hand.toml", b"hand = ['drill', 'planter']\nfield = ['..*.###', '..C.#**']");
    shoot(
        robot.until("Not winnable").press(R).click("[add a plain]").until("Par is"),
        "editor-hand",
    );
    shoot(robot.click("Done").press(H), "editor-field");
    robot.press(Escape).press(Escape);

    shoot(robot.press(Escape).click("More"), "menu-more");
    shoot(robot.click("Observer lab").click("Demo").wait(4.85), "lab");
    shoot(robot.press(Escape).click("Monsters").click("Levels"), "levels");
    shoot(robot.press(Escape).click("Progress"), "progress");
    shoot(robot.click("High scores"), "scores");
    shoot(robot.click("Player").wait(3.0), "replay");
    shoot(robot.press(Escape).press(Escape).click("Replays"), "replays");
    shoot(robot.click("Delete"), "deleting");
    shoot(robot.click("Rush, "), "question");
    shoot(
        robot.click("Cancel").click("Done").press(Escape).press(Escape).click("Settings"),
        "settings",
    );
    shoot(robot.click("Backup"), "backup");
    shoot(robot.press(Escape).click("Change the keys"), "keys");
    shoot(robot.click("For two"), "keys-for-two");
    robot.app.open_file("garden.txt", UNCERTAIN_MAZE);
    shoot(robot.until("Check the symbols"), "symbols");
}

/// Draws a small room in the editor. The cursor must be at its starting place, on the player.
fn draw_a_room(robot: &mut Robot) {
    let strokes: [(Key, &[Key]); 7] = [
        (Key::Key1, &[Right, Right, Right]),
        (Key::Key1, &[Down]),
        (Key::Key4, &[Up, Right, Right]),
        (Key::Key6, &[Down, Down]),
        (Key::Key8, &[Down, Left, Left, Left]),
        (Key::Key4, &[Down, Left, Left]),
        (Key::Key5, &[Right, Right, Right, Right, Right, Right]),
    ];
    for (piece, way) in strokes {
        robot.press(piece).keys(way).press(Space);
    }
}
