//! The chance that a shot scores, and the best way to take it: `P = Pg * Pb`, the chance of being
//! on target times the chance of getting past everyone, after UvA Trilearn.

use super::aim::{Aim, Stroke};
use super::ball_work::power_error;
use super::flight::Flight;
use super::shot_odds::{BASKET, Blocker, CHIP, Course, DRIVE, OddsTable};
use super::weighting::two_kick_speed;
use crate::ai::context::Context;
use crate::math::{Metres, Seconds, Speed, Vec2, Vec3, normal_below, vec2, vec3};
use crate::model::{Goal, Hoop, Mouth};

/// Aim points across a goal, as shares of the way from its middle to a post.
const AIM_POINTS: [f32; 5] = [0.0, -0.55, 0.55, -0.82, 0.82];
/// A shot that is less likely than this is not worked out any further.
const NO_CHANCE: f32 = 0.005;
/// The slopes at which to come down on a hoop, best first: a steep ball has more of the ring to
/// drop through. From above it, any slope will do.
const HOOP_DESCENTS: [f32; 2] = [1.6, 0.75];
const DUNK: f32 = 0.2;
/// From close in, the slope is this over the range, or a weak ball would not clear the ring.
const ARCH: Metres = 8.0;
/// What the posts, the ring, the board and the bar make of a shot's errors, as fitted factors on them.
const GOAL_ACROSS: f32 = 1.1;
const HOOP_ACROSS: f32 = 1.21;
const HOOP_ALONG: f32 = 0.66;
const CHIP_ALONG: f32 = 2.05;
/// A weak lob from close in meets the ring on its way up, as if it had the errors of one this long.
const RING_CLEARANCE: Metres = 21.0;
/// How fast a setting-up touch rolls the ball, and the share of the speed that it would lead to
/// for which a shot is taken first time instead.
const SETTING_UP_TAP: Speed = 3.0;
const FIRST_TIME_SHARE: f32 = 0.8;
const CHIP_DESCENT: f32 = 0.45;
/// No chip is likelier than this to beat a drive.
const WORTH_A_CHIP: f32 = 0.5;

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

/// This bot's best shot with the ball at `from`, if any has at least the chance `least`.
pub(crate) fn best_shot(cx: &Context, from: Vec3, least: f32) -> Option<Shot> {
    match cx.field.their_target?.mouth {
        Mouth::Hoop(hoop) => at_hoop(cx, from, &hoop, least),
        Mouth::Goal(goal) if (goal.line - from.x) * goal.inwards() <= 0.0 => None,
        Mouth::Goal(goal) => {
            let drive = drive(cx, from, &goal, least);
            let to_beat = drive.map_or(least, |shot| shot.chance.next_up());
            (to_beat < WORTH_A_CHIP).then(|| chip(cx, from, &goal, to_beat)).flatten().or(drive)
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
    let inner = goal.posts.grown(-cx.briefing.setup.ball.radius * 0.5);
    let posts = [vec2(goal.line, inner.min), vec2(goal.line, inner.max)];
    let error = GOAL_ACROSS * aim_error(cx);
    between_posts(from.truncate(), (to - from.truncate()).normalize_or_zero(), posts, |distance| {
        distance * error
    })
}

/// `on_target` is Pg. `None` as soon as the chance falls below `least`.
fn judged(
    cx: &Context,
    from: Vec3,
    (aim, stroke): (Aim, Stroke),
    on_target: f32,
    odds: &OddsTable,
    least: f32,
) -> Option<Shot> {
    if on_target < least {
        return None;
    }
    let ball = &cx.briefing.setup.ball;
    let flight = Flight::struck(from, aim.spot(), stroke.velocity, ball);
    let course = Course {
        from,
        heading: flight.heading,
        length: flight.length,
        speed: flight.speed.max(1.0),
        climb: stroke.velocity.z,
        gravity: ball.gravity,
    };
    let reaches = flight.speed > flight.drag * flight.length + 1.0;
    let mut chance = if reaches { on_target } else { 0.0 };
    let rivals = |keeping| cx.picture.rivals.iter().filter(move |rival| rival.keeping == keeping);
    // The keeper is the likeliest to rule it out.
    for rival in rivals(true).chain(rivals(false)) {
        if chance < least.max(NO_CHANCE) {
            break;
        }
        let blocker = Blocker {
            feet: rival.feet() + (rival.runner.velocity * stroke.wind_up).extend(0.0),
            speed: rival.runner.speed,
            delay: (rival.runner.delay - stroke.wind_up).max(0.0),
        };
        chance *= odds[2 * usize::from(cx.field.is_side_view()) + usize::from(rival.keeping)]
            .past(&course, &blocker);
    }
    (chance >= least).then(|| Shot { aim, stroke, chance, time: flight.time() })
}

fn drive(cx: &Context, from: Vec3, goal: &Goal, least: f32) -> Option<Shot> {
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
    let slowest = (set_up * FIRST_TIME_SHARE).min(stroke.velocity.length());
    points.iter().fold(None, |best: Option<Shot>, &share| {
        let aim = Aim::Drive { to: point(share), least: slowest };
        let to_beat = best.map_or(least, |best| best.chance.next_up());
        judged(cx, from, (aim, stroke), across_goal(cx, from, aim.spot(), goal), &DRIVE, to_beat)
            .or(best)
    })
}

/// The deviation of a lob's length: it goes with the square of the speed.
fn length_error(cx: &Context, stroke: &Stroke, range: Metres) -> Metres {
    2.0 * power_error(stroke.velocity) * aim_error(cx) * range
}

fn chip(cx: &Context, from: Vec3, goal: &Goal, least: f32) -> Option<Shot> {
    let to = cx.field.theirs.extend(goal.heights.at(0.55));
    let aim = Aim::Lob { to, descent: CHIP_DESCENT };
    let stroke = aim.best_stroke(cx, from)?;
    let under_bar =
        (goal.heights.max - to.z - cx.briefing.setup.ball.radius) / (CHIP_DESCENT * CHIP_ALONG);
    let on_target = normal_below(under_bar / length_error(cx, &stroke, from.distance(to)))
        * across_goal(cx, from, aim.spot(), goal);
    judged(cx, from, (aim, stroke), on_target, &CHIP, least)
}

fn at_hoop(cx: &Context, from: Vec3, hoop: &Hoop, least: f32) -> Option<Shot> {
    let range = hoop.centre.truncate().distance(from.truncate());
    let radius = cx.briefing.setup.ball.radius;
    // From under the ring or behind the board, the way up is closed.
    let behind =
        (from.x - hoop.centre.x) * cx.field.forwards > (from.y - hoop.centre.y).abs() * 0.4;
    if behind || (from.z < hoop.centre.z && range < hoop.radius + radius * 5.0) {
        return None;
    }
    let lobs = [ARCH / range, HOOP_DESCENTS[0], HOOP_DESCENTS[1]];
    let lobs = &lobs[usize::from(lobs[0] <= lobs[1])..];
    let descents = if from.z > hoop.centre.z + radius { &[DUNK][..] } else { lobs };
    let (aim, stroke, descent) = descents.iter().find_map(|&descent| {
        let aim = Aim::Lob { to: hoop.centre, descent };
        Some((aim, aim.best_stroke(cx, from)?, descent))
    })?;
    let margin = hoop.radius - radius * 0.5;
    let within = |deviation: Metres| 2.0 * normal_below(margin / deviation) - 1.0;
    let across =
        if cx.field.is_side_view() { 1.0 } else { within(HOOP_ACROSS * range * aim_error(cx)) };
    // An error in height becomes one in length as the ball comes down.
    let carry = range + (hoop.centre.z - from.z).max(0.0) / descent;
    let over_the_ring = normal_below(carry / length_error(cx, &stroke, RING_CLEARANCE));
    let on_target = across * over_the_ring * within(HOOP_ALONG * length_error(cx, &stroke, carry));
    judged(cx, from, (aim, stroke), on_target, &BASKET, least)
}

#[cfg(test)]
mod tests {
    use super::super::shot_odds::{Logistic, Odds};
    use super::*;
    use crate::math::polar;

    /// Trilearn's own fit, which has only the angle and the distance.
    const ROBOCUP: Odds = Odds {
        passing: Logistic {
            floor: 0.0,
            bias: 9.5 * (-0.043 * 26.1 - 0.09 * 9.0 - 0.2),
            weights: [9.5 * 0.043_f32.to_degrees(), 9.5 * 0.09, 0.0, 0.0, 0.0, 0.0],
        },
        arriving: Logistic { floor: 1.0, bias: 0.0, weights: [0.0; 3] },
    };

    fn past_keeper(ball: Vec2, aim: Vec2, keeper: Vec2) -> f32 {
        let (heading, length) = (aim - ball).normalize_and_length();
        let from = ball.extend(0.0);
        let course = Course { from, heading, length, speed: 2.7, climb: 0.0, gravity: 0.0 };
        ROBOCUP.past(&course, &Blocker { feet: keeper.extend(0.0), speed: 10.0, delay: 0.0 })
    }

    fn on_target(ball: Vec2, aim: Vec2) -> f32 {
        let posts = [vec2(52.5, -7.01), vec2(52.5, 7.01)];
        let drift = |distance: Metres| -1.88 * libm::logf(1.0 - distance / 45.0);
        between_posts(ball, (aim - ball).normalize(), posts, drift)
    }

    fn best_aim(ball: Vec2, keeper: Vec2) -> (f32, f32) {
        let shots = (-33..=33).map(|step| vec2(52.5, step as f32 * 0.2));
        let shots = shots.map(|aim| (aim.y, on_target(ball, aim) * past_keeper(ball, aim, keeper)));
        shots.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
    }

    #[test]
    fn robocup_keeper_is_passed_by_a_wide_angle() {
        let past = |degrees: f32, distance| {
            past_keeper(Vec2::ZERO, vec2(30.0, 0.0), polar(distance, degrees.to_radians()))
        };
        assert!((past(26.1, 9.0) - 0.130).abs() < 0.001);
        assert!((past(40.0, 8.0) - 0.949).abs() < 0.001);
    }

    #[test]
    fn robocup_shot_near_the_post_may_drift_wide() {
        assert!((on_target(vec2(32.5, 0.0), vec2(52.5, 6.0)) - 0.791).abs() < 0.001);
    }

    #[test]
    fn robocup_best_aim_weighs_the_post_against_the_keeper() {
        let (aim, chance) = best_aim(vec2(42.5, 0.0), vec2(50.5, 3.0));
        assert!((aim + 5.0).abs() < 0.001 && (chance - 0.997).abs() < 0.001, "{aim} {chance}");
        let (aim, chance) = best_aim(vec2(36.5, 0.0), vec2(49.5, 0.0));
        assert!(
            (aim.abs() - 6.6).abs() < 0.001 && (chance - 0.332).abs() < 0.001,
            "{aim} {chance}"
        );
    }
}
