//! Changes values in a profile's text and keeps everything else as it was typed.

use super::file::ProfileFile;
use super::{Origin, ProfileError, Scope, Setting};
use crate::text;
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstObject, CstObjectProp, CstRootNode};
use serde_json::{Value, json};

/// The text of a profile that only extends `parent`.
pub fn blank_file(parent: &str) -> String {
    format!("{:#}\n", json!({"extends": parent}))
}

/// `json` with `settings` written into the section for `scope`. `file` names it in errors.
///
/// Where an overlay of the same file would beat a setting, it is written there too, so that it
/// holds throughout `scope`.
pub fn edited(
    file: &str,
    json: &str,
    scope: Scope,
    settings: &[Setting],
) -> Result<String, ProfileError> {
    let parsed = ProfileFile::parse(&Origin::File(file.to_owned()), json)?;
    let root = CstRootNode::parse(json, &ParseOptions::default())
        .map_err(|error| ProfileError::new(file, "", error.to_string()))?;
    for setting in settings {
        let rivals = parsed.layers.iter().filter(|layer| {
            layer.scope.rank() > scope.rank()
                && layer.settings.iter().any(|s| s.key() == setting.key())
        });
        for scope in rivals.filter_map(|layer| layer.scope.overlap(scope)).chain([scope]) {
            write(scope.path().into_iter().fold(root.object_value_or_set(), inner), setting);
        }
    }
    Ok(root.to_string())
}

fn write(section: CstObject, setting: &Setting) {
    let (key, value) = (setting.key(), input(setting.json()));
    if let Some(dotted) = property(&section, key.name()) {
        return dotted.set_value(value);
    }
    let group = inner(section, key.group());
    match property(&group, key.leaf()) {
        Some(existing) => existing.set_value(value),
        None => drop(group.append(key.leaf(), value)),
    }
}

fn property(object: &CstObject, name: &str) -> Option<CstObjectProp> {
    let named = |prop: &CstObjectProp| prop.decoded_name().is_some_and(|n| text::fold(&n) == name);
    object.properties().into_iter().find(named)
}

fn inner(object: CstObject, name: &str) -> CstObject {
    match property(&object, name) {
        Some(existing) => existing.object_value_or_set(),
        None => object.object_value_or_set(name),
    }
}

fn input(value: Value) -> CstInputValue {
    match value {
        Value::Bool(flag) => flag.into(),
        Value::String(word) => word.into(),
        Value::Array(words) => CstInputValue::Array(words.into_iter().map(input).collect()),
        number => CstInputValue::Number(number.to_string()),
    }
}
