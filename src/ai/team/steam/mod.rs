//! STEAM, after Tambe: operators that part of a team commits to, carries out and ends together.
//!
//! A [`Steam`] is one member's copy of the team state, fed by what that member sees and hears.
//! Members who all see everything would hold equal copies, so they share one.

mod alley_oop;
mod commitment;
mod cover;
mod delivery;
mod pass;
mod set_play;
mod talk;

pub(crate) use talk::Signal;

use super::{Pass, Plan};
use crate::ai::context::Context;
use crate::ai::roster::Roster;
use crate::math::{Tick, Vec2};
use crate::model::{Callout, FighterId, MAX_FIGHTERS, Restart};
use crate::profile::{MAX_PLAYS, Playbook, SetPlay};
use arrayvec::ArrayVec;
use commitment::{Commitment, Operator, Repair, Situation};
use talk::Tidings;

/// A pass, a set play and cover for two team-mates.
const AT_ONCE: usize = 4;

/// One member's view of what the team has committed to.
#[derive(Clone, Debug)]
pub(crate) struct Steam {
    /// `None` for a team that uses no operators.
    playbook: Option<Playbook>,
    commitments: ArrayVec<Commitment, AT_ONCE>,
    /// When each play may next begin.
    rested: [Tick; MAX_PLAYS],
    /// The restart that a play has already been picked for.
    answered: Option<Restart>,
    /// Until when each player has said that they cannot go on.
    withdrawn: [Tick; MAX_FIGHTERS],
    /// The player for whom an alley-oop is in the air.
    leaper: Option<FighterId>,
    callouts: [Option<Callout>; MAX_FIGHTERS],
    /// What the last update found that team-mates may not know.
    tidings: ArrayVec<Tidings, AT_ONCE>,
}

impl Default for Steam {
    fn default() -> Self {
        Self::new(None)
    }
}

impl Plan {
    /// Ends, repairs and starts team operators. Call it after [`Plan::update`].
    #[inline]
    pub fn commit(&mut self, cx: &Context, roster: &Roster) {
        if cx.seen.ball.is_some() {
            self.steam.update(cx, roster, self.chaser, &mut self.pass);
        }
    }
}

impl Steam {
    pub fn new(playbook: Option<Playbook>) -> Self {
        Self {
            playbook,
            commitments: ArrayVec::new(),
            rested: [0; MAX_PLAYS],
            answered: None,
            withdrawn: [0; MAX_FIGHTERS],
            leaper: None,
            callouts: [None; MAX_FIGHTERS],
            tidings: ArrayVec::new(),
        }
    }

    /// Drops everything, as after a score.
    #[inline]
    pub fn forget(&mut self) {
        self.commitments.clear();
        (self.answered, self.leaper) = (None, None);
    }

    fn update(
        &mut self,
        cx: &Context,
        roster: &Roster,
        chaser: Option<FighterId>,
        pass: &mut Option<Pass>,
    ) {
        let Some(playbook) = self.playbook.take() else { return };
        let withdrawn = self.withdrawn;
        let now = Situation::new(cx, roster, playbook.plays(), chaser, *pass, &withdrawn);
        self.tidings.clear();
        if now.restart.is_some() && now.restart != self.answered {
            self.commitments.clear();
        }
        self.own_up(&now);
        self.monitor(&now);
        self.start(&now);
        self.answered = now.restart;
        let mut plays = self.commitments.iter().filter_map(|c| Some((c, c.play(now.plays)?)));
        self.leaper = plays.next().and_then(|play| alley_oop::leaper(play, &now));
        if let Some(pass) = pass {
            let under_way = self.commitments.iter().find(|c| c.operator == Operator::Pass);
            pass.receiver = under_way.and_then(|c| c.crew().next()).unwrap_or(pass.receiver);
        }
        self.playbook = Some(playbook);
    }

    /// One who cannot go on says so.
    fn own_up(&mut self, now: &Situation) {
        let me = now.cx.me;
        let relied_on = now.cx.place.keeper || self.is_busy(me.id);
        if relied_on && now.is_lost(me.id) && self.withdrawn[me.id.index()] <= now.tick() {
            let until = now.tick().saturating_add(me.busy_for);
            self.withdrawn[me.id.index()] = until;
            let others = now.roster.0.iter().map(|seat| seat.id);
            self.tell(Tidings::new(Signal::Withdrawn { who: me.id, until }, me.spot(), others));
        }
    }

    /// Ends what is over, and fills the tasks of members who are lost.
    fn monitor(&mut self, now: &Situation) {
        let mut index = 0;
        while let Some(mut commitment) = self.commitments.get(index).copied() {
            let repair = match commitment.goes_on(now) {
                true => commitment.repair(now, |id| self.is_busy(id)),
                false => Repair::Impossible,
            };
            self.commitments[index] = commitment;
            match repair {
                Repair::Unneeded => {}
                Repair::Made { lost, by } => {
                    self.callouts[lost.index()] = Some(Callout::Help);
                    self.callouts[by.index()] = Some(Callout::Covering);
                    self.tell(Tidings::about(Signal::Begun(commitment), &commitment, now));
                }
                Repair::Impossible => {
                    self.end(commitment.operator, now.cx, now.plays);
                    // Everyone counts a timeout for themselves, and sees a pass arrive.
                    if now.tick() < commitment.until && commitment.operator != Operator::Pass {
                        let signal = Signal::Ended(commitment.operator);
                        self.tell(Tidings::about(signal, &commitment, now));
                    }
                    continue;
                }
            }
            index += 1;
        }
    }

    fn end(&mut self, operator: Operator, cx: &Context, plays: &[SetPlay]) {
        self.commitments.retain(|commitment| commitment.operator != operator);
        if let Operator::Play(index) = operator
            && let Some(play) = plays.get(usize::from(index))
        {
            self.rested[usize::from(index)] = cx.seen.tick.saturating_add(cx.ticks(play.rest));
        }
    }

    fn start(&mut self, now: &Situation) {
        if !self.holds(|operator| operator == Operator::Pass)
            && let Some(commitment) = pass::start(now)
        {
            // The pass itself has been called, so there is nothing more to announce.
            let _ = self.commitments.try_push(commitment);
        }
        for seat in now.roster.0.iter().filter(|seat| seat.place.keeper || seat.person.is_some()) {
            if !self.holds(|operator| operator == Operator::Cover(seat.id))
                && let Some(commitment) = cover::start(now, seat)
            {
                // A goal left open comes before any play.
                let busy = |id| !seat.place.keeper && self.is_busy(id);
                let staffed = commitment.staffed(now, busy);
                if self.begin(staffed, Some(Callout::Covering), now) && seat.place.keeper {
                    self.callouts[seat.id.index()] = Some(Callout::Help);
                }
            }
        }
        let is_new = now.restart.is_none() || now.restart != self.answered;
        if is_new && !self.holds(|operator| matches!(operator, Operator::Play(_))) {
            let ready = |&index: &usize| now.restart.is_some() || self.rested[index] <= now.tick();
            let covering = |id| {
                (self.commitments.iter()).any(|c| c.operator != Operator::Pass && c.involves(id))
            };
            let picked = set_play::pick(now, ready, covering);
            let call = picked.and_then(|commitment| commitment.play(now.plays)?.call);
            self.begin(picked, call, now);
        }
    }

    fn begin(&mut self, new: Option<Commitment>, call: Option<Callout>, now: &Situation) -> bool {
        let Some(commitment) = new.filter(|&new| self.commitments.try_push(new).is_ok()) else {
            return false;
        };
        if let Some(caller) = commitment.spokesman(now).filter(|_| call.is_some()) {
            self.callouts[caller.index()] = call;
        }
        self.tell(Tidings::about(Signal::Begun(commitment), &commitment, now));
        true
    }

    fn tell(&mut self, tidings: impl Into<Option<Tidings>>) {
        self.tidings.extend(tidings.into().filter(|_| !self.tidings.is_full()));
    }

    #[inline]
    fn holds(&self, wanted: impl Fn(Operator) -> bool) -> bool {
        self.commitments.iter().any(|commitment| wanted(commitment.operator))
    }

    #[inline]
    fn is_busy(&self, id: FighterId) -> bool {
        self.commitments.iter().any(|commitment| commitment.involves(id))
    }

    /// The set play under way.
    #[inline]
    fn play(&self) -> Option<(&Commitment, &SetPlay)> {
        let plays = self.playbook.as_ref()?.plays();
        self.commitments.iter().find_map(|commitment| Some((commitment, commitment.play(plays)?)))
    }

    /// The application rules: where the bot's task sends it, and the operator's name. `focus` is
    /// where the ball will next be played.
    #[inline]
    pub fn order(&self, cx: &Context, focus: Vec2) -> Option<(Vec2, &str)> {
        let mut mine = self.commitments.iter().filter(|commitment| commitment.involves(cx.me.id));
        if let Some(order) = mine.find_map(|commitment| cover::apply(commitment, cx)) {
            return Some(order);
        }
        let (commitment, play) = self.play()?;
        Some((set_play::apply(commitment, play, cx, focus)?, &play.name))
    }

    /// The rival whom the bot's run tells it to hit.
    pub fn quarry(&self, cx: &Context) -> Option<FighterId> {
        let (commitment, play) = self.play()?;
        set_play::quarry(commitment, play, cx)
    }

    /// Whether the taker should wait for the runners.
    #[inline]
    pub fn holds_ball(&self, cx: &Context) -> bool {
        self.play().is_some_and(|(commitment, play)| set_play::waits(commitment, play, cx))
    }

    /// What `who` has to shout, once.
    #[inline]
    pub fn take_callout(&mut self, who: FighterId) -> Option<Callout> {
        self.callouts[who.index()].take()
    }
}
