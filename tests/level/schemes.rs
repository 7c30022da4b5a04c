//! Named schemes, and advice about them.

use crate::maps::*;
use critterball::model::{PerTeam, Team};

fn scheme(name: &str, objects: &str) -> String {
    format!(
        r#"<objectgroup name="{name}">{}{objects}</objectgroup>"#,
        properties(&format!("scheme={name}"))
    )
}

#[test]
fn a_team_plays_its_first_scheme_and_the_points_outside_any() {
    let at = |id, pairs| point(id, "sport_point", (23.0, 14.0), pairs);
    let layers = [
        scheme("Bus", &at(7, "team=away")),
        scheme("Wide", &at(6, "team=both")),
        scheme("free", ""),
        scheme("WIDE", &at(4, "")),
    ];
    let level = level(&football(&at(5, "team=both"), &layers.concat()));
    assert_eq!(level.scheme_names(Team::Home), ["Wide", "free"]);
    assert_eq!(level.scheme_names(Team::Away), ["Bus", "Wide", "free"]);
    let ids = |team, name| -> Vec<_> {
        level.points(team, name).unwrap().iter().filter_map(|point| point.origin.object).collect()
    };
    assert_eq!(ids(Team::Home, None), [4, 5, 6]);
    assert_eq!(ids(Team::Away, None), [5, 7]);
    assert_eq!(ids(Team::Away, Some(" wide")), [5, 6]);
    assert_eq!(ids(Team::Home, Some("free")), [5]);
    let borrowed = level.scheme(Team::Home, Some("bus")).unwrap().points;
    let borrowed: Vec<_> = borrowed.iter().map(|p| (p.origin.object, p.mirrored)).collect();
    assert_eq!(borrowed, [(Some(5), false), (Some(7), true)]);
    let error = level.arena(PerTeam { home: Some("van"), away: None }).unwrap_err();
    assert_says(&error.to_string(), &["home has no scheme called \"van\"", "\"Wide\", \"free\""]);
}

#[test]
fn advice_names_each_doubtful_point_once() {
    let many: String = (0..11)
        .map(|n| point(10 + n, "sport_point", (23.0, 14.0), &format!("team=both priority={n}")))
        .collect();
    let advice = warnings(&level(&football(&many, "")));
    assert_eq!(advice.lines().count(), 1);
    assert_says(&advice, &["object 10", "no team size uses"]);

    let doubtful = [
        point(4, "sport_point", (5.0, 14.0), "role=forward"),
        point(5, "sport_point", (41.0, 14.0), "keeper=true"),
        point(6, "sport_point", (30.5, 10.5), "priority=1"),
        point(7, "sport_point", (50.0, 14.0), "priority=2"),
        r#"<object id="8" type="platform" x="960" y="320" width="32" height="32"/>"#.into(),
    ];
    assert_says(
        &warnings(&level(&football(&doubtful.concat(), ""))),
        &[
            "away has no sport points",
            "object 4: this forward is deep",
            "object 5: priority 0 is tied with object 4",
            "object 5: this keeper point is outside",
            "object 6: this point is inside a platform, object 8",
            "object 7: this sport_point is 7.0 m outside",
        ],
    );
}
