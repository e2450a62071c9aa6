//! Feeds the scoreboard a meal and prints each course: `cargo run -p rules --example scoreboard`.

use rules::{Ball, BallType, Ghost, GhostColor, Pacman};

fn main() {
    let mut pacman = Pacman::new();
    for bite in "..G.o.G..".chars() {
        match bite {
            'G' => pacman.eat_ghost(Ghost::new(GhostColor::Red)),
            'o' => pacman.eat_ball(Ball::new(BallType::Super)),
            _ => pacman.eat_ball(Ball::new(BallType::Regular)),
        }
        println!(
            "{bite}  {} points, {} lives, {}",
            pacman.points(),
            pacman.lives(),
            pacman.state()
        );
    }
}
