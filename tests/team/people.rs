//! People as team-mates, and a team that keeps its head.

use crate::stage::{LIMITED, NO_PLAYS, Stage, fixture, running};
use critterball::math::{Dice, Vec2, vec2};
use critterball::model::{Buttons, Callout, Event, Input, RestartReason};

#[test]
fn two_bots_equally_far_from_the_ball_settle_who_goes() {
    let mut stage = Stage::live(&fixture("yard", [2, 0], [0, 0], &[]), 1);
    let (mut dice, mut chasers) = (Dice::new(1, 0), Vec::new());
    for tick in 0..600 {
        // A ball left alone for long is freed by the referee.
        stage.put_ball([0.0, 0.0]);
        for (who, side) in [(0, -1.0), (1, 1.0)] {
            let mut wobble = || dice.between(-0.01, 0.01);
            stage.put(who, [-4.0 + wobble(), 5.0 * side + wobble()]);
        }
        stage.step();
        let goes = |&who: &usize| {
            let target = stage.thoughts[who].target;
            target.is_some_and(|target| stage.local(target).length() < 0.5)
        };
        let going: Vec<usize> = (0..2).filter(goes).collect();
        assert!(tick < 30 || going.len() == 1, "{tick}: {:?}", stage.thoughts);
        chasers.extend(going);
    }
    chasers.dedup();
    assert!(chasers.len() <= 2, "{chasers:?}");
}

#[test]
fn no_bot_shakes_on_the_spot() {
    for settings in [&[][..], &[LIMITED]] {
        let mut stage = Stage::new(&fixture("fives", [5, 0], [5, 0], settings), 1);
        let mut paths = vec![Vec::new(); 5];
        stage.until(90.0, |stage| {
            (0..5).for_each(|who| paths[who].push(stage.spot(who)));
            false
        });
        for second in paths.iter().flat_map(|path| path.chunks(60)) {
            let steps = second.windows(2).map(|pair| pair[1] - pair[0]);
            let steps: Vec<Vec2> = steps.filter(|step| step.length() > 0.01).collect();
            let turns = steps.windows(2).filter(|pair| pair[0].dot(pair[1]) < 0.0).count();
            let on_the_spot = second.iter().all(|spot| spot.distance(second[0]) < 0.5);
            assert!(!on_the_spot || turns < 6, "{settings:?}: {turns} turns at {}", second[0]);
        }
    }
}

#[test]
fn a_dribbling_person_keeps_their_ball_and_their_room() {
    for (seed, level, size) in [(1, "fives", 5), (2, "park", 7), (3, "stadium", 11), (4, "hall", 5)]
    {
        let mut stage = Stage::live(&fixture(level, [size, 1], [0, 0], &[]), seed);
        stage.put(0, [-1.0, 0.0]);
        let mut touches = 0;
        for tick in 0..600 {
            // Round a wide circle, and after the ball whenever it strays.
            let (circling, to_ball) =
                (Vec2::from_angle(tick as f32 / 70.0), stage.ball() - stage.spot(0));
            let way = if to_ball.length() > 1.2 { to_ball } else { circling };
            stage.hold(0, Input { held: Buttons::empty(), ..running(way) });
            stage.step();
            touches += usize::from(stage.player() == Some(0));
            for bot in 1..size {
                let radius =
                    |who| stage.game.setup().kits[stage.fighter(who).kit.index()].body.radius;
                let gap = stage.spot(bot).distance(stage.spot(0)) - radius(bot) - radius(0);
                assert!(gap > 0.02, "{level}: {bot} bumped the person at tick {tick}");
            }
        }
        let by_bot = |event: &Event| matches!(event, Event::Touch { player, .. } if player.0 != 0);
        assert!(touches > 10 && !stage.events.iter().any(by_bot), "{level}: {touches}");
    }
}

#[test]
fn an_idle_person_is_relieved_within_two_seconds() {
    for settings in [&[][..], &[LIMITED]] {
        let mut stage = Stage::new(&fixture("fives", [5, 1], [0, 0], settings), 1);
        assert!(stage.until(4.0, |stage| stage.game.observation().phase.is_live()));
        stage.put(0, [-1.5, 0.0]);
        stage.put(4, [-3.0, 4.0]);
        assert!(
            stage.until(2.0, |stage| stage.player().is_some_and(|who| who != 0)),
            "{settings:?}"
        );
    }
}

#[test]
fn a_call_with_an_open_lane_brings_the_ball() {
    for level in ["fives", "hall"] {
        let fixture = fixture(level, [2, 1], [1, 1], &["tactics.sport_points=false"]);
        let answered = (0..40).filter(|&seed| {
            let (mut stage, mut dice) = (Stage::live(&fixture, seed), Dice::new(seed, 0));
            let caller =
                Vec2::from_angle(dice.between(0.0, std::f32::consts::TAU)) * dice.between(5.0, 8.0);
            stage.put(0, (caller - vec2(7.0, 0.0)).into());
            stage.put(1, [-8.0, 0.0]);
            stage.put(2, [stage.half().x - 2.0, 0.0]);
            stage.put_ball([-7.0, 0.0]);
            stage.hold(0, Input { held: Buttons::CALL, ..Input::default() });
            stage.until(2.5, |stage| stage.ball().distance(stage.spot(0)) < 1.3)
        });
        let answered = answered.count();
        assert!(answered >= 32, "{level}: {answered} of 40");
    }
}

#[test]
fn a_bot_covers_the_place_that_a_person_left() {
    let covered = |settings: &[&str]| {
        let settings = [settings, &["tactics.sport_points=false"]].concat();
        let mut stage = Stage::live(&fixture("fives", [4, 1], [1, 1], &settings), 1);
        let place = vec2(-0.6, 0.6) * stage.half();
        stage.put(0, place.into());
        stage.put(4, [stage.half().x - 1.0, stage.half().y - 1.0]);
        stage.step();
        stage.hold(0, running(Vec2::X));
        let covered = stage.until(7.0, |stage| {
            stage.put_ball([10.0, -8.0]);
            stage.put(1, [0.0, -8.0]);
            (2..4).any(|bot| stage.spot(bot).distance(place) < 5.0)
        });
        (covered, stage.called(Callout::Covering))
    };
    assert_eq!(covered(&[]), (true, true));
    assert_eq!(covered(&[NO_PLAYS]), (false, false));
}

#[test]
fn roles_survive_goals_knock_outs_and_restarts_with_uneven_teams() {
    let mut stage = Stage::new(&fixture("stadium", [11, 1], [4, 0], &[]), 1);
    let places = stage.game.places().to_vec();
    let role_calls = |stage: &Stage| {
        let is_role =
            |call: &&(usize, Callout)| matches!(call.1, Callout::Role(_) | Callout::Keeper);
        stage.callouts.iter().filter(is_role).count()
    };
    stage.play(3.0);
    assert_eq!(role_calls(&stage), 14);
    for victim in 0..15 {
        stage.knock_out(victim);
        if victim == 5 {
            stage.put_ball([0.0, stage.half().y + 1.0]);
        }
        stage.play(8.0);
        for (view, place) in stage.game.observation().fighters.iter().zip(&places) {
            assert_eq!(stage.game.bots(view.team).place(view.id).as_ref(), Some(place));
        }
    }
    let throw_in =
        |event: &Event| matches!(event, Event::Restart(r) if r.reason == RestartReason::ThrowIn);
    assert!(stage.events.iter().any(throw_in));
    assert!(stage.events.iter().any(|event| matches!(event, Event::Score { .. })));
    assert_eq!(role_calls(&stage), 14);
}
