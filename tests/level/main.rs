#![cfg(feature = "tiled")]
//! Reading levels.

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
