//! Why bots do what they do, as data for an overlay. Listening never changes a match.

use crate::math::{Seconds, Vec3};
use crate::model::FighterId;

/// Collects notes from the bots. The default listens to nobody and costs nothing.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    listening: bool,
    notes: Vec<(FighterId, Note)>,
}

/// One thing that a bot worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// The bot began to think; its earlier notes are out of date.
    Thought,
    /// An option that it weighed.
    Considered(Weighed),
    /// What it settled on.
    Chose {
        /// A word or two for the intent.
        intent: &'static str,
        /// Where it leads.
        target: Option<Vec3>,
    },
    /// A chance from its profile that it rolled.
    Rolled {
        /// The parameter's key.
        parameter: &'static str,
        /// The chance of a yes.
        chance: f32,
        /// What came up.
        yes: bool,
    },
    /// Where it expects the ball to go.
    BallPath(Vec<Vec3>),
    /// The way it means to travel.
    Route(Vec<Vec3>),
    /// A team-mate whose choice was made together with its own.
    Link(FighterId),
    /// A named rule that fired: a rung of the zone ladder, a set play or a team operator.
    Rule(String),
}

/// An option with the numbers that ranked it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed {
    /// A word or two for the option.
    pub option: &'static str,
    /// Where it would send the ball or the bot.
    pub target: Vec3,
    /// The chance that it works.
    pub chance: f32,
    /// How long it would take.
    pub time: Seconds,
    /// Its worth with the risk priced in. The highest wins.
    pub value: f32,
}

impl Notes {
    /// Notes that listen to every bot.
    pub fn listening() -> Self {
        Self { listening: true, notes: Vec::new() }
    }

    /// Records a note from `who`; `make` runs only when someone listens.
    #[inline]
    pub fn note(&mut self, who: FighterId, make: impl FnOnce() -> Note) {
        if self.listening {
            self.notes.push((who, make()));
        }
    }

    /// Hands over the notes so far, oldest first.
    pub fn drain(&mut self) -> impl Iterator<Item = (FighterId, Note)> + '_ {
        self.notes.drain(..)
    }
}
