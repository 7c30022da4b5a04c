//! One person's presses, handed to the match a tick at a time.

use super::Control;
use crate::math::{Metres, Ticks, Vec2, vec2};
use crate::model::{Action, Arena, BallState, Buttons, FighterView, Input, View};

/// How long a press made too early is tried again, and how long a tap counts as held.
const BUFFER: Ticks = 10;
const DEAD_ZONE: f32 = 0.2;
/// A stick tilted further than this runs.
const RUN_TILT: f32 = 0.8;
/// Further from the ball than this, the pass button calls for it.
const CALL_BEYOND: Metres = 3.5;
/// Nearer to the ball than this, a keeper's block button catches: a guard has no free hands.
const CATCH_WITHIN: Metres = 12.0;
/// This acts only while held, so a tap of it lingers.
const LINGERING: Buttons = Buttons::DROP;
/// These are tried again when the fighter was too busy for them.
const BUFFERED: Buttons = STRIKES
    .union(Buttons::JUMP)
    .union(Buttons::DASH)
    .union(Buttons::DODGE)
    .union(Buttons::WEAPON)
    .union(Buttons::GRAB);
const STRIKES: Buttons =
    Buttons::LIGHT.union(Buttons::HEAVY).union(Buttons::LIFT).union(Buttons::WILD);

/// Keeps every tap until a tick has read it, however frames and ticks interleave.
#[derive(Clone, Debug, Default)]
pub struct Hands {
    switches: [Switch; Control::ALL.len()],
    stick: Vec2,
}

#[derive(Clone, Copy, Debug, Default)]
struct Switch {
    held: bool,
    /// Presses that no tick has read yet.
    taps: u8,
    /// What the latest press meant when it was read.
    means: Buttons,
    /// Whether the last tick saw it down.
    sent: bool,
    /// Ticks for which the latest press is still buffered or lingers.
    pending: Ticks,
}

impl Hands {
    /// Records that `control` went down or came up.
    pub fn set(&mut self, control: Control, down: bool) {
        let switch = &mut self.switches[control as usize];
        switch.held = down;
        switch.taps = switch.taps.saturating_add(down.into());
    }

    /// Records where the stick is.
    pub fn set_stick(&mut self, tilt: Vec2) {
        self.stick = if tilt.length() < DEAD_ZONE { Vec2::ZERO } else { tilt };
    }

    /// Drops the presses made so far, which were meant for a menu.
    pub fn forget_taps(&mut self) {
        for switch in &mut self.switches {
            *switch = Switch { held: switch.held, ..Switch::default() };
        }
    }

    /// The input for the next tick of the fighter `me`.
    pub fn next_input(
        &mut self,
        me: &FighterView,
        ball: Option<BallState>,
        arena: &Arena,
    ) -> Input {
        let mut axis = |less, more| f32::from(self.touched(more)) - f32::from(self.touched(less));
        let keys = vec2(axis(Control::Left, Control::Right), axis(Control::Up, Control::Down));
        let mut tilt = (keys + self.stick).clamp_length_max(1.0);
        let blocking = self.touched(Control::Block);
        let downwards = arena.view == View::Side && tilt.y > 0.5;
        if arena.view == View::Side {
            tilt = vec2((tilt.x * std::f32::consts::SQRT_2).clamp(-1.0, 1.0), 0.0);
        }
        let to_ball = ball.map(|ball| ball.position.distance(me.position));
        let in_goal = me.keeper
            && to_ball.is_some_and(|distance| distance < CATCH_WITHIN)
            && arena.area(me.team).contains(me.spot());

        let mut held = Buttons::empty();
        for &control in Control::BUTTONS.iter().filter(|&&control| control != Control::Block) {
            let means = match control {
                Control::Smash if blocking => Buttons::WILD,
                Control::Smash => Buttons::HEAVY,
                Control::Lob => Buttons::LIFT,
                Control::Pass => match to_ball {
                    None => Buttons::TAUNT,
                    Some(distance) if distance > CALL_BEYOND => Buttons::CALL,
                    Some(_) => Buttons::TOUCH,
                },
                Control::Jump if downwards => Buttons::DROP,
                Control::Jump => Buttons::JUMP,
                Control::Dash if blocking && !in_goal => Buttons::DODGE,
                Control::Dash => Buttons::DASH,
                Control::Weapon if blocking || me.weapon.is_none() => Buttons::GRAB,
                Control::Weapon => Buttons::WEAPON,
                _ => Buttons::LIGHT,
            };
            held |= self.switches[control as usize].read(means, me);
        }
        held.set(Buttons::CATCH, blocking && in_goal);
        // The guard drops for anything else that is pressed, or a counter could never start.
        held.set(Buttons::BLOCK, blocking && !in_goal && !held.intersects(BUFFERED));
        held.set(Buttons::RUN, tilt.length() > RUN_TILT);
        let mut input = Input { held, ..Input::default() };
        input.set_tilt(tilt);
        input
    }

    /// Whether `control` is down, or was at any time since the last tick.
    fn touched(&mut self, control: Control) -> bool {
        let switch = &mut self.switches[control as usize];
        std::mem::take(&mut switch.taps) > 0 || switch.held
    }
}

impl Switch {
    fn read(&mut self, means: Buttons, me: &FighterView) -> Buttons {
        let buffered = BUFFERED.contains(self.means);
        let took_effect = self.sent && me.action_age == 0 && began_by_choice(me.action);
        self.pending = if buffered && took_effect { 0 } else { self.pending.saturating_sub(1) };

        // The match sees a press only after a tick with the button up.
        self.sent = if self.taps > 0 || (buffered && self.pending > 0) {
            !self.sent
        } else {
            // Holding jump is how a fighter who was knocked over gets up sooner.
            (self.sent || me.action.is_helpless()) && (self.held || self.pending > 0)
        };
        if self.sent && self.taps > 0 {
            self.taps -= 1;
            self.means = means;
            self.pending = if (BUFFERED | LINGERING).contains(means) { BUFFER } else { 0 };
        }
        if self.sent && BUFFERED.contains(self.means) && is_ready(me, self.means) {
            self.pending = 0;
        }
        if self.sent { self.means } else { Buttons::empty() }
    }
}

fn began_by_choice(action: Action) -> bool {
    matches!(
        action,
        Action::Strike(_) | Action::Weapon(_) | Action::Dash | Action::Dodge | Action::Dive
    )
}

/// Whether the fighter can act on `press` at once.
fn is_ready(me: &FighterView, press: Buttons) -> bool {
    matches!(me.action, Action::Free | Action::Block)
        && me.busy_for == 0
        && (press != Buttons::JUMP || me.grounded)
        && (press != Buttons::DASH || me.dash_ready_in == 0)
        && (press != Buttons::DODGE || me.dodge_ready_in == 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Rect, vec3};
    use crate::model::{HeldWeapon, MoveId, WeaponId};

    fn arena(view: View) -> Arena {
        Arena::bare(view, Rect { min: Vec2::ZERO, max: vec2(40.0, 24.0) })
    }

    fn free() -> FighterView {
        FighterView { grounded: true, position: vec3(20.0, 12.0, 0.0), ..FighterView::default() }
    }

    fn tap(hands: &mut Hands, control: Control) {
        hands.set(control, true);
        hands.set(control, false);
    }

    #[test]
    fn a_press_made_just_too_early_starts_one_strike() {
        for (early, expected) in [(1, 1), (4, 1), (7, 1), (20, 0)] {
            let mut hands = Hands::default();
            let (mut me, mut before, mut strikes) = (free(), Buttons::empty(), 0);
            (me.action, me.action_age, me.busy_for) = (Action::Strike(MoveId(0)), 9, early);
            tap(&mut hands, Control::Strike);
            for _ in 0..60 {
                let held = hands.next_input(&me, None, &arena(View::Arena)).held;
                if (held - before).contains(Buttons::LIGHT) && me.busy_for == 0 {
                    strikes += 1;
                    (me.action, me.action_age, me.busy_for) = (Action::Strike(MoveId(0)), 0, 3);
                } else {
                    (me.action_age, me.busy_for) =
                        (me.action_age + 1, me.busy_for.saturating_sub(1));
                    me.action = if me.busy_for == 0 { Action::Free } else { me.action };
                }
                before = held;
            }
            assert_eq!(strikes, expected, "pressed {early} ticks early");
        }
    }

    #[test]
    fn buttons_mean_what_the_moment_calls_for() {
        let ball = |x| Some(BallState { position: vec3(x, 12.0, 0.2), ..BallState::default() });
        let weapon = Some(HeldWeapon { weapon: WeaponId(0), uses_left: 3 });
        let armed = FighterView { weapon, ..free() };
        let keeper = FighterView { keeper: true, position: vec3(1.0, 12.0, 0.0), ..free() };
        let cases: [(&[Control], _, _, _); 10] = [
            (&[Control::Pass], free(), ball(21.0), Buttons::TOUCH),
            (&[Control::Pass], free(), ball(30.0), Buttons::CALL),
            (&[Control::Pass], free(), None, Buttons::TAUNT),
            (&[Control::Right], free(), None, Buttons::RUN),
            (&[Control::Block], free(), None, Buttons::BLOCK),
            (&[Control::Block, Control::Dash], free(), None, Buttons::DODGE),
            (&[Control::Block, Control::Dash], keeper, ball(9.0), Buttons::DASH | Buttons::CATCH),
            (&[Control::Block, Control::Smash], free(), None, Buttons::WILD),
            (&[Control::Weapon], free(), None, Buttons::GRAB),
            (&[Control::Weapon], armed, None, Buttons::WEAPON),
        ];
        for (controls, me, ball, expected) in cases {
            let mut hands = Hands::default();
            controls.iter().for_each(|&control| tap(&mut hands, control));
            assert_eq!(hands.next_input(&me, ball, &arena(View::Arena)).held, expected);
        }
    }

    #[test]
    fn down_and_jump_drops_only_in_the_side_view() {
        for (view, expected) in [(View::Side, Buttons::DROP), (View::Arena, Buttons::JUMP)] {
            let mut hands = Hands::default();
            hands.set(Control::Down, true);
            tap(&mut hands, Control::Jump);
            assert_eq!(hands.next_input(&free(), None, &arena(view)).held - Buttons::RUN, expected);
        }
    }
}
