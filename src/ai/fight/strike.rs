//! Picking a strike from the character's data, and judging when it would land.

use super::turn::{Turn, body_of, rivals};
use crate::ai::context::Context;
use crate::ai::skills::own_goal::blow_risks_own_goal;
use crate::math::{Metres, Radians, Seconds, Span, Speed, Vec2, Vec3, turned};
use crate::model::{Action, Buttons, FighterView, Heading, Input, MoveId, MoveSpec, Stance};

/// A bot presses when this share of the rival's radius would be inside the box.
const BITE: f32 = 0.6;
/// The pace at which an error in timing becomes one in range.
const CLOSING: Speed = 7.0;
/// Wind-ups on either side of this count as quick and as heavy.
const MIDDLING_WIND_UP: Seconds = 0.12;
const WIND_UP_SPREAD: Seconds = 0.05;
/// A full bias makes a strike `exp` of this many times likelier.
const BIAS_STRENGTH: f32 = 2.5;
/// Each further rival this near makes a strike that hits all round more attractive.
const SURROUNDED: Metres = 2.0;
const PRONE_HEIGHT: Metres = 0.45;
/// How hard a blow sends a ball that gets in its way.
const STRAY_POWER: f32 = 0.3;

/// How one attack will be off. It is drawn once, so that the bot does not shake.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slip {
    /// How much nearer the rival seems than they are.
    range: Metres,
    turn: Radians,
}

impl Slip {
    pub fn draw(turn: &mut Turn) -> Self {
        let skill = &turn.cx.profile.skill;
        Self {
            range: turn.dice.bell().abs() * skill.timing_error_s * CLOSING,
            turn: turn.dice.bell() * skill.aim_error_deg.to_radians(),
        }
    }

    pub fn bend(self, cx: &Context, facing: Vec2) -> Vec2 {
        if cx.field.is_side_view() { facing } else { turned(facing, self.turn) }
    }
}

/// The strikes that the bot may open with from `stance`.
pub(super) fn openers<'a>(cx: &'a Context, stance: Stance) -> impl Iterator<Item = MoveId> + 'a {
    cx.strikes.iter().filter(move |&id| {
        cx.kit.opener(stance, cx.strike(id).button) == Some(id) && cx.strike(id).stance == stance
    })
}

/// Whether the bot's style has any place for a dashing strike.
pub(super) fn ever_dashes_in(cx: &Context) -> bool {
    let profile = cx.profile;
    cx.kit.body.dash > 0 && profile.movement.dash_chance * profile.strikes.dash_strike_chance > 0.0
}

/// An opener from `stance`, drawn by the bot's tastes.
pub(super) fn pick(turn: &mut Turn, stance: Stance, last: Option<MoveId>) -> Option<MoveId> {
    let cx = turn.cx;
    let tastes = &cx.profile.strikes;
    let crowd =
        rivals(cx).filter(|rival| turn.distance_to(rival) < SURROUNDED).count().max(1) as f32;
    let (mut total, mut picked) = (0.0, None);
    for id in openers(cx, stance) {
        let spec = cx.strike(id);
        let heaviness = (spec.startup as f32 * cx.dt() - MIDDLING_WIND_UP) / WIND_UP_SPREAD;
        let wild = spec.launch.heading != Heading::Forward;
        let leaning = tastes.heavy_strike_bias * heaviness.clamp(-1.0, 1.0)
            + tastes.wild_strike_bias * f32::from(wild)
            + tastes.launcher_bias * f32::from(spec.hit.lift > 0.0);
        let mut weight = libm::expf(BIAS_STRENGTH * leaning) * if wild { crowd } else { 1.0 };
        if Some(id) == last {
            weight *= 3.0 * (1.0 - tastes.strike_variety).powi(2) + 1e-4;
        }
        total += weight;
        if turn.dice.chance(weight / total) {
            picked = Some(id);
        }
    }
    picked
}

/// Where `who` will be after `time`, if they keep on as they are.
pub(super) fn foresee(cx: &Context, who: &FighterView, time: Seconds) -> Vec3 {
    let body = body_of(cx, who);
    let along = who.velocity.truncate();
    let brakes = who.grounded && (who.action.is_helpless() || who.action == Action::Block);
    let moving = if brakes { time.min(along.length() / (2.0 * body.acceleration)) } else { time };
    (who.spot() + along * moving).extend(height_after(cx, who, time))
}

fn height_after(cx: &Context, who: &FighterView, time: Seconds) -> Metres {
    if who.grounded {
        return who.position.z;
    }
    let climb = (who.velocity.z - body_of(cx, who).gravity * time / 2.0) * time;
    (who.position.z + climb).max(cx.footing(who.position).z)
}

/// The facing with which `spec`, pressed now, would hit `rival`.
pub(super) fn lands(
    cx: &Context,
    spec: &MoveSpec,
    rival: &FighterView,
    slip: Slip,
) -> Option<Vec2> {
    let (me, body) = (cx.me, body_of(cx, rival));
    let time = (spec.startup + 1) as f32 * cx.dt();
    let there = foresee(cx, rival, time);
    let carried = me.spot() + me.velocity.truncate() * (spec.carry * time);
    let direct = (rival.spot() - me.spot()).normalize_or(me.facing);
    let (ahead, distance) = (there.truncate() - carried).normalize_and_length();
    // Bodies that would pass through each other stop instead, with the rival still in front.
    let facing = if ahead.dot(direct) > 0.0 { ahead } else { direct };
    let gap = (distance * ahead.dot(facing) - spec.lunge * time - slip.range).max(body.radius);
    let feet = Vec3::Z * height_after(cx, me, time);
    let tall = if rival.action == Action::Floored { PRONE_HEIGHT } else { body.height };
    spec.hitbox
        .meets(feet, Vec2::X, Vec2::X * gap, body.radius * BITE, Span::new(there.z, there.z + tall))
        .then_some(facing)
}

/// The press of `button` along `facing`. A ball that gets in the way is sent up the pitch.
pub(super) fn press(cx: &Context, button: Buttons, facing: Vec2) -> Input {
    let mut input = Input { held: button, ..Input::default() };
    input.set_tilt(facing);
    input.set_aim(cx.field.theirs - cx.me.spot());
    input.set_power(STRAY_POWER);
    input
}

/// The press that starts `spec` along `facing`, unless that risks an own goal.
pub(super) fn safe_press(
    cx: &Context,
    spec: &MoveSpec,
    button: Buttons,
    facing: Vec2,
) -> Option<Input> {
    let mut input = press(cx, button, facing);
    input.held.set(Buttons::RUN, spec.stance == Stance::Run);
    (!blow_risks_own_goal(cx, spec, &input)).then_some(input)
}

/// The press that hits `rival` with strike `id`, if this is the moment for it.
pub(super) fn attempt(cx: &Context, id: MoveId, rival: &FighterView, slip: Slip) -> Option<Input> {
    let spec = cx.strike(id);
    let facing = lands(cx, spec, rival, slip).filter(|_| !rival.protected)?;
    safe_press(cx, spec, spec.button.flag(), slip.bend(cx, facing))
}
