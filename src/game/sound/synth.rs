//! The few voices that every sound is mixed from.

use crate::math::{Dice, Seconds};
use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 44_100;
/// The loudest sample of every sound, which leaves room for several at once.
pub const PEAK: f32 = 0.6;

type Hertz = f32;

/// A sound being mixed.
#[derive(Default)]
pub struct Track(Vec<f32>);

/// How a voice's loudness goes, from 0 at its start to 1 at its end.
pub type Envelope = fn(f32) -> f32;

/// Starts at once and dies away.
pub fn struck(share: f32) -> f32 {
    (share * 80.0).min(1.0) * (1.0 - share).powi(3)
}

/// Holds steady between short ramps.
pub fn held(share: f32) -> f32 {
    (share.min(1.0 - share) * 14.0).min(1.0)
}

/// Swells quickly and fades slowly.
pub fn swelling(share: f32) -> f32 {
    (share * 6.0).min(1.0) * (1.0 - share * share).powi(2)
}

impl Track {
    /// Adds a voice, which is given the share of its length that has gone.
    fn add(
        mut self,
        (start, length): (Seconds, Seconds),
        mut voice: impl FnMut(f32) -> f32,
    ) -> Self {
        let [start, count] = [start, length].map(|seconds| (seconds * RATE as f32) as usize);
        self.0.resize(self.0.len().max(start + count), 0.0);
        for (index, sample) in self.0[start..start + count].iter_mut().enumerate() {
            *sample += voice(index as f32 / count as f32);
        }
        self
    }

    /// Adds a note with a little of its octave, over a start and a length.
    pub fn tone(
        self,
        when: (Seconds, Seconds),
        gain: f32,
        envelope: Envelope,
        pitch: impl Fn(f32) -> Hertz,
    ) -> Self {
        let mut phase = 0.0_f32;
        self.add(when, |share| {
            phase = (phase + pitch(share) / RATE as f32).fract();
            let (sine, cosine) = (TAU * phase).sin_cos();
            gain * envelope(share) * sine * (1.0 + 0.5 * cosine)
        })
    }

    /// Adds a band of noise round a pitch.
    pub fn noise(
        self,
        when: (Seconds, Seconds),
        gain: f32,
        envelope: Envelope,
        pitch: impl Fn(f32) -> Hertz,
    ) -> Self {
        let (mut dice, mut low, mut band) = (Dice::new(pitch(0.0) as u64, 0), 0.0, 0.0);
        self.add(when, |share| {
            let step = TAU * pitch(share) / RATE as f32;
            low += step * band;
            band += step * (dice.between(-1.0, 1.0) - low - 0.6 * band);
            gain * envelope(share) * band / step.sqrt()
        })
    }

    /// The samples, scaled to [`PEAK`].
    pub fn finish(self) -> Vec<f32> {
        let loudest = self.0.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
        self.0.into_iter().map(|sample| sample * PEAK / loudest).collect()
    }
}
