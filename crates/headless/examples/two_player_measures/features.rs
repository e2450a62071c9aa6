//! Measures what is particular to each game for two.

use engine::TICKS_PER_SECOND;
use engine::seats::{Seat, Skill, TwoPlayer, play_out, random_bot};
use mine_game::duel::{self, DuelGame};
use monster_game::scapegoat::{self, ScapegoatGame};
use pacman_game::tag::{self, TagGame};

use crate::print_share;

/// Plays games between two bots of one skill, and shows each tick to `watch`.
fn watch_games<G: TwoPlayer>(skill: Skill, games: u64, mut watch: impl FnMut(&G, &[G::Event])) {
    for seed in 0..games {
        play_out(seed, Seat::BOTH.map(|seat| G::bot(skill, seat, seed)), &mut watch);
    }
}

fn print_mean(measure: &str, total: u64, count: u64) {
    println!("  {measure}: {:.1}", total as f64 / count as f64);
}

pub fn tag(games: u64) {
    let (mut hunts, mut tags, mut hunting_ticks) = (0, 0, 0);
    watch_games(Skill::Good, games, |game: &TagGame, events| {
        hunting_ticks += u64::from(game.hunt().is_some());
        for event in events {
            hunts += u64::from(matches!(event, tag::Event::HuntBegan(_)));
            tags += u64::from(matches!(event, tag::Event::Tagged { .. }));
        }
    });
    print_mean("Hunts in a game between good bots", hunts, games);
    print_mean("Seconds in a hunt", hunting_ticks, hunts * u64::from(TICKS_PER_SECOND));
    print_share("Hunts that end in a tag", tags, hunts);
}

pub fn scapegoat(games: u64) {
    for skill in [Skill::Good, Skill::Hard] {
        let (mut catches, mut scapegoats) = (0, 0);
        watch_games(skill, games, |_: &ScapegoatGame, events| {
            for event in events {
                if let scapegoat::Event::Caught { is_scapegoat, .. } = *event {
                    catches += 1;
                    scapegoats += u64::from(is_scapegoat);
                }
            }
        });
        print_mean(&format!("Catches in a game between {} bots", skill.name()), catches, games);
        print_share("Those catches that were passed on by hiding", scapegoats, catches);
    }
}

/// A first-time player is stood in for by a bot that fires at random.
pub fn duel(games: u64) {
    const BIG_CHAIN: u32 = 8;
    let is_big =
        |event: &duel::Event| matches!(event, duel::Event::Scored { points: BIG_CHAIN, .. });
    let has_big_chain = |&seed: &u64| {
        let mut was_seen = false;
        let bots = [random_bot(Seat::First, seed), DuelGame::bot(Skill::Easy, Seat::Second, seed)];
        play_out(seed, bots, |_, events| was_seen |= events.iter().any(is_big));
        was_seen
    };
    let count = (0..games).filter(has_big_chain).count() as u64;
    print_share(
        &format!("Games of random against easy with a chain of {BIG_CHAIN} or more"),
        count,
        games,
    );
}
