//! The one place where a bot decides. Tactics, the team's plan and the fighting AI all feed it.

use super::context::Context;
use super::fight::Stakes;
use super::intent::{Errand, Intent, Job};
use super::perception::Meeting;
use super::roster::{Roster, Seat};
use super::skills::travel::Pace;
use super::skills::{block, keeper};
use super::tactics::choice::{Choice, Choices, Mood, OnBall, Purpose};
use super::tactics::order::Order;
use super::tactics::pressing::pressing_spot;
use super::tactics::{self, moves, positioning};
use super::team::{Duty, OPTIONS, Pass, Plan, Possession};
use crate::explain::{Note, Notes};
use crate::math::{Dice, Seconds, Tick, Vec2};
use crate::model::{Action, Phase, Sport};
use crate::profile::Coordination;
use arrayvec::ArrayVec;

/// A bot this near the ball decides what to do with it.
const DECISION_TIME: Seconds = 0.5;
/// The same for one who is second to it.
const TACKLING_TIME: Seconds = 0.3;
/// The last choice before a ball is played is made at least this long before.
const IN_GOOD_TIME: Seconds = 0.08;
/// An option this far behind the best, as a share and in scores, is not put to the team.
const OUTCLASSED: f32 = 0.2;
const CLOSE: f32 = 0.01;

/// The share of their usual readiness to block with which a bot leaps at the hoop.
const HOOP_BLOCKS: f32 = 0.5;

/// What the arbiter remembers between thinks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arbiter {
    /// What it has been told to do.
    pub order: Option<Order>,
    /// Rolled once for each spell on the ball.
    mood: Option<Mood>,
    /// When it last weighed its options on the ball.
    weighed_at: Option<Tick>,
    /// The shot that it has decided to block or to leave.
    shot_answered: Option<(Tick, bool)>,
}

/// What one think works with.
pub(crate) struct Think<'a, 'b> {
    pub cx: &'a Context<'b>,
    pub roster: &'a Roster,
    pub plan: &'a mut Plan,
    pub current: &'a Intent,
    pub dice: &'a mut Dice,
    pub notes: &'a mut Notes,
}

impl Arbiter {
    /// What the bot should do about the ball, and how much a fight would cost it.
    pub fn decide(&mut self, think: &mut Think) -> (Intent, Stakes) {
        let cx = think.cx;
        if cx.seen.ball.is_none() {
            return (Intent::Wait, Stakes::Brawl);
        }
        if self.order == Some(Order::Wait) {
            return (Intent::Wait, Stakes::OnBall);
        }
        let by_graph = cx.profile.tactics.coordination == Coordination::Graph;
        if by_graph {
            think.plan.defend(cx, think.roster, think.dice, think.notes);
        }
        if cx.place.keeper && keeper::must_save(cx) {
            return (Intent::Save, Stakes::Keeping);
        }
        if let Some(finish) = think.plan.steam.finish(cx) {
            return (Intent::Play(finish), Stakes::OnBall);
        }
        let meeting = cx.picture.mate(cx.me.id).and_then(|me| me.meeting);
        if keeper::faces_shot(cx)
            && meeting.is_none()
            && (cx.field.sport == Sport::Football || self.guards_hoop(think))
            && let Some((place, time)) = block::blocking_place(cx)
            && self.faces_up_to_ball(think)
        {
            return (Intent::Block(place, cx.seen.tick + cx.ticks(time)), Stakes::Keeping);
        }
        let challenges =
            meeting.is_some_and(|at| tactics::challenges(cx, think.roster, think.plan, &at));
        if let Some(meeting) = meeting
            .filter(|_| (think.plan.sends(cx.me.id) || challenges) && self.faces_up_to_ball(think))
        {
            if matches!(cx.seen.phase, Phase::Stopped { .. }) || think.plan.steam.holds_ball(cx) {
                return (Intent::Wait, Stakes::OnBall);
            }
            let behind = meeting.time - cx.picture.rival_time();
            let theirs = cx.picture.last_play.is_some_and(|play| play.team != cx.me.team)
                && cx.picture.rival_time() < 0.1;
            let stakes = if (behind > 0.05 || theirs) && cx.seen.phase == Phase::Live {
                Stakes::Pressing
            } else {
                Stakes::OnBall
            };
            let holding_off = stakes == Stakes::Pressing && meeting.time > 0.0;
            let Some(spot) =
                holding_off.then(|| pressing_spot(cx, think.plan.focus, behind)).flatten()
            else {
                return (Intent::Play(self.on_ball(think, &meeting)), stakes);
            };
            self.mood = None;
            return (errand(cx, Job::Press, spot, Pace::Hurry), stakes);
        }
        self.mood = None;
        if cx.place.keeper {
            return (errand(cx, Job::Guard, keeper::guard_spot(cx), Pace::Hurry), Stakes::Keeping);
        }
        let mut intent = off_ball(think, self.order);
        if let Intent::Go(errand) = &mut intent {
            give_room(cx, think.plan.focus, errand);
        }
        (intent, Stakes::OffBall)
    }

    /// Whether the bot goes up for a shot at the hoop, which is the job of the one who guards it.
    fn guards_hoop(&mut self, think: &mut Think) -> bool {
        let cx = think.cx;
        think.plan.duties[cx.me.id.index()] == Some(Duty::Sweep)
            && self.answer_shot(think, cx.profile.ball.shot_block_chance * HOOP_BLOCKS)
    }

    /// Whether the bot will get in the way of the ball, which only a hard shot puts in doubt.
    fn faces_up_to_ball(&mut self, think: &mut Think) -> bool {
        let cx = think.cx;
        if !keeper::faces_shot(cx) || cx.ball().velocity.length() < 2.0 * cx.kit.body.run_speed {
            return true;
        }
        self.answer_shot(think, cx.profile.ball.shot_block_chance)
    }

    /// Rolls `chance` once for each shot.
    fn answer_shot(&mut self, think: &mut Think, chance: f32) -> bool {
        let shot = think.cx.picture.deflected;
        let answered = self.shot_answered.filter(|&(answered, _)| answered == shot);
        let answer = answered.map_or_else(|| think.dice.chance(chance), |(_, answer)| answer);
        self.shot_answered = Some((shot, answer));
        answer
    }

    /// Whether the last choice still stands, and cannot be carried out before the next think.
    fn can_wait(&self, cx: &Context, meeting: &Meeting) -> bool {
        let busy = cx.me.action.is_helpless() || matches!(cx.me.action, Action::Strike(_));
        let wait = meeting.time.max(if busy { cx.me.busy_for as f32 * cx.dt() } else { 0.0 });
        wait > IN_GOOD_TIME + cx.profile.skill.think_interval_s
            && self.weighed_at.is_some_and(|tick| tick >= cx.picture.path.made)
    }

    fn on_ball(&mut self, think: &mut Think, meeting: &Meeting) -> Choice {
        let cx = think.cx;
        let current = match think.current {
            Intent::Play(choice) => Some(choice),
            _ => None,
        };
        if let Some(&choice) = current.filter(|_| self.can_wait(cx, meeting)) {
            return choice;
        }
        let mood = self.mood.get_or_insert_with(|| Mood::roll(cx, think.dice));
        let to_go = meeting.ball.position.truncate().distance(cx.field.theirs);
        mood.nearest = if meeting.time > 0.3 { to_go } else { mood.nearest.min(to_go) };
        // Once is showing off; twice is wasting time.
        mood.pops_up &=
            !cx.picture.last_play.is_some_and(|play| play.player == cx.me.id && play.struck);
        let mood = *mood;
        let on_ball = OnBall::new(cx, meeting, mood, current, think.roster);
        let mut choices = Choices::default();
        self.weighed_at = None;
        let horizon =
            if meeting.time <= cx.picture.rival_time() { DECISION_TIME } else { TACKLING_TIME };
        if let Some(order) = self.order {
            choices.0.extend(order.choice(cx, &on_ball));
        } else if meeting.time < horizon || cx.kit.touch.is_none() {
            tactics::propose(cx, &on_ball, &mut choices, think.notes);
            think.plan.steam.favour(cx, &on_ball, &mut choices);
            self.weighed_at = cx.kit.touch.map(|_| cx.seen.tick);
        }
        for choice in &choices.0 {
            think.notes.note(cx.me.id, || Note::Considered(choice.weighed()));
        }
        let by_graph = cx.profile.tactics.coordination == Coordination::Graph;
        let best = shortlist(cx, &on_ball, &choices, if by_graph { OPTIONS } else { 1 });
        // Even a lone pass or run calls for team-mates' runs.
        let involves_mates =
            |choice: &Choice| !matches!(choice.purpose, Purpose::Shot | Purpose::Clear);
        let chosen = if by_graph && (best.len() > 1 || best.first().is_some_and(involves_mates)) {
            think.plan.attack(cx, think.roster, &best, think.notes)
        } else {
            0
        };
        let choice = best.get(chosen).copied().unwrap_or_else(|| moves::trap(cx, &on_ball));
        if let Purpose::Pass(receiver) = choice.purpose {
            let until = cx.seen.tick + cx.ticks(meeting.time + choice.time + 0.8);
            think.plan.pass = Some(Pass { passer: cx.me.id, receiver, spot: choice.end, until });
        } else if think.plan.pass.is_some_and(|pass| pass.passer == cx.me.id) {
            think.plan.pass = None;
        }
        choice
    }
}

/// The best of `choices` that can happen, each for another purpose: `most` at most.
fn shortlist(
    cx: &Context,
    on_ball: &OnBall,
    choices: &Choices,
    most: usize,
) -> ArrayVec<Choice, OPTIONS> {
    let mut best = ArrayVec::<Choice, OPTIONS>::new();
    for choice in &choices.0 {
        let outclasses =
            |first: &Choice| choice.value < first.value - first.value.abs() * OUTCLASSED - CLOSE;
        if best.len() == most || best.first().is_some_and(outclasses) {
            break;
        }
        if best.iter().all(|kept| kept.purpose != choice.purpose)
            && moves::is_unobstructed(cx, on_ball, choice)
        {
            best.push(*choice);
        }
    }
    best
}

fn errand(cx: &Context, job: Job, spot: Vec2, pace: Pace) -> Intent {
    let floor = cx
        .place
        .point
        .and_then(|point| cx.briefing.setup.arena.sport_points[cx.field.team].get(point))
        .map_or(0.0, |point| point.floor);
    let height = if job == Job::Press { cx.ball().position.z } else { floor };
    Intent::Go(Errand { job, place: cx.footing(spot.extend(height)), pace })
}

/// Keeps a bot who is not needed at the ball away from it.
#[inline]
fn give_room(cx: &Context, ball: Vec2, errand: &mut Errand) {
    if matches!(errand.job, Job::Hold | Job::Duty(_))
        && let Some(spot) = tactics::style::with_elbow_room(cx, errand.place.truncate())
    {
        errand.place = cx.footing(spot.extend(errand.place.z));
    }
    let enough = match errand.job {
        Job::Receive => return,
        Job::Hold | Job::Offer | Job::Duty(Duty::Run(_)) => 1,
        _ => 2,
    };
    if let Some(spot) = positioning::out_of_the_crowd(cx, ball, errand.place.truncate(), enough) {
        (errand.place, errand.pace) = (cx.footing(spot.extend(errand.place.z)), Pace::Hurry);
    }
}

fn off_ball(think: &mut Think, order: Option<Order>) -> Intent {
    let (cx, plan) = (think.cx, &*think.plan);
    if let Some(pass) = plan.pass.filter(|pass| pass.receiver == cx.me.id) {
        return errand(cx, Job::Receive, pass.spot, Pace::Hurry);
    }
    if let Some(Order::RunTo(spot)) = order {
        return errand(cx, Job::Task, spot, Pace::Hurry);
    }
    if let Some((spot, operator)) = plan.steam.order(cx, plan.focus) {
        think.notes.note(cx.me.id, || Note::Rule(operator.to_owned()));
        return errand(cx, Job::Task, spot, Pace::Hurry);
    }
    if let Some(duty) = plan.duties[cx.me.id.index()]
        && let Some(spot) = duty.spot(cx, plan.focus, cx.me.spot())
    {
        let allowed = cx.place.zone.map_or(spot, |zone| {
            zone.grown(zone.radius() * (0.75 - cx.profile.team.zone_discipline)).clamp(spot)
        });
        return errand(cx, Job::Duty(duty), allowed, Pace::Hurry);
    }
    let free_before =
        |seat: &&Seat| seat.place.zone.is_none() && seat.person.is_none() && !plan.sends(seat.id);
    let rank = if cx.place.zone.is_some() {
        0
    } else {
        think.roster.0.iter().take_while(|seat| seat.id != cx.me.id).filter(free_before).count()
    };
    let post =
        positioning::strategic_spot(cx, plan.focus, rank, plan.possession == Possession::Ours);
    let offering = match think.current {
        Intent::Go(errand) if errand.job == Job::Offer => Some(errand.place.truncate()),
        _ => None,
    };
    let (job, spot, pace) =
        tactics::wait_near(cx, think.roster, plan, (post, offering), think.dice);
    errand(cx, job, spot, pace)
}
