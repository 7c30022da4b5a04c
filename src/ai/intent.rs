//! What a bot has settled on doing until it next thinks.

use super::skills::travel::Pace;
use super::tactics::choice::Choice;
use super::team::Duty;
use crate::explain::Note;
use crate::math::{Tick, Vec3};

/// The outcome of one think.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Intent {
    #[default]
    Wait,
    /// Go somewhere without the ball.
    Go(Errand),
    /// Get to the ball and play it.
    Play(Choice),
    /// Stop a shot with the hands.
    Save,
    /// Stop a shot with the body, as it passes this place on this tick.
    Block(Vec3, Tick),
    Fight,
}

/// A trip without the ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Errand {
    pub job: Job,
    pub place: Vec3,
    pub pace: Pace,
}

/// Why a bot goes somewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Job {
    /// Its strategic position.
    Hold,
    /// Space in which to take a pass.
    Offer,
    /// Where a pass is coming.
    Receive,
    /// The way of the rival with the ball.
    Press,
    /// What the coordination graph gave it.
    Duty(Duty),
    /// Its task in a team operator.
    Task,
    /// Its goal.
    Guard,
}

impl Job {
    fn name(self) -> &'static str {
        match self {
            Job::Hold => "hold",
            Job::Offer => "offer",
            Job::Receive => "receive",
            Job::Press => "press",
            Job::Task => "team task",
            Job::Guard => "guard",
            Job::Duty(Duty::Double) => "join the press",
            Job::Duty(Duty::Cover) => "cover",
            Job::Duty(Duty::Sweep) => "sweep",
            Job::Duty(Duty::Mark(_)) => "mark",
            Job::Duty(Duty::Run(_)) => "make a run",
        }
    }
}

impl Intent {
    /// The job, if it is a trip.
    #[inline]
    pub fn job(&self) -> Option<Job> {
        match self {
            Intent::Go(errand) => Some(errand.job),
            _ => None,
        }
    }

    pub fn note(&self) -> Note {
        let (intent, target) = match self {
            Intent::Wait => ("wait", None),
            Intent::Go(errand) => (errand.job.name(), Some(errand.place)),
            Intent::Play(choice) => (choice.name, Some(choice.end.extend(0.0))),
            Intent::Save => ("save", None),
            Intent::Block(place, _) => ("block", Some(*place)),
            Intent::Fight => ("fight", None),
        };
        Note::Chose { intent, target }
    }
}
