//! The pass operator. Its one task role is the receiver, so that a lost one is replaced.

use super::commitment::{Commitment, Operator, Situation};
use crate::ai::perception::Player;
use crate::ai::team::Pass;
use crate::math::{Metres, Seconds};

const TIMEOUT: Seconds = 4.0;
/// A ball this far from the player who had it has been played.
pub(super) const PLAYED: Metres = 2.5;

/// The pass that has left its maker, who until then can simply choose another.
fn on_its_way(now: &Situation) -> Option<Pass> {
    now.pass.filter(|pass| {
        let passer = now.cx.seen.fighter(pass.passer);
        now.cx.picture.last_play.is_some_and(|play| play.player == pass.passer)
            && passer.is_none_or(|passer| passer.spot().distance(now.ball()) > PLAYED)
    })
}

pub(super) fn start(now: &Situation) -> Option<Commitment> {
    let pass = on_its_way(now)?;
    let mut commitment = Commitment::new(Operator::Pass, pass.passer, pass.spot, TIMEOUT, now);
    commitment.tasks[pass.receiver.index()] = Some(0);
    Some(commitment)
}

pub(super) fn goes_on(commitment: &Commitment, now: &Situation) -> bool {
    on_its_way(now).is_some_and(|pass| pass.passer == commitment.principal)
}

/// Whoever is quickest to the ball takes over, whatever their point says.
pub(super) fn unfitness(player: &Player) -> Option<f32> {
    player.meeting.map(|meeting| meeting.time)
}
