//! Orders from outside, for drills and tutorials. The bot carries them out with its usual skills.

use super::choice::{Choice, OnBall};
use super::moves::{self, NORMAL_PASS};
use super::repertoire::Carrier;
use crate::ai::context::Context;
use crate::ai::skills::weighting::Clearance;
use crate::math::Vec2;
use crate::model::FighterId;
use serde::{Deserialize, Serialize};

/// What a bot is told to do in place of its own choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Stand still.
    Wait,
    /// Run to a spot, with the ball if it is theirs to play.
    RunTo(Vec2),
    /// Pass to a team-mate.
    Pass(FighterId),
    /// Take the best shot, however poor.
    Shoot,
    /// Clear the ball upfield.
    Clear,
}

impl Order {
    /// The play that carries it out, if there is one.
    pub(crate) fn choice(self, cx: &Context, on_ball: &OnBall) -> Option<Choice> {
        let carrier = Carrier::new(cx, on_ball);
        match self {
            Order::Wait => None,
            Order::RunTo(spot) => carrier.turn((spot - on_ball.spot()).try_normalize()?),
            Order::Pass(mate) => carrier.pass(cx.picture.mate(mate)?, NORMAL_PASS, "pass"),
            Order::Shoot => moves::shot(cx, on_ball, 0.0),
            Order::Clear => carrier.clear(Clearance::Defensive),
        }
    }
}
