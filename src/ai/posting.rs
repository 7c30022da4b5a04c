//! What is fixed about a bot until its team changes.

use super::Briefing;
use super::athlete::MoveSet;
use super::context::Context;
use super::perception::Picture;
use crate::math::Ticks;
use crate::model::{FighterId, FighterView, KitId, Observation, Place, Team};
use crate::profile::Profile;
use std::sync::Arc;

/// A bot's character, place and final profile.
#[derive(Clone, Debug)]
pub(crate) struct Posting {
    pub id: FighterId,
    pub team: Team,
    pub kit: KitId,
    pub place: Place,
    pub profile: Arc<Profile>,
    pub strikes: MoveSet,
    pub reaction: Ticks,
}

impl Posting {
    #[inline]
    pub fn context<'a>(
        &'a self,
        briefing: &'a Briefing,
        seen: &'a Observation<'a>,
        picture: &'a Picture,
        me: &'a FighterView,
    ) -> Context<'a> {
        Context {
            briefing,
            field: &briefing.fields[self.team],
            seen,
            picture,
            me,
            kit: briefing.kit(self.kit),
            athlete: briefing.athlete(self.kit),
            weights: picture.weights,
            profile: &self.profile,
            place: &self.place,
            strikes: self.strikes,
        }
    }
}
