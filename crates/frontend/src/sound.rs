//! Every sound, as a few notes that are synthesized into a clip.

use std::f32::consts::TAU;

use engine::Random;
use profile::Settings;

pub const SAMPLE_RATE: u32 = 44_100;

macro_rules! sounds {
    ($($name:ident at $peak:literal: $($note:expr),+;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Sound { $($name),+ }

        impl Sound {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// Its loudest sample, and its notes.
            fn score(self) -> (f32, Vec<Note>) {
                match self { $(Self::$name => ($peak, [$(Vec::from($note)),+].concat())),+ }
            }
        }
    };
}

sounds! {
    Move at 0.08: tune(Voice::Bell, 0.04, &[81]);
    Choose at 0.16: tune(Voice::Bell, 0.05, &[76, 83]);
    Bump at 0.2: glide(Voice::Bell, 0.1, 50, 43);
    Ball at 0.13: glide(Voice::Bell, 0.07, 69, 74);
    OtherBall at 0.13: glide(Voice::Bell, 0.07, 72, 77);
    Super at 0.3: glide(Voice::Reed, 0.4, 50, 74), tune(Voice::Bell, 0.08, &[74, 78, 81, 86]);
    SuperEnded at 0.25: tune(Voice::Reed, 0.09, &[69, 62]);
    GhostEaten at 0.3: glide(Voice::Reed, 0.2, 60, 91);
    Treasure at 0.28: tune(Voice::Bell, 0.07, &[83, 88, 95]);
    LevelUp at 0.28: tune(Voice::Reed, 0.07, &[67, 72, 74, 79]);
    Caught at 0.4: glide(Voice::Reed, 0.7, 67, 36), glide(Voice::Noise, 0.3, 90, 50);
    Cleared at 0.35: tune(Voice::Reed, 0.11, &[65, 69, 72, 67, 71, 74, 79]), tune(Voice::Bell, 0.33, &[53, 55, 60]);
    Banked at 0.3: tune(Voice::Bell, 0.06, &[79, 84, 79, 88, 91]);
    Step at 0.1: glide(Voice::Bell, 0.04, 64, 62);
    Stomp at 0.2: glide(Voice::Bell, 0.12, 46, 38);
    Disappear at 0.2: glide(Voice::Bell, 0.2, 84, 60);
    Reappear at 0.2: glide(Voice::Bell, 0.2, 60, 84);
    Shot at 0.4: glide(Voice::Noise, 0.25, 100, 55), glide(Voice::Bell, 0.2, 52, 31);
    Blast at 0.45: glide(Voice::Noise, 0.6, 92, 36), tune(Voice::Bell, 0.08, &[36, 79, 86]);
    Dud at 0.25: glide(Voice::Noise, 0.25, 70, 36);
}

#[derive(Clone, Copy)]
enum Voice {
    Bell,
    Reed,
    /// Its pitch is how bright it is.
    Noise,
}

/// Pitches are MIDI numbers, and times are seconds.
#[derive(Clone, Copy)]
struct Note {
    voice: Voice,
    start: f32,
    length: f32,
    from: u8,
    to: u8,
}

fn glide(voice: Voice, length: f32, from: u8, to: u8) -> [Note; 1] {
    [Note { voice, start: 0.0, length, from, to }]
}

fn tune(voice: Voice, beat: f32, pitches: &[u8]) -> Vec<Note> {
    let note = |(index, &pitch)| Note {
        voice,
        start: index as f32 * beat,
        length: 2.2 * beat,
        from: pitch,
        to: pitch,
    };
    pitches.iter().enumerate().map(note).collect()
}

impl Note {
    fn add_to(self, clip: &mut Vec<f32>) {
        let rate = SAMPLE_RATE as f32;
        let (first, count) = ((self.start * rate) as usize, (self.length * rate) as usize);
        clip.resize(clip.len().max(first + count), 0.0);
        let (mut phase, mut hiss, mut random) = (0.0_f32, 0.0, Random::new(0));
        for (index, sample) in clip[first..first + count].iter_mut().enumerate() {
            let done = index as f32 / count as f32;
            let pitch = f32::from(self.from) + (f32::from(self.to) - f32::from(self.from)) * done;
            let turn = TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / rate;
            phase = (phase + turn) % TAU;
            let wave = match self.voice {
                Voice::Bell => phase.sin() + 0.25 * (2.0 * phase).sin(),
                Voice::Reed => (2.5 * phase.sin()).tanh(),
                Voice::Noise => {
                    hiss += turn.min(1.0) * (random.below(2001) as f32 / 1000.0 - 1.0 - hiss);
                    hiss * 5.0
                }
            };
            // Both ends fade, since a sudden one clicks.
            *sample += wave * (index as f32 / 150.0).min(1.0) * (1.0 - done).powi(2);
        }
    }
}

impl Sound {
    pub fn clip(self) -> Vec<f32> {
        let ((peak, notes), mut clip) = (self.score(), Vec::new());
        notes.into_iter().for_each(|note| note.add_to(&mut clip));
        let gain = peak / loudest(&clip);
        clip.into_iter().map(|sample| sample * gain).collect()
    }
}

pub fn loudest(clip: &[f32]) -> f32 {
    clip.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest))
}

/// What samples are multiplied by. It is squared, since ears hear ratios.
pub fn gain(settings: &Settings) -> f32 {
    if settings.muted { 0.0 } else { (settings.volume as f32 / 100.0).powi(2) }
}

/// Keeps a mix from clipping where it cannot be limited, by turning each new clip down as far as
/// those that are playing make necessary.
#[cfg(any(test, target_arch = "wasm32"))]
#[derive(Default)]
pub struct Headroom {
    /// The peak of each clip that is playing, and when it ends.
    playing: Vec<(f32, f64)>,
}

#[cfg(any(test, target_arch = "wasm32"))]
impl Headroom {
    /// The peak that a new clip may have.
    pub fn admit(&mut self, peak: f32, now: f64, seconds: f64) -> f32 {
        self.playing.retain(|&(_, end)| end > now);
        let room = 0.95 - self.playing.iter().map(|(peak, _)| peak).sum::<f32>();
        let allowed = peak.min(room.max(0.0));
        self.playing.push((allowed, now + seconds));
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_share_the_headroom_and_give_it_back() {
        let mut headroom = Headroom::default();
        let peaks =
            [0.0, 0.1, 0.2, 1.15].map(|now| (headroom.admit(0.5, now, 1.0) * 100.0).round());
        assert_eq!(peaks, [50.0, 45.0, 0.0, 50.0]);
    }

    #[test]
    fn every_clip_is_audible_and_begins_and_ends_in_silence() {
        for sound in Sound::ALL {
            let clip = sound.clip();
            assert!((0.05..0.5).contains(&loudest(&clip)), "{sound:?}");
            assert!(clip[0].abs() + clip[clip.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
