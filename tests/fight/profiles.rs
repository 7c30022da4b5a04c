//! Personalities and difficulties.

use crate::request;
use critterball::analysis::{Extras, Likenesses, Outcome, Workers};
use critterball::model::{Role, Sport, Team};
use critterball::profile::{DIFFICULTIES, PERSONALITIES, Personality, Profile};
use critterball::runner::MatchRequest;
use std::ops::Range;

fn outcomes(request: &MatchRequest, seeds: Range<u64>) -> Vec<Outcome> {
    let (workers, fixture) = (Workers::new(1).unwrap(), request.fixture().unwrap());
    seeds.map(|seed| workers.play(&fixture, seed, Extras::default()).unwrap()).collect()
}

#[test]
fn one_brawl_tells_the_personalities_apart() {
    let workers = Workers::new(1).unwrap();
    let fixtures =
        PERSONALITIES.map(|name| request("ring", 3, name, "balanced").fixture().unwrap());
    let likenesses = Likenesses::learn(&workers, &fixtures, (1, 3)).unwrap();
    let recognised = |(index, fixture)| -> u64 {
        let guesses: Vec<u64> = likenesses.guesses(&workers, fixture, (1001, 3)).unwrap();
        guesses[index]
    };
    let right: u64 = (0usize..).zip(&fixtures).map(recognised).sum();
    assert!(right >= 24, "only {right} of 30 matches were put down to the right personality");
}

#[test]
fn each_difficulty_beats_the_one_below_in_a_brawl() {
    for pair in DIFFICULTIES.windows(2) {
        let at_home = request("ring", 3, pair[1], pair[0]);
        let wins = |request: &MatchRequest, team| {
            outcomes(request, 1..16).iter().map(|outcome| outcome.result(team)).sum::<f64>()
        };
        let rate = (wins(&at_home, Team::Home) + wins(&at_home.swapped(), Team::Away)) / 30.0;
        // Too few matches for the real bar, which `critterball experiments difficulty` holds.
        assert!(rate > 0.5, "{pair:?}: {rate}");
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
fn a_sport_is_still_a_brawl_and_is_ruined_by_the_fighting_settings_alone() {
    for level in ["park", "court"] {
        let total = |request: &MatchRequest, name| {
            outcomes(request, 1..5)
                .iter()
                .filter_map(|outcome| outcome.figures.both.get(name))
                .sum::<f64>()
                / 4.0
        };
        let mut request = request(level, 5, "balanced", "balanced");
        let scores = total(&request, "scores");
        assert!(total(&request, "blows") >= 10.0, "{level}");
        for team in Team::BOTH {
            request.teams[team].settings.push("tactics.sport_settings=false".parse().unwrap());
        }
        assert!(total(&request, "scores") <= scores / 3.0, "{level}");
    }
}
