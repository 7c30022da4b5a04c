//! Profile files as people save and mistype them.

use critterball::model::{Role, Sport};
use critterball::profile::{Key, Personality, Profile, Setting, built_ins, params};
use critterball::runner::ProfileFiles;
use std::fs;

const TIMID: &str = r#"{
  "extends": "coward",
  "defence": { "block_chance": 0.9 },
  "tactics": { "attack": "zones", "lobs": false },
  "sports": {
    "both": { "defence.block_chance": 0.8 },
    "basketball": { "roles": { "forward": { "strike_set": { "allow": ["lob"] } } } }
  },
  "roles": { "defender": { "defence": { "block_chance": 0.7 } } }
}"#;

fn load(json: &str) -> Result<Personality, String> {
    Personality::load("mine.json", &[("mine.json", json)]).map_err(|error| error.to_string())
}

fn every_case(personality: &Personality) -> [[Profile; 3]; 3] {
    Sport::ALL.map(|sport| Role::ALL.map(|role| personality.profile(sport, role).clone()))
}

#[test]
fn however_a_profile_is_saved_it_loads_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("timid.json");
    let windows = format!("\u{feff}{}", TIMID.replace('\n', "\r\n"));
    let shouted = TIMID.to_uppercase().replace("FALSE", "false");
    let forms = [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        shouted.into_bytes(),
        TIMID.replace("\"defence\"", "\" Defence \"").into_bytes(),
    ];
    for bytes in forms {
        fs::write(&path, bytes).unwrap();
        let saved = Personality::load(path.to_str().unwrap(), &ProfileFiles).unwrap();
        assert_eq!(every_case(&saved), every_case(&load(TIMID).unwrap()));
    }
}

#[test]
fn a_mistake_is_named_with_its_file_and_its_remedy() {
    let cases = [
        (r#"{"defence": {"blok_chance": 1}}"#, "the nearest is `defence.block_chance`"),
        (r#"{"movement": {"block_chance": 1}}"#, "the nearest is `defence.block_chance`"),
        (r#"{"block_chance": 1}"#, "the nearest is `defence.block_chance`"),
        (r#"{"defense": {"block_chance": 1}}"#, "the nearest is `defence`"),
        (r#"{"extend": "brute"}"#, "the nearest is `extends`"),
        (r#"{"extends": "brut"}"#, "did you mean `brute`?"),
        (r#"{"sports": {"futball": {}}}"#, "the nearest is `football`"),
        (r#"{"football": {}}"#, "belongs inside `sports`"),
        (r#"{"defence": {"block_chance": 90}}"#, "90 is outside the range 0 to 1"),
        (r#"{"defence": {"block_chance": "high"}}"#, "expected a number from 0 to 1"),
        (r#"{"combos": {"combo_max_hits": 2.5}}"#, "expected a whole number from 1 to 6"),
        (r#"{"tactics": {"attack": "serch"}}"#, "expected one of search, zones"),
        (r#"{"defence": {"block_chance": 1}, "Defence.block_chance": 0}"#, "given twice"),
        ("{\n// tough\n}", "JSON has no comments"),
        (r#"{"defence": {},}"#, "trailing comma at line 1"),
        ("", "not valid JSON"),
    ];
    for (json, wanted) in cases {
        let message = load(json).unwrap_err();
        assert!(message.starts_with("mine.json: ") && message.contains(wanted), "{message}");
    }
}

#[test]
fn a_value_just_out_of_range_is_refused_and_never_clamped() {
    for param in params() {
        let parse = |value: f32| format!("{}={value}", param.key).parse::<Setting>();
        assert!(
            parse(param.min).is_ok() && parse(param.max).is_ok() && parse(param.default).is_ok()
        );
        for value in [param.min - 0.001, param.max + 0.001, f32::NAN, f32::INFINITY] {
            let message = parse(value).unwrap_err().to_string();
            assert!(message.contains(&format!("{} to {}", param.min, param.max)), "{message}");
        }
    }
}

#[test]
fn a_cycle_names_its_files() {
    let files = [
        ("a", r#"{"extends": "b"}"#),
        ("b", r#"{"extends": "pro+c"}"#),
        ("c", r#"{"extends": "a"}"#),
    ];
    let message = Personality::load("a", &files).unwrap_err().to_string();
    assert!(message.contains("a -> b -> c -> a"), "{message}");
}

#[test]
fn each_value_knows_the_file_and_overlay_that_set_it() {
    let timid = Personality::load("mine.json+rookie", &[("mine.json", TIMID)]).unwrap();
    let origin = |personality: &Personality, key, sport, role| {
        let key = Key::find(key).unwrap();
        let layer = personality.set_by(key, sport, role).map(ToString::to_string);
        (key.read(personality.profile(sport, role)).value_text(), layer.unwrap_or_default())
    };
    let block = "defence.block_chance";
    for (sport, role, value, layer) in [
        (Sport::Brawl, Role::Forward, "0.9", "mine.json"),
        (Sport::Football, Role::Forward, "0.8", "mine.json (sports.both)"),
        (Sport::Football, Role::Defender, "0.7", "mine.json (roles.defender)"),
    ] {
        assert_eq!(origin(&timid, block, sport, role), (value.into(), layer.into()));
    }
    let brawling = |personality, key| origin(personality, key, Sport::Brawl, Role::Defender).1;
    assert_eq!(brawling(&timid, "defence.dodge_chance"), "coward");
    assert_eq!(brawling(&timid, "skill.reaction_s"), "rookie");
    assert_eq!(brawling(&timid, "combos.combo_max_hits"), "");
    let overridden = timid.with(&[format!("{block}=0").parse().unwrap()]);
    assert_eq!(brawling(&overridden, block), "override");
}

#[test]
fn every_shipped_profile_loads_and_points_editors_at_the_schema() {
    for (name, json) in built_ins() {
        assert!(!Personality::built_in(name).unwrap().description().is_empty(), "{name}");
        assert!(json.contains(r#""$schema": "profile.schema.json""#), "{name}");
    }
}
