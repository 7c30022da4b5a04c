//! Small scenes, one behaviour each.

use crate::walker::*;
use critterball::ai::Briefing;
use critterball::math::{Span, Vec3, vec3};
use critterball::model::{Arena, Boundary, Goal, Mouth, Platform, Target, Team, View};
use std::sync::Arc;

fn scene(view: View, platforms: &[Platform]) -> Arc<Briefing> {
    brief(Arena { platforms: platforms.to_vec(), ..arena(view) })
}

pub fn with_goals(mut arena: Arena, boundary: Boundary) -> Arena {
    let goal = |defended_by, line, back| {
        let (posts, heights) = (Span::new(7.0, 13.0), Span::new(0.0, 3.5));
        Target { defended_by, mouth: Mouth::Goal(Goal { line, back, posts, heights }) }
    };
    arena.targets = vec![goal(Team::Home, 0.0, -1.5), goal(Team::Away, 32.0, 33.5)];
    Arena { boundary, ..arena }
}

const WEST: Vec3 = vec3(6.0, 10.0, 0.0);
const EAST: Vec3 = vec3(26.0, 10.0, 0.0);
const LEFT: Vec3 = vec3(4.0, 0.0, 0.0);
const RIGHT: Vec3 = vec3(28.0, 0.0, 0.0);

#[test]
fn a_walled_pitch_is_open_but_nets_with_room_behind_them_are_gone_round() {
    let walled = brief(with_goals(arena(View::Arena), Boundary::Walls));
    assert!(walled.routes().is_open());
    assert_eq!(walled.routes().distance(NIMBLE, WEST, EAST), Some(20.0));

    let lined = brief(with_goals(arena(View::Arena), Boundary::Lines));
    assert!(!lined.routes().is_open());
    assert!(Walker::new(&lined, NIMBLE, vec3(-2.4, 10.0, 0.0)).go(WEST).unwrap() < 2.5);
}

#[test]
fn distance_is_the_way_round_a_wall() {
    let briefing = scene(View::Arena, &[block([15.0, 2.0, 0.0], [17.0, 20.0, 6.0])]);
    let distance = briefing.routes().distance(NIMBLE, WEST, EAST).unwrap();
    let round_the_corners = 2.0 * vec3(8.7, 8.3, 0.0).length() + 2.6;
    assert!((distance - round_the_corners).abs() < 0.3, "{distance}");
    let time = Walker::new(&briefing, NIMBLE, WEST).go(EAST).unwrap();
    assert!((time - distance / 8.0).abs() < 0.3, "{time}");
}

#[test]
fn each_character_has_its_own_jump_and_width() {
    let high = scene(View::Side, &[ledge(14.0, 18.0, 2.8)]);
    let top = vec3(16.0, 0.0, 2.8);
    assert!(Walker::new(&high, NIMBLE, LEFT).go(top).is_some());
    assert_eq!(high.routes().distance(HEAVY, LEFT, top), None);
    assert!(high.routes().distance(HEAVY, top, LEFT).is_some());

    let halves = [(0.0, 9.6), (10.4, 20.0)].map(|(a, b)| block([15.0, a, 0.0], [17.0, b, 6.0]));
    let narrow = scene(View::Arena, &halves);
    assert!(Walker::new(&narrow, NIMBLE, vec3(6.0, 2.0, 0.0)).go(EAST).is_some());
    assert_eq!(narrow.routes().distance(HEAVY, WEST, EAST), None);
}

#[test]
fn a_block_is_jumped_without_breaking_stride() {
    let briefing = scene(View::Side, &[block([14.0, -1.0, 0.0], [18.0, 1.0, 1.5])]);
    let clear = Walker::new(&scene(View::Side, &[]), NIMBLE, LEFT).go(RIGHT).unwrap();
    let over = Walker::new(&briefing, NIMBLE, LEFT).go(RIGHT).unwrap();
    assert!(over < clear + 0.35, "{over} against {clear}");
}

#[test]
fn a_ledge_is_dropped_through_and_a_wide_gap_takes_a_run_up() {
    let briefing = scene(View::Side, &[ledge(2.0, 12.0, 6.0), ledge(18.0, 30.0, 6.0)]);
    let start = vec3(7.0, 0.0, 6.0);
    assert!(Walker::new(&briefing, HEAVY, start).go(start.with_z(0.0)).unwrap() < 0.9);
    assert!(Walker::new(&briefing, SLIPPERY, start).go(vec3(24.0, 0.0, 6.0)).is_some());
}

#[test]
fn a_place_out_of_reach_leads_to_the_nearest_one_within_it() {
    let briefing = scene(View::Arena, &[block([14.0, 6.0, 0.0], [20.0, 14.0, 6.0])]);
    for height in [0.0, 6.0] {
        let mut walker = Walker::new(&briefing, NIMBLE, WEST);
        assert_eq!(walker.go(vec3(19.0, 10.0, height)), None);
        assert!(walker.is_at(vec3(20.3, 10.0, 0.0)), "{:?}", walker.state);
        assert!(walker.trail[300..].iter().all(|&place| place.distance(walker.trail[300]) < 0.02));
    }
}

#[test]
fn a_blocked_door_is_given_up_for_another_sooner_with_less_patience() {
    let wall = [(0.0, 2.0), (4.0, 9.5), (10.5, 20.0)];
    let [a, b, c] = wall.map(|(a, b)| block([15.0, a, 0.0], [17.0, b, 6.0]));
    let briefing = scene(View::Arena, &[a, b, c, block([15.0, 0.0, 1.3], [17.0, 20.0, 6.0])]);
    let time = |patience| {
        let mut walker = Walker::new(&briefing, NIMBLE, WEST);
        (walker.rivals, walker.params.stuck_patience_s) = (vec![vec3(16.0, 10.0, 0.0)], patience);
        let time = walker.go(EAST).unwrap();
        assert!(walker.trail.iter().any(|place| place.y < 4.0));
        time
    };
    assert!(time(0.3) + 2.0 < time(2.5));
}

#[test]
fn the_leaning_decides_between_over_and_round() {
    let low_wall = scene(View::Arena, &[block([13.0, 6.0, 0.0], [19.0, 14.0, 1.0])]);
    let ledges = scene(View::Side, &[ledge(9.0, 23.0, 2.0)]);
    for (briefing, from, to, grounded_at) in
        [(low_wall, WEST, EAST, -1.0), (ledges, LEFT, RIGHT, 0.0)]
    {
        let highest = |bias| {
            let mut walker = Walker::new(&briefing, NIMBLE, from);
            walker.params.jump_route_bias = bias;
            walker.go(to).unwrap();
            walker.highest()
        };
        assert_eq!(highest(grounded_at), 0.0);
        assert!(highest(1.0) > 1.0);
    }
}

#[test]
fn avoidance_widens_the_berth_and_in_the_side_view_jumps() {
    let rival = vec3(16.0, 10.7, 0.0);
    let berth = |avoidance| {
        let mut walker = Walker::new(&scene(View::Arena, &[]), NIMBLE, WEST);
        (walker.rivals, walker.params.crowd_avoidance) = (vec![rival], avoidance);
        walker.go(EAST).unwrap();
        walker.trail.iter().map(|place| place.distance(rival)).fold(f32::MAX, f32::min)
    };
    assert!(berth(0.0) + 0.2 < berth(0.4) && berth(0.4) + 0.4 < berth(1.0));

    let mut walker = Walker::new(&scene(View::Side, &[]), NIMBLE, LEFT);
    walker.rivals = vec![vec3(16.0, 0.0, 0.0)];
    assert!(walker.go(RIGHT).unwrap() < 3.4);
}

#[test]
fn a_second_change_of_course_waits_for_the_interval() {
    let ticks_to_turn = |interval| {
        let mut walker = Walker::new(&scene(View::Arena, &[]), NIMBLE, vec3(10.0, 10.0, 0.0));
        walker.params.replan_interval_s = interval;
        for _ in 0..12 {
            walker.step(EAST);
        }
        let turned = |_: &u32| {
            walker.step(WEST);
            walker.state.velocity.x < 0.0
        };
        (0..200).find(turned).unwrap()
    };
    assert!(ticks_to_turn(0.1) < 10);
    assert!((50..60).contains(&ticks_to_turn(1.0)));
}
