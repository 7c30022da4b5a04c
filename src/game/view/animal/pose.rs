//! Where the limbs go in everything but a strike.
//!
//! Points are centimetres ahead of and above the feet of an animal [`STATURE`] tall. Of each
//! pair of limbs the first is nearer the viewer.

use super::Mood;
use crate::math::{Radians, Seconds, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub const STATURE: f32 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Open,
    Fierce,
    Shut,
    Happy,
    Hurt,
    Out,
    Sad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub hips: Vec2,
    /// The trunk's tilt forwards.
    pub lean: Radians,
    /// The head's tilt forwards, on top of half the trunk's.
    pub nod: Radians,
    pub hands: [Vec2; 2],
    pub feet: [Vec2; 2],
    /// A turn of the whole body forwards, about the hips.
    pub roll: Radians,
    /// A turn about the upright axis.
    pub twirl: Radians,
    /// Above 1 the body is tall and thin.
    pub stretch: f32,
    pub eyes: Eyes,
    pub shouts: bool,
}

/// A point of a pose, in whole centimetres.
pub const fn at(ahead: i16, up: i16) -> Vec2 {
    vec2(ahead as f32, up as f32)
}

impl Pose {
    pub const READY: Pose = Pose {
        hips: at(0, 42),
        lean: 0.05,
        nod: 0.0,
        hands: [at(-2, 60), at(38, 68)],
        feet: [at(-16, 9), at(14, 9)],
        roll: 0.0,
        twirl: 0.0,
        stretch: 1.0,
        eyes: Eyes::Open,
        shouts: false,
    };

    /// A fierce pose from its main joints.
    pub const fn of(hips: Vec2, lean: Radians, hands: [Vec2; 2], feet: [Vec2; 2]) -> Self {
        Self { hips, lean, hands, feet, eyes: Eyes::Fierce, ..Self::READY }
    }

    pub const DASH: Pose =
        Pose::of(at(2, 36), 0.7, [at(-34, 70), at(-14, 84)], [at(-46, 22), at(20, 14)]);
    pub const BLOCK: Pose = Pose {
        nod: 0.25,
        ..Pose::of(at(-8, 34), 0.1, [at(28, 84), at(36, 106)], [at(-26, 9), at(16, 9)])
    };
    pub const HOLDING: Pose = Pose { hands: [at(22, 66), at(54, 76)], ..Pose::READY };
    const CROUCH: Pose =
        Pose::of(at(-6, 24), 0.6, [at(18, 14), at(40, 30)], [at(-22, 9), at(12, 9)]);

    /// The pose `share` of the way to `to`, with the face of whichever is nearer.
    pub fn towards(&self, to: &Pose, share: f32) -> Pose {
        let mix = |a: f32, b: f32| a + (b - a) * share;
        let pair = |a: [Vec2; 2], b: [Vec2; 2]| [0, 1].map(|i| a[i].lerp(b[i], share));
        Pose {
            hips: self.hips.lerp(to.hips, share),
            lean: mix(self.lean, to.lean),
            nod: mix(self.nod, to.nod),
            hands: pair(self.hands, to.hands),
            feet: pair(self.feet, to.feet),
            roll: mix(self.roll, to.roll),
            twirl: mix(self.twirl, to.twirl),
            stretch: mix(self.stretch, to.stretch),
            ..*if share < 0.5 { self } else { to }
        }
    }

    fn raised(mut self, by: f32) -> Self {
        for point in self.hands.iter_mut().chain(&mut self.feet).chain([&mut self.hips]) {
            point.y += by;
        }
        self
    }

    pub fn in_mood(mood: Mood, clock: Seconds) -> Self {
        match mood {
            Mood::Idle => Self::idle(clock),
            Mood::Run => Self::running(clock * 14.0, 1.0),
            Mood::Cheer => Self::cheering(clock),
            Mood::Sulk => Self::sulking(clock),
        }
    }

    fn idle(clock: Seconds) -> Self {
        let bob = |lag: f32| vec2(0.0, 2.6 * (clock * 6.5 - lag).sin());
        let Pose { hips, hands, .. } = Self::READY;
        Pose {
            hips: hips + bob(0.0),
            hands: [hands[0] + bob(0.7), hands[1] + bob(1.2)],
            eyes: if clock.rem_euclid(3.3) < 0.12 { Eyes::Shut } else { Eyes::Open },
            ..Self::READY
        }
    }

    /// At `stride` radians through two steps, with `effort` 1 at a sprint.
    pub fn running(stride: Radians, effort: f32) -> Self {
        let foot = |phase: f32| {
            let lift = (8.0 + 22.0 * effort) * (phase.cos() + 0.25).max(0.0);
            vec2((16.0 + 22.0 * effort) * phase.sin() - 4.0, 9.0 + lift)
        };
        let swing = stride.sin() * (12.0 + 18.0 * effort);
        Pose {
            hips: vec2(2.0, 42.0 + (3.0 + 5.0 * effort) * stride.sin().abs()),
            lean: 0.08 + 0.26 * effort,
            nod: -0.1 * effort,
            hands: [vec2(2.0 - swing, 64.0 - swing * 0.15), vec2(24.0 + swing, 68.0 + swing * 0.4)],
            feet: [foot(stride), foot(stride + PI)],
            ..Self::READY
        }
    }

    /// In the air, where `rise` goes from 1 at take-off to -1 at landing.
    pub fn jumping(rise: f32) -> Self {
        let up = Pose::of(at(0, 48), 0.05, [at(-30, 60), at(40, 116)], [at(-16, 6), at(20, 34)]);
        let down =
            Pose::of(at(0, 44), -0.05, [at(-44, 104), at(48, 102)], [at(-14, 20), at(18, 8)]);
        let stretch = 1.0 + 0.1 * rise.abs();
        Pose { stretch, eyes: Eyes::Open, ..down.towards(&up, 0.5 + 0.5 * rise) }
    }

    /// A forward roll, `share` of the way through.
    pub fn dodging(share: f32) -> Self {
        let tucked = Pose::of(at(0, 50), 0.9, [at(26, 44), at(36, 50)], [at(-4, 24), at(12, 28)]);
        Pose { roll: TAU * share, nod: 0.6, stretch: 0.85, eyes: Eyes::Shut, ..tucked }
    }

    /// Stretched out for the ball, and getting up as `share` nears 1.
    pub fn diving(share: f32) -> Self {
        let long =
            Pose::of(at(-30, 34), 0.0, [at(-14, 158), at(8, 150)], [at(-46, -4), at(-28, -8)]);
        let flying = Pose { roll: 1.35, nod: -0.6, shouts: true, ..long };
        flying.towards(&Self::CROUCH, (share * 4.0 - 3.0).max(0.0))
    }

    pub fn taunting(clock: Seconds) -> Self {
        let wag = (clock * 16.0).sin();
        let hands = [vec2(-46.0, 112.0 + 12.0 * wag), vec2(50.0, 112.0 - 12.0 * wag)];
        let dance = Pose::of(vec2(9.0 * wag, 38.0), -0.22 * wag, hands, [at(-22, 9), at(20, 9)]);
        Pose { eyes: Eyes::Happy, shouts: true, ..dance }
    }

    pub fn stunned(clock: Seconds) -> Self {
        let reel = Pose::of(at(-6, 40), -0.4, [at(-44, 66), at(26, 84)], [at(-22, 9), at(24, 18)]);
        Pose { nod: -0.25 + 0.14 * (clock * 15.0).sin(), eyes: Eyes::Hurt, shouts: true, ..reel }
    }

    /// Tumbling backwards, `age` after the blow.
    pub fn launched(age: Seconds) -> Self {
        let flail = vec2(0.0, 12.0 * (age * 30.0).sin());
        let hands = [at(-44, 104) + flail, at(48, 100) - flail];
        let sprawl = Pose::of(at(0, 46), -0.1, hands, [at(4, 6) - flail, at(34, 22) + flail]);
        Pose { roll: -(0.5 + age * 3.0).min(1.7), eyes: Eyes::Hurt, shouts: true, ..sprawl }
    }

    pub fn floored(eyes: Eyes) -> Self {
        let flat = Pose::of(at(34, 24), 0.0, [at(16, 40), at(70, 76)], [at(26, -16), at(54, -10)]);
        Pose { roll: -FRAC_PI_2, nod: 0.25, eyes, ..flat }
    }

    pub fn rising(share: f32) -> Self {
        if share < 0.6 {
            Self::floored(Eyes::Shut).towards(&Self::CROUCH, share / 0.6)
        } else {
            Self::CROUCH.towards(&Self::READY, (share - 0.6) / 0.4)
        }
    }

    fn cheering(clock: Seconds) -> Self {
        let hop = (clock * 7.0).sin().abs();
        let hands = [vec2(-48.0, 104.0 + 26.0 * hop), vec2(54.0, 104.0 + 26.0 * hop)];
        let feet = [vec2(-14.0 - 10.0 * hop, 9.0), vec2(12.0 + 10.0 * hop, 9.0)];
        let joy = Pose::of(vec2(0.0, 36.0 + 10.0 * hop), -0.08, hands, feet).raised(26.0 * hop);
        Pose { nod: -0.2, eyes: Eyes::Happy, shouts: true, ..joy }
    }

    fn sulking(clock: Seconds) -> Self {
        let slump = Pose::of(at(-4, 39), 0.3, [at(0, 34), at(30, 36)], [at(-12, 9), at(10, 9)]);
        Pose { nod: 0.3 + 0.06 * (clock * 2.5).sin(), eyes: Eyes::Sad, ..slump }
    }
}
