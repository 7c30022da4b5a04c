//! Closing down the rival with the ball without being run past.

use crate::ai::context::Context;
use crate::ai::skills::marking::cut_off_spot;
use crate::math::{Metres, Seconds, Vec2};
use crate::model::Sport;
use glam::FloatExt;

/// For this long after a kick-off, a presser in midfield keeps this far off while the team takes its shape.
const SETTLING: Seconds = 2.0;
const STANDING_OFF: Metres = 4.0;

/// Whether a team-mate other than the keeper stands between the ball and the target.
fn is_covered(cx: &Context, ball: Vec2) -> bool {
    let (homewards, distance) = (cx.field.own - ball).normalize_and_length();
    cx.picture.mates.iter().any(|mate| {
        let offset = mate.spot() - ball;
        let along = homewards.dot(offset);
        mate.id != cx.me.id
            && !mate.keeping
            && (1.0..distance).contains(&along)
            && homewards.perp_dot(offset).abs() < along
    })
}

/// Where to stand against a rival who gets to the ball at `ball` first, by `behind`. `None` if it
/// is time to go for the ball.
pub(crate) fn pressing_spot(cx: &Context, ball: Vec2, behind: Seconds) -> Option<Vec2> {
    let settling = cx
        .picture
        .kicked_off
        .is_some_and(|tick| cx.seen.tick.wrapping_sub(tick) < cx.ticks(SETTLING))
        && cx.field.depth(ball) > -STANDING_OFF
        // Side-on, that would give away a free shot at a hoop.
        && !(cx.field.is_side_view() && cx.field.sport == Sport::Basketball);
    let covered = !settling && is_covered(cx, ball);
    if behind < if covered { cx.weights.covered_gamble } else { cx.weights.last_gamble } {
        return None;
    }
    let carrier = cx.picture.quickest_rival()?;
    let running = if carrier.time_to_ball() < 0.15 { carrier.runner.velocity } else { Vec2::ZERO };
    let ball = ball + running * cx.weights.anticipation;
    let (homewards, distance) = (cx.field.own - ball).normalize_and_length();
    let retreat = if covered { cx.weights.covered_retreat } else { cx.weights.last_retreat };
    let closest = match (covered, settling) {
        (_, true) => STANDING_OFF,
        (true, _) => cx.weights.closest,
        (false, _) => cx.weights.last_gap,
    };
    let gap = (closest + retreat * running.dot(homewards).max(0.0))
        .min(distance * (1.0 - cx.weights.last_stand));
    let met = cut_off_spot(ball, cx.field.own, cx.me.spot());
    // Against a shot it is better to be in its way soon than to head the run off.
    let level = (cx.me.spot() - ball).dot(homewards);
    let depth = met.distance(ball).lerp(level.min(met.distance(ball)), cx.weights.into_lane);
    Some(ball + homewards * gap.max(depth))
}
