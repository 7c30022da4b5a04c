//! One bot: it thinks a few times a second, and steers on every tick.

use super::arbiter::{Arbiter, Think};
use super::context::Context;
use super::fight::{Fighter, Stakes};
use super::intent::{Intent, Job};
use super::nav::Navigator;
use super::perception::Picture;
use super::roster::Roster;
use super::skills::ball_work::BallWork;
use super::skills::blunder::Blunders;
use super::skills::travel::Course;
use super::skills::{block, keeper, own_goal, swing, touch, travel};
use super::tactics::choice::Purpose;
use super::team::Plan;
use crate::explain::{Note, Notes};
use crate::math::{Dice, Seconds, Tick, Ticks};
use crate::model::{
    Action, AttackButton, Buttons, Callout, FighterId, FighterView, Input, MoveId, Output,
};

/// Buttons that act on the press, and so must be let go between two uses.
const PRESSED: Buttons = Buttons::RUN
    .union(Buttons::TOUCH)
    .union(Buttons::BLOCK)
    .union(Buttons::CATCH)
    .union(Buttons::DROP)
    .complement();
/// The least time between one bot's call-outs.
const HUSH: Seconds = 3.0;
/// A think that is due later than this was planned before the clock went backwards.
const LONGEST_SLEEP: Ticks = 10_000;

/// One bot's state of mind.
#[derive(Clone, Debug)]
pub(crate) struct Bot {
    dice: Dice,
    pub arbiter: Arbiter,
    fighter: Fighter,
    ball_work: BallWork,
    blunders: Blunders,
    answer: keeper::Answer,
    navigator: Navigator,
    intent: Intent,
    stakes: Stakes,
    next_think: Tick,
    /// Until this tick the bot has not yet noticed the ball's latest change of course.
    startled_until: Tick,
    held: Buttons,
    cruise: Cruise,
    /// What it will shout on this tick.
    pub says: Option<Callout>,
    quiet_until: Tick,
}

/// An input that stays right for a while, unless a fight breaks out.
#[derive(Clone, Copy, Debug, Default)]
struct Cruise {
    input: Input,
    until: Tick,
}

impl Bot {
    pub fn new(seed: u64, id: FighterId) -> Self {
        Self {
            dice: Dice::new(seed, 1000 + u64::from(id.0)),
            arbiter: Arbiter::default(),
            fighter: Fighter::default(),
            ball_work: BallWork::default(),
            blunders: Blunders::default(),
            answer: keeper::Answer::default(),
            navigator: Navigator::default(),
            intent: Intent::Wait,
            stakes: Stakes::default(),
            next_think: 0,
            startled_until: 0,
            held: Buttons::empty(),
            cruise: Default::default(),
            says: None,
            quiet_until: 0,
        }
    }

    /// Notices the ball's changes of course, and says whether it is time to think.
    #[inline]
    pub fn wakes(&mut self, id: FighterId, tick: Tick, picture: &Picture, reaction: Ticks) -> bool {
        if picture.deflected == tick && tick >= self.startled_until {
            let own_doing =
                picture.last_play.is_some_and(|play| play.player == id && play.tick == tick);
            if !own_doing {
                self.startled_until = tick.saturating_add(reaction);
            } else if !matches!(self.intent, Intent::Play(choice) if choice.purpose == Purpose::Carry)
            {
                return true;
            }
        }
        if self.next_think.max(self.startled_until) > tick.saturating_add(LONGEST_SLEEP) {
            (self.next_think, self.startled_until) = (tick, tick);
        }
        let engaged = self.stakes == Stakes::OnBall
            || self.stakes == Stakes::Pressing
            || self.stakes == Stakes::Keeping;
        tick >= self.startled_until
            && (tick >= self.next_think || (tick == self.startled_until && engaged))
    }

    /// A quick test that [`Bot::wakes`] has nothing to do on a tick with no deflection.
    #[inline(always)]
    pub fn sleeps(&self, tick: Tick) -> bool {
        self.next_think.wrapping_sub(tick).wrapping_sub(1) < LONGEST_SLEEP
            && tick != self.startled_until
    }

    /// Brings its next think forward to `tick`, or to when it has got over a surprise.
    #[inline]
    pub fn think_by(&mut self, tick: Tick) {
        self.next_think = self.next_think.min(tick);
    }

    /// Puts its next think off until `tick`.
    pub fn doze_until(&mut self, tick: Tick) {
        self.next_think = self.next_think.max(tick);
    }

    pub fn think(&mut self, cx: &Context, roster: &Roster, plan: &mut Plan, notes: &mut Notes) {
        // Team-mates think on the same ticks, so that one survey serves them all.
        let interval = cx.ticks(cx.profile.skill.think_interval_s).max(1);
        self.next_think = (cx.seen.tick / interval).saturating_add(1).saturating_mul(interval);
        notes.note(cx.me.id, || Note::Thought);
        let current = self.intent;
        let (mut intent, stakes) = self.arbiter.decide(&mut Think {
            cx,
            roster,
            plan,
            current: &current,
            dice: &mut self.dice,
            notes,
        });
        let quarry = (intent.job() == Some(Job::Task)).then(|| plan.steam.quarry(cx)).flatten();
        if cx.seen.phase.is_live() && self.fighter.think(cx, stakes, quarry, &mut self.dice, notes)
        {
            intent = Intent::Fight;
        }
        (self.intent, self.stakes) = (intent, stakes);
        self.stop_cruising();
        self.call_out(cx, &current);
        notes.note(cx.me.id, || match intent {
            Intent::Fight => self.fighter.note(cx),
            _ => intent.note(),
        });
        notes.note(cx.me.id, || Note::Route(self.navigator.route()));
        if matches!(intent, Intent::Play(_) | Intent::Save) {
            notes.note(cx.me.id, || {
                Note::BallPath(
                    cx.picture.path.ahead().iter().step_by(3).map(|ball| ball.position).collect(),
                )
            });
        }
    }

    fn call_out(&mut self, cx: &Context, before: &Intent) {
        let passing = |intent: &Intent| matches!(intent, Intent::Play(choice) if matches!(choice.purpose, Purpose::Pass(_)));
        let callout = match (before, &self.intent) {
            (Intent::Go(_), Intent::Play(_)) => Callout::Mine,
            (before, now) if passing(now) && !passing(before) => Callout::Yours,
            (before, now) if now.job() == Some(Job::Offer) && before.job() != now.job() => {
                Callout::Open
            }
            _ => return,
        };
        if cx.seen.tick >= self.quiet_until && cx.picture.mates.len() > 1 {
            self.quiet_until = cx.seen.tick.saturating_add(cx.ticks(HUSH));
            self.says =
                self.says.or(self.dice.chance(cx.profile.team.callout_chance).then_some(callout));
        }
    }

    /// Forgets what it was doing, as at a kick-off.
    pub fn rest(&mut self, who: FighterId) -> Output {
        (self.intent, self.held, self.next_think) = (Intent::Wait, Buttons::empty(), 0);
        self.stop_cruising();
        Output { who, says: self.says.take(), ..Output::default() }
    }

    #[inline]
    pub fn stop_cruising(&mut self) {
        self.cruise.until = 0;
    }

    /// This tick's pad, if the bot is just holding the stick where it was.
    #[inline(always)]
    pub fn cruising(&self, me: &FighterView, tick: Tick) -> Option<Output> {
        (tick < self.cruise.until && me.action == Action::Free).then_some(Output {
            who: me.id,
            input: self.cruise.input,
            starts: None,
            says: None,
        })
    }

    /// This tick's pad.
    #[inline]
    pub fn act(&mut self, cx: &Context, notes: &mut Notes) -> Output {
        self.stop_cruising();
        let reflex = cx
            .seen
            .phase
            .is_live()
            .then(|| self.fighter.react(cx, self.stakes, &mut self.dice, notes))
            .flatten();
        let mut input = self.ball_work.follow_through(cx).unwrap_or_else(|| {
            let mut input = reflex.unwrap_or_else(|| self.pursue(cx, notes));
            if let Action::Strike(id) = cx.me.action {
                swing::aim_blow(cx, cx.strike(id), &mut input);
            }
            input
        });
        self.blunders.fumble(cx, &mut input, &mut self.dice, notes);
        if cx.place.keeper && cx.seen.tick >= self.startled_until {
            keeper::use_hands(cx, &mut input);
        }
        if input.held.contains(Buttons::DASH)
            && !input.held.contains(Buttons::CATCH)
            && own_goal::dash_risks_own_goal(cx, &input)
        {
            input.held -= Buttons::DASH;
        }
        input.held &= !(self.held & PRESSED);
        self.held = input.held;
        let starts = if input.held.intersects(PRESSED) { started(cx, &input) } else { None };
        Output { who: cx.me.id, input, starts, says: self.says.take() }
    }

    #[inline]
    fn pursue(&mut self, cx: &Context, notes: &mut Notes) -> Input {
        if self.blunders.is_watching(cx, &mut self.dice, notes) {
            return Input::default();
        }
        let alert = cx.seen.tick >= self.startled_until;
        if self.stakes == Stakes::Pressing
            && self.intent.job().is_some()
            && alert
            && touch::ready(cx).is_some()
        {
            // The ball has come within reach: there is a play to choose.
            self.next_think = cx.seen.tick;
        }
        match &self.intent {
            Intent::Wait => Input::default(),
            Intent::Go(errand) => {
                let course = travel::cruise(cx, &mut self.navigator, errand.place, errand.pace);
                self.hold(cx, course)
            }
            Intent::Fight => self.fighter.act(cx, &mut self.navigator, &mut self.dice, notes),
            _ if cx.seen.ball.is_none() => Input::default(),
            Intent::Save => self.answer.save(cx, &mut self.navigator, &mut self.dice),
            &Intent::Block(place, tick) => {
                let time = tick.saturating_sub(cx.seen.tick) as f32 * cx.dt();
                block::block(cx, &mut self.navigator, place, time)
            }
            Intent::Play(choice) => {
                let course = self.ball_work.carry_out(
                    cx,
                    &choice.play,
                    alert,
                    &mut self.navigator,
                    &mut self.dice,
                );
                self.hold(cx, course)
            }
        }
    }

    #[inline]
    fn hold(&mut self, cx: &Context, Course { input, lasts }: Course) -> Input {
        if lasts > 1 && self.fighter.is_at_peace() {
            self.cruise = Cruise { input, until: cx.seen.tick.saturating_add(lasts) };
        }
        input
    }
}

/// The strike that `input` begins.
fn started(cx: &Context, input: &Input) -> Option<MoveId> {
    let button = AttackButton::ALL.into_iter().find(|button| input.held.contains(button.flag()))?;
    match cx.me.action {
        Action::Strike(id) => cx
            .strike(id)
            .cancels_into
            .iter()
            .copied()
            .find(|&next| cx.strike(next).button == button),
        _ => cx.kit.opener(cx.me.stance(&cx.kit.body, input.held.contains(Buttons::RUN)), button),
    }
}
