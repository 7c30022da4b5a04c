//! The Tiled project. A map leaves out every value that equals its class's default there.

use super::custom;
use super::element::{Element, merge_conflict};
use super::json::{self, entries, scalar};
use super::limits::{self, Budget};
use crate::level::files::{Files, beside};
use crate::level::properties::Values;
use crate::text;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

/// A project's classes and enums. With none, the game's own defaults apply.
#[derive(Default)]
pub(in crate::level) struct Project {
    /// Those stored as numbers.
    enums: BTreeMap<String, Enum>,
    object_classes: BTreeMap<String, Values>,
    map_classes: BTreeMap<String, Values>,
}

struct Enum {
    words: Vec<String>,
    flags: bool,
}

impl Project {
    /// Maps do not name their project, so it is the nearest one in or above the map's folder.
    pub(super) fn find(map: &Path, files: &mut Files, budget: &mut Budget) -> Result<Self, String> {
        let mut project = Self::default();
        for path in files.nearest(map, "tiled-project") {
            project.add_file(&path, files, budget).map_err(|cause| {
                format!("the Tiled project {}, which holds this map's defaults, cannot be read: {cause}", path.display())
            })?;
        }
        Ok(project)
    }

    fn add_file(
        &mut self,
        path: &Path,
        files: &mut Files,
        budget: &mut Budget,
    ) -> Result<(), String> {
        let text = text::decode(&files.read(path)?);
        budget.spend(limits::TEXT, text.len() as u64)?;
        let root =
            json::parse(&text, budget).map_err(|cause| merge_conflict(&text).unwrap_or(cause))?;
        let of_kind = |kind: &'static str| {
            entries(&root["propertyTypes"]).filter(move |entry| entry["type"] == kind)
        };
        for entry in of_kind("enum").filter(|entry| entry["storageType"] == "int") {
            let words = entries(&entry["values"])
                .map(|word| scalar(word).chars().take(100).collect())
                .collect();
            self.enums.insert(
                scalar(&entry["name"]),
                Enum { words, flags: entry["valuesAsFlags"] == true },
            );
        }
        for class in of_kind("class") {
            let defaults = self.defaults(entries(&class["members"]).map(member), path);
            let used_as = |uses: &[&str]| {
                entries(&class["useAs"]).any(|usage| uses.iter().any(|u| usage == u))
            };
            let name = text::fold(&scalar(&class["name"]));
            if used_as(&["map"]) {
                self.map_classes.entry(name.clone()).or_insert(defaults.clone());
            }
            if used_as(&["object", "tile"]) {
                self.object_classes.entry(name).or_insert(defaults);
            }
        }
        match root["objectTypesFile"].as_str().filter(|name| name.ends_with(".xml")) {
            Some(name) => self.add_object_types(&beside(path, name), files, budget),
            None => Ok(()),
        }
    }

    /// Before 1.9, Tiled kept objects' defaults in a file of their own, which need not exist.
    fn add_object_types(
        &mut self,
        path: &Path,
        files: &mut Files,
        budget: &mut Budget,
    ) -> Result<(), String> {
        let Ok(bytes) = files.read(path) else { return Ok(()) };
        let root = Element::parse(&bytes, "objecttypes", budget)
            .map_err(|cause| format!("{}: {cause}", path.display()))?;
        for class in root.named("objecttype") {
            let members = class
                .named("property")
                .map(|p| p.clone().with("value", p.get("default").unwrap_or_default()));
            let defaults = self.defaults(members, path);
            self.object_classes
                .entry(text::fold(class.get("name").unwrap_or_default()))
                .or_insert(defaults);
        }
        Ok(())
    }

    fn defaults(&self, members: impl Iterator<Item = Element>, file: &Path) -> Values {
        let ours = members.filter_map(|member| custom::read(&member, file, self));
        ours.filter(|(meant, name, _)| meant == name)
            .map(|(_, name, value)| (name, value))
            .collect()
    }

    /// The words behind a value of the enum `name`, if that enum is stored as numbers.
    pub(super) fn enum_words(&self, name: &str, value: &str) -> Option<String> {
        let (Enum { words, flags }, number) = (self.enums.get(name)?, value.parse::<u32>().ok()?);
        if !flags {
            return words.get(number as usize).cloned();
        }
        let set = (0..u32::BITS).zip(words).filter(|(bit, _)| number >> bit & 1 == 1);
        Some(set.map(|(_, word)| word.as_str()).collect::<Vec<_>>().join(","))
    }

    /// The defaults of objects of the folded `class`.
    pub fn object_defaults(&self, class: &str) -> Values {
        self.object_classes.get(class).cloned().unwrap_or_default()
    }

    /// The defaults of maps of `class`.
    pub fn map_defaults(&self, class: &str) -> Values {
        self.map_classes.get(&text::fold(class)).cloned().unwrap_or_default()
    }
}

fn member(member: &Value) -> Element {
    Element::new("property")
        .with("name", scalar(&member["name"]))
        .with("value", member.get("value").map(scalar).unwrap_or_default())
        .with("propertytype", scalar(&member["propertyType"]))
}
