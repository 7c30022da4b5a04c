//! Random teams.

use crate::cast;
use crate::math::Dice;
use crate::model::{MAX_TEAM, Team};
use crate::profile::{SWITCHES, built_ins, params};
use crate::runner::TeamRequest;
use serde_json::json;
use std::collections::BTreeMap;

/// A team, whose profiles' names and texts are added to `profiles`.
pub fn random(team: Team, dice: &mut Dice, profiles: &mut BTreeMap<String, String>) -> TeamRequest {
    let names: Vec<_> = (0..=dice.below(2)).map(|n| format!("{}-{n}.json", team.name())).collect();
    profiles.extend(names.iter().map(|name| (name.clone(), profile(dice))));
    let characters = (0..dice.below(4)).map(|_| cast::NAMES[dice.below(cast::NAMES.len())].into());
    let characters = characters.collect();
    TeamRequest {
        size: dice.below(MAX_TEAM + 1),
        profiles: names,
        characters,
        ..Default::default()
    }
}

/// A shipped profile with none, some or all of its values changed, often to an end of their range.
fn profile(dice: &mut Dice) -> String {
    let parents: Vec<_> = built_ins().map(|(name, _)| name).collect();
    let mut file = json!({"extends": parents[dice.below(parents.len())]});
    let changed = [0.0, 0.1, 0.5, 1.0][dice.below(4)];
    let all_at = dice.chance(0.2).then(|| dice.below(2) as f32);
    for param in params() {
        let share = all_at.unwrap_or(dice.between(-0.5, 1.5));
        if dice.chance(changed) {
            file[param.key] = json!(param.at_share(share));
        }
    }
    for switch in SWITCHES {
        let word = switch.words[dice.below(switch.words.len())];
        if dice.chance(0.25) {
            file[switch.key] = if switch.is_flag() { json!(word == "true") } else { json!(word) };
        }
    }
    format!("{file:#}\n")
}
