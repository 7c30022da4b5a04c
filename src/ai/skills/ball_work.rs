//! Carrying out one play on the ball, tick by tick.

use super::aim::{Aim, dial};
use super::approach::{Reading, approach};
use super::kick::launch_speed;
use super::own_goal::rolls_home;
use super::travel::Course;
use super::{swing, touch, travel};
use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::math::{Dice, Metres, Speed, Tick, Vec2, Vec3, polar, vec2};
use crate::model::{Action, Input, MoveId};

/// A strike's share of error in speed for each radian of error in direction, and what striking
/// straight up adds to that.
const POWER_ERROR: f32 = 0.35;
const LOFTING_ERROR: f32 = 0.8;
/// A touch is this much steadier than a strike.
const TOUCH_STEADINESS: f32 = 0.4;
/// The share of tackles in which a bot reaches for a wild strike, if its role allows one.
const LASHING_OUT: f32 = 0.8;
/// No strike connects with a ball farther off than this.
const STRIKING_DISTANCE: Metres = 6.0;

/// Something to do with the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Play {
    /// Stop it, on the side `towards` which play will go on.
    Trap { towards: Vec2 },
    /// Run with it along the unit direction `heading`, at the share `pace` of running speed.
    Dribble { heading: Vec2, pace: f32 },
    /// Touch it along the floor to arrive at `arrival`.
    Kick { to: Vec2, arrival: Speed },
    /// Hit it with whichever permitted strike does this best.
    Strike(Aim),
}

impl Play {
    /// The unit direction in which it sends a ball at `from`.
    #[inline]
    pub fn heading(&self, from: Vec2) -> Vec2 {
        match *self {
            Play::Trap { towards: heading } | Play::Dribble { heading, .. } => heading,
            Play::Kick { to, .. } => (to - from).normalize_or(Vec2::X),
            Play::Strike(aim) => (aim.spot() - from).normalize_or(Vec2::X),
        }
    }
}

/// The share of error in the speed of a ball sent at `velocity`, for each radian of error in its
/// direction. The steeper it goes, the harder it is to weight.
#[inline]
pub(super) fn power_error(velocity: Vec3) -> f32 {
    let steepness = velocity.z * velocity.z / (velocity.length_squared() + 1e-6);
    POWER_ERROR + LOFTING_ERROR * steepness * steepness
}

/// One kick's errors, as deviations. They are drawn once a kick, not once a tick.
#[derive(Clone, Copy, Debug, Default)]
struct Slip {
    aim: f32,
    power: f32,
    timing: f32,
}

impl Slip {
    fn draw(dice: &mut Dice) -> Self {
        Self { aim: dice.bell(), power: dice.bell(), timing: dice.bell() }
    }

    fn spoil(&self, cx: &Context, velocity: Vec3, share: f32) -> Vec3 {
        let error = cx.profile.skill.aim_error_deg.to_radians() * share;
        let turn = if cx.field.is_side_view() { Vec2::X } else { polar(1.0, self.aim * error) };
        turn.rotate(velocity.truncate()).extend(velocity.z)
            * (1.0 + self.power * error * power_error(velocity))
    }
}

/// A bot's hands and feet while it plays the ball.
#[derive(Clone, Debug, Default)]
pub(crate) struct BallWork {
    slip: Slip,
    reading: Reading,
    /// The deflection that `reading` belongs to.
    read: Option<Tick>,
    /// The strike under way, what it is for, and the ball's velocity that was last worked out.
    striking: Option<(MoveId, Aim, Vec3)>,
}

impl BallWork {
    /// Keeps the aim true through a wind-up. `None` once no strike at the ball is under way.
    #[inline]
    pub fn follow_through(&mut self, cx: &Context) -> Option<Input> {
        let (id, aim, velocity) = self.striking.as_mut()?;
        let spec = cx.strike(*id);
        if cx.me.action != Action::Strike(*id) || cx.me.action_age >= spec.startup + spec.active {
            self.striking = None;
            return None;
        }
        let ball = cx.picture.path.at(spec.startup.saturating_sub(cx.me.action_age).max(1));
        let facts = &cx.athlete.strikes[id.index()];
        *velocity = aim
            .solve(&spec.launch, facts, &cx.briefing.setup.ball, ball.position)
            .unwrap_or(*velocity);
        let mut input = Input::default();
        dial(&mut input, &spec.launch, self.slip.spoil(cx, *velocity, 1.0), ball.velocity);
        Some(input)
    }

    /// This tick's input for `play`. A bot that is not `alert` yet moves but cannot play the ball.
    pub fn carry_out(
        &mut self,
        cx: &Context,
        play: &Play,
        alert: bool,
        navigator: &mut Navigator,
        dice: &mut Dice,
    ) -> Course {
        self.read_ball(cx, dice);
        let ball = cx.ball().position.truncate();
        let (heading, offset) = (play.heading(ball), ball - cx.me.spot());
        let aim = if let Play::Strike(aim) = *play { Some(aim) } else { None };
        if let Some(aim) = &off_the_wall(cx, heading).or(aim)
            && alert
            && offset.length_squared() < STRIKING_DISTANCE * STRIKING_DISTANCE
            && let Some(input) = self.try_strike(cx, aim, dice)
        {
            return input.into();
        }
        if alert
            && self.reading.lashes_out
            && let Some(press) = swing::lash_out(cx)
        {
            return press.into();
        }
        let in_hand =
            cx.kit.touch.is_some_and(|touch| touch.reaches(cx.me.position, cx.ball().position))
                && (cx.ball().velocity - cx.me.velocity).truncate().length()
                    < cx.kit.body.run_speed * 1.6;
        let touch = touch::ready(cx).filter(|_| alert);
        let running = match *play {
            Play::Dribble { pace, .. } => heading * pace,
            // Walking on with the ball sets a kick up without standing still to be tackled.
            _ => {
                cx.me.velocity.truncate().clamp_length_max(cx.kit.body.run_speed)
                    * (0.5 / cx.kit.body.run_speed)
            }
        };
        let blocked = !touch::has_room(cx, offset, heading)
            && (cx.field.is_side_view()
                || rolls_home(cx, ball, offset.perp() * 4.0)
                || rolls_home(cx, ball, offset.perp() * -4.0));
        let steady = (in_hand || touch.is_some()) && !blocked;
        let course = if steady {
            // Between two touches there is nothing to adjust, unless a rival calls for a strike.
            let undisturbed =
                aim.is_none() && !(self.reading.lashes_out && cx.picture.has_company(cx.me.spot()));
            Course {
                input: travel::run(running),
                lasts: if undisturbed { cx.me.touch_ready_in } else { 1 },
            }
        } else {
            approach(cx, navigator, heading, &mut self.reading)
        };
        let Some(touch) = touch else { return course };
        let mut input = course.input;
        if let Play::Kick { to, arrival } = *play {
            let wanted = heading
                * launch_speed(to.distance(ball), arrival, cx.briefing.setup.ball.roll_drag);
            if touch::can_send(cx, touch, wanted) {
                self.slip = Slip::draw(dice);
                touch::send(
                    cx,
                    touch,
                    self.slip.spoil(cx, wanted.extend(0.0), TOUCH_STEADINESS).truncate(),
                    &mut input,
                );
                return input.into();
            }
        }
        let side = if matches!(play, Play::Dribble { .. }) {
            touch::shielded(cx, heading)
        } else {
            heading
        };
        let wanted = if blocked {
            (cx.ball().velocity.length_squared() > 0.3 && !cx.runs_past(cx.ball()))
                .then_some(Vec2::ZERO)
        } else {
            touch::keeping(cx, side, running * cx.kit.body.run_speed)
        };
        if let Some(wanted) = wanted.filter(|_| cx.me.action != Action::Holding) {
            touch::send(cx, touch, wanted, &mut input);
        }
        input.into()
    }

    fn try_strike(&mut self, cx: &Context, aim: &Aim, dice: &mut Dice) -> Option<Input> {
        if !matches!(cx.me.action, Action::Free | Action::Dash | Action::Holding) {
            return None;
        }
        let mistiming = (self.slip.timing * cx.profile.skill.timing_error_s / cx.dt()) as i32;
        let swing = swing::connecting(cx, aim, mistiming)?;
        self.slip = Slip::draw(dice);
        self.striking = Some((swing.id, *aim, swing.sent.velocity));
        let mut input = swing.press(cx);
        dial(
            &mut input,
            &cx.strike(swing.id).launch,
            self.slip.spoil(cx, swing.sent.velocity, 1.0),
            cx.ball().velocity,
        );
        Some(input)
    }

    fn read_ball(&mut self, cx: &Context, dice: &mut Dice) {
        if self.read.replace(cx.picture.deflected) == Some(cx.picture.deflected) {
            return;
        }
        let across = if cx.field.is_side_view() { 0.0 } else { dice.bell() };
        self.reading = Reading {
            error: vec2(dice.bell(), across)
                * (cx.profile.skill.ball_read_error * 2.0 * cx.kit.body.radius),
            jumps: dice.chance(cx.profile.ball.aerial_ball_chance),
            dashes: dice.chance(cx.profile.movement.dash_chance),
            lashes_out: dice.chance(LASHING_OUT),
            meetings: Default::default(),
        };
        if self.striking.is_none() {
            self.slip.timing = dice.bell();
        }
    }
}

/// With no touch, and a wall where the bot would have to stand to send the ball along `heading`,
/// the only way is to knock it up off that wall.
#[inline]
fn off_the_wall(cx: &Context, heading: Vec2) -> Option<Aim> {
    let (ball, behind) = (cx.ball(), -heading * cx.athlete.control());
    let pinned = cx.kit.touch.is_none()
        && ball.velocity.length_squared() < 1.0
        && cx.briefing.standing_room(cx.me.kit, cx.footing(ball.position), behind).is_none();
    let away = || (ball.position.truncate() - cx.me.spot()).normalize_or(-heading);
    pinned.then(|| Aim::Drive { to: ball.position + (away() * 2.0).extend(2.0), least: 0.0 })
}
