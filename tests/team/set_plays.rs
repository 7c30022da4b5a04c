//! Each play of the standard playbook, in a scene of its own.

use crate::stage::{LIMITED, NO_PLAYS, Stage, fixture};
use critterball::math::{Vec2, vec2};
use critterball::model::{
    Buttons, Callout, Event, FighterId, Input, Phase, RestartReason, Role, Team, offside_line,
};
use critterball::runner::{Change, Seat};

/// Has `who` touch the ball along `way` whenever they can, with no assist.
pub fn touching(stage: &mut Stage, who: usize, way: Vec2, power: f32) {
    stage.apply(Change::Seat(FighterId(who as u8), Seat::Unassisted));
    let mut pad = Input { held: Buttons::TOUCH, ..Input::default() };
    pad.set_aim(way);
    pad.set_power(power);
    stage.hold(who, pad);
}

/// Eleven a side at the whistle for home's restart, after a rival has put the ball out.
pub fn at_restart(reason: RestartReason, settings: &[&str]) -> Stage {
    let mut stage = Stage::new(&fixture("stadium", [11, 0], [11, 1], settings), 1);
    stage.play(2.0);
    stage.apply(Change::GoLive);
    let (edge, way) = match reason {
        RestartReason::ThrowIn => (vec2(0.1, 1.0), Vec2::Y),
        RestartReason::Corner => (vec2(1.0, 0.7), Vec2::X),
        _ => (vec2(-1.0, 0.7), Vec2::NEG_X),
    };
    let ball = edge * stage.half() - way * 0.5;
    stage.put_ball(ball.into());
    stage.put(11, (ball - way * 0.8).into());
    touching(&mut stage, 11, way, 0.5);
    assert!(stage.until(4.0, |stage| matches!(stage.game.observation().phase, Phase::Taking(_))));
    let restart = stage.game.observation().phase.restart().unwrap();
    assert_eq!((restart.reason, restart.team), (reason, Team::Home));
    stage
}

pub const RESTARTS: [(RestartReason, &str); 3] = [
    (RestartReason::ThrowIn, "throw-in"),
    (RestartReason::Corner, "corner"),
    (RestartReason::GoalKick, "goal kick"),
];

#[test]
fn runners_take_their_places_at_each_restart_with_no_messages() {
    for (reason, name) in RESTARTS {
        for settings in [&[][..], &[LIMITED, "tactics.talk=off"]] {
            let mut stage = at_restart(reason, settings);
            let running = |stage: &Stage, who: usize| {
                let to_go = stage.local(stage.thoughts[who].target.unwrap()) - stage.spot(who);
                let speed = stage.fighter(who).velocity.truncate().dot(to_go.normalize_or_zero());
                to_go.length() < 2.0 || speed > 3.0
            };
            assert!(
                stage.following(name).into_iter().any(|who| running(&stage, who)),
                "{name} {settings:?}"
            );
            assert!(stage.until(2.4, |stage| stage.game.observation().phase == Phase::Live));
            assert_eq!(stage.game.bots(Team::Home).messages_sent(), 0);
        }
    }
}

#[test]
fn without_set_plays_restarts_are_taken_and_defended_promptly() {
    for (reason, name) in RESTARTS {
        let mut stage = at_restart(reason, &[NO_PLAYS]);
        assert!(stage.until(1.0, |stage| stage.player().is_some_and(|who| who < 11)), "{name}");
        assert_eq!(stage.count(name), 0);
    }
    // A rival who never takes their throw-in has it taken off them.
    let mut stage = Stage::live(&fixture("stadium", [11, 0], [1, 1], &[NO_PLAYS]), 1);
    stage.put_ball([10.0, stage.half().y + 1.0]);
    assert!(stage.until(3.0, |stage| matches!(stage.game.observation().phase, Phase::Taking(_))));
    assert_eq!(stage.game.observation().phase.restart().unwrap().team, Team::Away);
    assert!(stage.until(5.0, |stage| stage.player().is_some_and(|who| who < 11)));
}

#[test]
fn a_kick_off_builds_up() {
    let fixture = fixture("park", [5, 0], [5, 0], &[]);
    let (mut taken, mut patient) = (0, 0);
    for seed in 0..40 {
        let mut stage = Stage::new(&fixture, seed);
        let ours = stage.game.observation().phase.restart().unwrap().team == Team::Home;
        stage.play(3.0);
        let rushed = stage.until(1.5, |stage| stage.ball().x > 3.0);
        taken += u32::from(ours);
        patient += u32::from(ours && !rushed);
    }
    assert!(patient * 3 >= taken * 2 && taken > 5, "{taken} {patient}");
}

/// Home's defenders stand 35 m back, and a pressed rival has the ball at `depth`. Another rival
/// waits just onside.
fn pressed_at(depth: f32, settings: &[&str]) -> (Stage, impl Fn(&mut Stage) + use<>) {
    let mut stage = Stage::live(&fixture("stadium", [11, 1], [2, 2], settings), 1);
    for who in 1..11 {
        let (place, across) = (stage.game.places()[who], stage.spot(who).y);
        if !place.keeper {
            stage.put(who, [if place.role == Role::Defender { -35.0 } else { 10.0 }, across]);
        }
    }
    stage.put(12, [-34.0, 27.0]);
    touching(&mut stage, 11, Vec2::X, 0.02);
    let pin = move |stage: &mut Stage| {
        stage.put(11, [depth + 0.8, 0.0]);
        stage.put(0, [depth + 2.3, 1.2]);
        stage.put_ball([depth, 0.0]);
    };
    pin(&mut stage);
    (stage, pin)
}

#[test]
fn the_trap_moves_the_line_to_five_metres_behind_a_pressed_carrier() {
    let (mut stage, _) = pressed_at(-15.0, &[]);
    assert!(stage.until(0.5, |stage| stage.following("offside trap").len() >= 3));
    for who in stage.following("offside trap") {
        assert!((stage.local(stage.thoughts[who].target.unwrap()).x + 20.0).abs() < 0.3);
    }
    assert!(stage.called(Callout::StepUp));

    let (mut stage, _) = pressed_at(-28.0, &[]);
    assert!(!stage.until(0.3, |stage| stage.count("offside trap") > 0));
}

#[test]
fn the_trap_leaves_a_waiting_forward_well_offside() {
    let (mut stage, pin) = pressed_at(-15.0, &[]);
    let caught = stage.until(1.2, |stage| {
        pin(stage);
        let line = offside_line(-1.0, 0.0, stage.ball().x, (0..11).map(|who| stage.spot(who).x));
        -stage.spot(12).x > line + 2.0
    });
    assert!(caught);
}

#[test]
fn alley_oops_are_struck_in_from_the_air() {
    let fixture = fixture("hall", [5, 0], [5, 0], &[]);
    let scores = |seed| {
        let (mut stage, mut struck) = (Stage::new(&fixture, seed), None);
        stage.until(180.0, |stage| {
            let seen = stage.game.observation();
            if let Some(who) = stage.player() {
                let leapt =
                    stage.thoughts[who].intent == "finish" && stage.fighter(who).position.z > 1.0;
                struck = leapt.then_some(seen.tick);
            }
            let scored = seen.events.iter().any(|event| matches!(event, Event::Score { .. }));
            scored && struck.is_some_and(|tick| seen.tick < tick + 60)
        })
    };
    assert!((0..20).filter(|&seed| scores(seed)).take(3).count() == 3);
}

#[test]
fn a_screener_stands_by_the_marker_and_then_rolls_to_the_hoop() {
    let mut stage =
        Stage::live(&fixture("hall", [2, 1], [1, 1], &["tactics.sport_points=false"]), 1);
    let hoop = stage.local(stage.game.setup().arena.defended_by(Team::Away).unwrap().centre());
    let (ball, marker) = (hoop + vec2(-13.5, 4.0), hoop + vec2(-11.5, 4.0));
    stage.put(1, (marker + vec2(0.0, -3.5)).into());
    stage.put(2, marker.into());
    stage.put(0, (ball - vec2(0.8, 0.0)).into());
    stage.put_ball(ball.into());
    touching(&mut stage, 0, Vec2::X, 0.02);
    let mut until = |seconds, place: Vec2, within| {
        stage.until(seconds, |stage| {
            stage.put(0, (ball - vec2(0.8, 0.0)).into());
            stage.put_ball(ball.into());
            // A person who does nothing would be relieved of the ball.
            stage.pads[0].1.held.toggle(Buttons::CALL);
            stage.following("screen") == [1] && stage.spot(1).distance(place) < within
        })
    };
    assert!(until(1.2, marker, 1.5));
    assert!(until(2.5, hoop, 6.5));
}

#[test]
fn a_runner_who_is_told_to_hit_attacks_the_marker() {
    let blows = |settings: &[&str]| {
        let fixture = fixture("stadium", [11, 0], [11, 1], settings);
        let stages = (1..=16).map(|seed| Stage::new(&fixture, seed));
        let ours =
            |stage: &Stage| stage.game.observation().phase.restart().unwrap().team == Team::Home;
        let hits_marker = |mut stage: Stage| {
            stage.until(4.0, |stage| stage.game.observation().phase == Phase::Live);
            stage.put(11, [-1.0, 3.0]);
            stage.play(2.0);
            let on_marker =
                |event: &Event| matches!(event, Event::Hit { victim: FighterId(11), .. });
            stage.events.iter().any(on_marker)
        };
        stages.filter(ours).map(hits_marker).filter(|&hit| hit).count()
    };
    let (rehearsed, plain) = (blows(&[]), blows(&[NO_PLAYS]));
    assert!(rehearsed >= plain + 3, "{rehearsed} against {plain}");
}
