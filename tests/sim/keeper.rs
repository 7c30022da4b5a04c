use crate::scene::{Scene, football, press, teams, towards};
use critterball::math::{Vec2, Vec3, vec3};
use critterball::model::{Action, Buttons, Input, TouchKind};

/// Home's keeper at `x`, with a rival nearby and a shot coming.
fn facing_a_shot(x: f32, speed: f32) -> Scene {
    let mut entrants = teams(1, 1);
    entrants[0].keeper = true;
    let mut scene = Scene::new(football(), &entrants, &[(x, 12.0), (x, 13.0)]);
    scene.send_ball(vec3(x + 4.0, 11.2, 0.6), -Vec3::X * speed);
    scene
}

fn holding() -> Scene {
    let mut scene = facing_a_shot(1.0, 15.0);
    scene.until(&[press(Buttons::CATCH)], |scene| scene.fighter(0).action == Action::Holding);
    scene
}

#[test]
fn a_held_ball_is_safe_from_rivals_and_from_the_goal_line_until_it_drops() {
    let mut scene = holding();
    let inputs =
        [towards(-Vec2::X, Buttons::CATCH), towards(-Vec2::Y, Buttons::HEAVY | Buttons::TOUCH)];
    let held_for = scene.until(&inputs, |scene| scene.fighter(0).action == Action::Free);
    assert_eq!(
        (held_for + 1, scene.hits(), scene.touches()),
        (120, vec![], vec![(0, TouchKind::Save)])
    );
    assert!(scene.ball().position.x > 0.0);
    scene.play(50, &[press(Buttons::CATCH)]);
    assert_eq!(scene.fighter(0).action, Action::Free, "a dropped ball cannot be caught at once");
}

#[test]
fn a_keeper_cannot_carry_the_ball_out_of_the_area() {
    let mut scene = holding();
    scene.play(110, &[towards(Vec2::X, Buttons::RUN)]);
    assert!((6.0..6.5).contains(&scene.fighter(0).position.x));
}

#[test]
fn a_touch_or_a_strike_releases_the_ball() {
    for (button, kind) in [(Buttons::TOUCH, TouchKind::Touch), (Buttons::LIFT, TouchKind::Strike)] {
        let mut scene = holding();
        scene.play(40, &[towards(Vec2::X, button)]);
        assert_eq!(scene.touches(), [(0, TouchKind::Save), (0, kind)]);
        assert!(scene.ball().position.x > 6.0);
    }
}

#[test]
fn a_hard_shot_is_parried_wide_and_away() {
    let mut scene = facing_a_shot(1.0, 30.0);
    scene.play(30, &[press(Buttons::CATCH)]);
    assert_eq!(scene.touches(), [(0, TouchKind::Save)]);
    let velocity = scene.ball().velocity;
    assert!(velocity.x > 0.0 && velocity.y < 0.0 && velocity.length() < 15.0);
}

#[test]
fn hands_are_for_keepers_in_their_own_area() {
    let mut scene = facing_a_shot(12.0, 10.0);
    scene.play(30, &[press(Buttons::CATCH), Input::default()]);
    assert_eq!(scene.touches(), []);
}

#[test]
fn catch_and_dash_dive_along_the_stick() {
    let mut scene = facing_a_shot(1.0, 0.0);
    scene.play(18, &[towards(-Vec2::Y, Buttons::CATCH | Buttons::DASH)]);
    assert_eq!(scene.fighter(0).action, Action::Dive);
    let hands = critterball::cast::character("hare").unwrap().kit.hands.unwrap();
    assert!((scene.fighter(0).position.y - (12.0 - hands.dive_speed * 0.3)).abs() < 0.01);
}
