//! Football, basketball and fighting bots for party brawlers.

pub mod ai;
#[cfg(feature = "analysis")]
pub mod analysis;
#[cfg(feature = "sim")]
pub mod cast;
#[cfg(feature = "cli")]
pub mod cli;
pub mod explain;
#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "tiled")]
pub mod level;
pub mod math;
pub mod model;
pub mod motion;
pub mod profile;
mod reading;
#[cfg(feature = "sim")]
pub mod runner;
#[cfg(feature = "sim")]
pub mod sim;
pub mod text;
