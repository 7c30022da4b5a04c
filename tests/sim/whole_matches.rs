//! What must hold whatever anyone presses.

use crate::scene::{basketball, football, mash, ring, setup, teams};
use critterball::math::{Aabb, Dice, Rect, Vec2, vec2, vec3};
use critterball::model::{Arena, Boundary, Goal, Input, Mouth, Platform, View};
use critterball::motion::Physics;
use critterball::sim::{Rules, Sim};

fn arenas() -> Vec<Arena> {
    let mut side = Arena {
        view: View::Side,
        pitch: Rect { min: Vec2::ZERO, max: vec2(40.0, 0.0) },
        ..football()
    };
    for target in &mut side.targets {
        if let Mouth::Goal(Goal { posts, .. }) = &mut target.mouth {
            posts.min = -posts.max;
        }
    }
    let mut arenas = vec![
        ring(),
        basketball(),
        Arena { boundary: Boundary::Lines, offside: true, ..football() },
        side,
    ];
    for arena in &mut arenas {
        let slab = |x, z, one_way| Platform {
            bounds: Aabb::between(vec3(x, -2.0, z), vec3(x + 3.0, 9.0, z + 1.0)),
            one_way,
        };
        arena.platforms = vec![slab(8.0, 0.0, false), slab(25.0, 1.0, true)];
        arena.weapon_spawns = vec![vec3(15.0, arena.pitch.centre().y, 0.0)];
    }
    arenas
}

/// Everyone mashes buttons, and the first of each team heads for the ball.
fn inputs(sim: &Sim, dice: &mut Dice) -> Vec<Input> {
    let seen = sim.observation();
    let lure = seen.ball.map_or(vec2(15.0, 12.0), |ball| ball.position.truncate());
    let pads = seen.fighters.iter().map(|fighter| {
        let mut input = mash(dice);
        if dice.chance(0.7) {
            input.set_tilt((lure - fighter.spot()).normalize_or_zero());
        }
        input
    });
    pads.collect()
}

fn start(arena: Arena, seed: u64) -> Sim {
    let mut entrants = teams(6, 6);
    (entrants[1].keeper, entrants[7].keeper) = (true, true);
    Sim::new(setup(arena), &entrants, Rules::default(), seed)
}

#[test]
fn everything_stays_finite_and_inside_and_no_stoppage_passes_three_seconds() {
    for arena in arenas() {
        let side = arena.view == View::Side;
        let (mut sim, mut dice, mut stopped) = (start(arena, 1), Dice::new(1, 1), 0);
        let limits = Physics::new(sim.setup()).scenery.limits;
        for _ in 0..10_000 {
            sim.step(&inputs(&sim, &mut dice));
            let seen = sim.observation();
            let fighters = seen.fighters.iter().map(|fighter| fighter.position);
            for position in fighters.chain(seen.ball.map(|ball| ball.position)) {
                assert!(
                    limits.clamp(position).distance(position) < 0.01,
                    "{position} at {}",
                    seen.tick
                );
                assert!(!side || position.y == 0.0, "{position} at {}", seen.tick);
            }
            stopped = if seen.phase.is_live() { 0 } else { stopped + 1 };
            assert!(stopped <= 180);
        }
    }
}

#[test]
fn a_copy_saved_at_any_tick_plays_the_same_match() {
    for arena in arenas() {
        let (mut sim, mut dice) = (start(arena.clone(), 2), Dice::new(2, 1));
        let (mut restored, mut other_seed) = (sim.clone(), start(arena, 3));
        for _ in 0..2500 {
            let inputs = inputs(&sim, &mut dice);
            restored = restored.clone();
            for sim in [&mut sim, &mut restored, &mut other_seed] {
                sim.step(&inputs);
            }
        }
        assert_eq!(sim.hash(), restored.hash());
        assert_ne!(sim.hash(), other_seed.hash());
    }
}
