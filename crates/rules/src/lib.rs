//! Pacman's rules, with no maze and no clock: the scoreboard ([`Pacman`]), and the body
//! ([`PacmanBody`]) that eats [`Pellet`]s by collision.
//!
//! ```
//! use rules::{Ball, BallType, Ghost, GhostColor, Pacman};
//!
//! let mut pacman = Pacman::new();
//! pacman.eat_ball(Ball::new(BallType::Regular));
//! pacman.eat_ghost(Ghost::new(GhostColor::Red)); // costs a life
//! pacman.eat_ball(Ball::new(BallType::Super));
//! pacman.eat_ghost(Ghost::new(GhostColor::White)); // earns ten points
//! assert_eq!((pacman.lives(), pacman.points(), pacman.ghost_count().total()), (2, 12, 2));
//! ```

mod ball;
mod body;
mod ghost;
mod scoreboard;

pub use ball::{Ball, BallType};
pub use body::{PacmanBody, Pellet};
pub use ghost::{Ghost, GhostColor, GhostCount};
pub use scoreboard::{Pacman, State};
