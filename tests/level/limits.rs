//! Past a stated limit comes a refusal that names it.

use crate::maps::*;

#[test]
fn each_limit_is_named() {
    let nested = format!("{}{}", "<group>".repeat(100_000), "</group>".repeat(100_000));
    let tiles = |side: u32| {
        format!(r#"<layer width="{side}" height="{side}">{}</layer>"#, packed(&[0], "zlib"))
    };
    let sliver = r#"<layer width="1" height="1"><data encoding="csv"><chunk x="0" y="0" width="1" height="999999">0</chunk></data></layer>"#;
    for (map, what) in [
        (football("", &nested), "nesting"),
        (football("", &tiles(4096)), "cells"),
        (football("", sliver).replace("<map ", r#"<map infinite="1" "#), "cells"),
        (
            football("", "")
                .replace(r#"width="46" height="28""#, r#"width="99999" height="99999""#),
            "map area",
        ),
        (football(&"<object/>".repeat(50_000), ""), "50000 objects"),
        (football(&point(9, "spawn", (9.0, 9.0), "").repeat(1001), ""), "class spawn"),
        (football("", &"<group/>".repeat(1000)), "1000 layers"),
        (football("", &r#"<tileset source="a.tsx"/>"#.repeat(257)), "tilesets"),
        (format!(r#"{{"layers": [{}0]}}"#, "0,".repeat(2_000_000)), "values"),
        (format!(r#"{{"layers": {}"#, "[".repeat(1000)), "recursion"),
        (" ".repeat(33 << 20), "32 MB"),
    ] {
        assert_says(&refusal(&map), &["limit", what]);
    }
}

#[test]
fn a_template_counts_once_for_each_instance() {
    let folder = Folder::new();
    let points = "1,1 ".repeat(50_000);
    folder.write(
        "big.tx",
        format!(r#"<template><object><polygon points="{points}"/></object></template>"#),
    );
    let error =
        folder.read(football(&r#"<object template="big.tx"/>"#.repeat(10_000), "")).unwrap_err();
    assert_says(&error.to_string(), &["limit", "bytes"]);
}

#[test]
fn declared_sizes_allocate_nothing() {
    let folder = Folder::new();
    folder.write("huge.png", png(60_000, 60_000));
    let tileset = r#"<tileset firstgid="1" tilewidth="1" tileheight="1" tilecount="4000000000"><image source="huge.png"/></tileset>"#;
    assert_says(
        &warnings(&folder.read(football("", tileset)).unwrap()),
        &["huge.png", "too large"],
    );
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    let message = refusal(&football(
        &(0..900).map(|id| point(id, "spawn", (9.0, 9.0), "team=red")).collect::<String>(),
        "",
    ));
    assert_eq!(message.lines().count(), 101);
    assert_says(&message, &["and 800 more"]);
}
