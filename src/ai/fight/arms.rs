//! Finding, swapping, using and throwing weapons.

use super::assault::Progress;
use super::footwork::back_away;
use super::strike::{self, Slip};
use super::turn::{Turn, body_widths};
use crate::ai::context::Context;
use crate::ai::skills::own_goal::strikes_home;
use crate::math::{Metres, Seconds, Tick, Vec2, Vec3, nearest_on_segment};
use crate::model::{
    Action, BallState, Buttons, FighterView, HeldWeapon, Input, ItemState, Shot, WeaponKind,
    WeaponSpec,
};

/// A weapon must be this many times as good as the one in hand to be worth a swap.
const WORTH_A_SWAP: f32 = 1.15;
/// How long a shooter backs off for before firing from wherever it has got to.
const BACKING_OFF: Seconds = 0.6;
/// Within this of its stand-off it fires at once.
const STANDOFF_SLACK: Metres = 0.8;
/// The share of a projectile's range that a bot relies on.
const SURE_RANGE: f32 = 0.85;
const THROWING_DISTANCE: Metres = 6.0;
/// A projectile that passes this near the ball might hit it.
const GRAZE: Metres = 1.5;
const BALL_RANGE: Metres = 7.0;
const BETWEEN_BALL_SHOTS: Seconds = 1.5;

/// What an assault is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Means {
    Paws,
    Weapon,
    /// The weapon itself, thrown away.
    Throw,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Arms {
    /// Both are rolled once for each weapon that the bot picks up.
    throws: bool,
    swaps: bool,
    next_ball_shot: Tick,
}

fn held<'a>(cx: &Context<'a>) -> Option<&'a WeaponSpec> {
    cx.me.weapon.map(|held| &cx.briefing.setup.weapons[held.weapon.index()])
}

/// How much the bot likes a kind of weapon, from 0 to 2.
fn liking(cx: &Context, spec: &WeaponSpec) -> f32 {
    let bias = cx.profile.weapons.ranged_weapon_bias;
    1.0 + if spec.kind == WeaponKind::Swung { -bias } else { bias }
}

/// The damage left in a weapon, as the bot's tastes see it.
fn worth(cx: &Context, weapon: HeldWeapon) -> f32 {
    let spec = &cx.briefing.setup.weapons[weapon.weapon.index()];
    let hit = if spec.kind == WeaponKind::Swung { spec.attack.hit } else { spec.shot.hit };
    liking(cx, spec) * hit.damage * f32::from(weapon.uses_left)
}

impl Arms {
    pub fn picked_up(&mut self, turn: &mut Turn) {
        self.throws = roll!(turn, weapons.weapon_throw_chance);
        self.swaps = roll!(turn, weapons.weapon_swap_chance);
    }

    pub fn means(&self, cx: &Context) -> Means {
        match cx.me.weapon {
            None => Means::Paws,
            Some(_) if self.throws => Means::Throw,
            Some(_) => Means::Weapon,
        }
    }

    /// The distance to keep, if the bot holds a weapon that works from afar.
    pub fn standoff(&self, cx: &Context) -> Option<Metres> {
        held(cx).filter(|spec| spec.kind != WeaponKind::Swung).map(|spec| standoff(cx, &spec.shot))
    }

    /// The nearest weapon worth fetching from a place that is `allowed`.
    #[inline]
    pub fn wanted(&self, turn: &Turn, allowed: impl Fn(Vec2) -> bool) -> Option<Vec3> {
        let cx = turn.cx;
        if cx.seen.items.is_empty() || (cx.me.weapon.is_some() && !self.swaps) {
            return None;
        }
        let in_hand = cx.me.weapon.map_or(0.0, |held| worth(cx, held) * WORTH_A_SWAP);
        let range = body_widths(cx, cx.profile.weapons.weapon_seek_range);
        let within_range = cx.seen.items.iter().filter_map(|item| {
            let ItemState::Lying { uses_left } = item.state else { return None };
            let range =
                range * liking(cx, &cx.briefing.setup.weapons[item.weapon.index()]).min(1.0);
            let tempts = item.position.truncate().distance(cx.me.spot()) < range
                && worth(cx, HeldWeapon { weapon: item.weapon, uses_left }) > in_hand
                && allowed(item.position.truncate());
            let journey = tempts
                .then(|| cx.briefing.routes.distance(cx.me.kit, cx.me.position, item.position))??;
            (journey < range).then_some((journey, item.position))
        });
        within_range.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, position)| position)
    }

    /// The press that sends the ball up the pitch with the weapon in hand, if the bot chooses to.
    pub fn use_on_ball(&mut self, turn: &mut Turn) -> Option<Input> {
        let cx = turn.cx;
        let spec = held(cx).filter(|_| {
            turn.is_past(self.next_ball_shot)
                && cx.me.action == Action::Free
                && cx.picture.holder.is_none()
        })?;
        let distance = cx.ball().position.distance(cx.me.position);
        let flight = if spec.kind == WeaponKind::Swung { 0.0 } else { distance / spec.shot.speed };
        let ball = cx.picture.path.at(spec.attack.startup + 1 + cx.ticks(flight)).position;
        let facing = (ball - cx.me.position).truncate().try_normalize()?;
        let reaches = match spec.kind {
            WeaponKind::Swung => spec.attack.hitbox.meets_ball(cx.me.position, facing, ball, 0.0),
            // An arc passes over a ball on the floor, except at its very end.
            WeaponKind::Thrown => (distance - spec.shot.range()).abs() < 0.7,
            WeaponKind::Fired => {
                distance < BALL_RANGE && (ball.z - cx.me.position.z - Shot::HEIGHT).abs() < 0.5
            }
        };
        if !reaches || facing.dot((cx.field.theirs - ball.truncate()).normalize_or_zero()) < 0.6 {
            return None;
        }
        self.next_ball_shot = turn.after(BETWEEN_BALL_SHOTS);
        let mut press = safe_use(cx, spec, Means::Weapon, facing)?;
        press.set_power(1.0);
        roll!(turn, weapons.weapon_on_ball_chance).then_some(press)
    }
}

fn standoff(cx: &Context, shot: &Shot) -> Metres {
    (cx.kit.body.radius + body_widths(cx, cx.profile.weapons.weapon_standoff))
        .min(shot.range() * SURE_RANGE - STANDOFF_SLACK)
}

pub(super) fn still_lies(cx: &Context, weapon: Vec3) -> bool {
    cx.seen.items.iter().any(|item| {
        matches!(item.state, ItemState::Lying { .. })
            && item.position.distance_squared(weapon) < 0.25
    })
}

pub(super) fn can_grab(cx: &Context, weapon: Vec3) -> bool {
    cx.me.action == Action::Free
        && WeaponSpec::within_grasp(&cx.kit.body, cx.me.position, weapon)
        && still_lies(cx, weapon)
}

/// One tick of an armed assault that has lasted `patience`; `closing` would take the bot nearer.
pub(super) fn use_on(
    cx: &Context,
    means: Means,
    target: &FighterView,
    slip: Slip,
    patience: Seconds,
    closing: Input,
) -> Progress {
    let Some(spec) = held(cx) else { return Progress::Over };
    let facing = if means == Means::Weapon && spec.kind == WeaponKind::Swung {
        strike::lands(cx, &spec.attack, target, slip)
    } else {
        let shot = if means == Means::Throw { spec.thrown() } else { spec.shot };
        let wanted = if means == Means::Throw { THROWING_DISTANCE } else { standoff(cx, &shot) };
        let distance = target.spot().distance(cx.me.spot());
        if means == Means::Weapon && distance < wanted - STANDOFF_SLACK && patience < BACKING_OFF {
            return Progress::Closing(back_away(cx, target));
        }
        let time = spec.attack.startup as f32 * cx.dt() + distance / shot.speed;
        let lead = (strike::foresee(cx, target, time).truncate() - cx.me.spot()).try_normalize();
        // A rival who would have run past by then is simply shot at.
        let direct = (target.spot() - cx.me.spot()).normalize_or(cx.me.facing);
        let facing = lead.filter(|lead| lead.dot(direct) > 0.5).unwrap_or(direct);
        (distance <= wanted + STANDOFF_SLACK && cx.me.grounded).then_some(facing)
    };
    let press = facing
        .filter(|_| !target.protected)
        .and_then(|facing| safe_use(cx, spec, means, slip.bend(cx, facing)));
    press.map_or(Progress::Closing(closing), |press| Progress::Attacks(press, None))
}

/// The press that uses or throws the weapon along `facing`, unless that risks an own goal.
fn safe_use(cx: &Context, spec: &WeaponSpec, means: Means, facing: Vec2) -> Option<Input> {
    if means == Means::Weapon && spec.kind == WeaponKind::Swung {
        return strike::safe_press(cx, &spec.attack, Buttons::WEAPON, facing);
    }
    let endangers = |ball: BallState| {
        let (spot, end) = (ball.position.truncate(), cx.me.spot() + facing * spec.shot.range());
        let velocity = (facing * spec.shot.launch.speed.max).extend(0.0);
        nearest_on_segment(spot, cx.me.spot(), end).distance(spot) < GRAZE
            && strikes_home(cx, BallState { velocity, ..ball })
    };
    let button = if means == Means::Throw { Buttons::GRAB } else { Buttons::WEAPON };
    (!cx.seen.ball.is_some_and(endangers)).then(|| strike::press(cx, button, facing))
}
