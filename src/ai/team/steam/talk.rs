//! Keeping copies of the team state alike: what is announced, when that pays, and what a
//! listener does with it.

use super::Steam;
use super::commitment::{Commitment, Operator, Situation};
use crate::ai::context::Context;
use crate::math::{Metres, Span, Tick, Vec2, smooth_step};
use crate::model::FighterId;

/// A team-mate nearer than the first of these has surely noticed something, and one beyond the
/// second is as likely to have missed it as they ever are.
const NOTICED: Span = Span::new(4.0, 25.0);
const MOST_UNAWARE: f32 = 0.8;
const COSTS: Costs = Costs { miscoordination: 10.0, message: 2.0, false_alarm: 4.0 };

/// A change to the team state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Signal {
    /// An operator has begun, or its tasks have changed hands.
    Begun(Commitment),
    Ended(Operator),
    /// The speaker cannot go on.
    Withdrawn {
        who: FighterId,
        until: Tick,
    },
}

/// A change that this member could announce.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tidings {
    pub signal: Signal,
    /// Where one would have to look to find it out.
    at: Vec2,
    /// One bit for each player whom it concerns, by id.
    audience: u32,
}

struct Costs {
    miscoordination: f32,
    message: f32,
    false_alarm: f32,
}

impl Costs {
    /// Whether to tell a fact that team-mates lack with probability `unaware`, and that is as
    /// the speaker thinks with probability `sure`.
    fn favour_telling(&self, unaware: f32, sure: f32) -> bool {
        sure * unaware * self.miscoordination > self.message + (1.0 - sure) * self.false_alarm
    }
}

impl Tidings {
    pub(super) fn new(signal: Signal, at: Vec2, to: impl Iterator<Item = FighterId>) -> Self {
        Self { signal, at, audience: to.map(|id| 1 << id.0).sum() }
    }

    /// News of `commitment`, if this member is the one to give it. What the referee forces is
    /// plain to all, and is never announced.
    pub(super) fn about(signal: Signal, commitment: &Commitment, now: &Situation) -> Option<Self> {
        if commitment.forced || commitment.spokesman(now) != Some(now.cx.me.id) {
            return None;
        }
        Some(match commitment.operator {
            Operator::Play(_) => Self::new(signal, now.ball(), commitment.crew()),
            // Others may be about to take the same task.
            _ => Self::new(signal, commitment.spot, now.roster.0.iter().map(|seat| seat.id)),
        })
    }

    /// Selective communication: whether the gain beats the cost. `sure` is the speaker's
    /// confidence in what it saw.
    pub fn is_worth_telling(&self, cx: &Context, sure: f32) -> bool {
        let sure = if matches!(self.signal, Signal::Withdrawn { .. }) { 1.0 } else { sure };
        let others = self.audience & !(1 << cx.me.id.0);
        let aware = |distance: Metres| 1.0 - smooth_step(NOTICED.min, NOTICED.max, distance);
        let known = cx.picture.mates.iter().filter(|mate| others & (1 << mate.id.0) != 0);
        let knowing: f32 = known.map(|mate| aware(mate.spot().distance(self.at))).sum();
        let unaware = MOST_UNAWARE * (1.0 - knowing / others.count_ones() as f32);
        others != 0 && COSTS.favour_telling(unaware, sure)
    }
}

impl Steam {
    /// What the last update found that others may not know.
    pub fn tidings(&self) -> &[Tidings] {
        &self.tidings
    }

    /// `signal` for the overlay.
    pub fn words(&self, signal: Signal) -> String {
        let name = |operator| match operator {
            Operator::Pass => "receiving",
            Operator::Cover(_) => "cover",
            Operator::Play(index) => (self.playbook.as_ref())
                .and_then(|playbook| playbook.names().nth(index.into()))
                .unwrap_or_default(),
        };
        match signal {
            Signal::Begun(commitment) => format!("begin {}", name(commitment.operator)),
            Signal::Ended(operator) => format!("end {}", name(operator)),
            Signal::Withdrawn { .. } => "cannot go on".into(),
        }
    }

    /// Brings this copy into line with what `speaker` has announced, this member included.
    pub fn hear(&mut self, cx: &Context, speaker: FighterId, signal: Signal) {
        let Some(playbook) = self.playbook.clone() else { return };
        match signal {
            Signal::Withdrawn { who, until } => self.withdrawn[who.index()] = until,
            Signal::Ended(operator) => self.end(operator, cx, playbook.plays()),
            Signal::Begun(mut heard) => {
                heard.announcer = Some(speaker);
                let rival = |own: &&mut Commitment| match (own.operator, heard.operator) {
                    (Operator::Play(_), Operator::Play(_)) => true,
                    (own, heard) => own == heard,
                };
                // Of two who speak at once, all follow the lower id.
                let stands = |own: &Commitment| {
                    own.forced
                        || (own.announcer.is_some_and(|first| first < speaker)
                            && own.since >= heard.since)
                };
                match self.commitments.iter_mut().find(rival) {
                    Some(own) if stands(own) => {}
                    Some(own) => *own = heard,
                    None => drop(self.commitments.try_push(heard)),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fact_is_told_only_when_its_gain_beats_its_cost() {
        assert!(COSTS.favour_telling(0.5, 1.0));
        assert!(!COSTS.favour_telling(0.1, 1.0));
        assert!(!COSTS.favour_telling(0.5, 0.6));
    }
}
