use super::{Dial, Subject};
use crate::model::{Role, Sport, Team};
use crate::profile::{
    Company, Key, Param, Personality, Profile, Scope, Setting, Sports, Unit, params,
};
use crate::runner::Plan;

/// The parameters of home's personality in one sport.
///
/// A dial shifts its parameter for every role alike, so the differences between roles survive.
#[derive(Clone, Debug)]
pub struct ProfileSubject {
    start: Personality,
    sport: Sport,
    params: Vec<&'static Param>,
    dials: Vec<Dial>,
}

impl ProfileSubject {
    /// The parameters of `start` that can act in `sport` between bots.
    pub fn new(start: Personality, sport: Sport) -> Self {
        let acts = |param: &&Param| {
            let needs_ball = param.stage.sport != Sport::Brawl && !param.is_difficulty();
            param.stage.company == Company::Bots && !(needs_ball && sport == Sport::Brawl)
        };
        let params: Vec<_> = params().filter(acts).collect();
        let dial = |param: &&Param| Dial {
            key: param.key.to_owned(),
            start: param.get(start.profile(sport, Role::Halfback)),
            min: param.min,
            max: param.max,
            parts: if param.unit == Unit::Count { 1.0 } else { 100.0 },
        };
        Self { dials: params.iter().map(dial).collect(), params, start, sport }
    }

    /// What `shifts` changes, as overlays for the sport: one for all roles, then one for each.
    pub fn overlays(&self, shifts: &[f64]) -> Vec<(Scope, Vec<Setting>)> {
        let scope = |role| Scope { sports: Some(Sports::Only(self.sport)), role };
        let roles = [None].into_iter().chain(Role::ALL.map(Some));
        let mut overlays: Vec<_> = roles.map(|role| (scope(role), Vec::new())).collect();
        for ((&param, dial), &shift) in self.params.iter().zip(&self.dials).zip(shifts) {
            let old = Role::ALL.map(|role| param.get(self.start.profile(self.sport, role)));
            let new = old.map(|value| dial.moved_from(value, shift));
            let setting = |value| {
                let mut profile = Profile::default();
                param.set(&mut profile, value);
                Key::Param(param).read(&profile)
            };
            if new == old {
                continue;
            } else if new.iter().all(|&value| value == new[0]) {
                overlays[0].1.push(setting(new[0]));
            } else {
                (1..).zip(new).for_each(|(role, value)| overlays[role].1.push(setting(value)));
            }
        }
        overlays
    }
}

impl Subject for ProfileSubject {
    fn dials(&self) -> &[Dial] {
        &self.dials
    }

    fn applied(&self, plan: &Plan, shifts: &[f64]) -> Plan {
        let overlays = self.overlays(shifts);
        let tuned = overlays
            .iter()
            .fold(self.start.clone(), |so_far, (scope, settings)| so_far.with_in(*scope, settings));
        // A player whose sport point gave them another profile keeps it.
        plan.retrained(Team::Home, |own| if *own == self.start { &tuned } else { own }.clone())
    }
}
