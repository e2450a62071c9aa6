//! Checks that a tick allocates no memory, and that copying one game into another does not either.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use engine::seats::Setup;
use engine::{ArcadeGame, Bot, Game};
use mine_game::MineGame;
use monster_game::MonsterGame;
use monster_game::scapegoat::ScapegoatGame;
use pacman_game::tag::TagGame;
use pacman_game::{Course, PacmanGame};

thread_local! {
    static ALLOCATIONS: Cell<u32> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: this allocator passes every call on to the system's allocator, unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn check<G: Game>(setup: &G::Setup, mut bot: impl Bot<G>) {
    let mut game = G::new(setup);
    let mut copy = G::new(setup);
    let mut events = Vec::with_capacity(64);
    assert!(ALLOCATIONS.get() > 0, "the allocator counts");
    for _ in 0..5000 {
        let input = bot.choose(&game);
        let before = ALLOCATIONS.get();
        events.clear();
        game.step(input, &mut events);
        copy.clone_from(&game);
        assert_eq!(ALLOCATIONS.get(), before, "at tick {}", game.tick());
    }
}

#[test]
fn ticks_and_copies_allocate_nothing() {
    let classic = pacman_game::Setup::new(1, Course::named("classic").unwrap());
    check::<PacmanGame>(&classic, PacmanGame::autopilot(1));
    check::<PacmanGame>(&classic, PacmanGame::random_bot(1));
    check::<MonsterGame>(&monster_game::Setup::new(1), MonsterGame::autopilot(1));
    check::<TagGame>(&Setup::new(1), TagGame::autopilot(1));
    check::<ScapegoatGame>(&Setup::new(1), ScapegoatGame::random_bot(1));
    check::<MineGame>(&mine_game::Setup::endless(1), MineGame::random_bot(1));
}
