//! What bots decide from. A team that sees everything shares one; otherwise each bot has its own.

use super::Briefing;
use super::bot::Bot;
use super::perception::{Picture, Sharing};
use super::posting::Posting;
use super::roster::Roster;
use super::team::{Plan, Steam, give_way};
use crate::explain::Notes;
use crate::model::{FighterView, Observation, Output};
use crate::profile::Playbook;

/// A picture of the match, the plan that follows from it, and what is known of the team.
#[derive(Clone, Debug)]
pub(crate) struct Outlook {
    pub picture: Picture,
    pub plan: Plan,
    pub roster: Roster,
    pub has_people: bool,
}

impl Outlook {
    pub fn new(briefing: &Briefing) -> Self {
        let (plan, roster) = Default::default();
        Self { picture: Picture::new(briefing), plan, roster, has_people: false }
    }

    /// Takes on a changed team, and drops what the old one had committed to.
    pub fn reorganise(&mut self, roster: &Roster, playbook: Option<&Playbook>) {
        self.has_people = roster.0.iter().any(|seat| seat.person.is_some());
        self.roster.clone_from(roster);
        self.plan.steam = Steam::new(playbook.cloned());
    }

    /// Keeps up with the ball and the team's people. Call it on every tick.
    #[inline]
    pub fn follow(&mut self, briefing: &Briefing, seen: &Observation, sharing: Sharing) {
        self.picture.follow(briefing, seen, sharing);
        if self.has_people {
            self.roster.watch_people(seen, briefing.physics.dt);
        }
    }

    /// Brings the plan up to date from a fresh survey.
    #[inline]
    pub fn replan(
        &mut self,
        briefing: &Briefing,
        seen: &Observation,
        posting: &Posting,
        me: &FighterView,
    ) {
        let Self { picture, plan, roster, .. } = self;
        plan.update(&briefing.fields[posting.team], seen, picture, roster, &posting.profile);
        // A player who is alone on the pitch has nobody to rehearse with or against.
        if seen.fighters.len() > 1 {
            plan.commit(&posting.context(briefing, seen, picture, me), roster);
        }
    }

    #[inline(always)]
    pub fn think(
        &mut self,
        briefing: &Briefing,
        seen: &Observation,
        (posting, bot): (&Posting, &mut Bot),
        me: &FighterView,
        notes: &mut Notes,
    ) {
        let Self { picture, plan, roster, .. } = self;
        bot.says = bot.says.or(plan.steam.take_callout(me.id));
        bot.think(&posting.context(briefing, seen, picture, me), roster, plan, notes);
    }

    #[inline(always)]
    pub fn act(
        &self,
        briefing: &Briefing,
        seen: &Observation,
        (posting, bot): (&Posting, &mut Bot),
        me: &FighterView,
        notes: &mut Notes,
    ) -> Output {
        let cx = posting.context(briefing, seen, &self.picture, me);
        let mut output = bot.act(&cx, notes);
        if self.plan.steam.is_leaper(me.id) {
            // A leap is timed to the tick.
            bot.stop_cruising();
            self.plan.steam.leap(&cx, &mut output.input);
        }
        if self.has_people && !self.plan.sends(me.id) {
            give_way(&cx, &self.roster, &mut output.input);
        }
        output
    }
}
