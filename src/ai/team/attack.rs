//! The attacking graph: the carrier, the receiver and the receiver after that choose together.
//!
//! The carrier's best few options, as `tactics.attack` values them, are the passer's actions.

use super::duty::Duty;
use super::plan::Plan;
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::roster::Roster;
use crate::ai::tactics::choice::{Choice, Purpose};
use crate::ai::tactics::moves::{self, is_offside};
use crate::ai::tactics::positioning::ONSIDE_MARGIN;
use crate::ai::tactics::worth::keeping;
use crate::explain::{Note, Notes};
use crate::math::{Metres, Vec2, vec2};
use crate::model::{FighterId, MAX_TEAM, Role};
use arrayvec::ArrayVec;

/// These limits keep the graph narrow enough to solve exactly in real time.
pub(crate) const OPTIONS: usize = 3;
const RECEIVERS: usize = 3;
/// A partner is this near the ball, and not much behind it.
const PARTNER_RANGE: Metres = 24.0;
const PARTNER_LAG: Metres = 5.0;
/// The runs that a receiver can make, as turns from the way to the target.
const RUNS: [Vec2; 2] = [vec2(0.64, 0.77), vec2(0.64, -0.77)];
/// Added to every option, so that a pass with nobody to take it is the worst of all.
const PLAYING: f32 = 2.0;

const PASSER: usize = 0;
/// A receiver's actions; their runs follow.
const HOLD: usize = 0;
const TAKE: usize = 1;
const FIRST_RUN: usize = 2;

struct Receiver {
    id: FighterId,
    /// Where each run ends, and what the ball is worth there.
    runs: ArrayVec<(Vec2, f32), { RUNS.len() }>,
}

impl Plan {
    /// The position in `options` of the play that is best for the team, whose other players are
    /// told where to run.
    pub fn attack(
        &mut self,
        cx: &Context,
        roster: &Roster,
        options: &[Choice],
        notes: &mut Notes,
    ) -> usize {
        let receivers = receivers(cx, roster, options);
        self.graph.reset(
            [options.len()]
                .into_iter()
                .chain(receivers.iter().map(|one| FIRST_RUN + one.runs.len())),
        );
        let agent_of = |id| receivers.iter().position(|one| one.id == id).map(|index| index + 1);
        for (action, option) in options.iter().enumerate() {
            let mut joint: ArrayVec<(usize, usize), 3> = [(PASSER, action)].into_iter().collect();
            let taker = receiver_of(option);
            joint.extend(taker.and_then(agent_of).map(|agent| (agent, TAKE)));
            self.graph.rule(&joint, PLAYING + option.value);
            if matches!(option.purpose, Purpose::Shot | Purpose::Clear) {
                continue;
            }
            let alone = option.worth;
            let thirds = (1..).zip(&receivers).filter(|(_, third)| Some(third.id) != taker);
            // Only one of them can take the second pass, so each counts for a share.
            let share =
                option.chance * cx.weights.run_foresight / (thirds.clone().count() as f32).sqrt();
            for (agent, third) in thirds {
                for (run, &(spot, worth)) in
                    (FIRST_RUN..).zip(&third.runs).filter(|(_, run)| run.1 > alone)
                {
                    let gain = moves::onward_pass(cx, option, spot, worth) - alone;
                    if gain > 0.0 {
                        joint.push((agent, run));
                        self.graph.rule(&joint, gain * share);
                        joint.pop();
                    }
                }
            }
        }
        for (agent, receiver) in (1..).zip(&receivers) {
            self.graph.rule(&[(agent, HOLD)], cx.weights.offering);
            notes.note(cx.me.id, || Note::Link(receiver.id));
        }
        let (joint, _) = self.graph.solve();
        for duty in &mut self.duties {
            *duty = duty.filter(|duty| !matches!(duty, Duty::Run(_)));
        }
        for (receiver, action) in receivers.iter().zip(&joint[1..]) {
            if let Some(run) = action.checked_sub(FIRST_RUN) {
                self.duties[receiver.id.index()] = Some(Duty::Run(receiver.runs[run].0));
            }
        }
        joint[PASSER]
    }
}

fn receiver_of(option: &Choice) -> Option<FighterId> {
    match option.purpose {
        Purpose::Pass(mate) => Some(mate),
        _ => None,
    }
}

/// The bots that the options pass to, and then the partners nearest the target.
fn receivers(cx: &Context, roster: &Roster, options: &[Choice]) -> ArrayVec<Receiver, RECEIVERS> {
    let ball = cx.ball().position.truncate();
    let named = |mate: &Player| options.iter().any(|option| receiver_of(option) == Some(mate.id));
    let partner = |mate: &Player| {
        mate.spot().distance(ball) < PARTNER_RANGE
            && cx.field.depth(mate.spot()) > cx.field.depth(ball) - PARTNER_LAG
    };
    let mut mates: ArrayVec<_, MAX_TEAM> = (cx.picture.mates.iter())
        .filter(|mate| mate.id != cx.me.id && (named(mate) || partner(mate)))
        .filter_map(|mate| Some((mate, roster.seat(mate.id).filter(|seat| seat.person.is_none())?)))
        .collect();
    let rank =
        |mate: &Player| if named(mate) { 0.0 } else { mate.spot().distance(cx.field.theirs) };
    mates.sort_unstable_by(|a, b| rank(a.0).total_cmp(&rank(b.0)).then(a.0.id.cmp(&b.0.id)));
    let receivers = mates.into_iter().take(RECEIVERS).map(|(mate, seat)| {
        let ahead = (cx.field.theirs - mate.spot()).normalize_or_zero();
        let end = |turn: &Vec2| {
            let turn = if cx.field.is_side_view() { vec2(turn.y.signum(), 0.0) } else { *turn };
            let spot = mate.spot() + turn.rotate(ahead) * cx.weights.run_length;
            let beyond =
                (cx.field.depth(spot) - cx.picture.offside_depth + ONSIDE_MARGIN / 2.0).max(0.0);
            cx.field.infield.clamp(spot - cx.field.ahead() * beyond)
        };
        let may_run = seat.place.role != Role::Defender && !is_offside(cx, mate);
        let runs = RUNS.iter().filter(|_| may_run).map(end).filter(|&spot| seat.may_play_at(spot));
        Receiver { id: mate.id, runs: runs.map(|spot| (spot, keeping(cx, spot, 0.8))).collect() }
    });
    receivers.collect()
}
