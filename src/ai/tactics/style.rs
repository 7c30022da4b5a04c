//! What a personality adds to the judgement of ball play. At the default values it adds nothing.

use super::choice::{Choice, OnBall, Purpose};
use super::incentives::LOBBING;
use crate::ai::context::Context;
use crate::math::{Metres, Vec2};
use crate::profile::{Ball, Teamwork};

/// What an option gains, in scores, at a parameter's highest value, and loses at its lowest.
const PASSING: Pull = Pull { most: 0.09, least: 0.25 };
const DRIBBLING: Pull = Pull { most: 0.1, least: 0.12 };
const CLEARING: Pull = Pull { most: 0.6, least: 0.4 };
const FEEDING_PEOPLE: Pull = Pull { most: 0.25, least: 0.15 };
/// What the most careless bot sees in a pass back into its own half.
const PASSING_BACK: f32 = 0.2;
/// What a lift for its own sake gains over the best option, at the highest `pop_up_chance`.
const SHOWING_OFF: f32 = 0.2;
/// What the most cautious bot charges for each metre that the ball goes back in its own half.
const HOMEWARDS: f32 = 0.08;
/// At either end of `ball_follow_shift`, straying from the post costs this many times more.
const POST_LOYALTY: f32 = 12.0;

/// The chance of marking at all, for each unit of `mark_chance`.
const MARKING_ODDS: f32 = 1.9;
/// What the keenest marker sees in any rival, in scores, and how near it stands to them.
const MARKING: f32 = 0.4;
const TIGHTEST_MARK: Metres = 1.2;

struct Pull {
    most: f32,
    least: f32,
}

impl Pull {
    #[inline]
    fn at(&self, value: f32, usual: f32, highest: f32) -> f32 {
        let leaning = leaning(value, usual, highest);
        leaning * if leaning > 0.0 { self.most } else { self.least }
    }
}

/// -1 for a `value` of 0, 0 for the `usual` one and 1 for the `highest`.
#[inline]
fn leaning(value: f32, usual: f32, highest: f32) -> f32 {
    match value - usual {
        0.0 => 0.0,
        above @ 0.0.. => above / (highest - usual),
        below => below / usual,
    }
}

/// What the bot's style adds to the value of `choice`.
#[inline]
pub(super) fn taste(cx: &Context, on_ball: &OnBall, choice: &Choice) -> f32 {
    let (ball, team) = (&cx.profile.ball, &cx.profile.team);
    let (usual, usual_team) = (Ball::default(), Teamwork::default());
    let liking = match choice.purpose {
        Purpose::Shot => return 0.0,
        Purpose::Carry => DRIBBLING.at(ball.dribble_chance, usual.dribble_chance, 1.0),
        Purpose::Clear if clears_early(cx) && !is_deep(cx, on_ball) => 0.0,
        Purpose::Clear => CLEARING.at(ball.clear_range, usual.clear_range, 0.5),
        Purpose::Pass(mate) => {
            let mut liking = PASSING.at(team.pass_chance, usual_team.pass_chance, 1.0);
            let person = on_ball.roster.seat(mate).and_then(|seat| seat.person);
            if person.is_some_and(|person| !person.idle) {
                liking += FEEDING_PEOPLE.at(team.human_pass_bias, usual_team.human_pass_bias, 1.0);
            }
            liking * choice.chance
        }
    };
    let caution = leaning(ball.own_goal_caution, usual.own_goal_caution, 1.0);
    if caution == 0.0 {
        return liking;
    }
    let back = (cx.field.depth(on_ball.spot()).min(0.0) - cx.field.depth(choice.end)).max(0.0);
    let homewards = match choice.purpose {
        _ if caution > 0.0 => HOMEWARDS * back,
        Purpose::Pass(_) => PASSING_BACK * choice.chance * (back / 3.0).min(1.0),
        _ => 0.0,
    };
    liking - caution * homewards
}

/// What a bot who likes to would gain by lifting a ball that has just come to it, shot or no shot.
#[inline]
pub(super) fn flair(cx: &Context, on_ball: &OnBall) -> Option<f32> {
    let flair = leaning(cx.profile.ball.pop_up_chance, Ball::default().pop_up_chance, 1.0);
    let just_come = || cx.picture.last_play.is_none_or(|play| play.player != cx.me.id);
    (flair > 0.0 && just_come() && !is_deep(cx, on_ball)).then_some(SHOWING_OFF * (flair - 0.25))
}

/// Whether the bot clears from its `clear_range` even with no rival near.
#[inline]
pub(super) fn clears_early(cx: &Context) -> bool {
    cx.profile.ball.clear_range > Ball::default().clear_range
}

/// Whether the ball is within the bot's `clear_range`.
#[inline]
pub(super) fn is_deep(cx: &Context, on_ball: &OnBall) -> bool {
    on_ball.spot().distance(cx.field.own) < cx.profile.ball.clear_range * cx.field.length()
}

/// The most that its style adds to a pass to a bot.
#[inline]
pub(super) fn eagerness(cx: &Context) -> f32 {
    let (team, usual) = (&cx.profile.team, Teamwork::default());
    let caution = leaning(cx.profile.ball.own_goal_caution, Ball::default().own_goal_caution, 1.0);
    PASSING.at(team.pass_chance, usual.pass_chance, 1.0) - PASSING_BACK * caution.min(0.0)
        + LOBBING * cx.profile.ball.lob_bias.max(0.0)
}

/// The chance that a team marks during one spell of defending.
#[inline]
pub(crate) fn marking_chance(cx: &Context) -> f32 {
    MARKING_ODDS * cx.profile.team.mark_chance
}

#[inline]
fn marking_zeal(cx: &Context) -> f32 {
    leaning(cx.profile.team.mark_chance, Teamwork::default().mark_chance, 1.0).max(0.0)
}

/// What a keen marker adds to the worth of marking anyone.
#[inline]
pub(crate) fn marking_bonus(cx: &Context) -> f32 {
    MARKING * marking_zeal(cx)
}

/// How near the bot stands to the rival whom it marks.
#[inline]
pub(crate) fn marking_distance(cx: &Context) -> Metres {
    let usual = cx.weights.marking_distance;
    usual - (usual - TIGHTEST_MARK).max(0.0) * marking_zeal(cx)
}

/// How many times the usual cost a bot puts on looking for space away from its post.
#[inline]
pub(super) fn post_loyalty(cx: &Context) -> f32 {
    let usual = Teamwork::default().ball_follow_shift;
    1.0 + POST_LOYALTY * leaning(cx.profile.team.ball_follow_shift, usual, 1.0).abs()
}

/// `spot`, moved away from the nearest team-mate by a bot that wants more room than usual.
#[inline]
pub(crate) fn with_elbow_room(cx: &Context, spot: Vec2) -> Option<Vec2> {
    let spacing = cx.profile.team.mate_spacing;
    if spacing <= Teamwork::default().mate_spacing {
        return None;
    }
    let room: Metres = spacing * 2.0 * cx.kit.body.radius;
    let mates = cx.picture.mates.iter().filter(|mate| mate.id != cx.me.id);
    let push = |mate: Vec2| {
        let away = (spot - mate).normalize_or_zero();
        away * (room - spot.distance(mate)).max(0.0)
    };
    let moved = spot + mates.map(|mate| push(mate.spot())).sum::<Vec2>().clamp_length_max(room);
    Some(cx.field.pitch.grown(-1.0).clamp(cx.place.zone.map_or(moved, |zone| zone.clamp(moved))))
}
