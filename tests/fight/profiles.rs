//! Personalities and difficulties. Run with `--nocapture` to see the figures.

use crate::request;
use critterball::analysis::{Extras, Outcome, Workers};
use critterball::model::{Role, Sport, Team};
use critterball::profile::{DIFFICULTIES, Personality, Profile, params};
use critterball::runner::MatchRequest;
use std::ops::Range;

const PERSONALITIES: [&str; 10] = [
    "balanced",
    "brute",
    "showboat",
    "sniper",
    "coward",
    "playmaker",
    "turtle",
    "acrobat",
    "hothead",
    "dawdler",
];

fn outcomes(request: &MatchRequest, seeds: Range<u64>) -> Vec<Outcome> {
    let (workers, fixture) = (Workers::new(1).unwrap(), request.fixture().unwrap());
    seeds.map(|seed| workers.play(&fixture, seed, Extras::default()).unwrap()).collect()
}

/// For each match of `personality` against `balanced`, every statistic of the home team.
fn fingerprints(personality: &str, seeds: Range<u64>) -> Vec<Vec<f64>> {
    let figures = |outcome: &Outcome| {
        outcome.figures.teams.home.stats().iter().map(|stat| stat.value().unwrap_or(0.0)).collect()
    };
    outcomes(&request("ring", 3, personality, "balanced"), seeds).iter().map(figures).collect()
}

fn means<'a>(rows: impl Iterator<Item = &'a Vec<f64>> + Clone) -> Vec<f64> {
    let (width, count) = (rows.clone().next().unwrap().len(), rows.clone().count() as f64);
    (0..width).map(|column| rows.clone().map(|row| row[column]).sum::<f64>() / count).collect()
}

#[test]
fn one_match_tells_the_personalities_apart() {
    let known = PERSONALITIES.map(|name| fingerprints(name, 1..6));
    let averages: Vec<_> = known.iter().map(|matches| means(matches.iter())).collect();
    let centre = means(known.iter().flatten());
    let squares =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).collect::<Vec<_>>();
    let deviations: Vec<_> = known.iter().flatten().map(|row| squares(row, &centre)).collect();
    let variances = means(deviations.iter());
    let distance = |a: &[f64], b: &[f64]| -> f64 {
        squares(a, b)
            .iter()
            .zip(&variances)
            .filter(|(_, variance)| **variance > 0.0)
            .map(|(square, variance)| square / variance)
            .sum()
    };
    let nearest = |row: &[f64]| {
        (0..averages.len())
            .min_by(|&a, &b| distance(row, &averages[a]).total_cmp(&distance(row, &averages[b])))
    };
    let recognised = |(index, name): (usize, &&str)| {
        fingerprints(name, 1001..1011).iter().filter(|row| nearest(row) == Some(index)).count()
    };
    let right: usize = PERSONALITIES.iter().enumerate().map(recognised).sum();
    println!("{right} of 100 matches were put down to the right personality");
    assert!(right >= 80);
}

#[test]
fn each_difficulty_beats_the_one_below_in_a_brawl() {
    for pair in DIFFICULTIES.windows(2) {
        let at_home = request("ring", 3, pair[1], pair[0]);
        let wins = |request: &MatchRequest, team| {
            outcomes(request, 1..16).iter().map(|outcome| outcome.result(team)).sum::<f64>()
        };
        let rate = (wins(&at_home, Team::Home) + wins(&at_home.swapped(), Team::Away)) / 30.0;
        println!("{} against {}: {:.0}%", pair[1], pair[0], 100.0 * rate);
        assert!(rate >= 0.65);
    }
}

#[test]
fn difficulty_changes_only_skill_and_personality_never_does() {
    let profile = |name: &str, sport| {
        Personality::built_in(name).unwrap().profile(sport, Role::Forward).clone()
    };
    for (personality, sport) in
        PERSONALITIES.into_iter().flat_map(|name| Sport::ALL.map(|sport| (name, sport)))
    {
        let style = profile(personality, sport);
        assert_eq!(style.skill, profile("balanced", sport).skill);
        for difficulty in DIFFICULTIES {
            let expected = Profile { skill: profile(difficulty, sport).skill, ..style.clone() };
            assert_eq!(profile(&format!("{personality}+{difficulty}"), sport), expected);
        }
    }
}

#[test]
fn at_least_fifty_parameters_are_proven_in_a_brawl() {
    assert!(params().filter(|param| param.stage.sport == Sport::Brawl).count() >= 50);
}

#[test]
fn a_sport_is_still_a_brawl_and_is_ruined_by_the_fighting_settings_alone() {
    for level in ["park", "court"] {
        let total = |request: &MatchRequest, name| {
            outcomes(request, 1..5)
                .iter()
                .filter_map(|outcome| outcome.figures.both.get(name))
                .sum::<f64>()
                / 4.0
        };
        let mut request = request(level, 3, "balanced", "balanced");
        let scores = total(&request, "scores");
        assert!(total(&request, "blows") >= 10.0, "{level}");
        for team in Team::BOTH {
            request.teams[team].settings.push("tactics.sport_settings=false".parse().unwrap());
        }
        assert!(total(&request, "scores") <= scores / 3.0, "{level}");
    }
}
