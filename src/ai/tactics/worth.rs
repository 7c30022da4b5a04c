//! The one value scale: what having the ball somewhere is worth, in goals.

use crate::ai::context::Context;
use crate::ai::skills::flight::RIVAL_REACTION;
use crate::math::{Metres, Seconds, Vec2, smooth_step};
use crate::model::Sport;
use wide::f32x4;
use crate::ai::perception::pack::{fold, least};

/// Having the ball at all.
const POSSESSION: f32 = 0.02;
/// Carrying it the whole length of the pitch.
const TERRITORY: f32 = 0.16;
/// Having it right in front of an open goal, and the distance at which that has halved.
const AT_GOAL: f32 = 0.7;
const GOAL_RANGE: Metres = 10.0;
/// The same for a hoop, where the best place is a few steps out.
const AT_HOOP: f32 = 0.55;
const HOOP_RANGE: Metres = 4.5;
const UNDER_HOOP: Metres = 2.8;
/// How much each rival in the way of the target takes off that.
const BLOCKER: f32 = 0.7;
/// How much each team-mate behind the ball takes off the cost of losing it.
const COVER: f32 = 0.3;
/// The chance of keeping a ball that a rival is already at, and the room that makes it certain.
const KEPT_IN_A_CROWD: f32 = 0.72;
const ELBOW_ROOM: Metres = 3.0;
/// The share of their speed at which rivals are taken to close in while the ball travels.
const CLOSING: f32 = 0.6;
/// The share of an open run that is counted before it is made, so that making it still pays.
const RUN_CREDIT: f32 = 0.6;
const LONGEST_RUN: Metres = 16.0;
/// The share of its value that a plan loses each second.
const IMPATIENCE: f32 = 0.03;

/// What the ball at `spot` is worth to whoever attacks `target`, with no regard to the players.
#[inline]
pub(crate) fn ground(cx: &Context, spot: Vec2, target: Vec2) -> f32 {
    let (territory, threat) = territory_and_threat(cx, spot, target);
    territory + threat
}

#[inline]
fn territory_and_threat(cx: &Context, spot: Vec2, target: Vec2) -> (f32, f32) {
    let offset = target - spot;
    let straight = offset.length().max(0.1);
    let distance = if cx.briefing.clear_pitch || cx.field.is_side_view() {
        straight
    } else {
        let way = cx.briefing.routes.distance(cx.me.kit, spot.extend(0.0), target.extend(0.0));
        way.map_or(straight, |way| way.max(straight))
    };
    let in_front = offset.x * (target.x - cx.field.pitch.centre().x).signum() / straight;
    let (best, ranges) = match cx.field.sport {
        Sport::Basketball => (AT_HOOP, (distance - UNDER_HOOP) / HOOP_RANGE),
        _ => (AT_GOAL, distance / GOAL_RANGE),
    };
    let angle = 0.3 + 0.7 * smooth_step(-0.3, 0.8, in_front);
    (
        POSSESSION + TERRITORY * (1.0 - distance / cx.field.length()),
        best * angle / (1.0 + ranges * ranges),
    )
}

/// The cost of a rival winning the ball at `spot`, as a negative value.
#[inline]
pub(crate) fn losing(cx: &Context, spot: Vec2) -> f32 {
    -ground(cx, spot, cx.field.own) / (1.0 + COVER * cx.picture.behind_ball)
}

/// What it is worth for a team-mate to have the ball at `spot` in `time`: the ground that they
/// can then run to, less the chance that a rival is on them already.
#[inline]
pub(crate) fn keeping(cx: &Context, spot: Vec2, time: Seconds) -> f32 {
    let (ahead, to_go) = (cx.field.theirs - spot).normalize_and_length();
    let closing = (time - RIVAL_REACTION).max(0.0) * CLOSING;
    let (mut room, mut blockers) = (f32x4::splat(ELBOW_ROOM), f32x4::ZERO);
    let mut run = f32x4::splat(LONGEST_RUN.min(to_go - 3.0).max(0.0));
    for rivals in cx.picture.pack.rows() {
        let (along, aside) = rivals.spots.seen_from(spot).turned_to(ahead);
        let distance = (along * along + aside * aside).sqrt();
        let closed = rivals.speed * (closing - rivals.delay).fast_max(f32x4::splat(-0.3));
        let gap = (distance - rivals.reach - closed).fast_max(f32x4::ZERO);
        let in_front = along.simd_gt(f32x4::ZERO);
        room = room.fast_min(gap);
        run = in_front.select(run.fast_min(gap * distance / (along * 2.0)), run);
        blockers += in_front & (1.0 - aside.abs() / (along * 0.5 + 1.5)).fast_max(f32x4::ZERO);
    }
    let (room, run, blockers) = (least(room), least(run), fold(blockers, |a, b| a + b));
    let edge = if cx.field.pitch.grown(-1.5).contains(spot) { 1.0 } else { 0.88 };
    let kept =
        (KEPT_IN_A_CROWD + (1.0 - KEPT_IN_A_CROWD) * smooth_step(0.0, ELBOW_ROOM, room)) * edge;
    let (territory, threat) =
        territory_and_threat(cx, spot + ahead * (run * RUN_CREDIT), cx.field.theirs);
    let gain = territory + threat / (1.0 + BLOCKER * blockers);
    (kept * gain + (1.0 - kept) * losing(cx, spot)) * (1.0 - IMPATIENCE * time)
}

/// The value of a gamble that pays `success` with probability `chance`, or else loses the ball
/// at `lost_at`.
#[inline]
pub(crate) fn gamble(cx: &Context, chance: f32, success: f32, lost_at: Vec2) -> f32 {
    chance * success + (1.0 - chance) * losing(cx, lost_at)
}
