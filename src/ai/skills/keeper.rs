//! Keeping goal: where to stand, and how to stop a shot.

use super::travel::{Pace, go};
use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::ai::perception::{Fate, Player, active, passive};
use crate::math::{Vec2, Vec3};
use crate::model::{BallState, Buttons, Input};

/// Whether the ball is on its way into the bot's goal or hoop.
#[inline]
pub(crate) fn faces_shot(cx: &Context) -> bool {
    cx.picture.path.fate() == Some(Fate::Beats(cx.field.team))
}

/// Where to wait: on the line from the goal to the ball.
pub(crate) fn guard_spot(cx: &Context) -> Vec2 {
    let (direction, distance) =
        (cx.ball().position.truncate() - cx.field.own).normalize_and_length();
    cx.field.own + direction * (distance * 0.2).clamp(0.8, 3.0)
}

/// The input that gets the bot's hands to a shot.
pub(crate) fn save(cx: &Context, navigator: &mut Navigator, alert: bool) -> Input {
    let mut me = Player::new(cx.briefing, cx.me);
    let height = cx.kit.hands.map_or(cx.athlete.reach_height, |hands| hands.height);
    me.runner.reach = cx.kit.hands.map_or(me.runner.reach, |hands| hands.reach) * 0.8;
    let path = cx.picture.path.ahead();
    let time_to = |ball: &BallState| {
        (ball.position.z <= height).then(|| me.runner.time_to(ball.position.truncate()))
    };
    let in_time = passive(path, cx.dt(), me.spot(), time_to)
        .or_else(|| active(path, cx.dt(), me.runner.speed, time_to));
    let place: Vec3 = path[in_time.unwrap_or(path.len() - 1)].position;
    let mut input = go(cx, navigator, cx.footing(place), Pace::Hurry);
    input.held.set(Buttons::CATCH, alert);
    input.held.set(Buttons::DASH, alert && in_time.is_none());
    input
}
