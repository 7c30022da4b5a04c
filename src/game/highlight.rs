//! The slow-motion replay after a score. It shows kept pictures and never touches the match.

use super::monitor::Monitor;
use crate::math::{Seconds, Tick, Ticks};
use crate::model::{Event, FighterView, ItemView, Observation, Phase};
use std::collections::VecDeque;

/// A clip runs from this long before the score until this long after it.
const LEAD_IN: Ticks = 140;
const FOLLOW_THROUGH: Ticks = 18;
/// It slows down this long before the score.
const CLIMAX: Ticks = 36;
const LEAD_IN_SPEED: f32 = 0.8;
const CLIMAX_SPEED: f32 = 0.35;

/// What the screen showed after one tick.
struct Still {
    rest: Observation<'static>,
    fighters: Vec<FighterView>,
    items: Vec<ItemView>,
    events: Vec<Event>,
}

/// The last few seconds of play.
#[derive(Default)]
pub struct Tape {
    stills: VecDeque<Still>,
    scored_at: Option<Tick>,
}

/// A clip that is being shown.
pub struct Highlight {
    pub monitor: Monitor,
    stills: VecDeque<Still>,
}

impl Tape {
    /// Keeps one tick. Once the celebration of a score is over, gives the clip of it.
    pub fn keep(&mut self, seen: &Observation) -> Option<Tape> {
        if seen.ball.is_some() && seen.events.iter().any(|e| matches!(e, Event::Score { .. })) {
            self.scored_at = Some(seen.tick);
        }
        let wanted = match self.scored_at {
            Some(tick) if seen.tick > tick && !matches!(seen.phase, Phase::Scored(_)) => {
                return Some(std::mem::take(self));
            }
            Some(tick) => seen.tick <= tick + FOLLOW_THROUGH,
            None => seen.phase.is_live(),
        };
        if wanted {
            if self.stills.back().is_some_and(|last| last.rest.tick + 1 != seen.tick) {
                self.stills.clear();
            }
            if self.scored_at.is_none() && self.stills.len() >= LEAD_IN as usize {
                self.stills.pop_front();
            }
            self.stills.push_back(Still {
                rest: Observation { fighters: &[], items: &[], events: &[], ..*seen },
                fighters: seen.fighters.to_vec(),
                items: seen.items.to_vec(),
                events: seen.events.to_vec(),
            });
        }
        None
    }
}

impl Highlight {
    /// Starts showing `clip` on `monitor`.
    pub fn new(clip: Tape, monitor: Monitor) -> Self {
        let mut highlight = Self { monitor, stills: clip.stills };
        highlight.show_next();
        highlight
    }

    /// Plays on for `elapsed` seconds. False once the clip has run out.
    pub fn advance(&mut self, elapsed: Seconds) -> bool {
        let climax = self.stills.len() <= (CLIMAX + FOLLOW_THROUGH) as usize;
        for _ in
            0..self.monitor.ticks_due(elapsed, if climax { CLIMAX_SPEED } else { LEAD_IN_SPEED })
        {
            self.show_next();
        }
        !self.stills.is_empty()
    }

    fn show_next(&mut self) {
        if let Some(Still { rest, fighters, items, events }) = &self.stills.pop_front() {
            self.monitor.view.observe(&Observation { fighters, items, events, ..*rest }, []);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{BallState, Team};

    #[test]
    fn the_clip_surrounds_the_score_and_comes_after_the_celebration() {
        let (mut tape, mut clips) = (Tape::default(), Vec::new());
        for tick in 0..900 {
            let phase =
                if (500..600).contains(&tick) { Phase::Scored(Team::Home) } else { Phase::Live };
            let events = if tick == 500 { &[Event::Score { team: Team::Home }][..] } else { &[] };
            let ball = Some(BallState::default());
            let clip =
                tape.keep(&Observation { tick, phase, ball, events, ..Observation::default() });
            clips.extend(
                clip.map(|clip| {
                    (tick, clip.stills.iter().map(|s| s.rest.tick).collect::<Vec<_>>())
                }),
            );
        }
        assert_eq!(clips, [(600, (500 - LEAD_IN..=500 + FOLLOW_THROUGH).collect())]);
    }
}
