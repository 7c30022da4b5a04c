//! The one shape that every option on the ball takes, so that all can be compared and shown.

use crate::ai::context::Context;
use crate::ai::perception::Meeting;
use crate::ai::ranking::keep_best;
use crate::ai::roster::Roster;
use crate::ai::skills::ball_work::Play;
use crate::explain::Weighed;
use crate::math::{Dice, Metres, Seconds, Vec2, smooth_step};
use crate::model::{Action, BallState, FighterId, Phase};
use arrayvec::ArrayVec;

/// How many options are kept for the team to choose among.
pub(crate) const KEPT: usize = 5;

const HOPELESS: f32 = 0.1;

/// What a play is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Shot,
    Pass(FighterId),
    /// The bot keeps the ball.
    Carry,
    Clear,
}

/// One option on the ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub play: Play,
    pub purpose: Purpose,
    /// A word or two for the overlay.
    pub name: &'static str,
    /// Where the ball is next played, or scores.
    pub end: Vec2,
    /// The chance that it gets there.
    pub chance: f32,
    /// How long that takes from the bot's first touch.
    pub time: Seconds,
    /// What the ball is worth at `end`, to a team that keeps it.
    pub worth: f32,
    /// In goals, with the risk priced in.
    pub value: f32,
}

impl Choice {
    pub fn weighed(&self) -> Weighed {
        Weighed {
            option: self.name,
            target: self.end.extend(0.0),
            chance: self.chance,
            time: self.time,
            value: self.value,
        }
    }
}

/// The best few options so far, best first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices(pub ArrayVec<Choice, KEPT>);

impl Choices {
    #[inline]
    pub fn offer(&mut self, choice: Choice) {
        if choice.value.is_finite() {
            keep_best(&mut self.0, choice, |choice| choice.value);
        }
    }

    /// The best value so far.
    #[inline]
    pub fn best_value(&self) -> f32 {
        self.0.first().map_or(f32::NEG_INFINITY, |choice| choice.value)
    }

    pub fn rank_again(&mut self) {
        self.0.sort_by(|a, b| b.value.total_cmp(&a.value));
    }
}

/// A bot's inclinations for one spell on the ball, rolled once from its profile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mood {
    pub passes: bool,
    pub dribbles: bool,
    pub pops_up: bool,
    /// The nearest that the bot has brought the ball to the target.
    pub nearest: Metres,
}

impl Mood {
    pub fn roll(cx: &Context, dice: &mut Dice) -> Self {
        Self {
            passes: dice.chance(cx.profile.team.pass_chance),
            dribbles: dice.chance(cx.profile.ball.dribble_chance),
            pops_up: dice.chance(cx.profile.ball.pop_up_chance),
            nearest: f32::INFINITY,
        }
    }
}

/// The moment at which a bot gets to the ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OnBall<'a> {
    /// The ball then.
    pub ball: BallState,
    /// The ball's offset from the bot then.
    pub offset: Vec2,
    /// How soon that is.
    pub wait: Seconds,
    /// How long after that the first rival arrives.
    pub pressure: Seconds,
    /// Whether the ball must go to someone else: from a keeper's hands, or at a restart.
    pub must_release: bool,
    pub mood: Mood,
    /// What the bot had settled on, which a new option must clearly beat.
    pub current: Option<&'a Choice>,
    pub roster: &'a Roster,
    /// A ball that is less likely than this to arrive is not weighed.
    pub hopeless: f32,
}

impl<'a> OnBall<'a> {
    pub fn new(
        cx: &Context,
        meeting: &Meeting,
        mood: Mood,
        current: Option<&'a Choice>,
        roster: &'a Roster,
    ) -> Self {
        let spot = meeting.ball.position.truncate();
        let holding = cx.me.action == Action::Holding;
        let taking = matches!(cx.seen.phase, Phase::Taking(_));
        let first_rival = cx
            .picture
            .rivals
            .iter()
            .map(|rival| rival.runner.time_to(spot))
            .fold(f32::INFINITY, f32::min);
        let mut offset = spot - cx.me.spot();
        if cx.runs_past(&meeting.ball) {
            offset = cx.field.ahead() * cx.athlete.reach;
        } else if meeting.time > 0.0 {
            // The ball comes into reach along its motion relative to the bot's run.
            let closing = offset.normalize_or_zero() * cx.kit.body.run_speed
                - meeting.ball.velocity.truncate();
            offset = closing.normalize_or_zero() * cx.athlete.reach;
        }
        Self {
            ball: meeting.ball,
            offset,
            wait: meeting.time,
            pressure: if holding || taking {
                2.0
            } else {
                (first_rival - meeting.time).max(cx.weights.grace)
            },
            must_release: holding || (taking && cx.picture.mates.len() > 1),
            mood,
            current,
            roster,
            hopeless: HOPELESS,
        }
    }

    #[inline]
    pub fn spot(&self) -> Vec2 {
        self.ball.position.truncate()
    }

    /// The chance of still having the ball after spending `delay` on setting a play up.
    #[inline]
    pub fn survives(&self, cx: &Context, delay: Seconds) -> f32 {
        let caught =
            if delay <= 0.0 { 0.0 } else { smooth_step(-0.1, 0.25, delay - self.pressure) };
        1.0 - caught * cx.weights.dawdling
    }
}
