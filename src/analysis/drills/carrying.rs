//! Running with the ball.

use super::card::Reading::{Mean, Share};
use super::card::at_least;
use super::gym::{Ground, Pupil};
use super::run::{HERO, Layout, Run};
use crate::ai::Order;
use crate::math::{Metres, Vec2, vec2};
use crate::model::{Buttons, FighterId, Team};

const LEG: Metres = 15.0;
/// A ball that gets farther than this from its dribbler is lost. Strikes knock it farther on.
const CLOSE_CONTROL: Metres = 2.0;
const KNOCKED_ON: Metres = 9.0;
const DEFENDER: FighterId = FighterId(1);

pub(super) fn dribble(run: &mut Run, pupil: Pupil) {
    let start = vec2(20.0, 29.0);
    let first = run.vector((1.0, 1.0), 30.0);
    let legs = [first, run.vector((1.0, 1.0), 45.0).rotate(first)];
    let far = |from: Vec2, leg: Vec2| Order::RunTo(from + leg * 3.0 * LEG);
    let from = start - run.vector((0.9, 0.9), 60.0).rotate(first);
    let actors = vec![run.pupil(pupil, from).told(far(start, first))];
    let rolling = (from - start) * run.dice.between(0.0, 5.0);
    let layout = Layout { rolling, ..Layout::new(Ground::FullPitch, start, actors) };
    let leash = if pupil == Pupil::Striker { KNOCKED_ON } else { CLOSE_CONTROL };
    let (mut leg, mut corner) = (0, start);
    let pace = run.play(&layout, 20.0, |take| {
        let ball = take.ball().position.truncate();
        if take.to_ball(HERO).length() > leash {
            return Some(None);
        }
        if (ball - corner).dot(legs[leg]) >= LEG {
            (leg, corner) = (leg + 1, ball);
            let Some(&next) = legs.get(leg) else {
                let kit = &take.game().setup().kits[take.fighter(HERO).kit.index()];
                return Some(Some(2.0 * LEG / take.time() / kit.body.run_speed));
            };
            take.order(HERO, Some(far(ball, next)));
        }
        take.pad.set_tilt(legs[leg]);
        take.pad.held = Buttons::RUN;
        None
    });
    let (kept, fast) = if pupil == Pupil::Striker { (0.85, 0.4) } else { (0.95, 0.7) };
    run.mark("ball kept", at_least(kept), Share(pace.flatten().is_some()));
    if let Some(pace) = pace.flatten() {
        run.mark("share of running speed", at_least(fast), Mean(pace.into()));
    }
}

/// The dribbler holds a straight course, so only the side on which they keep the ball differs.
pub(super) fn shield(run: &mut Run) {
    let (ball, running) = (vec2(20.0, 29.0), vec2(5.0, 0.0));
    let dribbler = run.pupil(Pupil::Bot, ball - vec2(0.9, 0.0)).moving(running);
    let dribbler = dribbler.told(Order::RunTo(ball + vec2(60.0, 0.0)));
    let simple = dribbler.clone().trained(&run.gym.pupil, "ball.dribble_shielding=0");
    let spot = ball + run.vector((3.0, 7.0), 90.0);
    let defender = run.partner(Team::Away, spot);
    let [smart, simple] = [dribbler, simple].map(|dribbler| {
        let actors = vec![dribbler, defender.clone()];
        let layout = Layout { rolling: running, ..Layout::new(Ground::FullPitch, ball, actors) };
        let kept = run.play(&layout, 5.0, |take| {
            let lost = take.played() == Some(DEFENDER) || take.to_ball(HERO).length() > KNOCKED_ON;
            (lost || take.ball().position.x > spot.x + 5.0).then_some(!lost)
        });
        kept == Some(true)
    });
    run.mark("kept by the simple dribble", None, Share(simple));
    run.mark("kept by the smart dribble", None, Share(smart));
    run.mark("smart minus simple", at_least(0.0), Mean(f64::from(smart) - f64::from(simple)));
}
