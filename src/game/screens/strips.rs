//! What is written over a match: its controls, a replay's badge and a recording's timeline.

use super::stage::{HEIGHT, MIDDLE, Stage, area};
use crate::game::controls::{Control, Layout};
use crate::game::menu::Menu;
use crate::game::view::palette::{self, ACCENT, INK, MUTED, PAPER};
use crate::math::{Rect, Seconds, Vec2};
use crate::model::Team;

/// A line of controls for each kind of device in use.
pub fn controls_strip(stage: &Stage, menu: &Menu) {
    let in_use = |&layout: &Layout| menu.party.seats_with(layout).next().is_some();
    let labels = Control::BUTTONS.iter().map(|control| control.label()).collect::<Vec<_>>();
    for (row, layout) in Layout::ALL.into_iter().rev().filter(in_use).enumerate() {
        let cap = |&control: &Control| menu.settings.bindings.cap(layout, control);
        let (steer, pause) = match layout {
            Layout::Pad => (vec!["Stick"], "Start"),
            _ => (Control::DIRECTIONS.iter().map(cap).collect(), "Esc"),
        };
        let buttons = Control::BUTTONS.iter().zip(&labels).map(|(c, l)| (vec![cap(c)], l.as_str()));
        let prompts: Vec<_> =
            [(steer, "Run")].into_iter().chain(buttons).chain([(vec![pause], "Pause")]).collect();
        let y = HEIGHT - 24.0 - 40.0 * row as f32;
        let left = stage.prompts(&prompts, MIDDLE, y, 22.0);
        for (index, seat) in menu.party.seats_with(layout).rev().enumerate() {
            stage.marker(seat, left - 26.0 - 22.0 * index as f32, y, 28.0);
        }
    }
}

/// The badge and black bars of a goal replay.
pub fn replay_bug(stage: &Stage, menu: &Menu) {
    for top in [-1000.0, HEIGHT - 50.0] {
        stage.panel(area(-2000.0, top, 5280.0, 1050.0), 0.0, INK);
    }
    stage.banner(area(40.0, 28.0, 220.0, 48.0), ACCENT);
    stage.text("REPLAY", 166.0, 52.0, stage.font(32.0).title().centred());
    if stage.seconds.fract() < 0.6 {
        stage.panel(area(60.0, 43.0, 18.0, 18.0), 9.0, PAPER);
    }
    let skip = super::confirm_cap(menu, menu.prompts);
    stage.prompts(&[(vec![skip], "Skip")], 1180.0, HEIGHT - 25.0, 24.0);
}

/// The bar of the replay viewer, with a mark for each score. Returns the share of the way along
/// it that `mouse` is, if it is on it.
pub fn timeline(
    stage: &Stage,
    (now, length): (Seconds, Seconds),
    scores: &[(Seconds, Team)],
    state: &str,
    mouse: Vec2,
) -> Option<f32> {
    let bar: Rect = area(230.0, HEIGHT - 74.0, 820.0, 10.0);
    let (y, x) =
        (bar.centre().y, |time: Seconds| bar.min.x + bar.size().x * time / length.max(0.01));
    stage.panel(area(70.0, y - 20.0, 1140.0, 40.0), 12.0, INK.with_alpha(0.88));
    stage.panel(bar, 5.0, MUTED.with_alpha(0.4));
    stage.panel(area(bar.min.x, bar.min.y, (x(now) - bar.min.x).max(10.0), 10.0), 5.0, ACCENT);
    for &(time, team) in scores {
        stage.panel(area(x(time) - 3.0, y - 12.0, 6.0, 24.0), 2.0, palette::team(team));
    }
    stage.panel(area(x(now) - 9.0, y - 9.0, 18.0, 18.0), 9.0, PAPER);
    let clock = |time: Seconds| format!("{}:{:02}", time as u32 / 60, time as u32 % 60);
    stage.text(state, 144.0, y, stage.font(18.0).centred());
    stage.text(
        &format!("{} / {}", clock(now), clock(length)),
        1132.0,
        y,
        stage.font(18.0).centred(),
    );
    let prompts = [
        (vec!["Space"], "Pause"),
        (vec!["←", "→"], "5 s"),
        (vec!["↑", "↓"], "Speed"),
        (vec![",", "."], "Step"),
        (vec!["G"], "Next score"),
        (vec!["F1"], "Overlay"),
        (vec!["Esc"], "Quit"),
    ];
    stage.prompts(&prompts, MIDDLE, HEIGHT - 24.0, 22.0);
    let mouse = stage.locate(mouse);
    bar.grown(14.0).contains(mouse).then(|| ((mouse.x - bar.min.x) / bar.size().x).clamp(0.0, 1.0))
}
