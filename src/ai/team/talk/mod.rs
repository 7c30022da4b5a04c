//! What bots who cannot see everything tell each other, and how it travels.

mod advcom;
mod channel;

pub(crate) use advcom::Advcom;
pub(crate) use channel::Channel;

use super::{Pass, Signal, Steam};
use crate::ai::perception::{LastPlay, Subject, Track};
use crate::math::Tick;
use crate::model::{Callout, FighterId};
use arrayvec::ArrayVec;

/// How many things one message can place, besides its speaker.
const REPORTS: usize = 6;

/// One short message.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub speaker: FighterId,
    pub sent: Tick,
    /// Where the voice came from.
    pub source: Track,
    pub reports: ArrayVec<(Subject, Track), REPORTS>,
    /// Who played the ball last, if the ball is among the reports.
    pub last_play: Option<LastPlay>,
    /// `None` in a message that only describes the state of play.
    pub news: Option<News>,
}

/// Something unexpected, which goes out at once.
#[derive(Clone, Copy, Debug)]
pub(crate) enum News {
    /// The ball has changed course.
    Kick,
    /// The speaker has settled on a pass, or given one up.
    Pass(Option<Pass>),
    /// The speaker has a shot, and this is their NOVAURO rating of it.
    Shot(f32),
    Steam(Signal),
}

impl News {
    /// For the overlay.
    pub fn words(&self, steam: &Steam) -> String {
        match *self {
            News::Kick => "the ball was kicked".into(),
            News::Pass(Some(_)) => "a pass is coming".into(),
            News::Pass(None) => "the pass is off".into(),
            News::Shot(_) => "I have a shot".into(),
            News::Steam(signal) => steam.words(signal),
        }
    }

    /// What people see of it. Operators' call-outs come from the team state.
    pub fn callout(&self) -> Option<Callout> {
        match self {
            News::Pass(Some(_)) => Some(Callout::Yours),
            News::Shot(_) => Some(Callout::Open),
            News::Kick | News::Pass(None) | News::Steam(_) => None,
        }
    }
}

impl Message {
    /// Everything that it places, the speaker included.
    #[inline]
    pub fn placings(&self) -> impl Iterator<Item = (Subject, Track)> + '_ {
        [(Subject::Player(self.speaker), self.source)]
            .into_iter()
            .chain(self.reports.iter().copied())
    }
}
