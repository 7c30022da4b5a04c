//! A slider for every parameter of a bot's profile, and a list for every switch.

use super::tuning::own_file;
use super::{Tuning, colour32};
use crate::game::screens::Notices;
use crate::game::session::Session;
use crate::game::settings::own_folder;
use crate::game::view::palette::GOLD;
use crate::model::{FighterId, Role, Sport};
use crate::profile::{GROUPS, Key, Personality, SWITCHES, Scope, Sports, Unit};
use crate::runner::Player;
use crate::text;
use egui_macroquad::egui::{
    Button, CollapsingHeader, ComboBox, RichText, ScrollArea, Slider, SliderClamping, TextEdit, Ui,
};
use serde_json::{Value, json};
use std::sync::Arc;

/// One bot's profile on the panel.
struct Sheet<'a> {
    tuning: &'a mut Tuning,
    player: &'a Player,
    tuned: Arc<Personality>,
    sport: Sport,
    role: Role,
}

pub fn ui(
    ui: &mut Ui,
    session: &mut Session,
    who: FighterId,
    tuning: &mut Tuning,
    notices: &mut Notices,
) {
    let player = &session.as_loaded()[who.index()].clone();
    let (sport, role) =
        (session.game.setup().arena.sport(), session.game.places()[who.index()].role);
    let mut sheet = Sheet { tuned: tuning.tuned(player), tuning, player, sport, role };
    sheet.head(ui, session, notices);
    let filter = text::fold(&sheet.tuning.filter).replace(' ', "_");
    let wanted = |key: &Key| {
        key.name().contains(&filter)
            || text::fold(key.meaning()).replace(' ', "_").contains(&filter)
    };
    let numbers = GROUPS
        .iter()
        .map(|group| (group.name, group.about, group.params.iter().map(Key::Param).collect()));
    let switches = (
        "tactics",
        "Which layers of the AI are used.",
        SWITCHES.iter().map(Key::Switch).collect::<Vec<_>>(),
    );
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (name, about, mut keys) in numbers.chain([switches]) {
            keys.retain(wanted);
            if !keys.is_empty() {
                let header =
                    CollapsingHeader::new(format!("{name} ({})", keys.len())).id_salt(name);
                let header = header.open((!filter.is_empty()).then_some(true));
                let shown =
                    header.show(ui, |ui| keys.into_iter().for_each(|key| sheet.row(ui, key)));
                shown.header_response.on_hover_text(about.trim());
            }
        }
    });
}

impl Sheet<'_> {
    fn head(&mut self, ui: &mut Ui, session: &mut Session, notices: &mut Notices) {
        let (name, team) = (self.player.personality.name(), self.player.team.name());
        ui.label(format!("Every {team} bot that plays {name}"));
        let in_sport = Scope { sports: Some(Sports::Only(self.sport)), role: None };
        let scopes = [
            (Scope::default(), "always".to_owned()),
            (in_sport, format!("in {}", self.sport.name())),
            (Scope { role: Some(self.role), ..in_sport }, format!("and as {}", self.role.name())),
        ];
        // Another bot's role would make the sliders change something that they do not show.
        if !self.tuning.scope.covers(self.sport, self.role) {
            self.tuning.scope = in_sport;
        }
        ui.horizontal(|ui| {
            ui.label("Changes apply");
            for (scope, words) in scopes {
                ui.selectable_value(&mut self.tuning.scope, scope, words);
            }
        });
        let changes = self.tuning.changes(self.player).count();
        let destination = match own_file(&self.player.personality) {
            Some(file) => format!("Writes only the changes into {file}"),
            None => "Writes the changes into a new profile in your own folder".to_owned(),
        };
        ui.horizontal(|ui| {
            let save = ui.add_enabled(changes > 0, Button::new(format!("Save ({changes})")));
            if save.on_hover_text(destination).clicked() {
                let folder = own_folder().unwrap_or_default().join("ai_profiles");
                let saved = self.tuning.save(session, self.player, &folder);
                notices.tell(saved.unwrap_or_else(|error| format!("Not saved: {error:#}")));
            }
            if ui.add_enabled(changes > 0, Button::new("Undo all")).clicked() {
                self.tuning.undo(self.player, None);
            }
            ui.add(TextEdit::singleline(&mut self.tuning.filter).hint_text("Find a parameter"));
        });
    }

    fn row(&mut self, ui: &mut Ui, key: Key) {
        let changed = self.tuning.changes(self.player).any(|(_, setting)| setting.key() == key);
        ui.horizontal(|ui| {
            if changed {
                ui.label(RichText::new(key.leaf()).color(colour32(GOLD)));
                if ui.small_button("undo").clicked() {
                    self.tuning.undo(self.player, Some(key));
                }
            } else {
                ui.strong(key.leaf());
                let layer = self.tuned.set_by(key, self.sport, self.role);
                let origin = layer.map_or("default".to_owned(), |layer| format!("from {layer}"));
                ui.add(
                    egui_macroquad::egui::Label::new(RichText::new(origin).weak().size(11.0))
                        .truncate(),
                );
            }
        });
        if let Some(Ok(setting)) = self.control(ui, key).map(|value| key.with(&value)) {
            self.tuning.set(self.player, setting);
        }
        ui.label(RichText::new(key.meaning().trim()).weak().size(11.5));
        ui.add_space(5.0);
    }

    /// Draws the widget for `key`, and gives its value if it has just been changed.
    fn control(&self, ui: &mut Ui, key: Key) -> Option<Value> {
        let profile = self.tuned.profile(self.sport, self.role);
        match key {
            Key::Param(param) => {
                let mut value = param.get(profile);
                ui.spacing_mut().slider_width = 170.0;
                let slider =
                    Slider::new(&mut value, param.min..=param.max).clamping(SliderClamping::Edits);
                let slider = if param.unit == Unit::Count {
                    slider.integer()
                } else {
                    slider.max_decimals(3)
                };
                ui.add(slider.text(param.unit.name())).changed().then(|| json!(value))
            }
            Key::Switch(switch) => {
                let now = key.read(profile).value_text();
                let list =
                    ComboBox::from_id_salt(switch.key).selected_text(&now).show_ui(ui, |ui| {
                        let picked = switch
                            .words
                            .iter()
                            .filter(|&&word| ui.selectable_label(word == now, word).clicked());
                        picked.fold(None, |_, word| Some(json!(word)))
                    });
                list.inner.flatten()
            }
            Key::Strikes(_) => None,
        }
    }
}
