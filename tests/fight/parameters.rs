//! Every parameter does something, and what is generated from their declaration is current.

use crate::request;
use critterball::analysis::{Extras, Trial, Workers};
use critterball::model::Sport;
use critterball::profile::{Direction, Key, params, schema};

/// The first level of choice in a fight.
const FIRST_CHOICES: [&str; 10] = [
    "targeting.retarget_nearest_chance",
    "targeting.retarget_attacker_chance",
    "strikes.stance_strike_chance",
    "strikes.run_strike_chance",
    "strikes.dash_strike_chance",
    "strikes.air_strike_chance",
    "weapons.weapon_use_chance",
    "movement.dash_chance",
    "movement.run_chance",
    "defence.block_chance",
];

fn shipped(path: &str) -> String {
    let path = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn no_parameter_is_disconnected() {
    let dead = params().filter(|param| !Trial::new(param, None).unwrap().is_connected(1));
    assert_eq!(dead.map(|param| param.key).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_quick_check_notices_a_parameter_that_does_nothing() {
    let Ok(Key::Param(param)) = Key::find("ball.shot_range") else { panic!() };
    assert!(!Trial::new(param, Some("ring")).unwrap().is_connected(1), "a brawl has no shots");
}

#[test]
fn the_first_choices_move_their_statistics_the_stated_way() {
    let workers = Workers::new(1).unwrap();
    for key in FIRST_CHOICES {
        let Ok(Key::Param(param)) = Key::find(key) else { panic!("{key} is gone") };
        let evidence = Trial::new(param, None).unwrap().run(&workers, 1, 5).unwrap();
        let rises = evidence.differences.mean().unwrap() > 0.0;
        assert_eq!(rises, param.direction == Direction::Up, "{key}");
    }
}

#[test]
fn every_parameter_names_a_statistic_and_fifty_act_in_a_brawl() {
    let fixture = request("ring", 1, "balanced", "balanced").fixture().unwrap();
    let outcome = Workers::new(1).unwrap().play(&fixture, 1, Extras::default()).unwrap();
    for param in params() {
        let named = outcome.figures.teams.home.stats().iter().filter(|s| s.name == param.statistic);
        assert_eq!(named.count(), 1, "{}", param.key);
    }
    assert!(params().filter(|param| param.stage.sport == Sport::Brawl).count() >= 50);
}

#[test]
fn the_shipped_schema_is_current() {
    assert!(
        shipped("ai_profiles/profile.schema.json") == format!("{:#}\n", schema()),
        "run: critterball params --schema > ai_profiles/profile.schema.json"
    );
}

#[test]
#[cfg(feature = "cli")]
fn the_reference_page_is_current() {
    let page = shipped("docs/parameters.md");
    let printed =
        std::process::Command::new(env!("CARGO_BIN_EXE_critterball")).arg("params").output();
    let tables = String::from_utf8(printed.unwrap().stdout).unwrap();
    assert!(
        tables.contains("defence.block_chance") && page.contains(&tables),
        "run: critterball params --page docs/parameters.md"
    );
    let (_, evidence) = page.split_once("<!-- evidence -->").unwrap();
    for param in params() {
        let mut rows =
            evidence.lines().map(|row| row.split('|').map(str::trim).collect::<Vec<_>>());
        assert!(
            rows.any(|cells| cells.contains(&param.key) && cells.contains(&param.statistic)),
            "run: critterball evidence {} --page docs/parameters.md",
            param.key
        );
    }
}
