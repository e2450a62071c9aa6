//! Drops a box until it hits the floor: `cargo run -p geometry --example falling_box`.

use geometry::Rectangle;

fn main() {
    let floor = Rectangle::new(0.0, 10.0, 20.0, 1.0);
    let mut falling = Rectangle::new(4.0, 0.0, 2.0, 2.0);
    while !falling.collides_with(&floor) {
        println!("falling: {falling}");
        let corner = falling.location();
        falling.set_location(corner.x, corner.y + 1.5);
    }
    println!("landed:  {falling}");
}
