//! Who goes for the ball.

use crate::ai::perception::{Picture, Player};
use crate::ai::roster::{Roster, Seat};
use crate::math::Seconds;
use crate::model::FighterId;

/// A ball that comes this near is played, whatever the player's point says.
const AT_HAND: Seconds = 0.3;
/// The present chaser keeps the job unless beaten by this much and by a tenth of their time.
const TENURE: Seconds = 0.15;
/// A keeper leaves the line only for a ball that they win by this much.
const KEEPER_MARGIN: Seconds = 0.25;

/// Whether `player` may go for the ball: they would meet it inside their point, or have none.
#[inline]
pub(super) fn may_chase(
    picture: &Picture,
    seat: &Seat,
    player: &Player,
    receiver: Option<FighterId>,
) -> bool {
    player.meeting.is_some_and(|meeting| {
        let inside = seat.may_play_at(meeting.ball.position.truncate());
        let safe = !seat.place.keeper
            || picture.mates.len() == 1
            || meeting.time + KEEPER_MARGIN < picture.rival_time();
        meeting.time < AT_HAND || receiver == Some(player.id) || (inside && safe)
    })
}

/// The one who goes: the quickest of those who may. People are given a head start of `courtesy`.
pub(super) fn quickest(
    picture: &Picture,
    roster: &Roster,
    present: Option<FighterId>,
    receiver: Option<FighterId>,
    courtesy: Seconds,
) -> Option<FighterId> {
    let handicapped = |player: &Player, seat: &Seat| {
        let time = player.time_to_ball();
        match seat.person {
            Some(person) if person.idle => f32::INFINITY,
            Some(_) => time - courtesy,
            None if present == Some(player.id) => time * 0.9 - TENURE,
            None => time,
        }
    };
    // The quickest of all, and of those who may.
    let mut best = [(f32::INFINITY, None); 2];
    for player in &picture.mates {
        let Some(seat) = roster.seat(player.id) else { continue };
        let time = handicapped(player, seat);
        if time < best[0].0 {
            best[0] = (time, Some(player.id));
        }
        if time < best[1].0 && may_chase(picture, seat, player, receiver) {
            best[1] = (time, Some(player.id));
        }
    }
    // With the free player idle or knocked out, someone has to leave their point.
    best[1].1.or(best[0].1)
}
