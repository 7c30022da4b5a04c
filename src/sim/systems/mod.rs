//! The steps of a tick. [`Sim::step`](super::Sim::step) gives their order.

pub mod actions;
pub mod ball;
pub mod blows;
pub mod crowd;
pub mod keeper;
pub mod movement;
pub mod recovery;
pub mod strikes;
pub mod touches;
pub mod weapons;
