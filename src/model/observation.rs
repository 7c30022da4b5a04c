use super::{Body, Event, FighterId, KitId, MoveId, PerTeam, Stance, Team, WeaponId};
use crate::math::{Metres, Tick, Ticks, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// What the screen shows after one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Observation<'a> {
    /// Ticks played so far, stoppages included.
    pub tick: Tick,
    /// Whether play is live.
    pub phase: Phase,
    /// Points so far.
    pub score: PerTeam<u32>,
    /// Live ticks to the final whistle, if there is a clock.
    pub ticks_left: Option<Ticks>,
    /// The ball, if there is one.
    pub ball: Option<BallState>,
    /// The players, in any order.
    pub fighters: &'a [FighterView],
    /// Weapons lying about and things in flight.
    pub items: &'a [ItemView],
    /// What happened during the last tick.
    pub events: &'a [Event],
}

/// The state of play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    /// Open play.
    #[default]
    Live,
    /// Live, but rivals must stand off until the taker has played the ball.
    Taking(Restart),
    /// The clock is stopped before a restart. Before a kick-off nobody can move.
    Stopped {
        /// What comes next.
        restart: Restart,
        /// How soon.
        ticks_left: Ticks,
    },
    /// The clock is stopped just after a score.
    Scored(Team),
    /// After the final whistle.
    Over,
}

/// How play starts again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Restart {
    /// The kind of restart.
    pub reason: RestartReason,
    /// Whose ball it is.
    pub team: Team,
    /// Where the ball is placed.
    pub spot: Vec3,
    /// The player put at the ball.
    pub taker: Option<FighterId>,
}

/// The kinds of restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RestartReason {
    /// At the start, and after a score.
    Kickoff,
    /// The ball crossed a side line.
    ThrowIn,
    /// Defenders put it over their own end line.
    Corner,
    /// Attackers put it over the end line.
    GoalKick,
    /// A player who was offside played it.
    Offside,
    /// The referee freed a ball that was going nowhere.
    Stuck,
}

/// Where the ball is and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallState {
    /// Its centre.
    pub position: Vec3,
    /// Metres a second.
    pub velocity: Vec3,
}

/// One player as everyone sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FighterView {
    /// Who it is.
    pub id: FighterId,
    /// Their side.
    pub team: Team,
    /// Their character.
    pub kit: KitId,
    /// Their feet.
    pub position: Vec3,
    /// Metres a second.
    pub velocity: Vec3,
    /// A unit vector along the floor.
    pub facing: Vec2,
    /// Whether they stand on something.
    pub grounded: bool,
    /// What they are doing.
    pub action: Action,
    /// Ticks since that began; 0 on the tick of the press.
    pub action_age: Ticks,
    /// Ticks until they are free, as far as can be told.
    pub busy_for: Ticks,
    /// Ticks until they can touch the ball again.
    pub touch_ready_in: Ticks,
    /// Ticks until they can dash or dive again.
    pub dash_ready_in: Ticks,
    /// Ticks until they can dodge again.
    pub dodge_ready_in: Ticks,
    /// The share of their health that is lost.
    pub hurt: f32,
    /// The share of their guard that is worn away.
    pub guard_wear: f32,
    /// Whether hits pass through them.
    pub protected: bool,
    /// Whether they may hold the ball in their own area.
    pub keeper: bool,
    /// Whether they have just called for the ball.
    pub calling: bool,
    /// How many rivals they have knocked out.
    pub knockouts: u16,
    /// What they carry.
    pub weapon: Option<HeldWeapon>,
}

/// What a player is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Action {
    /// Standing, walking, running or jumping.
    #[default]
    Free,
    /// Dashing.
    Dash,
    /// Anywhere in a strike, from wind-up to recovery.
    Strike(MoveId),
    /// Attacking with, or throwing, a weapon.
    Weapon(WeaponId),
    /// Guarding.
    Block,
    /// Dodging.
    Dodge,
    /// Diving for the ball, or getting up after it.
    Dive,
    /// Holding the ball as a keeper.
    Holding,
    /// Taunting.
    Taunt,
    /// Reeling from a hit or a broken guard.
    Stunned,
    /// Thrown into the air by a hit.
    Launched,
    /// Lying on the floor.
    Floored,
    /// Getting up.
    Rising,
    /// Out of the match until they come back.
    KnockedOut,
}

/// A weapon in someone's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeldWeapon {
    /// Its kind.
    pub weapon: WeaponId,
    /// Attacks before it runs out.
    pub uses_left: u8,
}

/// A weapon on the floor or something in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemView {
    /// The weapon that it is or came from.
    pub weapon: WeaponId,
    /// Its centre.
    pub position: Vec3,
    /// Metres a second.
    pub velocity: Vec3,
    /// Whether it can be picked up or can hurt.
    pub state: ItemState,
}

/// What an item is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemState {
    /// Waiting to be picked up.
    Lying {
        /// Attacks left in it.
        uses_left: u8,
    },
    /// The weapon itself, thrown by this player.
    Thrown(FighterId),
    /// A projectile, fired by this player.
    Fired(FighterId),
}

impl Phase {
    /// Whether the clock runs.
    #[inline]
    pub fn is_live(self) -> bool {
        matches!(self, Phase::Live | Phase::Taking(_))
    }

    /// The restart that is being set up or taken.
    #[inline]
    pub fn restart(self) -> Option<Restart> {
        match self {
            Phase::Taking(restart) | Phase::Stopped { restart, .. } => Some(restart),
            _ => None,
        }
    }
}

impl Action {
    /// Whether a hit has taken the player's control away.
    #[inline]
    pub fn is_helpless(self) -> bool {
        matches!(
            self,
            Self::Stunned | Self::Launched | Self::Floored | Self::Rising | Self::KnockedOut
        )
    }
}

/// How far along `forwards` an attacker may stand without being offside: level with the ball,
/// the halfway line or the second-last defender, whichever is furthest. All are given as `x`.
pub fn offside_line(
    forwards: f32,
    halfway: Metres,
    ball: Metres,
    defenders: impl IntoIterator<Item = Metres>,
) -> Metres {
    let (mut last, mut second) = (f32::NEG_INFINITY, f32::NEG_INFINITY);
    for depth in defenders.into_iter().map(|x| x * forwards) {
        (last, second) = (last.max(depth), second.max(last.min(depth)));
    }
    // Against fewer than two defenders nobody is offside.
    if second.is_finite() {
        second.max(halfway * forwards).max(ball * forwards)
    } else {
        f32::INFINITY
    }
}

impl FighterView {
    /// The stance from which a strike pressed now would start.
    #[inline]
    pub fn stance(&self, body: &Body, holding_run: bool) -> Stance {
        if !self.grounded {
            Stance::Air
        } else if self.action == Action::Dash {
            Stance::Dash
        } else if holding_run && self.velocity.truncate().length() > body.walk_speed {
            Stance::Run
        } else {
            Stance::Stand
        }
    }

    /// Their place on the floor.
    #[inline]
    pub fn spot(&self) -> Vec2 {
        self.position.truncate()
    }
}

impl Observation<'_> {
    /// The player with this id, if they are there.
    #[inline]
    pub fn fighter(&self, id: FighterId) -> Option<&FighterView> {
        let in_order = self.fighters.get(id.index()).filter(|fighter| fighter.id == id);
        in_order.or_else(|| self.fighters.iter().find(|fighter| fighter.id == id))
    }
}
