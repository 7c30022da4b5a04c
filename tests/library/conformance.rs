//! The conformance check, on our own simulation.

use critterball::ai::{Briefing, Member, TeamAi};
use critterball::conformance::{Conformance, Report, Verdict};
use critterball::explain::Notes;
use critterball::model::{FighterId, Heading, Input, KitId, MoveSpec, Setup, Team};
use critterball::runner::MatchRequest;
use critterball::sim::{Entrant, Rules, Sim};

type Slip = fn(&mut Setup);

/// The report on a match whose game is misdeclared by `slip`. Home's bots believe the
/// declaration, and away's play by feel, as people would.
fn report(level: &str, slip: Slip) -> Report {
    let truth = MatchRequest::new(level, 3).load().unwrap().plan.setup;
    let mut declared = Setup::clone(&truth);
    slip(&mut declared);
    let mut check = Conformance::new(&declared).unwrap();
    let beliefs = [(Team::Home, declared, 0..3), (Team::Away, Setup::clone(&truth), 3..6)];
    let mut teams = beliefs.map(|(team, belief, ids)| {
        let members: Vec<_> = ids.map(|id| Member::bot(FighterId(id), KitId(id % 3))).collect();
        TeamAi::new(Briefing::new(belief).unwrap(), team, &members, 1).unwrap()
    });
    let entrant =
        |team| [0, 1, 2].map(|kit| Entrant { team, kit: KitId(kit), ..Entrant::default() });
    let mut sim = Sim::new(truth, Team::BOTH.map(entrant).as_flattened(), Rules::default(), 1);
    let mut inputs = [Input::default(); 6];
    for _ in 0..11_000 {
        let seen = sim.observation();
        check.watch(&seen);
        for output in teams.iter_mut().flat_map(|team| team.tick(&seen, &mut Notes::default())) {
            check.press(output.who, output.input);
            inputs[output.who.index()] = output.input;
        }
        sim.step(&inputs);
    }
    check.report()
}

fn strikes(setup: &mut Setup) -> impl Iterator<Item = &mut MoveSpec> {
    setup.kits.iter_mut().flat_map(|kit| &mut kit.moves)
}

#[test]
fn our_simulation_conforms() {
    for level in ["park", "court", "quarry", "rooftop", "alley", "scaffold", "stadium"] {
        let report = report(level, |_| {});
        assert!(report.conforms(), "{level}: {report}");
        assert!(report.with(Verdict::Agrees).count() > 15, "{level}: {report:#}");
    }
}

#[test]
fn each_wrong_declaration_is_named_and_no_other() {
    let cases: [(&str, Slip); 22] = [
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
        ("hitbox.ahead", |s| strikes(s).for_each(|m| m.hitbox.ahead.max = m.hitbox.ahead.at(0.4))),
        ("hitbox.ahead", |s| strikes(s).for_each(|m| m.hitbox.ahead.max += 1.0)),
        ("launch.speed", |s| strikes(s).for_each(|m| m.launch.speed.max *= 1.3)),
        ("launch.elevation", |s| strikes(s).for_each(|m| m.launch.elevation.min = -1.0)),
        ("launch.heading", |s| strikes(s).for_each(|m| m.launch.heading = Heading::Backward)),
    ];
    let mut faults = Vec::new();
    for (expected, slip) in cases {
        // Some things happen too seldom on one level to be measured there.
        let mut reports = ["park", "alley", "court", "rooftop", "quarry", "yard"]
            .into_iter()
            .map(|level| report(level, slip));
        let Some(report) = reports.find(|report| !report.conforms()) else {
            faults.push(format!("{expected} went unnoticed"));
            continue;
        };
        let unrelated = report
            .with(Verdict::Differs)
            .filter(|reading| !expected.split('|').any(|part| reading.field.contains(part)));
        faults.extend(unrelated.map(|reading| format!("{expected} was blamed on {reading}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_report_gives_both_numbers_and_the_consequence() {
    let report = report("park", |setup| setup.ball.gravity = 9.8).to_string();
    assert!(report.starts_with("Declarations: 1 wrong, "), "{report}");
    assert!(report.contains("ball.gravity: declared 9.80 m/s², measured 12.00 ("), "{report}");
    assert!(report.ends_with("Bots misjudge every flight."), "{report}");
}
