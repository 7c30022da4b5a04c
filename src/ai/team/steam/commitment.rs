//! What all operators share: a sub-team with task roles, a timeout, and repair.

use super::{cover, pass, set_play};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::roster::{Roster, Seat};
use crate::ai::team::Pass;
use crate::math::{Seconds, Tick, Vec2};
use crate::model::{Event, FighterId, MAX_FIGHTERS, Restart};
use crate::profile::SetPlay;

/// A player who is out of action for less than this is waited for.
const BRIEFLY: Seconds = 0.25;

/// The team's operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    /// Getting someone to a pass that is on its way.
    Pass,
    /// Standing in for this player.
    Cover(FighterId),
    /// The playbook's play at this position.
    Play(u8),
}

/// An operator under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Commitment {
    pub(super) operator: Operator,
    /// Each player's task role, by id. The operator says what the numbers mean.
    pub(super) tasks: [Option<u8>; MAX_FIGHTERS],
    /// When its present stage began, and when that times out.
    pub(super) since: Tick,
    pub(super) until: Tick,
    /// The player that it turns on: the one with the ball, or the one who is covered for.
    pub(super) principal: FighterId,
    /// The place that it turns on.
    pub(super) spot: Vec2,
    /// Whether the referee brought it about.
    pub(super) forced: bool,
    pub(super) progress: set_play::Progress,
    /// The member whose announcement this copy follows.
    pub(super) announcer: Option<FighterId>,
}

/// How many players a task role needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub least: usize,
    pub most: usize,
}

/// What monitoring a commitment came to.
pub(super) enum Repair {
    Unneeded,
    Made { lost: FighterId, by: FighterId },
    Impossible,
}

/// What a member knows when it updates its team state.
pub(super) struct Situation<'a, 'b> {
    pub cx: &'a Context<'b>,
    pub roster: &'a Roster,
    pub plays: &'a [SetPlay],
    pub chaser: Option<FighterId>,
    pub pass: Option<Pass>,
    /// The restart that is being set up or taken.
    pub restart: Option<Restart>,
    withdrawn: &'a [Tick; MAX_FIGHTERS],
}

impl<'a, 'b> Situation<'a, 'b> {
    #[inline]
    pub fn new(
        cx: &'a Context<'b>,
        roster: &'a Roster,
        plays: &'a [SetPlay],
        chaser: Option<FighterId>,
        pass: Option<Pass>,
        withdrawn: &'a [Tick; MAX_FIGHTERS],
    ) -> Self {
        // A kick-off goes straight to open play, so only its whistle shows it.
        let whistle = cx.seen.events.iter().find_map(|event| match event {
            Event::Restart(restart) => Some(*restart),
            _ => None,
        });
        let restart = cx.seen.phase.restart().or(whistle);
        Self { cx, roster, plays, chaser, pass, restart, withdrawn }
    }

    #[inline]
    pub fn tick(&self) -> Tick {
        self.cx.seen.tick
    }

    #[inline]
    pub fn ball(&self) -> Vec2 {
        self.cx.ball().position.truncate()
    }

    /// Whether `id` is seen to be out of action, or has said so.
    #[inline]
    pub fn is_lost(&self, id: FighterId) -> bool {
        self.withdrawn[id.index()] > self.tick()
            || self.cx.seen.fighter(id).is_some_and(|view| {
                view.action.is_helpless() && view.busy_for as f32 * self.cx.dt() > BRIEFLY
            })
    }
}

impl Commitment {
    /// An operator that nobody has a task in yet.
    pub(super) fn new(
        operator: Operator,
        principal: FighterId,
        spot: Vec2,
        timeout: Seconds,
        now: &Situation,
    ) -> Self {
        Self {
            operator,
            tasks: [None; MAX_FIGHTERS],
            since: now.tick(),
            until: now.tick().saturating_add(now.cx.ticks(timeout)),
            principal,
            spot,
            forced: now.restart.is_some(),
            progress: set_play::Progress::default(),
            announcer: None,
        }
    }

    #[inline]
    pub(super) fn involves(&self, id: FighterId) -> bool {
        self.tasks[id.index()].is_some()
    }

    /// The sub-team: everyone with a task.
    #[inline]
    pub(super) fn crew(&self) -> impl Iterator<Item = FighterId> + '_ {
        (0..).zip(&self.tasks).filter_map(|(id, task)| task.map(|_| FighterId(id)))
    }

    /// The member who speaks for the sub-team: the one nearest to what it turns on.
    pub(super) fn spokesman(&self, now: &Situation) -> Option<FighterId> {
        let distance = |mate: &&Player| mate.spot().distance_squared(self.spot);
        let crew = now.cx.picture.mates.iter().filter(|mate| self.involves(mate.id));
        crew.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|mate| mate.id)
    }

    #[inline]
    pub(super) fn play<'a>(&self, plays: &'a [SetPlay]) -> Option<&'a SetPlay> {
        let Operator::Play(index) = self.operator else { return None };
        plays.get(usize::from(index))
    }

    /// The termination conditions: false once it is achieved, irrelevant or timed out.
    pub(super) fn goes_on(&mut self, now: &Situation) -> bool {
        let wanted = match self.operator {
            Operator::Pass => pass::goes_on(self, now),
            Operator::Cover(_) => cover::goes_on(self, now),
            Operator::Play(_) => {
                self.play(now.plays).is_some_and(|p| set_play::goes_on(self, p, now))
            }
        };
        wanted && (self.since..self.until).contains(&now.tick())
    }

    fn opening(&self, task: u8, now: &Situation) -> Option<Opening> {
        match self.play(now.plays) {
            Some(play) => set_play::opening(play, task),
            None => (task == 0).then_some(Opening { least: 1, most: 1 }),
        }
    }

    /// How badly `player` suits `task`, or `None` if they may not take it.
    fn unfitness(&self, task: u8, player: &Player, seat: &Seat, now: &Situation) -> Option<f32> {
        match self.operator {
            Operator::Pass => pass::unfitness(player),
            Operator::Cover(_) => cover::unfitness(self, player, seat, now),
            Operator::Play(_) => {
                set_play::unfitness(self, self.play(now.plays)?, task, player, seat, now)
            }
        }
    }

    /// Gives `task` to the bot who suits it best.
    fn recruit(
        &mut self,
        task: u8,
        now: &Situation,
        busy: &impl Fn(FighterId) -> bool,
    ) -> Option<FighterId> {
        let free = |mate: &&Player| {
            mate.id != self.principal
                && !self.involves(mate.id)
                && !busy(mate.id)
                && !now.is_lost(mate.id)
        };
        let bids = now.cx.picture.mates.iter().filter(free).filter_map(|mate| {
            let seat = now.roster.seat(mate.id);
            let seat = seat.filter(|seat| seat.person.is_none() && !seat.place.keeper)?;
            Some((mate.id, self.unfitness(task, mate, seat, now)?))
        });
        let (id, _) = bids.min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.tasks[id.index()] = Some(task);
        Some(id)
    }

    /// The commitment with its task roles handed out, if there are players for them.
    pub(super) fn staffed(
        mut self,
        now: &Situation,
        busy: impl Fn(FighterId) -> bool,
    ) -> Option<Self> {
        // Every part gets the players that it must have before any gets more.
        for essential in [true, false] {
            for task in 0.. {
                let Some(Opening { least, most }) = self.opening(task, now) else { break };
                for _ in if essential { 0..least } else { least..most } {
                    match self.recruit(task, now, &busy) {
                        None if essential => return None,
                        None => break,
                        Some(_) => {}
                    }
                }
            }
        }
        Some(self)
    }

    /// Monitor and repair: replaces a lost member, or finds that the task cannot be done.
    pub(super) fn repair(&mut self, now: &Situation, busy: impl Fn(FighterId) -> bool) -> Repair {
        let lost = self.crew().find(|&id| now.is_lost(id));
        let Some((lost, task)) = lost.and_then(|id| Some((id, self.tasks[id.index()].take()?)))
        else {
            return Repair::Unneeded;
        };
        // A ball on its way is more urgent than any other task.
        let urgent = self.operator == Operator::Pass;
        if let Some(by) = self.recruit(task, now, &|id| !urgent && busy(id)) {
            return Repair::Made { lost, by };
        }
        let left = self.tasks.iter().filter(|&&held| held == Some(task)).count();
        match self.opening(task, now) {
            Some(opening) if left >= opening.least => Repair::Unneeded,
            _ => Repair::Impossible,
        }
    }
}
