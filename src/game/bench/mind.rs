//! The panel's account of one bot: what it chose, what it rejected, and the numbers that decided.

use super::colour32;
use super::overlay::CHOSEN;
use super::thoughts::Mind;
use crate::explain::Weighed;
use crate::game::catalogue::Entry;
use crate::math::Seconds;
use crate::model::FighterId;
use crate::runner::Match;
use egui_macroquad::egui::{Grid, RichText, ScrollArea, Ui};

const OPTIONS_LISTED: usize = 12;
/// Options that were weighed longer ago than this are no longer drawn on the pitch.
const RECENT: Seconds = 1.0;

impl Mind {
    fn since_weighing(&self, game: &Match) -> Seconds {
        game.observation().tick.abs_diff(self.weighed_at) as f32 * game.setup().tick_seconds()
    }

    /// Whether its options are about the play that is going on.
    pub(super) fn is_weighing(&self, game: &Match) -> bool {
        self.since_weighing(game) < RECENT
    }

    /// Whether `option` is the one that won.
    pub(super) fn took(&self, option: &Weighed) -> bool {
        self.options.first() == Some(option)
    }
}

pub fn role(game: &Match, who: FighterId) -> &'static str {
    let place = game.places()[who.index()];
    if place.keeper { "keeper" } else { place.role.name() }
}

/// A bot in a few words.
pub fn name(game: &Match, who: FighterId) -> String {
    let player = &game.players()[who.index()];
    let character = Entry::title_of(&game.setup().kits[player.kit.index()].name);
    format!("{} {character}: {} {}", who.0, player.team.name(), role(game, who))
}

pub fn ui(ui: &mut Ui, game: &Match, mind: &Mind) {
    let place =
        |at: crate::math::Vec3| format!("{:.1}, {:.1}", at.x, at.y + at.z * f32::from(at.y == 0.0));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let intent = match mind.chose {
            Some((intent, Some(target))) => format!("{intent}, to {}", place(target)),
            Some((intent, None)) => intent.to_owned(),
            None => "nothing yet".to_owned(),
        };
        ui.label(RichText::new(format!("Chose: {intent}")).size(16.0).color(colour32(CHOSEN)));
        ui.label(match mind.rules.items.as_slice() {
            [] => "No named rule applies.".to_owned(),
            rules => format!("Rule: {}", rules.join("; ")),
        });

        ui.add_space(8.0);
        ui.strong("Latest dice");
        Grid::new("rolls").striped(true).min_col_width(44.0).show(ui, |ui| {
            for row in 0..super::thoughts::ROLLS_KEPT {
                let roll = mind.rolls.get(row);
                ui.label(roll.map_or("–", |roll| if roll.yes { "yes" } else { "no" }));
                ui.label(roll.map_or(String::new(), |roll| format!("{:.0}%", roll.chance * 100.0)));
                ui.label(roll.map_or("", |roll| roll.parameter));
                ui.end_row();
            }
        });

        ui.add_space(8.0);
        if mind.options.is_empty() {
            ui.weak("It has weighed no options yet.");
            return;
        }
        ui.strong(format!(
            "{} options, weighed {:.1} s ago",
            mind.options.len(),
            mind.since_weighing(game)
        ));
        Grid::new("options").striped(true).min_col_width(48.0).show(ui, |ui| {
            for heading in ["Option", "To", "Works", "Takes", "Worth"] {
                ui.weak(heading);
            }
            ui.end_row();
            for option in mind.options.iter().take(OPTIONS_LISTED) {
                let cells = [
                    option.option.to_owned(),
                    place(option.target),
                    format!("{:.0}%", option.chance * 100.0),
                    format!("{:.2} s", option.time),
                    format!("{:.3}", option.value),
                ];
                for cell in cells.map(RichText::new) {
                    ui.label(if mind.took(option) { cell.color(colour32(CHOSEN)) } else { cell });
                }
                ui.end_row();
            }
        });
        ui.weak("The highest worth wins. It has the risk priced in.");
    });
}
