//! Closing down the rival with the ball without being run past.

use crate::ai::context::Context;
use crate::ai::skills::marking::cut_off_spot;
use crate::math::{Metres, Seconds, Vec2};

/// How far ahead of the carrier's run a presser aims, to make up for braking.
const ANTICIPATION: Seconds = 0.3;
/// How near a presser gets to a carrier who is not coming at them.
const CLOSEST: Metres = 0.6;
/// The ground given to a carrier who is, as a time at their speed: with and without cover.
const COVERED_RETREAT: Seconds = 0.1;
const LAST_RETREAT: Seconds = 0.3;
/// How far behind in the race a presser still dives in: with and without cover.
const COVERED_GAMBLE: Seconds = 0.2;
const LAST_GAMBLE: Seconds = 0.03;
/// Nobody backs away past this share of the way from their target to the ball.
const LAST_STAND: f32 = 0.4;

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
    let covered = is_covered(cx, ball);
    if behind < if covered { COVERED_GAMBLE } else { LAST_GAMBLE } {
        return None;
    }
    let carrier = cx.picture.quickest_rival()?;
    let running = if carrier.time_to_ball() < 0.15 { carrier.runner.velocity } else { Vec2::ZERO };
    let ball = ball + running * ANTICIPATION;
    let (homewards, distance) = (cx.field.own - ball).normalize_and_length();
    let retreat = if covered { COVERED_RETREAT } else { LAST_RETREAT };
    let gap =
        (CLOSEST + retreat * running.dot(homewards).max(0.0)).min(distance * (1.0 - LAST_STAND));
    let met = cut_off_spot(ball, cx.field.own, cx.me.spot());
    Some(ball + homewards * gap.max(met.distance(ball)))
}
