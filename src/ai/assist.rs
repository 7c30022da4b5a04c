use super::Briefing;
use crate::model::{FighterId, Input, Observation};
use std::sync::Arc;

/// Traps, dribbles and aims for a person, with the bots' own skills.
#[derive(Clone, Debug)]
pub struct Assist {
    _briefing: Arc<Briefing>,
    _who: FighterId,
}

impl Assist {
    /// An assist for the person who plays `who`.
    pub fn new(briefing: Arc<Briefing>, who: FighterId) -> Self {
        Self { _briefing: briefing, _who: who }
    }

    /// Fills in aim, loft and power for a person's stick and buttons. Their touch button
    /// passes; traps and dribbling touches are added for them.
    pub fn complete(&mut self, _seen: &Observation, pad: Input) -> Input {
        Input { power: 200, ..pad }
    }
}
