//! The set-up list, with the planned match playing behind it.

use super::rows::Rows;
use super::stage::{Stage, area};
use crate::game::menu::{Item, Menu};
use crate::game::view::palette::{self, GOLD, INK, MUTED, PANEL, mix};
use crate::model::Team;

const LEFT: f32 = 44.0;
const LINE: f32 = 31.0;
const LIST_WIDTH: f32 = 480.0;
/// How much of the stage's width the list hides.
pub const COVERS: f32 = LEFT + LIST_WIDTH + 14.0;
/// The middle of what the list leaves free.
const PREVIEW: f32 = 910.0;

pub fn draw(rows: &mut Rows) {
    let (stage, menu) = (rows.stage, rows.menu);
    stage.card(area(LEFT - 14.0, 24.0, LIST_WIDTH + 28.0, 634.0), MUTED);
    let mut y = 108.0;
    for item in menu.items() {
        match item {
            Item::KickOff => {
                rows.button(item, area(LEFT + 40.0, 42.0, LIST_WIDTH - 84.0, 50.0));
                continue;
            }
            Item::Size(team) => {
                stage.panel(area(LEFT, y + 8.0, LIST_WIDTH, 26.0), 7.0, palette::team(team));
                let style = stage.font(16.0).colour(palette::on_team(team));
                stage.text(&side_name(menu, team), LEFT + 16.0, y + 21.0, style);
                y += 39.0;
            }
            Item::Minutes => {
                stage.panel(area(LEFT, y + 7.0, LIST_WIDTH, 3.0), 1.0, mix(PANEL, MUTED, 0.35));
                y += 17.0;
            }
            _ => {}
        }
        rows.line(item, area(LEFT, y, LIST_WIDTH, LINE));
        y += LINE + 0.5;
    }
    stage.heading(&menu.level().entry.title.to_uppercase(), PREVIEW, 62.0);
    versus(stage, menu);
    rows.hint(PREVIEW, 616.0, 620.0);
}

fn side_name(menu: &Menu, team: Team) -> String {
    let people = menu.party.count();
    let whose = match (people[team] > 0, people[team.other()] > 0) {
        (true, false) => ": YOUR SIDE",
        (false, true) => ": THE RIVALS",
        _ => "",
    };
    format!("{} TEAM{whose}", palette::team_name(team).to_uppercase())
}

/// Who meets whom: a marker for each person and a dot for each bot.
fn versus(stage: &Stage, menu: &Menu) {
    stage.panel(area(PREVIEW - 330.0, 490.0, 660.0, 168.0), 16.0, INK.with_alpha(0.88));
    stage.text("VS", PREVIEW, 542.0, stage.font(44.0).title().centred().colour(GOLD));
    for (team, side) in [(Team::Home, -1.0), (Team::Away, 1.0)] {
        let x = PREVIEW + side * 185.0;
        let seats: Vec<usize> =
            menu.party.people().iter().filter(|p| p.team == team).map(|p| p.seat).collect();
        let (size, count) = (menu.size(team), |n, one, many| match n {
            0 => None,
            1 => Some(format!("1 {one}")),
            _ => Some(format!("{n} {many}")),
        });
        let parts =
            [count(seats.len(), "person", "people"), count(size - seats.len(), "bot", "bots")];
        let words = parts.into_iter().flatten().collect::<Vec<_>>().join(" + ");
        stage.banner(area(x - 125.0, 504.0, 250.0, 34.0), palette::team(team));
        stage.text(
            &words,
            x,
            521.0,
            stage.fitted(20.0, 226.0).centred().colour(palette::on_team(team)),
        );
        let pitch = (250.0 / size as f32).min(36.0);
        for index in 0..size {
            let x = x + pitch * (index as f32 - (size as f32 - 1.0) / 2.0);
            match seats.get(index) {
                Some(&seat) => stage.marker(seat, x, 566.0, pitch),
                None => stage.panel(area(x - 8.0, 558.0, 16.0, 16.0), 8.0, palette::team(team)),
            }
        }
    }
}
