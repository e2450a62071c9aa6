//! Measures the games for two by letting their bots play each other.
//!
//! `cargo run --release --example two_player_measures [GAME] [GAMES]`

mod features;

use engine::seats::{Seat, SeatBot, Skill, TwoPlayer, play_out, random_bot};
use rayon::prelude::*;

const USUAL_GAMES: u64 = 400;
/// A circling bot keeps each of its actions for this many steps.
const CIRCLING_STEPS: usize = 4;

/// Makes a bot for a seat and a seed.
type Maker<'a, G> = &'a (dyn Fn(Seat, u64) -> SeatBot<G> + Sync);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = arguments.iter().find_map(|word| word.parse().ok()).unwrap_or(USUAL_GAMES);
    let names: Vec<_> = arguments.iter().filter(|word| word.parse::<u64>().is_err()).collect();
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| *wanted == name);
    if is_wanted("tag") {
        measure::<pacman_game::tag::TagGame>(games);
        features::tag(games);
    }
    if is_wanted("scapegoat") {
        measure::<monster_game::scapegoat::ScapegoatGame>(games);
        features::scapegoat(games);
    }
    if is_wanted("duel") {
        measure::<mine_game::duel::DuelGame>(games);
        features::duel(games);
    }
}

fn measure<G: TwoPlayer>(games: u64) {
    println!("{}, over {games} games each", G::ID);
    let [easy, good, hard] = Skill::ALL.map(|skill| move |seat, seed| G::bot(skill, seat, seed));
    for (name, bot) in [("good", &good), ("hard", &hard)] {
        let play =
            |seed| play_out(seed, Seat::BOTH.map(|seat| bot(seat, seed)), |_, _| {}).winner();
        let winners: Vec<_> = (0..games).into_par_iter().filter_map(play).collect();
        let firsts = winners.iter().filter(|&&seat| seat == Seat::First).count();
        let decided = winners.len() as u64;
        print_share(
            &format!("Seat 0's share of the wins, between {name} bots"),
            firsts as u64,
            decided,
        );
        print_share(&format!("Draws between {name} bots"), games - decided, games);
    }
    print_share("Hard beats good", wins(&hard, &good, games), games);
    print_share("Good beats easy", wins(&good, &easy, games), games);
    print_share("Easy beats random", wins(&easy, &random_bot, games), games);
    print_share(
        "Hard beats itself without the special idea",
        wins(&hard, &G::naive_bot, games),
        games,
    );

    let actions = G::actions();
    let mut habits: Vec<_> = actions.iter().map(|&action| vec![action]).collect();
    habits.push(vec![G::SeatInput::default()]);
    // The first four actions are up, down, left and right, so this order goes round. In Duel it
    // goes through four speeds that are far apart.
    let spacing = actions.len() / 4;
    let corners = [0, 2, 1, 3].map(|index| actions[index * spacing]);
    habits.push(corners.iter().flat_map(|&action| [action; CIRCLING_STEPS]).collect());
    let best =
        habits.iter().map(|habit| wins(&|_, _| repeating::<G>(habit.clone()), &good, games)).max();
    print_share("The best fixed action, or circling, beats good", best.unwrap_or(0), games);
}

/// Returns how many games one bot wins against another. Each seed is played from both seats.
fn wins<G: TwoPlayer>(one: Maker<G>, other: Maker<G>, games: u64) -> u64 {
    let is_won = |&index: &u64| {
        let (seed, own_seat) = (index / 2, Seat::BOTH[index as usize % 2]);
        let bots = Seat::BOTH
            .map(|seat| if seat == own_seat { one(seat, seed) } else { other(seat, seed) });
        play_out(seed, bots, |_, _| {}).winner() == Some(own_seat)
    };
    (0..games).into_par_iter().filter(is_won).count() as u64
}

/// Returns a bot that plays these actions again and again, whatever happens.
fn repeating<G: TwoPlayer>(actions: Vec<G::SeatInput>) -> SeatBot<G> {
    let mut actions = actions.into_iter().cycle();
    Box::new(move |game| game.begins_step().then(|| actions.next()).flatten().unwrap_or_default())
}

fn print_share(measure: &str, count: u64, all: u64) {
    println!("  {measure}: {:.0}%", 100.0 * count as f64 / all as f64);
}
