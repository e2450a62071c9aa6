//! Adds up the clips that are playing, for the sound card.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

const MOST_VOICES: usize = 16;
/// A mix quieter than this is left as it is.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

pub enum Order<T> {
    Gain(f32),
    Play(T),
}

pub struct Mixer {
    orders: Receiver<Order<Arc<[f32]>>>,
    /// The clips that are playing, and how far each has come.
    voices: Vec<(Arc<[f32]>, usize)>,
    gain: f32,
}

impl Mixer {
    pub fn new(orders: Receiver<Order<Arc<[f32]>>>) -> Self {
        Self { orders, voices: Vec::with_capacity(MOST_VOICES), gain: 0.0 }
    }

    pub fn fill(&mut self, samples: &mut [f32]) {
        for order in self.orders.try_iter() {
            match order {
                Order::Gain(gain) => self.gain = gain,
                Order::Play(clip) if self.voices.len() < MOST_VOICES => self.voices.push((clip, 0)),
                Order::Play(_) => {}
            }
        }
        samples.fill(0.0);
        for (clip, played) in &mut self.voices {
            for (sum, sample) in samples.iter_mut().zip(&clip[*played..]) {
                *sum += sample * self.gain;
            }
            *played += samples.len();
        }
        self.voices.retain(|(clip, played)| *played < clip.len());
        for sample in samples {
            *sample = limited(*sample);
        }
    }
}

/// Bends a loud mix toward the ceiling, which sounds far better than cutting it off there.
fn limited(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    let room = CEILING - KNEE;
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sample) } else { sample }
}

#[cfg(test)]
mod tests {
    use arcade::sound::{CHIME, loudest};

    use super::*;

    #[test]
    fn twenty_sounds_at_once_do_not_clip_and_mute_is_silent() {
        let [loud, muted] = [1.0, 0.0].map(|gain| {
            let (orders, received) = std::sync::mpsc::channel();
            orders.send(Order::Gain(gain)).unwrap();
            for _ in 0..20 {
                orders.send(Order::Play(CHIME.clip().into())).unwrap();
            }
            let mut samples = vec![1.0; 44_100];
            Mixer::new(received).fill(&mut samples);
            loudest(&samples)
        });
        assert!(loud > KNEE && loud <= CEILING && muted == 0.0, "{loud} {muted}");
    }
}
