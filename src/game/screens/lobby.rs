//! A card for each person, and one that invites the next.

use super::confirm_cap;
use super::stage::{MIDDLE, Stage, area};
use crate::game::controls::{Control, Device, Layout};
use crate::game::menu::Menu;
use crate::game::party::{MAX_PEOPLE, Person};
use crate::game::view::Mood;
use crate::game::view::palette::{self, ACCENT, GOLD, MUTED, PANEL, PAPER, mix};
use crate::math::{Rect, Vec2, vec2};
use crate::model::Body;

pub fn draw(stage: &Stage, menu: &Menu, no_pads: Option<&str>) {
    stage.heading("TONIGHT'S CONTESTANTS", MIDDLE, 48.0);
    let people = menu.party.people();
    let cards = (people.len() + usize::from(menu.has_room())).clamp(1, MAX_PEOPLE);
    let pitch = (1256.0 / cards as f32).min(264.0);
    for index in 0..cards {
        let x = MIDDLE + pitch * (index as f32 - cards as f32 / 2.0);
        let rect = area(x + pitch * 0.05, 116.0, pitch * 0.9, 512.0);
        match people.get(index) {
            Some(person) => contestant(stage, menu, person, rect),
            None => invitation(stage, menu, rect, no_pads),
        }
    }
    let combos = "Block + Dash dodges.  Block + Smash spins.  Pass calls for a far-off ball.";
    let style = stage.font(16.0).centred().colour(MUTED);
    stage.text(combos, MIDDLE, 654.0, style);
}

fn contestant(stage: &Stage, menu: &Menu, person: &Person, rect: Rect) {
    let (x, top, width) = (rect.centre().x, rect.min.y, rect.size().x);
    let (colour, ink) = (palette::team(person.team), palette::on_team(person.team));
    stage.card(rect, colour);
    stage.panel(
        area(rect.min.x + 6.0, top + 6.0, width - 12.0, 176.0),
        10.0,
        mix(PANEL, MUTED, 0.3),
    );
    let character =
        menu.catalogue.character(&person.character).unwrap_or(&menu.catalogue.characters[0]);
    let mood = if person.ready { Mood::Cheer } else { Mood::Idle };
    stage.animal(
        &character.look,
        person.team,
        mood,
        vec2(x, top + 172.0),
        (width * 0.9).min(136.0),
    );
    stage.marker(person.seat, rect.min.x + 16.0, top + 6.0, 44.0);
    stage.text(
        &character.entry.title,
        x,
        top + 202.0,
        stage.fitted(26.0, width - 56.0).title().centred(),
    );
    traits(
        stage,
        menu,
        &character.kit.body,
        area(rect.min.x + 14.0, top + 222.0, width - 28.0, 48.0),
    );
    stage.panel(area(rect.min.x + 6.0, top + 276.0, width - 12.0, 30.0), 8.0, colour);
    let team = format!("{} team", palette::team_name(person.team));
    stage.text(&team, x, top + 291.0, stage.fitted(18.0, width - 58.0).centred().colour(ink));
    if person.ready {
        stage.banner(area(x - 62.0, top + 140.0, 124.0, 34.0), ACCENT);
        stage.text("READY!", x, top + 157.0, stage.font(24.0).title().centred());
    } else {
        for side in [-1.0, 1.0] {
            let edge = x + side * (width / 2.0 - 20.0);
            stage.arrow(vec2(edge, top + 291.0), Vec2::X * side, 8.0, ink);
            stage.arrow(vec2(edge, top + 202.0), Vec2::Y * side, 8.0, PAPER);
        }
    }
    match person.device {
        Some(device) => {
            crib(stage, menu, device.layout(), area(rect.min.x, top + 312.0, width, 194.0))
        }
        None => stage.text("No pad", x, top + 400.0, stage.font(20.0).centred().colour(MUTED)),
    }
}

/// Bars that set a body against the rest of the cast.
fn traits(stage: &Stage, menu: &Menu, body: &Body, rect: Rect) {
    let cast = || menu.catalogue.characters.iter().map(|character| &character.kit.body);
    let rate = |of: fn(&Body) -> f32| {
        let (least, most) = cast().map(of).fold((f32::MAX, 0.0), |(a, b), v| (v.min(a), v.max(b)));
        0.25 + 0.75 * (of(body) - least) / (most - least).max(0.01)
    };
    let bars = [
        ("Speed", rate(|body| body.run_speed)),
        ("Jump", rate(|body| body.jump_speed.powi(2) / body.gravity)),
        ("Bulk", rate(|body| body.health * body.weight)),
    ];
    for (row, (label, share)) in bars.into_iter().enumerate() {
        let (y, width) = (rect.min.y + 8.0 + 16.0 * row as f32, rect.size().x - 54.0);
        stage.text(label, rect.min.x, y, stage.font(13.0).colour(MUTED));
        let bar = |share: f32| area(rect.min.x + 54.0, y - 4.0, width * share, 8.0);
        stage.panel(bar(1.0), 4.0, palette::INK);
        stage.panel(bar(share), 4.0, ACCENT);
    }
}

fn invitation(stage: &Stage, menu: &Menu, rect: Rect, no_pads: Option<&str>) {
    stage.panel(rect.grown(4.0), 18.0, PANEL);
    let (x, width) = (rect.centre().x, rect.size().x);
    let taken = |device| menu.party.people().iter().any(|person| person.device == Some(device));
    let keys = [Device::LeftKeys, Device::RightKeys].into_iter().filter(|&device| !taken(device));
    let free: Vec<_> =
        keys.map(Device::layout).chain(no_pads.is_none().then_some(Layout::Pad)).collect();
    let pulse = GOLD.with_alpha(0.8 + 0.2 * (stage.seconds * 4.0).sin());
    let (words, colour) = if free.is_empty() { ("FULL HOUSE", MUTED) } else { ("JOIN IN!", pulse) };
    stage.text(words, x, 250.0, stage.fitted(34.0, width - 20.0).title().centred().colour(colour));
    let mut y = 320.0;
    for layout in free {
        let cap = confirm_cap(menu, layout);
        stage.key(cap, x - stage.key_width(cap, 36.0) / 2.0, y, 36.0);
        stage.text(layout.label(), x, y + 34.0, stage.font(16.0).centred().colour(MUTED));
        y += 88.0;
    }
    if let Some(why) = no_pads {
        let style = stage.font(14.0).centred().colour(MUTED);
        let lines = stage.wrap(why, style, width - 24.0);
        for (row, line) in lines.iter().enumerate() {
            stage.text(line, x, 626.0 - 19.0 * (lines.len() - row) as f32, style);
        }
    }
}

/// The controls of `layout` as a list that fills `rect`.
pub fn crib(stage: &Stage, menu: &Menu, layout: Layout, rect: Rect) {
    let cap = |control| menu.settings.bindings.cap(layout, control);
    let steer = match layout {
        Layout::Pad => vec!["Stick"],
        _ => Control::DIRECTIONS.iter().map(|&control| cap(control)).collect(),
    };
    let buttons = Control::BUTTONS.iter().map(|&control| (control.label(), vec![cap(control)]));
    let pitch = rect.size().y / (Control::BUTTONS.len() + 1) as f32;
    let (margin, height) = (rect.size().x * 0.07, (pitch - 3.0).min(rect.size().x * 0.125));
    for (row, (label, caps)) in [("Run".to_owned(), steer)].into_iter().chain(buttons).enumerate() {
        let y = rect.min.y + pitch * (row as f32 + 0.5);
        stage.text(&label, rect.min.x + margin, y, stage.font(height * 0.76));
        let mut x = rect.max.x - margin;
        for cap in caps.into_iter().rev() {
            x -= stage.key_width(cap, height);
            stage.key(cap, x, y, height);
            x -= 2.0;
        }
    }
}
