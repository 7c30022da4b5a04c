//! The one value scale: what having the ball somewhere is worth, in goals.

use crate::ai::context::Context;
use crate::ai::skills::flight::RIVAL_REACTION;
use crate::math::{Metres, Seconds, Vec2, smooth_step};
use crate::model::Sport;

/// Having the ball at all.
const POSSESSION: f32 = 0.04;
/// Carrying it the whole length of the pitch.
const TERRITORY: f32 = 0.16;
/// Having it right in front of the target.
const POINT_BLANK: f32 = 0.6;
/// The share of an open run that is counted before it is made, so that making it still pays.
const RUN_CREDIT: f32 = 0.6;
const LONGEST_RUN: Metres = 12.0;
/// The share of its value that a plan loses each second.
const IMPATIENCE: f32 = 0.03;

/// What the ball at `spot` is worth to whoever attacks `target`, with no regard to the players.
#[inline]
pub(crate) fn ground(cx: &Context, spot: Vec2, target: Vec2) -> f32 {
    let offset = target - spot;
    let straight = offset.length().max(0.1);
    let distance = if cx.briefing.clear_pitch || cx.field.is_side_view() {
        straight
    } else {
        cx.briefing
            .routes
            .distance(cx.me.kit, spot.extend(0.0), target.extend(0.0))
            .map_or(straight, |way| way.max(straight))
    };
    let in_front = offset.x * (target.x - cx.field.pitch.centre().x).signum() / straight;
    let (half_range, closeness) = match cx.field.sport {
        // Under the ring there is no shot, so the best place is a few steps out.
        Sport::Basketball => (4.5, (distance - 2.8).abs()),
        _ => (9.0, distance),
    };
    let near = 1.0 / (1.0 + closeness * closeness / (half_range * half_range));
    let angle = 0.3 + 0.7 * smooth_step(-0.3, 0.8, in_front);
    POSSESSION + TERRITORY * (1.0 - distance / cx.field.length()) + POINT_BLANK * near * angle
}

/// The cost of a rival winning the ball at `spot`, as a negative value.
#[inline]
pub(crate) fn losing(cx: &Context, spot: Vec2) -> f32 {
    -ground(cx, spot, cx.field.own)
}

/// What it is worth for a team-mate to have the ball at `spot` in `time`: the ground that they
/// can then run to, less the chance that a rival is on them already.
#[inline]
pub(crate) fn keeping(cx: &Context, spot: Vec2, time: Seconds) -> f32 {
    let (ahead, to_go) = (cx.field.theirs - spot).normalize_and_length();
    let closing = (time - RIVAL_REACTION).max(0.0) * 0.6;
    let (mut room, mut run) = (f32::INFINITY, LONGEST_RUN.min(to_go - 3.0).max(0.0));
    for rival in &cx.picture.rivals {
        let offset = rival.spot() - spot;
        let distance = offset.length();
        let gap = (distance
            - rival.runner.reach
            - rival.runner.speed * (closing - rival.runner.delay).max(-0.3))
        .max(0.0);
        room = room.min(gap);
        let towards = 2.0 * offset.dot(ahead);
        if gap * distance < run * towards {
            run = gap * distance / towards;
        }
    }
    let edge =
        if cx.field.lined && !cx.field.pitch.grown(-1.5).contains(spot) { 0.85 } else { 1.0 };
    let kept = (0.8 + 0.2 * smooth_step(0.0, 3.0, room)) * edge;
    let gain = ground(cx, spot + ahead * (run * RUN_CREDIT), cx.field.theirs);
    (kept * gain + (1.0 - kept) * losing(cx, spot)) * (1.0 - IMPATIENCE * time)
}

/// The value of a gamble that pays `success` with probability `chance`, or else loses the ball
/// at `lost_at`.
#[inline]
pub(crate) fn gamble(cx: &Context, chance: f32, success: f32, lost_at: Vec2) -> f32 {
    chance * success + (1.0 - chance) * losing(cx, lost_at)
}
