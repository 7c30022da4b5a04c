//! The options, exit statuses and output of `sim` and `soak`.

use crate::maps::*;
use crate::program::*;
use serde_json::{Value, json};

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn a_seed_gives_one_match_whatever_the_jobs_trace_or_split() {
    let folder = Folder::new();
    let play = |more: &str| json(&folder, &format!("sim park --size 3 --seconds 10 {more}"));
    let whole = play("--matches 4 --seed 7 --jobs 1");
    assert_eq!(column(&whole["matches"], "seed"), json!([7, 8, 9, 10]));
    assert_eq!(whole, play("--matches 4 --seed 7 --jobs 3 --trace t.jsonl --report r.html"));
    let matches = |results: Value| results["matches"].as_array().unwrap().clone();
    let split = [matches(play("--seed 7")), matches(play("--seed 8 --matches 3"))].concat();
    assert_eq!(split, matches(whole));
    assert!(split.windows(2).all(|pair| pair[0]["hash"] != pair[1]["hash"]));
    // The hash covers what happened, and not a setting that had no effect.
    assert_eq!(matches(play("--seed 7 --score-limit 99"))[0], split[0]);
    assert!(split[0]["ticks"].as_u64().unwrap() > 600 && split[0]["score"]["away"].is_u64());
}

#[test]
fn every_parameters_statistic_is_in_the_results() {
    let folder = Folder::new();
    let results = json(&folder, "sim ring --size 1v0 --seconds 1");
    for param in json(&folder, "params").as_array().unwrap() {
        let name = param["statistic"].as_str().unwrap();
        assert!(["home", "away"].iter().all(|team| results["stats"][team][name].is_number()));
        assert!(["min", "max", "default"].iter().all(|key| param[key].is_number()), "{param}");
        assert!(param["direction"] == "up" || param["direction"] == "down");
    }
}

#[test]
fn the_trace_shows_the_teams_that_the_options_ask_for() {
    let folder = Folder::new();
    folder.write("a.tmx", std::fs::read(sample("football.tmx")).unwrap());
    let teams = "--size 5v2 --home rookie,pro --home-characters bear,fox,hare \
                 --away-set tactics.sport_points=false";
    let (lines, results) = traced(&folder, &format!("sim a.tmx --seconds 5 --seed 3 {teams}"));
    let (start, players) = (&lines[0], &lines[0]["players"]);
    assert_eq!(
        json!([start["type"], start["seed"], start["sport"]]),
        json!(["match", 3, "football"])
    );
    assert_eq!(start["pitch"], json!({"x": 3.0, "y": 2.0, "length": 40.0, "width": 24.0}));
    let words = |key| column(players, key).to_string().replace(['"', '[', ']'], "");
    assert_eq!(words("id"), "0,1,2,3,4,5,6");
    assert_eq!(words("team"), "home,home,home,home,home,away,away");
    assert_eq!(words("character"), "bear,fox,hare,bear,fox,hare,bear");
    assert_eq!(words("profile"), "rookie,pro,rookie,pro,rookie,balanced,balanced");
    assert_eq!(words("role"), "halfback,forward,defender,halfback,forward,halfback,halfback");
    assert_eq!(players[0]["point"], Value::Null);
    assert_eq!(players[4]["point"], json!({"x": 33.0, "y": 14.0, "radius": 8.0}));

    let frames: Value = lines.iter().filter(|line| line["type"] == "frame").cloned().collect();
    let last = results["matches"][0]["ticks"].as_u64().unwrap();
    assert_eq!(column(&frames, "tick"), (6..=last).step_by(6).collect::<Value>());
    assert_eq!(frames[0]["live"], false);
    assert_eq!(frames[0]["players"].as_array().unwrap().len(), 7);
    assert!(lines[1..].is_sorted_by_key(|line| line["tick"].as_u64()));
    assert_eq!(lines.iter().find(|line| line["type"] == "restart").unwrap()["reason"], "kickoff");

    let (brawl, _) = traced(&folder, "sim ring --size 1 --seconds 1");
    assert_eq!((&brawl[0]["sport"], &brawl[1]["ball"]), (&json!("brawl"), &Value::Null));
}

#[test]
fn bad_usage_exits_with_2_and_a_bad_file_with_1() {
    let folder = Folder::new();
    folder.write("bad.json", r#"{"ball": {"shot_rang": 0.5}}"#);
    folder.write("a.tmx", football("", ""));
    for (arguments, status, says) in [
        ("sim", 2, "LEVEL"),
        ("sim park --size 12", 2, "1 to 11"),
        ("sim park --size 0v0", 2, "1 to 11"),
        ("sim park --seconds nan", 2, "expected seconds"),
        ("sim park --matches 0", 2, "--matches"),
        ("sim park --home-set tactics.lobz=true", 2, "tactics.lobs"),
        ("sim park --home-set ball.lob_bias=9", 2, "outside the range"),
        ("sim a.tmx --trace ./a.tmx", 2, "already used"),
        ("sim park --trace t --report t", 2, "already used"),
        ("sim prak", 1, "\"park\""),
        ("sim gone.tmx", 1, "gone.tmx"),
        ("sim park --away bad.json", 1, "bad.json"),
        ("sim park --away-characters haer", 1, "`hare`"),
        ("sim stadium --home-scheme 9-0-1", 1, "4-4-2"),
        ("sim stadium --home-scheme a.tmx", 1, "does not fit"),
    ] {
        let (code, out, errors) = run(&folder, arguments);
        assert_eq!((code, out.as_str()), (status, ""), "{arguments}: {errors}");
        assert_says(&errors, &[says]);
    }
}

#[test]
fn random_matches_do_not_break_and_can_be_played_again() {
    let folder = Folder::new();
    assert_says(&printed(&folder, "soak --matches 40 --seconds 20"), &["40 matches", "no panic"]);
    let saved = printed(&folder, "soak --matches 1 --seed 4 --seconds 30 --save cases");
    let score = &json(&folder, offered(&saved, "sim"))["matches"][0]["score"];
    let scores = score["home"].as_u64().unwrap() + score["away"].as_u64().unwrap();
    assert_says(&saved, &[&format!("with {scores} scores")]);
}
