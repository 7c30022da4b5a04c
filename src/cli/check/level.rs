//! The check of a level: its faults, the files that its points name, and who can reach what.

use super::{Verdict, line_up};
use crate::ai::Briefing;
use crate::ai::nav::{self, Finding, Trouble};
use crate::cast;
use crate::level::{Level, Origin, Point, Problem};
use crate::model::{Arena, BallSpec, Kit, PerTeam, Setup, Sport, Team, View};
use crate::profile::Personality;
use crate::runner::ProfileFiles;
use std::collections::BTreeMap;

pub fn check(name: &str, verdict: &mut Verdict) {
    let loaded = Level::load(name).and_then(|level| Ok((level.arena(PerTeam::default())?, level)));
    let (arena, level) = match loaded {
        Ok(loaded) => loaded,
        Err(error) => {
            verdict.warnings.extend(error.warnings.iter().map(Problem::to_string));
            return verdict.fail(error);
        }
    };
    verdict.summary = Some(summary(&level, &arena));
    verdict.details = line_up::tables(&level, &arena);
    verdict.warnings.extend(level.warnings.iter().chain(&level.advice()).map(Problem::to_string));
    let kits = choices(&level, verdict);
    reach(&level, arena, kits, verdict);
    // Both teams' copies of a mirrored point have the same faults.
    for list in [&mut verdict.errors, &mut verdict.warnings] {
        let mut seen = std::collections::BTreeSet::new();
        list.retain(|line| seen.insert(line.clone()));
    }
}

fn summary(level: &Level, arena: &Arena) -> String {
    let (size, sport) = (arena.pitch.size(), arena.sport().name());
    let (view, across) =
        if arena.view == View::Side { ("side-view ", arena.ceiling) } else { ("", size.y) };
    format!("{view}{sport}, {:.1} by {across:.1} m, suits {} a side", size.x, level.suggested_size)
}

fn at(level: &Level, origin: &Origin, message: String) -> String {
    Problem { file: level.path().to_owned(), origin: origin.clone(), message }.to_string()
}

/// Reads each profile and character that a point names. Returns everyone who may play here.
fn choices(level: &Level, verdict: &mut Verdict) -> Vec<Kit> {
    let mut characters: BTreeMap<_, _> =
        cast::NAMES.iter().map(|&name| (name.to_owned(), cast::character(name))).collect();
    let mut profiles = BTreeMap::new();
    for point in level.all_points() {
        let mut refuse = |what, error: String| {
            error.lines().for_each(|line| {
                verdict.fail(at(level, &point.origin, format!("its {what}: {line}")))
            });
        };
        if let Some(choice) = &point.profile
            && let Err(error) = profiles
                .entry(choice.name_or_path())
                .or_insert_with_key(|name| Personality::load(name, &ProfileFiles))
        {
            refuse("profile", error.to_string());
        }
        if let Some(choice) = &point.character
            && let Err(error) = characters
                .entry(choice.name_or_path())
                .or_insert_with_key(|name| cast::character(name))
        {
            refuse("character", error.to_string());
        }
    }
    characters.into_values().flatten().map(|character| character.kit).collect()
}

fn reach(level: &Level, mut arena: Arena, kits: Vec<Kit>, verdict: &mut Verdict) {
    // Routes take the time, so they are baked once, with every scheme's points together.
    let points: PerTeam<Vec<&Point>> = PerTeam::from_fn(|team| {
        level.all_points().iter().filter(|point| point.team == team).collect()
    });
    arena.sport_points =
        PerTeam::from_fn(|team| points[team].iter().map(|point| point.point.clone()).collect());
    let setup = Setup {
        tick_hz: cast::TICK_HZ,
        arena,
        ball: BallSpec::default(),
        kits,
        weapons: cast::weapons(),
    };
    let briefing = match Briefing::new(setup) {
        Ok(briefing) => briefing,
        Err(error) => return verdict.fail(at(level, &Origin::MAP, error.to_string())),
    };
    let setup = briefing.setup();
    for finding in nav::survey(&briefing) {
        let (origin, message) = describe(&finding, level, setup, &points);
        let nobody_scores =
            matches!(finding.trouble, Trouble::Target(_)) && finding.kits.len() == setup.kits.len();
        let list = if nobody_scores { &mut verdict.errors } else { &mut verdict.warnings };
        list.push(at(level, origin, message));
    }
}

fn describe<'a>(
    finding: &Finding,
    level: &'a Level,
    setup: &Setup,
    points: &PerTeam<Vec<&'a Point>>,
) -> (&'a Origin, String) {
    let (arena, origins) = (&setup.arena, &level.origins);
    let names: Vec<_> =
        finding.kits.iter().map(|kit| setup.kits[kit.index()].name.as_str()).collect();
    let cannot = match names.len() == setup.kits.len() {
        true => "no character can".to_owned(),
        false => format!("{} cannot", names.join(", ")),
    };
    let unreachable = |what: &str| {
        format!("{cannot} reach this {what}. Move it, or add a way there with steps of up to 2 m")
    };
    match finding.trouble {
        Trouble::SportPoint(team, index) => {
            let point = points[team][index];
            let what = if point.mirrored { "sport point's mirror image" } else { "sport point" };
            (&point.origin, unreachable(what))
        }
        Trouble::Spawn(index) => (&origins.spawns[index], unreachable("spawn")),
        Trouble::WeaponSpawn(index) => (&origins.weapon_spawns[index], unreachable("weapon spawn")),
        Trouble::SpawnShutIn(index) => (
            &origins.spawns[index],
            format!("{cannot} get out from this spawn. Move it or open a way"),
        ),
        Trouble::Target(team) => (
            target_origin(level, arena, team),
            match arena.sport() {
                Sport::Basketball => {
                    format!("{cannot} lift the ball to this hoop. Lower it, or add a ledge near it")
                }
                _ => {
                    format!("{cannot} reach this goal with the ball. Lower it or clear a way to it")
                }
            },
        ),
        Trouble::BallLodges => {
            let place = finding.position;
            let under = arena.platforms.iter().position(|platform| {
                let gap = platform.bounds.clamp(place).distance(place);
                gap <= 2.0 * setup.ball.radius && platform.bounds.max.z <= place.z
            });
            let message = format!(
                "the ball could lodge out of everyone's reach at ({:.1}, {:.1}), {:.1} m up. Open a way there, or fill the space",
                place.x,
                place.y,
                place.z - setup.ball.radius
            );
            (under.map_or(&Origin::MAP, |index| &origins.platforms[index]), message)
        }
    }
}

fn target_origin<'a>(level: &'a Level, arena: &Arena, team: Team) -> &'a Origin {
    let index = arena.targets.iter().position(|target| target.defended_by == team);
    index.map_or(&Origin::MAP, |index| &level.origins.targets[index])
}
