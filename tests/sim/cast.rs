use critterball::cast::{self, NAMES, parse_character};
use critterball::model::{BallSpec, Heading, MoveSpec, Stance, WeaponKind};
use critterball::text;

fn hare() -> &'static str {
    cast::source("hare").unwrap()
}

fn tagged(spec: &MoveSpec, tag: &str) -> bool {
    spec.tags.iter().any(|own| own == tag)
}

#[test]
fn every_character_has_the_strikes_that_the_sports_need() {
    for name in NAMES {
        let character = cast::character(name).unwrap();
        let (body, moves) = (character.kit.body, &character.kit.moves);
        assert_eq!(character.look, name);
        assert!(body.jump_height() > 2.2 && moves.len() >= 8);
        for stance in [Stance::Stand, Stance::Run, Stance::Dash, Stance::Air] {
            assert!(moves.iter().any(|spec| spec.stance == stance && !spec.follow_up));
        }
        assert!(moves.iter().filter(|spec| tagged(spec, "wild")).count() >= 2);
        assert!(moves.iter().any(|spec| tagged(spec, "finisher")));
        for spec in moves {
            let rise = spec.launch.highest_rise(BallSpec::default().gravity);
            assert_eq!(tagged(spec, "lob"), rise > 1.6, "{name} {}", spec.name);
            assert_eq!(tagged(spec, "wild"), spec.launch.heading != Heading::Forward);
        }
    }
}

#[test]
fn there_is_a_weapon_of_each_kind() {
    let kinds: Vec<_> = cast::weapons().iter().map(|weapon| weapon.kind).collect();
    assert_eq!(kinds, [WeaponKind::Swung, WeaponKind::Thrown, WeaponKind::Fired]);
}

#[test]
fn a_byte_order_mark_line_ends_and_letter_case_change_nothing() {
    let saved = format!("\u{feff}{}", hare().replace('\n', "\r\n").to_uppercase());
    assert_eq!(
        parse_character("mine.json", &text::decode(saved.as_bytes())),
        cast::character(" Hare ")
    );
}

#[test]
fn a_fault_is_named_by_file_field_and_cause() {
    for (right, wrong, message) in [
        ("\"radius\": 0.34", "\"radius\": 34", "body.radius: 34 is outside the range 0.15 to 1"),
        ("\"weight\"", "\"wieght\"", "body.wieght: unknown field `wieght`"),
        ("\"startup\": 0.07", "\"startup\": \"fast\"", "strikes[0].startup: invalid type"),
        ("[7, 17]", "[17, 7]", "strikes[0].ball.speed: the lesser value comes first"),
        (
            "[\"one_two\",",
            "[\"one_too\",",
            "strikes[0].cancels_into: no strike is called `one_too`; did you mean `one_two`?",
        ),
        (
            "\"button\": \"lift\"",
            "\"button\": \"wild\"",
            ".button: `flip_kick` already has this stance and button",
        ),
        ("\"look\": \"hare\"", "\"look\": \"bare\"", "look: no such animal; did you mean `hare`?"),
        ("\"version\": 1", "\"version\": 2", "version: this program reads version 1, not 2"),
        ("\"version\": 1", "\"version\": 1, \"VERSION\": 1", "duplicate field `version`"),
    ] {
        let error = parse_character("mine.json", &hare().replacen(right, wrong, 1))
            .unwrap_err()
            .to_string();
        assert!(error.starts_with("mine.json: ") && error.contains(message), "{error}");
    }
}

#[test]
fn an_unknown_name_suggests_the_nearest_character() {
    assert!(cast::character("roster").unwrap_err().to_string().contains("did you mean `rooster`?"));
}

#[test]
fn touch_and_hands_are_optional() {
    let lines =
        hare().lines().filter(|line| !line.contains("\"touch\"") && !line.contains("\"hands\""));
    let kit = parse_character("mine.json", &lines.collect::<String>()).unwrap().kit;
    assert_eq!((kit.touch, kit.hands), (None, None));
}
