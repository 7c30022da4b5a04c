//! Bodies steer and move.

use crate::math::Vec2;
use crate::model::{Action, Buttons};
use crate::motion::{BodyState, steer};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use std::hint::select_unpredictable;

#[inline]
pub fn travel(ground: &Ground, fighters: &mut [Fighter]) {
    let physics = &ground.physics;
    for fighter in fighters {
        let view = &fighter.view;
        let mut state = BodyState::from(view);
        if view.action_age < fighter.travel_for {
            state.velocity = fighter.travel.extend(state.velocity.z);
        } else if view.action != Action::Launched {
            let wanted = wanted_velocity(ground, fighter);
            steer(&fighter.body, &mut state, wanted, physics.dt);
        }
        let dropping = fighter.holds(Buttons::DROP) && fighter.view.action == Action::Free;
        physics.step_body(&fighter.body, &mut state, dropping);
        let view = &mut fighter.view;
        (view.position, view.velocity, view.grounded) =
            (state.position, state.velocity, state.grounded);
    }
}

/// Where the stick takes a fighter, who turns to face that way.
#[inline]
fn wanted_velocity(ground: &Ground, fighter: &mut Fighter) -> Vec2 {
    let (view, body) = (&mut fighter.view, &fighter.body);
    match view.action {
        Action::Free | Action::Holding => {
            let stick = ground.flatten(fighter.input.stick_position());
            let length = stick.length();
            let heading = stick * (1.0 / length.max(f32::MIN_POSITIVE));
            view.facing = select_unpredictable(length > 0.0, heading, view.facing);
            let tilt = heading * length.min(1.0);
            let running = fighter.input.held.contains(Buttons::RUN) && view.action == Action::Free;
            let speed = select_unpredictable(running, body.run_speed, body.walk_speed);
            if view.touch_ready_in == 0 {
                return tilt * speed;
            }
            tilt * (speed * ground.kit(view.kit).touch.map_or(1.0, |touch| touch.pace))
        }
        Action::Block => {
            let aim = fighter.input.aim_direction().unwrap_or_default();
            view.facing = ground.flatten(aim).normalize_or(view.facing);
            Vec2::ZERO
        }
        _ => Vec2::ZERO,
    }
}
