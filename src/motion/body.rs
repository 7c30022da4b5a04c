use super::{Physics, Solid};
use crate::math::{Metres, Rect, Seconds, Vec2, Vec3, capped, vec2};
use crate::model::{Body, FighterView, View};

/// The highest edge that a body walks up without jumping.
pub const STEP_UP: Metres = 0.25;

/// Where a body is and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyState {
    /// Its feet.
    pub position: Vec3,
    /// Metres a second.
    pub velocity: Vec3,
    /// Whether it stands on something.
    pub grounded: bool,
}

impl From<&FighterView> for BodyState {
    #[inline]
    fn from(view: &FighterView) -> Self {
        Self { position: view.position, velocity: view.velocity, grounded: view.grounded }
    }
}

/// Changes a body's velocity along the floor towards `wanted`, as fast as it can in one tick.
#[inline]
pub fn steer(body: &Body, state: &mut BodyState, wanted: Vec2, dt: Seconds) {
    let acceleration = if state.grounded { body.acceleration } else { body.air_acceleration };
    let change = capped(wanted - state.velocity.truncate(), acceleration * dt);
    state.velocity = (state.velocity.truncate() + change).extend(state.velocity.z);
}

impl Physics {
    /// Moves a body on by one tick: it falls, lands, and slides along what it walks into.
    /// While `dropping` it falls through ledges.
    #[inline(always)]
    pub fn step_body(&self, body: &Body, state: &mut BodyState, dropping: bool) {
        let on_the_floor = state.position.z == 0.0 && state.velocity.z == 0.0;
        if on_the_floor && self.scenery.open_floor.contains(state.position.truncate()) {
            state.position =
                (state.position.truncate() + state.velocity.truncate() * self.dt).extend(0.0);
            state.grounded = true;
        } else {
            // A copy goes into the call, so that the common case stays in registers.
            let mut moved = *state;
            self.step_body_among_scenery(body, &mut moved, dropping);
            *state = moved;
        }
    }

    fn step_body_among_scenery(&self, body: &Body, state: &mut BodyState, dropping: bool) {
        let from = state.position;
        let fall = body.gravity * self.dt;
        state.position += (state.velocity - Vec3::Z * (fall / 2.0)) * self.dt;
        state.velocity.z -= fall;
        state.grounded = false;
        let limits = self.scenery.limits;
        if state.position.z <= limits.min.z {
            land(state, limits.min.z);
        }
        for solid in self.scenery.near(from.truncate()) {
            if solid.stops_bodies() && !(solid.one_way && dropping) {
                self.bump(body, solid, from, state);
            }
        }
        let floor = Rect {
            min: limits.min.truncate() + body.radius,
            max: limits.max.truncate() - body.radius,
        };
        slide_to(state, floor.clamp(state.position.truncate()));
    }

    fn bump(&self, body: &Body, solid: &Solid, from: Vec3, state: &mut BodyState) {
        let Rect { min, max } = solid.bounds.footprint();
        let (min, max, spot) = (min - body.radius, max + body.radius, state.position.truncate());
        let (bottom, top) = (solid.bounds.min.z, solid.bounds.max.z);
        let overlaps = spot.cmpgt(min).all() && spot.cmplt(max).all();
        if !overlaps || state.position.z > top || state.position.z + body.height <= bottom {
            return;
        }
        let step = if solid.one_way { 0.01 } else { STEP_UP };
        if from.z >= top - step {
            if state.velocity.z <= 0.0 {
                land(state, top);
            }
        } else if solid.one_way {
        } else if from.z + body.height <= bottom + 0.01 {
            state.position.z = bottom - body.height;
            state.velocity.z = state.velocity.z.min(0.0);
        } else {
            let floor = self.scenery.limits.footprint();
            let sides = [
                vec2(min.x, spot.y),
                vec2(max.x, spot.y),
                vec2(spot.x, min.y),
                vec2(spot.x, max.y),
            ];
            let nearest = sides[..if self.view == View::Side { 2 } else { 4 }]
                .iter()
                .filter(|&&side| floor.contains(side))
                .min_by(|a, b| {
                    a.distance_squared(from.truncate())
                        .total_cmp(&b.distance_squared(from.truncate()))
                });
            match nearest {
                Some(&side) => slide_to(state, side),
                None => land(state, top),
            }
        }
    }
}

#[inline]
fn land(state: &mut BodyState, height: Metres) {
    (state.position.z, state.velocity.z, state.grounded) = (height, 0.0, true);
}

/// Puts the body at `spot` and takes away its speed into whatever pushed it there.
#[inline]
fn slide_to(state: &mut BodyState, spot: Vec2) {
    for axis in 0..2 {
        if (spot[axis] - state.position[axis]) * state.velocity[axis] < 0.0 {
            state.velocity[axis] = 0.0;
        }
        state.position[axis] = spot[axis];
    }
}
