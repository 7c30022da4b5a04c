//! Gamepads through gilrs, in builds that have it.

pub use backend::Gamepads;

#[cfg(any(feature = "devices", windows, target_os = "macos"))]
mod backend {
    use crate::game::controls::{DeviceEvent, Source};
    use crate::math::vec2;
    use gilrs::{Axis, EventType, Gilrs};

    /// Every gamepad on the machine.
    pub struct Gamepads(Gilrs);

    impl Gamepads {
        /// Starts listening and reports the pads already there, or says why it cannot.
        pub fn listen(events: &mut Vec<DeviceEvent>) -> Result<Self, String> {
            let gilrs = Gilrs::new().map_err(|error| format!("No gamepads: {error}"))?;
            events.extend(gilrs.gamepads().map(|(id, _)| DeviceEvent::Plugged(id.into())));
            Ok(Self(gilrs))
        }

        /// Adds what has happened since the last call.
        pub fn poll(&mut self, events: &mut Vec<DeviceEvent>) {
            while let Some(event) = self.0.next_event() {
                let (pad, source) = (event.id.into(), Source::Pad(event.id.into()));
                events.push(match event.event {
                    EventType::ButtonPressed(b, _) => DeviceEvent::Down(source, format!("{b:?}")),
                    EventType::ButtonReleased(b, _) => DeviceEvent::Up(source, format!("{b:?}")),
                    EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                        let tilt = |axis| self.0.gamepad(event.id).value(axis);
                        let stick = vec2(tilt(Axis::LeftStickX), -tilt(Axis::LeftStickY));
                        DeviceEvent::Stick(pad, stick)
                    }
                    EventType::Connected => DeviceEvent::Plugged(pad),
                    EventType::Disconnected => DeviceEvent::Unplugged(pad),
                    _ => continue,
                });
            }
        }
    }
}

#[cfg(not(any(feature = "devices", windows, target_os = "macos")))]
mod backend {
    use crate::game::controls::DeviceEvent;

    /// This build has no gamepads.
    pub enum Gamepads {}

    impl Gamepads {
        /// Says why there are none.
        pub fn listen(_: &mut Vec<DeviceEvent>) -> Result<Self, String> {
            Err("This build has no gamepads or sound: build with --features devices".to_owned())
        }

        /// Never called, as no value exists.
        pub fn poll(&mut self, _: &mut Vec<DeviceEvent>) {
            match *self {}
        }
    }
}
