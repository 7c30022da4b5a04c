//! The facade: one team's bots, and the order in which they perceive, think and act.

use super::Briefing;
use super::athlete::MoveSet;
use super::bot::Bot;
use super::fight::is_commotion;
use super::mind::{Mind, Turn};
use super::outlook::Outlook;
use super::perception::Sharing;
use super::posting::Posting;
use super::roster::{Person, Roster, Seat};
use super::screen::Screen;
use super::tactics::order::Order;
use super::team::Channel;
use crate::explain::Notes;
use crate::math::Dice;
use crate::model::{
    Callout, FighterId, KitId, MAX_FIGHTERS, MAX_TEAM, Observation, Output, Phase, Place,
    RestartReason, Role, SetupError, Team, line_up,
};
use crate::profile::{Perception, Personality};
use std::sync::Arc;

/// One player of a team.
#[derive(Clone, Debug)]
pub struct Member {
    /// Their id in observations.
    pub id: FighterId,
    /// Their character.
    pub kit: KitId,
    /// Who controls them.
    pub pilot: Pilot,
}

impl Member {
    /// A bot with the `balanced` personality.
    pub fn bot(id: FighterId, kit: KitId) -> Self {
        Self { id, kit, pilot: Pilot::Bot(Arc::default()) }
    }
}

/// Who controls a player.
#[derive(Clone, Debug)]
pub enum Pilot {
    /// One of our bots.
    Bot(Arc<Personality>),
    /// A person, or any other controller. The bots plan round them.
    Person,
}

/// The bots of one team. Clone it to save their whole state.
#[derive(Clone, Debug)]
pub struct TeamAi {
    briefing: Arc<Briefing>,
    team: Team,
    seed: u64,
    bots: Vec<(Posting, Bot)>,
    /// What all the bots decide from, if they see everything.
    outlook: Outlook,
    /// Otherwise each bot's own view, in the order of `bots`.
    minds: Vec<(FighterId, Mind)>,
    channel: Channel,
    screen: Screen,
    outputs: Vec<Output>,
}

impl TeamAi {
    /// Bots for `team`. Members take the arena's sport points in the order given, and switches
    /// that bind the whole team come from the first bot's personality.
    pub fn new(
        briefing: Arc<Briefing>,
        team: Team,
        members: &[Member],
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut ai = Self {
            outlook: Outlook::new(&briefing),
            briefing,
            team,
            seed,
            bots: Vec::new(),
            minds: Vec::new(),
            channel: Channel::new(Dice::new(seed, 3000 + team as u64)),
            screen: Screen::default(),
            outputs: Vec::with_capacity(MAX_TEAM),
        };
        ai.set_members(members)?;
        Ok(ai)
    }

    /// Changes the team mid-match: a person joins or leaves, or a profile was edited. A bot
    /// whose role changes calls out the new one.
    pub fn set_members(&mut self, members: &[Member]) -> Result<(), SetupError> {
        self.check(members)?;
        let arena = &self.briefing.setup.arena;
        let sport = arena.sport();
        let personality = |member: &Member| match &member.pilot {
            Pilot::Bot(personality) => Some(Arc::clone(personality)),
            Pilot::Person => None,
        };
        let first = members.iter().find_map(personality);
        let leader = first.as_ref().map(|first| first.profile(sport, Role::Halfback).tactics);
        let points = if leader.is_none_or(|tactics| tactics.sport_points) {
            &arena.sport_points[self.team][..]
        } else {
            &[]
        };
        let people: Vec<bool> =
            members.iter().map(|member| personality(member).is_none()).collect();
        let mut before = std::mem::take(&mut self.bots);
        let mut roster = Roster::default();
        for (member, place) in members.iter().zip(line_up(points, arena.radius_step, &people)) {
            let Some((personality, leader)) = personality(member).zip(leader) else {
                roster.0.push(Seat {
                    id: member.id,
                    place,
                    leash: 0.0,
                    person: Some(Person::default()),
                    shot: None,
                });
                continue;
            };
            let mut profile = personality.profile(sport, place.role).clone();
            profile.tactics = profile.tactics.led_by(&leader);
            let leash =
                place.zone.map_or(0.0, |zone| zone.radius() * (1.0 - profile.team.zone_discipline));
            roster.0.push(Seat { id: member.id, place, leash, person: None, shot: None });
            let posting = Posting {
                id: member.id,
                team: self.team,
                kit: member.kit,
                place,
                strikes: MoveSet::permitted(
                    self.briefing.kit(member.kit),
                    self.briefing.athlete(member.kit),
                    &profile,
                ),
                reaction: self.briefing.setup.ticks(profile.skill.reaction_s),
                profile: Arc::new(profile),
            };
            let old = before
                .iter()
                .position(|(old, _)| old.id == member.id && old.kit == member.kit)
                .map(|index| before.swap_remove(index));
            let same_role =
                old.as_ref().is_some_and(|(old, _)| role_call(&old.place) == role_call(&place));
            let mut bot = old.map_or_else(|| Bot::new(self.seed, member.id), |(_, bot)| bot);
            if !same_role && !arena.targets.is_empty() {
                bot.says = Some(role_call(&place));
            }
            self.bots.push((posting, bot));
        }
        let rehearses = leader.is_some_and(|tactics| tactics.set_plays);
        let playbook = first.as_deref().map(Personality::playbook).filter(|_| rehearses);
        self.outlook.reorganise(&roster, playbook);
        let mut before = std::mem::take(&mut self.minds);
        if leader.is_some_and(|tactics| tactics.perception == Perception::Limited) {
            for &(Posting { id, .. }, _) in &self.bots {
                let old = before.iter().position(|(old, _)| *old == id);
                let mut mind = match old {
                    Some(index) => before.swap_remove(index).1,
                    None => Mind::new(&self.briefing, self.seed, id),
                };
                mind.outlook.reorganise(&roster, playbook);
                self.minds.push((id, mind));
            }
        }
        Ok(())
    }

    fn check(&self, members: &[Member]) -> Result<(), SetupError> {
        let fault = |field: String, problem: String| Err(SetupError { field, problem });
        if members.len() > MAX_TEAM {
            return fault(
                "members".into(),
                format!("a team has at most {MAX_TEAM}, not {}", members.len()),
            );
        }
        for (index, member) in members.iter().enumerate() {
            if member.id.index() >= MAX_FIGHTERS
                || members[..index].iter().any(|other| other.id == member.id)
            {
                return fault(
                    format!("members[{index}].id"),
                    format!("{} must be under {MAX_FIGHTERS} and used once", member.id.0),
                );
            }
            if member.kit.index() >= self.briefing.setup.kits.len() {
                return fault(
                    format!("members[{index}].kit"),
                    format!("the setup has no kit {}", member.kit.0),
                );
            }
        }
        Ok(())
    }

    /// Tells bot `who` what to do until further notice; `None` leaves it to choose again. An order
    /// to run to a spot that is not finite is ignored.
    pub fn order(&mut self, who: FighterId, order: Option<Order>) {
        if let Some((_, bot)) = self.bots.iter_mut().find(|(posting, _)| posting.id == who) {
            bot.arbiter.order =
                order.filter(|order| !matches!(order, Order::RunTo(spot) if !spot.is_finite()));
        }
    }

    /// The role and zone of member `who`.
    pub fn place(&self, who: FighterId) -> Option<Place> {
        self.outlook.roster.seat(who).map(|seat| seat.place)
    }

    /// How many messages the bots have sent each other. Bots who see everything need none.
    pub fn messages_sent(&self) -> u32 {
        self.channel.sent()
    }

    /// Each bot's input for the next tick. A bot that is missing from `seen` is idle.
    pub fn tick(&mut self, seen: &Observation, notes: &mut Notes) -> &[Output] {
        let mut screen = std::mem::take(&mut self.screen);
        self.tick_unscreened(&screen.pass(&self.briefing.setup, seen), Sharing::Alone, notes);
        self.screen = screen;
        &self.outputs
    }

    /// [`TeamAi::tick`] for both teams of a host whose observations are sound by construction.
    #[cfg(feature = "sim")]
    #[inline]
    pub(crate) fn tick_both<'a>(
        teams: &'a mut crate::model::PerTeam<Self>,
        seen: &Observation,
        notes: &mut Notes,
    ) -> [&'a [Output]; 2] {
        let (home, away) = (&mut teams.home, &mut teams.away);
        let alike = home.minds.is_empty() && away.minds.is_empty();
        home.tick_unscreened(seen, if alike { Sharing::Leading } else { Sharing::Alone }, notes);
        let sharing =
            if alike { Sharing::Following(&home.outlook.picture) } else { Sharing::Alone };
        away.tick_unscreened(seen, sharing, notes);
        [&home.outputs, &away.outputs]
    }

    fn tick_unscreened(&mut self, seen: &Observation, sharing: Sharing, notes: &mut Notes) {
        let Self { briefing, bots, outlook, minds, channel, outputs, .. } = self;
        let briefing: &Briefing = briefing;
        outputs.resize(bots.len(), Output::default());
        let frozen = match seen.phase {
            Phase::Stopped { restart, .. } => restart.reason == RestartReason::Kickoff,
            Phase::Scored(_) | Phase::Over => true,
            Phase::Live | Phase::Taking(_) => false,
        };
        let body = |posting: &Posting| seen.fighter(posting.id).filter(|me| me.kit == posting.kit);
        if !minds.is_empty() {
            let roused = channel.rouses(seen.tick);
            let uneventful = seen.events.is_empty() && !outlook.has_people && !is_commotion(seen);
            let mut turn = Turn { briefing, truth: seen, uneventful, channel, notes };
            for (((posting, bot), (id, mind)), output) in bots.iter_mut().zip(minds).zip(outputs) {
                if roused & (1 << id.0) != 0 {
                    bot.think_by(seen.tick);
                }
                *output = match body(posting) {
                    Some(me) if !frozen => mind.tick(&mut turn, (posting, bot), me),
                    me => {
                        me.inspect(|me| mind.wait(briefing, seen, me));
                        bot.rest(*id)
                    }
                };
            }
            return;
        }
        outlook.follow(briefing, seen, sharing);
        if frozen {
            outlook.plan.steam.forget();
        }
        let calm = !outlook.has_people && !is_commotion(seen);
        let uneventful = calm && outlook.picture.deflected != seen.tick;
        for ((posting, bot), output) in bots.iter_mut().zip(outputs) {
            let Some(me) = body(posting).filter(|_| !frozen) else {
                *output = bot.rest(posting.id);
                continue;
            };
            if !(uneventful && bot.sleeps(seen.tick))
                && bot.wakes(posting.id, seen.tick, &outlook.picture, posting.reaction)
            {
                if outlook.picture.survey(briefing, &briefing.fields[posting.team], seen, sharing) {
                    outlook.replan(briefing, seen, posting, me);
                }
                outlook.think(briefing, seen, (posting, bot), me, notes);
            }
            *output = match bot.cruising(me, seen.tick).filter(|_| calm) {
                Some(output) => output,
                None => outlook.act(briefing, seen, (posting, bot), me, notes),
            };
        }
    }
}

fn role_call(place: &Place) -> Callout {
    if place.keeper { Callout::Keeper } else { Callout::Role(place.role) }
}
