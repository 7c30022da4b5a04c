//! Statistics of the `ball` parameters.

use super::{Counter, degrees_between};
use crate::analysis::plays::Play;
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Metres, Seconds, Speed};
use crate::model::{Event, PerTeam, Team, TouchKind};

/// A ball that will rise this far is a lob.
const LOB: Metres = 1.5;
/// The sine of 55 degrees.
const POP_UP: f32 = 0.819;
/// A pop-up comes down within this distance.
const POP_UP_RANGE: Metres = 4.5;
/// A shot that is met later than this was collected, not blocked.
const BLOCK_WINDOW: Seconds = 1.5;
/// A firm play is this fast, and one for a team-mate leaves within this cosine of the line to them.
const FIRM: Speed = 8.5;
const STRAIGHT_AT: f32 = 0.94;
/// A shot from beyond this share of the pitch's length is a long one.
const LONG_SHOT: f32 = 0.25;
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
    long_shots: u32,
    lobs: u32,
    risky: Mean,
    back_passes: u32,
    aerial: Mean,
    /// Plays, counted over the runs of them that one player makes.
    carries: Mean,
    dribble_angle: Mean,
    pop_ups: u32,
    clearances: u32,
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
        let counts = &mut self.teams[play.team];
        let rise = play.velocity.z.max(0.0).powi(2) / (2.0 * scene.setup.ball.gravity);
        counts.lobs += u32::from(rise > LOB);
        let (heading, speed) = play.velocity.truncate().normalize_and_length();
        if in_own_half && speed > FIRM {
            let mut mates = scene.side(play.team).filter(|mate| mate.id != play.player);
            let for_a_mate = mates.any(|mate| {
                (mate.position - play.position).truncate().normalize_or_zero().dot(heading)
                    > STRAIGHT_AT
            });
            let upfield = heading.x * forwards;
            counts.back_passes += u32::from(upfield < -0.3);
            counts.clearances += u32::from(upfield > 0.6 && !for_a_mate && play.shot.is_none());
        }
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
            let long = shot.offset.truncate().length() > LONG_SHOT * arena.pitch.size().x;
            counts.long_shots += u32::from(long && shot.on_target);
            self.shot = Some(*play);
        }
        if play.is_strike {
            counts.risky.add(play.risky);
            let range = speed * 2.0 * play.velocity.z / scene.setup.ball.gravity;
            let scores = play.shot.is_some_and(|shot| shot.on_target);
            counts.pop_ups +=
                u32::from(play.steeper_than(POP_UP) && range < POP_UP_RANGE && !scores);
        }
    }

    fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.mean("shot_distance", "Metres from a shot to its target.", counts.shot_distance);
        sheet.mean("shots_on_target_share", "Shots that would go in unopposed.", counts.on_target);
        sheet.count(
            "long_shots",
            "Shots on target from beyond a quarter of the pitch.",
            counts.long_shots,
        );
        sheet.count("lobs", "Plays that send the ball up by over 1.5 m.", counts.lobs);
        sheet.count(
            "pop_ups",
            "Steep lifts that come down within 4.5 m, and would not score.",
            counts.pop_ups,
        );
        sheet.mean("aerial_play_share", "Plays made off the ground.", counts.aerial);
        sheet.mean("plays_per_carry", "Plays in a row by one player.", counts.carries);
        sheet.mean(
            "dribble_angle_deg",
            "Degrees between a dribbler's run and the ball, with a rival within 4 m.",
            counts.dribble_angle,
        );
        sheet.count(
            "clearances",
            "Firm balls upfield from the team's own half, at neither a team-mate nor the target.",
            counts.clearances,
        );
        sheet.count(
            "back_passes",
            "Firm balls backwards from the team's own half.",
            counts.back_passes,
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
