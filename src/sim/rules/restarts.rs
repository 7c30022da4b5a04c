//! Throw-ins, corners, goal kicks, offside and freeing a stuck ball.

use crate::math::{Metres, Seconds, Speed, Vec2, Vec3, vec2};
use crate::model::{
    BallState, Boundary, FighterView, Phase, Restart, RestartReason, Team, offside_line,
};
use crate::sim::fighter::{Fighter, FighterSet};
use crate::sim::ground::Ground;
use crate::sim::play::Play;

const STOPPAGE: Seconds = 2.0;
/// How far inside the lines the ball is placed.
const INSET: Metres = 0.5;
/// Between the taker's body and the ball's centre.
const TAKER_GAP: Metres = 0.55;
const STAND_OFF: Metres = 4.0;
/// Faster than anyone dashes.
const USHER_SPEED: Speed = 14.0;

/// The restart that is due if the whole ball is over a line.
#[inline]
pub fn out_of_play(
    ground: &Ground,
    ball: Vec3,
    last: Option<Team>,
) -> Option<(RestartReason, Team, Vec3)> {
    let (arena, spot) = (&ground.setup.arena, ball.truncate());
    if arena.boundary == Boundary::Walls
        || arena.pitch.grown(ground.physics.ball.radius).contains(spot)
    {
        return None;
    }
    let (centre, half) = (arena.pitch.centre(), arena.pitch.size() / 2.0);
    let (offset, beyond) = (spot - centre, (spot - centre).abs() - half);
    let defending =
        if offset.x * ground.forwards[Team::Home] < 0.0 { Team::Home } else { Team::Away };
    Some(if beyond.y > beyond.x {
        (RestartReason::ThrowIn, last.map_or(defending, Team::other), spot.extend(0.0))
    } else if last == Some(defending) && !ground.is_side_view() {
        (RestartReason::Corner, defending.other(), (centre + half * offset.signum()).extend(0.0))
    } else {
        let area = ground.areas[defending];
        let spot =
            area.centre() + vec2(ground.forwards[defending], offset.y.signum()) * area.size() / 4.0;
        (RestartReason::GoalKick, defending, spot.extend(0.0))
    })
}

/// Stops play, and puts the ball on its spot with a taker behind it.
pub fn award(
    ground: &Ground,
    play: &mut Play,
    fighters: &mut [Fighter],
    reason: RestartReason,
    team: Team,
    wanted: Vec3,
) {
    let pitch = ground.setup.arena.pitch;
    let team =
        if fighters.iter().any(|fighter| fighter.view.team == team) { team } else { team.other() };
    let spot = ground.ball_rest(pitch.grown(-INSET).clamp(wanted.truncate()).extend(wanted.z));
    if let Some(holder) = play.holder {
        play.let_go(ground, &mut fighters[holder.index()]);
    }
    play.ball = Some(BallState { position: spot, velocity: Vec3::ZERO });

    // Goal kicks are the keeper's, and all other restarts somebody else's.
    let cost = |view: &FighterView| {
        let suits = view.keeper == (reason == RestartReason::GoalKick);
        (!suits, view.position.distance_squared(spot).to_bits())
    };
    let members = fighters.iter_mut().filter(|fighter| fighter.view.team == team);
    let taker = members.min_by_key(|fighter| cost(&fighter.view)).map(|taker| {
        let forwards = Vec2::X * ground.forwards[team];
        let facing = match reason {
            RestartReason::ThrowIn => vec2(0.0, pitch.centre().y - spot.y).normalize_or(forwards),
            RestartReason::Corner => {
                (ground.areas[team.other()].centre() - spot.truncate()).normalize_or(-forwards)
            }
            _ => forwards,
        };
        taker.line_up(ground, spot - (facing * (taker.body.radius + TAKER_GAP)).extend(0.0));
        taker.view.facing = facing;
        taker.view.id
    });
    let restart = Restart { reason, team, spot, taker };
    play.phase = Phase::Stopped { restart, ticks_left: ground.ticks(STOPPAGE) };
}

pub fn keep_rivals_off(ground: &Ground, fighters: &mut [Fighter], restart: &Restart) {
    for rival in fighters.iter_mut().filter(|fighter| fighter.view.team != restart.team) {
        let offset = rival.view.spot() - restart.spot.truncate();
        if offset.length_squared() < STAND_OFF * STAND_OFF {
            let away = offset.normalize_or(Vec2::X * ground.forwards[restart.team]);
            rival.nudge(
                ground,
                away * (STAND_OFF - offset.length()).min(USHER_SPEED * ground.physics.dt),
            );
        }
    }
}

/// The team-mates of `player` who are offside as they play the ball.
pub fn offside_mates(
    ground: &Ground,
    fighters: &[Fighter],
    player: &FighterView,
    ball: Vec3,
) -> FighterSet {
    let (forwards, halfway) = (ground.forwards[player.team], ground.setup.arena.pitch.centre().x);
    let views = || fighters.iter().map(|fighter| &fighter.view);
    let defenders = views().filter(|view| view.team != player.team).map(|view| view.position.x);
    let line = offside_line(forwards, halfway, ball.x, defenders);
    let mut offside = FighterSet::default();
    for mate in views().filter(|view| view.team == player.team && view.id != player.id) {
        if mate.position.x * forwards > line {
            offside.insert(mate.id);
        }
    }
    offside
}
