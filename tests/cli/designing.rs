//! `check`, `preview` and `kit`, run as a designer runs them.

use crate::maps::*;
use crate::program::run;
use critterball::cast;
use std::fs;

fn block(id: u32, [x, y, width, height]: [u32; 4], pairs: &str) -> String {
    let properties = properties(pairs);
    format!(
        r#"<object id="{id}" type="platform" x="{x}" y="{y}" width="{width}" height="{height}">{properties}</object>"#
    )
}

#[test]
fn the_kit_passes_a_strict_check_and_never_overwrites() {
    let folder = Folder::new();
    assert_eq!(run(&folder, "kit mine").0, 0);
    let (status, out, errors) = run(&folder, "check --strict --quiet mine");
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_says(
        &out,
        &[
            "starter.tmx: ok",
            "stadium.tmx: ok",
            "balanced.json: ok (profile)",
            "standard.json: ok",
            "hare.json: ok (character",
        ],
    );

    let edited = folder.write("mine/levels/park.tmx", "mine");
    fs::remove_file(folder.path("mine/ai_profiles/profile.schema.json")).unwrap();
    assert_says(&run(&folder, "kit mine").1, &["Files written: 1.", "park.tmx"]);
    assert_eq!(fs::read_to_string(edited).unwrap(), "mine");
}

#[test]
fn check_shows_who_goes_where() {
    let folder = Folder::new();
    folder.write("a.tmx", fs::read(sample("football.tmx")).unwrap());
    let (status, out, _) = run(&folder, "check a.tmx");
    assert_eq!(status, 0);
    assert_eq!(out.matches("H F D H F D H F D H F").count(), 2);
    let last = out.lines().rfind(|line| line.starts_with('|')).unwrap();
    assert_says(last, &["11", "forward", "object 6", "13.0, 14.0", "10.0"]);
    assert_says(&run(&folder, "check stadium").1, &["\"4-4-2\"", "\"3-4-3\"", "keeper"]);
}

#[test]
fn check_goes_through_every_file_and_fails_if_any_does() {
    let folder = Folder::new();
    folder.write(
        "a.tmx",
        football(
            &point(9, "sport_point", (30.0, 14.0), "team=both profile=balancd character=gone.json"),
            "",
        ),
    );
    folder.write("b.json", r#"{"tactics": {"lobz": true}}"#);
    folder.write("c.json", cast::source("hare").unwrap().replacen("\"radius\"", "\"radios\"", 1));
    folder.write("d.json", r#"{"matches": []}"#);
    folder.write("e.json", fs::read(sample("same/tiles/json.tmj")).unwrap());
    let (status, out, errors) = run(&folder, "check . nothing");
    assert_eq!(status, 1);
    assert_says(&out, &["a.tmx: failed, 2 errors", "d.json: skipped", "e.json: ok"]);
    assert_says(
        &errors,
        &[
            "object 9: its profile",
            "balancd",
            "gone.json",
            "lobz",
            "radios",
            "nothing: no such",
            "4 of 5 files",
        ],
    );
    assert_eq!(run(&folder, "check").0, 2);
}

#[test]
fn check_names_what_is_out_of_reach() {
    let folder = Folder::new();
    let tower = [
        block(8, [640, 200, 192, 192], "height=7"),
        point(9, "sport_point", (23.0, 9.0), "team=both"),
        point(10, "spawn", (22.0, 9.0), ""),
    ];
    folder.write("tower.tmx", football(&tower.concat(), ""));
    let (status, _, errors) = run(&folder, "check tower.tmx");
    assert_eq!(status, 0);
    assert_says(
        &errors,
        &[
            "object 9: no character can reach",
            "object 10: no character can reach",
            "object 8: the ball could lodge",
        ],
    );
    assert_eq!(run(&folder, "check --strict tower.tmx").0, 1);

    let hoops = [
        PITCH,
        &point(2, "hoop", (5.0, 14.0), "height=19"),
        &point(3, "hoop", (41.0, 14.0), "team=away"),
    ];
    folder.write("high.tmx", map(&layer(&hoops.concat())));
    let (status, _, errors) = run(&folder, "check high.tmx");
    assert_eq!(status, 1);
    assert_says(&errors, &["object 2: no character can lift the ball"]);
}

#[test]
fn preview_draws_each_size_and_keeps_names_as_text() {
    let folder = Folder::new();
    let named = point(9, "sport_point", (30.0, 14.0), "")
        .replace("<object ", r#"<object name="&lt;script&gt;&#1;" "#);
    folder.write("a.tmx", football(&named, ""));
    assert_eq!(run(&folder, "preview a.tmx -o a.svg").0, 0);
    let svg = fs::read_to_string(folder.path("a.svg")).unwrap();
    assert_eq!((svg.matches(" a side:").count(), svg.matches("<ellipse").count()), (11, 30));
    assert!(svg.contains("&lt;script&gt;") && !svg.contains("<script"));

    assert_eq!(run(&folder, "preview a.tmx --size 3").0, 0);
    assert!(imagesize::size(folder.path("a-preview.png")).unwrap().width > 800);
    assert_eq!(run(&folder, "preview a.tmx -o a.tmx").0, 2);
    assert_eq!(run(&folder, "preview a.tmx --scheme none").0, 1);
}
