//! Sound through maudio. With no sound device, everything here quietly does nothing.

use std::sync::mpsc::{self, Receiver, SyncSender};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::Sound;

const MOST_VOICES: usize = 16;
/// A mix quieter than this is left as it is.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

enum Order {
    Gain(f32),
    Play(Sound),
}

pub struct Speaker {
    orders: SyncSender<Order>,
    gain: Option<f32>,
}

impl Speaker {
    /// The device is opened on a thread of its own, so that a slow sound server delays no frame.
    pub fn start() -> Self {
        let (orders, received) = mpsc::sync_channel(64);
        let _ = std::thread::Builder::new().spawn(move || open_device(Mixer::new(received)));
        Self { orders, gain: None }
    }

    pub fn play(&mut self, gain: f32, sounds: impl Iterator<Item = Sound>) {
        if self.gain != Some(gain) && self.orders.try_send(Order::Gain(gain)).is_ok() {
            self.gain = Some(gain);
        }
        sounds.for_each(|sound| drop(self.orders.try_send(Order::Play(sound))));
    }
}

fn open_device(mut mixer: Mixer) -> Option<()> {
    // ALSA prints pages of errors where there is no card.
    let alsa = std::path::Path::new("/dev/snd").exists().then_some(Backend::Alsa);
    let backends: Vec<_> = [Backend::PulseAudio, Backend::Wasapi, Backend::CoreAudio]
        .into_iter()
        .chain(alsa)
        .collect();
    let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(15)
        .context(&context)
        .with_callback(move |_, samples: &mut [f32]| mixer.fill(samples))
        .ok()?;
    let _ = device.device_start();
    // Dropping the device hangs if the sound server has died, so it lasts as long as the program.
    loop {
        std::thread::park();
    }
}

struct Mixer {
    orders: Receiver<Order>,
    clips: Vec<Vec<f32>>,
    /// The clips that are playing, and how far each has come.
    voices: Vec<(Sound, usize)>,
    gain: f32,
}

impl Mixer {
    fn new(orders: Receiver<Order>) -> Self {
        let clips = Sound::ALL.iter().map(|sound| sound.clip()).collect();
        Self { orders, clips, voices: Vec::with_capacity(MOST_VOICES), gain: 0.0 }
    }

    fn fill(&mut self, samples: &mut [f32]) {
        for order in self.orders.try_iter() {
            match order {
                Order::Gain(gain) => self.gain = gain,
                Order::Play(sound) if self.voices.len() < MOST_VOICES => {
                    self.voices.push((sound, 0));
                }
                Order::Play(_) => {}
            }
        }
        samples.fill(0.0);
        self.voices.retain_mut(|(sound, played)| {
            let rest = &self.clips[*sound as usize][*played..];
            samples.iter_mut().zip(rest).for_each(|(sum, sample)| *sum += sample * self.gain);
            *played += samples.len();
            rest.len() > samples.len()
        });
        samples.iter_mut().for_each(|sample| *sample = limited(*sample));
    }
}

/// Bends a loud mix toward the ceiling, which sounds far better than cutting it off there.
fn limited(sample: f32) -> f32 {
    let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sample) } else { sample }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::loudest;

    #[test]
    fn every_sound_at_once_does_not_clip_and_mute_is_silent() {
        let peaks = [1.0, 0.0].map(|gain| {
            let (orders, received) = mpsc::sync_channel(64);
            Speaker { orders, gain: None }.play(gain, Sound::ALL.iter().rev().copied());
            let mut samples = vec![1.0; 44_100];
            Mixer::new(received).fill(&mut samples);
            loudest(&samples)
        });
        assert!(peaks[0] > KNEE && peaks[0] <= CEILING && peaks[1] == 0.0, "{peaks:?}");
    }
}
