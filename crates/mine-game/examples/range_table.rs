//! Prints a gunner's table: where a ball lands for each speed and wind.
//!
//! Run it with `cargo run -p mine-game --example range_table`.

use mine_game::Cannon;

fn main() {
    let cannon = Cannon::default();
    println!("speed  wind -5   no wind   wind +5");
    for speed in (0..=Cannon::MAX_SPEED).step_by(10) {
        let [against, calm, with] = [-5, 0, 5].map(|wind| {
            let landing = cannon.with_speed(speed).fire(wind).landing();
            landing.map_or("out".to_owned(), |at| format!("{:.0}", at.x))
        });
        println!("{speed:>5} {against:>8} {calm:>9} {with:>9}");
    }
}
