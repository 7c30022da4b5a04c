//! What the survey tells a level designer.

use crate::scenes::with_goals;
use crate::walker::*;
use critterball::ai::nav::{Trouble, survey};
use critterball::math::{vec2, vec3};
use critterball::model::*;

fn troubles(arena: Arena) -> Vec<(Trouble, Vec<KitId>)> {
    survey(&brief(arena)).into_iter().map(|finding| (finding.trouble, finding.kits)).collect()
}

fn court(rim: f32, platforms: &[Platform]) -> Arena {
    let hoop = |defended_by, x| Target {
        defended_by,
        mouth: Mouth::Hoop(Hoop { centre: vec3(x, 0.0, rim), radius: 0.7 }),
    };
    let targets = vec![hoop(Team::Home, 2.0), hoop(Team::Away, 30.0)];
    Arena { targets, platforms: platforms.to_vec(), ..arena(View::Side) }
}

const EVERYONE: [KitId; 3] = [NIMBLE, HEAVY, SLIPPERY];

#[test]
fn sound_arenas_have_no_findings() {
    assert_eq!(troubles(court(3.05, &[ledge(8.0, 12.0, 2.0), ledge(13.0, 19.0, 4.0)])), []);
    for boundary in [Boundary::Walls, Boundary::Lines] {
        assert_eq!(troubles(with_goals(arena(View::Arena), boundary)), []);
    }
}

#[test]
fn a_point_and_a_spawn_name_the_characters_that_cannot_jump_to_them() {
    let mut arena = court(3.05, &[ledge(14.0, 18.0, 2.4)]);
    let zone = Zone::circle(vec2(16.0, 0.0), 2.0);
    let point = SportPoint { zone, floor: 2.4, role: Role::Forward, priority: 0, keeper: false };
    arena.sport_points.away.push(point);
    arena.spawns.push(Spawn { position: vec3(15.0, 0.0, 2.4), team: None });
    let expected = [Trouble::SportPoint(Team::Away, 0), Trouble::Spawn(0)];
    assert_eq!(troubles(arena), expected.map(|trouble| (trouble, vec![HEAVY])));
}

#[test]
fn a_spawn_in_a_pit_is_shut_in() {
    let mut arena = arena(View::Side);
    arena.platforms.push(block([4.0, -1.0, 0.0], [5.0, 1.0, 5.0]));
    arena.spawns.push(Spawn { position: vec3(2.0, 0.0, 0.0), team: None });
    assert_eq!(troubles(arena), [(Trouble::SpawnShutIn(0), EVERYONE.to_vec())]);
}

#[test]
fn a_high_hoop_needs_a_ledge() {
    let both = Team::BOTH.map(|team| (Trouble::Target(team), EVERYONE.to_vec()));
    assert_eq!(troubles(court(8.0, &[])), both);
    assert_eq!(troubles(court(8.0, &[ledge(4.0, 8.0, 2.0), ledge(24.0, 28.0, 2.0)])), []);
}

#[test]
fn the_ball_could_lodge_on_a_high_shelf_or_deep_under_a_low_one() {
    let lodges = [(Trouble::BallLodges, EVERYONE.to_vec())];
    assert_eq!(troubles(court(3.05, &[ledge(14.0, 18.0, 8.0)])), lodges);
    assert_eq!(troubles(court(3.05, &[block([12.0, -1.0, 0.7], [20.0, 1.0, 1.5])])), lodges);
    assert_eq!(troubles(court(3.05, &[block([15.6, -1.0, 0.7], [16.4, 1.0, 1.5])])), []);
}
