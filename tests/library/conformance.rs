//! The conformance check, on our own simulation.

use critterball::conformance::{Conformance, Report, Verdict};
use critterball::explain::Notes;
use critterball::model::{FighterId, Heading, MoveSpec, Setup};
use critterball::runner::MatchRequest;

type Slip = fn(&mut Setup);

/// Watches real matches with one check for each way of misdeclaring them.
fn reports(level: &str, matches: u64, slips: &[Slip]) -> Vec<Report> {
    let fixture = MatchRequest::new(level, 3).fixture().unwrap();
    let check = |slip: &Slip| {
        let mut declared = Setup::clone(&fixture.plan().setup);
        slip(&mut declared);
        Conformance::new(&declared).unwrap()
    };
    let mut checks: Vec<Conformance> = slips.iter().map(check).collect();
    for mut game in (0..matches).map(|seed| fixture.start(seed)) {
        while !game.is_over() {
            game.step(&[], &mut Notes::default());
            for check in &mut checks {
                for (who, &input) in (0..).map(FighterId).zip(game.inputs()) {
                    check.press(who, input);
                }
                check.watch(&game.observation());
            }
        }
    }
    checks.iter().map(Conformance::report).collect()
}

fn strikes(setup: &mut Setup) -> impl Iterator<Item = &mut MoveSpec> {
    setup.kits.iter_mut().flat_map(|kit| &mut kit.moves)
}

#[test]
fn our_simulation_conforms() {
    for level in ["park", "court", "quarry", "rooftop", "alley", "scaffold", "stadium"] {
        let report = reports(level, 2, &[|_| {}]).remove(0);
        assert!(report.conforms(), "{level}: {report}");
        assert!(report.with(Verdict::Agrees).count() > 15, "{level}: {report:#}");
    }
}

#[test]
fn each_wrong_declaration_is_named_and_no_other() {
    let cases: [(&str, Slip); 21] = [
        ("ball.gravity", |s| s.ball.gravity *= 0.9),
        ("ball.bounce", |s| s.ball.bounce += 0.1),
        ("ball.skid", |s| s.ball.skid -= 0.1),
        ("ball.roll_drag", |s| s.ball.roll_drag *= 1.3),
        ("ball.air_drag", |s| s.ball.air_drag = 0.0),
        ("kits[0].body.run_speed", |s| s.kits[0].body.run_speed *= 1.1),
        ("kits[1].body.walk_speed", |s| s.kits[1].body.walk_speed *= 0.9),
        ("kits[2].body.acceleration", |s| s.kits[2].body.acceleration *= 1.2),
        ("body.air_acceleration", |s| s.kits[0].body.air_acceleration *= 2.0),
        ("body.jump_", |s| s.kits[0].body.jump_speed *= 1.1),
        ("body.gravity|body.jump_height", |s| s.kits[0].body.gravity *= 0.9),
        ("touch.reach", |s| s.kits[0].touch.as_mut().unwrap().reach += 0.4),
        ("touch.reach", |s| s.kits[0].touch.as_mut().unwrap().reach -= 0.3),
        ("touch.strength", |s| s.kits[0].touch.as_mut().unwrap().strength *= 1.2),
        ("startup", |s| {
            strikes(s).for_each(|m| (m.startup, m.recovery) = (m.startup + 2, m.recovery - 2))
        }),
        ("startup", |s| {
            strikes(s).for_each(|m| (m.startup, m.active) = (m.startup - 2, m.active + 2))
        }),
        ("duration", |s| strikes(s).for_each(|m| m.recovery += 4)),
        ("hitbox.ahead", |s| strikes(s).for_each(|m| m.hitbox.ahead.max -= 0.6)),
        ("launch.speed", |s| strikes(s).for_each(|m| m.launch.speed = m.launch.speed.grown(3.0))),
        ("launch.elevation", |s| strikes(s).for_each(|m| m.launch.elevation.min -= 0.4)),
        ("launch.heading", |s| strikes(s).for_each(|m| m.launch.heading = Heading::Backward)),
    ];
    let slips = cases.map(|case| case.1);
    let (above, side) = (reports("park", 3, &slips), reports("alley", 2, &slips));
    for (((expected, _), above), side) in cases.iter().zip(above).zip(side) {
        let named: Vec<_> =
            above.with(Verdict::Differs).chain(side.with(Verdict::Differs)).collect();
        assert!(!named.is_empty(), "{expected} went unnoticed");
        for reading in named {
            let related = |part: &str| reading.field.contains(part);
            assert!(expected.split('|').any(related), "{expected} was blamed on {reading}");
        }
    }
}

#[test]
fn the_report_gives_both_numbers_and_the_consequence() {
    let report = reports("park", 1, &[|setup| setup.ball.gravity = 9.8]).remove(0).to_string();
    assert!(report.starts_with("Declarations: 1 wrong, "), "{report}");
    assert!(report.contains("ball.gravity: declared 9.80 m/s², measured 12.00 ("), "{report}");
    assert!(report.ends_with("Bots misjudge every flight."), "{report}");
}
