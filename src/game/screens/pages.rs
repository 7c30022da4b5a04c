//! The pages that are mostly a list: title, options, controls, pause and a lost pad.

use super::lobby::crib;
use super::rows::Rows;
use super::stage::{MIDDLE, WIDTH, area};
use crate::game::controls::Layout;
use crate::game::menu::Item;
use crate::game::view::Mood;
use crate::game::view::palette::{self, ACCENT, GOLD, INK, MUTED};
use crate::math::vec2;
use crate::model::Team;

pub fn title(rows: &mut Rows) {
    let stage = rows.stage;
    stage.sunburst(vec2(MIDDLE, 140.0), vec2(1500.0, 1100.0), GOLD.with_alpha(0.09));
    stage.banner(area(MIDDLE - 388.0, 76.0, 800.0, 128.0), GOLD);
    stage.banner(area(MIDDLE - 400.0, 64.0, 800.0, 128.0), ACCENT);
    let (name, style) = ("CRITTERBALL", stage.font(96.0).title().colour(GOLD));
    let mut x = MIDDLE - stage.width(name, style) / 2.0;
    for (index, letter) in name.char_indices() {
        let hop = (stage.seconds * 3.0 - index as f32 * 0.45).sin().max(0.0).powi(6);
        let letter = letter.to_string();
        stage.text(&letter, x, 126.0 - 12.0 * hop, style);
        x += stage.width(&letter, style);
    }
    stage.banner(area(MIDDLE - 290.0, 186.0, 580.0, 42.0), INK);
    let slogan = "Live tonight: big prizes, no manners";
    stage.text(slogan, MIDDLE, 207.0, stage.font(22.0).centred());

    let cast = rows.menu.catalogue.characters.iter().take(6).enumerate();
    for (index, character) in cast.rev() {
        let (team, rank) = (Team::BOTH[index % 2], (index / 2) as f32);
        let from_edge = 358.0 - 120.0 * rank;
        let x = if team == Team::Home { from_edge } else { WIDTH - from_edge };
        let mood = if index < 2 { Mood::Cheer } else { Mood::Idle };
        stage.animal(&character.look, team, mood, vec2(x, 690.0 - 14.0 * rank), 205.0);
    }
    rows.column(area(MIDDLE - 160.0, 310.0, 320.0, 52.0), 68.0);
}

pub fn options(rows: &mut Rows, no_pads: Option<&str>) {
    let stage = rows.stage;
    stage.card(area(MIDDLE - 300.0, 130.0, 600.0, 410.0), MUTED);
    stage.heading("OPTIONS", MIDDLE, 120.0);
    for (row, item) in rows.menu.items().into_iter().enumerate() {
        rows.line(item, area(MIDDLE - 280.0, 180.0 + 47.0 * row as f32, 560.0, 42.0));
    }
    let line = |words: &str, y, colour| {
        stage.text(words, MIDDLE, y, stage.fitted(15.0, 560.0).centred().colour(colour));
    };
    stage.panel(area(MIDDLE - 280.0, 424.0, 560.0, 3.0), 1.0, palette::shaded(MUTED, 0.6));
    if let Some(folder) = &rows.menu.catalogue.own_folder {
        line("Your own levels, ai_profiles and characters folders go in", 452.0, MUTED);
        line(&folder.display().to_string(), 476.0, palette::PAPER);
    }
    line(no_pads.unwrap_or_default(), 512.0, GOLD);
}

pub fn controls(rows: &mut Rows) {
    let (stage, menu) = (rows.stage, rows.menu);
    stage.card(area(MIDDLE - 470.0, 76.0, 940.0, 566.0), MUTED);
    stage.heading("CONTROLS", MIDDLE, 62.0);
    for (row, item) in menu.items().into_iter().enumerate() {
        let rect = area(MIDDLE - 452.0, 112.0 + 34.5 * row as f32, 420.0, 33.0);
        rows.line(item, rect);
        let help = stage.fitted(16.0, 460.0).colour(MUTED);
        stage.text(&menu.hint(item), MIDDLE - 8.0, rect.centre().y, help);
        let (Item::Bind(control), x, y) = (item, MIDDLE - 141.0, rect.centre().y) else { continue };
        if menu.rebinding == Some(control) {
            let ask = if menu.layout == Layout::Pad { "Press a button" } else { "Press a key" };
            let blink = INK.with_alpha(0.7 + 0.3 * (stage.seconds * 8.0).sin());
            stage.text(ask, x, y, stage.font(20.0).centred().colour(blink));
        } else {
            let cap = menu.settings.bindings.cap(menu.layout, control);
            stage.key(cap, x - stage.key_width(cap, 27.0) / 2.0, y, 27.0);
        }
    }
}

pub fn pause(rows: &mut Rows) {
    let (stage, menu) = (rows.stage, rows.menu);
    stage.heading("TIME OUT", MIDDLE, 90.0);
    rows.column(area(MIDDLE - 160.0, 160.0, 320.0, 46.0), 58.0);
    rows.hint(MIDDLE, 648.0, 1100.0);
    let holders = |layout| menu.party.seats_with(layout);
    let in_use = Layout::ALL.into_iter().filter(|&layout| holders(layout).next().is_some());
    for (layout, x) in in_use.zip([246.0, 834.0, 1056.0]) {
        let card = area(x, 230.0, 200.0, 310.0);
        stage.card(card, MUTED);
        let count = holders(layout).count() as f32;
        for (index, seat) in holders(layout).enumerate() {
            let x = card.centre().x + (index as f32 - (count - 1.0) / 2.0) * 23.0;
            stage.marker(seat, x, card.min.y, 36.0);
        }
        crib(stage, menu, layout, area(x, 262.0, 200.0, 270.0));
    }
}

pub fn unplugged(rows: &mut Rows) {
    let stage = rows.stage;
    stage.card(area(MIDDLE - 320.0, 180.0, 640.0, 330.0), MUTED);
    stage.heading("WHERE'S THE PAD?", MIDDLE, 170.0);
    let seats: Vec<usize> = rows.menu.party.stranded().map(|person| person.seat).collect();
    for (index, &seat) in seats.iter().enumerate() {
        let x = MIDDLE + (index as f32 - (seats.len() as f32 - 1.0) / 2.0) * 64.0;
        stage.marker(seat, x, 255.0, 54.0);
    }
    let advice = "Plug it in to carry on. A bot can play until then.";
    stage.text(advice, MIDDLE, 320.0, stage.font(21.0).centred());
    rows.column(area(MIDDLE - 160.0, 366.0, 320.0, 48.0), 62.0);
}
