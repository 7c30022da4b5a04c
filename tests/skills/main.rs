//! The ball skills, the keepers and the two classic styles of attack.
#![cfg(feature = "analysis")]

mod drills;
mod ladder;
mod scene;
mod styles;
