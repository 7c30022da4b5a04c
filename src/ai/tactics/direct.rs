//! The direct style: strike the ball at the target when in range, and towards it otherwise.

use super::choice::{Choices, OnBall};
use super::moves::{clearance, in_range, lobbed, shot, struck};
use crate::ai::context::Context;
use crate::ai::skills::aim::Aim;

/// A ball struck towards the target should be left this share of the shooting range short of it.
const SHORT_OF_TARGET: f32 = 0.5;

pub(super) fn propose(cx: &Context, on_ball: &OnBall, choices: &mut Choices) {
    let shot = in_range(cx, on_ball.spot()).then(|| shot(cx, on_ball, 0.0)).flatten();
    // In front of the target, so that a ball that is too close or behind it comes back out.
    let range = (cx.profile.ball.shot_range * cx.field.length()).min(12.0);
    let to = cx.field.theirs - cx.field.ahead() * (range * SHORT_OF_TARGET);
    let far = on_ball.spot().distance(to) > 6.0;
    let towards = struck(cx, on_ball, Aim::Roll { to, arrival: if far { 3.0 } else { 1.0 } })
        .or_else(|| struck(cx, on_ball, Aim::Drive { to: to.extend(0.5), least: 0.0 }));
    let over = lobbed(cx, on_ball, to.extend(0.0));
    if let Some(mut shot) = shot {
        shot.value = shot.value.max(0.0) + 1.0;
        choices.offer(shot);
    }
    for delivery in [towards, over].into_iter().flatten() {
        choices.offer(clearance(cx, on_ball, delivery, "strike upfield"));
    }
}
