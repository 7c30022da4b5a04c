use super::Seat;
use crate::ai::Order;
use crate::math::{Ticks, Vec3};
use crate::model::{FighterId, KitId, PerTeam};
use crate::profile::Personality;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Something done to a [`Match`](super::Match) from outside, between ticks. Replays keep these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// Someone else takes control of a player. The team's roles are dealt again.
    Seat(FighterId, Seat),
    /// A player's bot gets another personality.
    Personality(FighterId, Arc<Personality>),
    /// A player becomes another of the setup's characters.
    Character(FighterId, KitId),
    /// A bot is told what to do, or left to choose again.
    Order(FighterId, Option<Order>),
    /// The ball is put somewhere.
    PlaceBall {
        /// Its centre.
        position: Vec3,
        /// Metres a second.
        velocity: Vec3,
    },
    /// The ball is taken away.
    RemoveBall,
    /// A player is put somewhere.
    PlaceFighter {
        /// Who.
        who: FighterId,
        /// Their feet.
        position: Vec3,
        /// Metres a second.
        velocity: Vec3,
    },
    /// A player is knocked out, with no point for anyone.
    KnockOut(FighterId),
    /// The score and the clock are set, as when a match is carried over to an edited level.
    Scoreboard {
        /// Points so far.
        score: PerTeam<u32>,
        /// Live ticks to the final whistle.
        ticks_left: Ticks,
    },
    /// The countdown or stoppage is skipped, and everyone stays where they are.
    GoLive,
}
