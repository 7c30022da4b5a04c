//! Whom to go after.

use super::turn::{Turn, line_to, rivals};
use crate::ai::context::Context;
use crate::explain::{Note, Weighed};
use crate::math::{Metres, Seconds, Speed, Tick};
use crate::model::{Action, FighterId, FighterView};

/// How long the wish to answer a hit lasts.
const GRUDGE: Seconds = 3.0;
/// A team-mate this near a rival, and nearer than the bot, is taken to be fighting them.
const ENGAGED: Metres = 3.5;
/// What a rival's circumstances are worth, in metres of extra travel.
const WOUNDS: Metres = 24.0;
const OUT_OF_ACTION: Metres = 4.0;
const ALREADY_TAKEN: Metres = 30.0;
const OUT_OF_REACH: Metres = 100.0;
const CLEARLY_NEARER: Metres = 0.4;
/// How often a bot with a full `weak_target_bias` looks over its rivals' wounds, in times a second.
const SIZING_UP: f32 = 1.2;
/// A chase from further than this, which closes more slowly than this, is getting nowhere.
const CHASING: Metres = 2.0;
const GAINING: Speed = 0.5;

/// A reason to change target. It waits until the bot has served its time on the present one.
#[derive(Clone, Copy, Debug)]
enum Whim {
    Nearest,
    Leader,
    Wounds,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Targeting {
    target: Option<FighterId>,
    committed_until: Tick,
    /// Someone who hit the bot or a team-mate, and when that is forgotten.
    grudge: Option<(FighterId, Tick)>,
    whim: Option<Whim>,
    /// Whether its next attack is for whoever is nearest when it comes to it.
    takes_nearest: bool,
    /// How long the bot has been chasing the target without gaining.
    chased_for: Seconds,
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

    /// Takes up a team-mate's quarrel, unless the bot has one of its own.
    pub fn take_against(&mut self, turn: &Turn, rival: FighterId) {
        if self.grudge(turn).is_none() {
            self.resent(turn, rival);
        }
    }

    #[inline]
    pub fn grudge(&self, turn: &Turn) -> Option<FighterId> {
        self.grudge.filter(|&(_, until)| !turn.is_past(until)).map(|(rival, _)| rival)
    }

    pub fn settle_on(&mut self, turn: &Turn, rival: FighterId) {
        let cx = turn.cx;
        let way = cx.seen.fighter(rival).map_or(0.0, |rival| turn.distance_to(rival));
        (self.target, self.chased_for) = (Some(rival), 0.0);
        self.committed_until =
            turn.after(way / cx.kit.body.run_speed + cx.profile.targeting.target_commit_s);
        self.grudge.take_if(|(resented, _)| *resented == rival);
    }

    /// The bot has opened a string, and its target is settled.
    pub fn attacked(&mut self) {
        self.takes_nearest = false;
    }

    /// Keeps or changes the target in a brawl. Returns whether it changed.
    pub fn review(&mut self, turn: &mut Turn, elapsed: Seconds) -> bool {
        let (cx, before) = (turn.cx, self.target);
        let bias = cx.profile.targeting.weak_target_bias;
        self.whim = roll_whim(turn, elapsed).or(self.whim);
        let choice = match self.view(cx) {
            None => best(turn, bias, None),
            Some(current) if self.loses_patience(cx, current, elapsed) => best(turn, bias, before),
            Some(_) if turn.is_past(self.committed_until) => self.temptation(turn),
            Some(current) if self.takes_nearest => nearer_than(cx, current),
            Some(_) => None,
        };
        if let Some(rival) = choice {
            self.settle_on(turn, rival);
        }
        self.must_wait = self.view(cx).is_some_and(|target| is_taken(cx, target));
        self.target != before
    }

    fn loses_patience(&mut self, cx: &Context, target: &FighterView, elapsed: Seconds) -> bool {
        let (towards, distance) = line_to(cx, target);
        let (mine, theirs) =
            (cx.me.velocity.truncate().dot(towards), target.velocity.truncate().dot(towards));
        let in_vain = distance > CHASING
            && !target.action.is_helpless()
            && mine > 2.0 * GAINING
            && mine - theirs < GAINING;
        self.chased_for = if in_vain { self.chased_for + elapsed } else { 0.0 };
        self.chased_for > cx.profile.routes.stuck_patience_s
    }

    fn temptation(&mut self, turn: &mut Turn) -> Option<FighterId> {
        let cx = turn.cx;
        let bias = cx.profile.targeting.weak_target_bias;
        let free = || rivals(cx).filter(|rival| !is_taken(cx, rival));
        self.takes_nearest = false;
        if let Some(resented) = self.grudge(turn).filter(|&id| free().any(|rival| rival.id == id)) {
            return Some(resented);
        }
        let nearer = |a: &&FighterView, b: &&FighterView| journey(cx, a).total_cmp(&journey(cx, b));
        match self.whim.take() {
            Some(Whim::Nearest) => {
                self.takes_nearest = true;
                free().min_by(nearer).map(|rival| rival.id)
            }
            Some(Whim::Leader) => {
                let most = rivals(cx).map(|rival| rival.knockouts).max().filter(|&most| most > 0);
                let leaders = free().filter(|rival| Some(rival.knockouts) == most);
                leaders.min_by(nearer).map(|rival| rival.id)
            }
            Some(Whim::Wounds) => best(turn, bias.signum(), None),
            None if self.must_wait => best(turn, bias, None),
            None => None,
        }
    }
}

/// A rival who is clearly nearer than `current`, and worth turning to.
fn nearer_than(cx: &Context, current: &FighterView) -> Option<FighterId> {
    let gap = |rival: &FighterView| rival.position.distance(cx.me.position);
    let nearer = rivals(cx).filter(|rival| gap(rival) < gap(current) - CLEARLY_NEARER);
    let worthwhile = nearer.filter(|rival| !is_out_of_action(rival) && !is_taken(cx, rival));
    worthwhile.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|rival| rival.id)
}

fn roll_whim(turn: &mut Turn, elapsed: Seconds) -> Option<Whim> {
    let sizing_up = SIZING_UP * turn.cx.profile.targeting.weak_target_bias.abs();
    if roll!(turn, targeting.retarget_nearest_chance, for elapsed) {
        Some(Whim::Nearest)
    } else if roll!(turn, targeting.retarget_leader_chance, for elapsed) {
        Some(Whim::Leader)
    } else {
        turn.roll_over("targeting.weak_target_bias", sizing_up, elapsed).then_some(Whim::Wounds)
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

/// The rival most worth the journey, other than `except`. `bias` is the leaning towards wounds.
fn best(turn: &mut Turn, bias: f32, except: Option<FighterId>) -> Option<FighterId> {
    let cx = turn.cx;
    let valued = rivals(cx).filter(|rival| Some(rival.id) != except).map(|rival| {
        let journey = journey(cx, rival);
        let value = WOUNDS * bias * rival.hurt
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
