//! The simulation, played by scripts.
#![cfg(feature = "sim")]

mod ball;
mod cast;
mod fighting;
mod keeper;
mod rules;
mod scene;
mod weapons;
mod whole_matches;
