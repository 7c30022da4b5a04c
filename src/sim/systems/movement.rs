//! Bodies steer, move and make room for each other.

use crate::math::{Metres, Speed, Vec2, polar};
use crate::model::{Action, Buttons, MAX_FIGHTERS};
use crate::motion::{BodyState, steer};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::play::Play;
use arrayvec::ArrayVec;
use std::f32::consts::TAU;

/// The share of an overlap that each of two bodies gives up in a tick, and its top speed.
const YIELD: f32 = 0.25;
const YIELD_SPEED: Speed = 5.0;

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
        Action::Free | Action::Holding if fighter.input.stick != [0, 0] => {
            if fighter.stick.0 != fighter.input.stick {
                let tilt = ground.flatten(fighter.input.tilt());
                fighter.stick = (fighter.input.stick, tilt, tilt.try_normalize());
            }
            let (_, tilt, heading) = fighter.stick;
            view.facing = heading.unwrap_or(view.facing);
            let running = fighter.input.held.contains(Buttons::RUN) && view.action == Action::Free;
            let speed = if running { body.run_speed } else { body.walk_speed };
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

/// The fighters in order of `x`. It barely changes between ticks, so finding overlaps is cheap.
#[derive(Clone)]
pub struct Crowd {
    by_x: ArrayVec<(Metres, u8), MAX_FIGHTERS>,
}

impl Crowd {
    pub fn new(count: usize) -> Self {
        Self { by_x: (0..count as u8).map(|index| (0.0, index)).collect() }
    }

    /// Eases overlapping bodies apart. Every push is worked out before any is made.
    #[inline]
    pub fn separate(&mut self, ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
        let widest = self.sort(fighters);
        let mut pushes = None;
        for (rank, &(x, first)) in self.by_x.iter().enumerate() {
            let near = self.by_x[rank + 1..].iter().take_while(|other| other.0 - x < 2.0 * widest);
            for &(_, second) in near {
                let (first, second) = (usize::from(first), usize::from(second));
                if let Some(push) = overlap(ground, play, &fighters[first], &fighters[second]) {
                    let pushes = pushes.get_or_insert([Vec2::ZERO; MAX_FIGHTERS]);
                    pushes[first] -= push;
                    pushes[second] += push;
                }
            }
        }
        let Some(pushes) = &pushes else { return };
        for (fighter, push) in
            fighters.iter_mut().zip(pushes).filter(|(_, push)| **push != Vec2::ZERO)
        {
            fighter.nudge(ground, (push * YIELD).clamp_length_max(YIELD_SPEED * ground.physics.dt));
        }
    }

    /// An insertion sort, which also finds the largest radius.
    #[inline]
    fn sort(&mut self, fighters: &[Fighter]) -> Metres {
        let (order, mut widest) = (self.by_x.as_mut_slice(), 0.0);
        for rank in 0..order.len() {
            let fighter = &fighters[usize::from(order[rank].1)];
            order[rank].0 = fighter.view.position.x;
            if fighter.body.radius > widest {
                widest = fighter.body.radius;
            }
            let mut place = rank;
            while place > 0 && order[place - 1].0 > order[place].0 {
                order.swap(place - 1, place);
                place -= 1;
            }
        }
        widest
    }
}

/// How far `second` must move to be clear of `first`.
#[inline]
fn overlap(ground: &Ground, play: &mut Play, first: &Fighter, second: &Fighter) -> Option<Vec2> {
    let offset = second.view.spot() - first.view.spot();
    let clearance = first.body.radius + second.body.radius;
    if offset.length_squared() >= clearance * clearance {
        return None;
    }
    let passes = |fighter: &Fighter| fighter.is_down() || fighter.view.action == Action::Dodge;
    let (low, high) = (first.heights(), second.heights());
    let mates_in_a_line = ground.is_side_view() && first.view.team == second.view.team;
    if mates_in_a_line
        || passes(first)
        || passes(second)
        || low.min >= high.max
        || high.min >= low.max
    {
        return None;
    }
    let apart = offset.try_normalize().unwrap_or_else(|| {
        ground.flatten(polar(1.0, play.dice.between(0.0, TAU))).normalize_or(Vec2::X)
    });
    Some(apart * (clearance - offset.length()))
}
