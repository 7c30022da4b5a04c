//! Drills: small seeded scenes that each measure one ball skill.
//!
//! ```
//! use critterball::analysis::{Workers, drills};
//!
//! let gym = drills::Gym::new(Default::default(), &[])?;
//! let drill = drills::ALL.iter().find(|drill| drill.name == "pass").unwrap();
//! let card = drill.measure(&gym, &Workers::new(1)?, 1, 20)?;
//! assert!(card.value("trapped").unwrap() > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod carrying;
mod gym;
mod keeping;
mod passing;
mod run;
mod shooting;

pub use card::{Card, Figure, Verdict};
pub use gym::Gym;

use super::{Interrupted, Workers};
use crate::profile::KeeperStyle::{Cmunited, Portugal, Trilearn};
use crate::runner::Replay;
use gym::Pupil::{Bot, Person, Striker};
use run::Run;
use shooting::Opposition::{Defenders, Keeper, Mixed, Nobody};
use shooting::{AT_GOALS, AT_HOOPS, FROM_THE_SIDE};

/// A named scene, which the seed varies.
#[derive(Clone, Copy, Debug)]
pub struct Drill {
    /// Dotted words, such as `keeper.portugal`.
    pub name: &'static str,
    /// The scene in one line.
    pub about: &'static str,
    /// How many runs give tight intervals.
    pub runs: u64,
    play: fn(&mut Run),
}

const fn drill(name: &'static str, runs: u64, about: &'static str, play: fn(&mut Run)) -> Drill {
    Drill { name, about, runs, play }
}

/// Every drill.
#[rustfmt::skip]
pub const ALL: [Drill; 20] = [
    drill("pass", 2000, "an unopposed pass of 5 to 25 m to a running team-mate", |run| passing::pass(run, Bot)),
    drill("dribble", 1000, "30 m with the ball, round one corner", |run| carrying::dribble(run, Bot)),
    drill("shield", 4000, "past one defender, by the smart dribble and by the simple one", carrying::shield),
    drill("shot.open", 10_000, "shots at an empty goal", |run| shooting::calibrate(run, AT_GOALS, Nobody)),
    drill("shot.guarded", 10_000, "shots against a keeper", |run| shooting::calibrate(run, AT_GOALS, Keeper)),
    drill("shot.defenders", 10_000, "shots through up to three defenders", |run| shooting::calibrate(run, AT_GOALS, Defenders)),
    drill("shot.goal", 10_000, "shots at goals, with and without keeper and defenders", |run| shooting::calibrate(run, AT_GOALS, Mixed)),
    drill("shot.hoop", 10_000, "the same at hoops", |run| shooting::calibrate(run, AT_HOOPS, Mixed)),
    drill("shot.side", 10_000, "the same in the side view, at goals and hoops", |run| shooting::calibrate(run, FROM_THE_SIDE, Mixed)),
    drill("keeper.portugal", 2000, "shots from 12 m at FC Portugal's keeper, and at a plain defender", |run| keeping::goal(run, Portugal)),
    drill("keeper.cmunited", 2000, "the same at CMUnited's", |run| keeping::goal(run, Cmunited)),
    drill("keeper.trilearn", 2000, "the same at UvA Trilearn's", |run| keeping::goal(run, Trilearn)),
    drill("keeper.hoop", 2000, "shots from 5 m at a hoop's keeper, and at a plain defender", keeping::hoop),
    drill("person.pass", 1000, "a scripted person points roughly at one of two team-mates and passes", |run| passing::pass(run, Person)),
    drill("person.dribble", 1000, "they take a rolling ball 30 m with the stick alone", |run| carrying::dribble(run, Person)),
    drill("person.shot", 1000, "they face roughly at an empty goal from 6 to 12 m and strike", |run| shooting::finish(run, Person)),
    drill("strikes.pass", 1000, "a character with no touch passes 5 to 25 m", |run| passing::pass(run, Striker)),
    drill("strikes.dribble", 1000, "it takes the ball 30 m", |run| carrying::dribble(run, Striker)),
    drill("strikes.clear", 1000, "it clears from in front of its own goal", passing::clear),
    drill("strikes.shot", 1000, "it shoots at an empty goal from 6 to 12 m", |run| shooting::finish(run, Striker)),
];

impl Drill {
    /// Plays `runs` runs, with seeds from `first_seed` up.
    pub fn measure(
        &self,
        gym: &Gym,
        workers: &Workers,
        first_seed: u64,
        runs: u64,
    ) -> Result<Card, Interrupted> {
        let play = |k| {
            workers.carry_on()?;
            let mut run = Run::new(gym, first_seed.wrapping_add(k), false);
            (self.play)(&mut run);
            Ok(run.marks)
        };
        let mut card = Card::default();
        workers.in_order(runs, play, |marks| {
            marks.into_iter().for_each(|mark| card.add(mark));
            Ok(())
        })?;
        Ok(card)
    }

    /// The run with this seed, to watch. Of a pair of scenes, it is the first.
    pub fn film(&self, gym: &Gym, seed: u64) -> Replay {
        let mut run = Run::new(gym, seed, true);
        (self.play)(&mut run);
        run.film.expect("every drill plays a scene")
    }
}
