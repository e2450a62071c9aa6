//! The events that a tick reports.

use engine::seats::Seat;
use maze::Position;

/// Something that happened during a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This seat ate a regular ball.
    Ate(Seat),
    /// This seat ate a super ball, and is the hunter.
    HuntBegan(Seat),
    /// Both seats ate a super ball in the same tick, so nobody hunts.
    HuntCancelled,
    /// The hunt's last ball was eaten, so the prey in this seat is safe, and scores.
    Escaped(Seat),
    /// The hunter touched the prey.
    Tagged {
        /// The seat that scores.
        hunter: Seat,
        /// The field where the prey was.
        at: Position,
    },
    /// A ghost caught this seat's Pacman.
    Caught(Seat),
    /// The hunter in this seat ate a ghost.
    GhostEaten(Seat),
    /// A pair of trails grew.
    TrailsGrew,
    /// The places of the next super balls are marked.
    SuperBallsAnnounced,
    /// The super balls can be eaten.
    SuperBallsAppeared,
}
