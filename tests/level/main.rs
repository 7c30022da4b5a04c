#![cfg(feature = "tiled")]
//! Reading levels.

#[cfg(feature = "cli")]
mod commands;
mod decoration;
mod faults;
mod forms;
mod fuzz;
mod geometry;
mod kit;
mod limits;
mod maps;
mod moving;
mod schemes;
mod shipped;
