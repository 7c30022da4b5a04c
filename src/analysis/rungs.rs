//! How often each rung of the zone ladder is played.

use super::{Interrupted, Workers};
use crate::ai::ladder_rungs;
use crate::explain::{Note, Notes};
use crate::model::{Event, MAX_FIGHTERS, TouchKind};
use crate::runner::Fixture;

/// A count for each rung. A rung counts when its player plays the ball by it, and a string of
/// dribbling touches counts once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RungCounts(Vec<u64>);

impl Default for RungCounts {
    fn default() -> Self {
        Self(ladder_rungs().map(|_| 0).collect())
    }
}

impl RungCounts {
    /// Plays one match and counts both teams' rungs.
    pub fn of_match(fixture: &Fixture, seed: u64, workers: &Workers) -> Result<Self, Interrupted> {
        let (mut game, mut notes) = (fixture.start(seed), Notes::listening());
        let (mut counts, mut chosen, mut last) = (Self::default(), [None; MAX_FIGHTERS], None);
        while !game.is_over() {
            workers.carry_on()?;
            game.step(&[], &mut notes);
            for (who, note) in notes.drain() {
                match note {
                    Note::Thought => chosen[who.index()] = None,
                    Note::Rule(rule) => {
                        chosen[who.index()] =
                            ladder_rungs().position(|r| r == rule).or(chosen[who.index()])
                    }
                    _ => {}
                }
            }
            for event in game.observation().events {
                if let Event::Touch { player, kind: TouchKind::Strike | TouchKind::Touch, .. } =
                    *event
                    && let play = (player, chosen[player.index()])
                    && last.replace(play) != Some(play)
                    && let (_, Some(rung)) = play
                {
                    counts.0[rung] += 1;
                }
            }
        }
        Ok(counts)
    }

    /// Takes in the counts of other matches.
    pub fn add(&mut self, more: &Self) {
        self.0.iter_mut().zip(&more.0).for_each(|(count, more)| *count += more);
    }

    /// Each rung's name and count, from the top of the ladder.
    pub fn rungs(&self) -> impl Iterator<Item = (&'static str, u64)> {
        ladder_rungs().zip(self.0.iter().copied())
    }
}
