//! Which key or button does what.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Keys and buttons that always work the menus, so no control may take them, nor F1 to F12.
const RESERVED: [&str; 5] = ["Escape", "Enter", "Start", "Mode", "Unknown"];

/// Something that a person can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// Moves up the screen.
    Up,
    /// Moves left.
    Left,
    /// Moves down the screen.
    Down,
    /// Moves right.
    Right,
    /// The quick strike.
    Strike,
    /// The hard strike, or the wild one while blocking.
    Smash,
    /// The rising strike.
    Lob,
    /// Passes, calls for a ball that is far away, or taunts in a brawl.
    Pass,
    /// Jumps, or drops through a ledge with down.
    Jump,
    /// Dashes, or dodges while blocking.
    Dash,
    /// Guards, and catches in goal.
    Block,
    /// Picks up or uses a weapon, or throws it while blocking.
    Weapon,
}

/// One set of bindings. All gamepads share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// The left half of the keyboard.
    LeftKeys,
    /// The right half of the keyboard.
    RightKeys,
    /// Gamepads.
    Pad,
}

/// The keys and buttons that differ from the standard ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Layout, BTreeMap<Control, String>>);

impl Control {
    /// The four directions, then the buttons.
    pub const ALL: [Control; 12] = {
        use Control::{Block, Dash, Down, Jump, Left, Lob, Pass, Right, Smash, Strike, Up, Weapon};
        [Up, Left, Down, Right, Strike, Smash, Lob, Pass, Jump, Dash, Block, Weapon]
    };
    /// The directions, in the order of W, A, S and D.
    pub const DIRECTIONS: &[Control] = Self::ALL.split_at(4).0;
    /// Everything but the directions.
    pub const BUTTONS: &[Control] = Self::ALL.split_at(4).1;

    /// Its name on screen.
    pub fn label(self) -> String {
        format!("{self:?}")
    }
}

impl Layout {
    /// Every layout.
    pub const ALL: [Layout; 3] = [Layout::LeftKeys, Layout::RightKeys, Layout::Pad];

    /// Its name on screen.
    pub fn label(self) -> &'static str {
        match self {
            Layout::LeftKeys => "Left keys",
            Layout::RightKeys => "Right keys",
            Layout::Pad => "Gamepad",
        }
    }

    /// In the order of [`Control::ALL`]. Shift is left out: five taps of it open a Windows dialog.
    #[rustfmt::skip]
    fn standard(self) -> [&'static str; 12] {
        match self {
            Layout::LeftKeys => ["W", "A", "S", "D", "F", "G", "T", "R", "Space", "C", "Q", "E"],
            Layout::RightKeys => ["Up", "Left", "Down", "Right", "K", "L", "O", "I", "M", "J", "U", "P"],
            Layout::Pad => [
                "DPadUp", "DPadLeft", "DPadDown", "DPadRight", "West", "East", "North",
                "RightTrigger", "South", "RightTrigger2", "LeftTrigger2", "LeftTrigger",
            ],
        }
    }

    /// The layouts on the same piece of hardware as this one, itself included.
    fn neighbours(self) -> &'static [Layout] {
        match self {
            Layout::Pad => &[Layout::Pad],
            _ => &[Layout::LeftKeys, Layout::RightKeys],
        }
    }
}

impl Bindings {
    fn name(&self, layout: Layout, control: Control) -> &str {
        let changed = self.0.get(&layout).and_then(|changed| changed.get(&control));
        changed.map_or(layout.standard()[control as usize], |name| name.trim())
    }

    /// What the key or button `name` does on the hardware that `layout` is on.
    pub fn find(&self, layout: Layout, name: &str) -> Option<(Layout, Control)> {
        let all = layout.neighbours().iter().flat_map(|&l| Control::ALL.map(|c| (l, c)));
        all.into_iter().find(|&(l, c)| self.name(l, c).eq_ignore_ascii_case(name))
    }

    /// Gives `control` the key or button `name`. Whatever had it gets the old one, so nothing is
    /// ever left unbound. Refuses the menus' own keys.
    pub fn rebind(&mut self, layout: Layout, control: Control, name: &str) -> bool {
        let function_key = name.strip_prefix('F').is_some_and(|n| n.parse::<u8>().is_ok());
        if function_key || RESERVED.contains(&name) {
            return false;
        }
        if let Some((other_layout, other)) = self.find(layout, name) {
            let old = self.name(layout, control).to_owned();
            self.0.entry(other_layout).or_default().insert(other, old);
        }
        self.0.entry(layout).or_default().insert(control, name.to_owned());
        true
    }

    /// What is printed on the key or button of `control`.
    pub fn cap(&self, layout: Layout, control: Control) -> &str {
        match self.name(layout, control) {
            "Up" | "DPadUp" => "↑",
            "Left" | "DPadLeft" => "←",
            "Down" | "DPadDown" => "↓",
            "Right" | "DPadRight" => "→",
            "South" => "A",
            "East" => "B",
            "West" => "X",
            "North" => "Y",
            "LeftTrigger" => "LB",
            "RightTrigger" => "RB",
            "LeftTrigger2" => "LT",
            "RightTrigger2" => "RT",
            "LeftThumb" => "L3",
            "RightThumb" => "R3",
            "LeftShift" | "RightShift" => "Shift",
            "LeftControl" | "RightControl" => "Ctrl",
            "LeftAlt" | "RightAlt" => "Alt",
            "Comma" => ",",
            "Period" => ".",
            "Slash" => "/",
            "Semicolon" => ";",
            "Apostrophe" => "'",
            "LeftBracket" => "[",
            "RightBracket" => "]",
            name => name.strip_prefix("Key").unwrap_or(name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_control_has_its_own_key(bindings: &Bindings) {
        for layout in Layout::ALL {
            for control in Control::ALL {
                let name = bindings.name(layout, control);
                assert_eq!(bindings.find(layout, name), Some((layout, control)), "{name}");
            }
        }
    }

    #[test]
    fn taking_a_key_that_is_in_use_swaps_the_two() {
        let mut bindings = Bindings::default();
        every_control_has_its_own_key(&bindings);
        assert!(bindings.rebind(Layout::LeftKeys, Control::Jump, "K"));
        assert_eq!(bindings.cap(Layout::LeftKeys, Control::Jump), "K");
        assert_eq!(bindings.cap(Layout::RightKeys, Control::Strike), "Space");
        every_control_has_its_own_key(&bindings);
    }

    #[test]
    fn the_menus_keys_cannot_be_taken() {
        let mut bindings = Bindings::default();
        for name in ["Escape", "Enter", "F11"] {
            assert!(!bindings.rebind(Layout::LeftKeys, Control::Jump, name));
        }
        assert_eq!(bindings, Bindings::default());
        assert!(bindings.rebind(Layout::LeftKeys, Control::Jump, "F"));
    }
}
