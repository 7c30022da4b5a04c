//! How players move in a fight.

use super::{Begun, Landed, Swing, nearest_rival};
use crate::analysis::sheet::Mean;
use crate::analysis::stats::degrees_between;
use crate::analysis::{FRAME_TICKS, Scene, Sheet};
use crate::math::{Metres, Seconds, Speed};
use crate::model::{
    Action, Attack, Buttons, FighterView, Input, MAX_FIGHTERS, PerTeam, Stance, Team,
};

/// With a ball in play, the costly look at the nearest rival is taken on one frame in this many.
const SPORT_FRAMES: u32 = 20;
const MOVING: Speed = 1.0;
const PURPOSEFUL: Speed = 2.5;
/// A rival this near is being faced rather than travelled to.
const FACING_OFF: Metres = 5.0;
const IN_THE_FIGHT: Metres = 7.0;
const AFTER_STRING: Seconds = 0.4;
const WOUNDED: f32 = 0.25;
/// A chase from further than this that closes more slowly than this for this long is in vain.
const CHASING: Metres = 2.0;
const GAINING: Speed = 0.5;
const SHORTEST_CHASE: Seconds = 0.45;

#[derive(Clone, Debug, Default)]
pub(super) struct Movement {
    teams: PerTeam<Counts>,
    gaits: [Gait; MAX_FIGHTERS],
}

/// How a player was moving at the last frame.
#[derive(Clone, Copy, Debug, Default)]
struct Gait {
    airborne: bool,
    running: bool,
    advancing: bool,
    chased_for: Seconds,
}

#[derive(Clone, Debug, Default)]
struct Counts {
    /// Strings opened from each [`Stance`].
    openers: [u32; 4],
    runs: u32,
    dashes: u32,
    jumps: u32,
    jumps_in: u32,
    hops: u32,
    reversals: u32,
    taunts: u32,
    knock_downs: u32,
    running: Mean,
    standing: Mean,
    back_hits: Mean,
    distance: Mean,
    sideways: Mean,
    from_centre: Mean,
    after_string: Mean,
    fleeing: Mean,
    giving_ground: Mean,
    vain_chases: Mean,
    flank_angle: Mean,
    wounded_distance: Mean,
}

impl Movement {
    pub fn begun(&mut self, begun: &Begun) {
        if !begun.follows && matches!(begun.attack, Attack::Move(_)) {
            let (player, counts) = (begun.player, &mut self.teams[begun.player.team]);
            counts.openers[begun.spec.stance as usize] += 1;
            if let Some(mark) = begun.mark {
                let before = begun.earlier[mark.id.index()] - begun.earlier[player.id.index()];
                counts.flank_angle.add(degrees_between(before, mark.spot() - player.spot()));
            }
        }
    }

    pub fn landed(&mut self, landed: &Landed) {
        let counts = &mut self.teams[landed.player.team];
        counts.knock_downs += u32::from(landed.knocks_down());
        if !landed.was.is_helpless() {
            counts
                .back_hits
                .add(landed.victim.facing.dot(landed.victim.spot() - landed.player.spot()) > 0.0);
        }
    }

    #[inline]
    pub fn frame(&mut self, scene: &Scene, fighter: &FighterView, was: Action, swing: &Swing) {
        let (counts, gait) = (&mut self.teams[fighter.team], &mut self.gaits[fighter.id.index()]);
        let input = &scene.inputs[fighter.id.index()];
        let jumped = !gait.airborne && fighter.velocity.z > 0.0 && !fighter.action.is_helpless();
        gait.airborne = !fighter.grounded;
        counts.jumps += u32::from(jumped);
        if fighter.action != Action::Free {
            counts.dashes += u32::from(fighter.action == Action::Dash && was != Action::Dash);
            counts.taunts += u32::from(fighter.action == Action::Taunt && was != Action::Taunt);
            (gait.running, gait.advancing) = (false, false);
            return;
        }
        let (moving, running) = (input.stick != [0, 0], input.held.contains(Buttons::RUN));
        counts.standing.add(!moving);
        if moving {
            counts.running.add(running);
        }
        counts.runs += u32::from(running && !gait.running);
        gait.running = running;
        if (scene.seen.ball.is_none() || scene.every(SPORT_FRAMES))
            && let Some(rival) = nearest_rival(scene, fighter)
        {
            counts.face(scene, fighter, rival, input, gait, jumped);
            let rested = swing.ends + scene.setup.ticks(AFTER_STRING);
            if swing.place > 0 && (rested..rested + FRAME_TICKS).contains(&scene.seen.tick) {
                counts.after_string.add(rival.spot().distance(fighter.spot()));
            }
        }
    }

    pub fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        let (from, strings) =
            (|stance: Stance| counts.openers[stance as usize], counts.openers.iter().sum::<u32>());
        sheet.ratio(
            "strikes_per_run",
            "Running strikes for each run.",
            from(Stance::Run),
            counts.runs,
        );
        sheet.ratio(
            "strikes_per_dash",
            "Dashing strikes for each dash.",
            from(Stance::Dash),
            counts.dashes.max(from(Stance::Dash)),
        );
        sheet.ratio(
            "strikes_per_jump",
            "Air strikes for each jump.",
            from(Stance::Air),
            counts.jumps,
        );
        sheet.mean(
            "giving_ground_share",
            "Time within 7 m of a rival spent opening the gap.",
            counts.giving_ground,
        );
        sheet.per_minute("dashes_per_minute", "Dashes.", counts.dashes);
        sheet.mean("running_share", "Travel with the run button down.", counts.running);
        sheet.count("idle_hops", "Jumps that are not towards the nearest rival.", counts.hops);
        sheet.ratio(
            "reversals_per_approach",
            "Sharp turns away from a nearby rival, for each string.",
            counts.reversals,
            strings,
        );
        sheet.mean(
            "target_distance",
            "Metres to the nearest rival between attacks.",
            counts.distance,
        );
        sheet.mean("sideways_speed", "Speed round a nearby rival, in m/s.", counts.sideways);
        sheet.mean("centre_distance", "Metres from the middle of the pitch.", counts.from_centre);
        sheet.mean("standing_share", "Time in control with the stick at rest.", counts.standing);
        sheet.mean("back_hit_share", "First hits that land from behind.", counts.back_hits);
        sheet.ratio(
            "air_approach_share",
            "Jumps towards the nearest rival, for each string.",
            counts.jumps_in,
            strings,
        );
        sheet.ratio(
            "taunts_per_knock_down",
            "Taunts for each knock-down dealt.",
            counts.taunts,
            counts.knock_downs,
        );
        sheet.mean(
            "backstep_distance",
            "Metres to the nearest rival 0.4 s after a string.",
            counts.after_string,
        );
        sheet.mean(
            "fleeing_share",
            "Wounded time spent running from the nearest rival, or over 5 m clear.",
            counts.fleeing,
        );
        sheet.mean(
            "vain_chase_share",
            "Time in a brawl spent pushing on after 0.45 s of being blocked or outrun.",
            counts.vain_chases,
        );
        sheet.mean(
            "flank_angle_deg",
            "Degrees that a bot went round a rival in the second before opening a string.",
            counts.flank_angle,
        );
        sheet.mean(
            "wounded_distance",
            "Metres to the nearest rival with a quarter of health gone.",
            counts.wounded_distance,
        );
    }
}

impl Counts {
    /// Counts how a free player moves with respect to their nearest rival.
    fn face(
        &mut self,
        scene: &Scene,
        fighter: &FighterView,
        rival: &FighterView,
        input: &Input,
        gait: &mut Gait,
        jumped: bool,
    ) {
        let (towards, distance) = (rival.spot() - fighter.spot()).normalize_and_length();
        let (velocity, intent) = (fighter.velocity.truncate(), input.tilt().dot(towards));
        self.distance.add(distance);
        self.from_centre.add(fighter.spot().distance(scene.setup.arena.pitch.centre()));
        if fighter.hurt > WOUNDED {
            self.wounded_distance.add(distance);
            self.fleeing.add(velocity.dot(towards) < -PURPOSEFUL || distance > FACING_OFF);
        }
        if jumped {
            *(if velocity.dot(towards) > MOVING { &mut self.jumps_in } else { &mut self.hops }) +=
                1;
        }
        if distance < FACING_OFF {
            self.sideways.add(towards.perp_dot(velocity).abs());
            self.reversals += u32::from(gait.advancing && intent < -0.9);
        }
        if distance < IN_THE_FIGHT {
            self.giving_ground.add(intent < -0.5);
        }
        let blocked = input.tilt().length() > 0.5 && velocity.length() < GAINING;
        let outrun = intent > 0.9 && (velocity - rival.velocity.truncate()).dot(towards) < GAINING;
        let in_vain = distance > CHASING && (blocked || outrun);
        gait.chased_for = if in_vain { gait.chased_for + scene.frame_seconds() } else { 0.0 };
        if scene.seen.ball.is_none() {
            self.vain_chases.add(gait.chased_for > SHORTEST_CHASE);
        }
        gait.advancing = intent > 0.5;
    }
}
