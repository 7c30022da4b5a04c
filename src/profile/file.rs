//! Reads the text of one profile file.

use super::setting::excerpt;
use super::{Key, Layer, Origin, Problem, ProfileError, Scope, Sports};
use crate::model::Role;
use crate::text;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use std::fmt;

/// The version of the file format.
pub(super) const VERSION: u64 = 1;
/// The longest profile text, in bytes.
pub const MAX_FILE_BYTES: usize = 256 * 1024;
/// After this many problems the file is clearly not a profile.
const MAX_PROBLEMS: usize = 50;
const HEADINGS: [&str; 7] =
    ["$schema", "version", "description", "extends", "playbook", "sports", "roles"];

/// One file, with its `extends` not yet followed.
#[derive(Debug)]
pub(super) struct ProfileFile {
    pub extends: Option<String>,
    pub playbook: Option<String>,
    pub description: Option<String>,
    /// Weakest first.
    pub layers: Vec<Layer>,
}

/// JSON that keeps repeated keys, which [`Value`] would drop without a word.
#[derive(serde::Deserialize)]
#[serde(untagged)]
enum Node {
    Object(Entries),
    Leaf(Value),
}

struct Entries(Vec<(String, Node)>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a profile: an object in braces")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

impl ProfileFile {
    pub fn parse(origin: &Origin, json: &str) -> Result<Self, ProfileError> {
        let refuse = |cause| ProfileError::new(&origin.to_string(), "", cause);
        if json.len() > MAX_FILE_BYTES {
            return Err(refuse(format!("a profile may be at most {MAX_FILE_BYTES} bytes")));
        }
        let json = json.trim_start_matches('\u{feff}');
        let entries = serde_json::from_str(json).map_err(|error| refuse(not_json(json, &error)))?;
        let file = Self { extends: None, playbook: None, description: None, layers: Vec::new() };
        let mut reader = Reader { origin, file, path: Vec::new(), problems: Vec::new() };
        reader.section(&entries, Scope::default());
        if !reader.problems.is_empty() {
            return Err(ProfileError { problems: reader.problems });
        }
        reader.file.layers.sort_by_key(|layer| layer.scope.rank());
        Ok(reader.file)
    }
}

fn not_json(json: &str, error: &serde_json::Error) -> String {
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let hint = if line.contains("//") || line.contains("/*") {
        "; JSON has no comments, so put remarks in a \"description\""
    } else {
        ""
    };
    format!("not valid JSON: {error}{hint}")
}

struct Reader<'a> {
    origin: &'a Origin,
    file: ProfileFile,
    /// The keys that lead to where it is reading, as they were typed.
    path: Vec<String>,
    problems: Vec<Problem>,
}

impl Reader<'_> {
    /// Reads each entry, and notes what is wrong with it under its path.
    fn each(
        &mut self,
        entries: &Entries,
        mut read: impl FnMut(&mut Self, &str, &Node) -> Result<(), String>,
    ) {
        let mut seen = std::collections::BTreeSet::new();
        for (typed, node) in &entries.0 {
            if self.problems.len() >= MAX_PROBLEMS {
                return;
            }
            self.path.push(typed.chars().take(60).collect());
            let name = text::fold(typed);
            let outcome = match seen.insert(name.clone()) {
                true => read(self, &name, node),
                false => Err("given twice; keep one".to_owned()),
            };
            if let Err(cause) = outcome {
                let (file, place) = (self.origin.to_string(), self.path.join("."));
                self.problems.push(Problem { file, place, cause });
            }
            self.path.pop();
        }
    }

    fn section(&mut self, entries: &Entries, scope: Scope) {
        self.each(entries, |reader, name, node| reader.entry(name, node, scope));
    }

    fn entry(&mut self, name: &str, node: &Node, scope: Scope) -> Result<(), String> {
        let at_top = scope == Scope::default();
        match name {
            "$schema" if at_top => drop(node.text()?),
            "version" if at_top => match node.leaf()? {
                version if version.as_u64() == Some(VERSION) => {}
                other => return Err(format!("expected {VERSION}, found {}", excerpt(other))),
            },
            "extends" if at_top => self.file.extends = Some(node.text()?),
            "playbook" if at_top => self.file.playbook = Some(node.text()?),
            "description" if at_top => self.file.description = Some(node.text()?),
            "description" => drop(node.text()?),
            "sports" if at_top => self.each(node.entries()?, |reader, name, node| {
                let sports = Some(pick(name, Sports::all(), Sports::name)?);
                reader.section(node.entries()?, Scope { sports, ..scope });
                Ok(())
            }),
            "roles" if scope.role.is_none() => self.each(node.entries()?, |reader, name, node| {
                let role = Some(pick(name, Role::ALL.into_iter(), Role::name)?);
                reader.section(node.entries()?, Scope { role, ..scope });
                Ok(())
            }),
            _ if HEADINGS.contains(&name) => {
                return Err("not allowed inside this overlay; move it to the top".to_owned());
            }
            _ if Key::all().any(|key| key.group() == name) => {
                self.each(node.entries()?, |reader, leaf, node| {
                    reader.set(Key::find(&format!("{name}.{leaf}"))?, node, scope)
                });
            }
            _ => {
                let key = Key::find(name).map_err(|unknown| misplaced(name, node, unknown))?;
                self.set(key, node, scope)?;
            }
        }
        Ok(())
    }

    fn set(&mut self, key: Key, node: &Node, scope: Scope) -> Result<(), String> {
        let setting = key.with(node.leaf()?)?;
        let layers = &mut self.file.layers;
        let index = layers.iter().position(|layer| layer.scope == scope).unwrap_or_else(|| {
            layers.push(Layer { origin: self.origin.clone(), scope, settings: Vec::new() });
            layers.len() - 1
        });
        if layers[index].settings.iter().any(|earlier| earlier.key() == key) {
            return Err(format!("`{}` is given twice; keep one", key.name()));
        }
        layers[index].settings.push(setting);
        Ok(())
    }
}

/// Explains a name that is no key, heading or group; `unknown` names the nearest key.
fn misplaced(name: &str, node: &Node, unknown: String) -> String {
    if Sports::all().any(|sports| sports.name() == name) {
        return "a sport's overlay belongs inside `sports`".to_owned();
    }
    if Role::ALL.iter().any(|role| role.name() == name) {
        return "a role's overlay belongs inside `roles`".to_owned();
    }
    match text::nearest(name, HEADINGS.into_iter().chain(Key::all().map(Key::group))) {
        Some((nearest, edits)) if edits <= 2 || matches!(node, Node::Object(_)) => {
            format!("unknown key; the nearest is `{nearest}`")
        }
        _ => unknown,
    }
}

fn pick<T: Copy>(
    name: &str,
    all: impl Iterator<Item = T> + Clone,
    name_of: fn(T) -> &'static str,
) -> Result<T, String> {
    all.clone().find(|&one| name_of(one) == name).ok_or_else(|| {
        let names: Vec<&str> = all.map(name_of).collect();
        let (nearest, _) = text::nearest(name, names.iter().copied()).unwrap_or_default();
        format!("unknown overlay; the nearest is `{nearest}` (of {})", names.join(", "))
    })
}

impl Node {
    fn entries(&self) -> Result<&Entries, String> {
        match self {
            Node::Object(entries) => Ok(entries),
            Node::Leaf(value) => Err(format!("expected an object, found {}", excerpt(value))),
        }
    }

    fn leaf(&self) -> Result<&Value, String> {
        match self {
            Node::Leaf(value) => Ok(value),
            Node::Object(_) => Err("expected a value, found an object".to_owned()),
        }
    }

    fn text(&self) -> Result<String, String> {
        let value = self.leaf()?;
        let text = value.as_str().map(|text| text.trim().to_owned());
        text.ok_or_else(|| format!("expected text in quotes, found {}", excerpt(value)))
    }
}
