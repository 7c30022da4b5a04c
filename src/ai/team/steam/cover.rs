//! The cover operator: a stand-in for a keeper who is down, or for a person who has gone upfield.

use super::commitment::{Commitment, Operator, Situation};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::roster::Seat;
use crate::math::{Metres, Seconds, Vec2};
use crate::model::Role;

const TIMEOUT: Seconds = 6.0;
/// How far out of the goal a keeper's stand-in waits.
const GUARD_DEPTH: Metres = 2.0;
/// As shares of the pitch's length: how far upfield of their place a person has left it, and how
/// near it a team-mate must be for it to need no cover.
const LEFT: f32 = 0.2;
const HELD: f32 = 0.1;

pub(super) fn start(now: &Situation, seat: &Seat) -> Option<Commitment> {
    let field = now.cx.field;
    let spot = match seat.person {
        None => now.is_lost(seat.id).then_some(field.own)?,
        Some(person) => {
            let haunt = person.haunt.filter(|&haunt| field.depth(haunt) < 0.0)?;
            let gone = field.depth(now.cx.seen.fighter(seat.id)?.spot()) - field.depth(haunt);
            let held = |mate: &Player| mate.spot().distance(haunt) < HELD * field.length();
            (gone > LEFT * field.length() && !now.cx.picture.mates.iter().any(held))
                .then_some(haunt)?
        }
    };
    Some(Commitment::new(Operator::Cover(seat.id), seat.id, spot, TIMEOUT, now))
}

pub(super) fn goes_on(commitment: &Commitment, now: &Situation) -> bool {
    let (absent, field) = (commitment.principal, now.cx.field);
    let view = now.cx.seen.fighter(absent);
    if commitment.spot == field.own {
        return now.is_lost(absent) || view.is_some_and(|keeper| keeper.action.is_helpless());
    }
    view.is_none_or(|person| {
        field.depth(person.spot()) - field.depth(commitment.spot) > HELD * field.length()
    })
}

/// The nearest goes. For a person, forwards stay up and the others keep to their points.
pub(super) fn unfitness(
    commitment: &Commitment,
    player: &Player,
    seat: &Seat,
    now: &Situation,
) -> Option<f32> {
    let may = commitment.spot == now.cx.field.own
        || (seat.place.role != Role::Forward && seat.may_play_at(commitment.spot));
    (may && now.chaser != Some(player.id)).then(|| player.runner.time_to(commitment.spot))
}

pub(super) fn apply(commitment: &Commitment, cx: &Context) -> Option<(Vec2, &'static str)> {
    let Operator::Cover(_) = commitment.operator else { return None };
    if commitment.spot != cx.field.own {
        return Some((commitment.spot, "cover for a person"));
    }
    let to_ball = cx.ball().position.truncate() - cx.field.own;
    Some((cx.field.own + (to_ball * 0.5).clamp_length_max(GUARD_DEPTH), "cover for the keeper"))
}
