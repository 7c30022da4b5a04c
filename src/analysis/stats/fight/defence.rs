//! Guards, dodges and recoveries.

use super::weapons::is_ranged;
use super::{Begun, Landed};
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Seconds, Tick};
use crate::model::{Action, Attack, FighterView, MAX_FIGHTERS, PerTeam, Team};

/// An attack this soon after a block or after getting up is an answer.
const PROMPT: Seconds = 0.4;

#[derive(Clone, Debug, Default)]
pub(super) struct Defence {
    teams: PerTeam<Counts>,
    players: [Memory; MAX_FIGHTERS],
}

#[derive(Clone, Copy, Debug, Default)]
struct Memory {
    /// Until when an attack aimed at them can still hit.
    threatened_until: Tick,
    blocked_at: Option<Tick>,
    rose_at: Option<Tick>,
    /// Whether they are in the air from a launcher.
    launched: bool,
}

#[derive(Clone, Debug, Default)]
struct Counts {
    incoming: u32,
    evasions: u32,
    blocks: u32,
    counters: u32,
    guards: u32,
    guard_breaks: u32,
    guarding: Seconds,
    falls: u32,
    floored: Seconds,
    rising_strikes: u32,
    shots_faced: u32,
    shots_taken: u32,
    blocked: Mean,
    launches_floored: Mean,
}

impl Defence {
    pub fn begun(&mut self, scene: &Scene, begun: &Begun) {
        let (counts, memory) =
            (&mut self.teams[begun.player.team], &mut self.players[begun.player.id.index()]);
        let prompt = |tick: Option<Tick>| {
            u32::from(tick.is_some_and(|tick| scene.seconds_since(tick) <= PROMPT))
        };
        counts.counters += prompt(memory.blocked_at.take());
        counts.rising_strikes += prompt(memory.rose_at.take());
        if let Some(mark) = begun.mark {
            self.teams[mark.team].incoming += 1;
            self.teams[mark.team].shots_faced += u32::from(is_shot(scene, begun.attack));
            self.players[mark.id.index()].threatened_until =
                scene.seen.tick + begun.spec.startup + begun.spec.active;
        }
    }

    pub fn landed(&mut self, scene: &Scene, landed: &Landed) {
        let (counts, memory) =
            (&mut self.teams[landed.victim.team], &mut self.players[landed.victim.id.index()]);
        counts.blocked.add(landed.blocked);
        counts.shots_taken += u32::from(is_shot(scene, landed.attack));
        memory.launched |= landed.launches();
        if landed.blocked {
            counts.blocks += 1;
            memory.blocked_at = Some(scene.seen.tick);
        }
    }

    pub fn guard_broken(&mut self, by: Team) {
        self.teams[by].guard_breaks += 1;
    }

    pub fn frame(&mut self, scene: &Scene, fighter: &FighterView, was: Action) {
        let (counts, memory) =
            (&mut self.teams[fighter.team], &mut self.players[fighter.id.index()]);
        let fresh = u32::from(fighter.action != was);
        match fighter.action {
            Action::Block => {
                (counts.guards, counts.guarding) =
                    (counts.guards + fresh, counts.guarding + scene.frame_seconds())
            }
            Action::Floored => {
                (counts.falls, counts.floored) =
                    (counts.falls + fresh, counts.floored + scene.frame_seconds())
            }
            Action::Rising => memory.rose_at = Some(scene.seen.tick),
            Action::Dodge => {
                counts.evasions +=
                    u32::from(scene.seen.tick <= std::mem::take(&mut memory.threatened_until))
            }
            _ => {}
        }
        if fighter.action != Action::Launched && std::mem::take(&mut memory.launched) {
            counts.launches_floored.add(matches!(fighter.action, Action::Floored | Action::Rising));
        }
    }

    pub fn report(&self, team: Team, sheet: &mut Sheet) {
        let (counts, rivals) = (&self.teams[team], &self.teams[team.other()]);
        sheet.ratio(
            "guard_breaks_per_block",
            "Guards broken, for each that rivals raise.",
            counts.guard_breaks,
            rivals.guards,
        );
        sheet.mean("blocked_share", "Incoming hits that are blocked.", counts.blocked);
        sheet.ratio(
            "guard_length_s",
            "Seconds for which a guard stays up.",
            counts.guarding,
            counts.guards,
        );
        sheet.ratio(
            "evaded_share",
            "Incoming attacks that are met with a dodge.",
            counts.evasions,
            counts.incoming,
        );
        sheet.ratio(
            "shots_taken_share",
            "Incoming projectiles that hit a body or a guard.",
            counts.shots_taken,
            counts.shots_faced,
        );
        sheet.ratio(
            "counters_per_block",
            "Attacks within 0.4 s of a block.",
            counts.counters,
            counts.blocks,
        );
        sheet.ratio(
            "floor_time_s",
            "Seconds on the floor for each fall.",
            counts.floored,
            counts.falls,
        );
        sheet.ratio(
            "rising_strikes_per_fall",
            "Attacks within 0.4 s of getting up.",
            counts.rising_strikes,
            counts.falls,
        );
        sheet.mean(
            "launches_floored_share",
            "Launches suffered that end on the floor.",
            counts.launches_floored,
        );
    }
}

fn is_shot(scene: &Scene, attack: Attack) -> bool {
    matches!(attack, Attack::Weapon(weapon) if is_ranged(scene, weapon))
}
