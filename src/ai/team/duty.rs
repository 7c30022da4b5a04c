//! The jobs that a coordination graph hands to players off the ball.

use crate::ai::context::Context;
use crate::ai::skills::marking::{cut_off_spot, marking_spot};
use crate::ai::tactics::style::marking_distance;
use crate::math::Vec2;
use crate::model::FighterId;

/// One job off the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Duty {
    /// Join the presser.
    Double,
    /// Stand behind the presser.
    Cover,
    /// Stand in the mouth of an unguarded goal.
    Sweep,
    Mark(FighterId),
    /// Run to where the next pass but one can come.
    Run(Vec2),
}

impl Duty {
    /// Where a player now at `from` does this job while the ball is played at `ball`.
    #[inline]
    pub fn spot(self, cx: &Context, ball: Vec2, from: Vec2) -> Option<Vec2> {
        let own = cx.field.own;
        let (homewards, distance) = (own - ball).normalize_and_length();
        Some(match self {
            Duty::Double => cut_off_spot(ball, own, from),
            Duty::Cover => ball + homewards * cx.weights.cover_depth.min(distance * 0.6),
            Duty::Sweep => own - homewards * cx.weights.sweep_depth.min(distance * 0.3),
            Duty::Mark(id) => {
                let rival = &cx.picture.rival(id)?.runner;
                marking_spot(rival.spot + rival.velocity * 0.3, ball, own, marking_distance(cx))
            }
            Duty::Run(spot) => spot,
        })
    }
}
