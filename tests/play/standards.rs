//! A quick form of `critterball measures`.

use critterball::analysis::standards::{grades, scoring_alone};
use critterball::analysis::{Extras, Interrupted, Summary, Workers};
use critterball::model::Sport;
use critterball::runner::{Fixture, MatchRequest};
use std::error::Error;

/// A few matches stray from the mean, so ranges are widened by this factor.
const SLACK: f64 = 1.5;
/// Rare things are counted in ones, so their shares get this much more.
const RARE: f64 = 0.05;

pub fn play(fixture: &Fixture, matches: u64) -> Summary {
    let mut summary = Summary::default();
    let add = |outcome| {
        summary.add(fixture.plan(), &outcome, false);
        Ok::<_, Interrupted>(())
    };
    Workers::new(1).unwrap().batch(fixture, (1, matches), Extras::default(), add).unwrap();
    summary
}

#[test]
fn every_kind_of_level_plays_well() {
    for (level, size) in [
        ("yard", 2),
        ("park", 5),
        ("quarry", 5),
        ("stadium", 11),
        ("court", 5),
        ("alley", 4),
        ("rooftop", 4),
    ] {
        let fixture = MatchRequest::new(level, size).fixture().unwrap();
        for grade in grades(fixture.plan(), &play(&fixture, 6)) {
            let Some((wanted, value)) = grade.wanted.zip(grade.value) else { continue };
            let spare = if matches!(grade.name, "scoreless" | "stalls") { 0.2 } else { RARE };
            let range = f64::from(wanted.min) / SLACK..=f64::from(wanted.max) * SLACK + spare;
            assert!(range.contains(&value), "{level}: {} is {value:.3}", grade.name);
        }
    }
}

#[test]
fn every_character_scores_alone() {
    let workers = Workers::new(1).unwrap();
    for (level, sport) in [
        ("park", Sport::Football),
        ("alley", Sport::Football),
        ("court", Sport::Basketball),
        ("rooftop", Sport::Basketball),
    ] {
        let share = scoring_alone::<Box<dyn Error>>(&workers, level, sport, (1, 10)).unwrap();
        assert!(share >= 0.9, "{level}: a character scored on only {share} of the seeds");
    }
}

#[test]
fn neither_end_is_favoured() {
    // A short side-on duel repeats one kick-off, which magnifies any lopsided judgement.
    let mut request = MatchRequest::new("tests/levels/side-basketball.tmx", 1);
    request.rules.live_ticks = 60 * 60;
    let home = play(&request.fixture().unwrap(), 400).results.mean().unwrap();
    assert!((0.44..=0.56).contains(&home), "home's win rate is {home}");
}
