//! The JSON Schema from which editors complete and check profile files.

use super::file::VERSION;
use super::{GROUPS, Key, Profile, Sports, Unit, built_ins};
use crate::model::Role;
use serde_json::{Map, Value, json};

/// The JSON Schema of a profile file.
pub fn schema() -> Value {
    let mut definitions = Map::new();
    let mut settings = Map::from_iter([("description".to_owned(), json!({"type": "string"}))]);
    for key in Key::all() {
        let group = definitions.entry(key.group()).or_insert_with(|| {
            let mut group = object(Map::new());
            if let Some(known) = GROUPS.iter().find(|known| known.name == key.group()) {
                group["description"] = known.about.into();
            }
            group
        });
        group["properties"][key.leaf()] = value_of(key);
        settings.insert(key.group().to_owned(), reference(key.group()));
    }
    definitions.insert("role".to_owned(), section(settings.clone()));
    settings.insert("roles".to_owned(), overlays(Role::ALL.map(Role::name), "role"));
    definitions.insert("sport".to_owned(), section(settings.clone()));
    settings.insert("sports".to_owned(), overlays(Sports::all().map(Sports::name), "sport"));
    settings.insert("$schema".to_owned(), json!({"type": "string"}));
    settings.insert("version".to_owned(), json!({"const": VERSION}));
    let extends = "A built-in profile or a path from this file. Join several with +.";
    let examples: Vec<_> = built_ins().map(|(name, _)| name).collect();
    let extends = json!({"type": "string", "description": extends, "examples": examples});
    settings.insert("extends".to_owned(), extends);
    let playbook = "The team's set plays: standard, or a path from this file.";
    settings.insert("playbook".to_owned(), json!({"type": "string", "description": playbook}));

    let mut schema = section(settings);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Critterball profile".into();
    schema["definitions"] = definitions.into();
    schema
}

fn object(properties: Map<String, Value>) -> Value {
    json!({"type": "object", "additionalProperties": false, "properties": properties})
}

/// An object that holds groups of settings. Editors accept the form `"group.name": value` in it
/// too, but do not offer it.
fn section(properties: Map<String, Value>) -> Value {
    let dotted =
        Key::all().map(|key| key.group()).map(|group| (format!("^{group}\\."), json!(true)));
    let mut section = object(properties);
    section["patternProperties"] = dotted.collect();
    section
}

fn reference(definition: &str) -> Value {
    json!({"$ref": format!("#/definitions/{definition}")})
}

fn overlays(names: impl IntoIterator<Item = &'static str>, definition: &str) -> Value {
    object(names.into_iter().map(|name| (name.to_owned(), reference(definition))).collect())
}

fn value_of(key: Key) -> Value {
    let mut schema = match key {
        Key::Param(param) => {
            // Through text, so that 0.1 is not widened to 0.10000000149.
            let exact = |number: f32| number.to_string().parse::<Value>().unwrap_or_default();
            let kind = if param.unit == Unit::Count { "integer" } else { "number" };
            json!({"type": kind, "minimum": exact(param.min), "maximum": exact(param.max)})
        }
        Key::Switch(switch) if switch.is_flag() => json!({"type": "boolean"}),
        Key::Switch(switch) => json!({"enum": switch.words}),
        Key::Strikes(_) => json!({"type": "array", "items": {"type": "string"}}),
    };
    schema["default"] = key.read(&Profile::default()).json();
    schema["description"] = match key {
        Key::Param(param) => format!("{} Unit: {}.", param.meaning, param.unit.name()).into(),
        _ => key.meaning().into(),
    };
    schema
}
