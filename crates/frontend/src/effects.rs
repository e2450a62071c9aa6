//! Sparks, rings, smoke and floating words. They live in a game's own coordinates, and change
//! nothing in it.

use std::f32::consts::TAU;

use epaint::{Color32, Pos2, Vec2, vec2};

use crate::canvas::Canvas;
use crate::theme::{NIGHT, Type, faded};

/// A replay at eight times the speed makes many; the oldest go first.
const MOST: usize = 200;

#[derive(Default)]
pub struct Effects {
    items: Vec<Effect>,
    /// The seconds that the stage has been showing, which loops of animation go by.
    pub time: f32,
    shake: f32,
}

struct Effect {
    kind: Kind,
    from: Pos2,
    travel: Vec2,
    size: f32,
    color: Color32,
    age: f32,
    life: f32,
}

enum Kind {
    Spark,
    Ring,
    Smoke,
    Words(String),
}

impl Effects {
    fn add(&mut self, kind: Kind, from: Pos2, travel: Vec2, size: f32, color: Color32, life: f32) {
        if self.items.len() == MOST {
            self.items.remove(0);
        }
        self.items.push(Effect { kind, from, travel, size, color, age: 0.0, life });
    }

    pub fn sparks(&mut self, at: Pos2, reach: f32, color: Color32) {
        for spark in 0..12_u8 {
            let way = Vec2::angled(self.time + f32::from(spark) * TAU / 12.0);
            let travel = way * reach * [1.0, 0.6, 0.8][usize::from(spark % 3)];
            self.add(Kind::Spark, at, travel, reach * 0.1, color, 0.55);
        }
    }

    pub fn ring(&mut self, at: Pos2, radius: f32, color: Color32) {
        self.add(Kind::Ring, at, Vec2::ZERO, radius, color, 0.5);
    }

    pub fn smoke(&mut self, at: Pos2, drift: Vec2, radius: f32, color: Color32) {
        for puff in 1..=4_u8 {
            let (share, turn) =
                (f32::from(puff) / 4.0, Vec2::angled(self.time * 9.0 + f32::from(puff) * 2.4));
            self.add(
                Kind::Smoke,
                at,
                drift * share + turn * radius * 0.6,
                radius,
                color,
                0.5 + 0.5 * share,
            );
        }
    }

    pub fn words(&mut self, at: Pos2, words: String, size: f32, color: Color32) {
        self.add(Kind::Words(words), at, vec2(0.0, -1.6 * size), size, color, 1.3);
    }

    pub fn shake(&mut self) {
        self.shake = 0.3;
    }

    /// How far to move the picture, in points.
    pub fn jolt(&self, reduced_motion: bool) -> Vec2 {
        if reduced_motion { Vec2::ZERO } else { Vec2::angled(self.time * 70.0) * self.shake * 12.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        // Kept small, since an `f32` grows coarse over a day's play.
        self.time = (self.time + seconds) % (600.0 * TAU);
        self.shake = (self.shake - seconds).max(0.0);
        self.items.iter_mut().for_each(|effect| effect.age += seconds);
        self.items.retain(|effect| effect.age < effect.life);
    }

    pub fn clear(&mut self) {
        (self.items, self.shake) = (Vec::new(), 0.0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for Effect { kind, from, travel, size, color, age, life } in &self.items {
            let left = 1.0 - age / life;
            let eased = 1.0 - left.powi(3);
            let at = *from + *travel * eased;
            match kind {
                Kind::Spark => canvas.circle(at, size * left, *color),
                Kind::Ring => canvas.ring(
                    at,
                    size * eased,
                    size * 0.12 * left * eased,
                    faded(*color, left * 1.5),
                ),
                Kind::Smoke => {
                    canvas.circle(at, size * (0.4 + 0.6 * eased), faded(*color, left * 0.6));
                }
                Kind::Words(words) => {
                    let style = |color| Type::bold(*size, faded(color, left * 3.0));
                    let at = canvas.kept_in_view(at, vec2(0.31 * words.len() as f32, 0.7) * *size);
                    canvas.lettering(at + Vec2::splat(size * 0.07), words, style(NIGHT));
                    canvas.lettering(at, words, style(*color));
                }
            }
        }
    }
}
