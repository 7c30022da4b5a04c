//! A copy of a map with some objects changed and the rest left as its designer saved it.

use super::element::Element;
use super::limits::Budget;
use super::{json, xml};
use crate::level::files::{beside, relative};
use crate::level::scheme::is_path;
use crate::level::vocabulary::FILE_PROPERTIES;
use crate::text;
use serde_json::{Value, json};
use std::ops::Range;
use std::path::Path;

/// New values for one object.
pub(in crate::level) struct Edit {
    pub id: u32,
    pub attributes: Vec<(&'static str, f64)>,
    pub radius: Option<f64>,
}

/// The changes to make to the map at `from` as it is copied to `to`.
pub(in crate::level) struct Rewrite<'a> {
    pub edits: &'a [Edit],
    pub from: &'a Path,
    pub to: &'a Path,
}

impl Rewrite<'_> {
    pub fn apply(&self, bytes: &[u8]) -> Result<String, String> {
        let mut text = text::decode(bytes);
        if text.trim_start().starts_with('{') {
            let mut root = json::parse(&text, &mut Budget::default())?;
            self.json("", &mut root);
            return Ok(format!("{root:#}\n"));
        }
        let mut changes = Vec::new();
        self.xml(&mut xml::parse(&text, &mut Budget::default())?, 0, &mut changes);
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        for (span, new) in changes.into_iter().rev() {
            text.replace_range(span, &new.replace("\r\n", "\n").replace('\n', line_end));
        }
        Ok(text)
    }

    /// What `reference` must become to mean the same file from the new place, if it must change.
    fn redirected(&self, reference: &str) -> Option<String> {
        let is_relative = Path::new(reference).is_relative() && !reference.starts_with(":/");
        let target = beside(self.from, reference);
        (is_relative && !reference.is_empty() && target != beside(self.to, reference))
            .then(|| relative(&target, self.to))
    }

    fn edit(&self, id: Option<u32>) -> Option<&Edit> {
        self.edits.iter().rfind(|edit| Some(edit.id) == id)
    }

    /// Adds the place and new text of each outermost element that changes, in the file's order.
    fn xml(&self, element: &mut Element, depth: usize, changes: &mut Vec<(Range<usize>, String)>) {
        let earlier = changes.len();
        element.children.iter_mut().for_each(|child| self.xml(child, depth + 1, changes));
        let key = match element.tag.as_str() {
            "object" => "template",
            "property"
                if names_file(element.get("name"), element.get("type"), element.get("value")) =>
            {
                "value"
            }
            _ => "source",
        };
        let reference = element.get(key).and_then(|reference| self.redirected(reference));
        let edit = self.edit(element.number("id")).filter(|_| element.tag == "object");
        if reference.is_none() && edit.is_none() {
            return;
        }
        reference.into_iter().for_each(|reference| element.set(key, reference));
        edit.iter()
            .flat_map(|edit| &edit.attributes)
            .for_each(|(name, value)| element.set(name, value));
        if let Some(radius) = edit.and_then(|edit| edit.radius) {
            if element.named("properties").next().is_none() {
                element.children.insert(0, Element::new("properties"));
            }
            for list in element.children.iter_mut().filter(|child| child.tag == "properties") {
                list.children.retain(|property| !is_radius(property.get("name")));
                list.children.push(
                    Element::new("property")
                        .with("name", "radius")
                        .with("type", "float")
                        .with("value", radius),
                );
            }
        }
        changes.truncate(earlier);
        changes.push((element.span.clone(), element.to_xml(depth)));
    }

    /// `list` is the key under which `value` sits.
    fn json(&self, list: &str, value: &mut Value) {
        match value {
            Value::Array(entries) => entries.iter_mut().for_each(|entry| self.json(list, entry)),
            Value::Object(members) => {
                members.iter_mut().for_each(|(key, member)| self.json(key, member))
            }
            _ => {}
        }
        let key = match list {
            "objects" => "template",
            "properties"
                if names_file(
                    value["name"].as_str(),
                    value["type"].as_str(),
                    value["value"].as_str(),
                ) =>
            {
                "value"
            }
            "tilesets" if value["source"].is_string() => "source",
            "tilesets" | "tiles" | "layers" => "image",
            _ => return,
        };
        if let Some(reference) =
            value[key].as_str().and_then(|reference| self.redirected(reference))
        {
            value[key] = reference.into();
        }
        let Some(edit) =
            self.edit(json::scalar(&value["id"]).parse().ok()).filter(|_| list == "objects")
        else {
            return;
        };
        edit.attributes.iter().for_each(|&(name, number)| value[name] = number.into());
        match (edit.radius, &mut value["properties"]) {
            (None, _) => {}
            (Some(radius), Value::Object(by_name)) => {
                by_name.retain(|name, _| !is_radius(Some(name)));
                by_name.insert("radius".into(), radius.into());
            }
            (Some(radius), list) => {
                let others =
                    json::entries(list).filter(|property| !is_radius(property["name"].as_str()));
                *list = others
                    .cloned()
                    .chain([json!({"name": "radius", "type": "float", "value": radius})])
                    .collect();
            }
        }
        if value["properties"].is_null() {
            value["properties"] = json!([]);
        }
    }
}

fn is_radius(name: Option<&str>) -> bool {
    name.is_some_and(|name| text::fold(name) == "radius")
}

fn names_file(name: Option<&str>, kind: Option<&str>, value: Option<&str>) -> bool {
    let ours = name.is_some_and(|name| FILE_PROPERTIES.contains(&text::fold(name).as_str()));
    if ours { value.is_some_and(is_path) } else { kind == Some("file") }
}
