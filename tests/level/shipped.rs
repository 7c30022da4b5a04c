use critterball::level::{Level, built_in_names};
use critterball::model::PerTeam;

#[test]
fn every_built_in_level_loads_cleanly_and_is_symmetric() {
    for name in built_in_names() {
        let level = Level::load(name).unwrap();
        assert_eq!(crate::maps::warnings(&level), "");
        let arena = level.arena(PerTeam::default()).unwrap();
        let halfway = arena.pitch.centre().x;
        let offsets: f32 = arena.targets.iter().map(|target| target.centre().x - halfway).sum();
        assert!(offsets.abs() < 0.01, "{name}");
        assert_eq!(arena.sport_points.home.len(), arena.sport_points.away.len(), "{name}");
        for (home, away) in arena.sport_points.home.iter().zip(&arena.sport_points.away) {
            assert!(home.zone.mirrored(halfway).centre.distance(away.zone.centre) < 0.01, "{name}");
        }
    }
}
