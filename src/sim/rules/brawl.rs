//! With no goals or hoops, knock-outs score and the fallen come back somewhere safe.

use super::kickoff;
use crate::model::{Action, Event, PerTeam};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::play::Play;

/// Distances from rivals are blurred by up to this many metres, so comebacks vary.
const BLUR: f32 = 2.0;
/// Any place this far from every rival is as safe as any other.
const SAFE_DISTANCE: f32 = 9.0;

/// Each knock-out is a point against the victim's team, whoever dealt it.
pub fn score_knock_outs(play: &mut Play, fighters: &[Fighter], score: &mut PerTeam<u32>) {
    for index in 0..play.events.len() {
        if let Event::KnockOut { victim, .. } = play.events[index] {
            let team = fighters[victim.index()].view.team.other();
            score[team] += 1;
            play.events.push(Event::Score { team });
        }
    }
}

/// Moves those whose knock-out is ending to a spawn away from their rivals.
pub fn bring_back(ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
    for index in 0..fighters.len() {
        let (view, body) = (&fighters[index].view, fighters[index].body);
        if view.action != Action::KnockedOut || view.busy_for > 1 {
            continue;
        }
        let team = view.team;
        let spawns =
            ground.setup.arena.spawns.iter().filter(|spawn| spawn.team != Some(team.other()));
        let has_spawns = spawns.clone().next().is_some();
        let open_floor = kickoff::open_floor(ground, team).filter(|_| !has_spawns);
        let rated = spawns.map(|spawn| spawn.position).chain(open_floor).map(|place| {
            let rivals = fighters.iter().filter(|other| other.view.team != team);
            let room = rivals
                .map(|rival| rival.view.position.distance(place))
                .fold(SAFE_DISTANCE, f32::min);
            (room + play.dice.between(0.0, BLUR), place)
        });
        if let Some((_, place)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
            fighters[index].put(ground, ground.footing(place, body.radius, body.height));
        }
    }
}
