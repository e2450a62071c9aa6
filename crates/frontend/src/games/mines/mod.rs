//! The stage of Mines.

mod controls;
mod scenery;
mod view;

use epaint::emath::Align2;
use epaint::{Rect, vec2};
use maze::Direction;
use mine_game::{Cannon, Event, Input, MineGame, Setup};

use crate::context::Context;
use crate::keys::{Action, steering_hint};
use crate::screens::{Play, Screen};
use crate::sound::Sound;
use crate::stage::{Card, Mark, Outcome, Poster, Scene, Stage};
use crate::theme::{CORAL, DIM, INK, LIT, NOTE, SKY};
use crate::ui::{Cut, Icon};

#[derive(Default)]
pub struct Mines {
    view: view::View,
    controls: controls::Controls,
}

impl Stage for Mines {
    type Game = MineGame;

    const POSTER: Poster = Poster {
        title: "Mines",
        tagline: "Judge the arc. Hit the mines.",
        color: CORAL,
        usual_mode: "endless",
        daily_mode: "challenge",
        demo_mode: "challenge",
        other_modes: "Challenge",
        prompt: "Aim or fire to go on",
        tiebreak: "fewer misses",
    };

    fn setup(mode: &str, seed: u64) -> Option<Setup> {
        [Setup::endless(seed), Setup::challenge(seed)]
            .into_iter()
            .find(|setup| Self::mode(setup) == mode)
    }

    fn mode(setup: &Setup) -> String {
        if setup.is_challenge() { "challenge" } else { "endless" }.into()
    }

    fn other_modes(cx: &mut Context) -> Box<dyn Screen> {
        Box::new(Play::<Self>::new(Setup::challenge(cx.fresh_seed())))
    }

    fn card(game: &MineGame, cx: &Context) -> Card {
        let controls = if cx.input.is_touch {
            vec![("Tap".into(), "Fire"), ("Drag up or down".into(), "Speed")]
        } else {
            let keys = steering_hint(&[Direction::Up, Direction::Down], cx.settings());
            vec![
                (format!("Click, {}", cx.hint(Action::Act)), "Fire"),
                (format!("Drag, wheel, {keys}"), "Speed"),
            ]
        };
        let rule = if Self::is_endless(game) {
            "Choose a speed that lands the ball on a mine. New mines keep coming, and your score \
             is your longest run of hits. To end the game, pause and choose Finish."
        } else {
            "Hit as many mines as you can with 20 balls. Watch the flag: the wind changes after \
             every shot. One blast can clear two or three mines that lie close together."
        };
        Card { rule, controls }
    }

    fn outcome(&self, game: &MineGame) -> Outcome {
        let facts = vec![("Hits", game.hits().to_string()), ("Misses", game.misses().to_string())];
        match game.shots_left() {
            Some(_) => Outcome { headline: "Challenge done!", unit: ["hit", "hits"], facts },
            None => Outcome { headline: "Cease fire", unit: ["hit", "hits in a row"], facts },
        }
    }

    fn mark(event: &Event) -> Option<Mark> {
        matches!(event, Event::MineCleared { .. }).then_some(Mark::Hit)
    }

    fn tiebreak(game: &MineGame) -> Option<u32> {
        Some(game.misses())
    }

    fn is_endless(game: &MineGame) -> bool {
        game.shots_left().is_none()
    }

    fn new(_: &MineGame) -> Self {
        Self::default()
    }

    fn observe(
        &mut self,
        game: &MineGame,
        events: &[Event],
        sounds: &mut Vec<Sound>,
    ) -> Option<f32> {
        sounds.extend(events.iter().filter_map(|event| match event {
            Event::Fired => Some(Sound::Shot),
            Event::Exploded { hits: 0, .. } => Some(Sound::Dud),
            Event::Exploded { .. } => Some(Sound::Blast),
            Event::LeftField => Some(Sound::Bump),
            _ => None,
        }));
        sounds.extend(
            events
                .iter()
                .any(|event| matches!(event, Event::Exploded { hits: 2.., .. }))
                .then_some(Sound::LevelUp),
        );
        self.view.observe(game, events)
    }

    fn draw(&mut self, scene: &Scene<MineGame>, area: Rect, cx: &mut Context) {
        self.view.draw(scene, area, cx);
    }

    fn draw_panels(&mut self, game: &MineGame, [mut tally, mut aim]: [Rect; 2], cx: &mut Context) {
        let [hits, misses] = tally.cut_top(62.0).columns(4.0);
        cx.figure(hits, "Hits", game.hits(), CORAL);
        cx.figure(misses, "Misses", game.misses(), DIM);
        cx.fact(tally.cut_top(26.0), "Hits in a row", &game.run().to_string());
        match game.shots_left() {
            Some(shots) => {
                cx.fact(tally.cut_top(26.0), "Balls left", &shots.to_string());
                for cell in tally.cut_top(32.0).cells(10, 2, 0.0).into_iter().take(shots as usize) {
                    cx.canvas.circle(cell.center(), 5.0, INK);
                }
            }
            None => {
                cx.fact(tally.cut_top(26.0), "Best run", &engine::Game::score(game).to_string());
            }
        }

        let speed = game.cannon().speed();
        let mut top = aim.cut_top(56.0);
        let pads = Rect::from_center_size(top.cut_right(84.0).center(), vec2(84.0, 38.0))
            .columns::<2>(6.0);
        for (rect, (way, name, step)) in
            pads.into_iter().zip([(Direction::Down, "slower", -1), (Direction::Up, "faster", 1)])
        {
            let response = cx.icon_pad(rect, Icon::Arrow(way), name);
            if cx.fires(response) {
                self.controls.nudge(game, step);
            }
        }
        cx.figure(top, "Speed", speed, INK);
        let bar = aim.cut_top(12.0);
        cx.bar(bar, speed as f32 / Cannon::MAX_SPEED as f32, CORAL);
        if cx.pointer_area(bar.expand(6.0)).is_down {
            let share = (cx.input.pointer.x - bar.left()) / bar.width();
            self.controls.aim((share * Cannon::MAX_SPEED as f32).round() as u32);
        }
        aim.cut_top(6.0);
        let last = game.last_shot().map_or("none".into(), |ball| ball.speed().to_string());
        cx.fact(aim.cut_top(26.0), "Last shot", &last);
        draw_wind(game, aim, cx);
    }

    fn listen(&mut self, game: &MineGame, area: Rect, cx: &mut Context) {
        self.controls.listen(game, area, cx);
    }

    fn has_input(&self) -> bool {
        !self.controls.queue.is_empty()
    }

    fn forget_input(&mut self) {
        self.controls.queue.clear();
    }

    fn input(&mut self, _: &MineGame, _: &Context) -> Input {
        self.controls.queue.pop_front().unwrap_or_default()
    }
}

fn draw_wind(game: &MineGame, mut rect: Rect, cx: &mut Context) {
    let (wind, strongest) = (game.wind(), game.physics().strongest_wind);
    let way = if wind < 0 { Direction::Left } else { Direction::Right };
    let words =
        if wind == 0 { "calm".into() } else { format!("{} to the {}", wind.abs(), way.name()) };
    cx.fact(rect.cut_top(26.0), "Wind", &words);
    if game.shots_left().is_none() {
        cx.canvas.text(rect, Align2::LEFT_TOP, "Only Challenge has wind.", NOTE);
        return;
    }
    for (step, cell) in
        (-strongest..).zip(rect.cut_top(20.0).cells(2 * strongest as usize + 1, 1, 0.0))
    {
        if step != 0 && step.signum() == wind.signum() && step.abs() <= wind.abs() {
            Icon::Arrow(way).draw(&mut cx.canvas, cell.center(), 6.5, SKY);
        } else {
            cx.canvas.circle(cell.center(), if step == 0 { 3.5 } else { 1.8 }, LIT);
        }
    }
}
