//! A strike's animation, worked out from its data so that any character's moves can be read.

use super::pose::{Pose, at};
use crate::math::{Vec2, vec2};
use crate::model::{AttackButton, Heading, MoveSpec, Stance, WeaponKind, WeaponSpec};
use std::f32::consts::TAU;

/// Words in a strike's name or tags that say what it is done with.
const FOOT_WORDS: [&str; 10] =
    ["kick", "volley", "punt", "chip", "spur", "stomp", "thump", "trip", "curl", "rainbow"];
const HEAD_WORDS: [&str; 10] =
    ["head", "peck", "beak", "nod", "snout", "tusk", "gore", "ram", "barge", "croak"];
const OVERHEAD_WORDS: [&str; 5] = ["dunk", "spike", "smash", "slam", "pound"];

/// The families of strike, each with its own wind-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Jab,
    Haymaker,
    Uppercut,
    Smash,
    Kick,
    Scoop,
    FlyingKick,
    BackKick,
    Bicycle,
    Sweep,
    Spin,
    Slide,
    Charge,
    Tongue,
    Throw,
    Shoot,
}

/// The part that lands the blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limb {
    Hand,
    Foot,
    Head,
}

/// A moment in a strike.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub style: Style,
    /// Runs from 0 to 1 through the wind-up, to 2 while it hits and to 3 through the recovery.
    pub stage: f32,
    /// From 0 for a tap to 1 for the hardest blows.
    pub weight: f32,
}

impl Style {
    pub fn of(spec: &MoveSpec) -> Self {
        let called = |words: &[&str]| {
            let named = |text: &String| words.iter().any(|word| text.contains(word));
            spec.tags.iter().chain([&spec.name]).any(named)
        };
        let (low, headlong) = (spec.hitbox.up.max <= 1.0, called(&HEAD_WORDS));
        let footwork = low || called(&FOOT_WORDS);
        match (spec.launch.heading, spec.button, spec.stance) {
            (Heading::Backward, _, Stance::Air) => Self::Bicycle,
            (Heading::Backward, ..) => Self::BackKick,
            _ if called(&OVERHEAD_WORDS) => Self::Smash,
            (Heading::Wide | Heading::Outward, ..) if low => Self::Sweep,
            (Heading::Wide | Heading::Outward, ..) => Self::Spin,
            (_, AttackButton::Lift, Stance::Air) if footwork => Self::Bicycle,
            (_, AttackButton::Lift, _) if footwork => Self::Scoop,
            (_, AttackButton::Lift, _) => Self::Uppercut,
            _ if called(&["juggle"]) => Self::Uppercut,
            _ if called(&["tongue"]) => Self::Tongue,
            _ if headlong => Self::Charge,
            (.., Stance::Air | Stance::Dash) if footwork && !low => Self::FlyingKick,
            (_, AttackButton::Light, Stance::Dash) => Self::Slide,
            (.., Stance::Dash) => Self::Charge,
            _ if footwork => Self::Kick,
            _ if called(&["finisher"]) && spec.stance == Stance::Stand => Self::Haymaker,
            (_, AttackButton::Light, _) => Self::Jab,
            (.., Stance::Air) => Self::Smash,
            _ => Self::Haymaker,
        }
    }

    pub fn of_weapon(spec: &WeaponSpec) -> Self {
        match spec.kind {
            WeaponKind::Swung => Self::Smash,
            WeaponKind::Thrown => Self::Throw,
            WeaponKind::Fired => Self::Shoot,
        }
    }

    pub fn limb(self) -> Limb {
        use Style::*;
        match self {
            Jab | Haymaker | Uppercut | Smash | Spin | Throw | Shoot => Limb::Hand,
            Kick | Scoop | FlyingKick | BackKick | Bicycle | Sweep | Slide => Limb::Foot,
            Charge | Tongue => Limb::Head,
        }
    }

    /// The way the blow travels, ahead and up.
    pub fn direction(self) -> Vec2 {
        match self {
            Self::Uppercut | Self::Scoop => vec2(0.6, 0.8),
            Self::Smash => vec2(0.9, -0.44),
            Self::BackKick => Vec2::NEG_X,
            _ => Vec2::X,
        }
    }

    /// The pose at the top of the wind-up, and at the blow.
    #[rustfmt::skip]
    fn keys(self) -> [Pose; 2] {
        let key = |hips: (i16, i16), lean, [a, b, c, d]: [(i16, i16); 4]| {
            let point = |(ahead, up)| at(ahead, up);
            Pose::of(point(hips), lean, [point(a), point(b)], [point(c), point(d)])
        };
        // Hips and lean, then the near hand, far hand, near foot and far foot.
        match self {
            Self::Jab => [
                key((-6, 39), -0.12, [(-34, 76), (36, 84), (-22, 9), (14, 9)]),
                key((12, 38), 0.35, [(92, 66), (10, 66), (-24, 9), (26, 9)])],
            Self::Haymaker => [
                key((-14, 36), -0.42, [(-78, 98), (26, 84), (-28, 9), (22, 18)]),
                key((20, 35), 0.6, [(108, 62), (-8, 66), (-34, 16), (32, 9)])],
            Self::Uppercut => [
                key((-8, 22), 0.55, [(-38, 20), (44, 52), (-26, 9), (16, 9)]),
                key((12, 56), -0.22, [(62, 158), (-26, 70), (-4, 10), (30, 38)])],
            Self::Smash => [
                key((-8, 46), -0.4, [(-62, 140), (-36, 156), (-20, 9), (18, 14)]),
                key((14, 36), 0.75, [(88, 50), (84, 62), (-26, 16), (22, 9)])],
            Self::Kick => [
                key((-4, 42), 0.32, [(30, 66), (-22, 90), (-62, 46), (8, 9)]),
                key((12, 44), -0.45, [(-48, 74), (34, 98), (88, 32), (2, 9)])],
            Self::Scoop => [
                key((-6, 30), 0.5, [(-34, 66), (48, 56), (-50, 16), (8, 9)]),
                key((10, 48), -0.65, [(-58, 60), (-4, 108), (70, 96), (2, 9)])],
            Self::FlyingKick => [
                key((-4, 50), 0.25, [(-28, 84), (40, 92), (-10, 36), (16, 40)]),
                key((14, 50), -0.8, [(-56, 62), (4, 104), (92, 42), (26, 30)])],
            Self::BackKick => [
                key((8, 36), -0.2, [(-16, 66), (36, 78), (44, 34), (2, 9)]),
                key((-14, 46), 0.95, [(24, 26), (56, 40), (-94, 44), (-4, 9)])],
            Self::Bicycle => [
                key((0, 46), 0.45, [(-24, 60), (40, 60), (-22, 26), (12, 30)]),
                key((0, 60), -0.2, [(-48, 90), (-30, 110), (66, 50), (-4, 26)])],
            Self::Sweep => [
                key((-4, 24), 0.5, [(20, 14), (44, 44), (-58, 10), (8, 9)]),
                key((0, 20), -0.35, [(-38, 14), (22, 70), (90, 12), (-8, 9)])],
            Self::Spin => [
                key((-4, 30), 0.25, [(-62, 62), (-40, 80), (-26, 9), (22, 9)]),
                key((0, 48), 0.0, [(88, 78), (-84, 78), (-4, 9), (24, 30)])],
            Self::Slide => [
                key((-2, 30), 0.4, [(-30, 60), (36, 60), (-28, 9), (14, 9)]),
                key((14, 18), -0.95, [(-44, 12), (4, 80), (88, 14), (44, 12)])],
            Self::Charge => [
                key((-16, 38), -0.5, [(-2, 62), (24, 76), (-30, 9), (16, 14)]),
                Pose { nod: 0.35, ..key((8, 42), 1.05, [(-18, 72), (-4, 86), (-44, 24), (10, 9)]) }],
            Self::Tongue => [
                key((-10, 32), -0.3, [(-22, 52), (22, 56), (-24, 9), (18, 9)]),
                key((6, 34), 0.4, [(-24, 50), (10, 44), (-26, 9), (18, 9)])],
            Self::Throw => [
                key((-10, 42), -0.4, [(-66, 124), (40, 96), (-22, 9), (26, 24)]),
                key((14, 38), 0.5, [(82, 88), (-6, 60), (-30, 18), (26, 9)])],
            Self::Shoot => [
                key((0, 38), 0.12, [(54, 78), (44, 68), (-24, 9), (20, 9)]),
                key((-8, 38), -0.22, [(36, 88), (30, 74), (-24, 9), (20, 14)])],
        }
    }
}

impl Swing {
    /// The moment `age` ticks after the press.
    pub fn new(style: Style, spec: &MoveSpec, age: f32) -> Self {
        let mut left = age;
        let stage = [spec.startup, spec.active, spec.recovery].map(|ticks| {
            let share = if ticks == 0 { 1.0 } else { (left / ticks as f32).clamp(0.0, 1.0) };
            left -= ticks as f32;
            share
        });
        Self {
            style,
            stage: stage.iter().sum(),
            weight: (spec.hit.knockback / 9.0).clamp(0.0, 1.0),
        }
    }

    /// The pose now, for an animal that would otherwise be at `rest`. One that `stoops` aims at
    /// the floor.
    pub fn pose(&self, rest: &Pose, stoops: bool) -> Pose {
        let [wound, mut blow] = self.style.keys();
        blow.shouts = true;
        if stoops
            && matches!(self.style, Style::Jab | Style::Haymaker | Style::Charge | Style::Tongue)
        {
            blow.hips.y -= 12.0;
            blow.lean += 0.4;
            blow.hands[0].y -= 38.0;
        }
        let mut pose = match self.stage {
            stage if stage < 0.8 => rest.towards(&wound, (stage / 0.45).min(1.0).sqrt()),
            stage if stage < 1.0 => wound.towards(&blow, (stage - 0.8) / 0.2),
            stage => blow.towards(rest, ((stage - 2.25) / 0.75).clamp(0.0, 1.0)),
        };
        let turn = TAU * ((self.stage - 1.0) / 1.4).clamp(0.0, 1.0);
        match self.style {
            Style::Spin | Style::Sweep => pose.twirl = turn,
            Style::Bicycle => pose.roll = -turn,
            _ => {}
        }
        pose
    }

    /// How much the striking limb swells, from 0 to 1.
    pub fn emphasis(&self) -> f32 {
        self.stage.min(1.0) * (2.6 - self.stage).clamp(0.0, 0.6) / 0.6
    }
}
