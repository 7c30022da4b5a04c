//! The latest notes of each bot, kept between its thinks.

use crate::explain::{Note, Notes, Weighed};
use crate::math::{Tick, Vec3};
use crate::model::{FighterId, MAX_FIGHTERS};
use std::collections::VecDeque;

pub const ROLLS_KEPT: usize = 6;
/// Paths, routes, links and rules that have not been noted again for this long are dropped.
const STALE_AFTER: Tick = 45;

/// What every bot last worked out.
#[derive(Clone, Debug, Default)]
pub struct Thoughts {
    minds: [Mind; MAX_FIGHTERS],
    /// The newest forecast of the ball by anyone.
    pub ball_path: Fresh<Vec3>,
}

/// What one bot last worked out.
#[derive(Clone, Debug, Default)]
pub struct Mind {
    /// Its intent, and where that leads.
    pub chose: Option<(&'static str, Option<Vec3>)>,
    /// The options of the last think in which it weighed any, best first.
    pub options: Vec<Weighed>,
    /// When that was.
    pub weighed_at: Tick,
    /// Its last few dice rolls, newest first.
    pub rolls: VecDeque<Roll>,
    pub route: Fresh<Vec3>,
    pub links: Fresh<FighterId>,
    pub rules: Fresh<String>,
}

/// One chance that a bot rolled.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub parameter: &'static str,
    pub chance: f32,
    pub yes: bool,
}

/// A list that is noted afresh from time to time.
#[derive(Clone, Debug)]
pub struct Fresh<T> {
    pub items: Vec<T>,
    noted_at: Tick,
}

impl<T> Default for Fresh<T> {
    fn default() -> Self {
        Self { items: Vec::new(), noted_at: 0 }
    }
}

impl<T: PartialEq> Fresh<T> {
    fn replace(&mut self, items: Vec<T>, now: Tick) {
        *self = Self { items, noted_at: now };
    }

    /// Adds to this tick's list, which replaces an earlier tick's.
    fn add(&mut self, item: T, now: Tick) {
        if self.noted_at != now {
            self.replace(Vec::new(), now);
        }
        if !self.items.contains(&item) {
            self.items.push(item);
        }
    }

    fn expire(&mut self, now: Tick) {
        if now.abs_diff(self.noted_at) > STALE_AFTER {
            self.items.clear();
        }
    }
}

impl Thoughts {
    /// What `who` last worked out.
    pub fn of(&self, who: FighterId) -> &Mind {
        &self.minds[who.index()]
    }

    /// Takes in the notes of tick `now`.
    pub fn absorb(&mut self, notes: &mut Notes, now: Tick) {
        for (who, note) in notes.drain() {
            let mind = &mut self.minds[who.index()];
            match note {
                // A think that keeps the old intent weighs nothing, and its reasons still stand.
                Note::Thought => {}
                Note::Considered(option) => {
                    if std::mem::replace(&mut mind.weighed_at, now) != now {
                        mind.options.clear();
                    }
                    let rank = mind.options.partition_point(|other| other.value >= option.value);
                    mind.options.insert(rank, option);
                }
                Note::Chose { intent, target } => mind.chose = Some((intent, target)),
                Note::Rolled { parameter, chance, yes } => {
                    mind.rolls.truncate(ROLLS_KEPT - 1);
                    mind.rolls.push_front(Roll { parameter, chance, yes });
                }
                Note::BallPath(path) => self.ball_path.replace(path, now),
                Note::Route(route) => mind.route.replace(route, now),
                Note::Link(mate) => mind.links.add(mate, now),
                Note::Rule(rule) => mind.rules.add(rule, now),
            }
        }
        self.ball_path.expire(now);
        for mind in &mut self.minds {
            mind.route.expire(now);
            mind.links.expire(now);
            mind.rules.expire(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_ranked_and_replaced_by_the_next_weighing_and_links_expire() {
        let (who, mut notes, mut thoughts) =
            (FighterId(3), Notes::listening(), Thoughts::default());
        let weighed = |option, value| {
            Note::Considered(Weighed { option, target: Vec3::ZERO, chance: 1.0, time: 1.0, value })
        };
        let names = |t: &Thoughts| t.of(who).options.iter().map(|o| o.option).collect::<Vec<_>>();
        for note in [weighed("pass", 0.2), weighed("shoot", 0.6), Note::Link(FighterId(1))] {
            notes.note(who, || note);
        }
        thoughts.absorb(&mut notes, 10);
        assert_eq!(names(&thoughts), ["shoot", "pass"]);
        assert_eq!(thoughts.of(who).links.items, [FighterId(1)]);

        notes.note(who, || weighed("clear", 0.1));
        thoughts.absorb(&mut notes, 100);
        assert_eq!(names(&thoughts), ["clear"]);
        assert!(thoughts.of(who).links.items.is_empty());
    }
}
