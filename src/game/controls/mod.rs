//! From keys and gamepads to menu commands and a person's [`Input`](crate::model::Input).

mod bindings;
mod gamepads;
mod hands;
mod keyboard;
mod router;

pub use bindings::{Bindings, Control, Layout};
pub use gamepads::Gamepads;
pub use hands::Hands;
pub use keyboard::Keyboard;
pub use router::{Command, Router, Signal};

use crate::math::Vec2;

/// A gamepad, for as long as the game runs.
pub type PadId = usize;

/// What one person holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    /// The left half of the keyboard.
    LeftKeys,
    /// The right half of the keyboard.
    RightKeys,
    /// A gamepad.
    Pad(PadId),
}

/// Where a key or button is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "devices"), allow(dead_code, reason = "a build without pads"))]
pub enum Source {
    /// On the keyboard.
    Keyboard,
    /// On a gamepad.
    Pad(PadId),
}

/// Something that the hardware reports. Keys and buttons go by name, such as `Space` or `South`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "devices"), allow(dead_code, reason = "a build without pads"))]
pub enum DeviceEvent {
    /// A key or button went down.
    Down(Source, String),
    /// A key or button came up.
    Up(Source, String),
    /// A pad's left stick moved; `y` grows down the screen.
    Stick(PadId, Vec2),
    /// A pad is there.
    Plugged(PadId),
    /// A pad has gone.
    Unplugged(PadId),
    /// The window lost the keyboard, so no key will be seen to come up.
    FocusLost,
}

impl Device {
    /// The set of bindings that it uses.
    pub fn layout(self) -> Layout {
        match self {
            Device::LeftKeys => Layout::LeftKeys,
            Device::RightKeys => Layout::RightKeys,
            Device::Pad(_) => Layout::Pad,
        }
    }

    /// The other half of the keyboard.
    pub fn other_half(self) -> Option<Device> {
        match self {
            Device::LeftKeys => Some(Device::RightKeys),
            Device::RightKeys => Some(Device::LeftKeys),
            Device::Pad(_) => None,
        }
    }
}
