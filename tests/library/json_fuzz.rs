//! Seeded damage to profiles, characters and set plays. Whatever is accepted must be playable.

use critterball::cast;
use critterball::explain::Notes;
use critterball::math::Dice;
use critterball::model::Team;
use critterball::profile::{Personality, Playbook, built_ins};
use critterball::runner::{Fixture, MatchRequest, Plan};
use serde_json::{Value, json};
use std::sync::Arc;

/// Replaces or removes one value, at any depth.
fn damage(value: &mut Value, dice: &mut Dice) {
    let mut children: Vec<&mut Value> = match value {
        Value::Array(entries) => entries.iter_mut().collect(),
        Value::Object(members) => members.values_mut().collect(),
        _ => Vec::new(),
    };
    let pick = dice.below(children.len());
    if !children.is_empty() && dice.chance(0.93) {
        return damage(children[pick], dice);
    }
    let numbers = [0.0, -1.0, 1.0, 1e-30, 0.001, 0.02, 0.5, 3.0, 11.0, 90.0, 256.0, 1e9, 1e39];
    let others = json!([null, "", "air", "é\u{0}", [], {}, true, 0, 2, 4_294_967_296_u64]);
    match (value, dice.below(5)) {
        (Value::Array(entries), 0 | 1) => entries.truncate(pick),
        (Value::Array(entries), 2) => entries.extend_from_within(..),
        (Value::Object(members), _) => members.retain(|_, _| dice.chance(0.8)),
        (value @ Value::Number(_), 1..) => *value = json!(numbers[dice.below(numbers.len())]),
        (value, _) => *value = others[dice.below(10)].clone(),
    }
}

/// `plan` with damaged `text` of the kind with this number, unless it is refused.
fn fitted(plan: &Plan, kind: usize, text: &str) -> Option<Plan> {
    let files = [("file", text)];
    let personality = match kind {
        0 => Personality::load("file", &files).ok()?,
        1 => Personality::default().with_playbook(Playbook::load("file", &files).ok()?),
        _ => {
            let mut plan = plan.clone();
            Arc::make_mut(&mut plan.setup).kits[0] = cast::parse_character("file", text).ok()?.kit;
            return Some(plan);
        }
    };
    Some(plan.retrained(Team::Home, |_| personality.clone()))
}

#[test]
fn damaged_json_is_refused_or_plays() {
    let cases = std::env::var("FUZZ_CASES").map_or(450, |cases| cases.parse().unwrap());
    let plans = ["fives", "court"].map(|name| MatchRequest::new(name, 5).load().unwrap().plan);
    let (plays, profiles) = (Playbook::default(), built_ins().map(|(_, text)| text).collect());
    let sources: [Vec<&str>; 3] =
        [profiles, vec![plays.json()], cast::NAMES.into_iter().flat_map(cast::source).collect()];
    let mut accepted = [0; 3];
    for seed in 0..cases {
        let (dice, kind) = (&mut Dice::new(seed, 0), seed as usize % 3);
        let mut file =
            serde_json::from_str(sources[kind][dice.below(sources[kind].len())]).unwrap();
        (0..=dice.below(2)).for_each(|_| damage(&mut file, dice));
        let plan = fitted(&plans[dice.below(2)], kind, &file.to_string());
        let Some(fixture) = plan.and_then(|plan| Fixture::new(plan).ok()) else { continue };
        accepted[kind] += 1;
        let mut game = fixture.start(seed);
        (0..600).for_each(|_| game.step(&[], &mut Notes::default()));
        let seen = game.observation();
        let mut places = seen.fighters.iter().map(|one| one.position);
        assert!(places.all(|at| at.is_finite()), "seed {seed}");
        assert!(seen.ball.unwrap().position.is_finite(), "seed {seed}");
    }
    assert!(accepted.iter().all(|count| (cases / 60..cases / 4).contains(count)), "{accepted:?}");
}
