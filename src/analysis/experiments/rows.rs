//! The table of experiments.

use super::Bar::{AtLeast, AtMost};
use super::Measure::{Figure, Relative, ScoreRatio, WinRate};
use super::{Bar, Experiment, Measure, Rival, Trick};
use crate::profile::{BASE, DIFFICULTIES};

const YARDSTICKS: [&str; 4] = ["swarm", "basic", "trilearn", "novauro"];
const USUAL_MATCHES: u64 = 400;
/// For a win rate that must be told from one a few points away.
const MANY_MATCHES: u64 = 2000;

/// Every experiment. `football` and `basketball` are the levels for five a side and fewer.
pub fn all(football: &str, basketball: &str) -> Vec<Experiment> {
    let (football_5, basketball_5, eleven) = ((football, 5), (basketball, 5), ("stadium", 11));
    let team = |words: &str| Rival::Team(words.to_owned());
    let control = |words: &str| Rival::Control(words.to_owned());
    let mut rows = Rows(Vec::new());

    let no_lobs = "balanced tactics.lobs=false";
    rows.add("lobs", basketball_5, no_lobs, control(BASE)).check(Relative("scores"), AtMost(0.2));
    rows.add("crowding.swarm", ("fives", 5), "swarm", control(BASE))
        .check(Relative("crowding"), AtLeast(3.0));
    rows.add("crowding.points", ("fives", 5), "swarm tactics.sport_points=true", control("swarm"))
        .check(Relative("crowding"), AtMost(0.5));
    let unchecked = "balanced tactics.own_goal_check=false";
    let any_strike = format!("{unchecked} tactics.role_strikes=false");
    rows.add("role_strikes", football_5, unchecked, control(&any_strike))
        .over(600)
        .check(Relative("own_goals"), AtMost(0.5));
    for (sport, ground) in [("football", football_5), ("basketball", basketball_5)] {
        let as_a_fight = "balanced tactics.sport_settings=false";
        rows.add(&format!("sport_settings.{sport}"), ground, as_a_fight, control(BASE))
            .check(Relative("scores"), AtMost(1.0 / 3.0));
    }

    let sports = [("brawl", ("ring", 3)), ("football", football_5), ("basketball", basketball_5)];
    for (sport, ground) in sports {
        for [below, above] in DIFFICULTIES.array_windows() {
            rows.add(&format!("difficulty.{sport}.{above}"), ground, above, team(below))
                .check(WinRate, AtLeast(0.65));
        }
    }

    // Under a half, so that the beginner wins half outright even with some draws.
    for (bot, bar) in [("rookie", AtMost(0.4)), ("champion", AtLeast(0.9))] {
        rows.add(&format!("beginner.{bot}"), ("yard", 1), bot, Rival::Script(Trick::Beginner))
            .check(WinRate, bar);
    }

    let grounds = [
        ("football_5", football_5, 2.0),
        ("football_11", eleven, 2.0),
        ("basketball_5", basketball_5, 1.5),
        ("basketball_3", (basketball, 3), 1.2),
        ("side_basketball", ("rooftop", 4), 1.5),
        ("side_football", ("alley", 4), 1.5),
    ];
    for (name, ground, ratio) in grounds {
        for yardstick in YARDSTICKS {
            rows.add(&format!("yardsticks.{name}.{yardstick}"), ground, BASE, team(yardstick))
                .check(ScoreRatio, AtLeast(ratio));
        }
    }
    for (name, ground) in [("football_5", football_5), ("football_11", eleven)] {
        for classic in ["trilearn", "novauro"] {
            rows.add(&format!("classics.{name}.{classic}"), ground, classic, team("basic"))
                .check(WinRate, AtLeast(0.55));
        }
        // With one seed at both ends, identical teams play each match twice.
        rows.add(&format!("passing.{name}"), ground, BASE, team(BASE))
            .over(2 * USUAL_MATCHES)
            .check(Figure("pass_completion"), AtLeast(0.65));
    }

    rows.add("coordination", eleven, BASE, team("balanced tactics.coordination=quickest"))
        .check(WinRate, AtLeast(0.6));
    rows.add("search", eleven, BASE, team("balanced tactics.attack=zones"))
        .check(WinRate, AtLeast(0.6));
    rows.add("set_plays", eleven, BASE, team("balanced tactics.set_plays=false"))
        .over(MANY_MATCHES)
        .check(WinRate, AtLeast(0.53))
        .check(Relative("offsides_won"), AtLeast(1.0));
    let limited = "balanced tactics.perception=limited";
    for (key, ground) in [("talk.off", football_5), ("talk.off.football_11", eleven)] {
        rows.add(key, ground, limited, team(&format!("{limited} tactics.talk=off")))
            .check(WinRate, AtLeast(0.58));
    }
    for (key, ground) in [("talk.always", football_5), ("talk.always.football_11", eleven)] {
        rows.add(key, ground, limited, team(&format!("{limited} tactics.talk=always")))
            .over(MANY_MATCHES)
            .check(WinRate, AtLeast(0.47))
            .check(Relative("messages"), AtMost(0.25));
    }

    for trick in [Trick::Hoof, Trick::Lob, Trick::Dribble, Trick::Mug, Trick::Wall] {
        let key = format!("tricks.{trick:?}").to_lowercase();
        rows.add(&key, football_5, BASE, Rival::Script(trick)).check(WinRate, AtLeast(0.75));
    }
    rows.0
}

struct Rows(Vec<Experiment>);

impl Rows {
    fn add(
        &mut self,
        key: &str,
        ground: (&str, usize),
        team: &str,
        rival: Rival,
    ) -> &mut Experiment {
        self.0.push_mut(Experiment {
            key: key.to_owned(),
            level: ground.0.to_owned(),
            size: ground.1,
            matches: USUAL_MATCHES,
            team: team.to_owned(),
            rival,
            checks: Vec::new(),
        })
    }
}

impl Experiment {
    fn over(&mut self, matches: u64) -> &mut Self {
        self.matches = matches;
        self
    }

    fn check(&mut self, measure: Measure, bar: Bar) -> &mut Self {
        self.checks.push((measure, bar));
        self
    }
}
