//! `tune`, on matches small enough that one round of its search finds the gain.

use crate::maps::*;
use crate::program::*;

const SLOW: &str =
    r#"{"sports": {"both": {"movement": {"run_chance": 0}, "targeting": {"ball_focus": 0.2}}}}"#;

/// Writes a profile that ignores the ball, and returns the arguments that tune it.
pub fn dawdler(folder: &Folder) -> &'static str {
    folder.write("slow.json", SLOW);
    "tune profile yard --size 1 --seconds 10 --home slow.json --only run_chance,ball_focus,skill"
}

#[test]
fn a_poor_profile_is_improved_in_a_new_file_that_plays_as_claimed() {
    let folder = Folder::new();
    folder.write("slow-tuned.json", "mine");
    let out = printed(&folder, &format!("{} --matches 1 --confirm 80", dawdler(&folder)));
    assert_says(&out, &["the tuned team is stronger", "Wrote slow-tuned-2.json"]);
    assert_eq!(
        [text_of(&folder, "slow.json"), text_of(&folder, "slow-tuned.json")],
        [SLOW, "mine"]
    );
    assert!(!text_of(&folder, "slow-tuned-2.json").contains("skill"), "difficulty is locked");
    let again = json(&folder, &format!("{} --matches 80", offered(&out, "compare")));
    assert_eq!(again["stronger"], "home", "{}", again["verdict"]);
}

#[test]
fn a_poor_scheme_is_improved_and_its_locks_hold() {
    let folder = Folder::new();
    // The second player is tied to the edge of the pitch, and may only move across it.
    let map =
        football(&point(9, "sport_point", (8.0, 3.0), "team=both role=defender radius=2"), "");
    folder.write("maps/a.tmx", &map);
    let arguments = "tune scheme maps/a.tmx --size 2 --seconds 40 --lock x --matches 1 --confirm 2";
    let out = printed(&folder, arguments);
    assert_says(&out, &["point.9.", "Wrote maps/a-tuned.tmx"]);
    assert_eq!(text_of(&folder, "maps/a.tmx"), map);
    let rematch = offered(&out, "compare").replacen("compare", "sim", 1);
    let (lines, _) = traced(&folder, &rematch);
    let (tuned, old) = (&lines[0]["players"][1]["point"], &lines[0]["players"][3]["point"]);
    assert!(tuned["x"] == 8.0 && (tuned["y"] != 3.0 || tuned["radius"] != 2.0), "{tuned}");
    assert_eq!(*old, serde_json::json!({"x": 38.0, "y": 3.0, "radius": 2.0}));
}

#[test]
fn what_cannot_be_tuned_is_refused_before_any_match() {
    let folder = Folder::new();
    folder.write("mine.json", "{}");
    folder.write("rival.json", "{}");
    folder.write("bare.tmx", football("", ""));
    for (arguments, says) in [
        ("profile park --home mine.json -o mine.json", "already used"),
        ("profile park --against start,rival.json -o rival.json", "already used"),
        ("profile bare.tmx -o bare.tmx", "already used"),
        ("profile park --lock lob_bais", "`lob_bias`"),
        ("profile park --only skill", "--difficulty"),
        ("profile park --size 0v1", "nobody to tune"),
        ("scheme bare.tmx", "nobody at home takes a sport point"),
    ] {
        let (status, _, errors) = run(&folder, &format!("tune {arguments}"));
        assert_eq!(status, 2, "{arguments}: {errors}");
        assert_says(&errors, &[says]);
    }
}
