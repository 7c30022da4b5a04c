use super::playing::members;
use super::{Controller, Match, Plan, Seat};
use crate::ai::{Briefing, TeamAi};
use crate::model::{FighterId, PerTeam, SetupError, Team};
use std::sync::Arc;

/// A [`Plan`] that has been checked, with its routes baked once for all its matches.
#[derive(Clone)]
pub struct Fixture {
    pub(super) plan: Arc<Plan>,
    pub(super) briefing: Arc<Briefing>,
    pub(super) controllers: Vec<(FighterId, Box<dyn Controller>)>,
}

impl Fixture {
    /// Checks and bakes `plan`.
    pub fn new(plan: Plan) -> Result<Self, SetupError> {
        let briefing = Briefing::new((*plan.setup).clone())?;
        Self::briefed(plan, briefing, Vec::new())
    }

    /// A fixture for another plan, with the same controllers. It bakes only if the setup differs.
    pub fn replanned(&self, plan: Plan) -> Result<Self, SetupError> {
        let briefing = match plan.setup == self.plan.setup {
            true => self.briefing.clone(),
            false => Briefing::new((*plan.setup).clone())?,
        };
        Self::briefed(plan, briefing, self.controllers.clone())
    }

    /// Gives player `who` to `controller` in every match.
    pub fn with_controller(
        mut self,
        who: FighterId,
        controller: impl Controller + 'static,
    ) -> Result<Self, SetupError> {
        self.controllers.retain(|(seated, _)| *seated != who);
        self.controllers.push((who, Box::new(controller)));
        Self::briefed(Arc::unwrap_or_clone(self.plan), self.briefing, self.controllers)
    }

    fn briefed(
        mut plan: Plan,
        briefing: Arc<Briefing>,
        controllers: Vec<(FighterId, Box<dyn Controller>)>,
    ) -> Result<Self, SetupError> {
        plan.check()?;
        for (who, controller) in &controllers {
            let player = plan.players.get_mut(who.index()).ok_or_else(|| SetupError {
                field: "players".to_owned(),
                problem: format!("there is no player {} for a controller", who.0),
            })?;
            player.seat = if controller.assisted() { Seat::Person } else { Seat::Unassisted };
        }
        let fixture = Self { plan: Arc::new(plan), briefing, controllers };
        fixture.bots(0)?;
        Ok(fixture)
    }

    pub(super) fn bots(&self, seed: u64) -> Result<PerTeam<TeamAi>, SetupError> {
        let of = |team| {
            TeamAi::new(self.briefing.clone(), team, &members(&self.plan.players, team), seed)
        };
        Ok(PerTeam { home: of(Team::Home)?, away: of(Team::Away)? })
    }

    /// The plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// A match at the start of its opening countdown.
    pub fn start(&self, seed: u64) -> Match {
        Match::new(self, seed)
    }
}
