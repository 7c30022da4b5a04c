use crate::scene::{Scene, football, press, teams, towards};
use critterball::math::{Aabb, Vec2, vec3};
use critterball::model::{
    Arena, Buttons, Event, FighterId, Input, ItemState, Platform, TouchKind, WeaponKind,
};

/// Player 0 holds a weapon of `kind`, with a rival `gap` metres ahead.
fn armed(kind: WeaponKind, gap: f32, mut arena: Arena) -> Scene {
    arena.weapon_spawns.push(vec3(10.0, 12.0, 0.0));
    let mut scene = Scene::new(arena, &teams(1, 1), &[(10.0, 12.0), (10.0 + gap, 12.0)]);
    let setup = scene.sim.setup().clone();
    let is_wanted = |scene: &Scene| {
        scene
            .sim
            .observation()
            .items
            .iter()
            .any(|item| setup.weapons[item.weapon.index()].kind == kind)
    };
    while !is_wanted(&scene) {
        assert!(scene.sim.observation().phase.is_live(), "no {kind:?} weapon appeared");
        scene.play(60, &[]);
    }
    scene.play(1, &[press(Buttons::GRAB)]);
    scene.play(1, &[]);
    assert!(scene.fighter(0).weapon.is_some() && scene.sim.observation().items.is_empty());
    scene
}

fn attack(scene: &mut Scene, button: Buttons) {
    scene.play(1, &[towards(Vec2::X, button)]);
    scene.play(70, &[Input::default()]);
}

const KINDS: [(WeaponKind, f32); 3] =
    [(WeaponKind::Swung, 2.0), (WeaponKind::Thrown, 8.0), (WeaponKind::Fired, 12.0)];

#[test]
fn each_weapon_hits_at_its_range_and_runs_out() {
    for (kind, gap) in KINDS {
        let mut scene = armed(kind, gap, football());
        let uses = scene.fighter(0).weapon.unwrap().uses_left;
        attack(&mut scene, Buttons::WEAPON);
        assert_eq!(scene.hits(), [(1, false)], "{kind:?}");
        for _ in 1..uses {
            assert!(scene.fighter(0).weapon.is_some());
            attack(&mut scene, Buttons::WEAPON);
        }
        assert_eq!(scene.fighter(0).weapon, None);
    }
}

#[test]
fn each_weapon_strikes_the_ball() {
    for (kind, gap) in KINDS {
        let mut scene = armed(kind, -5.0, football());
        scene.rest_ball(10.0 + if kind == WeaponKind::Thrown { 9.5 } else { gap }, 12.0);
        attack(&mut scene, Buttons::WEAPON);
        assert_eq!(scene.touches(), [(0, TouchKind::Strike)], "{kind:?}");
    }
}

#[test]
fn a_block_stops_a_shot() {
    let mut arena = football();
    let bounds = Aabb::between(vec3(14.0, 10.0, 0.0), vec3(14.1, 14.0, 1.0));
    arena.platforms.push(Platform { bounds, one_way: false });
    let mut scene = armed(WeaponKind::Fired, 8.0, arena);
    attack(&mut scene, Buttons::WEAPON);
    assert_eq!(scene.hits(), []);
}

#[test]
fn a_thrown_or_dropped_weapon_can_be_picked_up_again() {
    let lying = |scene: &Scene| {
        scene
            .sim
            .observation()
            .items
            .iter()
            .any(|item| matches!(item.state, ItemState::Lying { .. }))
    };
    let mut scene = armed(WeaponKind::Swung, 6.0, football());
    attack(&mut scene, Buttons::GRAB);
    assert!(scene.events.iter().any(|event| matches!(event, Event::Throw { .. })));
    assert_eq!(
        (scene.hits(), scene.fighter(0).weapon, lying(&scene)),
        (vec![(1, false)], None, true)
    );

    let mut scene = armed(WeaponKind::Swung, 6.0, football());
    scene.sim.knock_out(FighterId(0));
    scene.play(1, &[]);
    assert!(lying(&scene));
}
