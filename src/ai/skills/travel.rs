//! Getting to a place: by a route where there is something in the way, and never through the ball.

use crate::ai::context::Context;
use crate::ai::nav::{Navigator, skirt_rivals};
use crate::math::{Metres, Seconds, Ticks, Vec2, Vec3};
use crate::model::{Buttons, Input};
use crate::profile::Routes;

/// A bot this near its place stands still rather than shuffle.
const ARRIVED: Metres = 0.3;
/// A bot in no hurry runs only when it has farther than this to go.
const STROLL: Metres = 2.5;
/// How long a bot off the ball holds the stick still: as a rule, and when the ball is this near.
const LONGEST_CRUISE: Seconds = 0.12;
const SHORTEST_CRUISE: Seconds = 0.03;
const BY_THE_BALL: Metres = 2.6;
/// Any nearer, it could run into the ball between two looks.
const AT_THE_BALL: Metres = 1.5;
const BALL_BERTH: Metres = 0.18;

/// How to travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Walk the last stretch and stop there.
    Easy,
    /// Run, and stop exactly there.
    Hurry,
    /// Run through the place at full speed.
    Flat,
}

/// An input, and for how many ticks it stays good enough.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub input: Input,
    pub lasts: Ticks,
}

impl From<Input> for Course {
    #[inline]
    fn from(input: Input) -> Self {
        Self { input, lasts: 1 }
    }
}

/// The input that takes the bot towards `place`. Its way bends round the ball.
#[inline]
pub(crate) fn go(cx: &Context, navigator: &mut Navigator, place: Vec3, pace: Pace) -> Input {
    let stride = navigator.steer(cx.briefing, cx.me, place, &cx.profile.routes, cx.seen);
    if stride.direct { straight(cx, place, pace, EXACTLY) } else { stride.into() }
}

/// The same for a bot off the ball.
#[inline]
pub(crate) fn cruise(cx: &Context, navigator: &mut Navigator, place: Vec3, pace: Pace) -> Course {
    let stride = navigator.steer(cx.briefing, cx.me, place, &cx.profile.routes, cx.seen);
    if !stride.direct {
        return Input::from(stride).into();
    }
    let lasts = cx.ticks(LONGEST_CRUISE);
    let soon = cx.picture.path.at(lasts).position.truncate();
    let distance = soon.distance(cx.me.spot());
    if distance < BY_THE_BALL || cx.field.is_side_view() {
        let lasts = if distance < AT_THE_BALL { 1 } else { cx.ticks(SHORTEST_CRUISE) };
        return Course { input: straight(cx, place, pace, EXACTLY), lasts };
    }
    Course { input: straight(cx, place, pace, ROUGHLY), lasts }
}

/// How closely a bot steers: it stops within `stop`, and takes `settling` over any last stretch.
#[derive(Clone, Copy)]
struct Care {
    stop: Metres,
    settling: Seconds,
}

const EXACTLY: Care = Care { stop: 0.04, settling: 0.01 };
/// A stick that is held for a while must not carry the bot past its place.
const ROUGHLY: Care = Care { stop: 0.15, settling: 1.6 * LONGEST_CRUISE };

#[inline]
fn straight(cx: &Context, place: Vec3, pace: Pace, care: Care) -> Input {
    let mut input = Input::default();
    let body = &cx.kit.body;
    let (mut direction, distance) = (place.truncate() - cx.me.spot()).normalize_and_length();
    let (top, stop) = match pace {
        Pace::Easy if distance < STROLL => (body.walk_speed, ARRIVED),
        Pace::Easy => (body.run_speed, ARRIVED),
        Pace::Hurry | Pace::Flat => (body.run_speed, care.stop),
    };
    if distance <= stop {
        return input;
    }
    let mut tilt = 1.0;
    if pace != Pace::Flat {
        let braking = if cx.me.grounded { body.acceleration } else { body.air_acceleration };
        let speed = (distance * braking).sqrt().min(distance / care.settling);
        tilt = (speed / top).min(1.0);
        if cx.seen.ball.is_some() {
            direction = past_ball(cx, direction, distance, &mut input);
        }
    }
    let wary = cx.profile.routes.crowd_avoidance > Routes::default().crowd_avoidance;
    if cx.field.is_side_view()
        || (wary && pace != Pace::Flat && distance > STROLL)
        || (pace == Pace::Easy && distance > STROLL && cx.picture.has_company(cx.me.spot()))
    {
        let skirting =
            skirt_rivals(cx.briefing, cx.me, place, direction, &cx.profile.routes, cx.seen);
        direction = skirting.tilt;
        input.held |= skirting.held;
    }
    input.set_tilt(direction * tilt);
    input.held.set(Buttons::RUN, top > body.walk_speed);
    input
}

/// `direction`, bent to the tangent if the ball lies in the way. In the side view it jumps.
#[inline]
fn past_ball(cx: &Context, direction: Vec2, distance: Metres, input: &mut Input) -> Vec2 {
    let ball = cx.ball();
    let offset = (ball.position - cx.me.position).truncate();
    let (along, aside) = (direction.dot(offset), direction.perp_dot(offset));
    let berth = cx.athlete.clearance + BALL_BERTH;
    let height = ball.position.z - cx.me.position.z;
    if along <= 0.0
        || along > distance.min(3.0)
        || aside.abs() > berth
        || !(0.0..cx.kit.body.height).contains(&height)
    {
        return direction;
    }
    if cx.field.is_side_view() {
        let closing = direction.dot((cx.me.velocity - ball.velocity).truncate()).max(0.0);
        let rise_time = (height + 0.4) / cx.kit.body.jump_speed;
        input.held.set(Buttons::JUMP, cx.me.grounded && along < berth + closing * rise_time + 0.1);
        return direction;
    }
    let (towards, gap) = offset.normalize_and_length();
    let sine = (berth / gap).min(1.0);
    towards * (1.0 - sine * sine).sqrt() - towards.perp() * (sine * aside.signum())
}

/// The input that runs flat out along the unit direction `heading`.
#[inline]
pub(crate) fn run(heading: Vec2) -> Input {
    let mut input = Input { held: Buttons::RUN, ..Input::default() };
    input.set_tilt(heading);
    input
}
