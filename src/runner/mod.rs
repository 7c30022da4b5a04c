//! The one match loop, shared by the window, the command line and tests.
//!
//! A [`Plan`] says who plays where. A [`Fixture`] is a plan that has been checked and baked, and
//! starts any number of [`Match`]es. With the `tiled` feature, a `MatchRequest` makes a plan from
//! the names of a level, profiles and characters.

mod change;
mod controller;
mod fixture;
mod plan;
mod playback;
mod playing;
mod profile_files;
mod replay;
#[cfg(feature = "tiled")]
mod request;

pub use change::Change;
pub use controller::{Beginner, Controller};
pub use fixture::Fixture;
pub use plan::{LONGEST_MATCH, Plan, Player, Seat};
pub use playback::Playback;
pub use playing::Match;
pub use profile_files::ProfileFiles;
pub use replay::{Replay, ReplayError};
#[cfg(feature = "tiled")]
pub use request::{LoadError, Loaded, MatchRequest, TeamRequest};
