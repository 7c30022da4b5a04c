//! STEAM's three classes of rule: keeping together, repair, and weighing a message.

use crate::set_plays::{RESTARTS, at_restart};
use crate::stage::{LIMITED, NO_PLAYS, Stage, fixture};
use critterball::model::Callout;

const ALWAYS: &str = "tactics.talk=always";
const KEEPER_COVER: &str = "cover for the keeper";

/// Five a side, with the keeper just knocked out. The rival and the ball are far away.
fn keeper_down(settings: &[&str], seed: u64) -> Stage {
    let mut stage = Stage::new(&fixture("fives", [5, 0], [1, 1], settings), seed);
    assert!(stage.until(4.0, |stage| stage.game.observation().phase.is_live()));
    stage.put_ball([10.0, 10.0]);
    stage.play(0.3);
    stage.knock_out(stage.keeper());
    stage
}

#[test]
fn a_knocked_out_keeper_is_covered_for_until_they_are_back() {
    let mut stage = keeper_down(&[], 1);
    assert!(stage.until(0.5, |stage| !stage.following(KEEPER_COVER).is_empty()));
    let [stand_in] = stage.following(KEEPER_COVER)[..] else { panic!("only one should go") };
    let before = stage.spot(stand_in).x;
    stage.play(1.0);
    assert!(stage.spot(stand_in).x < before - 2.0);
    assert!(stage.called(Callout::Help) && stage.called(Callout::Covering));
    assert!(stage.until(3.0, |stage| stage.following(KEEPER_COVER).is_empty()));

    let mut stage = keeper_down(&[NO_PLAYS], 1);
    stage.play(1.0);
    assert_eq!(stage.count(KEEPER_COVER), 0);
}

#[test]
fn one_who_cannot_go_on_says_so_and_is_covered_for() {
    let covered = (0..20).filter(|&seed| {
        let mut stage = keeper_down(&[LIMITED], seed);
        stage.play(1.4);
        assert!(stage.rules.contains(&(stage.keeper(), "says: cannot go on".into())), "{seed}");
        stage.count(KEEPER_COVER) > 0
    });
    let covered = covered.count();
    assert!(covered >= 12, "{covered} of 20");
}

#[test]
fn a_knocked_out_receiver_is_replaced() {
    let mut stage = Stage::new(&fixture("stadium", [11, 0], [11, 0], &[]), 1);
    let (mut passes, mut replaced) = (0, 0);
    while passes < 20 {
        let mut receiver = None;
        let passed = stage.until(180.0, |stage| {
            let far = |&who: &usize| stage.spot(who).distance(stage.ball()) > 10.0;
            receiver = (0..11).filter(far).find(|&who| stage.thoughts[who].intent == "receive");
            let speed = stage.game.observation().ball.unwrap().velocity.length();
            receiver.is_some() && stage.player().is_some_and(|who| who < 11) && speed > 12.0
        });
        assert!(passed, "only {passes} long passes in a match");
        stage.play(0.25);
        stage.knock_out(receiver.unwrap());
        stage.callouts.clear();
        passes += 1;
        replaced += u32::from(stage.until(0.8, |stage| stage.called(Callout::Covering)));
        if passes % 2 == 0 {
            stage = Stage::new(&fixture("stadium", [11, 0], [11, 0], &[]), passes);
        }
    }
    // Many long balls can be reached by nobody else, and are given up.
    assert!(replaced >= 3, "{replaced}");
}

#[test]
fn a_play_that_the_bots_start_themselves_is_announced() {
    let announced = |settings: &[&str]| {
        let mut stage = Stage::new(&fixture("stadium", [11, 0], [11, 0], settings), 1);
        stage.play(120.0);
        let signals = stage.rules.iter().filter(|(_, rule)| rule.starts_with("says: begin"));
        (signals.count(), stage.count("says: begin offside trap"))
    };
    let (always, selective) = (announced(&[LIMITED, ALWAYS]), announced(&[LIMITED]));
    assert!(always.1 > 0 && selective.0 > 0, "{always:?} {selective:?}");
    assert_eq!(announced(&[LIMITED, "tactics.talk=off"]), (0, 0));
}

#[test]
fn what_the_referee_forces_is_never_announced() {
    for (reason, name) in RESTARTS {
        let mut stage = at_restart(reason, &[LIMITED, ALWAYS]);
        stage.play(5.0);
        assert!(stage.count(name) > 0);
        let mut said = stage.rules.iter().filter(|(_, rule)| rule.starts_with("says: "));
        assert!(!said.any(|(_, rule)| rule.ends_with(name)), "{name}");
    }
}
