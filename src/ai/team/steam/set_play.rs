//! Running a playbook's play as a team operator. Its parts are the task roles.

use super::commitment::{Commitment, Opening, Operator, Situation};
use super::pass::PLAYED;
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::roster::Seat;
use crate::ai::tactics::positioning::{ONSIDE_MARGIN, strategic_spot};
use crate::math::{Metres, Seconds, Vec2, vec2};
use crate::model::{FighterId, Phase, RestartReason, Role};
use crate::profile::{Landmark, Run, SetPlay, Trigger, Until};

/// A runner this near their place has arrived.
const ARRIVED: Metres = 1.2;
/// A ball this near the middle of the pitch is on neither side.
const CENTRAL: Metres = 0.5;
/// A ball that is played just before a step's time runs out still has this long to arrive.
const FLIGHT: Seconds = 2.0;

/// How far a play has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Progress {
    pub step: u8,
    /// The sign of `y` that `across` points along.
    pub side: f32,
    /// Whether the ball has left the player who had it in this step.
    pub released: bool,
    /// Whether nobody can be offside from this step's ball.
    exempt: bool,
}

/// The play that what everyone sees calls for, with its parts handed out.
pub(super) fn pick(
    now: &Situation,
    ready: impl Fn(&usize) -> bool,
    busy: impl Fn(FighterId) -> bool,
) -> Option<Commitment> {
    let cx = now.cx;
    let (carrier, ours) = match now.restart {
        Some(restart) => (restart.taker?, restart.team == cx.field.team),
        None => {
            let last = cx.picture.last_play?;
            let has_ball = cx.seen.fighter(last.player)?.spot().distance(now.ball()) < PLAYED;
            has_ball.then_some((last.player, last.team == cx.field.team))?
        }
    };
    let at = cx.seen.fighter(carrier).map_or(now.ball(), |view| view.spot());
    // The clock stands still through a stoppage, so all read the same number off it.
    let turn = cx.seen.ticks_left.filter(|_| now.restart.is_some()).unwrap_or(0) as usize;
    let fitting = || {
        (0..now.plays.len()).filter(&ready).filter(|&i| fires(&now.plays[i].trigger, now, at, ours))
    };
    let first = if turn == 0 { 0 } else { turn.checked_rem(fitting().count())? };
    let across = cx.field.to_local(now.ball()).y;
    let side = match across.abs() < CENTRAL {
        true => cx.field.forwards * if (turn / 7).is_multiple_of(2) { 1.0 } else { -1.0 },
        false => across.signum(),
    };
    let exempt = now.restart.is_some_and(|restart| {
        !matches!(restart.reason, RestartReason::Offside | RestartReason::Kickoff)
    });
    fitting().skip(first).chain(fitting().take(first)).find_map(|index| {
        let (operator, timeout) = (Operator::Play(index as u8), now.plays[index].steps[0].timeout);
        let mut commitment = Commitment::new(operator, carrier, now.ball(), timeout, now);
        commitment.progress = Progress { side, exempt, ..Progress::default() };
        commitment.staffed(now, &busy)
    })
}

/// The preconditions, for a player on the ball at `carrier`.
#[inline]
fn fires(trigger: &Trigger, now: &Situation, carrier: Vec2, ours: bool) -> bool {
    let (field, picture) = (now.cx.field, now.cx.picture);
    let share = || {
        let half = (field.pitch.size() / 2.0).max(Vec2::splat(0.01));
        (field.to_local(now.ball()) / half).clamp(Vec2::NEG_ONE, Vec2::ONE)
    };
    let nearest_opponent = || {
        let opponents = if ours { &picture.rivals } else { &picture.mates };
        opponents.iter().map(|player| player.spot().distance(carrier)).fold(1000.0, f32::min)
    };
    let last_defender = || {
        let defends = |mate: &&Player| {
            (now.roster.seat(mate.id))
                .is_some_and(|seat| seat.place.role == Role::Defender && !seat.place.keeper)
        };
        let depths = picture.mates.iter().filter(defends).map(|mate| field.depth(mate.spot()));
        depths.reduce(f32::min).unwrap_or(field.depth(carrier))
    };
    trigger.restart == now.restart.map(|restart| restart.reason)
        && trigger.our_ball == ours
        && trigger.sport.is_none_or(|sport| sport == field.sport)
        && trigger.view.is_none_or(|view| view == field.view)
        && trigger.offside.is_none_or(|on| on == now.cx.briefing.setup.arena.offside)
        && trigger.keeper.is_none_or(|has| has == now.roster.has_keeper())
        && trigger.team_size.contains(now.roster.0.len() as f32)
        && trigger.depth.contains(share().x)
        && trigger.width.contains(share().y.abs())
        && trigger.to_their_goal.contains(now.ball().distance(field.theirs))
        && trigger.nearest_opponent.contains(nearest_opponent())
        && trigger.ahead_of_defence.contains(field.depth(carrier) - last_defender())
}

pub(super) fn opening(play: &SetPlay, task: u8) -> Option<Opening> {
    play.parts.get(usize::from(task)).map(|part| Opening { least: part.least, most: part.most })
}

/// A part goes to the nearest player who has one of its roles.
pub(super) fn unfitness(
    commitment: &Commitment,
    play: &SetPlay,
    task: u8,
    player: &Player,
    seat: &Seat,
    now: &Situation,
) -> Option<f32> {
    let part = &play.parts[usize::from(task)];
    let ahead = now.cx.field.depth(player.spot()) - now.cx.field.depth(commitment.spot);
    if !part.roles.contains(&seat.place.role) || !part.ahead_of_ball.contains(ahead) {
        return None;
    }
    let mut steps = play.steps.iter().skip(commitment.progress.step.into());
    let spot = match steps.find_map(|step| step.run(task)) {
        Some(run) if run.from != Landmark::Post => {
            place(commitment, play, run, now.cx, || player.spot())
        }
        _ => commitment.spot,
    };
    Some(spot.distance(player.spot())).filter(|&distance| distance <= part.within)
}

/// Where `run` leads a player who would otherwise wait at `post`.
pub(super) fn place(
    commitment: &Commitment,
    play: &SetPlay,
    run: &Run,
    cx: &Context,
    post: impl Fn() -> Vec2,
) -> Vec2 {
    let (field, ball) = (cx.field, commitment.spot);
    let landmark = field.to_local(match run.from {
        Landmark::Ball => ball,
        Landmark::OurGoal => field.own,
        Landmark::TheirGoal => field.theirs,
        Landmark::Centre => field.pitch.centre(),
        Landmark::Post => post(),
        Landmark::Marker => marker(commitment, cx).map_or(ball, Player::spot),
    });
    let scale = field.length() / play.drawn_for.max(field.length());
    let across = match run.across {
        Some(across) => landmark.y + across * scale * commitment.progress.side,
        None => field.to_local(post()).y,
    };
    let half = field.length() / 2.0;
    let mut depth = run.depth.clamp((landmark.x + run.ahead * scale) / half) * half;
    if !commitment.progress.exempt {
        depth = depth.min(cx.picture.offside_depth - ONSIDE_MARGIN);
    }
    let spot = field.pitch.grown(-1.0).clamp(field.to_world(vec2(depth, across)));
    if field.is_side_view() { spot.with_y(0.0) } else { spot }
}

/// The rival nearest the ball.
fn marker<'a>(commitment: &Commitment, cx: &Context<'a>) -> Option<&'a Player> {
    let distance = |rival: &Player| rival.spot().distance_squared(commitment.spot);
    cx.picture.rivals.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The marker, if the bot's run in this step is to hit them.
pub(super) fn quarry(commitment: &Commitment, play: &SetPlay, cx: &Context) -> Option<FighterId> {
    let step = &play.steps[usize::from(commitment.progress.step)];
    step.run(commitment.tasks[cx.me.id.index()]?).filter(|run| run.hit)?;
    marker(commitment, cx).map(|rival| rival.id)
}

fn all_in_place(commitment: &Commitment, play: &SetPlay, cx: &Context) -> bool {
    let step = &play.steps[usize::from(commitment.progress.step)];
    cx.picture.mates.iter().all(|mate| {
        let run = commitment.tasks[mate.id.index()].and_then(|task| step.run(task));
        run.filter(|run| run.from != Landmark::Post).is_none_or(|run| {
            place(commitment, play, run, cx, || mate.spot()).distance(mate.spot()) < ARRIVED
        })
    })
}

/// Moves the play on to its next step when that is due. False when there is none, or when the
/// ball has gone somewhere that was not rehearsed.
pub(super) fn goes_on(commitment: &mut Commitment, play: &SetPlay, now: &Situation) -> bool {
    let cx = now.cx;
    let step = &play.steps[usize::from(commitment.progress.step)];
    let restart_clock = |commitment: &mut Commitment, timeout| {
        commitment.since = now.tick();
        commitment.until = now.tick().saturating_add(cx.ticks(timeout));
    };
    if matches!(cx.seen.phase, Phase::Stopped { .. }) {
        restart_clock(commitment, step.timeout);
        return true;
    }
    let latest = cx.picture.last_play.filter(|last| last.tick >= commitment.since);
    if latest.is_some_and(|last| (last.team == cx.field.team) != play.trigger.our_ball) {
        return false;
    }
    let receiver = latest.map(|last| last.player).filter(|&id| id != commitment.principal);
    let carrier = cx.seen.fighter(commitment.principal);
    let at_foot = carrier.is_some_and(|view| view.spot().distance(now.ball()) < PLAYED);
    let released = !at_foot && cx.picture.last_play.is_some();
    if released && !commitment.progress.released && step.until == Until::Received {
        commitment.until = commitment.until.max(now.tick().saturating_add(cx.ticks(FLIGHT)));
    }
    commitment.progress.released = released;
    if at_foot || receiver.is_some() {
        commitment.spot = now.ball();
    }
    let complete = match step.until {
        Until::Received => receiver.is_some(),
        Until::Played => commitment.progress.released || receiver.is_some(),
        Until::InPlace if receiver.is_some() => return false,
        Until::InPlace => all_in_place(commitment, play, cx),
        Until::Time => now.tick() >= commitment.until,
    };
    commitment.principal = receiver.unwrap_or(commitment.principal);
    if complete {
        let Progress { step, side, .. } = commitment.progress;
        let Some(next) = play.steps.get(usize::from(step) + 1) else { return false };
        commitment.progress = Progress { step: step + 1, side, ..Progress::default() };
        restart_clock(commitment, next.timeout);
    }
    true
}

/// Where the bot's part sends it in this step.
#[inline]
pub(super) fn apply(
    commitment: &Commitment,
    play: &SetPlay,
    cx: &Context,
    focus: Vec2,
) -> Option<Vec2> {
    let step = &play.steps[usize::from(commitment.progress.step)];
    let run = step.run(commitment.tasks[cx.me.id.index()]?)?;
    Some(place(commitment, play, run, cx, || strategic_spot(cx, focus, 0, false)))
}

pub(super) fn waits(commitment: &Commitment, play: &SetPlay, cx: &Context) -> bool {
    let wait = cx.ticks(play.steps[usize::from(commitment.progress.step)].wait);
    matches!(cx.seen.phase, Phase::Taking(_))
        && cx.seen.tick.saturating_sub(commitment.since) < wait
        && !all_in_place(commitment, play, cx)
}
