use super::Briefing;
use crate::explain::Notes;
use crate::model::{FighterId, KitId, Observation, Output, Place, SetupError, Team, line_up};
use crate::profile::Personality;
use std::sync::Arc;

/// One player of a team.
#[derive(Clone, Debug)]
pub struct Member {
    /// Their id in observations.
    pub id: FighterId,
    /// Their character.
    pub kit: KitId,
    /// Who controls them.
    pub pilot: Pilot,
}

/// Who controls a player.
#[derive(Clone, Debug)]
pub enum Pilot {
    /// One of our bots.
    Bot(Arc<Personality>),
    /// A person, or any other controller. The bots plan round them.
    Person,
}

/// The bots of one team. Clone it to save their whole state.
#[derive(Clone, Debug)]
pub struct TeamAi {
    briefing: Arc<Briefing>,
    team: Team,
    members: Vec<Member>,
    outputs: Vec<Output>,
}

impl TeamAi {
    /// Bots for `team`. Members take the arena's sport points in the order given.
    pub fn new(
        briefing: Arc<Briefing>,
        team: Team,
        members: &[Member],
        _seed: u64,
    ) -> Result<Self, SetupError> {
        Ok(Self { briefing, team, members: members.to_vec(), outputs: Vec::new() })
    }

    /// Changes the team mid-match: a person joins or leaves, or a profile was edited.
    pub fn set_members(&mut self, members: &[Member]) -> Result<(), SetupError> {
        self.members = members.to_vec();
        Ok(())
    }

    /// The role and zone of member `who`.
    pub fn place(&self, who: FighterId) -> Option<Place> {
        let arena = &self.briefing.setup.arena;
        let people: Vec<bool> =
            self.members.iter().map(|m| matches!(m.pilot, Pilot::Person)).collect();
        let places = line_up(&arena.sport_points[self.team], arena.radius_step, &people);
        self.members.iter().position(|m| m.id == who).map(|index| places[index])
    }

    /// How many messages the bots have sent each other.
    pub fn messages_sent(&self) -> u32 {
        0
    }

    /// Each bot's input for the next tick.
    pub fn tick(&mut self, seen: &Observation, _notes: &mut Notes) -> &[Output] {
        self.outputs.clear();
        for member in self.members.iter().filter(|m| matches!(m.pilot, Pilot::Bot(_))) {
            let mut output = Output { who: member.id, ..Output::default() };
            if let (Some(me), Some(ball)) = (seen.fighter(member.id), seen.ball) {
                output.input.set_tilt((ball.position - me.position).truncate().normalize_or_zero());
            }
            self.outputs.push(output);
        }
        &self.outputs
    }
}
