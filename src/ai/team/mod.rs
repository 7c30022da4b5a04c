//! What a team decides together.

mod attack;
mod chase;
mod courtesy;
mod defence;
mod duty;
mod graph;
mod plan;
mod steam;
mod talk;

pub(crate) use attack::OPTIONS;
pub(crate) use courtesy::give_way;
pub(crate) use duty::Duty;
pub(crate) use plan::{Pass, Plan, Possession};
pub(crate) use steam::{Signal, Steam};
pub(crate) use talk::{Advcom, Channel, Message, News};
