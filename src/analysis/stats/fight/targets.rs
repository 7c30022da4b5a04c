//! Whom attacks are aimed at.

use super::{Begun, Landed, nearest_rival, standing_rivals};
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Seconds, Tick};
use crate::model::{FighterId, MAX_FIGHTERS, PerTeam, Team};

/// An attack answers a hit, or joins in with another attack, within this long.
const ANSWER: Seconds = 3.0;
const JOINING_IN: Seconds = 1.5;

/// Another player, and when something passed between them.
type Dealing = Option<(FighterId, Tick)>;

#[derive(Clone, Debug, Default)]
pub(super) struct Targets {
    /// The last player to make contact with the ball.
    pub on_ball: Option<FighterId>,
    teams: PerTeam<Counts>,
    aimed_at: [Dealing; MAX_FIGHTERS],
    hit_by: [Dealing; MAX_FIGHTERS],
    last_victim: [Dealing; MAX_FIGHTERS],
}

#[derive(Clone, Debug, Default)]
struct Counts {
    attacks: u32,
    ball_strikes: u32,
    switches: u32,
    hits_taken: u32,
    answers: u32,
    nearest: Mean,
    leader: Mean,
    rescues: Mean,
    on_ball_holder: Mean,
    health: Mean,
    gang: Mean,
}

fn lately(scene: &Scene, dealing: Dealing, seconds: Seconds) -> Option<FighterId> {
    dealing.filter(|&(_, tick)| scene.seconds_since(tick) <= seconds).map(|(who, _)| who)
}

impl Targets {
    pub fn begun(&mut self, scene: &Scene, begun: &Begun) {
        let (player, counts) = (begun.player, &mut self.teams[begun.player.team]);
        counts.attacks += 1;
        let Some(mark) = begun.mark.filter(|_| !begun.follows) else { return };
        let before = self.aimed_at[player.id.index()].replace((mark.id, scene.seen.tick));
        counts.switches += u32::from(before.is_some_and(|(earlier, _)| earlier != mark.id));
        if lately(scene, self.hit_by[player.id.index()], ANSWER) == Some(mark.id) {
            self.hit_by[player.id.index()] = None;
            counts.answers += 1;
        }
        counts
            .nearest
            .add(nearest_rival(scene, player).is_some_and(|nearest| nearest.id == mark.id));
        counts.leader.add(
            mark.knockouts > 0
                && standing_rivals(scene, player).all(|rival| rival.knockouts <= mark.knockouts),
        );
        counts.rescues.add(
            lately(scene, self.last_victim[mark.id.index()], ANSWER)
                .is_some_and(|victim| victim != player.id),
        );
        for other in standing_rivals(scene, player).filter(|rival| rival.id != mark.id) {
            counts.health.add(other.hurt - mark.hurt);
        }
        let gang = scene.side(player.team).filter(|mate| {
            lately(scene, self.aimed_at[mate.id.index()], JOINING_IN) == Some(mark.id)
        });
        counts.gang.add(gang.count() as u32);
    }

    pub fn landed(&mut self, scene: &Scene, landed: &Landed) {
        let (player, victim) = (landed.player, landed.victim);
        if landed.blocked {
            return;
        }
        let same_string = lately(scene, self.hit_by[victim.id.index()], 0.6) == Some(player.id);
        self.teams[victim.team].hits_taken += u32::from(!same_string);
        self.hit_by[victim.id.index()] = Some((player.id, scene.seen.tick));
        self.last_victim[player.id.index()] = Some((victim.id, scene.seen.tick));
        if scene.seen.ball.is_some() {
            self.teams[player.team].on_ball_holder.add(self.on_ball == Some(victim.id));
        }
    }

    pub fn struck_ball(&mut self, team: Team) {
        self.teams[team].ball_strikes += 1;
    }

    pub fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.mean("nearest_attack_share", "Strings opened on the nearest rival.", counts.nearest);
        sheet.ratio(
            "hits_answered_share",
            "Strings taken that are answered within 3 s.",
            counts.answers,
            counts.hits_taken,
        );
        sheet.mean(
            "ball_holder_hit_share",
            "Hits on the rival who last had the ball.",
            counts.on_ball_holder,
        );
        sheet.mean(
            "victim_health_margin",
            "Health of the rival whom a string is opened on, less that of the other rivals.",
            counts.health,
        );
        sheet.per_minute(
            "target_switches_per_minute",
            "Strings opened on a different rival from the last.",
            counts.switches,
        );
        sheet.mean(
            "attackers_per_victim",
            "Team-mates who attack the same rival within 1.5 s.",
            counts.gang,
        );
        sheet.mean(
            "leader_attack_share",
            "Strings opened on the rival with most knock-outs.",
            counts.leader,
        );
        sheet.mean(
            "rescue_attack_share",
            "Strings opened on a rival who has just hit a team-mate.",
            counts.rescues,
        );
        sheet.ratio(
            "ball_strike_share",
            "Attacks that hit the ball.",
            counts.ball_strikes,
            counts.attacks,
        );
    }
}
