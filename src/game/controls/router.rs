//! Turns hardware events into what they mean, under the current bindings.

use super::{Bindings, Control, Device, DeviceEvent, Layout, PadId, Source};
use crate::math::{Seconds, Vec2};
use std::collections::BTreeMap;

/// A stick gives a menu step beyond the first tilt, and must return within the second for another.
const STICK_PUSHED: f32 = 0.6;
const STICK_RETURNED: f32 = 0.35;
/// A held direction repeats in menus after the first time, and then at the second.
const REPEAT_AFTER: Seconds = 0.4;
const REPEAT_EVERY: Seconds = 0.12;

/// A step in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The row above.
    Up,
    /// The row below.
    Down,
    /// The previous value.
    Left,
    /// The next value.
    Right,
    /// Join, choose or go on.
    Confirm,
    /// This person's way back, which is an ordinary button during play.
    Back,
    /// Escape: pauses, or goes back a page for everyone.
    Escape,
    /// A pad's Start: pauses, or goes on.
    Start,
}

/// What an event means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// A control went down or came up.
    Control(Device, Control, bool),
    /// A stick moved.
    Stick(Device, Vec2),
    /// A step for whichever menu is open.
    Menu(Device, Command),
    /// Nothing on this device is held any more.
    Released(Device),
    /// A pad arrived or left.
    Plugged(PadId, bool),
}

/// Remembers what menus need between events.
#[derive(Debug, Default)]
pub struct Router {
    sticks: BTreeMap<PadId, Command>,
    repeating: Option<(Device, Command, Seconds)>,
}

impl Router {
    /// What `event` means.
    pub fn route(&mut self, event: &DeviceEvent, bindings: &Bindings) -> Vec<Signal> {
        let signals = match *event {
            DeviceEvent::Down(source, ref name) => {
                let bound = bound(source, name, bindings);
                let control = bound.map(|(device, control)| Signal::Control(device, control, true));
                let menu = command(source, name, bound).map(|(device, c)| Signal::Menu(device, c));
                control.into_iter().chain(menu).collect()
            }
            DeviceEvent::Up(source, ref name) => {
                let bound = bound(source, name, bindings);
                let let_go = command(source, name, bound);
                self.repeating.take_if(|held| let_go == Some((held.0, held.1)));
                bound.map(|(device, c)| Signal::Control(device, c, false)).into_iter().collect()
            }
            DeviceEvent::Stick(pad, tilt) => {
                let menu = self.flick(pad, tilt).map(|step| Signal::Menu(Device::Pad(pad), step));
                [Signal::Stick(Device::Pad(pad), tilt)].into_iter().chain(menu).collect()
            }
            DeviceEvent::Plugged(pad) => vec![Signal::Plugged(pad, true)],
            DeviceEvent::Unplugged(pad) => {
                self.flick(pad, Vec2::ZERO);
                vec![Signal::Released(Device::Pad(pad)), Signal::Plugged(pad, false)]
            }
            DeviceEvent::FocusLost => {
                vec![Signal::Released(Device::LeftKeys), Signal::Released(Device::RightKeys)]
            }
        };
        for signal in &signals {
            match *signal {
                Signal::Menu(
                    device,
                    step @ (Command::Up | Command::Down | Command::Left | Command::Right),
                ) => self.repeating = Some((device, step, REPEAT_AFTER)),
                Signal::Menu(..) | Signal::Released(_) => self.repeating = None,
                _ => {}
            }
        }
        signals
    }

    /// The menu step that a held direction repeats after `elapsed` more seconds, if any.
    pub fn repeat(&mut self, elapsed: Seconds) -> Option<Signal> {
        let (device, step, wait) = self.repeating.as_mut()?;
        // One slow frame must not turn a tap into two steps.
        *wait -= elapsed.min(REPEAT_EVERY / 2.0);
        (*wait <= 0.0).then(|| {
            *wait = REPEAT_EVERY;
            Signal::Menu(*device, *step)
        })
    }

    fn flick(&mut self, pad: PadId, tilt: Vec2) -> Option<Command> {
        if tilt.length() < STICK_RETURNED {
            let was = self.sticks.remove(&pad);
            self.repeating.take_if(|held| held.0 == Device::Pad(pad) && Some(held.1) == was);
        }
        if tilt.length() < STICK_PUSHED || self.sticks.contains_key(&pad) {
            return None;
        }
        let step = match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
            (true, true, _) => Command::Right,
            (true, false, _) => Command::Left,
            (false, _, true) => Command::Down,
            (false, _, false) => Command::Up,
        };
        self.sticks.insert(pad, step);
        Some(step)
    }
}

fn bound(source: Source, name: &str, bindings: &Bindings) -> Option<(Device, Control)> {
    match source {
        Source::Pad(pad) => bindings.find(Layout::Pad, name).map(|(_, c)| (Device::Pad(pad), c)),
        Source::Keyboard => bindings.find(Layout::LeftKeys, name).map(|(layout, control)| {
            (if layout == Layout::LeftKeys { Device::LeftKeys } else { Device::RightKeys }, control)
        }),
    }
}

/// Menus follow a keyboard player's own keys, and a pad's usual buttons whatever they are bound to.
fn command(
    source: Source,
    name: &str,
    bound: Option<(Device, Control)>,
) -> Option<(Device, Command)> {
    if let Source::Pad(pad) = source {
        let step = match name {
            "DPadUp" => Command::Up,
            "DPadDown" => Command::Down,
            "DPadLeft" => Command::Left,
            "DPadRight" => Command::Right,
            "South" | "West" => Command::Confirm,
            "East" => Command::Back,
            "Start" => Command::Start,
            _ => return None,
        };
        return Some((Device::Pad(pad), step));
    }
    let fixed = match name {
        "Enter" => Some(Command::Confirm),
        "Escape" => Some(Command::Escape),
        "Up" => Some(Command::Up),
        "Down" => Some(Command::Down),
        "Left" => Some(Command::Left),
        "Right" => Some(Command::Right),
        _ => None,
    };
    let Some((device, control)) = bound else {
        return fixed.map(|step| (Device::RightKeys, step));
    };
    let step = match control {
        Control::Up => Command::Up,
        Control::Down => Command::Down,
        Control::Left => Command::Left,
        Control::Right => Command::Right,
        Control::Strike | Control::Jump => Command::Confirm,
        Control::Smash => Command::Back,
        _ => return None,
    };
    Some((device, step))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    fn steps(router: &mut Router, events: &[DeviceEvent]) -> Vec<(Device, Command)> {
        let signals = events.iter().flat_map(|event| router.route(event, &Bindings::default()));
        signals
            .filter_map(|s| if let Signal::Menu(d, c) = s { Some((d, c)) } else { None })
            .collect()
    }

    fn key(name: &str) -> DeviceEvent {
        DeviceEvent::Down(Source::Keyboard, name.to_owned())
    }

    #[test]
    fn two_people_share_the_keyboard() {
        assert_eq!(
            steps(&mut Router::default(), &[key("F"), key("Left"), key("Enter"), key("Z")]),
            [
                (Device::LeftKeys, Command::Confirm),
                (Device::RightKeys, Command::Left),
                (Device::RightKeys, Command::Confirm)
            ]
        );
    }

    #[test]
    fn a_wobbling_stick_gives_one_step_until_it_returns() {
        let tilts = [0.5, 0.7, 0.55, 0.9, 0.1, -0.8].map(|x| DeviceEvent::Stick(3, vec2(x, 0.1)));
        assert_eq!(
            steps(&mut Router::default(), &tilts),
            [(Device::Pad(3), Command::Right), (Device::Pad(3), Command::Left)]
        );
    }

    #[test]
    fn a_direction_repeats_only_while_it_is_held() {
        let mut router = Router::default();
        let repeats =
            |router: &mut Router| (0..60).filter_map(|_| router.repeat(1.0 / 60.0)).count();
        steps(&mut router, &[key("S")]);
        assert_eq!(router.repeat(2.0), None, "one slow frame");
        assert!((4..=7).contains(&repeats(&mut router)));
        steps(&mut router, &[DeviceEvent::Up(Source::Keyboard, "S".to_owned())]);
        assert_eq!(repeats(&mut router), 0);
    }
}
