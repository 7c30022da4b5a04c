//! Choosing the strike, the facing and the moment that connect with the ball.

use super::aim::Aim;
use super::own_goal::{blow_risks_own_goal, strikes_home};
use crate::ai::context::Context;
use crate::math::{Metres, Ticks, Vec2, Vec3, nearest_on_segment, turn_towards};
use crate::model::{Action, BallState, Buttons, Heading, Input, MoveId, MoveSpec, Stance};

/// How much of the ball must be inside the hit box, to allow for what cannot be foreseen.
const BITE: Metres = 0.12;

/// A rival this near may well run into a wild strike.
const TANGLED: Metres = 3.2;
/// Within this share of the pitch from its own end, a bot hits out at any rival near the ball.
const SCRAMBLE: f32 = 0.4;

/// A strike that will connect if it is pressed now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Swing {
    pub id: MoveId,
    pub facing: Vec2,
    /// The ball as the strike leaves it.
    pub sent: BallState,
}

impl Swing {
    /// The stick and buttons that start it.
    pub fn press(&self, cx: &Context) -> Input {
        let spec = cx.strike(self.id);
        let mut input = Input { held: spec.button.flag(), ..Input::default() };
        input.held.set(Buttons::RUN, spec.stance == Stance::Run);
        input.set_tilt(self.facing);
        input
    }
}

/// Whether the bot can start `spec` on this tick.
#[inline]
fn can_start(cx: &Context, id: MoveId, spec: &MoveSpec) -> bool {
    let stance = cx.me.stance(&cx.kit.body, spec.stance == Stance::Run);
    !spec.follow_up
        && (stance == spec.stance
            || (stance == Stance::Dash && cx.kit.opener(stance, spec.button) == Some(id)))
}

/// Where the bot's feet are `ticks` into a strike.
#[inline]
fn feet_after(cx: &Context, spec: &MoveSpec, facing: Vec2, ticks: Ticks) -> Vec3 {
    let (me, time) = (cx.me, ticks as f32 * cx.dt());
    let climb =
        if me.grounded { 0.0 } else { (me.velocity.z - cx.kit.body.gravity * time / 2.0) * time };
    me.position + (spec.travel(me.velocity.truncate(), facing) * time).extend(climb)
}

/// The facing from which `spec` sends a ball at `offset` along `heading`.
#[inline]
fn facing_for(spec: &MoveSpec, cone: Vec2, heading: Vec2, offset: Vec2) -> Vec2 {
    let towards_ball = offset.normalize_or(heading);
    match spec.launch.heading {
        Heading::Forward => turn_towards(heading, towards_ball, cone),
        Heading::Backward => -heading,
        Heading::Wide => heading.perp() * heading.perp_dot(offset).signum(),
        Heading::Outward => towards_ball,
    }
}

/// The best permitted strike that, pressed now, meets the ball and sends it as `aim` asks. The
/// bot misjudges each wind-up by `mistiming` ticks.
pub(crate) fn connecting(cx: &Context, aim: &Aim, mistiming: i32) -> Option<Swing> {
    let ball_spec = &cx.briefing.setup.ball;
    let now = (cx.ball().position - cx.me.position).truncate();
    let held = cx.me.action == Action::Holding;
    let try_strike = |id: MoveId| {
        let (spec, facts) = (cx.strike(id), &cx.athlete.strikes[id.index()]);
        let ticks = (spec.startup + 1).saturating_add_signed(mistiming);
        let ball = cx.picture.path.at(ticks).position;
        let heading = (aim.spot() - ball.truncate()).normalize_or(cx.me.facing);
        let offset_with = |facing| (ball - feet_after(cx, spec, facing, ticks)).truncate();
        let mut facing = facing_for(spec, facts.cone, heading, offset_with(heading));
        if cx.field.is_side_view() || held {
            facing = if spec.launch.heading == Heading::Backward { -heading } else { heading };
        }
        let feet = feet_after(cx, spec, facing, ticks);
        let offset = (ball - feet).truncate();
        let lands_first = !cx.me.grounded && feet.z < cx.footing(cx.me.position).z;
        let in_box = spec.hitbox.meets_ball(feet, facing, ball, ball_spec.radius - BITE);
        let in_cone = spec.launch.natural_heading(facing, offset, cx.field.view).dot(heading)
            >= facts.cone.x - 1e-3;
        let bumps = ball.z < feet.z + cx.kit.body.height
            && now.dot(offset - now) < 0.0
            && nearest_on_segment(Vec2::ZERO, now, offset).length() < cx.athlete.clearance;
        if !in_cone || (!held && (!in_box || bumps || lands_first)) {
            return None;
        }
        let velocity = aim.solve(&spec.launch, facts, ball_spec, ball)?;
        Some((
            Swing { id, facing, sent: BallState { position: ball, velocity } },
            aim.merit(velocity, facts.wind_up),
        ))
    };
    let swings =
        cx.strikes.iter().filter(|&id| can_start(cx, id, cx.strike(id))).filter_map(try_strike);
    let (swing, _) = swings.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (!strikes_home(cx, swing.sent)).then_some(swing)
}

/// Aims a strike that is meant for a rival, so that if it meets the ball that goes upfield.
pub(crate) fn aim_blow(cx: &Context, spec: &MoveSpec, input: &mut Input) {
    let onwards = (cx.field.theirs - cx.ball().position.truncate()).normalize_or_zero();
    if cx.seen.ball.is_some()
        && cx.profile.tactics.sport_settings
        && spec.launch.heading == Heading::Forward
        && cx.me.facing.dot(cx.field.ahead()) > 0.3
    {
        input.set_aim(onwards);
        input.set_power(cx.weights.blow_power.min(1.0));
    }
}

/// The press that starts a sweep, spin or back-kick which takes both the ball and a rival who
/// is at it. It sends the ball wherever such a strike does.
pub(crate) fn lash_out(cx: &Context) -> Option<Input> {
    let rival = cx.picture.quickest_rival().filter(|_| cx.me.action == Action::Free)?;
    let theirs = cx.picture.last_play.is_some_and(|play| play.player == rival.id);
    let at_home = cx.me.spot().distance(cx.field.own) < SCRAMBLE * cx.field.length();
    let (facing, distance) = (rival.spot() - cx.me.spot()).normalize_and_length();
    if !(theirs || at_home) || distance > TANGLED {
        return None;
    }
    let takes_both = |id: MoveId| {
        let spec = cx.strike(id);
        let wild = spec.launch.heading != Heading::Forward;
        if !wild || !can_start(cx, id, spec) {
            return None;
        }
        let (ball, feet) =
            (*cx.picture.path.at(spec.startup + 1), feet_after(cx, spec, facing, spec.startup + 1));
        let press = Swing { id, facing, sent: ball }.press(cx);
        (spec.hitbox.meets_ball(feet, facing, ball.position, 0.0)
            && !blow_risks_own_goal(cx, spec, &press))
        .then_some(press)
    };
    cx.strikes.iter().find_map(takes_both)
}
