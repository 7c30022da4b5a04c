//! Finding space and offering for a pass while a team-mate has the ball.

use super::moves::FAST_PASS;
use super::positioning::{ONSIDE_MARGIN, waiting_zone};
use super::style::post_loyalty;
use super::worth::keeping;
use crate::ai::context::Context;
use crate::ai::skills::flight::Flight;
use crate::ai::skills::kick::launch_speed;
use crate::math::{Dice, Metres, Vec2, vec2};

/// Farther from the ball than this, a player just holds their post.
pub(crate) const SUPPORT_RANGE: Metres = 26.0;

/// The better of the spot that the bot is offering at and one new guess near `post`. Called on
/// every think, it climbs to the best space at the cost of two evaluations a time.
pub(crate) fn offer(
    cx: &Context,
    ball: Vec2,
    post: Vec2,
    present: Option<Vec2>,
    dice: &mut Dice,
) -> Vec2 {
    let across = if cx.field.is_side_view() { 0.0 } else { 1.0 };
    let spread = cx.place.zone.map_or(cx.field.length() * 0.2, |zone| zone.radius()).min(9.0);
    let from = if dice.chance(0.5) { post } else { cx.me.spot() };
    let guess =
        allowed(cx, from + vec2(dice.between(-1.0, 1.0), dice.between(-across, across)) * spread);
    let present = allowed(cx, present.unwrap_or(post));
    if merit(cx, ball, post, guess) > merit(cx, ball, post, present) + cx.weights.spot_loyalty {
        guess
    } else {
        present
    }
}

fn allowed(cx: &Context, spot: Vec2) -> Vec2 {
    let beyond = (cx.field.depth(spot) - cx.picture.offside_depth + ONSIDE_MARGIN).max(0.0);
    let onside = spot - cx.field.ahead() * beyond;
    cx.field.infield.clamp(waiting_zone(cx).map_or(onside, |zone| zone.clamp(onside)))
}

fn merit(cx: &Context, ball: Vec2, post: Vec2, spot: Vec2) -> f32 {
    let drag = cx.briefing.setup.ball.roll_drag;
    let distance = ball.distance(spot);
    let strength = cx.kit.touch.map_or(f32::INFINITY, |touch| touch.strength);
    let flight =
        Flight::rolling(ball, spot, launch_speed(distance, FAST_PASS, drag).min(strength), drag);
    let open = if cx.field.is_side_view() { 0.6 } else { flight.safety(&cx.picture.pack) };
    let spacing = cx.profile.team.mate_spacing * 2.0 * cx.kit.body.radius * 1.5;
    let others = cx.picture.mates.iter().filter(|mate| mate.id != cx.me.id);
    let nearest_mate =
        others.map(|mate| mate.spot().distance_squared(spot)).fold(f32::INFINITY, f32::min).sqrt();
    let crowding =
        (spacing - nearest_mate).max(0.0) + (cx.weights.support_distance - distance).max(0.0) * 2.0;
    (1.0 - cx.weights.lane * (1.0 - open))
        * (keeping(cx, spot, flight.time().min(cx.weights.support_time)) + cx.weights.being_open)
        - 0.015 * crowding
        - cx.weights.effort * (spot.distance(cx.me.spot()) + spot.distance(post) * post_loyalty(cx))
}
