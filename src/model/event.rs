use super::{FighterId, MoveId, Restart, Team, WeaponId};
use crate::math::{Speed, Vec3};
use serde::{Deserialize, Serialize};

/// Something that everyone can see happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A player made contact with the ball.
    Touch {
        /// Who.
        player: FighterId,
        /// How.
        kind: TouchKind,
        /// With what, if it was a strike.
        attack: Option<Attack>,
        /// Where the ball was.
        position: Vec3,
        /// The ball's velocity just before.
        before: Vec3,
        /// The ball's velocity just after.
        velocity: Vec3,
    },
    /// A player began an attack.
    Attack {
        /// Who.
        player: FighterId,
        /// Which.
        attack: Attack,
    },
    /// An attack reached a player.
    Hit {
        /// The attacker.
        player: FighterId,
        /// The one hit.
        victim: FighterId,
        /// With what.
        attack: Attack,
        /// Whether a guard stopped it.
        blocked: bool,
        /// Health taken.
        damage: f32,
    },
    /// A blocked hit wore through the guard.
    GuardBreak {
        /// The attacker.
        player: FighterId,
        /// The one left reeling.
        victim: FighterId,
    },
    /// A player picked up a weapon.
    PickUp {
        /// Who.
        player: FighterId,
        /// Which.
        weapon: WeaponId,
        /// Whether they dropped another for it.
        swapped: bool,
    },
    /// A player threw their weapon away.
    Throw {
        /// Who.
        player: FighterId,
        /// Which.
        weapon: WeaponId,
    },
    /// A player lost the last of their health.
    KnockOut {
        /// The attacker.
        player: FighterId,
        /// The one knocked out.
        victim: FighterId,
    },
    /// The ball bounced off the scenery.
    Bounce {
        /// Off what.
        surface: Surface,
        /// Where.
        position: Vec3,
        /// How hard.
        speed: Speed,
    },
    /// A team won a point.
    Score {
        /// The team that gains it.
        team: Team,
    },
    /// Play went live.
    Restart(Restart),
    /// The match ended.
    FinalWhistle,
}

/// A strike or a use of a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attack {
    /// One of the character's strikes.
    Move(MoveId),
    /// A weapon or its projectile.
    Weapon(WeaponId),
}

/// How a player met the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TouchKind {
    /// An attack or weapon.
    Strike,
    /// A trap, dribble or pass.
    Touch,
    /// A keeper's catch, parry or block, in their area.
    Save,
    /// A rebound off the body.
    Body,
}

/// What the ball can bounce off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    /// The floor.
    Floor,
    /// A wall or the ceiling.
    Wall,
    /// A block or ledge.
    Platform,
    /// A goal's posts, bar or net.
    Goal,
    /// A hoop's ring or net.
    Rim,
    /// A hoop's backboard.
    Backboard,
}
