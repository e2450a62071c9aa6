//! The bots of Tag. On each new field, a bot weighs every route of a few fields (`routes.rs`), and
//! takes the first step of the best route.

mod routes;

use engine::seats::{Seat, SeatBot, Skill, bot_random};
use engine::{Game, Random};
use maze::{Direction, Doors, Position};

use super::court::direction_for_seat;
use super::{Input, TagGame};
use routes::Routes;

/// Turning around costs this much, so that a bot does not dither between two equal routes.
const TURNING_COST: f32 = 0.3;
const NOISE_STEPS: u32 = 1000;

/// What sets one bot apart from another.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The length of the routes that the bot weighs, in fields.
    pub(super) depth: u32,
    /// The bot notices where the others are, and who hunts, only this often.
    pub(super) glance_ticks: u32,
    /// The most by which the bot misjudges a route, in points.
    pub(super) noise: f32,
    /// Whether the bot leaves a super ball until the rival is near, and far from any trail.
    pub(super) times_super_balls: bool,
}

impl Style {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => {
                Self { depth: 3, glance_ticks: 45, noise: 1.2, times_super_balls: false }
            }
            Skill::Good => Self { depth: 7, glance_ticks: 18, noise: 0.4, times_super_balls: true },
            Skill::Hard => {
                Self { depth: 12, glance_ticks: 4, noise: 0.15, times_super_balls: true }
            }
        }
    }
}

/// What a bot saw of the others at its latest glance.
#[derive(Clone, Copy, PartialEq)]
struct Glance {
    rival: Position,
    ghosts: [Option<Position>; 2],
    /// The hunter, and the balls that are left in the hunt.
    hunt: Option<(Seat, u32)>,
}

impl Glance {
    fn at(game: &TagGame, seat: Seat) -> Self {
        let rival = &game.pacmen[seat.other()];
        let ghosts =
            game.chasers.each_ref().map(|it| (it.away_ticks == 0).then(|| it.spot().field));
        Self {
            rival: rival.field,
            ghosts,
            hunt: game.hunt.map(|hunt| (hunt.hunter, hunt.balls_left)),
        }
    }
}

pub(super) fn new(style: Style, seat: Seat, seed: u64) -> SeatBot<TagGame> {
    let mut random = bot_random(seat, seed);
    let mut glance = None;
    // The field and the glance on which the latest choice was based, and that choice.
    let mut chosen = None;
    Box::new(move |game| {
        glance.take_if(|_| game.tick().is_multiple_of(style.glance_ticks));
        let glance = *glance.get_or_insert_with(|| Glance::at(game, seat));
        let basis = (game.pacmen[seat].field, glance);
        chosen.take_if(|(old_basis, _)| *old_basis != basis);
        let choose = || (basis, best_way(game, seat, glance, style, &mut random));
        Input::Go(chosen.get_or_insert_with(choose).1)
    })
}

fn best_way(
    game: &TagGame,
    seat: Seat,
    glance: Glance,
    style: Style,
    random: &mut Random,
) -> Direction {
    let pacman = &game.pacmen[seat];
    let routes = Routes::new(game, seat, glance, style);
    let mut best = (f32::MIN, pacman.runner.heading);
    for way in Direction::ALL.map(|way| direction_for_seat(seat, way)) {
        if game.court.grid.ways(pacman.field, Doors::Shut).contains(way) {
            let noise = style.noise * random.below(NOISE_STEPS) as f32 / NOISE_STEPS as f32;
            let cost = if way == pacman.runner.heading.opposite() { TURNING_COST } else { 0.0 };
            let worth = routes.best_worth(pacman.field, way) + noise - cost;
            if worth > best.0 {
                best = (worth, way);
            }
        }
    }
    best.1
}
