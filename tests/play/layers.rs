//! A quick form of the experiments whose effects are large enough to show in a few matches.

use critterball::analysis::Workers;
use critterball::analysis::experiments::{self, Bar};
use std::error::Error;

/// Runs the experiment `key`, and asks for the share `portion` of each effect that it promises.
fn shows(key: &str, matches: u64, portion: f64) {
    let all = experiments::all("park", "court");
    let experiment = all.iter().find(|experiment| experiment.key == key).unwrap();
    let findings = experiment.run::<Box<dyn Error>>(&Workers::new(1).unwrap(), 1, matches).unwrap();
    for (&(_, bar), finding) in experiment.checks.iter().zip(findings) {
        let eased = match bar {
            Bar::AtLeast(least) => Bar::AtLeast(least * portion),
            Bar::AtMost(most) => Bar::AtMost(most / portion),
        };
        assert!(finding.clears(eased), "{key}: {finding:?} misses {bar:?}");
    }
}

#[test]
fn baskets_need_lobs() {
    shows("lobs", 2, 0.8);
}

#[test]
fn sport_points_spread_a_swarm() {
    shows("crowding.swarm", 2, 0.8);
    shows("crowding.points", 12, 0.8);
}

#[test]
fn bots_who_only_fight_hardly_score() {
    shows("sport_settings.basketball", 2, 0.8);
}

#[test]
fn the_default_team_beats_the_plain_ones() {
    for ground in ["football_5", "basketball_5", "side_basketball"] {
        for yardstick in ["swarm", "basic"] {
            shows(&format!("yardsticks.{ground}.{yardstick}"), 6, 0.7);
        }
    }
}
