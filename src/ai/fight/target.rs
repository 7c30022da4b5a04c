//! Whom to go after.

use super::turn::{Turn, rivals};
use crate::ai::context::Context;
use crate::explain::{Note, Weighed};
use crate::math::{Metres, Seconds, Tick};
use crate::model::{Action, FighterId, FighterView};

/// How long the wish to answer a hit lasts.
const GRUDGE: Seconds = 3.0;
/// A team-mate this near a rival, and nearer than the bot, is taken to be fighting them.
const ENGAGED: Metres = 3.5;
/// What a rival's circumstances are worth, in metres of extra travel.
const WOUNDS: Metres = 16.0;
const OUT_OF_ACTION: Metres = 4.0;
const ALREADY_TAKEN: Metres = 30.0;
const OUT_OF_REACH: Metres = 100.0;
/// How often a bot looks afresh for the best target, in times a second.
const SECOND_THOUGHTS: f32 = 0.4;

#[derive(Clone, Debug, Default)]
pub(super) struct Targeting {
    target: Option<FighterId>,
    committed_until: Tick,
    /// Someone who hit the bot or a team-mate, and when that is forgotten.
    grudge: Option<(FighterId, Tick)>,
    /// Whether the target already has as many attackers as the bot thinks fair.
    pub must_wait: bool,
}

impl Targeting {
    #[inline]
    pub fn view<'a>(&self, cx: &Context<'a>) -> Option<&'a FighterView> {
        cx.seen
            .fighter(self.target?)
            .filter(|target| target.action != Action::KnockedOut && target.team != cx.me.team)
    }

    pub fn resent(&mut self, turn: &Turn, rival: FighterId) {
        self.grudge = Some((rival, turn.after(GRUDGE)));
    }

    #[inline]
    pub fn grudge(&self, turn: &Turn) -> Option<FighterId> {
        self.grudge.filter(|&(_, until)| !turn.is_past(until)).map(|(rival, _)| rival)
    }

    pub fn settle_on(&mut self, turn: &Turn, rival: FighterId) {
        self.target = Some(rival);
        self.committed_until = turn.after(turn.cx.profile.targeting.target_commit_s);
        self.grudge.take_if(|(resented, _)| *resented == rival);
    }

    /// Keeps or changes the target in a brawl. Returns whether it changed.
    pub fn review(&mut self, turn: &mut Turn, elapsed: Seconds) -> bool {
        let (cx, before) = (turn.cx, self.target);
        let choice = match self.view(cx) {
            None => best(turn),
            Some(current) if turn.is_past(self.committed_until) => {
                self.temptation(turn, current, elapsed)
            }
            Some(_) => None,
        };
        if let Some(rival) =
            choice.filter(|&rival| Some(rival) != before || self.grudge(turn) == before)
        {
            self.settle_on(turn, rival);
        }
        self.must_wait = self.view(cx).is_some_and(|target| is_taken(cx, target));
        self.target != before
    }

    fn temptation(
        &self,
        turn: &mut Turn,
        current: &FighterView,
        elapsed: Seconds,
    ) -> Option<FighterId> {
        let cx = turn.cx;
        let free = || rivals(cx).filter(|rival| !is_taken(cx, rival));
        if let Some(resented) = self.grudge(turn).filter(|&id| free().any(|rival| rival.id == id)) {
            Some(resented)
        } else if roll!(turn, targeting.retarget_nearest_chance, for elapsed) {
            free().min_by(|a, b| journey(cx, a).total_cmp(&journey(cx, b))).map(|rival| rival.id)
        } else if roll!(turn, targeting.retarget_leader_chance, for elapsed) {
            free()
                .filter(|rival| rival.knockouts > 0)
                .max_by_key(|rival| rival.knockouts)
                .map(|rival| rival.id)
        } else if self.must_wait
            || current.action == Action::Rising
            || turn.dice.chance(SECOND_THOUGHTS * elapsed)
        {
            best(turn)
        } else {
            None
        }
    }
}

/// Whether an ordinary attack could land by the time the bot got there.
pub(super) fn is_worth_attacking(cx: &Context, target: &FighterView) -> bool {
    !is_out_of_action(target) || target.position.distance(cx.me.position) > OUT_OF_ACTION
}

#[inline]
pub(super) fn is_out_of_action(rival: &FighterView) -> bool {
    rival.protected
        || matches!(rival.action, Action::Launched | Action::Floored | Action::KnockedOut)
}

fn journey(cx: &Context, rival: &FighterView) -> Metres {
    let route = cx.briefing.routes.distance(cx.me.kit, cx.me.position, rival.position);
    route.unwrap_or_else(|| OUT_OF_REACH + rival.position.distance(cx.me.position))
}

fn is_taken(cx: &Context, rival: &FighterView) -> bool {
    let mine = rival.position.distance(cx.me.position).min(ENGAGED);
    let mates =
        cx.seen.fighters.iter().filter(|mate| mate.team == cx.me.team && mate.id != cx.me.id);
    let attackers = mates.filter(|mate| {
        mate.action != Action::KnockedOut
            && mate.position.distance_squared(rival.position) < mine * mine
    });
    attackers.count() as f32 >= cx.profile.targeting.gang_up_limit
}

fn best(turn: &mut Turn) -> Option<FighterId> {
    let cx = turn.cx;
    let valued = rivals(cx).map(|rival| {
        let journey = journey(cx, rival);
        let value = WOUNDS * cx.profile.targeting.weak_target_bias * rival.hurt
            - journey
            - OUT_OF_ACTION * f32::from(is_out_of_action(rival))
            - ALREADY_TAKEN * f32::from(is_taken(cx, rival));
        let time = journey / cx.kit.body.run_speed;
        let weighed =
            Weighed { option: "target", target: rival.position, chance: 1.0, time, value };
        turn.notes.note(cx.me.id, || Note::Considered(weighed));
        (value, rival.id)
    });
    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rival)| rival)
}
