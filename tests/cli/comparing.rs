//! `compare`, and the report.

use crate::maps::*;
use crate::program::*;
use serde_json::json;

#[test]
fn a_real_difference_is_found_and_a_mirror_match_is_even() {
    let folder = Folder::new();
    crate::tuning::dawdler(&folder);
    let compare =
        |sides: &str| json(&folder, &format!("compare yard {sides} --size 1 --seconds 30"));
    let uneven = compare("slow.json pro --matches 30");
    assert_eq!((&uneven["stronger"], &uneven["matches"]), (&json!("away"), &json!(30)));
    assert_says(uneven["verdict"].as_str().unwrap(), &["real", "pro is stronger than slow.json"]);
    let scores = &uneven["players"][1]["stats"]["scores"];
    assert!(scores["low"].as_f64() < scores["high"].as_f64(), "{scores}");

    let even = compare("pro pro --matches 6");
    assert_eq!((&even["different"], &even["win_rate"]["value"]), (&json!(false), &json!(0.5)));
}

#[test]
fn schemes_drawn_for_home_alone_are_mirrored_for_the_other_end() {
    let folder = Folder::new();
    let scheme = |name: &str, id, x| {
        layer(&(properties(&format!("scheme={name}")) + &point(id, "sport_point", (x, 9.0), "")))
    };
    folder.write("a.tmx", football("", &(scheme("high", 8, 35.0) + &scheme("low", 9, 8.0))));
    let sides = "a.tmx --size 2 --seconds 1 --home-scheme high --away-scheme low";
    let (lines, _) = traced(&folder, &format!("sim {sides}"));
    assert_eq!(lines[0]["players"][3]["point"], json!({"x": 38.0, "y": 9.0, "radius": 6.0}));
    let out = printed(&folder, &format!("compare {sides} --matches 2"));
    assert_says(&out, &["home: balanced (high)", "away: balanced (low)"]);
}

#[cfg(unix)]
#[test]
fn names_stay_text_in_the_report_and_its_commands_replay_the_moment() {
    let folder = Folder::new();
    let name = "<img src=x> $(touch hit) 'a'.tmx";
    // Nobody can reach the ball, so it stalls.
    let tower = format!(
        r#"<object id="8" type="platform" x="720" y="432" width="32" height="32">{}</object>"#,
        properties("height=9")
    );
    folder.write(name, football(&(tower + &point(9, "ball_spawn", (23.0, 14.0), "")), ""));
    let quoted = shlex::try_quote(name).unwrap();
    printed(&folder, &format!("sim {quoted} --size 2 --seconds 10 --seed 5 --report r.html"));
    let page = text_of(&folder, "r.html");
    assert_says(
        &page,
        &["&lt;img src=x&gt;", "Shot map", "Pass network", "halfbacks", "<td>Stall</td>"],
    );
    assert!(!page.contains("<img") && !page.contains("<script") && !page.contains("http"));

    let code = page.split("<code>").nth(1).unwrap().split("</code>").next().unwrap();
    let code = quick_xml::escape::unescape(code).unwrap();
    let (record, _) = code.split_once(" --at ").unwrap();
    let script = format!("critterball() {{ \"$0\" \"$@\"; }}; {record} --verify");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, PROGRAM]).current_dir(folder.path(""));
    let (status, out, errors) = outcome(shell.output().unwrap());
    assert_eq!(status, 0, "{errors}");
    assert_says(&out, &["reproduced", "seed 5"]);
    assert!(!folder.path("hit").exists());
}
