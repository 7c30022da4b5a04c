//! What a bot does between thinks, in answer to what has just happened.

use super::defence::{self, Answer};
use super::opening::{Gap, Opening, Taking};
use super::string::{Outcome, StrikeString};
use super::turn::{Turn, rivals};
use super::{Fighter, Stage, Stakes};
use crate::ai::context::Context;
use crate::explain::Notes;
use crate::math::{Dice, Metres, Seconds};
use crate::model::{Action, Buttons, Event, FighterId, FighterView, Input, MoveSpec, Observation};

const BACKSTEP: Seconds = 0.4;
/// How long each kind of opening is pursued.
const BRIEF: Seconds = 0.4;
const PATIENT: Seconds = 0.9;
/// A bot that has been hit needs this share of its reaction time to collect itself.
const DAZE: f32 = 0.8;
/// A bot comes to the aid of team-mates this near, and taunts only with no rival nearer.
const EARSHOT: Metres = 9.0;
const SAFE_TO_TAUNT: Metres = 2.5;
/// A bot lashes out on getting up at a rival who is this near.
const LOOMING: Metres = 3.0;

/// Whether anything has just happened that a fighter might answer.
#[inline]
pub(crate) fn is_commotion(seen: &Observation) -> bool {
    let stirs = |event: &Event| {
        matches!(event, Event::Attack { .. } | Event::Hit { .. } | Event::PickUp { .. })
    };
    seen.events.iter().any(stirs)
}

impl Fighter {
    /// Called first on every live tick. An input returned here overrides all else: blocks,
    /// dodges, recoveries and strings.
    #[inline]
    pub fn react(
        &mut self,
        cx: &Context,
        stakes: Stakes,
        dice: &mut Dice,
        notes: &mut Notes,
    ) -> Option<Input> {
        if self.is_at_peace() && !is_commotion(cx.seen) && !cx.me.action.is_helpless() {
            return None;
        }
        self.reflex(&mut Turn { cx, dice, notes }, stakes)
    }

    /// Whether only a blow or a threat would make it do anything.
    #[inline]
    pub fn is_at_peace(&self) -> bool {
        !self.engaged
            && self.string.is_none()
            && self.opening.is_none()
            && self.queued.is_none()
            && self.defence.is_idle()
    }

    fn reflex(&mut self, turn: &mut Turn, stakes: Stakes) -> Option<Input> {
        let me = turn.cx.me;
        let busy_with_ball = !self.brawling && matches!(stakes, Stakes::OnBall | Stakes::Keeping);
        for event in turn.cx.seen.events {
            self.hear(turn, event, busy_with_ball);
        }
        if me.action.is_helpless() {
            (self.string, self.opening, self.queued) = (None, None, None);
            if matches!(self.stage, Stage::Assault(_) | Stage::Loiter { .. }) {
                self.stage = Stage::Space;
            }
            return Some(self.defence.recover(turn));
        }
        if matches!(me.action, Action::Strike(_) | Action::Weapon(_)) {
            return self.string.as_mut().map(|string| string.carry_on(turn));
        }
        if let Some(string) = self.string.take().filter(|string| string.begun) {
            self.end_string(turn, &string);
        }
        if let Some(was) = self.defence.regained_control() {
            self.collect_itself(turn, was);
        }
        if busy_with_ball {
            self.defence.stand_down();
            self.opening = None;
        }
        self.queued.take().or_else(|| self.defend(turn)).or_else(|| self.take_opening(turn))
    }

    fn hear(&mut self, turn: &mut Turn, event: &Event, busy_with_ball: bool) {
        let (cx, me) = (turn.cx, turn.cx.me);
        let rival = |id: FighterId| cx.seen.fighter(id).filter(|other| other.team != me.team);
        match *event {
            Event::Attack { player, attack } if !busy_with_ball => {
                if let Some(rival) =
                    rival(player).filter(|_| self.brawling || self.temper.foe(turn) == Some(player))
                {
                    self.defence.notice(turn, rival, attack);
                }
            }
            Event::Hit { player, victim, blocked: false, .. } if player == me.id => {
                if let Some((string, victim)) = self.string.as_mut().zip(rival(victim)) {
                    string.landed(victim);
                    self.temper.cross_swords(turn, victim.id);
                }
            }
            Event::Hit { player, victim, .. } if player == me.id => {
                if let Some(victim) = rival(victim).filter(|_| self.brawling)
                    && self.weighs_up(turn, victim)
                {
                    self.expects_guard = roll!(turn, strikes.guard_break_chance);
                }
            }
            Event::Hit { player, victim, blocked, .. } => {
                let Some((attacker, victim)) = rival(player).zip(cx.seen.fighter(victim)) else {
                    return;
                };
                if victim.id == me.id {
                    self.take_hit(turn, attacker, blocked);
                } else if !blocked
                    && victim.team == me.team
                    && turn.distance_to(attacker) < EARSHOT
                    && roll!(turn, targeting.rescue_mate_chance)
                {
                    self.targeting.take_against(turn, attacker.id);
                }
            }
            Event::PickUp { player, .. } if player == me.id => self.arms.picked_up(turn),
            _ => {}
        }
    }

    fn take_hit(&mut self, turn: &mut Turn, attacker: &FighterView, blocked: bool) {
        self.temper.cross_swords(turn, attacker.id);
        if blocked {
            if roll!(turn, defence.counter_chance) {
                self.defence.lower_guard();
                self.opening = Opening::new(turn, attacker, Gap::Recovery, BRIEF);
            }
        } else if roll!(turn, targeting.retarget_attacker_chance) {
            self.targeting.resent(turn, attacker.id);
            self.rested_at = 0;
        }
    }

    fn collect_itself(&mut self, turn: &mut Turn, was: Action) {
        let cx = turn.cx;
        self.rested_at = self.rested_at.max(turn.after(cx.profile.skill.reaction_s * DAZE));
        let standing = rivals(cx).filter(|rival| !rival.action.is_helpless());
        let nearest = standing.min_by(|a, b| turn.distance_to(a).total_cmp(&turn.distance_to(b)));
        let Some(rival) = nearest.filter(|rival| turn.distance_to(rival) < LOOMING) else { return };
        if was == Action::Stunned {
            self.defence.expect_more(turn, rival.id);
        } else if was == Action::Rising && roll!(turn, defence.rising_strike_chance) {
            self.opening = Opening::new(turn, rival, Gap::Recovery, BRIEF);
        }
    }

    fn end_string(&mut self, turn: &mut Turn, string: &StrikeString) {
        let cx = turn.cx;
        self.rest(turn);
        let Some(victim) = cx.seen.fighter(string.victim) else { return };
        let floored = matches!(string.outcome, Outcome::Toppled | Outcome::Launched);
        let safe = || {
            rivals(cx).all(|rival| {
                rival.action.is_helpless()
                    || rival.position.distance(cx.me.position) > SAFE_TO_TAUNT
            })
        };
        if string.wants_juggle() {
            self.opening = Opening::new(turn, victim, Gap::Air, PATIENT);
        } else if floored && safe() && roll!(turn, movement.taunt_chance) {
            self.queued = Some(Input { held: Buttons::TAUNT, ..Input::default() });
        } else if floored
            && victim.action != Action::KnockedOut
            && roll!(turn, strikes.ground_strike_chance)
        {
            self.opening = Opening::new(turn, victim, Gap::Floor, PATIENT);
        } else if self.brawling && roll!(turn, defence.backstep_chance) {
            self.stage = Stage::Backstep { until: turn.after(BACKSTEP) };
        }
    }

    fn defend(&mut self, turn: &mut Turn) -> Option<Input> {
        match self.defence.answer(turn) {
            Some((Answer::Dodge, rival)) => return Some(defence::dodge(turn.cx, rival)),
            Some((Answer::StrikeFirst, rival)) => {
                self.opening = Opening::new(turn, rival, Gap::Charge, BRIEF)
            }
            Some((Answer::Guard, _)) => self.opening = None,
            None => {}
        }
        self.defence.hold_guard(turn)
    }

    fn take_opening(&mut self, turn: &mut Turn) -> Option<Input> {
        if self.engaged && self.opening.is_none() {
            self.opening = self.find_opening(turn);
        }
        let opening = self.opening.take()?;
        let rival = turn.cx.seen.fighter(opening.rival)?;
        let able =
            matches!(turn.cx.me.action, Action::Free | Action::Dash) || turn.cx.me.busy_for == 0;
        match opening.take(turn, rival)? {
            Taking::Strikes(press) if able => Some(self.attack(rival, press, Some(opening.strike))),
            Taking::Strikes(_) => {
                self.opening = Some(opening);
                Some(Input::default())
            }
            Taking::Closing(input) => {
                self.opening = Some(opening);
                Some(input)
            }
        }
    }

    /// Rolls, once for each, for the target's guards and spent attacks.
    fn find_opening(&mut self, turn: &mut Turn) -> Option<Opening> {
        let cx = turn.cx;
        let target =
            self.targeting.view(cx).filter(|_| !matches!(self.stage, Stage::Retreat { .. }))?;
        let is_spent = |spec: &MoveSpec| target.action_age >= spec.startup + spec.active;
        let open = match target.action {
            Action::Block | Action::Taunt => true,
            Action::Strike(id) => is_spent(&cx.briefing.kit(target.kit).moves[id.index()]),
            Action::Weapon(id) => is_spent(&cx.briefing.setup.weapons[id.index()].attack),
            _ => false,
        };
        let noticed = || target.action_age >= cx.ticks(cx.profile.skill.reaction_s);
        if !(open && noticed() && self.weighs_up(turn, target)) {
            return None;
        }
        if target.action == Action::Block {
            self.expects_guard = roll!(turn, strikes.guard_break_chance);
            return self.expects_guard.then(|| Opening::new(turn, target, Gap::Guard, BRIEF))?;
        }
        let recovery = target.busy_for as f32 * cx.dt();
        if roll!(turn, strikes.punish_chance) {
            return Opening::new(turn, target, Gap::Recovery, recovery);
        }
        // Or an assault that happened to arrive now would take the chance that was passed up.
        if let Stage::Assault(assault) = &mut self.stage
            && self.brawling
        {
            assault.holds_until = turn.after(recovery);
        }
        None
    }

    /// Whether what `rival` is doing is news, which it is only once.
    fn weighs_up(&mut self, turn: &Turn, rival: &FighterView) -> bool {
        let began = turn.cx.seen.tick.wrapping_sub(rival.action_age);
        std::mem::replace(&mut self.weighed_up, began) != began
    }
}
