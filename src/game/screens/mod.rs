//! Draws the menus. They decide nothing: [`Menu`] holds all their state.

mod lobby;
mod notices;
mod pages;
mod results;
mod rows;
mod setup;
mod stage;
mod strips;

pub use notices::Notices;
pub use stage::Stage;
pub use strips::{controls_strip, replay_bug, timeline};

use super::controls::{Command, Control, Layout};
use super::menu::{Item, Menu, Page};
use super::summary::Summary;
use super::view::Framing;
use crate::math::{Span, Vec2};
use rows::Rows;
use stage::{HEIGHT, MIDDLE};

/// What the pages show besides the menu's own state.
pub struct Extras<'a> {
    /// How the match has gone.
    pub summary: Option<&'a Summary>,
    /// Why there are no gamepads, if there are none.
    pub no_pads: Option<&'a str>,
    /// The mouse, in pixels.
    pub mouse: Vec2,
}

/// Draws the open page. Returns the row under the mouse and what a click on it would do.
pub fn draw(stage: &Stage, menu: &Menu, extras: &Extras) -> Option<(Item, Command)> {
    let mut rows = Rows::new(stage, menu);
    let page = menu.page()?;
    match page {
        Page::Setup => {}
        Page::Title => stage.dim(0.25),
        _ => stage.dim(0.7),
    }
    match page {
        Page::Title => pages::title(&mut rows),
        Page::Lobby => lobby::draw(stage, menu, extras.no_pads),
        Page::Setup => setup::draw(&mut rows),
        Page::Options => pages::options(&mut rows, extras.no_pads),
        Page::Controls => pages::controls(&mut rows),
        Page::Pause => pages::pause(&mut rows),
        Page::Unplugged => pages::unplugged(&mut rows),
        Page::Results => results::draw(&mut rows, extras.summary?),
    }
    footer(stage, menu, page);
    rows.at(stage.locate(extras.mouse))
}

/// How the match behind the open page is shown.
pub fn framing(menu: &Menu) -> Framing {
    let left = if menu.page() == Some(Page::Setup) { setup::COVERS / stage::WIDTH } else { 0.0 };
    Framing { clear: Span::new(left, 1.0), ..Framing::default() }
}

/// What is printed on the button that joins and confirms.
fn confirm_cap(menu: &Menu, layout: Layout) -> &str {
    match layout {
        Layout::LeftKeys => menu.settings.bindings.cap(layout, Control::Jump),
        Layout::RightKeys => "Enter",
        Layout::Pad => "A",
    }
}

fn footer(stage: &Stage, menu: &Menu, page: Page) {
    let layout = menu.prompts;
    let caps =
        |controls: [Control; 2]| controls.map(|c| menu.settings.bindings.cap(layout, c)).to_vec();
    let (upright, across) =
        (caps([Control::Up, Control::Down]), caps([Control::Left, Control::Right]));
    let confirm = vec![confirm_cap(menu, layout)];
    let back = vec![if layout == Layout::Pad { "B" } else { "Esc" }];
    let prompts = match page {
        _ if menu.rebinding.is_some() => vec![(vec!["Esc"], "Cancel")],
        Page::Title | Page::Unplugged => vec![(upright, "Move"), (confirm, "Choose")],
        Page::Results => vec![(across, "Move"), (confirm, "Choose")],
        Page::Pause => vec![(upright, "Move"), (confirm, "Choose"), (back, "Resume")],
        Page::Lobby => {
            let leave =
                if layout == Layout::Pad { back } else { caps([Control::Smash; 2])[..1].to_vec() };
            vec![
                (upright, "Animal"),
                (across, "Team"),
                (confirm, "Ready"),
                (leave, "Leave"),
                (vec!["Esc"], "Back"),
            ]
        }
        Page::Setup | Page::Options | Page::Controls => {
            vec![(upright, "Move"), (across, "Change"), (confirm, "Choose"), (back, "Back")]
        }
    };
    stage.prompts(&prompts, MIDDLE, HEIGHT - 26.0, 24.0);
}
