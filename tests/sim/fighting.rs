use crate::scene::{Scene, mash, press, ring, teams, towards};
use critterball::math::{Dice, Vec2};
use critterball::model::{Action, Buttons, Event, Input};
use critterball::sim::Rules;

/// Two hares a metre apart, face to face.
fn duel() -> Scene {
    Scene::new(ring(), &teams(1, 1), &[(20.0, 12.0), (21.0, 12.0)])
}

/// Taps `button` for player 0 until `done`, walking up to player 1 in between.
fn pummel(scene: &mut Scene, button: Buttons, reply: Input, done: impl Fn(&Scene) -> bool) {
    for _ in 0..2000 {
        let gap = scene.fighter(1).spot() - scene.fighter(0).spot();
        for held in [if gap.length() < 1.4 { button } else { Buttons::empty() }, Buttons::empty()] {
            scene.play(1, &[towards(gap, held), reply]);
            if done(scene) {
                return;
            }
        }
    }
    panic!("it never happened");
}

#[test]
fn blows_struck_in_the_same_tick_both_land() {
    let mut scene = duel();
    scene.play(6, &[press(Buttons::LIGHT); 2]);
    assert_eq!([0, 1].map(|index| scene.fighter(index).action), [Action::Stunned; 2]);
}

#[test]
fn light_presses_cancel_into_a_string_that_leaves_no_gap() {
    let mut scene = duel();
    pummel(&mut scene, Buttons::LIGHT, Input::default(), |scene| {
        assert!(scene.hits().is_empty() || scene.fighter(1).action.is_helpless());
        scene.hits().len() == 4
    });
    assert_eq!(scene.fighter(1).action, Action::Launched);
}

#[test]
fn a_guard_covers_the_front_until_it_breaks() {
    let mut scene = duel();
    let broken =
        |scene: &Scene| scene.events.iter().any(|event| matches!(event, Event::GuardBreak { .. }));
    pummel(&mut scene, Buttons::HEAVY, press(Buttons::BLOCK), broken);
    assert_eq!(scene.hits(), [(1, true); 3]);
    assert_eq!((scene.fighter(1).action, scene.fighter(1).hurt), (Action::Stunned, 0.0));

    let mut scene = duel();
    scene.play(10, &[press(Buttons::LIGHT), towards(Vec2::X, Buttons::BLOCK)]);
    assert_eq!(scene.hits(), [(1, false)]);
}

#[test]
fn a_dodge_passes_through_a_strike() {
    let mut scene = duel();
    scene.play(20, &[press(Buttons::WILD), towards(-Vec2::X, Buttons::DODGE)]);
    assert_eq!(scene.hits(), []);
}

#[test]
fn a_launched_rival_can_be_juggled() {
    let mut scene = duel();
    scene.until(&[press(Buttons::LIFT)], |scene| scene.fighter(1).action == Action::Launched);
    pummel(&mut scene, Buttons::LIGHT, Input::default(), |scene| scene.hits().len() == 2);
    assert!(scene.fighter(1).position.z > 1.0);
}

#[test]
fn the_jump_button_recovers_in_the_air_and_from_the_floor() {
    let helpless_for = |jumps_when: Option<Action>| {
        let mut scene = duel();
        scene.until(&[press(Buttons::LIFT)], |scene| scene.fighter(1).action == Action::Launched);
        let spell = (0..200).take_while(|_| {
            let jumps = Some(scene.fighter(1).action) == jumps_when;
            scene.play(
                1,
                &[Input::default(), press(if jumps { Buttons::JUMP } else { Buttons::empty() })],
            );
            scene.fighter(1).action.is_helpless()
        });
        spell.count()
    };
    let [air, floor, never] =
        [Some(Action::Launched), Some(Action::Floored), None].map(helpless_for);
    assert!(air + 20 < floor && floor + 20 < never, "{air} {floor} {never}");
}

#[test]
fn a_knock_out_scores_and_the_victim_comes_back_fresh_elsewhere() {
    let mut scene = duel();
    pummel(&mut scene, Buttons::HEAVY, Input::default(), |scene| {
        scene.sim.observation().score.home == 1
    });
    assert_eq!((scene.fighter(1).action, scene.fighter(0).knockouts), (Action::KnockedOut, 1));
    scene.until(&[], |scene| scene.fighter(1).action == Action::Free);
    let back = scene.fighter(1);
    assert!(
        back.protected && back.hurt == 0.0 && back.spot().distance(scene.fighter(0).spot()) > 5.0
    );
}

#[test]
fn team_mates_are_hit_only_under_friendly_fire() {
    for friendly_fire in [false, true] {
        let rules = Rules { friendly_fire, ..Rules::default() };
        let mut scene = Scene::ruled(ring(), &teams(2, 0), &[(20.0, 12.0), (21.0, 12.0)], rules);
        scene.play(10, &[press(Buttons::LIGHT)]);
        assert_eq!(scene.hits().len(), usize::from(friendly_fire));
    }
}

#[test]
fn nobody_is_stun_locked_by_eleven_rivals_in_a_corner() {
    let mut scene = Scene::new(ring(), &teams(1, 11), &[(0.5, 0.5)]);
    let mut dice = Dice::new(3, 0);
    let strikes = Buttons::LIGHT | Buttons::HEAVY | Buttons::LIFT | Buttons::WILD;
    // A spell runs from the first hit until half a second of unbroken control.
    let (mut spell, mut in_control, mut longest) = (0, 0, 0);
    for _ in 0..6000 {
        let victim = scene.fighter(0).spot();
        let attack = |index| {
            let gap = victim - scene.fighter(index).spot();
            towards(
                gap,
                if gap.length() < 1.6 { mash(&mut dice).held & strikes } else { Buttons::RUN },
            )
        };
        let inputs: Vec<Input> =
            [Input::default()].into_iter().chain((1..12).map(attack)).collect();
        scene.play(1, &inputs);
        if scene.fighter(0).action.is_helpless() {
            spell = if in_control >= 30 || spell == 0 { 1 } else { spell + in_control + 1 };
            (in_control, longest) = (0, longest.max(spell));
        } else {
            in_control += 1;
        }
    }
    assert!(scene.hits().len() > 100);
    assert!((100..=120).contains(&longest), "{longest}");
}
