//! Shots at a keeper, and the same shots at a plain defender on the keeper's point.

use super::card::Reading::{Ratio, Share};
use super::card::{at_least, at_most};
use super::gym::{Ground, Post};
use super::run::{Layout, Run};
use super::shooting::{AT_GOALS, attempt, man_the_post, target};
use crate::ai::Order;
use crate::math::Metres;
use crate::model::{Sport, Team};
use crate::profile::KeeperStyle;

pub(super) fn goal(run: &mut Run, style: KeeperStyle) {
    let ground = AT_GOALS[run.dice.below(AT_GOALS.len())];
    face_a_shot(run, ground, 12.0, style);
}

pub(super) fn hoop(run: &mut Run) {
    face_a_shot(run, Ground::Court, 5.0, KeeperStyle::Portugal);
}

fn face_a_shot(run: &mut Run, ground: Ground, range: Metres, style: KeeperStyle) {
    let way = run.vector((range, range), 40.0);
    let ball = target(ground) - way;
    let shooter = run.partner(Team::Home, ball - way / range * 1.5).told(Order::Wait);
    let [idle, keeper] = man_the_post(run, ground, ball);
    // A team's switches come from its first player.
    let style = format!("tactics.keeper={style:?}").to_lowercase();
    let [idle, keeper] = [idle, keeper].map(|actor| actor.trained(&run.gym.pupil, &style));
    let layout = Layout::new(ground, ball, vec![shooter, idle, keeper]);
    let [kept, plain] = [Post::Keeper, Post::Defender]
        .map(|post| attempt(run, &Layout { post, ..layout.clone() }, &[]));
    let football = ground.arena().sport() == Sport::Football;
    if let Some(shot) = kept.filter(|shot| shot.on_target) {
        run.mark(
            "on-target shots stopped",
            at_least(0.5).filter(|_| football),
            Share(!shot.scored),
        );
    }
    if let Some((kept, plain)) = kept.zip(plain) {
        let most = at_most(if football { 2.0 / 3.0 } else { 1.0 });
        run.mark("scores conceded, against a defender's", most, Ratio(kept.scored, plain.scored));
    }
}
