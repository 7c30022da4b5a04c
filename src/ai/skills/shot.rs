//! The chance that a shot scores, and the best way to take it: `P = Pg * Pb`, the chance of being
//! on target times the chance of getting past everyone, after UvA Trilearn.

use super::aim::{Aim, Stroke};
use super::ball_work::POWER_ERROR_PER_RADIAN;
use super::flight::Flight;
use super::weighting::two_kick_speed;
use crate::ai::context::Context;
use crate::math::{Metres, Seconds, Speed, Vec2, Vec3, vec2, vec3};
use crate::model::{Goal, Hoop, Mouth};

/// Aim points across a goal, as shares of the way from its middle to a post.
const AIM_POINTS: [f32; 5] = [0.0, -0.5, 0.5, -0.8, 0.8];
/// The slope at which a ball must come down to drop cleanly through a hoop.
const HOOP_DESCENT: f32 = 0.75;
/// How fast a setting-up touch rolls the ball, and the share of the speed that it would lead to
/// for which a shot is taken first time instead.
const SETTING_UP_TAP: Speed = 3.0;
const FIRST_TIME_SHARE: f32 = 0.8;
const CHIP_DESCENT: f32 = 0.45;

/// A shot and its chance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub aim: Aim,
    pub stroke: Stroke,
    /// The chance that it scores once struck.
    pub chance: f32,
    /// From the strike to the score.
    pub time: Seconds,
}

/// The standard normal distribution function.
#[inline]
pub(crate) fn normal_below(deviations: f32) -> f32 {
    if deviations > 4.0 {
        1.0
    } else {
        0.5 + 0.5 * libm::erff(deviations * std::f32::consts::FRAC_1_SQRT_2)
    }
}

/// Pg for a goal: the chance that a shot along `heading` passes inside both posts, when its
/// sideways drift after a distance has the deviation `drift(distance)`.
pub(crate) fn between_posts(
    from: Vec2,
    heading: Vec2,
    posts: [Vec2; 2],
    drift: impl Fn(Metres) -> Metres,
) -> f32 {
    let [first, second] = posts.map(|post| post - from);
    let turn = first.perp_dot(second).signum();
    let inside = |post: Vec2, side: f32| {
        let distance = heading.dot(post);
        (distance > 0.0).then(|| normal_below(side * heading.perp_dot(post) / drift(distance)))
    };
    inside(first, -turn).zip(inside(second, turn)).map_or(0.0, |(a, b)| (a + b - 1.0).max(0.0))
}

/// This bot's best shot with the ball at `from`, if any strike of theirs can get there.
pub(crate) fn best_shot(cx: &Context, from: Vec3) -> Option<Shot> {
    match cx.field.their_target?.mouth {
        Mouth::Hoop(hoop) => at_hoop(cx, from, &hoop),
        Mouth::Goal(goal) if (goal.line - from.x) * goal.inwards() <= 0.0 => None,
        Mouth::Goal(goal) => {
            let drive = drive(cx, from, &goal);
            let worth_a_chip = drive.is_none_or(|shot| shot.chance < 0.5);
            let chip = worth_a_chip.then(|| chip(cx, from, &goal)).flatten();
            drive.into_iter().chain(chip).max_by(|a, b| a.chance.total_cmp(&b.chance))
        }
    }
}

fn aim_error(cx: &Context) -> f32 {
    cx.profile.skill.aim_error_deg.to_radians().max(0.005)
}

fn across_goal(cx: &Context, from: Vec3, to: Vec2, goal: &Goal) -> f32 {
    if cx.field.is_side_view() {
        return 1.0;
    }
    let inner = goal.posts.grown(-cx.briefing.setup.ball.radius * 0.6);
    let posts = [vec2(goal.line, inner.min), vec2(goal.line, inner.max)];
    let error = aim_error(cx);
    between_posts(from.truncate(), (to - from.truncate()).normalize_or_zero(), posts, |distance| {
        distance * error
    })
}

fn judged(cx: &Context, from: Vec3, aim: Aim, stroke: Stroke, on_target: f32) -> Shot {
    let flight = Flight::struck(from, aim.spot(), stroke.velocity, &cx.briefing.setup.ball)
        .after(stroke.wind_up);
    let reaches = flight.speed > flight.drag * flight.length + 1.0;
    let chance =
        if reaches && on_target > 0.01 { on_target * flight.safety(&cx.picture.pack) } else { 0.0 };
    Shot { aim, stroke, chance, time: flight.time() }
}

fn drive(cx: &Context, from: Vec3, goal: &Goal) -> Option<Shot> {
    let height = goal.heights.min + (goal.heights.size() * 0.3).min(0.7);
    let point =
        |share: f32| vec3(goal.line, cx.field.theirs.y + share * goal.posts.size() / 2.0, height);
    let stroke = Aim::Drive { to: point(0.0), least: 0.0 }.best_stroke(cx, from)?;
    let points = if cx.field.is_side_view() { &AIM_POINTS[..1] } else { &AIM_POINTS };
    // A first-time strike much slower than this waits for a setting-up touch.
    let set_up = two_kick_speed(
        SETTING_UP_TAP,
        stroke.keeps_momentum,
        stroke.velocity.length(),
        cx.briefing.setup.ball.max_speed,
    );
    let least = (set_up * FIRST_TIME_SHARE).min(stroke.velocity.length());
    let shots = points.iter().map(|&share| {
        let aim = Aim::Drive { to: point(share), least };
        judged(cx, from, aim, stroke, across_goal(cx, from, aim.spot(), goal))
    });
    shots.reduce(|best, shot| if shot.chance > best.chance { shot } else { best })
}

/// The deviation of a lob's length: it goes with the square of the speed.
fn length_error(cx: &Context, range: Metres) -> Metres {
    2.0 * POWER_ERROR_PER_RADIAN * aim_error(cx) * range
}

fn chip(cx: &Context, from: Vec3, goal: &Goal) -> Option<Shot> {
    let to = cx.field.theirs.extend(goal.heights.at(0.55));
    let aim = Aim::Lob { to, descent: CHIP_DESCENT };
    let stroke = aim.best_stroke(cx, from)?;
    let under_bar =
        (goal.heights.max - to.z - cx.briefing.setup.ball.radius) / (CHIP_DESCENT * 1.5);
    let on_target = normal_below(under_bar / length_error(cx, from.distance(to)))
        * across_goal(cx, from, aim.spot(), goal);
    Some(judged(cx, from, aim, stroke, on_target))
}

fn at_hoop(cx: &Context, from: Vec3, hoop: &Hoop) -> Option<Shot> {
    let range = hoop.centre.truncate().distance(from.truncate());
    let radius = cx.briefing.setup.ball.radius;
    // From under the ring or behind the board, the way up is closed.
    let behind =
        (from.x - hoop.centre.x) * cx.field.forwards > (from.y - hoop.centre.y).abs() * 0.4;
    if behind || (from.z < hoop.centre.z && range < hoop.radius + radius * 3.0) {
        return None;
    }
    let aim = Aim::Lob {
        to: hoop.centre,
        descent: if from.z > hoop.centre.z + radius { 0.2 } else { HOOP_DESCENT },
    };
    let stroke = aim.best_stroke(cx, from)?;
    let margin = hoop.radius - radius * 0.5;
    let within = |deviation: Metres| 2.0 * normal_below(margin / deviation) - 1.0;
    let across = if cx.field.is_side_view() { 1.0 } else { within(range * aim_error(cx)) };
    Some(judged(cx, from, aim, stroke, across * within(length_error(cx, range))))
}
