//! What a team decides together.

mod chase;
mod plan;

pub(crate) use plan::{Pass, Plan, Possession};
