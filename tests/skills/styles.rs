//! NOVAURO's three choices, and both classic styles in whole matches.

use crate::scene::Pitch;
use critterball::analysis::{Extras, Workers};
use critterball::math::{Vec2, vec2};
use critterball::model::{Arena, PerTeam};
use critterball::runner::{Fixture, MatchRequest};
use std::sync::Arc;

#[test]
fn novauro_shoots_or_passes_to_a_shot_or_moves_for_one() {
    let pitch = Pitch::new(Arena::floor(60.0, 40.0).with_goals(6.0, 2.4), "novauro", &[]);
    let rule = |ball, mate| pitch.rule(ball, Vec2::X, &[mate], &[vec2(5.0, 5.0)]).unwrap();
    assert_eq!(rule(vec2(52.0, 20.0), vec2(54.0, 24.0)), "shoot");
    assert_eq!(rule(vec2(57.0, 2.0), vec2(52.0, 17.0)), "pass to a shot");
    assert_eq!(rule(vec2(22.0, 20.0), vec2(12.0, 20.0)), "move for a shot");
}

/// The total score of a few matches against `basic`.
fn against_basic(profile: &str, level: &str, size: usize, touch: bool) -> PerTeam<u32> {
    let mut request = MatchRequest::new(level, size);
    request.teams.home.profiles = vec![profile.into()];
    request.teams.away.profiles = vec!["basic".into()];
    let mut plan = request.load().unwrap().plan;
    if !touch {
        Arc::make_mut(&mut plan.setup).kits.iter_mut().for_each(|kit| kit.touch = None);
    }
    let (fixture, workers) = (Fixture::new(plan).unwrap(), Workers::new(1).unwrap());
    let scores =
        [1, 2, 3].map(|seed| workers.play(&fixture, seed, Extras::default()).unwrap().score);
    PerTeam::from_fn(|team| scores.iter().map(|score| score[team]).sum())
}

#[test]
fn both_styles_hold_their_own_in_every_sport_and_view() {
    for profile in ["trilearn", "novauro"] {
        for (level, size) in [("park", 5), ("court", 3), ("alley", 2), ("rooftop", 2)] {
            let score = against_basic(profile, level, size, true);
            assert!(score.home * 3 > score.away, "{profile} on {level}: {score:?}");
        }
    }
}

#[test]
fn every_style_scores_with_strikes_alone() {
    for profile in ["balanced", "trilearn", "novauro"] {
        let score = against_basic(profile, "park", 3, false);
        assert!(score.home >= 3, "{profile}: {score:?}");
    }
}
