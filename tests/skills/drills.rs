//! A short run of every drill. `critterball drill` has the long ones.

use critterball::analysis::Workers;
use critterball::analysis::drills::{ALL, Card, Drill, Gym, Verdict};
use critterball::profile::Personality;
use critterball::runner::Playback;

fn gym(profile: &str) -> Gym {
    Gym::new(Personality::built_in(profile).unwrap(), &[]).unwrap()
}

fn named(name: &str) -> &'static Drill {
    ALL.iter().find(|drill| drill.name == name).unwrap()
}

fn card(gym: &Gym, drill: &Drill, runs: u64) -> Card {
    drill.measure(gym, &Workers::new(1).unwrap(), 500, runs).unwrap()
}

/// Fails if a figure's whole interval is off its target.
fn none_is_missed(family: &str, runs: u64) {
    let gym = gym("balanced");
    let mut judged = 0;
    for drill in ALL.iter().filter(|drill| drill.name.starts_with(family)) {
        for (label, figure) in card(&gym, drill, runs).figures() {
            let (verdict, seen) = (figure.verdict(), figure.estimate());
            assert_ne!(verdict, Some(Verdict::Missed), "{}: {label}: {seen:?}", drill.name);
            judged += usize::from(verdict.is_some());
        }
    }
    assert!(judged > 0, "{family} has no target");
}

#[test]
fn a_pass_to_a_running_team_mate_is_trapped() {
    let trapped = card(&gym("balanced"), named("pass"), 300).value("trapped").unwrap();
    assert!(trapped >= 0.95, "{trapped}");
}

#[test]
fn a_dribbler_keeps_the_ball_at_speed() {
    none_is_missed("dribble", 100);
}

#[test]
fn the_smart_dribble_keeps_the_ball_more_often_than_the_simple_one() {
    let card = card(&gym("balanced"), named("shield"), 1000);
    assert!(card.value("smart minus simple").unwrap() > 0.0);
}

#[test]
fn shots_score_as_often_as_predicted() {
    ["shot.open", "shot.goal", "shot.hoop"].into_iter().for_each(|name| none_is_missed(name, 1200));
}

#[test]
fn every_keeper_stops_most_shots_and_beats_a_plain_defender() {
    none_is_missed("keeper", 200);
}

#[test]
fn no_keeper_is_unbeatable() {
    let gym = gym("balanced");
    for drill in ALL.iter().filter(|drill| drill.name.starts_with("keeper")) {
        assert!(card(&gym, drill, 100).value("on-target shots stopped").unwrap() < 0.9);
    }
}

#[test]
fn the_assist_passes_traps_dribbles_and_aims_for_a_person() {
    none_is_missed("person", 150);
}

#[test]
fn a_character_with_no_touch_does_it_all_with_strikes() {
    none_is_missed("strikes", 100);
}

#[test]
fn a_drill_shows_a_slow_keeper_up() {
    let stopped = |profile| {
        card(&gym(profile), named("keeper.portugal"), 150).value("on-target shots stopped")
    };
    assert!(stopped("rookie") < stopped("champion"));
}

#[test]
fn every_drill_can_be_watched_and_the_seed_picks_the_run() {
    let gym = gym("balanced");
    for drill in ALL {
        let [film, again, other] = [1, 1, 2].map(|seed| drill.film(&gym, seed));
        assert!(film.hash() == again.hash() && film.hash() != other.hash(), "{}", drill.name);
        Playback::verify(film).unwrap();
    }
}
