//! The one value scale: what having the ball somewhere is worth, in goals.

use crate::ai::context::Context;
use crate::ai::perception::pack::{NOWHERE, fold, least};
use crate::ai::skills::flight::RIVAL_REACTION;
use crate::math::{Metres, Seconds, Vec2, smooth_step};
use glam::FloatExt;
use wide::f32x4;

/// What the ball at `spot` is worth to whoever attacks `target`, with no regard to the players.
#[inline(always)]
pub(crate) fn ground(cx: &Context, spot: Vec2, target: Vec2) -> f32 {
    let (ahead, to_go) = way_to(spot, target);
    let (territory, threat) = territory_and_threat(cx, spot, target, ahead, to_go);
    territory + threat
}

#[inline(always)]
fn way_to(spot: Vec2, target: Vec2) -> (Vec2, Metres) {
    let distance = spot.distance(target) + 1e-3;
    ((target - spot) * (1.0 / distance), distance)
}

/// `target` lies `straight` from `spot` along the unit direction `ahead`.
#[inline(always)]
fn territory_and_threat(
    cx: &Context,
    spot: Vec2,
    target: Vec2,
    ahead: Vec2,
    straight: Metres,
) -> (f32, f32) {
    let open = cx.briefing.clear_pitch || cx.field.is_side_view();
    let distance = if open { straight } else { straight + detour(cx, spot, target) };
    let in_front = ahead.x * 1_f32.copysign(target.x - cx.field.pitch.centre().x);
    let angle = cx.weights.beside_target.lerp(1.0, smooth_step(-0.3, 0.8, in_front));
    let (off, range) = (distance - cx.weights.best_distance, cx.weights.range);
    (
        cx.weights.possession + cx.weights.territory * (1.0 - distance / cx.field.length()),
        cx.weights.at_target * angle * (range * range) / (range * range + off * off),
    )
}

#[inline(never)]
fn detour(cx: &Context, spot: Vec2, target: Vec2) -> Metres {
    let defender = if target == cx.field.own { cx.field.team } else { cx.field.team.other() };
    cx.briefing.routes.detour_home(cx.me.kit, &cx.briefing.fields[defender], spot)
}

/// How bad it is for the rivals to have the ball at `spot`.
#[inline]
pub(crate) fn danger(cx: &Context, spot: Vec2) -> f32 {
    let ranges =
        spot.distance_squared(cx.field.own) / (cx.weights.danger_range * cx.weights.danger_range);
    ground(cx, spot, cx.field.own) + cx.weights.danger / (1.0 + ranges * ranges)
}

/// The cost of a rival winning the ball at `spot`, as a negative value.
#[inline]
pub(crate) fn losing(cx: &Context, spot: Vec2) -> f32 {
    -cx.picture.turnover * danger(cx, spot)
}

/// What it is worth for a team-mate to have the ball at `spot` in `time`: the ground that they
/// can then run to, less the chance that a rival is on them already.
#[inline]
pub(crate) fn keeping(cx: &Context, spot: Vec2, time: Seconds) -> f32 {
    let (ahead, to_go) = way_to(spot, cx.field.theirs);
    let closing = (time - RIVAL_REACTION).max(0.0) * cx.weights.closing;
    let (mut room, mut blockers) = (f32x4::splat(cx.weights.elbow_room), f32x4::ZERO);
    let mut run = f32x4::splat(cx.weights.longest_run.min(to_go - 3.0).max(0.0));
    for rivals in cx.picture.pack.rows() {
        let (along, aside) = rivals.spots.seen_from(spot).turned_to(ahead);
        let distance = (along * along + aside * aside).sqrt();
        let closed = rivals.speed * (closing - rivals.delay).fast_max(f32x4::splat(-0.3));
        let gap = (distance - rivals.reach - closed).fast_max(f32x4::ZERO);
        // The upper bound leaves out the empty places of a row.
        let in_front = along.simd_gt(f32x4::ZERO) & distance.simd_lt(f32x4::splat(NOWHERE / 2.0));
        room = room.fast_min(gap);
        run = in_front.select(run.fast_min(gap * distance / (along * 2.0)), run);
        blockers += in_front & (1.0 - aside.abs() / (along * 0.5 + 1.5)).fast_max(f32x4::ZERO);
    }
    let (room, run, blockers) = (least(room), least(run), fold(blockers, |a, b| a + b));
    let edge = if cx.field.infield.contains(spot) { 0.0 } else { cx.weights.edge_risk };
    let crowd = cx.weights.crowd_risk * (1.0 - smooth_step(0.0, cx.weights.elbow_room, room));
    let kept = (1.0 - crowd) * (1.0 - edge);
    let run = run * cx.weights.run_credit;
    let (territory, threat) =
        territory_and_threat(cx, spot + ahead * run, cx.field.theirs, ahead, to_go - run);
    let gain = territory + threat / (1.0 + cx.weights.blocker * blockers);
    gamble(cx, kept, gain, spot) * (1.0 - cx.weights.impatience * time)
}

/// The value of a gamble that pays `success` with probability `chance`, or else loses the ball
/// at `lost_at`.
#[inline]
pub(crate) fn gamble(cx: &Context, chance: f32, success: f32, lost_at: Vec2) -> f32 {
    if chance >= 1.0 { success } else { chance * success + (1.0 - chance) * losing(cx, lost_at) }
}
