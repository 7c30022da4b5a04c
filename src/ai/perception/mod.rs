//! What follows from an observation: where the ball will go, and who gets to it when.

mod ball_path;
mod intercept;
mod picture;
mod runner;

pub(crate) use ball_path::{BallPath, Fate};
pub(crate) use intercept::{active, passive};
pub(crate) use picture::{Meeting, Picture, Player};
pub(crate) use runner::Runner;
