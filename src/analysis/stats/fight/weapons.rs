//! What is done with weapons.

use super::Begun;
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::Seconds;
use crate::model::{Attack, Buttons, Event, PerTeam, Team, WeaponId, WeaponKind};

#[derive(Clone, Debug, Default)]
pub(super) struct Weapons(PerTeam<Counts>);

#[derive(Clone, Debug, Default)]
struct Counts {
    armed: Seconds,
    attacks: u32,
    throws: u32,
    swaps: u32,
    ball_hits: u32,
    ranged_pickups: Mean,
    firing_distance: Mean,
}

pub(super) fn is_ranged(scene: &Scene, weapon: WeaponId) -> bool {
    scene.setup.weapons[weapon.index()].kind != WeaponKind::Swung
}

impl Weapons {
    pub fn armed(&mut self, scene: &Scene, team: Team) {
        self.0[team].armed += scene.frame_seconds();
    }

    pub fn begun(&mut self, scene: &Scene, begun: &Begun) {
        let Attack::Weapon(weapon) = begun.attack else { return };
        if !scene.inputs[begun.player.id.index()].held.contains(Buttons::WEAPON) {
            return;
        }
        let counts = &mut self.0[begun.player.team];
        counts.attacks += 1;
        if let Some(mark) = begun.mark.filter(|_| is_ranged(scene, weapon)) {
            counts.firing_distance.add(mark.position.distance(begun.player.position));
        }
    }

    pub fn event(&mut self, scene: &Scene, event: &Event) {
        match *event {
            Event::PickUp { player, weapon, swapped } => {
                let counts = &mut self.0[scene.fighter(player).team];
                counts.ranged_pickups.add(is_ranged(scene, weapon));
                counts.swaps += u32::from(swapped);
            }
            Event::Throw { player, .. } => self.0[scene.fighter(player).team].throws += 1,
            Event::Touch { player, attack: Some(Attack::Weapon(_)), .. } => {
                self.0[scene.fighter(player).team].ball_hits += 1
            }
            _ => {}
        }
    }

    pub fn report(&self, team: Team, sheet: &mut Sheet) {
        let (counts, pickups) = (&self.0[team], self.0[team].ranged_pickups.count);
        sheet.ratio(
            "weapon_attacks_per_armed_minute",
            "Uses of a weapon for each minute that one is held.",
            counts.attacks,
            counts.armed / 60.0,
        );
        sheet.count("pickups", "Weapons picked up.", pickups);
        sheet.mean(
            "ranged_pickup_share",
            "Pickups of thrown and fired weapons.",
            counts.ranged_pickups,
        );
        sheet.ratio(
            "throws_per_pickup",
            "Weapons thrown away, for each picked up.",
            counts.throws,
            pickups,
        );
        sheet.mean(
            "firing_distance",
            "Metres from which ranged weapons are used.",
            counts.firing_distance,
        );
        sheet.count("weapon_swaps", "Weapons dropped for another.", counts.swaps);
        sheet.count("weapon_ball_hits", "Times that a weapon hits the ball.", counts.ball_hits);
    }
}
