//! Writing a map with its points moved.

use crate::maps::*;
use critterball::level::Level;
use critterball::math::vec2;
use critterball::model::{Team, Zone};

#[test]
fn moved_points_read_back_from_any_form_and_nothing_else_changes() {
    let folder = Folder::new();
    let copy = |path: std::path::PathBuf| {
        let name = path.strip_prefix(sample("")).unwrap().to_str().unwrap();
        folder.write(name, std::fs::read(&path).unwrap())
    };
    let maps: Vec<_> =
        files_under(&sample("same")).into_iter().map(copy).filter(|path| is_map(path)).collect();
    let built_in =
        ["stadium", "rooftop"].map(|name| (Level::load(name).unwrap(), folder.path("new.tmx")));
    let samples = maps
        .iter()
        .map(|path| (Level::open(path).unwrap(), path.with_file_name("tuned").join("new")));
    for (level, new_path) in samples.chain(built_in) {
        let point = level.points(Team::Away, None).unwrap()[1];
        let shift = vec2(1.5, if level.name == "rooftop" { 0.0 } else { -2.0 });
        let zone = Zone::circle(point.point.zone.centre + shift, 4.25);
        let text = level.with_points_moved(&[(point, zone)], &new_path).unwrap();
        let tuned = Level::open(&folder.write(new_path.to_str().unwrap(), text)).unwrap();

        let (mut expected, got) = (arena(&level), arena(&tuned));
        let moved = got.sport_points.away[1].zone;
        assert!(
            moved.centre.distance(zone.centre) + moved.radii.distance(zone.radii) < 0.005,
            "{}",
            level.name
        );
        expected.sport_points.away[1].zone = moved;
        if point.mirrored {
            expected.sport_points.home[1].zone = got.sport_points.home[1].zone;
        }
        assert_eq!(got, expected, "{}", level.name);
        assert_eq!(
            (tuned.warnings, tuned.decoration.pictures),
            (level.warnings, level.decoration.pictures)
        );
    }
}

#[test]
fn untouched_text_is_kept_and_a_move_away_from_the_project_is_refused() {
    let path = sample("same/project-defaults/level.tmx");
    let level = Level::open(&path).unwrap();
    let beside = level.with_points_moved(&[], &path.with_file_name("new.tmx")).unwrap();
    assert_eq!(beside, std::fs::read_to_string(&path).unwrap());
    let error = level.with_points_moved(&[], &Folder::new().path("new.tmx")).unwrap_err();
    assert_says(&error.to_string(), &["project defaults"]);
}
