#![cfg(feature = "cli")]
//! The command line, run as a user runs it.

mod comparing;
mod designing;
#[path = "../level/maps.rs"]
pub mod maps;
mod measures;
#[cfg(target_os = "linux")]
mod mishaps;
mod program;
mod sim;
mod tuning;
