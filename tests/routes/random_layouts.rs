//! On seeded random layouts, whatever is called reachable gets reached, with steady progress.

use crate::walker::*;
use critterball::math::{Aabb, Dice, Span, Vec3, vec2, vec3};
use critterball::model::{Arena, Boundary, Goal, Mouth, Platform, Target, Team, View};

const PATIENCE_TICKS: u32 = 180;

fn layout(view: View, dice: &mut Dice) -> Arena {
    let mut arena = arena(view);
    // Designers snap to a grid, which makes edges and tops meet exactly.
    let grid = if dice.chance(0.5) { 0.5 } else { 0.001 };
    for _ in 0..3 + dice.below(16) {
        let (floating, one_way) =
            (dice.chance(if view == View::Side { 0.7 } else { 0.1 }), dice.chance(0.6));
        let mut roll = |low, high| (dice.between(low, high) / grid).round() * grid;
        let (x, length) = (roll(-1.0, 30.0), roll(0.5, 6.0));
        let (y, width) =
            if view == View::Side { (-1.0, 2.0) } else { (roll(-1.0, 19.0), roll(0.5, 6.0)) };
        let (bottom, thickness) =
            if floating { (roll(1.0, 7.0), 0.25) } else { (0.0, roll(0.0, 3.5).max(0.2)) };
        let solid = block([x, y, bottom], [x + length, y + width, bottom + thickness]);
        arena.platforms.push(Platform { one_way: floating && one_way, ..solid });
    }
    if dice.chance(0.4) {
        let inset = if dice.chance(0.5) { 0.0 } else { 3.0 };
        let posts = Span::new(-3.0, 3.0);
        let middle = arena.pitch.centre().y;
        let goal = |defended_by, line, back| Target {
            defended_by,
            mouth: Mouth::Goal(Goal {
                line,
                back,
                posts: Span::new(middle + posts.min, middle + posts.max),
                heights: Span::new(0.0, 2.4),
            }),
        };
        arena.targets = vec![
            goal(Team::Home, inset, inset - 1.5),
            goal(Team::Away, 32.0 - inset, 33.5 - inset),
        ];
        if view == View::Arena && dice.chance(0.5) {
            arena.boundary = Boundary::Lines;
        }
    }
    arena
}

/// Walks to `place`, and says what went wrong if anything did.
fn visit(walker: &mut Walker, place: Vec3) -> Result<(), String> {
    let briefing = walker.briefing.clone();
    let (start, mut nearest, mut waited) = (walker.state, f32::INFINITY, 0);
    while !walker.is_at(place) {
        walker.step(place);
        let left = briefing.routes().distance(walker.kit, walker.state.position, place);
        waited += 1;

        if let Some(left) = left.filter(|&left| walker.state.grounded && left < nearest - 0.1) {
            (nearest, waited) = (left, 0);
        }
        if waited > PATIENCE_TICKS {
            let (now, route) = (walker.state.position, walker.navigator.route());
            return Err(format!("from {start:?} to {place}: stuck at {now} on {route:?}"));
        }
    }
    // The next journey starts from a standstill, since reachability takes no account of a skid.
    for _ in 0..30 {
        walker.step(place);
    }
    Ok(())
}

fn every_reachable_place_is_reached(view: View) {
    let layouts = std::env::var("LAYOUTS").map_or(60, |count| count.parse().unwrap());
    let (mut journeys, mut climbs, mut failures) = (0, 0, Vec::new());
    for seed in 0..layouts {
        let dice = &mut Dice::new(seed, view as u64);
        let briefing = brief(layout(view, dice));
        let (routes, arena) = (briefing.routes(), &briefing.setup().arena);
        for kit in [NIMBLE, HEAVY, SLIPPERY] {
            let width = arena.pitch.max.y;
            let mut anywhere = || vec3(dice.between(0.0, 32.0), dice.between(0.0, width), 0.0);
            let mut walker = Walker::new(&briefing, kit, routes.footing(kit, anywhere()));
            let tops = arena
                .platforms
                .iter()
                .map(|platform| platform.bounds.footprint().centre().extend(platform.bounds.max.z));
            for place in tops.flat_map(|top| [top, anywhere()]) {
                let place = routes.footing(kit, place);
                // A body cannot stop exactly on a brink.
                let firm = [(-0.1, -0.1), (0.1, 0.1), (-0.1, 0.1), (0.1, -0.1)]
                    .iter()
                    .all(|&(x, y)| routes.footing(kit, place + vec3(x, y, 0.0)).z >= place.z);
                if firm && routes.distance(kit, walker.state.position, place).is_some() {
                    journeys += 1;
                    climbs += u64::from(place.z > 0.0);
                    let failure = visit(&mut walker, place).err();
                    failures.extend(failure.map(|how| format!("seed {seed}, {kit:?}, {how}")));
                }
            }
        }
    }
    println!("{journeys} journeys, {climbs} of them onto platforms");
    assert!(climbs > 10 * layouts, "only {climbs} platforms were called reachable");
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn every_reachable_place_is_reached_in_the_arena_view() {
    every_reachable_place_is_reached(View::Arena);
}

#[test]
fn every_reachable_place_is_reached_in_the_side_view() {
    every_reachable_place_is_reached(View::Side);
}

#[test]
fn a_field_of_two_hundred_blocks_is_crossed_by_a_short_way() {
    let (dice, size) = (&mut Dice::new(1, 0), vec2(150.0, 100.0));
    let mut arena = layout(View::Arena, dice);
    (arena.pitch.max, arena.boundary) = (size, Boundary::Walls);
    arena.targets.clear();
    let anywhere = |dice: &mut Dice| vec2(dice.unit(), dice.unit()) * (size - 3.0);
    let block = |_| {
        let (corner, height) = (anywhere(dice), dice.between(0.5, 3.0));
        let bounds = Aabb { min: corner.extend(0.0), max: (corner + 2.5).extend(height) };
        Platform { bounds, one_way: false }
    };
    arena.platforms = (0..200).map(block).collect();
    let briefing = brief(arena);
    let mut walker = Walker::new(&briefing, NIMBLE, briefing.routes().footing(NIMBLE, Vec3::ZERO));
    for _ in 0..20 {
        let place = briefing.routes().footing(NIMBLE, anywhere(dice).extend(0.0));
        let (straight, start) = (walker.state.position.distance(place), walker.trail.len());
        let expected = briefing.routes().distance(NIMBLE, walker.state.position, place).unwrap();
        visit(&mut walker, place).unwrap();
        let steps = walker.trail[start..].windows(2);
        let walked: f32 = steps.map(|step| step[0].truncate().distance(step[1].truncate())).sum();
        assert!(
            walked.max(expected) < 1.35 * straight + 8.0,
            "{walked} or {expected} for {straight}"
        );
    }
}
