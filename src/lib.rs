//! Football, basketball and fighting bots for party brawlers.

pub mod ai;
pub mod explain;
#[cfg(feature = "tiled")]
pub mod level;
pub mod math;
pub mod model;
pub mod motion;
pub mod profile;
pub mod text;
