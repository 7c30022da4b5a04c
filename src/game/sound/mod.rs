//! What a match sounds like. Every sound is made by code at start-up.

mod cues;
mod synth;

use crate::model::{Observation, Phase};
use cues::Cue;
use macroquad::audio::{self, PlaySoundParams, Sound};
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether this build can play sound. On Linux that takes the `devices` feature.
pub const BUILT_IN: bool = cfg!(any(feature = "devices", not(target_os = "linux")));

/// How loud the crowd murmurs while a match is on.
const MURMUR: f32 = 0.16;

/// Set when the mixer's thread has died for want of a device.
static NO_DEVICE: AtomicBool = AtomicBool::new(false);

/// A menu's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blip {
    /// The choice moved.
    Move,
    /// Something was chosen.
    Confirm,
    /// A screen was left.
    Back,
}

/// Plays the sounds. Without a device, or in a build without sound, it does nothing.
pub struct Speaker {
    /// By [`Cue`].
    sounds: Vec<Sound>,
    volume: f32,
    murmuring: bool,
}

/// Turns the mixer's panic at a missing device into one line. Call it before the window opens,
/// and after any other panic hook is set.
pub fn tolerate_missing_device() {
    let others = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|place| place.file().contains("quad-snd")) {
            others(panic);
        } else if !NO_DEVICE.swap(true, Ordering::Relaxed) {
            eprintln!("No sound device was found, so the game is silent.");
        }
    }));
}

fn audible() -> bool {
    BUILT_IN && !NO_DEVICE.load(Ordering::Relaxed)
}

impl Speaker {
    /// Makes the sounds, once the window has opened.
    pub async fn load() -> Self {
        // Making them all first gives the mixer time to find that it has no device.
        let files: Vec<_> =
            Cue::ALL.iter().filter(|_| audible()).map(|cue| synth::wav(&cue.samples())).collect();
        let mut sounds = Vec::new();
        for file in files.iter().filter(|_| audible()) {
            sounds.extend(audio::load_sound_from_bytes(file).await);
        }
        Self { sounds, volume: 1.0, murmuring: false }
    }

    /// Sets the volume, from 0 to 1.
    pub fn set_volume(&mut self, volume: f32) {
        let volume = volume.clamp(0.0, 1.0).powi(2);
        if volume != std::mem::replace(&mut self.volume, volume) {
            self.sound(Cue::Murmur)
                .inspect(|crowd| audio::set_sound_volume(crowd, MURMUR * volume));
        }
    }

    /// Plays what happened in one tick, over the murmur of the crowd.
    pub fn hear(&mut self, seen: &Observation) {
        if seen.phase == Phase::Over {
            self.hush();
        } else if !std::mem::replace(&mut self.murmuring, true) {
            self.play(Cue::Murmur, MURMUR);
        }
        for (cue, loudness) in cues::heard(seen) {
            self.play(cue, loudness);
        }
    }

    /// Quiets the crowd until the next tick is heard.
    pub fn hush(&mut self) {
        if std::mem::take(&mut self.murmuring) {
            self.sound(Cue::Murmur).inspect(|crowd| audio::stop_sound(crowd));
        }
    }

    /// Plays a menu's sound.
    pub fn blip(&self, blip: Blip) {
        let cue = match blip {
            Blip::Move => Cue::Tick,
            Blip::Confirm => Cue::Confirm,
            Blip::Back => Cue::Back,
        };
        self.play(cue, 0.4);
    }

    fn sound(&self, cue: Cue) -> Option<&Sound> {
        self.sounds.get(cue as usize).filter(|_| audible())
    }

    fn play(&self, cue: Cue, loudness: f32) {
        let params = PlaySoundParams { looped: cue == Cue::Murmur, volume: loudness * self.volume };
        if let Some(sound) = self.sound(cue) {
            audio::play_sound(sound, params);
        }
    }
}
