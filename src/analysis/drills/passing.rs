//! Passes and clearances.

use super::card::{Reading::Share, at_least};
use super::gym::{Ground, Pupil};
use super::run::{HERO, Layout, Run};
use crate::ai::Order;
use crate::math::{Metres, Seconds, polar, vec2};
use crate::model::{Buttons, FighterId, Team};

const RECEIVER: FighterId = FighterId(1);
/// A ball is trapped if it is still this near its receiver this long after their first touch.
const AT_FEET: Metres = 1.6;
const SETTLING: Seconds = 0.5;
/// A person's stick is up to this many degrees off.
const ROUGHLY: f32 = 15.0;

pub(super) fn pass(run: &mut Run, pupil: Pupil) {
    let ball = vec2(40.0, 29.0);
    let (way, running) = (run.vector((5.0, 25.0), 180.0), run.vector((3.0, 6.0), 180.0));
    let behind = run.vector((0.9, 0.9), 180.0);
    let mut actors = vec![
        run.pupil(pupil, ball - behind).told(Order::Pass(RECEIVER)),
        run.pupil(Pupil::Bot, ball + way).moving(running),
    ];
    actors[1].order = Some(Order::RunTo(ball + way + running * 4.0));
    if pupil == Pupil::Person {
        let elsewhere = polar(9.0, run.dice.between(1.4, 4.8)).rotate(way.normalize());
        actors.push(run.pupil(Pupil::Bot, ball + elsewhere).told(Order::Wait));
    }
    let slip = run.vector((1.0, 1.0), ROUGHLY);
    let mut first_touch = None;
    let trapped = run.play(&Layout::new(Ground::FullPitch, ball, actors), 6.0, |take| {
        take.pad = Default::default();
        if take.time() < 0.25 {
            let towards = take.fighter(RECEIVER).spot() - take.fighter(HERO).spot();
            take.pad.set_tilt(slip.rotate(towards.normalize_or_zero()));
            take.pad.held.set(Buttons::TOUCH, take.time() < 0.1);
        }
        if take.played() == Some(RECEIVER) {
            first_touch.get_or_insert(take.time());
        }
        // The passer may not fetch a ball that went astray, or take it over themselves.
        if take.to_ball(HERO).length() > 3.0 || take.time() > 2.0 {
            take.order(HERO, Some(Order::Wait));
        }
        (take.time() >= first_touch? + SETTLING).then(|| take.to_ball(RECEIVER).length() < AT_FEET)
    });
    let least = if pupil == Pupil::Bot { 0.95 } else { 0.85 };
    run.mark("trapped", at_least(least), Share(trapped == Some(true)));
}

pub(super) fn clear(run: &mut Run) {
    let ball = vec2(0.0, 15.0) + run.vector((4.0, 9.0), 50.0);
    let from = ball + run.vector((1.0, 3.0), 180.0);
    let actors = vec![run.pupil(Pupil::Striker, from).told(Order::Clear)];
    let rolling = run.vector((0.0, 1.5), 180.0);
    let layout = Layout { rolling, ..Layout::new(Ground::SmallPitch, ball, actors) };
    let cleared = run.play(&layout, 5.0, |take| {
        let away = take.ball().position.x > ball.x + 10.0;
        (away || take.scored(Team::Away)).then_some(away)
    });
    run.mark("10 m upfield within 5 s", at_least(0.85), Share(cleared == Some(true)));
}
