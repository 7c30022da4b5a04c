//! Timers run down, actions end, and nobody stays helpless for long.

use crate::math::{Seconds, Ticks};
use crate::model::Action;
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::play::Play;

/// From the first hit until control is handed back, however many more follow.
pub const LONGEST_HELPLESS: Seconds = 1.95;
/// This long in control ends a spell under attack. Protection afterwards lasts a little longer.
const FAIR_SPELL: Seconds = 0.5;
const GRACE: Seconds = 0.55;
const FLOORED: Seconds = 0.7;
const RISING: Seconds = 0.25;
/// How soon the jump button gets a player off the floor, or rights them in the air.
const QUICK_RISE_AFTER: Seconds = 0.15;
const AIR_RECOVERY_AFTER: Seconds = 0.42;
/// Shares regained each second.
const GUARD_REPAIR: f32 = 0.25;
const HEALING: f32 = 0.04;
/// The share of health that a finished taunt restores.
const TAUNT_HEALING: f32 = 0.08;

#[inline]
pub fn count_down(ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
    for fighter in fighters {
        if fighter.view.action != Action::Free {
            advance(ground, play, fighter);
        }
        if fighter.under_attack_for.is_some() {
            limit_spell(ground, fighter);
        }
        let view = &mut fighter.view;
        let timers = [
            &mut view.touch_ready_in,
            &mut view.dash_ready_in,
            &mut view.dodge_ready_in,
            &mut fighter.protected_for,
            &mut fighter.clear_of_ball_for,
            &mut fighter.hands_ready_in,
            &mut fighter.calling_for,
            &mut fighter.heals_in,
        ];
        timers.into_iter().for_each(|timer| *timer -= Ticks::from(*timer > 0));
        (view.protected, view.calling) = (fighter.protected_for > 0, fighter.calling_for > 0);
        if view.hurt > 0.0 && fighter.heals_in == 0 && view.action != Action::KnockedOut {
            view.hurt = (view.hurt - HEALING * ground.physics.dt).max(0.0);
        }
        if view.guard_wear > 0.0 && view.action != Action::Block {
            view.guard_wear = (view.guard_wear - GUARD_REPAIR * ground.physics.dt).max(0.0);
        }
    }
}

fn advance(ground: &Ground, play: &mut Play, fighter: &mut Fighter) {
    let view = &mut fighter.view;
    view.busy_for = view.busy_for.saturating_sub(1);
    let rising = ground.ticks(RISING);
    match view.action {
        Action::Launched if view.grounded => {
            let allowed = ground
                .ticks(LONGEST_HELPLESS)
                .saturating_sub(fighter.under_attack_for.unwrap_or(0));
            fighter.begin(Action::Floored, (ground.ticks(FLOORED) + rising).min(allowed));
        }
        Action::Launched => view.busy_for = view.busy_for.max(1),
        Action::Floored if view.busy_for <= rising => rise(ground, fighter),
        Action::Block => {}
        action if view.busy_for == 0 => {
            match action {
                Action::KnockedOut => (view.hurt, view.guard_wear) = (0.0, 0.0),
                Action::Taunt => view.hurt = (view.hurt - TAUNT_HEALING).max(0.0),
                _ => {}
            }
            play.let_go(ground, fighter);
            fighter.free();
        }
        _ => {}
    }
}

fn rise(ground: &Ground, fighter: &mut Fighter) {
    fighter.begin(Action::Rising, ground.ticks(RISING));
    fighter.protect(ground, RISING + GRACE);
}

/// Throws a fighter, whose velocity is already set, off their feet.
pub fn launch(ground: &Ground, fighter: &mut Fighter) {
    let flight = 2.0 * fighter.view.velocity.z / fighter.body.gravity;
    fighter.begin(Action::Launched, ground.ticks(flight + FLOORED + RISING));
    fighter.view.grounded = false;
}

/// Cuts short a launch or a spell on the floor, once it has lasted long enough.
pub fn hurry(ground: &Ground, fighter: &mut Fighter) {
    let age = fighter.view.action_age;
    match fighter.view.action {
        Action::Launched if age >= ground.ticks(AIR_RECOVERY_AFTER) => fighter.free(),
        Action::Floored if age >= ground.ticks(QUICK_RISE_AFTER) => rise(ground, fighter),
        _ => {}
    }
}

/// The rule against stun-locks. Moments of control too short to use do not stop its clock.
fn limit_spell(ground: &Ground, fighter: &mut Fighter) {
    let helpless = fighter.view.action.is_helpless();
    let spell = fighter.under_attack_for.map_or(0, |ticks| ticks + 1);
    fighter.in_control_for = if helpless { 0 } else { fighter.in_control_for + 1 };
    fighter.under_attack_for = if fighter.in_control_for > ground.ticks(FAIR_SPELL) {
        None
    } else if spell >= ground.ticks(LONGEST_HELPLESS) {
        if helpless {
            fighter.free();
        }
        fighter.protect(ground, GRACE);
        None
    } else {
        Some(spell)
    };
}
