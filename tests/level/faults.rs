//! A bad level is refused with its file, place and cause.

use crate::maps::*;
use critterball::level::Level;

#[test]
fn every_broken_sample_is_refused_with_its_cause() {
    let causes: [(&str, &[&str]); 10] = [
        ("both-goals-home", &["object 5", "home already defends a goal", "away has no goal"]),
        ("class-typo", &["layer \"sport\", object 3", "sport_pont", "\"sport_point\""]),
        ("cut-short", &["line 8", "cut short"]),
        ("isometric", &["isometric", "orthogonal"]),
        ("merge-conflict", &["line 6", "merge conflict"]),
        ("negative-radius", &["object 3", "radius", "-7"]),
        ("no-pitch", &["no pitch"]),
        ("points-but-no-goals", &["no goals or hoops"]),
        ("property-typo", &["object 3", "priorty", "\"priority\""]),
        ("role-typo", &["object 4", "defnder", "\"defender\""]),
    ];
    assert_eq!(files_under(&sample("broken")).len(), causes.len());
    for (name, parts) in causes {
        let message = Level::open(&sample(&format!("broken/{name}.tmx"))).unwrap_err().to_string();
        assert_says(&message, parts);
        assert!(message.lines().all(|line| line.contains(name)), "{message}");
    }
}

#[test]
fn all_problems_are_reported_at_once_even_with_no_pitch() {
    let objects = [
        point(4, "sport_point", (9.0, 9.0), "role=defnder priority=1.5 keeper=maybe radius=nan"),
        point(5, "sport_pont", (9.0, 9.0), "role=forward"),
        r#"<object id="6" x="inf"/><object id="7" template="gone.tx"/>"#.into(),
    ];
    let body = format!(
        r#"{}<group name="all">{}</group>"#,
        properties("veiw=side"),
        layer(&objects.concat())
    );
    let parts = [
        "defnder",
        "1.5",
        "maybe",
        "nan",
        "sport_pont",
        "inf",
        "gone.tx",
        "veiw",
        "no pitch",
        "layer \"all/sport\", object 7",
    ];
    assert_says(&refusal(&map(&body)), &parts);
}

#[test]
fn a_slip_is_an_error_only_when_it_is_clear() {
    let with = |class, pairs| football(&point(9, class, (30.0, 14.0), pairs), "");
    for (pairs, meant) in [
        ("taem=away", "team"),
        ("rol=defender", "role"),
        ("Raduis=3", "radius"),
        ("keper=true", "keeper"),
        ("charcter=hare", "character"),
    ] {
        assert_says(&refusal(&with("sport_point", pairs)), &["object 9", &format!("\"{meant}\"")]);
    }
    assert_says(&refusal(&with("SportPoint", "priority=1")), &["\"sport_point\""]);
    assert_says(&refusal(&football("", "").replacen("goal", "gaol", 1)), &["object 2", "\"goal\""]);
    assert_says(&refusal(&football("", &properties("pixels_per_meter=16"))), &["pixels_per_metre"]);
    assert_eq!(level(&with("sport_point", "priorty=9 priority=1")).warnings, []);
    assert_says(&warnings(&level(&with("platfrom", ""))), &["object 9", "\"platform\""]);
    assert_says(&warnings(&level(&with("", "role=forward priority=1"))), &["object 9", "no class"]);
}

#[test]
fn impossible_layouts_are_refused() {
    let plain = football("", "");
    for (map, cause) in [
        (football(PITCH, ""), "already a pitch"),
        (football(&point(9, "hoop", (9.0, 9.0), ""), ""), "both goals and hoops"),
        (football(&point(9, "platform", (9.0, 9.0), ""), ""), "no size"),
        (football(&point(9, "sport_point", (9.0, 9.0), "team=home Team=away"), ""), "set twice"),
        (plain.replace(r#"x="1376""#, r#"x="200""#), "same half"),
        (plain.replace(r#"x="1376""#, r#"x="1500""#), "beyond the pitch"),
        (plain.replace(r#"x="1376""#, r#"x="720""#), "halfway line"),
        (plain.replace(r#"x="1376""#, r#"x="1376" rotation="30""#), "tilted"),
        (plain.replace(r#"width="1280""#, r#"width="-1280""#), "width cannot be \"-1280\""),
        (football("", &properties("pixels_per_metre=1")), "pixels_per_metre"),
    ] {
        assert_says(&refusal(&map), &[cause]);
    }
}

#[test]
fn files_that_are_not_maps_say_so() {
    for (text, cause) in [
        ("", "empty"),
        ("hello", "not a Tiled map"),
        (r#"{"fight": {}}"#, "not a Tiled map"),
        ("<tileset/>", "holds \"tileset\""),
        (r#"{"type": "map", "layers": ["#, "cut short"),
        ("<map></layer>", "line 1"),
        ("<map/>", "has no orientation"),
    ] {
        assert_says(&refusal(text), &["level.tmx", cause]);
    }
    assert_says(&Level::load("stadum").unwrap_err().to_string(), &["\"stadium\""]);
    assert_says(&Level::load("gone.tmx").unwrap_err().to_string(), &["gone.tmx", "no such file"]);
}

#[test]
fn whatever_could_hide_an_objects_values_is_an_error() {
    let folder = Folder::new();
    let refusal = |map: String| folder.read(map).unwrap_err().to_string();
    folder.write("loop.tx", r#"<template><object template="loop.tx"/></template>"#);
    assert_says(
        &refusal(football(r#"<object id="9" template="loop.tx"/>"#, "")),
        &["object 9", "loop.tx"],
    );
    let tileset = r#"<tileset firstgid="1" source="gone.tsx"/>"#;
    assert_says(
        &refusal(football(r#"<object id="9" gid="1"/>"#, tileset)),
        &["object 9", "gone.tsx"],
    );
    folder.write("game.tiled-project", "{,}");
    assert_says(&refusal(football("", "")), &["game.tiled-project", "line 1"]);
}

#[test]
fn damaged_tile_data_names_its_layer() {
    for data in [
        r#"<data encoding="csv">1,2,3</data>"#.into(),
        packed(&[1; 3], "zlib"),
        packed(&[1; 5], "gzip"),
        packed(&[1; 4], "").replace('A', "!"),
    ] {
        let tiles = format!(r#"<layer name="grass" width="2" height="2">{data}</layer>"#);
        assert_says(&refusal(&football("", &tiles)), &["layer \"grass\"", "damaged"]);
    }
}
