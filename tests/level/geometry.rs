//! From pixels to metres.

use crate::maps::*;
use critterball::level::Level;
use critterball::math::{Span, vec2, vec3};
use critterball::model::{Goal, Mouth, Sport, Team};

fn home_goal(map: &str) -> Goal {
    match arena(&level(map)).defended_by(Team::Home).unwrap().mouth {
        Mouth::Goal(goal) => goal,
        Mouth::Hoop(_) => panic!("a hoop"),
    }
}

#[test]
fn the_sample_is_read_in_the_maps_frame() {
    let arena = arena(&Level::open(&sample("football.tmx")).unwrap());
    assert_eq!((arena.pitch.min, arena.pitch.size()), (vec2(3.0, 2.0), vec2(40.0, 24.0)));
    let forward = &arena.sport_points.home[0];
    assert_eq!((forward.zone.centre, forward.zone.radius()), (vec2(33.0, 14.0), 7.0));
    let goal =
        Goal { line: 3.0, back: 1.5, posts: Span::new(11.0, 17.0), heights: Span::new(0.0, 2.4) };
    assert_eq!(arena.targets[0].mouth, Mouth::Goal(goal));
}

#[test]
fn a_goal_that_just_misses_the_end_stands_against_it() {
    let at = |x: i32| home_goal(&football("", "").replace(r#"x="48""#, &format!(r#"x="{x}""#)));
    for x in [30, 43, 53] {
        assert_eq!(at(x), at(48), "{x}");
    }
    for x in [92, 96, 101] {
        assert_eq!((at(x).back, at(x).inwards()), (3.0, -1.0), "{x}");
    }
    assert_eq!((at(192).line, at(192).back), (7.5, 6.0));
}

#[test]
fn in_the_side_view_heights_come_from_the_drawing() {
    let ledge = format!(
        r#"<object id="8" type="platform" x="320" y="768" width="128" height="8">{}</object>"#,
        properties("one_way=true height=9")
    );
    let objects = [
        ledge,
        point(9, "sport_point", (12.0, 23.0), ""),
        point(10, "sport_point", (12.0, 25.5), ""),
        point(11, "spawn", (12.0, 24.1), "team=both"),
        point(12, "ball_spawn", (23.0, 20.0), ""),
    ];
    let map =
        football(&objects.concat(), &properties("view=side")).replace(r#"y="352""#, r#"y="637""#);
    let arena = arena(&level(&map));
    assert_eq!((arena.pitch.min.y, arena.pitch.max.y, arena.ceiling), (0.0, 0.0, 24.0));
    assert_eq!((arena.platforms[0].bounds.min.z, arena.platforms[0].bounds.max.z), (1.75, 2.0));
    assert_eq!(
        arena.sport_points.home.iter().map(|point| point.floor).collect::<Vec<_>>(),
        [2.0, 0.0]
    );
    let spawns: Vec<_> = arena.spawns.iter().map(|spawn| (spawn.position, spawn.team)).collect();
    assert_eq!(
        spawns,
        [(vec3(12.0, 0.0, 2.0), Some(Team::Home)), (vec3(34.0, 0.0, 0.0), Some(Team::Away))]
    );
    assert_eq!(arena.ball_spawn, Some(vec3(23.0, 0.0, 6.0)));
    assert_eq!(home_goal(&map).heights.min, 0.0);
}

#[test]
fn a_turned_oval_bounds_its_holder_as_drawn_and_is_mirrored() {
    let oval = format!(
        r#"<object id="9" type="sport_point" x="320" y="160" width="640" height="64" rotation="45">{}<ellipse/></object>"#,
        properties("team=both")
    );
    let points = arena(&level(&football(&oval, ""))).sport_points;
    let (home, away) = (points.home[0].zone, points.away[0].zone);
    assert!(home.centre.distance(vec2(16.364, 12.778)) < 0.01);
    assert!(
        home.contains(home.centre + vec2(6.0, 6.0))
            && !home.contains(home.centre + vec2(-2.0, 2.0))
    );
    assert!(
        away.contains(away.centre + vec2(-6.0, 6.0))
            && !away.contains(away.centre + vec2(2.0, 2.0))
    );
}

#[test]
fn a_tile_object_follows_its_tilesets_alignment_and_offset() {
    let tileset = r#"<tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1" objectalignment="center">
        <tileoffset x="16" y="0"/><tile id="0" type="weapon_spawn"><image source="a.png" width="32" height="32"/></tile></tileset>"#;
    let object = r#"<object id="9" gid="2147483649" x="320" y="320" width="64" height="64"/>"#;
    assert_eq!(arena(&level(&football(object, tileset))).weapon_spawns, [vec3(11.0, 10.0, 0.0)]);
}

#[test]
fn an_ellipse_is_a_hoops_rim_and_no_targets_make_a_brawl() {
    let rim =
        r#"<object id="2" type="hoop" x="128" y="416" width="64" height="64"><ellipse/></object>"#;
    let hoops = arena(&level(&map(&layer(
        &[PITCH, rim, &point(3, "hoop", (41.0, 14.0), "team=away")].concat(),
    ))));
    let Mouth::Hoop(hoop) = hoops.targets[0].mouth else { panic!("a goal") };
    assert_eq!((hoop.centre, hoop.radius), (vec3(5.0, 14.0, 3.05), 1.0));
    assert_eq!(arena(&level(&map(&layer(PITCH)))).sport(), Sport::Brawl);
}
