//! Stopping a shot: FC Portugal's passive, active and goal-line fallbacks, with a jump and a dive.

use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::ai::perception::{Player, Runner, active, passive};
use crate::ai::skills::travel::{Pace, go};
use crate::math::{Dice, Metres, Seconds, Tick, Vec2};
use crate::model::{Action, BallState, Buttons, Hands, Input, Sport};

/// The share of their reach that a keeper counts on.
const SURE_REACH: f32 = 0.8;
/// A ball this far under the fingertips is safely in the hands.
const FINGERTIPS: Metres = 0.1;

/// Seeing that the ball has been struck takes one reaction time. Telling which way to go takes
/// up to this many more.
const READING: f32 = 0.65;

/// How a keeper answers one shot. It is rolled once for each flight of the ball.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Answer {
    flight: Option<Tick>,
    moves_at: Tick,
    /// Under a hoop every shot is a high ball, which the profile's taste for them decides.
    leaps: bool,
}

impl Answer {
    /// The input that gets the bot's hands to the shot.
    pub fn save(&mut self, cx: &Context, navigator: &mut Navigator, dice: &mut Dice) -> Input {
        let struck = cx.picture.deflected;
        if self.flight.replace(struck) != Some(struck) {
            let delay = cx.profile.skill.reaction_s * (1.0 + READING * dice.unit());
            self.moves_at = struck.saturating_add(cx.ticks(delay));
            self.leaps = cx.field.sport == Sport::Football
                || dice.chance(cx.profile.ball.aerial_ball_chance);
        }
        match &cx.kit.hands {
            Some(hands) if cx.seen.tick >= self.moves_at => reach(cx, hands, navigator, self.leaps),
            _ => Input::default(),
        }
    }
}

fn reach(cx: &Context, hands: &Hands, navigator: &mut Navigator, leaps: bool) -> Input {
    let runner = Runner {
        reach: hands.reach * SURE_REACH,
        delay: 0.0,
        ..Player::new(cx.briefing, cx.me).runner
    };
    let path = cx.picture.path.ahead();
    let standing = cx.footing(cx.me.position).z + hands.height - FINGERTIPS;
    let leaping = standing + cx.kit.body.jump_height() * 0.85;
    let meeting = intercept(cx, &runner, standing).or_else(|| intercept(cx, &runner, leaping));
    let step = meeting.unwrap_or_else(|| least_late(cx, &runner, leaping));
    let (ball, time) = (path[step].position, step as f32 * cx.dt());
    let offset = ball.truncate() - cx.me.spot();
    let pace = if offset.length() > runner.reach { Pace::Flat } else { Pace::Hurry };
    let mut input = go(cx, navigator, cx.footing(ball.with_z(cx.me.position.z + 0.1)), pace);
    input.held |= Buttons::CATCH;
    if !cx.me.grounded || cx.me.action != Action::Free {
        return input;
    }
    if ball.z > standing {
        input.held.set(Buttons::JUMP, jump_meets(cx, hands, ball.z, time) && leaps);
    } else if meeting.is_none() && dive_is_due(cx, hands, offset, time) {
        input.set_tilt(offset.normalize_or_zero());
        input.held = Buttons::CATCH | Buttons::DASH;
    }
    input
}

/// Makes a keeper take in their hands any ball from a rival that comes by.
#[inline]
pub(crate) fn use_hands(cx: &Context, input: &mut Input) {
    if cx.kit.hands.is_some()
        && cx.me.action != Action::Holding
        && cx.picture.last_play.is_some_and(|play| play.team != cx.me.team)
        && cx.field.area.contains(cx.ball().position.truncate())
    {
        // With the hands up a dash becomes a dive, which only a save should make.
        if !input.held.contains(Buttons::CATCH) {
            input.held = (input.held - Buttons::TOUCH - Buttons::DASH) | Buttons::CATCH;
        }
    }
}

#[inline]
fn in_hands_way(cx: &Context, ball: &BallState, highest: Metres) -> bool {
    ball.position.z <= highest && cx.field.area.contains(ball.position.truncate())
}

/// The step of the ball's path at which to take it: by waiting for it if no rival can get there
/// sooner, and else as early as possible.
fn intercept(cx: &Context, runner: &Runner, highest: Metres) -> Option<usize> {
    let (path, dt) = (cx.picture.path.ahead(), cx.dt());
    let time_to = |ball: &BallState| {
        in_hands_way(cx, ball, highest).then(|| runner.time_to(ball.position.truncate()))
    };
    let waiting = passive(path, dt, runner.spot, time_to);
    let undisturbed = waiting.filter(|&step| step as f32 * dt < cx.picture.rival_time());
    undisturbed.or_else(|| active(path, dt, runner, time_to)).or(waiting)
}

/// The last resort: the step, up to the goal line, that the keeper misses by least.
fn least_late(cx: &Context, runner: &Runner, highest: Metres) -> usize {
    let path = cx.picture.path.ahead();
    let late = |step: usize| runner.time_to(path[step].position.truncate()) - step as f32 * cx.dt();
    let playable = (0..path.len()).filter(|&step| in_hands_way(cx, &path[step], highest));
    let best = playable.map(|step| (step, late(step))).min_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(path.len() - 1, |(step, _)| step)
}

/// Whether a jump now has the hands at `height` in `time`, on the way up.
fn jump_meets(cx: &Context, hands: &Hands, height: Metres, time: Seconds) -> bool {
    let body = &cx.kit.body;
    let feet = cx.me.position.z + (body.jump_speed - body.gravity * time / 2.0) * time;
    time <= body.jump_speed / body.gravity && height - feet > hands.height * 0.3
}

/// A dive ends on the floor, so it waits until the ball will come during it, and is not made
/// for one that is hopelessly far.
fn dive_is_due(cx: &Context, hands: &Hands, offset: Vec2, time: Seconds) -> bool {
    let lasts = hands.dive as f32 * cx.dt();
    cx.me.dash_ready_in == 0
        && time <= lasts + cx.dt()
        && offset.length() < hands.reach + hands.dive_speed * lasts * 1.5
}
