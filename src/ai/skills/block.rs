//! Stopping a high shot with the body, for a bot who may not use their hands.

use super::travel::{Pace, go};
use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::ai::perception::{Player, Runner};
use crate::math::{Metres, Seconds, Vec3};
use crate::model::{Buttons, Input};

/// The share of a body's height at which it best meets the ball.
const CHEST: f32 = 0.65;
/// Nobody farther than this from the end of a shot bothers.
const WITHIN: Metres = 9.0;
/// A block that is this late may still get a piece of the ball.
const FORLORN: Seconds = 0.05;

/// Where and when the bot can best get in the way of the ball, if they can.
pub(crate) fn blocking_place(cx: &Context) -> Option<(Vec3, Seconds)> {
    let (path, body) = (cx.picture.path.ahead(), &cx.kit.body);
    if cx.field.own.distance(cx.me.spot()) > WITHIN {
        return None;
    }
    let runner = Runner { reach: body.radius, ..Player::new(cx.briefing, cx.me).runner };
    let highest = cx.footing(cx.me.position).z + body.jump_height() + body.height;
    let places = (0..path.len()).step_by(2).filter(|&step| path[step].position.z < highest);
    let lateness = |step: usize| {
        let ball = path[step].position;
        let needed = runner.time_to(ball.truncate()).max(rise_time(cx, ball.z) * 0.6);
        (ball, step as f32 * cx.dt(), needed - step as f32 * cx.dt())
    };
    let (ball, time, late) = places.map(lateness).min_by(|a, b| a.2.total_cmp(&b.2))?;
    (late < FORLORN).then_some((ball, time))
}

/// The input that puts the bot's body at `ball` in `time`.
pub(crate) fn block(cx: &Context, navigator: &mut Navigator, ball: Vec3, time: Seconds) -> Input {
    let mut input = go(cx, navigator, cx.footing(ball.with_z(cx.me.position.z + 0.1)), Pace::Hurry);
    let high = ball.z > cx.me.position.z + cx.kit.body.height;
    input.held.set(Buttons::JUMP, high && cx.me.grounded && time <= rise_time(cx, ball.z));
    input
}

/// How long a jump takes to bring the chest to `height`, or as near as it gets.
fn rise_time(cx: &Context, height: Metres) -> Seconds {
    let body = &cx.kit.body;
    let rise = (height - cx.me.position.z - body.height * CHEST).max(0.0);
    let speed_there =
        (body.jump_speed * body.jump_speed - 2.0 * body.gravity * rise).max(0.0).sqrt();
    (body.jump_speed - speed_there) / body.gravity
}
