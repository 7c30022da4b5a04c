//! UvA Trilearn's ladder: in the ball's zone, the first rung that applies is played.

use crate::ai::skills::lanes::ROBOCUP_PITCH;
use crate::ai::skills::weighting::Clearance::{self, Attacking, Cross, Defensive, Wing};
use crate::math::Vec2;
use {Aiming::*, Among::*, Then::*, When::*};

/// A part of the pitch. Each wing zone is a mirrored pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Defence = 1,
    Midfield,
    MidfieldWing,
    AttackingWing,
    Corner,
    Goalmouth,
}

impl Zone {
    /// The zone of a spot on RoboCup's pitch.
    pub fn of(spot: Vec2) -> Self {
        let share = spot / (ROBOCUP_PITCH / 2.0);
        match (share.x, share.y.abs() > 0.4) {
            (x, _) if x < -1.0 / 3.0 => Self::Defence,
            (..0.55, false) => Self::Midfield,
            (..0.55, true) => Self::MidfieldWing,
            (..0.8, true) => Self::AttackingWing,
            (_, true) => Self::Corner,
            (_, false) => Self::Goalmouth,
        }
    }

    pub fn rungs(self) -> &'static [Rung] {
        LADDER[self as usize - 1]
    }
}

/// One rule: its name, its condition and its action.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rung(pub &'static str, pub When, pub Then);

#[derive(Clone, Copy, Debug)]
pub(super) enum When {
    /// The best shot is nearly certain.
    SureShot,
    /// Facing their own goal, with no rival near.
    FacingHome,
    /// The way there is unblocked.
    Open(Aiming),
    /// The way to the rivals' area is unblocked, and the ball is not in it yet.
    OpenFromOutside,
    /// There is a wide gap between the rivals.
    Gap,
    /// The same, forwards only.
    GapForwards,
    /// There is a wide gap towards a team-mate's run.
    GapTo(Among),
    Free(Among),
    LightlyMarked(Among),
    /// A rival is very near.
    Pressed,
    Otherwise,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Aiming {
    Goal,
    Area,
}

/// Which team-mates qualify.
#[derive(Clone, Copy, Debug)]
pub(super) enum Among {
    Ahead,
    OnTheWing,
    InAttack,
    InGoalmouth,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Then {
    Shoot,
    Turn,
    SlowDribble,
    FastDribble,
    Outplay,
    Pass,
    FastPass,
    ThroughPass,
    Clear(Clearance),
    /// Clear, if the team would be first to the ball.
    ClearToUs(Clearance),
}

/// Tried first in every zone.
pub(super) const FIRST: Rung = Rung("0: sure shot", SureShot, Shoot);

#[rustfmt::skip]
const LADDER: [&[Rung]; 6] = [
    &[
        Rung("1a: turn",           FacingHome,              Turn),
        Rung("1b: pass",           Free(Ahead),             Pass),
        Rung("1c: slow dribble",   Gap,                     SlowDribble),
        Rung("1d: clear",          Otherwise,               Clear(Defensive)),
    ],
    &[
        Rung("2a: turn",           FacingHome,              Turn),
        Rung("2b: fast dribble",   Open(Goal),              FastDribble),
        Rung("2c: pass",           Free(Ahead),             Pass),
        Rung("2d: fast pass",      LightlyMarked(Ahead),    FastPass),
        Rung("2e: through pass",   GapTo(OnTheWing),        ThroughPass),
        Rung("2f: clear",          Otherwise,               Clear(Attacking)),
    ],
    &[
        Rung("3a: turn",           FacingHome,              Turn),
        Rung("3b: outplay",        Pressed,                 Outplay),
        Rung("3c: fast dribble",   Open(Area),              FastDribble),
        Rung("3d: wing clearance", Otherwise,               ClearToUs(Wing)),
        Rung("3e: pass",           Free(Ahead),             Pass),
        Rung("3f: slow dribble",   Gap,                     SlowDribble),
        Rung("3g: clear",          Otherwise,               Clear(Attacking)),
    ],
    &[
        Rung("4a: fast dribble",   OpenFromOutside,         FastDribble),
        Rung("4b: pass",           Free(InAttack),          Pass),
        Rung("4c: through pass",   GapTo(InGoalmouth),      ThroughPass),
        Rung("4d: outplay",        Pressed,                 Outplay),
        Rung("4e: fast pass",      LightlyMarked(InAttack), FastPass),
        Rung("4f: cross",          Otherwise,               Clear(Cross)),
    ],
    &[
        Rung("5a: pass",           Free(InAttack),          Pass),
        Rung("5b: slow dribble",   OpenFromOutside,         SlowDribble),
        Rung("5c: outplay",        Pressed,                 Outplay),
        Rung("5d: through pass",   GapTo(InGoalmouth),      ThroughPass),
        Rung("5e: fast pass",      LightlyMarked(InAttack), FastPass),
        Rung("5f: cross",          Otherwise,               Clear(Cross)),
    ],
    &[
        Rung("6a: fast dribble",   Open(Goal),              FastDribble),
        Rung("6b: slow dribble",   GapForwards,             SlowDribble),
        Rung("6c: pass",           Free(InAttack),          Pass),
        Rung("6d: through pass",   GapTo(InGoalmouth),      ThroughPass),
        Rung("6e: fast pass",      LightlyMarked(InAttack), FastPass),
        Rung("6f: shot",           Otherwise,               Shoot),
    ],
];

/// The names of the zone ladder's rungs, in order, as they appear in
/// [`Note::Rule`](crate::explain::Note::Rule).
pub fn ladder_rungs() -> impl Iterator<Item = &'static str> {
    std::iter::once(&FIRST).chain(LADDER.into_iter().flatten()).map(|rung| rung.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    #[test]
    fn robocup_spots_fall_in_their_zones() {
        let spots = [(-30, 25), (0, 0), (0, -20), (35, 18), (48, -18), (40, 5)];
        let zones = spots.map(|(x, y)| Zone::of(vec2(x as f32, y as f32)) as u8);
        assert_eq!(zones, [1, 2, 3, 4, 5, 6]);
    }
}
