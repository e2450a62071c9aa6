//! Each game's golden replays, its setups for random play, and its own invariants.

use engine::puzzle::{self, Level};
use engine::seats::{self, Seat, TwoPlayer};
use engine::{ArcadeGame, Game, Status};
use maze::{Actor, Field};
use mine_game::MineGame;
use mine_game::duel::{self, DuelGame};
use mine_game::sapper::{self, SapperGame};
use monster_game::MonsterGame;
use monster_game::heist::{self, HeistGame, Tile};
use monster_game::scapegoat::{self, ScapegoatGame};
use pacman_game::rush::{self, RushGame};
use pacman_game::tag::TagGame;
use pacman_game::turns::TurnsGame;
use pacman_game::{Course, Ghosts, PacmanGame};

use crate::check_rewind;

/// What these tests need to know about a game.
pub trait Pinned: ArcadeGame {
    /// The game's replays in `golden/`, each with the status in which it ends.
    const GOLDEN: &[(&str, Status)];

    /// Returns a setup for random play. Different seeds should cover the game's modes and levels.
    fn setup_for(seed: u64) -> Self::Setup;

    /// Asserts the game's own invariants after one tick of random play.
    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]);

    /// Calls [`check_rewind`] on one or more games.
    fn check_rewinds(seed: u64, seeks: &[u32]) {
        check_rewind::<Self>(Self::setup_for(seed), Self::random_bot(seed), seeks);
    }
}

pub const TOUR: &str = include_str!("../golden/pacman-tour.replay");
pub const RANDOM_ROOM: &str = include_str!("../golden/heist-random.replay");
pub const RANDOM_FIELD: &str = include_str!("../golden/sapper-random.replay");

impl Pinned for PacmanGame {
    const GOLDEN: &[(&str, Status)] =
        &[(TOUR, Status::Over), (include_str!("../golden/pacman-file.replay"), Status::Won)];

    fn setup_for(seed: u64) -> pacman_game::Setup {
        let courses: Vec<_> =
            Course::built_in().chain([Course::random(), Course::tour()]).collect();
        pacman_game::Setup::new(seed, courses[seed as usize % courses.len()].clone())
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        let (maze, pacman) = (game.maze(), game.pacman());
        let (old, new) = (before.maze().scoreboard(), maze.scoreboard());
        assert!(old.lives() - new.lives() <= 1 && new.points() >= old.points());
        assert!(before.things_left() >= game.things_left() || game.round() > before.round());
        assert_eq!(maze.grid().field(pacman.field), Some(Field::Path));
        assert!((pacman.center.x - 0.5 - f64::from(pacman.field.col)).abs() <= 0.5);
        assert!((pacman.center.y - 0.5 - f64::from(pacman.field.row)).abs() <= 0.5);
        for (number, (was, ghost)) in (0..).zip(before.ghosts().zip(game.ghosts())) {
            let is_eaten = ghost.mode == pacman_game::GhostMode::Eaten;
            assert_eq!(maze.find(Actor::Ghost(number)), (!is_eaten).then_some(ghost.pose.field));
            assert_ne!(maze.grid().field(ghost.pose.field), Some(Field::Wall));
            let has_swapped =
                was.pose.field == pacman.field && ghost.pose.field == before.pacman().field;
            let has_met = ghost.pose.field == pacman.field || has_swapped;
            assert!(!has_met || is_eaten || old.lives() > new.lives());
        }
    }

    fn check_rewinds(seed: u64, seeks: &[u32]) {
        let custom = Course::custom(" a\nb ", &maze::generate(seed, 21, 22).unwrap()).unwrap();
        for course in [Course::tour(), Course::random(), custom] {
            let setup = pacman_game::Setup::new(seed, course);
            check_rewind::<Self>(setup, Self::random_bot(seed), seeks);
        }
    }
}

impl Pinned for MonsterGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("../golden/monsters.replay"), Status::Won)];

    fn setup_for(seed: u64) -> monster_game::Setup {
        monster_game::Setup::new(seed).at_level(seed as u32 % 8 + 1).unwrap()
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        let (monsters, player) = (game.monsters(), game.player().cell());
        assert_eq!(monsters.contains(&player), game.status() == Status::Over);
        assert!([0, 1, 3].contains(&(game.score() - before.score())));
        assert_eq!(monsters.len(), game.level().monsters);
        if monsters == before.monsters() {
            return;
        }
        for (index, monster) in monsters.iter().enumerate() {
            assert!(!monsters[..index].contains(monster));
            assert!(*monster == player || !game.treasures().contains(monster));
        }
    }

    /// The autopilot plays, because a random player is caught before clearing a level.
    fn check_rewinds(seed: u64, seeks: &[u32]) {
        check_rewind::<Self>(monster_game::Setup::new(seed), Self::autopilot(seed), seeks);
    }
}

impl Pinned for MineGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("../golden/mines.replay"), Status::Won)];

    fn setup_for(seed: u64) -> mine_game::Setup {
        [mine_game::Setup::endless, mine_game::Setup::challenge][seed as usize % 2](seed)
    }

    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]) {
        let physics = game.physics();
        let [a, b, c] = game.mines().map(|mine| mine.x);
        assert!([a - b, b - c, a - c].iter().all(|gap| gap.abs() >= 2.0 * physics.mine_radius));
        // Follow the events one by one, because a second blast in the same tick can put a mine
        // back where it was.
        let mut mines = before.mines();
        let mut hits = before.hits();
        let mut blast = geometry::Point::default();
        for event in events {
            match *event {
                mine_game::Event::Exploded { at, .. } => blast = at,
                mine_game::Event::MineCleared { at, replacement } => {
                    assert!(physics.blast_touches(blast, at));
                    assert!(!physics.blast_touches(blast, replacement));
                    *mines.iter_mut().find(|mine| **mine == at).unwrap() = replacement;
                    hits += 1;
                }
                _ => {}
            }
        }
        assert_eq!((mines, hits), (game.mines(), game.hits()));
        assert!(game.score() <= game.hits() && game.cannon().speed() <= 100);
        assert!(game.balls().iter().all(|ball| ball.position().y < physics.ground));
    }

    fn check_rewinds(seed: u64, seeks: &[u32]) {
        check_rewind::<Self>(mine_game::Setup::challenge(seed), Self::random_bot(seed), seeks);
    }
}

/// Returns one of the built-in levels or, for one seed in every round of them, a random level.
fn any_level<L: Level>(seed: u64) -> puzzle::Setup<L> {
    let number = seed % (L::BUILT_IN.len() as u64 + 1);
    puzzle::Setup::built_in(number as u32).unwrap_or_else(|| puzzle::Setup::random(seed))
}

impl Pinned for HeistGame {
    const GOLDEN: &[(&str, Status)] =
        &[(include_str!("../golden/heist.replay"), Status::Won), (RANDOM_ROOM, Status::Won)];

    fn setup_for(seed: u64) -> heist::Setup {
        any_level(seed)
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        let player = game.player().cell();
        let is_caught = game.monsters().iter().any(|monster| monster.cell() == player);
        assert_eq!(is_caught, game.status() == Status::Over);
        assert!(![Tile::Wall, Tile::Pit].contains(&game.tile(player)));
        assert!(game.turns() - before.turns() <= 1 && game.score() - before.score() <= 1);
        let pits_and_monsters =
            |game: &Self| (game.cells_with(Tile::Pit).count(), game.monsters().len());
        let (old, new) = (pits_and_monsters(before), pits_and_monsters(game));
        assert_eq!(old.0 - new.0, old.1 - new.1, "each monster that falls fills one pit");
    }
}

impl Pinned for SapperGame {
    const GOLDEN: &[(&str, Status)] = &[
        (include_str!("../golden/sapper.replay"), Status::Won),
        (RANDOM_FIELD, Status::Won),
        (include_str!("../golden/sapper-hand.replay"), Status::Won),
    ];

    fn setup_for(seed: u64) -> sapper::Setup {
        any_level(seed)
    }

    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]) {
        let count =
            |is_kind: fn(&&Self::Event) -> bool| events.iter().filter(is_kind).count() as u32;
        let cleared = count(|event| matches!(event, sapper::Event::MineCleared { .. }));
        let planted = count(|event| matches!(event, sapper::Event::Planted { .. }));
        assert_eq!(game.grid().mines() + cleared, before.grid().mines() + planted);
        assert_eq!(game.score(), game.field().grid().mines().saturating_sub(game.grid().mines()));
        assert!(game.shots() == before.shots() || before.is_at_rest());
        assert_eq!(game.status() == Status::Won, game.is_at_rest() && game.grid().mines() == 0);
    }
}

impl Pinned for RushGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("../golden/rush.replay"), Status::Won)];

    fn setup_for(seed: u64) -> rush::Setup {
        rush::Setup::new(seed)
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        let chase = game.chase();
        assert!(game.score() >= before.score() && game.ticks_left() < before.ticks_left());
        assert!(chase.is_super() || game.chain() == 0);
        assert!(chase.things_left() > 0 || game.fruit().count() == 2);
        assert_eq!(chase.maze().grid().field(chase.pacman().field), Some(Field::Path));
        for fruit in game.fruit() {
            assert_eq!(chase.maze().grid().field(fruit.pose().field), Some(Field::Path));
        }
        for (number, ghost) in (0..).zip(chase.ghosts()) {
            let is_eaten = ghost.mode == pacman_game::GhostMode::Eaten;
            let on_board = chase.maze().find(Actor::Ghost(number));
            assert_eq!(on_board, (!is_eaten).then_some(ghost.pose.field));
            assert!(is_eaten || ghost.pose.field != chase.pacman().field);
        }
    }
}

impl Pinned for TurnsGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("../golden/turns.replay"), Status::Won)];

    fn setup_for(seed: u64) -> pacman_game::Setup {
        pacman_game::Setup::new(seed, Course::random()).with_ghosts(Ghosts::Restless)
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        let (board, maze) = (game.board(), game.board().maze());
        assert!(before.board().maze().scoreboard().lives() - maze.scoreboard().lives() <= 1);
        assert!(game.score() >= before.score());
        assert_eq!(maze.grid().field(board.pacman()), Some(Field::Path));
        let shares_a_field = maze.ghosts().any(|(_, field)| field == board.pacman());
        assert!(!shares_a_field || game.status() == Status::Over);
    }
}

impl Pinned for TagGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("../golden/tag.replay"), Status::Won)];

    fn setup_for(seed: u64) -> seats::Setup {
        seats::Setup::new(seed)
    }

    fn check_tick(before: &Self, game: &Self, _: &[Self::Event]) {
        for seat in Seat::BOTH {
            assert!(game.scores()[seat] >= before.scores()[seat]);
            assert_eq!(game.grid().field(game.pacman(seat).field), Some(Field::Path));
            assert_eq!(game.grid().field(game.ghost(seat).field), Some(Field::Path));
        }
        assert!(game.hunt().is_none_or(|hunt| (1..=Self::HUNT_BALLS).contains(&hunt.balls_left)));
    }
}

impl Pinned for ScapegoatGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("../golden/scapegoat.replay"), Status::Won)];

    fn setup_for(seed: u64) -> seats::Setup {
        seats::Setup::new(seed)
    }

    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]) {
        let worth = |event: &Self::Event| match event {
            scapegoat::Event::Collected(_, treasure) => treasure.worth,
            _ => 0,
        };
        let total = |game: &Self| game.scores().iter().sum::<u32>();
        assert_eq!(total(game), total(before) + events.iter().map(worth).sum::<u32>());
        let [first, second] = Seat::BOTH.map(|seat| game.thief(seat).player().cell());
        let [one, other] = game.monsters();
        assert!(first != second && one != other && game.treasures().len() == 5);
    }
}

impl Pinned for DuelGame {
    const GOLDEN: &[(&str, Status)] = &[(include_str!("../golden/duel.replay"), Status::Won)];

    fn setup_for(seed: u64) -> seats::Setup {
        seats::Setup::new(seed)
    }

    fn check_tick(before: &Self, game: &Self, events: &[Self::Event]) {
        let mut scores = before.scores();
        for event in events {
            if let duel::Event::Scored { seat, points, .. } = *event {
                scores[seat] += points;
            }
        }
        assert_eq!(scores, game.scores());
        let floats = |(cell, _): (sapper::Cell, _)| {
            cell.row > 0 && game.grid().get(sapper::Cell { row: cell.row - 1, ..cell }).is_none()
        };
        assert!(!game.begins_step() || !game.grid().pieces().any(floats));
    }
}
