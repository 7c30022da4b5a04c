//! What stands in the way of a play besides rivals.

use super::choice::{Choice, OnBall, Purpose};
use crate::ai::context::Context;
use crate::ai::perception::{BallPath, Fate, Player};
use crate::ai::skills::ball_work::Play;
use crate::ai::skills::flight::Flight;
use crate::ai::skills::kick::launch_speed;
use crate::math::{Metres, Vec2, nearest_on_segment};
use crate::model::BallState;

/// Beyond this, team-mates have time to get out of the way of a kick.
const MATES_MOVE: Metres = 5.0;

/// Whether a team-mate that it is not meant for stands on the first stretch, `way`, of a kick.
fn hits_mate(cx: &Context, on_ball: &OnBall, choice: &Choice, way: Vec2) -> bool {
    let from = on_ball.spot();
    let in_the_way = |mate: &Player| {
        let spot = mate.spot() + mate.runner.velocity * 0.15;
        let berth = mate.clearance + 0.25;
        nearest_on_segment(spot, from, from + way).distance_squared(spot) < berth * berth
            && mate.id != cx.me.id
            && choice.purpose != Purpose::Pass(mate.id)
    };
    !cx.field.is_side_view() && cx.picture.mates.iter().any(in_the_way)
}

/// Whether team-mates and the scenery let `choice` happen. Only the best few are worth flying the ball for.
pub(crate) fn is_unobstructed(cx: &Context, on_ball: &OnBall, choice: &Choice) -> bool {
    let from = on_ball.ball.position;
    let drag = cx.briefing.setup.ball.roll_drag;
    let (heading, distance) = (choice.end - on_ball.spot()).normalize_and_length();
    let velocity = match choice.play {
        Play::Trap { .. } => return true,
        Play::Kick { .. } if hits_mate(cx, on_ball, choice, heading * distance.min(MATES_MOVE)) => {
            return false;
        }
        _ if cx.briefing.clear_pitch => return true,
        Play::Dribble { .. } => (heading * launch_speed(distance, 5.0, drag)).extend(0.0),
        Play::Kick { arrival, .. } => (heading * launch_speed(distance, arrival, drag)).extend(0.0),
        Play::Strike(aim) => match aim.best_stroke(cx, from) {
            Some(stroke) => stroke.velocity,
            None => return false,
        },
    };
    let ball = BallState { position: from, velocity };
    if choice.purpose == Purpose::Shot {
        return BallPath::rehearse(cx.briefing, ball, choice.time + 0.5).0
            == Some(Fate::Beats(cx.field.team.other()));
    }
    let flight = Flight::struck(from, choice.end, velocity, &cx.briefing.setup.ball);
    let (fate, landed) = BallPath::rehearse(cx.briefing, ball, flight.time().min(2.5));
    fate != Some(Fate::Beats(cx.field.team))
        && landed.position.truncate().distance(choice.end) < 0.8 + 0.15 * distance
}
