//! UvA Trilearn's zone ladder.

use crate::scene::Pitch;
use critterball::ai::ladder_rungs;
use critterball::analysis::{RungCounts, Workers};
use critterball::math::{Dice, Vec2, polar, vec2};
use critterball::model::Arena;
use critterball::runner::MatchRequest;
use std::collections::BTreeSet;

#[test]
fn with_an_open_path_and_a_free_team_mate_zones_1_and_5_pass_and_the_rest_dribble() {
    let arena = Arena::floor(44.0, 26.0).with_goals(6.0, 2.4);
    let pitch = Pitch::new(arena, "trilearn", &["ball.shot_range=0.1"]);
    let expected = [
        (vec2(14.0, 13.0), "1b: pass"),
        (vec2(22.0, 13.0), "2b: fast dribble"),
        (vec2(22.0, 4.0), "3c: fast dribble"),
        (vec2(35.0, 4.0), "4a: fast dribble"),
        (vec2(41.0, 3.0), "5a: pass"),
        (vec2(34.5, 10.0), "6a: fast dribble"),
    ];
    for (ball, rung) in expected {
        let rule = pitch.rule(ball, Vec2::X, &[vec2(36.0, 15.0)], &[vec2(2.0, 24.0)]);
        assert_eq!(rule.as_deref(), Some(rung));
    }
}

#[test]
fn some_scene_reaches_every_rung() {
    let size = vec2(60.0, 40.0);
    let arena = || Arena::floor(size.x, size.y).with_goals(6.0, 2.4);
    // With no keeper, only a player who will not shoot from afar dribbles in front of goal.
    let pitches =
        [&[][..], &["ball.shot_range=0.1"]].map(|set| Pitch::new(arena(), "trilearn", set));
    let mut unreached: BTreeSet<&str> = ladder_rungs().collect();
    let mut dice = Dice::new(1, 0);
    for pitch in pitches.iter().cycle().take(150_000) {
        let anywhere = vec2(dice.unit().sqrt(), dice.unit()) * (size - 4.0) + 2.0;
        // Zones 4 and 5 outplay only a rival at the carrier's heels, at the corner of the area.
        let chased = dice.chance(0.3);
        let ball =
            if chased { vec2(dice.between(50.0, 58.0), dice.between(8.0, 12.0)) } else { anywhere };
        let heels = ball + polar(dice.between(1.3, 1.9), dice.between(-3.1, 3.1));
        let mut around = |most: usize, range: f32| -> Vec<Vec2> {
            let count = dice.below(most + 1);
            let spot = |_| ball + polar(dice.between(1.0, range), dice.between(-3.1, 3.1));
            (0..count).map(spot).map(|spot| spot.clamp(Vec2::ONE, size - 1.0)).collect()
        };
        let (mates, rivals) = (around(4, 20.0), [around(2, 3.5), around(6, 18.0)].concat());
        let (mates, rivals) = if chased { (vec![], vec![heels]) } else { (mates, rivals) };
        let facing = polar(1.0, dice.between(-2.2, 2.2));
        if let Some(rung) = pitch.rule(ball, facing, &mates, &rivals) {
            unreached.remove(rung.as_str());
        }
        if unreached.is_empty() {
            return;
        }
    }
    panic!("no scene reached {unreached:?}");
}

fn rungs_played(level: &str, size: usize) -> Vec<&'static str> {
    let mut request = MatchRequest::new(level, size);
    request.teams.home.profiles = vec!["trilearn".into()];
    request.teams.away.profiles = vec!["trilearn".into()];
    let counts = RungCounts::of_match(&request.fixture().unwrap(), 1, &Workers::new(1).unwrap());
    counts.unwrap().rungs().filter(|&(_, count)| count > 0).map(|(rung, _)| rung).collect()
}

#[test]
fn the_ladder_drives_a_match() {
    let played = rungs_played("park", 5);
    assert!(played.len() >= 12, "{played:?}");
}

#[test]
fn the_side_view_has_no_wings() {
    let played = rungs_played("alley", 3);
    assert!(played.len() >= 3, "{played:?}");
    assert!(!played.iter().any(|rung| rung.starts_with(['3', '4', '5'])), "{played:?}");
}
