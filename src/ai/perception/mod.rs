//! What follows from an observation: where the ball will go, and who gets to it when.

mod ball_path;
mod eyes;
mod intercept;
pub(crate) mod pack;
mod picture;
mod player;
mod runner;
mod tracks;
mod world_model;

pub(crate) use ball_path::{BallPath, Fate};
pub(crate) use intercept::{active, passive};
pub(crate) use picture::{LastPlay, Picture, Sharing};
pub(crate) use player::{Meeting, Player};
pub(crate) use runner::Runner;
pub(crate) use tracks::{Lapse, Subject, Track, Tracks};
pub(crate) use world_model::WorldModel;
