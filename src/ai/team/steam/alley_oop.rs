//! The alley-oop: a ball hung above the ring, and the leap that strikes it in.

use super::Steam;
use super::commitment::{Commitment, Situation};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::skills::aim::Aim;
use crate::ai::skills::ball_work::Play;
use crate::ai::tactics::choice::{Choice, OnBall, Purpose};
use crate::ai::tactics::moves;
use crate::ai::tactics::worth::gamble;
use crate::math::{Metres, Seconds, Vec2, Vec3};
use crate::model::{Action, AttackButton, BallState, Body, Buttons, FighterId, Input};
use crate::profile::{BallKind, SetPlay};

/// The slopes at which the ball comes down to the leaper, and from them to the ring.
const HANGING: f32 = 0.8;
const FINISHING: f32 = 0.3;
/// The chance that a ball which reaches the leaper goes in.
const FINISHED: f32 = 0.5;
/// A ball that comes down farther than this from the hoop is played in the usual way.
const RANGE: Metres = 5.0;
/// How far behind the ball the leaper wants to be.
const STAND_OFF: Metres = 0.65;

/// The height of a head at the top of a jump from `floor`.
fn summit(body: &Body, floor: Metres) -> Metres {
    floor + body.jump_height() + body.height
}

fn ring(cx: &Context) -> Option<Vec3> {
    cx.field.their_target.map(|target| target.centre())
}

/// The ball hung up over `spot` for `mate`.
pub(super) fn serve(cx: &Context, on_ball: &OnBall, mate: &Player, spot: Vec2) -> Option<Choice> {
    let to = spot.extend(summit(&cx.briefing.kit(mate.kit).body, mate.floor));
    if to.z < ring(cx)?.z {
        return None;
    }
    let lob = moves::struck(cx, on_ball, Aim::Lob { to, descent: HANGING })?;
    let pass = moves::pass(cx, on_ball, mate, lob, "alley-oop")?;
    Some(Choice { value: gamble(cx, pass.chance * FINISHED, cx.weights.shot, spot), ..pass })
}

/// When and where a leaper with `body` can meet the falling ball above the ring.
fn hang(cx: &Context, body: &Body, feet: Vec3) -> Option<(Seconds, Vec3)> {
    let (ring, summit) = (ring(cx)?, summit(body, cx.footing(feet).z));
    let in_reach = |ball: &BallState| ball.velocity.z < 0.0 && ball.position.z <= summit;
    let ticks = cx.picture.path.ahead().iter().position(in_reach)?;
    let ball = cx.picture.path.ahead()[ticks].position;
    let near = ball.truncate().distance(ring.truncate()) < RANGE;
    (near && ball.z > ring.z).then_some((ticks as f32 * cx.dt(), ball))
}

/// The player for whom a ball is hanging in the air.
pub(super) fn leaper(play: (&Commitment, &SetPlay), now: &Situation) -> Option<FighterId> {
    let (commitment, step) = (play.0, &play.1.steps[usize::from(play.0.progress.step)]);
    if step.ball != BallKind::AlleyOop || !commitment.progress.released {
        return None;
    }
    let receiver = now.cx.picture.mate(now.pass?.receiver)?;
    commitment.tasks[receiver.id.index()].filter(|part| step.pass_to.contains(part))?;
    hang(now.cx, &now.cx.briefing.kit(receiver.kit).body, receiver.feet()).map(|_| receiver.id)
}

impl Steam {
    /// Whether an alley-oop is in the air for `who`.
    #[inline]
    pub fn is_leaper(&self, who: FighterId) -> bool {
        self.leaper == Some(who)
    }

    /// The strike that ends an alley-oop, if this bot is its leaper.
    #[inline]
    pub fn finish(&self, cx: &Context) -> Option<Choice> {
        let to = self.leaper.filter(|&id| id == cx.me.id).and_then(|_| ring(cx))?;
        Some(Choice {
            play: Play::Strike(Aim::Lob { to, descent: FINISHING }),
            purpose: Purpose::Shot,
            name: "finish",
            end: to.truncate(),
            chance: FINISHED,
            time: hang(cx, &cx.kit.body, cx.me.position)?.0,
            worth: cx.weights.shot,
            value: FINISHED * cx.weights.shot,
        })
    }

    /// Steers the leaper under the ball and times the jump. Their strike is left as it is.
    #[inline]
    pub fn leap(&self, cx: &Context, input: &mut Input) {
        if cx.me.action != Action::Free
            || input
                .held
                .intersects(AttackButton::ALL.map(AttackButton::flag).into_iter().collect())
        {
            return;
        }
        let body = &cx.kit.body;
        let Some((time, ball)) = hang(cx, body, cx.me.position) else { return };
        let place =
            ball.truncate() - (cx.field.theirs - ball.truncate()).normalize_or_zero() * STAND_OFF;
        let velocity = (place - cx.me.spot()) / time.max(0.1);
        *input = Input { held: Buttons::RUN, ..Input::default() };
        input.set_tilt((velocity / body.run_speed).clamp_length_max(1.0));
        input.held.set(Buttons::JUMP, cx.me.grounded && time <= body.jump_speed / body.gravity);
    }
}
