//! Tests that every screen fits in windows of many sizes.

use ui::{Key, Label, Pos2, Rect, vec2};

use crate::script::{SIDEWAYS, Script, on_menu};

/// Returns the layout faults of a screen: texts that are cut off or overlap, and buttons that a
/// finger cannot press.
fn faults(ui: &ui::Ui, window: Rect) -> Vec<String> {
    // A label's rectangle includes empty space above and below its letters.
    let ink = |label: &Label| label.rect.shrink2(vec2(0.5, 0.14 * label.rect.height().min(60.0)));
    let labels = ui.canvas.labels();
    let mut faults = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        if label.is_cut || !window.contains_rect(label.rect) {
            faults.push(format!("{:?} is cut off", label.text));
        }
        for other in labels[..index].iter().filter(|other| ink(other).intersects(ink(label))) {
            faults.push(format!("{:?} overlaps {:?}", label.text, other.text));
        }
    }
    for target in ui.targets().map(|target| target * ui.canvas.scale()) {
        if target.size().min_elem() < 43.9 || !window.expand(0.1).contains_rect(target) {
            faults.push(format!("a finger cannot press {target}"));
        }
    }
    faults
}

#[test]
fn text_fits_and_every_target_is_44_pixels_at_any_size() {
    let desktops = [(640, 480), (1280, 720), (1920, 1080), (1688, 720), (800, 800), (800, 1400)];
    let phones = [(360, 560), (390, 664), (400, 800), (540, 960), (640, 320), (750, 340)];
    let mut found = Vec::new();
    for (width, height) in desktops.into_iter().chain(phones) {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
        tour::visit(&frontend::CATALOG, window.size(), &mut |name, app| {
            let faults = faults(&app.cx.ui, window);
            found.extend(faults.iter().map(|fault| format!("{name} at {width}x{height}: {fault}")));
        });
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_can_be_drawn_at_a_degenerate_size() {
    let sizes = [(0.0, 0.0), (1.0, 1.0), (30.0, 900.0), (4000.0, 90.0), (1.0, 5000.0)];
    let mut screens = 0;
    tour::visit(&frontend::CATALOG, vec2(1280.0, 720.0), &mut |name, app| {
        for (width, height) in sizes {
            app.frame(ui::Viewport::plain(vec2(width, height)), 0.0);
            assert!(!app.cx.ui.canvas.labels().is_empty(), "{name}");
            app.cx.ui.canvas.finish();
        }
        app.frame(ui::Viewport::plain(vec2(1280.0, 720.0)), 0.0);
        screens += 1;
    });
    assert!(screens > 20);
}

#[test]
fn a_dense_screen_gets_the_same_layout_with_more_pixels() {
    let places = |density: f32| {
        let robot = &mut on_menu(SIDEWAYS * density);
        robot.viewport.density = density;
        robot.frames(1).app.cx.ui.targets().collect::<Vec<_>>()
    };
    assert_eq!(places(1.0), places(2.0));
}

#[test]
fn ten_scores_can_all_be_reached_on_a_sideways_phone() {
    let robot = &mut on_menu(SIDEWAYS);
    for seed in 0..10 {
        robot.start("pacman", "classic", seed).press(Key::Left).wait(0.5);
    }
    robot.press(Key::Escape).click("Menu").click("Progress").click("High scores");
    assert!(robot.sees("1 / 4") && robot.exactly("10").is_none());
    assert!(robot.click("Next").click("Next").click("Next").exactly("10").is_some());
}

#[test]
fn every_key_has_a_caption_that_fits_its_button() {
    let robot = &mut on_menu(vec2(360.0, 560.0));
    robot.click("Settings").click("Change the keys");
    for &key in Key::ALL {
        robot.bind("up", key.name()).frames(1);
        let label = robot.labels().iter().find(|label| label.text == key.caption());
        assert!(label.is_some_and(|label| !label.is_cut), "{key:?}");
    }
}

#[test]
fn every_levels_name_and_advice_fit_on_the_smallest_phones() {
    for pixels in [vec2(360.0, 560.0), vec2(640.0, 320.0)] {
        let window = Rect::from_min_size(Pos2::ZERO, pixels);
        let robot = &mut on_menu(pixels);
        let mut found = Vec::new();
        for game in ["heist", "sapper"] {
            for number in 1..=36 {
                robot.start(game, &format!("level-{number}"), 0);
                found.extend(faults(&robot.app.cx.ui, window));
            }
            robot.press(Key::Escape).click("All ").frames(2);
            let tabs: Vec<Rect> = robot.app.cx.ui.targets().collect();
            for tab in tabs.into_iter().rev().take(7) {
                robot.wait(0.6).click_at(tab.center());
                found.extend(faults(&robot.app.cx.ui, window));
            }
        }
        assert!(found.is_empty(), "{}", found.join("\n"));
    }
}
