//! The Tiled project, templates and starter map.

use crate::maps::*;
use critterball::level::{Level, kit};
use serde_json::Value;

fn unpacked() -> Folder {
    let folder = Folder::new();
    for (path, contents) in kit() {
        folder.write(path.to_str().unwrap(), contents);
    }
    folder
}

#[test]
fn the_projects_defaults_are_the_games() {
    let folder = unpacked();
    let block = r#"<object id="9" type="platform" x="320" y="320" width="32" height="32"/>"#;
    let rest =
        [block, &point(10, "sport_point", (30.0, 9.0), ""), &point(11, "spawn", (9.0, 9.0), "")]
            .concat();
    let hoops =
        [PITCH, &point(2, "hoop", (5.0, 14.0), ""), &point(3, "hoop", (41.0, 14.0), "team=away")]
            .concat();
    for map in [football(&rest, ""), map(&layer(&hoops))] {
        let map = map.replace("<map ", r#"<map class="level" "#);
        let (with, without) = (folder.read(&map).unwrap(), level(&map));
        assert!(with.files.contains(&folder.path("critterball.tiled-project")));
        assert_eq!(arena(&with), arena(&without));
        assert_eq!(with.suggested_size, without.suggested_size);
    }
}

#[test]
fn every_drop_down_entry_is_accepted() {
    let text = std::fs::read_to_string(unpacked().path("critterball.tiled-project")).unwrap();
    let project: Value = serde_json::from_str(&text).unwrap();
    let types = project["propertyTypes"].as_array().unwrap();
    let words = |name: &str| {
        types.iter().find(|entry| entry["name"] == name).unwrap()["values"].as_array().unwrap()
    };
    for (list, class, name) in [
        ("role", "sport_point", "role"),
        ("point_team", "sport_point", "team"),
        ("spawn_team", "spawn", "team"),
    ] {
        let with = |word: &Value| {
            arena(&level(&football(
                &point(9, class, (30.0, 9.0), &format!("{name}={}", word.as_str().unwrap())),
                "",
            )))
        };
        let arenas: Vec<_> = words(list).iter().map(with).collect();
        assert!(arenas.windows(2).all(|pair| pair[0] != pair[1]), "{list}");
    }
}

#[test]
fn the_starter_is_clean_and_the_templates_make_a_level() {
    let folder = unpacked();
    assert_eq!(warnings(&Level::open(&folder.path("starter/starter.tmx")).unwrap()), "");
    let place = |name: &str, x: u32, pairs: &str| {
        format!(
            r#"<object template="templates/{name}.tx" x="{x}" y="200">{}</object>"#,
            properties(pairs)
        )
    };
    let rest = [
        "platform",
        "ledge",
        "forward",
        "defender",
        "halfback",
        "keeper",
        "spawn",
        "ball_spawn",
        "weapon_spawn",
    ];
    for (target, home, away) in [("goal", 52, 1380), ("hoop", 140, 1340)] {
        let ends =
            [place("pitch", 100, ""), place(target, home, ""), place(target, away, "team=away")]
                .concat();
        let arena = arena(
            &folder
                .read(map(&layer(&(ends + &rest.map(|name| place(name, 400, "")).concat()))))
                .unwrap(),
        );
        assert_eq!((arena.platforms.len(), arena.sport_points.away.len()), (2, 4));
        assert_eq!(
            (arena.spawns.len(), arena.weapon_spawns.len(), arena.ball_spawn.is_some()),
            (1, 1, true)
        );
    }
}
