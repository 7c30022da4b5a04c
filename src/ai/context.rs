//! Everything that one bot knows on one tick.

use super::Briefing;
use super::athlete::{Athlete, MoveSet};
use super::field::Field;
use super::perception::Picture;
use super::weights::Weights;
use crate::math::{Seconds, Ticks, Vec3};
use crate::model::{BallState, FighterView, Kit, MoveId, MoveSpec, Observation, Place};
use crate::profile::Profile;

/// What skills, tactics and the fighting AI read. Every id in `seen` is valid and unique, and
/// every number in it is finite.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub briefing: &'a Briefing,
    pub field: &'a Field,
    /// The world as this bot perceives it.
    pub seen: &'a Observation<'a>,
    /// What follows from that. Its players are fresh whenever the bot thinks.
    pub picture: &'a Picture,
    pub me: &'a FighterView,
    pub kit: &'a Kit,
    pub athlete: &'a Athlete,
    pub weights: &'a Weights,
    pub profile: &'a Profile,
    pub place: &'a Place,
    /// The strikes that this bot's role may use.
    pub strikes: MoveSet,
}

impl Context<'_> {
    #[inline]
    pub fn dt(&self) -> Seconds {
        self.briefing.physics.dt
    }

    #[inline]
    pub fn ticks(&self, seconds: Seconds) -> Ticks {
        self.briefing.setup.ticks(seconds)
    }

    /// The ball now. In a brawl it rests at the origin, and `seen.ball` is `None`.
    #[inline]
    pub fn ball(&self) -> &BallState {
        self.picture.path.at(0)
    }

    #[inline]
    pub fn strike(&self, id: MoveId) -> &MoveSpec {
        &self.kit.moves[id.index()]
    }

    /// Whether, side-on, a team-mate's `ball` is going to run on past the bot towards the target.
    #[inline]
    pub fn runs_past(&self, ball: &BallState) -> bool {
        self.field.is_side_view()
            && ball.velocity.x * self.field.forwards > self.kit.body.walk_speed
            && self
                .picture
                .last_play
                .is_some_and(|play| play.team == self.me.team && play.player != self.me.id)
    }

    /// Where feet would be under `point`.
    #[inline]
    pub fn footing(&self, point: Vec3) -> Vec3 {
        self.briefing.footing(point)
    }
}
