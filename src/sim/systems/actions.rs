//! Presses start actions.

use super::recovery;
use crate::math::{Seconds, Speed, Ticks, Vec2};
use crate::model::{Action, AttackButton, Buttons, Event, Input, MoveId, Stance};
use crate::sim::fighter::{Fighter, FighterSet};
use crate::sim::ground::Ground;
use crate::sim::play::Play;

const DODGE: Seconds = 0.33;
/// The part of a dodge that moves and cannot be hit.
const DODGE_ROLL: Seconds = 0.25;
const DODGE_SPEED: Speed = 7.5;
const DODGE_COOLDOWN: Seconds = 1.0;
const DIVE_GET_UP: Seconds = 0.3;
const TAUNT: Seconds = 0.8;
const CALL: Seconds = 2.0;

/// Who has something for the later systems to look at, so that they can skip everyone else.
#[derive(Default)]
pub struct Busy {
    pub grabbing: FighterSet,
    pub reaching: FighterSet,
    pub attacking: FighterSet,
}

#[inline]
pub fn start(
    ground: &Ground,
    play: &mut Play,
    fighters: &mut [Fighter],
    inputs: &[Input],
    frozen: bool,
) -> Busy {
    let mut busy = Busy::default();
    for (index, fighter) in fighters.iter_mut().enumerate() {
        let input = inputs.get(index).copied().unwrap_or_default();
        let pressed = input.held - fighter.input.held;
        fighter.input = input;
        fighter.view.action_age += 1;
        let just_moving =
            fighter.view.action == Action::Free && (input.held - Buttons::RUN).is_empty();
        if frozen || just_moving {
            continue;
        }
        if pressed.contains(Buttons::CALL) {
            fighter.calling_for = ground.ticks(CALL);
        }
        act(ground, play, fighter, pressed);
        let id = fighter.view.id;
        if pressed.contains(Buttons::GRAB) && fighter.view.action == Action::Free {
            busy.grabbing.insert(id);
        }
        if fighter.holds(Buttons::TOUCH | Buttons::CATCH) {
            busy.reaching.insert(id);
        }
        if matches!(fighter.view.action, Action::Strike(_) | Action::Weapon(_)) {
            busy.attacking.insert(id);
        }
    }
    busy
}

fn act(ground: &Ground, play: &mut Play, fighter: &mut Fighter, pressed: Buttons) {
    match fighter.view.action {
        Action::Block if fighter.view.busy_for > 0 => {}
        Action::Free | Action::Block | Action::Dash => {
            choose(ground, play, fighter, pressed);
        }
        Action::Holding => {
            if let Some(strike) = opener(ground, fighter, pressed) {
                begin_attack(ground, play, fighter, Action::Strike(strike));
            }
        }
        Action::Strike(current) => {
            if let Some(strike) = cancel(ground, fighter, current, pressed) {
                begin_attack(ground, play, fighter, Action::Strike(strike));
            }
        }
        Action::Launched | Action::Floored if fighter.holds(Buttons::JUMP) => {
            recovery::hurry(ground, fighter);
        }
        _ => {}
    }
}

/// Starts whatever a fighter who is in full control asks for.
fn choose(ground: &Ground, play: &mut Play, fighter: &mut Fighter, pressed: Buttons) {
    if pressed.contains(Buttons::JUMP) && fighter.view.grounded {
        (fighter.view.velocity.z, fighter.view.grounded) = (fighter.body.jump_speed, false);
        fighter.free();
    }
    let view = fighter.view;
    if let Some(strike) = opener(ground, fighter, pressed) {
        begin_attack(ground, play, fighter, Action::Strike(strike));
    } else if let Some(held) = view.weapon.filter(|_| pressed.contains(Buttons::WEAPON)) {
        begin_attack(ground, play, fighter, Action::Weapon(held.weapon));
    } else if view.action == Action::Dash {
    } else if !view.grounded {
        if view.action == Action::Block {
            fighter.free();
        }
    } else if pressed.contains(Buttons::DASH) && view.dash_ready_in == 0 {
        dash_or_dive(ground, fighter);
    } else if pressed.contains(Buttons::DODGE) && view.dodge_ready_in == 0 {
        let direction = stick(ground, fighter).unwrap_or(-view.facing);
        fighter.begin(Action::Dodge, ground.ticks(DODGE));
        hold_course(fighter, direction * DODGE_SPEED, ground.ticks(DODGE_ROLL));
        fighter.protect(ground, DODGE_ROLL);
        fighter.view.dodge_ready_in = ground.ticks(DODGE_COOLDOWN);
    } else if pressed.contains(Buttons::TAUNT) {
        fighter.begin(Action::Taunt, ground.ticks(TAUNT));
    } else if fighter.holds(Buttons::BLOCK) != (view.action == Action::Block) {
        fighter.begin(if view.action == Action::Block { Action::Free } else { Action::Block }, 0);
    }
}

fn dash_or_dive(ground: &Ground, fighter: &mut Fighter) {
    let (body, hands) = (fighter.body, ground.kit(fighter.view.kit).hands);
    let direction = stick(ground, fighter).unwrap_or(fighter.view.facing);
    if let Some(hands) = hands.filter(|_| fighter.view.keeper && fighter.holds(Buttons::CATCH)) {
        fighter.begin(Action::Dive, hands.dive + ground.ticks(DIVE_GET_UP));
        hold_course(fighter, direction * hands.dive_speed, hands.dive);
    } else if body.dash > 0 {
        fighter.begin(Action::Dash, body.dash);
        hold_course(fighter, direction * body.dash_speed, body.dash);
    } else {
        return;
    }
    (fighter.view.facing, fighter.view.dash_ready_in) = (direction, body.dash_cooldown);
}

fn hold_course(fighter: &mut Fighter, velocity: Vec2, ticks: Ticks) {
    (fighter.travel, fighter.travel_for) = (velocity, ticks);
}

fn stick(ground: &Ground, fighter: &Fighter) -> Option<Vec2> {
    ground.flatten(fighter.input.tilt()).try_normalize()
}

fn opener(ground: &Ground, fighter: &Fighter, pressed: Buttons) -> Option<MoveId> {
    let button = AttackButton::ALL.into_iter().find(|button| pressed.contains(button.flag()))?;
    let stance = fighter.view.stance(&fighter.body, fighter.holds(Buttons::RUN));
    ground.kit(fighter.view.kit).opener(stance, button)
}

/// The strike that `pressed` cuts the recovery of `current` short for.
fn cancel(ground: &Ground, fighter: &Fighter, current: MoveId, pressed: Buttons) -> Option<MoveId> {
    let moves = &ground.kit(fighter.view.kit).moves;
    let spec = &moves[current.index()];
    if fighter.view.action_age < spec.startup + spec.active {
        return None;
    }
    spec.cancels_into.iter().copied().find(|next| {
        let next = &moves[next.index()];
        pressed.contains(next.button.flag())
            && (next.stance == Stance::Air) != fighter.view.grounded
    })
}

/// Begins a strike or a use of a weapon, facing along the stick.
pub fn begin_attack(ground: &Ground, play: &mut Play, fighter: &mut Fighter, action: Action) {
    fighter.view.action = action;
    let Some((attack, spec)) = fighter.attack(ground) else { return };
    fighter.begin(action, spec.duration());
    fighter.view.facing = stick(ground, fighter).unwrap_or(fighter.view.facing);
    let travel = spec.travel(fighter.view.velocity.truncate(), fighter.view.facing);
    hold_course(fighter, travel, spec.startup + spec.active);
    (fighter.struck, fighter.struck_ball, fighter.throwing) = (FighterSet::default(), false, false);
    play.events.push(Event::Attack { player: fighter.view.id, attack });
}
