//! The team's standing decisions, brought up to date whenever its picture is.

use super::chase::{may_chase, quickest};
use super::duty::Duty;
use super::graph::Graph;
use super::steam::Steam;
use crate::ai::field::Field;
use crate::ai::perception::Picture;
use crate::ai::roster::Roster;
use crate::math::{Tick, Vec2};
use crate::model::{FighterId, MAX_FIGHTERS, Observation};
use crate::profile::{Coordination, Profile};

/// Who is on the ball, and what the others should expect.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    /// The player who is expected to get the ball for the team.
    pub chaser: Option<FighterId>,
    pub possession: Possession,
    /// Where the ball will next be played, by either side.
    pub focus: Vec2,
    /// The pass that is being made.
    pub pass: Option<Pass>,
    /// One bit for each player who goes for the ball, by id.
    going: u32,
    /// Each player's job off the ball, by id.
    pub duties: [Option<Duty>; MAX_FIGHTERS],
    /// When the defending jobs were handed out, and who had the ball then.
    pub(super) defended: (Tick, (Possession, Option<FighterId>)),
    /// Whether the team marks during this spell of possession.
    pub(super) marks: Option<bool>,
    pub(super) graph: Graph,
    /// The team operators under way.
    pub steam: Steam,
}

/// Which side gets to the ball first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Possession {
    Ours,
    #[default]
    Theirs,
}

/// A pass that its maker has settled on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pass {
    pub passer: FighterId,
    pub receiver: FighterId,
    pub spot: Vec2,
    /// When it is forgotten.
    pub until: Tick,
}

impl Plan {
    /// `leader` is the profile whose switches bind the whole team.
    pub fn update(
        &mut self,
        field: &Field,
        seen: &Observation,
        picture: &Picture,
        roster: &Roster,
        leader: &Profile,
    ) {
        let played_on = |pass: &Pass| {
            picture
                .last_play
                .is_some_and(|play| play.player != pass.passer && play.tick == seen.tick)
        };
        self.pass = self.pass.filter(|pass| seen.tick < pass.until && !played_on(pass));
        let receiver = self.pass.map(|pass| pass.receiver);
        let restart = seen.phase.restart();
        self.chaser = match restart {
            Some(restart) if restart.team != field.team => None,
            Some(restart) if restart.taker.is_some() => restart.taker,
            _ => quickest(picture, roster, self.chaser, receiver, leader.team.human_yield_s),
        };
        self.going = self.chaser.map_or(0, |id| 1 << id.0);
        if leader.tactics.coordination == Coordination::None && restart.is_none() {
            let allowed = picture.mates.iter().filter(|mate| {
                roster.seat(mate.id).is_some_and(|seat| may_chase(picture, seat, mate, receiver))
            });
            self.going |= allowed.map(|mate| 1 << mate.id.0).sum::<u32>();
        }
        let ours = self.chaser.and_then(|id| picture.mate(id)?.meeting);
        let theirs = picture.quickest_rival().and_then(|rival| rival.meeting);
        let lead =
            theirs.map_or(9.0, |meeting| meeting.time) - ours.map_or(9.0, |meeting| meeting.time);
        self.possession = match restart {
            Some(restart) if restart.team == field.team => Possession::Ours,
            Some(_) => Possession::Theirs,
            None if lead > 0.12 => Possession::Ours,
            None if lead < -0.05 => Possession::Theirs,
            None => self.possession,
        };
        let first = if self.possession == Possession::Ours { ours } else { theirs };
        self.focus =
            first.map_or(picture.path.at(0).position, |meeting| meeting.ball.position).truncate();
    }

    /// Whether `who` goes for the ball.
    #[inline]
    pub fn sends(&self, who: FighterId) -> bool {
        self.going & (1 << who.0) != 0
    }
}
