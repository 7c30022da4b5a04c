use crate::scene::{Scene, basketball, football, press, setup, teams, towards};
use critterball::math::{Aabb, Dice, Vec2, Vec3, polar, vec2, vec3};
use critterball::model::{
    Action, AttackButton, BallState, Buttons, Event, FighterId, Input, Phase, Platform, Stance,
    Surface, TouchKind, View,
};
use critterball::sim::{Rules, Sim};

#[test]
fn a_strike_lands_on_the_tick_and_at_the_velocity_that_its_data_give() {
    let mut scene = Scene::new(football(), &teams(1, 0), &[(20.0, 12.0)]);
    scene.rest_ball(20.9, 12.0);
    let kit = scene.sim.setup().kits[0].clone();
    let spec = &kit.moves[kit.opener(Stance::Stand, AttackButton::Heavy).unwrap().index()];
    let mut input = Input { loft: 100, ..press(Buttons::HEAVY) };
    input.set_aim(vec2(1.0, 0.3));
    let expected = spec.launch.velocity(
        &scene.ball(),
        scene.fighter(0).position,
        Vec2::X,
        &input,
        View::Arena,
    );
    assert_eq!(scene.until(&[input], |scene| !scene.touches().is_empty()), spec.startup + 1);
    assert!(scene.ball().velocity.distance(expected) < 1e-3);
    let rest = scene.until(&[input], |scene| scene.fighter(0).action == Action::Free);
    assert_eq!(spec.startup + 1 + rest, spec.duration());
    assert_eq!(scene.touches(), [(0, TouchKind::Strike)]);
}

#[test]
fn a_held_touch_acts_once_for_each_cooldown() {
    let mut scene = Scene::new(football(), &teams(1, 0), &[(20.0, 12.0)]);
    scene.rest_ball(20.8, 12.0);
    let cooldown = scene.sim.setup().kits[0].touch.unwrap().cooldown;
    scene.play(2 * cooldown + 1, &[Input { power: 0, ..press(Buttons::TOUCH) }]);
    assert_eq!(scene.touches(), [(0, TouchKind::Touch); 3]);
}

#[test]
fn a_ball_contested_in_one_tick_goes_to_either_player_alike() {
    let setup = setup(football());
    for button in [Buttons::TOUCH, Buttons::LIGHT] {
        let home_wins = (0..400).filter(|&seed| {
            let mut sim = Sim::new(setup.clone(), &teams(1, 1), Rules::default(), seed);
            sim.go_live();
            sim.place_fighter(FighterId(0), vec3(19.0, 12.0, 0.0), Vec3::ZERO);
            sim.place_fighter(FighterId(1), vec3(21.0, 12.0, 0.0), Vec3::ZERO);
            while sim.observation().ball.unwrap().velocity.x == 0.0 {
                sim.step(&[towards(Vec2::X, button), towards(-Vec2::X, button)]);
            }
            sim.observation().ball.unwrap().velocity.x > 0.0
        });
        assert!((170..=230).contains(&home_wins.count()));
    }
}

#[test]
fn the_ball_rebounds_off_a_standing_body_and_passes_a_fallen_one() {
    for fallen in [false, true] {
        let mut scene = Scene::new(football(), &teams(1, 0), &[(20.0, 12.0)]);
        if fallen {
            scene.sim.knock_out(FighterId(0));
        }
        scene.send_ball(vec3(15.0, 12.0, 0.22), Vec3::X * 30.0);
        scene.play(20, &[]);
        assert_eq!(scene.ball().position.x > 20.0, fallen);
    }
}

/// Fires the ball from about `from` to about `at` at top speed, and checks each tick of its flight.
fn volley(
    scene: &mut Scene,
    shots: u32,
    from: Vec3,
    at: Vec3,
    spread: Vec3,
    check: impl Fn(Vec3, Vec3),
) {
    let mut dice = Dice::new(7, 0);
    for _ in 0..shots {
        let mut blur =
            || vec3(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0), dice.between(-1.0, 1.0));
        let (start, aim) = (from + blur() * 0.7, at + blur() * spread);
        scene.sim.go_live();
        scene.send_ball(start, (aim - start).normalize() * scene.sim.setup().ball.max_speed);
        for _ in 0..20 {
            let before = scene.ball().position;
            scene.sim.step(&[]);
            check(before, scene.ball().position);
        }
    }
}

#[test]
fn top_speed_shots_never_pass_through_a_wall_net_block_or_backboard() {
    let endless = Rules { live_ticks: u32::MAX, ..Rules::default() };
    let mut arena = football();
    let thin = Aabb::between(vec3(20.0, -1.0, 0.0), vec3(20.05, 25.0, 21.0));
    arena.platforms.push(Platform { bounds: thin, one_way: false });
    let mut scene = Scene::ruled(arena, &[], &[], endless);
    volley(
        &mut scene,
        4000,
        vec3(36.0, 12.0, 1.5),
        vec3(40.0, 12.0, 1.5),
        vec3(0.0, 5.0, 2.0),
        |_, ball| {
            let in_the_net = (9.0..15.0).contains(&ball.y) && ball.z < 2.4 && ball.x < 41.5;
            assert!(ball.x < 40.0 || in_the_net, "{ball}");
        },
    );
    volley(
        &mut scene,
        3000,
        vec3(17.0, 3.0, 1.5),
        vec3(20.0, 1.0, 1.0),
        vec3(0.0, 4.0, 3.0),
        |_, ball| {
            assert!(ball.x < 20.0 && ball.y > 0.0 && ball.z > 0.0, "{ball}");
        },
    );
    let mut scene = Scene::ruled(basketball(), &[], &[], endless);
    volley(
        &mut scene,
        3000,
        vec3(35.0, 12.0, 3.6),
        vec3(38.8, 12.0, 3.6),
        vec3(0.0, 1.5, 1.0),
        |from, to| {
            let behind_board =
                |ball: Vec3| (ball.y - 12.0).abs() < 1.1 && (2.9..4.35).contains(&ball.z);
            assert!(
                !(from.x < 38.85 && to.x >= 38.85 && behind_board(from) && behind_board(to)),
                "{from} {to}"
            );
        },
    );
}

#[test]
fn a_basket_counts_once_and_only_from_above() {
    for (height, climb, baskets) in [(5.0, -30.0, 1), (4.0, 0.0, 1), (1.0, 30.0, 0), (1.0, 8.0, 0)]
    {
        let mut scene = Scene::new(basketball(), &[], &[]);
        scene.send_ball(vec3(38.0, 12.0, height), Vec3::Z * climb);
        scene.play(300, &[]);
        assert_eq!(scene.sim.observation().score.home, baskets, "from {height} m at {climb} m/s");
    }
}

#[test]
fn every_character_has_a_clean_lob_from_under_the_hoop_and_from_far_out() {
    let setup = setup(basketball());
    for (kit, distance) in
        setup.kits.iter().flat_map(|kit| [1.5, 3.0, 6.0, 10.0].map(|far| (kit, far)))
    {
        let mut sim =
            Sim::new(setup.clone(), &[], Rules { live_ticks: u32::MAX, ..Rules::default() }, 1);
        let lob = kit.moves[kit.opener(Stance::Stand, AttackButton::Lift).unwrap().index()].launch;
        let mut scores = |loft: u8, power: u8| {
            let rise = polar(
                lob.speed.at(f32::from(power) / 50.0),
                lob.elevation.at(f32::from(loft) / 4.0),
            );
            sim.go_live();
            let (position, velocity) =
                (vec3(38.0 - distance, 12.0, 0.22), vec3(rise.x, 0.0, rise.y));
            sim.place_ball(Some(BallState { position, velocity }));
            while sim.observation().phase == Phase::Live {
                sim.step(&[]);
                let mut events = sim.observation().events.iter();
                if events.any(|event| matches!(event, Event::Bounce { surface, .. } if *surface != Surface::Rim)) {
                    return false;
                }
            }
            matches!(sim.observation().phase, Phase::Scored(_))
        };
        assert!(
            (0..=4).any(|loft| (0..=50).any(|power| scores(loft, power))),
            "{} from {distance} m",
            kit.name
        );
    }
}
