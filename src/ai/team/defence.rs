//! The defending graph: who joins the press, who covers and who marks whom.

use super::duty::Duty;
use super::plan::{Plan, Possession};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::ranking::keep_best;
use crate::ai::roster::{Roster, Seat};
use crate::ai::tactics::style::{marking_bonus, marking_chance};
use crate::ai::tactics::worth::danger;
use crate::explain::{Note, Notes};
use crate::math::{Dice, Metres, Seconds, Vec2};
use crate::model::{FighterId, Role};
use crate::profile::Perception;
use arrayvec::ArrayVec;

/// Jobs change more slowly than the steering towards them.
const INTERVAL: Seconds = 0.34;
/// These limits keep the graph narrow enough to solve exactly in real time.
const DEFENDERS: usize = 6;
const JOBS_EACH: usize = 2;
const MARKED: usize = 5;
/// A rival farther than this from the ball cannot take a pass.
const PASSING_RANGE: Metres = 30.0;

/// A job and the danger that it removes.
#[derive(Clone, Copy)]
struct Job {
    duty: Duty,
    worth: f32,
}

/// A player and the jobs that would pay them best.
struct Bidder {
    id: FighterId,
    jobs: ArrayVec<Job, JOBS_EACH>,
}

impl Plan {
    /// Hands out the defending jobs again, if that is due.
    #[inline]
    pub fn defend(&mut self, cx: &Context, roster: &Roster, dice: &mut Dice, notes: &mut Notes) {
        let spell = (self.possession, self.chaser);
        let (then, before) = self.defended;
        if before == spell && cx.seen.tick.wrapping_sub(then) < cx.ticks(INTERVAL) {
            return;
        }
        self.defended = (cx.seen.tick, spell);
        if before.0 != self.possession || self.marks.is_none() {
            self.marks = Some(dice.chance(marking_chance(cx)));
        }
        let bidders = self.bidders(cx, roster);
        self.graph.reset(bidders.iter().map(|bidder| 1 + bidder.jobs.len()));
        for (agent, bidder) in bidders.iter().enumerate() {
            self.graph.rule(&[(agent, 0)], cx.weights.holding);
            for (action, job) in (1..).zip(&bidder.jobs) {
                self.graph.rule(&[(agent, action)], job.worth);
                for (other, earlier) in bidders[..agent].iter().enumerate() {
                    // A job done twice pays once.
                    if let Some(index) =
                        earlier.jobs.iter().position(|theirs| theirs.duty == job.duty)
                    {
                        self.graph.rule(
                            &[(agent, action), (other, index + 1)],
                            -job.worth.min(earlier.jobs[index].worth),
                        );
                        notes.note(bidder.id, || Note::Link(earlier.id));
                    }
                }
            }
        }
        let (joint, _) = self.graph.solve();
        let attacking = self.possession == Possession::Ours;
        for duty in &mut self.duties {
            *duty = duty.filter(|duty| attacking && matches!(duty, Duty::Run(_)));
        }
        for (bidder, action) in bidders.iter().zip(joint).filter(|&(_, action)| action > 0) {
            self.duties[bidder.id.index()] = Some(bidder.jobs[action - 1].duty);
        }
    }

    fn jobs(&self, cx: &Context, roster: &Roster) -> ArrayVec<Job, { MARKED + 3 }> {
        let danger = |spot| danger(cx, spot);
        let defending = self.possession == Possession::Theirs;
        let carrier = cx.picture.quickest_rival().filter(|_| defending).map(|rival| rival.id);
        let mut marks = ArrayVec::<Job, MARKED>::new();
        for rival in cx
            .picture
            .rivals
            .iter()
            .filter(|rival| self.marks == Some(true) && Some(rival.id) != carrier)
        {
            let distance = rival.spot().distance(self.focus);
            if distance < PASSING_RANGE && !rival.keeping {
                let worth = cx.weights.marking
                    * danger(rival.spot())
                    * (1.0 - 0.5 * distance / PASSING_RANGE)
                    + if defending { marking_bonus(cx) } else { 0.0 };
                keep_best(&mut marks, Job { duty: Duty::Mark(rival.id), worth }, |job| job.worth);
            }
        }
        let mut jobs: ArrayVec<_, _> = marks.into_iter().collect();
        let threat = danger(self.focus);
        let urgency = if defending { cx.weights.covering_now } else { 0.0 };
        jobs.push(Job { duty: Duty::Cover, worth: threat * cx.weights.covering + urgency });
        if defending && cx.seen.phase.restart().is_none() && cx.picture.holder.is_none() {
            jobs.push(Job { duty: Duty::Double, worth: threat * cx.weights.doubling });
        }
        if !roster.has_keeper() {
            jobs.push(Job { duty: Duty::Sweep, worth: threat * cx.weights.sweeping });
        }
        jobs
    }

    fn bidders(&self, cx: &Context, roster: &Roster) -> ArrayVec<Bidder, DEFENDERS> {
        let could_pay = |job: &Job| job.worth * (1.0 + cx.weights.tenure) > cx.weights.holding;
        // Only a place in the press depends on who takes it.
        let placed = |job: Job| Some((job, job.duty.spot(cx, self.focus, self.focus)?));
        let jobs: ArrayVec<_, { MARKED + 3 }> =
            self.jobs(cx, roster).into_iter().filter(could_pay).filter_map(placed).collect();
        let available = |seat: &&Seat| {
            let stays_back =
                self.possession == Possession::Theirs || seat.place.role != Role::Forward;
            seat.person.is_none() && !seat.place.keeper && !self.sends(seat.id) && stays_back
        };
        let bidder = |seat: &Seat| {
            let player = cx.picture.mate(seat.id)?;
            let mut bidder = Bidder { id: seat.id, jobs: ArrayVec::new() };
            for job in jobs.iter().filter_map(|(job, spot)| self.bid(cx, seat, player, job, *spot))
            {
                keep_best(&mut bidder.jobs, job, |job| job.worth);
            }
            (!bidder.jobs.is_empty()).then_some(bidder)
        };
        let mut bidders = ArrayVec::new();
        // A bot with a plan of its own, and no job to bid for, need not work out who has which.
        let private = cx.profile.tactics.perception == Perception::Limited;
        if !private || roster.seat(cx.me.id).filter(available).and_then(bidder).is_some() {
            for bidder in roster.0.iter().filter(available).filter_map(bidder) {
                keep_best(&mut bidders, bidder, |bidder| bidder.jobs[0].worth);
            }
        }
        bidders
    }

    /// What `job` pays this player, if their place allows it and it beats holding their post.
    #[inline]
    fn bid(
        &self,
        cx: &Context,
        seat: &Seat,
        player: &Player,
        job: &Job,
        spot: Vec2,
    ) -> Option<Job> {
        let spot = match job.duty {
            Duty::Double => job.duty.spot(cx, self.focus, player.spot())?,
            _ => spot,
        };
        if !seat.may_play_at(spot) {
            return None;
        }
        let time = spot.distance(player.spot()) / player.runner.speed + player.runner.delay;
        let patience =
            if job.duty == Duty::Double { cx.weights.press_patience } else { cx.weights.patience };
        let tenure = if self.duties[seat.id.index()] == Some(job.duty) {
            1.0 + cx.weights.tenure
        } else {
            1.0
        };
        let attacking = self.possession == Possession::Ours && seat.place.role != Role::Defender;
        let share = if attacking { cx.weights.staying_back } else { 1.0 };
        let worth = job.worth * tenure * share / (1.0 + time * time / (patience * patience));
        (worth > cx.weights.holding).then_some(Job { worth, ..*job })
    }
}
