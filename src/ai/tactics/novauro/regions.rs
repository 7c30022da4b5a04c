//! NOVAURO off the ball. A player's region is their sport point; in it they look for a shot, or
//! spoil the rivals'.

use super::{best, discs, shot_rating, sight};
use crate::ai::context::Context;
use crate::ai::perception::{Meeting, Player};
use crate::ai::roster::Roster;
use crate::ai::skills::lanes::{CONE, in_cone};
use crate::ai::tactics::positioning::{ONSIDE_MARGIN, waiting_zone};
use crate::ai::team::{Plan, Possession};
use crate::math::{Metres, Vec2, vec2};
use crate::model::{MAX_TEAM, Phase, Role, Zone};
use arrayvec::ArrayVec;

/// The share of its radius by which helping extends a region.
const HELP: f32 = 0.4;
/// How far from their post a player looks for a better shot.
const ROAMING: Metres = 2.0;
/// Shares of the way from a shooter to the goal at which a defender might stand.
const STANDS: [f32; 4] = [0.15, 0.35, 0.55, 0.75];
/// A rival with the ball is a threat from this far out: to an open goal, and to a keeper.
const THREAT_RANGE: Metres = 24.0;
const GUARDED_RANGE: Metres = 10.0;
/// What each metre of running takes off a place's merit, as a share.
const EFFORT: f32 = 0.015;

/// Whether the ball is in a neighbour's region, and that neighbour is down or already beaten.
fn neighbour_needs_help(cx: &Context, roster: &Roster, ball: Vec2) -> bool {
    let beaten = |mate: &Player| {
        mate.runner.delay > 0.3 || mate.spot().distance(cx.field.own) > ball.distance(cx.field.own)
    };
    let mut owners = roster.0.iter().filter(|seat| {
        seat.id != cx.me.id && seat.place.zone.is_some_and(|zone| zone.contains(ball))
    });
    owners.any(|seat| cx.picture.mate(seat.id).is_none_or(beaten))
}

fn region(cx: &Context, roster: &Roster, ball: Vec2) -> Option<Zone> {
    match cx.place.zone {
        Some(zone) if neighbour_needs_help(cx, roster, ball) => {
            Some(zone.grown(zone.radius() * HELP))
        }
        _ => waiting_zone(cx),
    }
}

/// Whether the bot goes for a ball that it can win in its region, though the team sent another.
pub(crate) fn challenges(cx: &Context, roster: &Roster, plan: &Plan, meeting: &Meeting) -> bool {
    let spot = meeting.ball.position.truncate();
    let chaser = plan.chaser.and_then(|id| cx.picture.mate(id));
    cx.seen.phase == Phase::Live
        && !cx.place.keeper
        && plan.possession == Possession::Theirs
        && meeting.time < cx.picture.rival_time() + 0.1
        && chaser.is_none_or(|chaser| meeting.time < chaser.time_to_ball())
        && region(cx, roster, spot).is_none_or(|region| region.contains(spot))
}

/// Where the bot stands instead of its strategic `post`.
pub(crate) fn off_ball_spot(cx: &Context, roster: &Roster, plan: &Plan, post: Vec2) -> Vec2 {
    match plan.possession {
        Possession::Ours if cx.place.role == Role::Defender => shut_out(cx, roster, plan, post),
        Possession::Ours => open_shot(cx, plan.focus, post),
        Possession::Theirs if cx.place.role == Role::Forward => post,
        Possession::Theirs => shut_out(cx, roster, plan, post),
    }
}

/// The place round `post` with the best shot, where the ball can also get to.
fn open_shot(cx: &Context, ball: Vec2, post: Vec2) -> Vec2 {
    let rivals: ArrayVec<Vec2, MAX_TEAM> = cx.picture.rivals.iter().map(Player::spot).collect();
    let zone = waiting_zone(cx);
    let steps = [Vec2::ZERO, Vec2::X, Vec2::NEG_X, vec2(0.5, 1.0), vec2(0.5, -1.0)];
    let spots = steps.into_iter().map(|step| {
        let spot = post + step * vec2(cx.field.forwards, 1.0) * ROAMING;
        let offside = (cx.field.depth(spot) - cx.picture.offside_depth + ONSIDE_MARGIN).max(0.0);
        let spot = cx.field.infield.clamp(spot - cx.field.ahead() * offside);
        zone.map_or(spot, |zone| zone.clamp(spot))
    });
    let merit = |spot: Vec2| {
        let reachable = if in_cone(ball, spot, CONE / 2.0, &rivals) == 0 { 1.0 } else { 0.5 };
        shot_rating(cx, spot.extend(0.0)) * reachable * (1.0 - EFFORT * spot.distance(cx.me.spot()))
    };
    best(spots.map(|spot| (spot, merit(spot)))).unwrap_or(post)
}

/// The place in the bot's region that raises D most, against the rival with the ball and the
/// nearest one to the bot's own post.
fn shut_out(cx: &Context, roster: &Roster, plan: &Plan, post: Vec2) -> Vec2 {
    let ball = plan.focus;
    let (own, attack) = (cx.field.own, &cx.briefing.fields[cx.field.team.other()]);
    let region = region(cx, roster, ball);
    let nearest = best(cx.picture.rivals.iter().map(|rival| (rival, -rival.spot().distance(post))));
    let shooters = [Some(ball), nearest.map(Player::spot)];
    let range = if roster.has_keeper() { GUARDED_RANGE } else { THREAT_RANGE };
    let shooters = || shooters.into_iter().flatten().filter(|at| at.distance(own) < range);
    let threat = |me: Vec2| -> f32 {
        let threats = shooters().filter_map(|shooter| {
            let from = shooter.extend(0.0);
            // Whoever goes for the ball cannot be counted on to block it.
            let defenders =
                cx.picture.mates.iter().filter(|mate| !plan.sends(mate.id)).map(|mate| {
                    (
                        if mate.id == cx.me.id { me.extend(0.0) } else { mate.feet() },
                        mate.runner.reach,
                    )
                });
            Some(1.0 - sight(attack, from)?.defence(discs(attack, from, defenders)))
        });
        threats.sum::<f32>() * (1.0 + EFFORT * me.distance(cx.me.spot())) + 1e-4 * me.distance(post)
    };
    let stands = shooters().flat_map(|shooter| STANDS.map(|share| shooter.lerp(own, share)));
    let spots = stands.map(|spot| region.map_or(spot, |region| region.clamp(spot))).chain([post]);
    best(spots.map(|spot| (spot, -threat(spot)))).unwrap_or(post)
}
