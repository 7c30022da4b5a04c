use crate::model::{Buttons, FighterId, Input, Observation, Setup};
use dyn_clone::DynClone;

/// Anyone's own bot or script, seated with [`Fixture::with_controller`](super::Fixture::with_controller).
///
/// Each match gets a fresh clone, and saving a match saves its controllers.
pub trait Controller: DynClone + Send + Sync {
    /// The pad of player `me` for the next tick.
    fn input(&mut self, setup: &Setup, seen: &Observation, me: FighterId) -> Input;

    /// Called once before the match, with its seed.
    fn begin(&mut self, _seed: u64) {}

    /// Whether it gets the assist that a person does.
    fn assisted(&self) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Controller);

/// A scripted person who only chases the ball, or else the nearest rival, and presses strike.
#[derive(Clone, Copy, Debug, Default)]
pub struct Beginner;

impl Controller for Beginner {
    fn input(&mut self, setup: &Setup, seen: &Observation, me: FighterId) -> Input {
        const RUN_BEYOND: f32 = 2.5;
        const STRIKE_WITHIN: f32 = 1.4;
        const BETWEEN_PRESSES: f32 = 0.25;

        let mut pad = Input::default();
        let Some(me) = seen.fighter(me) else { return pad };
        let rivals = seen.fighters.iter().filter(|other| other.team != me.team);
        let gap = |at: &crate::math::Vec3| at.distance_squared(me.position);
        let rival = || rivals.map(|rival| rival.position).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let Some(prey) = seen.ball.map(|ball| ball.position).or_else(rival) else { return pad };
        let offset = prey.truncate() - me.spot();
        let beat = seen.tick.is_multiple_of(setup.ticks(BETWEEN_PRESSES).max(2));
        pad.set_tilt(offset.normalize_or_zero());
        pad.held.set(Buttons::RUN, offset.length() > RUN_BEYOND);
        pad.held.set(Buttons::LIGHT, offset.length() < STRIKE_WITHIN && beat);
        pad
    }

    fn assisted(&self) -> bool {
        true
    }
}
