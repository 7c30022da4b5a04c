use super::{FighterId, MoveId, Role};
use crate::math::{Vec2, capped, vec2};
use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// Buttons held down. A press is a button that was up on the tick before.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Buttons: u16 {
        /// The quick strike.
        const LIGHT = 1;
        /// The hard strike.
        const HEAVY = 1 << 1;
        /// The rising strike.
        const LIFT = 1 << 2;
        /// The sweep, spin or back-kick.
        const WILD = 1 << 3;
        /// Traps, dribbles or passes. While held, it acts as soon as the ball is in reach.
        const TOUCH = 1 << 4;
        /// Jumps, or recovers in the air or from the floor.
        const JUMP = 1 << 5;
        /// Runs while held.
        const RUN = 1 << 6;
        /// Dashes.
        const DASH = 1 << 7;
        /// Guards while held.
        const BLOCK = 1 << 8;
        /// Dodges along the stick.
        const DODGE = 1 << 9;
        /// A keeper's hands: catches or parries while held. With `DASH`, dives.
        const CATCH = 1 << 10;
        /// Attacks with the held weapon.
        const WEAPON = 1 << 11;
        /// Picks up the weapon underfoot, or else throws the held one.
        const GRAB = 1 << 12;
        /// Drops through a ledge while held.
        const DROP = 1 << 13;
        /// Taunts.
        const TAUNT = 1 << 14;
        /// Calls for the ball.
        const CALL = 1 << 15;
    }
}

/// What one player, person or bot, does for one tick. The default is idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Input {
    /// Where to move; a strike starts facing this way. 127 is full tilt.
    pub stick: [i8; 2],
    /// Which way to send the ball, or to face while guarding. Zero is straight ahead.
    pub aim: [i8; 2],
    /// How high to send the ball, across the strike's range of elevations.
    pub loft: u8,
    /// How hard to send the ball, across the strike's range of speeds or the touch's strength.
    pub power: u8,
    /// The buttons that are down.
    pub held: Buttons,
}

const FULL_TILT: f32 = 127.0;

#[inline]
fn pack(vector: Vec2) -> [i8; 2] {
    vector.to_array().map(|axis| (axis * FULL_TILT + 0.5_f32.copysign(axis)) as i8)
}

#[inline]
fn unpack(axes: [i8; 2]) -> Vec2 {
    vec2(f32::from(axes[0]), f32::from(axes[1])) * (1.0 / FULL_TILT)
}

#[inline]
fn pack_share(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

impl Input {
    /// The stick as a vector no longer than 1.
    #[inline]
    pub fn tilt(&self) -> Vec2 {
        capped(unpack(self.stick), 1.0)
    }

    /// The same before it is cut down to length: a corner lies beyond 1.
    #[cfg(feature = "sim")]
    #[inline]
    pub(crate) fn stick_position(&self) -> Vec2 {
        unpack(self.stick)
    }

    /// Tilts the stick by a vector no longer than 1.
    #[inline]
    pub fn set_tilt(&mut self, tilt: Vec2) {
        self.stick = pack(tilt);
    }

    /// The aim as a unit vector, if there is one.
    #[inline]
    pub fn aim_direction(&self) -> Option<Vec2> {
        unpack(self.aim).try_normalize()
    }

    /// Aims along `direction`, of any length.
    #[inline]
    pub fn set_aim(&mut self, direction: Vec2) {
        self.aim = pack(direction / direction.abs().max_element().max(f32::MIN_POSITIVE));
    }

    /// The loft from 0 to 1.
    #[inline]
    pub fn loft_share(&self) -> f32 {
        f32::from(self.loft) / 255.0
    }

    /// Sets the loft from 0 to 1.
    #[inline]
    pub fn set_loft(&mut self, share: f32) {
        self.loft = pack_share(share);
    }

    /// The power from 0 to 1.
    #[inline]
    pub fn power_share(&self) -> f32 {
        f32::from(self.power) / 255.0
    }

    /// Sets the power from 0 to 1.
    #[inline]
    pub fn set_power(&mut self, share: f32) {
        self.power = pack_share(share);
    }
}

/// What a bot does on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// The bot.
    pub who: FighterId,
    /// Its pad.
    pub input: Input,
    /// The strike that this tick's press begins, for games that trigger moves by id.
    pub starts: Option<MoveId>,
    /// What it shouts, for a speech bubble.
    pub says: Option<Callout>,
}

/// Something a bot shouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Callout {
    /// Its role.
    Role(Role),
    /// That it keeps goal.
    Keeper,
    /// That it is going for the ball.
    Mine,
    /// That it is passing.
    Yours,
    /// That it is free for a pass or has a shot.
    Open,
    /// That it has picked up a rival.
    Marking,
    /// That it is filling in for a team-mate.
    Covering,
    /// That it cannot go on.
    Help,
    /// That the defence should step up.
    StepUp,
}

impl Callout {
    /// The words in the speech bubble.
    pub fn words(self) -> &'static str {
        match self {
            Callout::Role(Role::Forward) => "Forward!",
            Callout::Role(Role::Defender) => "Defender!",
            Callout::Role(Role::Halfback) => "Halfback!",
            Callout::Keeper => "Keeper!",
            Callout::Mine => "Mine!",
            Callout::Yours => "Yours!",
            Callout::Open => "I'm open!",
            Callout::Marking => "Got this one!",
            Callout::Covering => "Covering!",
            Callout::Help => "Help!",
            Callout::StepUp => "Step up!",
        }
    }
}
