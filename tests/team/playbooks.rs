//! Files of set plays.

use crate::stage::{Stage, fixture};
use critterball::model::Team;
use critterball::profile::{Playbook, ProfileError};

const GUIDE: &str = include_str!("../../docs/set-plays.md");

fn example() -> &'static str {
    GUIDE.split("```json").nth(1).unwrap().split("```").next().unwrap()
}

fn load(json: &str) -> Result<Playbook, ProfileError> {
    Playbook::load("mine.json", &[("mine.json", json)])
}

#[test]
fn the_guides_example_is_played_as_written() {
    let (playbook, fixture) = (load(example()).unwrap(), fixture("fives", [5, 0], [5, 0], &[]));
    let plan = fixture.plan().retrained(Team::Home, |old| old.with_playbook(playbook.clone()));
    let mut stage = Stage::new(&fixture.replanned(plan).unwrap(), 1);
    assert!(stage.until(180.0, |stage| !stage.following("overlap").is_empty()));
    let runner = stage.following("overlap")[0];
    let target = stage.local(stage.thoughts[runner].target.unwrap());
    assert!(target.x > stage.ball().x + 3.0, "{target}");
    assert_eq!(stage.count("kick-off"), 0);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_plays() {
    let saved =
        format!("\u{feff}{}", example().replace('\n', "\r\n").replace("open_play", " Open_Play"));
    assert_eq!(load(&saved).unwrap().names().collect::<Vec<_>>(), ["overlap"]);
}

#[test]
fn an_error_names_the_file_the_place_and_the_cause() {
    let slips = [
        ("open_play", "open_paly", "plays[0].when.moment", "open_play"),
        ("\"within_m\"", "\"withn_m\"", "plays[0].parts[0]", "within_m"),
        ("[\"runner\"]", "[\"runer\"]", "plays[0].steps[0].pass_to", "runner"),
        ("\"ours\"", "\"theirs\"", "plays[0].steps[0].pass_to", "the ball is theirs"),
        ("[-0.2, 0.6]", "[0.6, -0.2]", "plays[0].when.depth", "0.6"),
        ("\"timeout_s\": 2", "\"timeout_s\": 200", "plays[0].steps[0].timeout_s", "15"),
        ("\"timeout_s\": 2", "\"timeout_s\": \"2\"", "plays[0].steps[0].timeout_s", "string"),
        ("\"halfback\"", "\"keeper\"", "plays[0].parts[0].roles", "keeper"),
        ("\"version\": 1,", "\"version\": 1", "line", "expected"),
    ];
    for (right, wrong, place, cause) in slips {
        assert!(example().contains(right), "{right}");
        let error = load(&example().replace(right, wrong)).unwrap_err().to_string();
        assert!(["mine.json", place, cause].iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_plays_without_a_panic() {
    let (standard, fixture) = (Playbook::default(), fixture("stadium", [6, 0], [6, 0], &[]));
    let lines: Vec<&str> = standard.json().lines().collect();
    let mut played = 0;
    for lost in 0..lines.len() {
        let Ok(playbook) = load(&[&lines[..lost], &lines[lost + 1..]].concat().join("\n")) else {
            continue;
        };
        let plan = fixture.plan().retrained(Team::Home, |old| old.with_playbook(playbook.clone()));
        Stage::new(&fixture.replanned(plan).unwrap(), lost as u64).play(15.0);
        played += 1;
    }
    assert!((1..lines.len() / 2).contains(&played));
}
