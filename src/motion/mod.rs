//! How balls and bodies move, as pure steps. The simulation plays by them and the bots
//! predict with them.

mod ball;
mod body;
mod scenery;
mod strike;

pub use ball::Bounce;
pub use body::{BodyState, STEP_UP, steer};
pub use scenery::{Scenery, Solid};

use crate::math::Seconds;
use crate::model::{BallSpec, Setup, View};

/// A [`Setup`]'s physics, baked for stepping.
#[derive(Clone, Debug)]
pub struct Physics {
    /// The length of a tick.
    pub dt: Seconds,
    /// How the ball moves.
    pub ball: BallSpec,
    /// Whether the pitch has depth.
    pub view: View,
    /// The share of its speed that a rolling ball keeps each tick.
    pub roll_decay: f32,
    /// The share of its speed that a flying ball keeps each tick.
    pub air_decay: f32,
    /// What there is to bump into.
    pub scenery: Scenery,
}

impl Physics {
    /// Bakes `setup`.
    pub fn new(setup: &Setup) -> Self {
        let dt = setup.tick_seconds();
        Self {
            dt,
            ball: setup.ball,
            view: setup.arena.view,
            roll_decay: libm::expf(-setup.ball.roll_drag * dt),
            air_decay: libm::expf(-setup.ball.air_drag * dt),
            scenery: Scenery::new(setup),
        }
    }
}
