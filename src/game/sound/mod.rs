//! What a match sounds like. Every sound is made by code at start-up.

mod cues;
mod device;
mod synth;

use super::controls::Command;
use super::settings::FULL_VOLUME;
use crate::model::{Observation, Phase};
use cues::Cue;
use device::Device;

/// How loud the crowd murmurs while a match is on.
const MURMUR: f32 = 0.16;

/// Plays the sounds. Without a device, or in a build without sound, it does nothing.
pub struct Speaker {
    device: Option<Device>,
    gain: f32,
}

impl Speaker {
    pub fn open() -> Self {
        let sounds = Cue::ALL.into_iter().map(Cue::samples);
        Self { device: Device::open(sounds, Cue::Murmur as usize), gain: 1.0 }
    }

    /// Sets the volume, up to [`FULL_VOLUME`].
    pub fn set_volume(&mut self, volume: u8) {
        self.gain = (f32::from(volume) / f32::from(FULL_VOLUME)).powi(2);
    }

    /// Plays what happened in one tick, over the murmur of the crowd.
    pub fn hear(&self, seen: &Observation) {
        self.murmur(if seen.phase == Phase::Over { 0.0 } else { MURMUR });
        for (cue, loudness) in cues::heard(seen) {
            self.play(cue, loudness);
        }
    }

    /// Quiets the crowd until the next tick is heard.
    pub fn hush(&self) {
        self.murmur(0.0);
    }

    /// Plays the sound of a step in a menu.
    pub fn blip(&self, step: Command) {
        let cue = match step {
            Command::Confirm | Command::Start => Cue::Confirm,
            Command::Back | Command::Escape => Cue::Back,
            Command::Up | Command::Down | Command::Left | Command::Right => Cue::Tick,
        };
        self.play(cue, 0.4);
    }

    fn murmur(&self, loudness: f32) {
        self.device.iter().for_each(|device| device.set_loop(loudness * self.gain));
    }

    fn play(&self, cue: Cue, loudness: f32) {
        self.device.iter().for_each(|device| device.play(cue as usize, loudness * self.gain));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_in_its_place_audible_and_free_of_clipping() {
        for (number, cue) in Cue::ALL.into_iter().enumerate() {
            let samples = cue.samples();
            let power = samples.iter().map(|s| s * s).sum::<f32>() / samples.len() as f32;
            assert_eq!(cue as usize, number);
            assert!(power.sqrt() > 0.05 && samples.iter().all(|s| s.abs() < 1.0), "{cue:?}");
        }
    }
}
