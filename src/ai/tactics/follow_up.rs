//! The second action of a chain: what a shot or another pass would add to the first.

use super::choice::{Choice, Purpose};
use super::moves;
use super::search::SHORTEST_PASS;
use super::worth::{gamble, keeping};
use crate::ai::context::Context;
use crate::ai::skills::shot::best_shot;
use crate::math::{Metres, Vec3};
use crate::profile::Coordination;

/// A shot from farther than this is not worth planning for.
pub(super) const FORESEEN_SHOT: Metres = 13.0;

/// How much better than a run the best shot or pass would be, once `first` has come off.
pub(super) fn second_action_gain(cx: &Context, first: &Choice) -> f32 {
    let holder = match first.purpose {
        Purpose::Pass(mate) => mate,
        Purpose::Carry => cx.me.id,
        Purpose::Shot | Purpose::Clear => return 0.0,
    };
    let from = first.end;
    let mut best = f32::NEG_INFINITY;
    if moves::in_range(cx, from)
        && from.distance(cx.field.theirs) < FORESEEN_SHOT
        && let Some(shot) = best_shot(
            cx,
            cx.briefing.footing(from.extend(0.3)) + Vec3::Z * cx.briefing.setup.ball.radius,
            // A poorer shot is worth less than the run.
            first.worth / (cx.weights.next_shot * cx.weights.shot),
        )
    {
        best = best.max(gamble(cx, cx.weights.next_shot, shot.chance * cx.weights.shot, from));
    }
    // A coordination graph chooses the second pass together with the run that meets it.
    if cx.profile.tactics.coordination != Coordination::Graph {
        for mate in cx.picture.mates.iter().filter(|mate| mate.id != holder && mate.id != cx.me.id)
        {
            let promising = cx.field.depth(mate.spot()) > cx.field.depth(from) - 3.0
                && (SHORTEST_PASS..20.0).contains(&mate.spot().distance(from));
            if promising && !moves::is_offside(cx, mate) {
                best = best.max(moves::onward_pass(
                    cx,
                    first,
                    mate.spot(),
                    keeping(cx, mate.spot(), 0.8),
                ));
            }
        }
    }
    if best.is_finite() { (best - first.worth).max(0.0) } else { 0.0 }
}
