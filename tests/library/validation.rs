//! A setup is either refused with the field at fault, or safe to play.

use critterball::ai::{Briefing, Member, TeamAi};
use critterball::explain::Notes;
use critterball::math::{Aabb, Span, vec2, vec3};
use critterball::model::*;
use serde_json::{Value, json};

/// A small setup with one of everything.
fn sound() -> Setup {
    let launch = Launch::forwards(Span::new(0.1, 0.9), Span::new(5.0, 18.0));
    let kick = MoveSpec::new("kick", AttackButton::Light, launch);
    let combo = MoveSpec { cancels_into: vec![MoveId(0)], ..kick.clone() };
    let hands =
        Hands { reach: 1.2, height: 2.0, catch_speed: 15.0, dive_speed: 8.0, dive: 9, hold: 60 };
    let kit = Kit {
        touch: Some(Touch { reach: 1.0, height: 1.2, strength: 15.0, pace: 0.9, cooldown: 9 }),
        hands: Some(hands),
        ..Kit::new("mole", Body::default(), vec![combo])
    };
    let mut arena = Arena::floor(16.0, 10.0).with_goals(4.0, 2.0);
    let bounds = Aabb::between(vec3(7.0, 1.0, 0.0), vec3(9.0, 3.0, 1.0));
    arena.platforms.push(Platform { bounds, one_way: false });
    let zone = Zone::circle(vec2(2.0, 5.0), 3.0);
    let keeper = SportPoint { zone, floor: 0.0, role: Role::Defender, priority: 0, keeper: true };
    arena.sport_points.home.push(keeper);
    arena.spawns.push(Spawn { position: vec3(4.0, 4.0, 0.0), team: None });
    arena.weapon_spawns.push(vec3(8.0, 8.0, 0.0));
    arena.ball_spawn = Some(vec3(8.0, 5.0, 0.0));
    let shot = Shot { speed: 15.0, gravity: 10.0, radius: 0.2, hit: Hit::default(), launch };
    let bat =
        WeaponSpec { name: "bat".into(), kind: WeaponKind::Swung, uses: 3, attack: kick, shot };
    Setup { weapons: vec![bat], ..Setup::new(60, arena, vec![kit]) }
}

/// The JSON pointer of every number in `value`.
fn numbers(value: &Value, at: &str) -> Vec<String> {
    let under = |key: String, child| numbers(child, &format!("{at}/{key}"));
    match value {
        Value::Number(_) => vec![at.into()],
        Value::Array(list) => {
            list.iter().zip(0..).flat_map(|(v, i)| under(i.to_string(), v)).collect()
        }
        Value::Object(map) => map.iter().flat_map(|(key, v)| under(key.clone(), v)).collect(),
        _ => Vec::new(),
    }
}

/// The sound setup with each number in turn set to `number`, where its type can hold that.
fn with_each(number: Value) -> impl Iterator<Item = (String, Setup)> {
    let json = serde_json::to_value(sound()).unwrap();
    numbers(&json, "").into_iter().filter_map(move |pointer| {
        let mut json = json.clone();
        *json.pointer_mut(&pointer).unwrap() = number.clone();
        Some((pointer, serde_json::from_value(json).ok()?))
    })
}

fn refusal(change: impl FnOnce(&mut Setup)) -> String {
    let mut setup = sound();
    change(&mut setup);
    Briefing::new(setup).unwrap_err().to_string()
}

#[test]
fn every_infinite_number_is_refused_by_its_own_name() {
    let mut refused = 0;
    for (pointer, setup) in with_each(json!(1e39)).chain(with_each(json!(-1e39))) {
        let field = setup.validate().expect_err(&pointer).field;
        let as_pointer = field.replace(['.', '['], "/").replace(']', "");
        let as_pointer = as_pointer.trim_end_matches("/x").trim_end_matches("/y");
        let pointer = pointer.replace("/goal", "");
        assert!(pointer[1..].starts_with(as_pointer), "{pointer} was blamed on {field}");
        refused += 1;
    }
    assert!(refused > 200);
}

#[test]
fn whatever_is_accepted_can_be_played() {
    let extremes =
        [json!(0), json!(-1), json!(0.011), json!(1), json!(19), json!(400), json!(99_999)];
    for (pointer, setup) in extremes.into_iter().flat_map(with_each) {
        let Ok(briefing) = Briefing::new(setup) else { continue };
        let members = [0, 1, 2].map(|id| Member::bot(FighterId(id), KitId(0)));
        let mut ai = TeamAi::new(briefing, Team::Home, &members, 1).unwrap();
        let fighters = [(0, 7.2), (1, 1.0), (2, 5.0), (3, 9.0)].map(|(id, x)| {
            let team = if id < 3 { Team::Home } else { Team::Away };
            FighterView::standing(FighterId(id), team, KitId(0), vec3(x, 5.0, 0.0))
        });
        let ball =
            Some(BallState { position: vec3(8.0, 5.0, 0.3), velocity: vec3(-2.0, 0.0, 1.0) });
        for tick in 0..20 {
            let seen = Observation { tick, ball, fighters: &fighters, ..Default::default() };
            assert_eq!(ai.tick(&seen, &mut Notes::default()).len(), 3, "{pointer}");
        }
    }
}

#[test]
fn common_slips_get_plain_messages() {
    assert_eq!(
        refusal(|setup| setup.kits[0].body.radius = f32::NAN),
        "kits[0].body.radius: must be from 0.05 to 3, not NaN"
    );
    assert_eq!(
        refusal(|setup| setup.kits[0].moves[0].cancels_into[0] = MoveId(4)),
        "kits[0].moves[0].cancels_into[0]: the kit has no move 4"
    );
    assert_eq!(
        refusal(|setup| setup.kits[0].moves = vec![setup.kits[0].moves[0].clone(); 65]),
        "kits[0].moves: may list at most 64, not 65"
    );
    assert_eq!(
        refusal(|setup| setup.arena.pitch.max = vec2(1280.0, 720.0)),
        "arena.pitch: must be from 2 to 500, not 1280 (its length)"
    );
    assert!(refusal(|setup| setup.kits[0].moves[0].launch.cone = 45.0).ends_with("(in radians)"));
    assert!(refusal(|setup| setup.arena.view = View::Side).contains("y = 0 in the side view"));
    assert!(refusal(|setup| setup.arena.targets.truncate(1)).contains("one for each team"));
    assert!(refusal(|setup| setup.kits.clear()).starts_with("kits: "));
}
