//! Fighting: targets, spacing, strikes and defence, the same in a brawl and in a sport.
//!
//! A bot keeps its distance, makes an [`Assault`] when it is rested, and goes back to keeping its
//! distance. Reflexes cut across that: guards, dodges, follow-ups and [`Opening`]s.

#[macro_use]
mod turn;

mod arms;
mod assault;
mod defence;
mod footwork;
mod opening;
mod reflexes;
mod scuffle;
mod sight;
mod strike;
mod string;
mod target;

use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::explain::{Note, Notes};
use crate::math::{Dice, Metres, Seconds, Tick, Vec3};
use crate::model::{Action, Buttons, FighterId, FighterView, Input, MoveId};
use arms::Arms;
use assault::{Assault, Progress};
use defence::Defence;
use footwork::Footwork;
use opening::Opening;
pub(crate) use reflexes::is_commotion;
use scuffle::Temper;
use sight::Sight;
use string::StrikeString;
use target::Targeting;
use turn::Turn;

/// After this long without a think, as over a kick-off, nothing remembered still holds.
const LAPSE: Seconds = 1.0;
const LOITER: Seconds = 1.2;
const FETCH_TIME: Seconds = 4.0;
/// How long a wounded bot fights between two retreats.
const BETWEEN_RETREATS: Seconds = 3.5;
/// An assault with this far still to go can be put off for something else.
const UNCOMMITTED: Metres = 3.0;
/// How long a rested bot tries to get its distance back, for each body width of it, before it
/// attacks from where it is.
const MAKING_ROOM: Seconds = 0.3;

/// What a fight would take the bot away from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stakes {
    /// There is no ball.
    #[default]
    Brawl,
    /// It has the ball, or gets there first.
    OnBall,
    /// It was sent for a ball that a rival has, or gets to first.
    Pressing,
    /// It holds a place while others play the ball.
    OffBall,
    /// It keeps goal.
    Keeping,
}

/// What a bot is doing in a fight, reflexes aside.
#[derive(Clone, Copy, Debug, Default)]
enum Stage {
    /// Keeping its distance until it is ready to attack.
    #[default]
    Space,
    Assault(Assault),
    Backstep {
        until: Tick,
    },
    Loiter {
        until: Tick,
    },
    Retreat {
        until: Tick,
        to: Vec3,
    },
    Fetch {
        until: Tick,
        weapon: Vec3,
    },
}

/// One bot's fighting memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fighter {
    stage: Stage,
    /// Whether it chose at its last think to fight.
    engaged: bool,
    /// Whether it is ignoring the ball, if there is one.
    brawling: bool,
    thought_at: Tick,
    rested_at: Tick,
    may_retreat_at: Tick,
    last_opener: Option<MoveId>,
    string: Option<StrikeString>,
    opening: Option<Opening>,
    /// When the target's latest guard or fall began, once the dice have been rolled for it.
    weighed_up: Tick,
    /// Whether it expects a guard, and so means to open its next assault with a strike to break it.
    expects_guard: bool,
    /// A press that is made on the next tick that the bot is free.
    queued: Option<Input>,
    targeting: Targeting,
    sight: Sight,
    defence: Defence,
    footwork: Footwork,
    arms: Arms,
    temper: Temper,
}

impl Fighter {
    /// Called on every think. Returns whether the bot fights until the next one. `quarry` is a
    /// rival whom the team wants hit.
    pub fn think(
        &mut self,
        cx: &Context,
        stakes: Stakes,
        quarry: Option<FighterId>,
        dice: &mut Dice,
        notes: &mut Notes,
    ) -> bool {
        let turn = &mut Turn { cx, dice, notes };
        let elapsed = cx.seen.tick.wrapping_sub(self.thought_at) as f32 * cx.dt();
        if elapsed > LAPSE {
            *self = Self::default();
        }
        (self.thought_at, self.temper.quarry) = (cx.seen.tick, quarry);
        let elapsed = elapsed.min(cx.profile.skill.think_interval_s);
        self.brawling = stakes == Stakes::Brawl || self.temper.forgets_ball(turn);
        if self.stage.until().is_some_and(|until| turn.is_past(until)) {
            self.stage = Stage::Space;
        }
        self.engaged = if self.brawling {
            self.plan_brawl(turn, elapsed);
            true
        } else {
            self.plan_scuffle(turn, stakes, elapsed)
        };
        self.engaged
    }

    fn plan_brawl(&mut self, turn: &mut Turn, elapsed: Seconds) {
        let cx = turn.cx;
        self.defence.look_round(turn, |_| true);
        if self.targeting.review(turn, elapsed) && matches!(self.stage, Stage::Assault(_)) {
            self.stage = Stage::Space;
        }
        let target = self.targeting.view(cx);
        let open_to_change = match self.stage {
            Stage::Space => true,
            Stage::Assault(_) => target.is_none_or(|target| turn.distance_to(target) > UNCOMMITTED),
            Stage::Retreat { until, .. } => {
                self.stage = Stage::Retreat { until, to: footwork::refuge(cx) };
                false
            }
            Stage::Fetch { weapon, .. } => !arms::still_lies(cx, weapon),
            Stage::Backstep { .. } | Stage::Loiter { .. } => false,
        };
        if !open_to_change {
            return;
        }
        let defence = &cx.profile.defence;
        self.footwork.fidget(turn, elapsed);
        if 1.0 - cx.me.hurt < defence.retreat_health && turn.is_past(self.may_retreat_at) {
            self.may_retreat_at = turn.after(defence.retreat_s + BETWEEN_RETREATS);
            self.stage =
                Stage::Retreat { until: turn.after(defence.retreat_s), to: footwork::refuge(cx) };
        } else if let Some(weapon) = self.arms.wanted(turn, |_| true) {
            self.stage = Stage::Fetch { until: turn.after(FETCH_TIME), weapon };
        } else if roll!(turn, movement.loiter_chance, for elapsed) {
            self.stage = Stage::Loiter { until: turn.after(LOITER) };
        } else if !matches!(self.stage, Stage::Assault(_)) {
            self.stage = Stage::Space;
            if target.is_some_and(|target| self.is_ready_for(turn, target)) {
                let mut assault = Assault::plan(turn, self.arms.means(cx));
                if std::mem::take(&mut self.expects_guard) {
                    assault.aim_at_guard(cx);
                }
                self.stage = Stage::Assault(assault);
            }
        }
    }

    fn is_ready_for(&self, turn: &Turn, target: &FighterView) -> bool {
        let cx = turn.cx;
        let making_room = cx.ticks(MAKING_ROOM * cx.profile.movement.fight_spacing);
        turn.is_past(self.rested_at)
            && cx.me.action == Action::Free
            && !self.targeting.must_wait
            && target::is_worth_attacking(cx, target)
            && (footwork::has_room(cx, target)
                || turn.is_past(self.rested_at.saturating_add(making_room)))
    }

    /// This tick's input while fighting.
    pub fn act(
        &mut self,
        cx: &Context,
        navigator: &mut Navigator,
        dice: &mut Dice,
        notes: &mut Notes,
    ) -> Input {
        let turn = &mut Turn { cx, dice, notes };
        let target = self.targeting.view(cx).map(|target| self.sight.follow(cx, target));
        match (&mut self.stage, &target) {
            (Stage::Loiter { .. }, _) => Input::default(),
            (&mut Stage::Retreat { to, .. }, _) => footwork::travel(cx, navigator, to, true).input,
            (&mut Stage::Fetch { weapon, .. }, _) => self.fetch(turn, navigator, weapon),
            (Stage::Backstep { .. }, Some(target)) => footwork::back_away(cx, target),
            (Stage::Assault(assault), Some(target)) => {
                match assault.press_on(turn, navigator, target, self.last_opener) {
                    Progress::Closing(input) => input,
                    Progress::Attacks(input, strike) => self.attack(target, input, strike),
                    Progress::Over => {
                        self.rest(turn);
                        Input::default()
                    }
                }
            }
            (Stage::Space, Some(target)) => {
                let spacing = self
                    .arms
                    .standoff(cx)
                    .unwrap_or_else(|| footwork::spacing(cx, target, self.targeting.must_wait));
                self.footwork.keep_distance(cx, navigator, target, spacing)
            }
            (_, None) => footwork::take_the_centre(cx, navigator),
        }
    }

    /// What the bot is doing in the fight, for the overlay.
    pub fn note(&self, cx: &Context) -> Note {
        let target = self.targeting.view(cx).map(|target| target.position);
        let (intent, target) = match self.stage {
            Stage::Space | Stage::Assault(_) | Stage::Backstep { .. } if target.is_none() => {
                ("take the centre", None)
            }
            Stage::Space => ("keep distance", target),
            Stage::Assault(_) => ("attack", target),
            Stage::Backstep { .. } => ("step back", target),
            Stage::Loiter { .. } => ("breather", None),
            Stage::Retreat { to, .. } => ("retreat", Some(to)),
            Stage::Fetch { weapon, .. } => ("fetch weapon", Some(weapon)),
        };
        Note::Chose { intent, target }
    }

    fn fetch(&mut self, turn: &mut Turn, navigator: &mut Navigator, weapon: Vec3) -> Input {
        let cx = turn.cx;
        if arms::can_grab(cx, weapon) {
            self.stage = Stage::Space;
            return Input { held: Buttons::GRAB, ..Input::default() };
        }
        footwork::travel(cx, navigator, cx.footing(weapon), true).input
    }

    /// Opens a string on `victim` with the press `input`.
    fn attack(&mut self, victim: &FighterView, input: Input, strike: Option<MoveId>) -> Input {
        self.targeting.attacked();
        self.last_opener = strike.or(self.last_opener);
        (self.stage, self.opening) = (Stage::Space, None);
        self.string = Some(StrikeString::new(victim.id, input));
        input
    }

    fn rest(&mut self, turn: &mut Turn) {
        let rest = turn.cx.profile.strikes.strike_rest_s * turn.dice.between(0.6, 1.4);
        (self.stage, self.rested_at) = (Stage::Space, turn.after(rest));
        self.footwork.change_step(turn);
    }
}

impl Stage {
    fn until(&self) -> Option<Tick> {
        match *self {
            Stage::Space => None,
            Stage::Assault(Assault { until, .. })
            | Stage::Backstep { until }
            | Stage::Loiter { until }
            | Stage::Retreat { until, .. }
            | Stage::Fetch { until, .. } => Some(until),
        }
    }
}
