//! The bots: they turn an [`Observation`](crate::model::Observation) into the input that a
//! person would give.

mod arbiter;
mod assist;
mod athlete;
mod bot;
mod briefing;
mod context;
mod field;
mod fight;
mod intent;
mod mind;
pub mod nav;
mod outlook;
mod perception;
mod posting;
mod ranking;
mod roster;
mod screen;
mod skills;
mod tactics;
mod team;
mod team_ai;
mod weights;

pub use assist::Assist;
pub use briefing::Briefing;
pub(crate) use screen::Screen;
#[doc(hidden)]
pub use tactics::order::Order;
pub use tactics::zones::ladder_rungs;
pub use team_ai::{Member, Pilot, TeamAi};
