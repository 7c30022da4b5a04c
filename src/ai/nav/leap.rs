//! Getting from one deck to another. One controller both rehearses a leap and performs it.

use super::stride::{BRAKING, Stride};
use super::terrain::{Footing, SOLE, Terrain};
use crate::math::{Metres, Seconds, Ticks};
use crate::model::{Body, Buttons, Input};
use crate::motion::{BodyState, Physics, steer};

/// A leap that is still on the ground after this long has failed.
const LONGEST_RUN_UP: Seconds = 1.5;
/// The same for one still in the air.
const LONGEST_FLIGHT: Seconds = 6.0;
/// The share of its time in the air in which a body means to get above its landing.
const PUNCTUALITY: f32 = 0.75;
/// A rehearsed landing nearer than this to an edge is too risky.
const TOEHOLD: Metres = 0.08;

/// How a leap is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gait {
    /// Walks up a step, over a seam or off an edge.
    Step,
    /// Falls through a ledge.
    Drop,
    /// Jumps at once.
    Jump,
    /// Jumps straight up, and moves across only when clear of an overhang.
    Climb,
    /// Runs, and jumps when this far from the landing.
    RunUp(Metres),
}

/// A leap under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leap {
    gait: Gait,
    aim: Footing,
    start_height: Metres,
    flown: bool,
    age: Ticks,
}

impl Gait {
    pub fn jumps(self) -> bool {
        !matches!(self, Gait::Step | Gait::Drop)
    }
}

/// How long a body at `height` above a level, rising at `rise`, takes to come down to it.
pub(super) fn time_to_land(body: &Body, height: Metres, rise: f32) -> Option<Seconds> {
    let square = rise * rise + 2.0 * body.gravity * height;
    (square >= 0.0).then(|| (rise + square.sqrt()) / body.gravity)
}

impl Leap {
    pub fn new(gait: Gait, state: &BodyState, aim: Footing) -> Self {
        Self { gait, aim, start_height: state.position.z, flown: false, age: 0 }
    }

    /// Whether it is too late to think again.
    pub fn is_committed(&self) -> bool {
        self.flown
    }

    /// The next tick's stick and buttons.
    pub fn stride(&mut self, body: &Body, state: &BodyState) -> Stride {
        self.age += 1;
        self.flown |= !state.grounded;
        let offset = self.aim.spot() - state.position.truncate();
        let jumping = state.grounded
            && match self.gait {
                Gait::Step | Gait::Drop => false,
                Gait::Jump | Gait::Climb => true,
                Gait::RunUp(take_off) => offset.length() <= take_off,
            };
        let dropping = self.gait == Gait::Drop && state.position.z > self.start_height - SOLE;
        let rise = if jumping { body.jump_speed } else { state.velocity.z };
        let above = state.position.z - self.aim.position.z;
        let stride = if self.gait == Gait::Climb && above < -body.height / 2.0 && rise > 0.0 {
            Stride::at(0.0, offset, body)
        } else if state.grounded && !jumping && !dropping {
            Stride::to_stop(offset, 0.0, body)
        } else {
            let time = time_to_land(body, above, rise).unwrap_or(0.0) * PUNCTUALITY;
            Stride::at(offset.length() / time.max(0.1), offset, body)
        };
        stride.holding(Buttons::JUMP, jumping).holding(Buttons::DROP, dropping)
    }

    /// Once the leap is over, whether it ended where it should.
    pub fn outcome(&self, terrain: &Terrain, state: &BodyState, dt: Seconds) -> Option<bool> {
        let age = self.age as f32 * dt;
        if !state.grounded {
            return (age > LONGEST_FLIGHT).then_some(false);
        }
        let arrived = (state.position.z - self.aim.position.z).abs() <= SOLE
            && terrain.locate(state.position).is_some_and(|here| {
                here.is_under(state.position) && terrain.sees(&here, &self.aim)
            });
        (arrived || self.flown || age > LONGEST_RUN_UP).then_some(arrived)
    }

    /// Plays the leap out in the mind. Gives its duration if it ends safely where it should.
    pub fn rehearse(
        mut self,
        body: &Body,
        mut state: BodyState,
        terrain: &Terrain,
        physics: &Physics,
    ) -> Option<Seconds> {
        loop {
            let (stride, before) = (self.stride(body, &state), state);
            if stride.held.contains(Buttons::JUMP) {
                (state.velocity.z, state.grounded) = (body.jump_speed, false);
            }
            // The stick's coarseness can decide which side of an edge a body lands.
            steer(body, &mut state, Input::from(stride).tilt() * body.run_speed, physics.dt);
            physics.step_body(body, &mut state, stride.held.contains(Buttons::DROP));
            match self.outcome(terrain, &state, physics.dt) {
                Some(arrived) => {
                    let safe = arrived && self.stays_on(terrain, body, &state);
                    return safe.then_some(self.age as f32 * physics.dt);
                }
                None if state == before => return None,
                None => {}
            }
        }
    }

    /// Whether a body that has just arrived is well on the deck and can stop on it.
    fn stays_on(&self, terrain: &Terrain, body: &Body, state: &BodyState) -> bool {
        let (spot, velocity) = (state.position.truncate(), state.velocity.truncate());
        let stop = spot + velocity * (velocity.length() / (2.0 * BRAKING * body.acceleration));
        let (floor, deck) = (terrain.decks[0].extent, terrain.deck_of(&self.aim).extent);
        let margin = if self.flown { TOEHOLD } else { 0.0 };
        [spot - margin, spot + margin, stop].iter().all(|&point| deck.contains(floor.clamp(point)))
    }
}
