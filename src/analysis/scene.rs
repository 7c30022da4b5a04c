use crate::math::{Seconds, Tick, Ticks};
use crate::model::{
    Callout, FighterId, FighterView, Input, Observation, PerTeam, Place, Setup, Team,
};
use crate::motion::Physics;
use crate::runner::Match;

/// Ticks from one frame to the next, in traces and measures alike.
pub const FRAME_TICKS: Ticks = 6;

/// One tick of a match, as statistics see it. Every slice is in the order of the players' ids.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// What the screen shows.
    pub seen: Observation<'a>,
    /// What was declared.
    pub setup: &'a Setup,
    /// Its physics.
    pub physics: &'a Physics,
    /// Each player's role and zone.
    pub places: &'a [Place],
    /// What each player pressed.
    pub inputs: &'a [Input],
    /// The players who are not bots.
    pub people: &'a [FighterId],
    /// What was shouted.
    pub callouts: &'a [(FighterId, Callout)],
    /// How many messages each team's bots have sent so far.
    pub messages: PerTeam<u32>,
}

impl<'a> Scene<'a> {
    /// The tick that `game` has just played.
    #[inline]
    pub fn of(game: &'a Match) -> Self {
        Self {
            seen: game.observation(),
            setup: game.setup(),
            physics: game.briefing().physics(),
            places: game.places(),
            inputs: game.inputs(),
            people: game.people(),
            callouts: game.callouts(),
            messages: PerTeam::from_fn(|team| game.bots(team).messages_sent()),
        }
    }

    #[inline]
    pub(super) fn fighter(&self, id: FighterId) -> &'a FighterView {
        &self.seen.fighters[id.index()]
    }

    #[inline]
    pub(super) fn side(&self, team: Team) -> impl Iterator<Item = &'a FighterView> + use<'a> {
        self.seen.fighters.iter().filter(move |fighter| fighter.team == team)
    }

    #[inline]
    pub(super) fn seconds_since(&self, tick: Tick) -> Seconds {
        self.seen.tick.saturating_sub(tick) as f32 / f32::from(self.setup.tick_hz)
    }

    /// The time that one frame stands for.
    #[inline]
    pub(super) fn frame_seconds(&self) -> Seconds {
        FRAME_TICKS as f32 * self.physics.dt
    }

    /// Whether this is one frame in `frames`, for statistics too dear to take on all of them.
    #[inline]
    pub(super) fn every(&self, frames: u32) -> bool {
        self.seen.tick.is_multiple_of(frames * FRAME_TICKS)
    }
}
