//! Measures the timing, reach and launch of strikes and touches.

use super::gauges::Gauges;
use super::quantity::{OfKit, OfStrike, Quantity};
use super::{Step, Turn};
use crate::math::{Speed, Ticks, Vec3, bearing, normalise_angle, vec2, vec3};
use crate::model::{
    Action, Attack, BallState, Buttons, Event, FighterView, MoveId, MoveSpec, TouchKind,
};

/// A ball slower than this has no direction worth comparing.
const BRISK: Speed = 2.0;

/// A strike in progress.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swing {
    id: MoveId,
    /// Counted here, since the host's own count may be what is wrong.
    age: Ticks,
    /// Whether the ball lay in the declared box on the tick before.
    ball_waited: bool,
    /// The least reach that would have met the ball during the declared active ticks.
    chance: Option<Vec3>,
    /// Whether anyone has touched the ball since the strike began.
    spent: bool,
}

/// One player's contact with the ball.
struct Contact {
    attack: Option<Attack>,
    ball: BallState,
    velocity: Vec3,
}

pub(super) fn measure(step: &Step, turn: &Turn, swing: &mut Option<Swing>, gauges: &mut Gauges) {
    let Turn { before, after, .. } = turn;
    let touched = step.seen.events.iter().any(|event| matches!(event, Event::Touch { .. }));
    let contact = |wanted: TouchKind| {
        step.seen.events.iter().find_map(|event| match *event {
            Event::Touch { player, kind, attack, position, before, velocity }
                if player == after.id && kind == wanted =>
            {
                Some(Contact { attack, ball: BallState { position, velocity: before }, velocity })
            }
            _ => None,
        })
    };
    measure_touch(step, turn, contact(TouchKind::Touch), touched, gauges);

    let moves = &step.setup.kits[after.kit.index()].moves;
    let begun = after.action != before.action || after.action_age < before.action_age;
    if begun {
        if let Some(over) = swing.take().filter(|_| after.action == Action::Free) {
            over.finish(after, &moves[over.id.index()], gauges);
        }
        // A keeper strikes from the hands, wherever the ball is drawn.
        if let Action::Strike(id) = after.action
            && before.action != Action::Holding
        {
            *swing = Some(Swing { id, age: 0, ball_waited: false, chance: None, spent: false });
        }
    }
    let Some(swing) = swing else { return };
    let spec = &moves[swing.id.index()];
    swing.age += Ticks::from(!begun);
    let own = |hit: &Contact| hit.attack.is_none_or(|attack| attack == Attack::Move(swing.id));
    if let Some(hit) = contact(TouchKind::Strike).filter(own) {
        swing.connect(step, turn, spec, &hit, gauges);
    }
    swing.spent |= touched;
    let radius = step.setup.ball.radius;
    let ball = step.seen.ball.map(|ball| ball.position);
    let in_box =
        ball.filter(|&at| spec.hitbox.meets_ball(after.position, after.facing, at, radius));
    swing.ball_waited = in_box.is_some();
    if let Some(ball) = in_box.filter(|_| spec.is_active(swing.age)) {
        let needed = reach_to(ball, after) - radius;
        swing.chance = Some(swing.chance.map_or(needed, |least| least.min(needed)));
    }
}

impl Swing {
    fn connect(
        &self,
        step: &Step,
        turn: &Turn,
        spec: &MoveSpec,
        hit: &Contact,
        gauges: &mut Gauges,
    ) {
        let (me, ball) = (&turn.after, &step.setup.ball);
        self.attempt(me, spec, reach_to(hit.ball.position, me) - ball.radius, true, gauges);
        let mut value = |what, declared, measured| {
            gauges.value(Quantity::Strike(me.kit, self.id, what), declared, measured);
        };
        // A ball that only just came into reach says nothing about when the strike came out.
        if self.ball_waited || self.age <= spec.startup {
            value(OfStrike::Startup, spec.startup as f32, self.age as f32);
        }
        let Some(input) = &turn.input else { return };
        let view = step.setup.arena.view;
        let expected = spec.launch.velocity(&hit.ball, me.position, me.facing, input, view);
        let (expected, real) = (expected.clamp_length_max(ball.max_speed), hit.velocity);
        value(OfStrike::Speed, expected.length(), real.length());
        if expected.length() > BRISK {
            let elevation = |v: Vec3| bearing(vec2(v.truncate().length(), v.z));
            value(OfStrike::Elevation, elevation(expected), elevation(real));
        }
        if expected.truncate().length() > BRISK {
            let off = normalise_angle(bearing(real.truncate()) - bearing(expected.truncate()));
            value(OfStrike::Bearing, 0.0, off.abs());
        }
    }

    fn finish(&self, me: &FighterView, spec: &MoveSpec, gauges: &mut Gauges) {
        // The tick of the press and the tick that shows the player free both count.
        let duration = Quantity::Strike(me.kit, self.id, OfStrike::Duration);
        gauges.value(duration, spec.duration() as f32, (self.age + 2) as f32);
        if let Some(needed) = self.chance.filter(|_| !self.spent) {
            self.attempt(me, spec, needed, false, gauges);
        }
    }

    fn attempt(
        &self,
        me: &FighterView,
        spec: &MoveSpec,
        reach: Vec3,
        hit: bool,
        gauges: &mut Gauges,
    ) {
        let limits = [
            (OfStrike::Ahead, spec.hitbox.ahead.max, reach.x),
            (OfStrike::HalfWidth, spec.hitbox.half_width, reach.y),
            (OfStrike::Up, spec.hitbox.up.max, reach.z),
        ];
        for (what, declared, measured) in limits {
            gauges.attempt(Quantity::Strike(me.kit, self.id, what), declared, measured, hit);
        }
    }
}

/// How far `ball` is ahead of a player, to their side and above their feet.
fn reach_to(ball: Vec3, player: &FighterView) -> Vec3 {
    let offset = ball - player.position;
    let (ahead, aside) =
        (player.facing.dot(offset.truncate()), player.facing.perp_dot(offset.truncate()));
    vec3(ahead, aside.abs(), offset.z)
}

fn measure_touch(
    step: &Step,
    turn: &Turn,
    own: Option<Contact>,
    touched: bool,
    gauges: &mut Gauges,
) {
    let me = &turn.before;
    let touch = step.setup.kits[me.kit.index()].touch;
    let (Some(touch), Some(input), Some(ball)) = (touch, turn.input, step.ball_before) else {
        return;
    };
    let free = me.action == Action::Free && turn.after.action == Action::Free;
    let due = input.held.contains(Buttons::TOUCH) && me.touch_ready_in == 0;
    if !free || !due {
        return;
    }
    let held = step.seen.fighters.iter().any(|fighter| fighter.action == Action::Holding);
    if own.is_some() || (!touched && !held && touch.reaches(me.position, ball.position)) {
        let distance = me.spot().distance(ball.position.truncate());
        gauges.attempt(
            Quantity::Kit(me.kit, OfKit::TouchReach),
            touch.reach,
            distance,
            own.is_some(),
        );
    }
    if let Some(contact) = own {
        let was = contact.ball.velocity;
        let expected = touch.velocity(was, me.facing, &input, step.setup.arena.view).distance(was);
        if expected > BRISK {
            let measured = touch.strength * contact.velocity.distance(was) / expected;
            gauges.value(Quantity::Kit(me.kit, OfKit::TouchStrength), touch.strength, measured);
        }
    }
}
