//! Which strikes are thrown, and how they are strung together.

use super::{Begun, Landed};
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Seconds, Speed};
use crate::model::{
    Action, Attack, AttackButton, Heading, MAX_FIGHTERS, MoveId, PerTeam, Stance, Team,
};

/// A longer pause between strings is travel or a knock-out, not a rest.
const LONGEST_REST: Seconds = 5.0;
const CHARGING: Speed = 2.5;
const STANDING: Speed = 1.5;

#[derive(Clone, Debug, Default)]
pub(super) struct Attacks {
    teams: PerTeam<Counts>,
    last_opener: [Option<MoveId>; MAX_FIGHTERS],
}

#[derive(Clone, Debug, Default)]
struct Counts {
    strikes: u32,
    connected: u32,
    standing: u32,
    longest_string: u32,
    knock_downs: u32,
    ground_hits: u32,
    launches: u32,
    air_hits: u32,
    wind_up: Mean,
    gap: Mean,
    repeats: Mean,
    wild: Mean,
    launchers: Mean,
    stop_hits: Mean,
    punishments: Mean,
    blind: Mean,
    enders: Mean,
}

impl Attacks {
    pub fn begun(&mut self, scene: &Scene, begun: &Begun) {
        let Attack::Move(id) = begun.attack else { return };
        let (player, spec, counts) = (begun.player, begun.spec, &mut self.teams[begun.player.team]);
        counts.strikes += 1;
        counts.longest_string =
            counts.longest_string.max(if begun.follows { begun.previous.place + 1 } else { 1 });
        if begun.follows {
            counts.blind.add(!begun.previous.got_through);
            counts.enders.add(spec.button != AttackButton::Light);
            return;
        }
        counts.standing += u32::from(spec.stance == Stance::Stand);
        counts.wind_up.add(spec.startup as f32 * scene.physics.dt);
        counts.repeats.add(self.last_opener[player.id.index()].replace(id) == Some(id));
        counts.punishments.add(begun.punishes);
        counts.wild.add(spec.launch.heading != Heading::Forward);
        counts.launchers.add(spec.hit.lift > 0.0);
        let charged =
            begun.mark.is_some_and(|mark| -mark.velocity.truncate().dot(player.facing) > CHARGING);
        counts
            .stop_hits
            .add(charged && spec.stance == Stance::Stand && player.velocity.length() < STANDING);
        if let gap @ ..LONGEST_REST = scene.seconds_since(begun.previous.ends) {
            counts.gap.add(gap);
        }
    }

    /// `first` is whether this is the first player whom the attack has met.
    pub fn landed(&mut self, landed: &Landed, first: bool) {
        let counts = &mut self.teams[landed.player.team];
        counts.connected += u32::from(first && matches!(landed.attack, Attack::Move(_)));
        if landed.blocked {
            return;
        }
        counts.knock_downs += u32::from(landed.knocks_down());
        counts.launches += u32::from(landed.launches());
        counts.ground_hits += u32::from(landed.victim.action == Action::Floored);
        counts.air_hits += u32::from(landed.was == Action::Launched && !landed.victim.grounded);
    }

    pub fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.per_minute(
            "standing_strikes_per_minute",
            "Strings opened from a stand.",
            counts.standing,
        );
        sheet.ratio(
            "strike_accuracy",
            "Strikes that meet a rival or their guard.",
            counts.connected,
            counts.strikes,
        );
        sheet.mean("mean_wind_up_s", "Wind-up of the strikes that open strings.", counts.wind_up);
        sheet.mean(
            "wild_strike_share",
            "Strings opened with a sweep, spin or back-kick.",
            counts.wild,
        );
        sheet.mean(
            "launcher_share",
            "Strings opened with a strike that throws a rival up.",
            counts.launchers,
        );
        sheet.mean("string_gap_s", "Seconds from one string to the next.", counts.gap);
        sheet.mean(
            "opener_repeat_share",
            "Strings opened with the same strike as the last.",
            counts.repeats,
        );
        sheet.mean(
            "stop_hit_share",
            "Strings opened from a standstill on a charging rival.",
            counts.stop_hits,
        );
        sheet.mean(
            "punish_share",
            "Strings opened on a rival who is recovering from an attack.",
            counts.punishments,
        );
        sheet.ratio(
            "ground_hits_per_knock_down",
            "Hits on floored rivals, for each knock-down.",
            counts.ground_hits,
            counts.knock_downs,
        );
        sheet.ratio(
            "mean_string_length",
            "Strikes in a string.",
            counts.strikes,
            counts.wind_up.count,
        );
        sheet.count(
            "longest_string",
            "Strikes in the match's longest string.",
            counts.longest_string,
        );
        sheet.mean(
            "blind_follow_up_share",
            "Follow-ups to a strike that missed or was blocked.",
            counts.blind,
        );
        sheet.mean(
            "heavy_follow_up_share",
            "Follow-ups that are a heavy strike or a launcher.",
            counts.enders,
        );
        sheet.ratio(
            "air_hits_per_launch",
            "Hits on launched rivals, for each launch.",
            counts.air_hits,
            counts.launches,
        );
    }
}
