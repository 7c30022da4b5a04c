//! The bots: they turn an [`Observation`](crate::model::Observation) into the input that a
//! person would give.

mod assist;
mod briefing;
pub mod nav;
mod team_ai;

pub use assist::Assist;
pub use briefing::Briefing;
pub use team_ai::{Member, Pilot, TeamAi};
