//! The stage of Monsters.

mod levels;
mod view;

use std::collections::VecDeque;

use engine::{Game, Status};
use epaint::Rect;
use maze::Direction;
use monster_game::{Event, Input, MonsterGame, Setup};

use crate::context::Context;
use crate::keys::{Action, steering_hint};
use crate::screens::{Screen, clock_time};
use crate::sound::Sound;
use crate::stage::{Card, Mark, Outcome, Poster, Scene, Stage};
use crate::theme::{CORAL, GOLD, GREEN};
use crate::ui::Cut;

pub struct Monsters {
    view: view::View,
    /// Each gets a tick of its own.
    presses: VecDeque<Input>,
}

impl Stage for Monsters {
    type Game = MonsterGame;

    const POSTER: Poster = Poster {
        title: "Monsters",
        tagline: "Grab the treasure. Vanish in time.",
        color: GREEN,
        usual_mode: "level-1",
        daily_mode: "level-1",
        demo_mode: "level-4",
        other_modes: "Levels",
        prompt: "Move to go on",
        tiebreak: "less time",
    };

    fn setup(mode: &str, seed: u64) -> Option<Setup> {
        Setup::new(seed).at_level(mode.strip_prefix("level-")?.parse().ok()?).ok()
    }

    fn mode(setup: &Setup) -> String {
        format!("level-{}", setup.level())
    }

    fn other_modes(cx: &mut Context) -> Box<dyn Screen> {
        Box::new(levels::Levels::new(cx.fresh_seed()))
    }

    fn card(_: &MonsterGame, cx: &Context) -> Card {
        let keys = vec![
            (steering_hint(&Direction::ALL, cx.settings()), "Move"),
            (cx.hint(Action::Act), "Disappear"),
        ];
        let rule = "You are P. Collect every O and touch no M. Disappear, and nobody can see you, \
                    not even you. Reappear to collect: the next O is then worth 1 instead of 3.";
        Card {
            rule,
            controls: if cx.input.is_touch {
                vec![("Buttons".into(), "Move and hide")]
            } else {
                keys
            },
        }
    }

    fn outcome(&self, game: &MonsterGame) -> Outcome {
        let headline = if game.status() == Status::Won { "You won!" } else { "Caught!" };
        let facts =
            vec![("Level", game.level().number.to_string()), ("Time", clock_time(game.tick()))];
        Outcome { headline, unit: ["point", "points"], facts }
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Caught { .. } => Some(Mark::Catch),
            Event::LevelCleared { .. } => Some(Mark::Level),
            Event::Collected { .. } => Some(Mark::Hit),
            _ => None,
        }
    }

    fn new(game: &MonsterGame) -> Self {
        Self { view: view::View::new(game), presses: VecDeque::new() }
    }

    fn observe(
        &mut self,
        _: &MonsterGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        sounds.extend(events.iter().filter_map(sound));
        self.view.observe(events)
    }

    fn draw(&mut self, scene: &Scene<MonsterGame>, area: Rect, cx: &mut Context) {
        self.view.draw(scene, area, cx);
    }

    fn draw_panels(
        &mut self,
        game: &MonsterGame,
        [mut figures, mut buttons]: [Rect; 2],
        cx: &mut Context,
    ) {
        cx.figure(figures.cut_top(54.0), "Points", game.score(), GREEN);
        let timer = figures.cut_bottom(8.0);
        let [level, left, worth, step] = figures.rows(0.0);
        cx.fact(level, "Level", &format!("{} of {}", game.level().number, game.last_level()));
        cx.fact(left, "Treasures left", &game.treasures().len().to_string());
        cx.fact(worth, "Next is worth", &game.treasure_points().to_string());
        cx.fact(step, "Monsters", view::mood(game));
        let due = 1.0 - game.monsters_step_in() as f32 / game.level().step_ticks as f32;
        cx.bar(timer, due, if game.player().is_visible() { CORAL } else { GOLD });

        let label = if game.player().is_visible() { "Disappear" } else { "Reappear" };
        let toggle = cx.pad(buttons.cut_bottom(buttons.height() * 0.28), label);
        if toggle.is_down && cx.input.event == Some(crate::input::Event::Press) {
            self.presses.push_back(Input::Toggle);
        }
        buttons.cut_bottom(6.0);
        self.presses.extend(cx.arrow_pads(buttons).map(step_toward));
    }

    fn listen(&mut self, _: &MonsterGame, _: Rect, cx: &mut Context) {
        match cx.action() {
            Some((Action::Steer(direction), _)) => self.presses.push_back(step_toward(direction)),
            Some((Action::Act, 0)) => self.presses.push_back(Input::Toggle),
            _ => {}
        }
    }

    fn has_input(&self) -> bool {
        !self.presses.is_empty()
    }

    fn forget_input(&mut self) {
        self.presses.clear();
    }

    fn input(&mut self, _: &MonsterGame, _: &Context) -> Input {
        self.presses.pop_front().unwrap_or_default()
    }
}

fn step_toward(direction: Direction) -> Input {
    match direction {
        Direction::Up => Input::Up,
        Direction::Left => Input::Left,
        Direction::Down => Input::Down,
        Direction::Right => Input::Right,
    }
}

fn sound(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Moved => Sound::Step,
        Event::Disappeared => Sound::Disappear,
        Event::Reappeared => Sound::Reappear,
        Event::Collected { .. } => Sound::Treasure,
        Event::MonstersStepped => Sound::Stomp,
        Event::Caught { .. } => Sound::Caught,
        Event::LevelCleared { .. } => Sound::Cleared,
        _ => return None,
    })
}
