//! Which sound goes with which event, and each one's recipe.

use super::synth::{Track, held, struck, swelling};
use crate::model::{Event, Observation, Phase, RestartReason, Surface, TouchKind};
use std::f32::consts::TAU;

/// Ticks between the beeps of the count before a kick-off.
const BEAT: u32 = crate::cast::TICK_HZ as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Whoosh,
    Punch,
    Wallop,
    Guard,
    Bell,
    Kick,
    Bounce,
    Clang,
    Whistle,
    LongWhistle,
    Fanfare,
    Cheer,
    Murmur,
    Tick,
    Confirm,
    Back,
}

impl Cue {
    /// In the order of their numbers.
    pub const ALL: [Cue; 16] = {
        use Cue::*;
        [
            Whoosh,
            Punch,
            Wallop,
            Guard,
            Bell,
            Kick,
            Bounce,
            Clang,
            Whistle,
            LongWhistle,
            Fanfare,
            Cheer,
            Murmur,
            Tick,
            Confirm,
            Back,
        ]
    };

    pub fn samples(self) -> Vec<f32> {
        let track = Track::default();
        let thump = |length: f32, from: f32, snap: f32| {
            Track::default()
                .tone((0.0, length), 1.0, struck, |t| from * (1.0 - 0.7 * t.sqrt()))
                .noise((0.0, length / 3.0), 0.6, struck, |t| snap * (1.0 - 0.6 * t))
        };
        let metal = |length: f32, pitch: f32| {
            let partials = [1.0, 2.32, 3.87].into_iter();
            partials.fold(Track::default(), |track, ratio: f32| {
                track.tone((0.0, length / ratio.sqrt()), 1.0 / ratio, struck, |_| pitch * ratio)
            })
        };
        let blast = |track: Track, (start, length): (f32, f32)| {
            let trill = |t: f32| 2650.0 + 140.0 * (TAU * 36.0 * length * t).sin();
            track.tone((start, length), 1.0, held, trill).noise((start, length), 0.2, held, trill)
        };
        let tune = |step: f32, ring: f32, notes: &[f32]| {
            notes.iter().enumerate().fold(Track::default(), |track, (index, &pitch)| {
                track.tone((index as f32 * step, ring), 1.0, struck, |_| pitch)
            })
        };
        let voices = |length: f32, envelope, bend: fn(f32) -> f32| {
            [(420.0, 1.0), (780.0, 0.8), (1350.0, 0.4)].into_iter().fold(
                Track::default(),
                |track, (pitch, gain)| {
                    track.noise((0.0, length), gain, envelope, |t| pitch * bend(t))
                },
            )
        };
        match self {
            Cue::Whoosh => track.noise((0.0, 0.16), 1.0, swelling, |t| 600.0 + 1600.0 * t),
            Cue::Punch => thump(0.14, 260.0, 2400.0),
            Cue::Wallop => thump(0.3, 170.0, 1500.0),
            Cue::Guard => thump(0.07, 700.0, 3600.0),
            Cue::Bell => metal(1.0, 880.0),
            Cue::Kick => thump(0.13, 200.0, 900.0),
            Cue::Bounce => thump(0.09, 180.0, 400.0),
            Cue::Clang => metal(0.35, 430.0),
            Cue::Whistle => blast(track, (0.0, 0.3)),
            Cue::LongWhistle => {
                [(0.0, 0.22), (0.32, 0.22), (0.64, 0.7)].into_iter().fold(track, blast)
            }
            Cue::Fanfare => tune(0.09, 0.6, &[392.0, 523.3, 659.3, 784.0, 1046.5]),
            Cue::Cheer => voices(2.4, swelling, |t| 1.0 + 0.45 * swelling(t)),
            Cue::Murmur => voices(
                3.0,
                |t| 1.0 + 0.15 * (3.0 * TAU * t).sin(),
                |t| 0.7 + 0.05 * (2.0 * TAU * t).sin(),
            ),
            Cue::Tick => tune(0.0, 0.09, &[784.0]),
            Cue::Confirm => tune(0.06, 0.16, &[659.3, 987.8]),
            Cue::Back => tune(0.06, 0.16, &[523.3, 392.0]),
        }
        .finish()
    }
}

/// The sounds of one tick with their loudness: each at most once, and fainter far from the ball.
pub fn heard(seen: &Observation) -> Vec<(Cue, f32)> {
    let near = |player| match (seen.fighter(player), seen.ball) {
        (Some(fighter), Some(ball)) => (8.0 / fighter.position.distance(ball.position)).min(1.0),
        _ => 1.0,
    };
    let mut sounds: Vec<(Cue, f32)> = Vec::new();
    let mut play = |cue: Cue, loudness: f32| match sounds.iter_mut().find(|sound| sound.0 == cue) {
        Some(sound) => sound.1 = sound.1.max(loudness.min(1.0)),
        None => sounds.push((cue, loudness.min(1.0))),
    };
    for event in seen.events {
        match *event {
            Event::Attack { player, .. } | Event::Throw { player, .. } => {
                play(Cue::Whoosh, 0.25 * near(player))
            }
            Event::Hit { victim, blocked: true, .. } => play(Cue::Guard, 0.5 * near(victim)),
            Event::Hit { victim, damage, .. } => {
                play(if damage < 10.0 { Cue::Punch } else { Cue::Wallop }, 0.8 * near(victim));
            }
            Event::GuardBreak { victim, .. } => play(Cue::Clang, 0.6 * near(victim)),
            Event::KnockOut { .. } => play(Cue::Bell, 0.6),
            Event::PickUp { player, .. } => play(Cue::Confirm, 0.3 * near(player)),
            Event::Touch { kind: TouchKind::Strike, velocity, .. } => {
                play(Cue::Kick, 0.3 + velocity.length() / 30.0)
            }
            Event::Touch { before, velocity, .. } => {
                play(Cue::Bounce, 0.1 + before.distance(velocity) / 25.0)
            }
            Event::Bounce { surface: Surface::Rim, speed, .. } => play(Cue::Clang, speed / 12.0),
            Event::Bounce { speed, .. } if speed > 1.5 => play(Cue::Bounce, speed / 18.0),
            Event::Score { .. } if seen.ball.is_none() => play(Cue::Cheer, 0.35),
            Event::Score { .. } => {
                play(Cue::Cheer, 0.8);
                play(Cue::Fanfare, 0.5);
            }
            Event::Restart(_) if seen.ball.is_none() => play(Cue::Bell, 0.6),
            Event::Restart(_) => play(Cue::Whistle, 0.25),
            Event::FinalWhistle => {
                play(Cue::LongWhistle, 0.3);
                play(Cue::Cheer, 0.8);
            }
            _ => {}
        }
    }
    if let Phase::Stopped { restart, ticks_left } = seen.phase
        && restart.reason == RestartReason::Kickoff
        && ticks_left % BEAT == BEAT - 1
    {
        play(Cue::Tick, 0.5);
    }
    sounds
}
