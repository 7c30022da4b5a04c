//! Statistics of the `ball` parameters.

use super::{Counter, degrees_between};
use crate::analysis::plays::Play;
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Metres, Seconds, Speed};
use crate::model::{Event, PerTeam, Team, TouchKind};

/// The sines of 35 and 55 degrees.
const LOB: f32 = 0.574;
const POP_UP: f32 = 0.819;
const POP_UP_WINDOW: Seconds = 2.5;
/// A shot that is met later than this was collected, not blocked.
const BLOCK_WINDOW: Seconds = 1.5;
const CLEARANCE: Speed = 10.0;
const PRESSED: Metres = 4.0;

#[derive(Clone, Debug, Default)]
pub(super) struct BallPlay {
    teams: PerTeam<Counts>,
    /// A shot that nobody has met yet.
    shot: Option<Play>,
}

#[derive(Clone, Debug, Default)]
struct Counts {
    shot_distance: Mean,
    on_target: Mean,
    lobs: Mean,
    risky: Mean,
    aerial: Mean,
    /// Plays, counted over the runs of them that one player makes.
    carries: Mean,
    dribble_angle: Mean,
    pop_ups: u32,
    clearances: u32,
    attacks_faced: u32,
    under_attack: bool,
    shots_blocked: u32,
}

impl Counter for BallPlay {
    fn event(&mut self, scene: &Scene, event: &Event) {
        if let &Event::Touch { player, kind, .. } = event
            && let Some(shot) = self.shot.take()
        {
            let team = scene.fighter(player).team;
            let in_time = scene.seconds_since(shot.tick) <= BLOCK_WINDOW;
            self.teams[team].shots_blocked +=
                u32::from(team != shot.team && kind != TouchKind::Save && in_time);
        }
    }

    fn play(&mut self, scene: &Scene, play: &Play, last: Option<&Play>) {
        let arena = &scene.setup.arena;
        let forwards = arena.forwards(play.team);
        let in_own_half = (play.position.x - arena.pitch.centre().x) * forwards < 0.0;
        let rivals = &mut self.teams[play.team.other()];
        rivals.attacks_faced += u32::from(!in_own_half && !rivals.under_attack);
        rivals.under_attack = !in_own_half;

        let counts = &mut self.teams[play.team];
        counts.under_attack = false;
        counts.aerial.add(!scene.fighter(play.player).grounded);
        let own_last = last.filter(|last| last.player == play.player);
        counts.carries.sum += 1.0;
        counts.carries.count += u32::from(own_last.is_none());
        let dribbler = scene.fighter(play.player);
        let mut rivals = scene.side(play.team.other());
        if own_last.is_some()
            && !play.is_strike
            && rivals.any(|rival| rival.spot().distance(dribbler.spot()) < PRESSED)
        {
            let offset = play.position.truncate() - dribbler.spot();
            counts.dribble_angle.add(degrees_between(dribbler.velocity.truncate(), offset));
        }
        if let Some(shot) = play.shot {
            counts.shot_distance.add(shot.offset.truncate().length());
            counts.on_target.add(shot.on_target);
            self.shot = Some(*play);
        }
        if play.is_strike {
            counts.lobs.add(play.steeper_than(LOB));
            counts.risky.add(play.risky);
            counts.pop_ups += u32::from(own_last.is_some_and(|lift| {
                lift.is_strike
                    && lift.shot.is_none()
                    && lift.steeper_than(POP_UP)
                    && scene.seconds_since(lift.tick) <= POP_UP_WINDOW
            }));
            let away = play.velocity.x * forwards > 0.0 && play.velocity.length() >= CLEARANCE;
            counts.clearances += u32::from(in_own_half && away);
        }
    }

    fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.mean("shot_distance", "Metres from a shot to its target.", counts.shot_distance);
        sheet.mean("shots_on_target_share", "Shots that would go in unopposed.", counts.on_target);
        sheet.mean("lob_share", "Ball strikes that rise at over 35 degrees.", counts.lobs);
        sheet.count("pop_ups", "Steep lifts that the same player then strikes.", counts.pop_ups);
        sheet.mean("aerial_play_share", "Plays made off the ground.", counts.aerial);
        sheet.mean("plays_per_carry", "Plays in a row by one player.", counts.carries);
        sheet.mean(
            "dribble_angle_deg",
            "Degrees between a dribbler's run and the ball, with a rival within 4 m.",
            counts.dribble_angle,
        );
        sheet.ratio(
            "clearances_per_attack",
            "Hard forward strikes from the team's own half, for each rival attack there.",
            counts.clearances,
            counts.attacks_faced,
        );
        sheet.mean(
            "risky_strike_share",
            "Ball strikes that would come near the team's own goal or hoop.",
            counts.risky,
        );
        sheet.ratio(
            "shots_blocked_share",
            "Rival shots met within 1.5 s, saves aside.",
            counts.shots_blocked,
            self.teams[team.other()].on_target.count,
        );
    }
}
