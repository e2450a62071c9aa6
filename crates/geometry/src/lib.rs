//! Points and rectangles on a screen: x grows to the right and y grows down.
//!
//! ```
//! use geometry::{Point, Rectangle};
//!
//! let player = Rectangle::new(9.0, 10.0, 3.0, 8.0);
//! let coin = Rectangle::new(11.0, 12.0, 2.0, 2.0);
//! assert!(player.collides_with(&coin));
//! assert!(player.contains(Point::new(9.7, 11.0)));
//! ```

mod point;
mod rectangle;

pub use point::Point;
pub use rectangle::{Rectangle, SizeError};
