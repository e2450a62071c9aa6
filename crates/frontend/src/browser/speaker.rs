//! Sound through macroquad, which plays whole clips and mixes them with no limiter.

use macroquad::audio::{self, PlaySoundParams};
use macroquad::experimental::coroutines::{Coroutine, start_coroutine};

use crate::sound::{Headroom, SAMPLE_RATE, Sound, loudest};

/// A clip, with its peak and its seconds.
type Clip = (audio::Sound, f32, f64);

pub struct Speaker {
    loading: Coroutine<Vec<Clip>>,
    clips: Vec<Clip>,
    headroom: Headroom,
}

impl Speaker {
    pub fn start() -> Self {
        let loading = start_coroutine(async {
            let mut clips = Vec::new();
            for samples in Sound::ALL.iter().map(|sound| sound.clip()) {
                let Ok(clip) = audio::load_sound_from_bytes(&wav(&samples)).await else { break };
                clips.push((
                    clip,
                    loudest(&samples),
                    samples.len() as f64 / f64::from(SAMPLE_RATE),
                ));
            }
            clips
        });
        Self { loading, clips: Vec::new(), headroom: Headroom::default() }
    }

    pub fn play(&mut self, gain: f32, sounds: impl Iterator<Item = Sound>) {
        if self.clips.is_empty() {
            self.clips = self.loading.retrieve().unwrap_or_default();
        }
        for (clip, peak, seconds) in sounds.filter_map(|sound| self.clips.get(sound as usize)) {
            let volume =
                self.headroom.admit(peak * gain, macroquad::time::get_time(), *seconds) / peak;
            if volume > 0.0 {
                audio::play_sound(clip, PlaySoundParams { looped: false, volume });
            }
        }
    }
}

/// The samples as a WAV file of one channel of 32-bit floats.
fn wav(samples: &[f32]) -> Vec<u8> {
    const FLOAT_MONO: u32 = 3 | 1 << 16;
    const FRAME_OF_32_BITS: u32 = 4 | 32 << 16;
    let (tag, length) = (|name: &[u8; 4]| u32::from_le_bytes(*name), 4 * samples.len() as u32);
    let riff = [tag(b"RIFF"), 36 + length, tag(b"WAVE")];
    let format = [tag(b"fmt "), 16, FLOAT_MONO, SAMPLE_RATE, 4 * SAMPLE_RATE, FRAME_OF_32_BITS];
    let data =
        [tag(b"data"), length].into_iter().chain(samples.iter().map(|sample| sample.to_bits()));
    riff.into_iter().chain(format).chain(data).flat_map(u32::to_le_bytes).collect()
}
