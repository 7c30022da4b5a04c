//! Checks of profiles, characters, set plays and weapons. The first two are tried in a match.

use super::{Verdict, counted};
use crate::ai::{Briefing, nav};
use crate::cast;
use crate::math::Metres;
use crate::model::Setup;
use crate::profile::Playbook;
use crate::runner::{LoadError, Loaded, MatchRequest, ProfileFiles};

/// A level with hoops of the usual height.
const PROVING_GROUND: &str = "driveway";
/// What level designers may count on.
const USUAL_LEDGE: Metres = 2.0;

fn trial(prepare: impl FnOnce(&mut MatchRequest)) -> Result<Loaded, LoadError> {
    let mut request = MatchRequest::new(PROVING_GROUND, 1);
    prepare(&mut request);
    request.load()
}

pub fn profile(name: &str, verdict: &mut Verdict) {
    match trial(|request| request.teams.home.profiles = vec![name.to_owned()]) {
        Ok(loaded) => {
            (verdict.summary, verdict.warnings) = (Some("profile".into()), loaded.warnings)
        }
        Err(error) => verdict.fail(error),
    }
}

pub fn character(name: &str, verdict: &mut Verdict) {
    let plan = match trial(|request| request.teams.home.characters = vec![name.to_owned()]) {
        Ok(loaded) => loaded.plan,
        Err(error) => return verdict.fail(error),
    };
    let kit = &plan.setup.kits[plan.players[0].kit.index()];
    verdict.summary = Some(format!("character with {}", counted(kit.moves.len(), "strike")));
    let jump = kit.body.jump_height();
    if jump < USUAL_LEDGE {
        verdict.warnings.push(format!(
            "{name}: it jumps {jump:.1} m, and levels count on {USUAL_LEDGE} m. Raise body.jump_height"
        ));
    }
    match Briefing::new(Setup { kits: vec![kit.clone()], ..Setup::clone(&plan.setup) }) {
        Ok(briefing) => {
            if nav::survey(&briefing)
                .iter()
                .any(|finding| matches!(finding.trouble, nav::Trouble::Target(_)))
            {
                verdict.warnings.push(format!(
                    "{name}: none of its strikes lifts the ball to a hoop. Raise one's ball.elevation or ball.speed"
                ));
            }
        }
        Err(error) => verdict.fail(format_args!("{name}: {error}")),
    }
}

pub fn playbook(name: &str, verdict: &mut Verdict) {
    match Playbook::load(name, &ProfileFiles) {
        Ok(playbook) => verdict.summary = Some(counted(playbook.names().count(), "set play")),
        Err(error) => verdict.fail(error),
    }
}

pub fn weapon(name: &str, json: &str, verdict: &mut Verdict) {
    match cast::parse_weapon(name, json) {
        Ok(_) => verdict.summary = Some("weapon".into()),
        Err(error) => verdict.fail(error),
    }
}
