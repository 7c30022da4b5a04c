//! What a team decides together.

mod attack;
mod chase;
mod defence;
mod duty;
mod graph;
mod plan;

pub(crate) use attack::OPTIONS;
pub(crate) use duty::Duty;
pub(crate) use plan::{Pass, Plan, Possession};
