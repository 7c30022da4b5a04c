//! Keys and their checked values, whatever kind they are.

use super::strike_set::STRIKE_LISTS;
use super::{Param, Profile, ProfileError, SWITCHES, StrikeList, Switch, Unit, params};
use crate::text;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::fmt;
use std::str::FromStr;

/// Anything that a profile can set.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// A number.
    Param(&'static Param),
    /// One of a few words.
    Switch(&'static Switch),
    /// A list of strikes.
    Strikes(&'static StrikeList),
}

/// A key with a value that is known to suit it. Parses from and prints as `key=value`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(String, Value)", try_from = "(String, Value)")]
pub struct Setting {
    key: Key,
    value: Checked,
}

#[derive(Clone, Debug, PartialEq)]
enum Checked {
    Number(f32),
    Choice(usize),
    Words(Vec<String>),
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Key {
    /// Every key: parameters, then switches, then strike lists.
    pub fn all() -> impl Iterator<Item = Key> + Clone {
        let switches = SWITCHES.iter().map(Key::Switch);
        params().map(Key::Param).chain(switches).chain(STRIKE_LISTS.iter().map(Key::Strikes))
    }

    /// The key called `name`, or a message that names the nearest.
    pub fn find(name: &str) -> Result<Key, String> {
        let folded = text::fold(name);
        Key::all().find(|key| key.name() == folded).ok_or_else(|| {
            // The right name under the wrong group, or under none, is the commonest slip.
            let leaf = folded.rsplit('.').next().unwrap_or_default();
            let by_leaf = text::nearest(leaf, Key::all().map(Key::leaf))
                .filter(|&(_, edits)| edits <= 2)
                .and_then(|(leaf, _)| Key::all().find(|key| key.leaf() == leaf));
            let by_name = || text::nearest(&folded, Key::all().map(Key::name)).map(|near| near.0);
            let nearest = by_leaf.map(Key::name).or_else(by_name).unwrap_or_default();
            format!("unknown key; the nearest is `{nearest}`")
        })
    }

    /// `group.name`.
    pub fn name(self) -> &'static str {
        match self {
            Key::Param(param) => param.key,
            Key::Switch(switch) => switch.key,
            Key::Strikes(list) => list.key,
        }
    }

    /// The part before the dot.
    pub fn group(self) -> &'static str {
        self.name().split_once('.').unwrap_or_default().0
    }

    /// The part after the dot.
    pub fn leaf(self) -> &'static str {
        self.name().split_once('.').unwrap_or_default().1
    }

    /// What it does, in one line.
    pub fn meaning(self) -> &'static str {
        match self {
            Key::Param(param) => param.meaning,
            Key::Switch(switch) => switch.meaning,
            Key::Strikes(list) => list.meaning,
        }
    }

    /// Its value in `profile`.
    pub fn read(self, profile: &Profile) -> Setting {
        let value = match self {
            Key::Param(param) => Checked::Number(param.get(profile)),
            Key::Switch(switch) => Checked::Choice((switch.read)(profile)),
            Key::Strikes(list) => Checked::Words((list.read)(&profile.strike_set).clone()),
        };
        Setting { key: self, value }
    }

    /// This key set to `value`, or why it cannot be.
    pub fn with(self, value: &Value) -> Result<Setting, String> {
        let value = match self {
            Key::Param(param) => Checked::Number(number(param, value)?),
            Key::Switch(switch) => Checked::Choice(choice(switch, value)?),
            Key::Strikes(_) => Checked::Words(words(value)?),
        };
        Ok(Setting { key: self, value })
    }
}

fn number(param: &Param, value: &Value) -> Result<f32, String> {
    let range = format!("{} to {} ({})", param.min, param.max, param.unit.name());
    let Some(number) = value.as_f64().map(|number| number as f32) else {
        return Err(format!("expected a number from {range}, found {}", excerpt(value)));
    };
    if !(param.min..=param.max).contains(&number) {
        return Err(format!("{value} is outside the range {range}"));
    }
    if param.unit == Unit::Count && number.fract() != 0.0 {
        return Err(format!("expected a whole number from {range}, found {value}"));
    }
    Ok(number)
}

fn choice(switch: &Switch, value: &Value) -> Result<usize, String> {
    let word = value.as_str().map_or_else(|| value.to_string(), text::fold);
    switch.words.iter().position(|&known| known == word).ok_or_else(|| {
        format!("expected one of {}, found {}", switch.words.join(", "), excerpt(value))
    })
}

fn words(value: &Value) -> Result<Vec<String>, String> {
    let word = |item: &Value| item.as_str().map(text::fold).filter(|word| !word.is_empty());
    let words = value.as_array().and_then(|items| items.iter().map(word).collect());
    words
        .ok_or_else(|| format!("expected a list of strike tags or names, found {}", excerpt(value)))
}

/// Enough of a value to recognise it in a message.
pub(super) fn excerpt(value: &Value) -> String {
    value.to_string().chars().take(60).collect()
}

impl Setting {
    /// What is set.
    pub fn key(&self) -> Key {
        self.key
    }

    /// The value as it stands in a file.
    pub fn json(&self) -> Value {
        match (self.key, &self.value) {
            (_, Checked::Words(words)) => json!(words),
            _ => literal(&self.value_text()),
        }
    }

    /// The value as it follows the `=`.
    pub fn value_text(&self) -> String {
        match (self.key, &self.value) {
            (Key::Switch(switch), Checked::Choice(index)) => switch.words[*index].to_owned(),
            (_, Checked::Number(number)) => number.to_string(),
            (_, Checked::Words(words)) => words.join(","),
            (_, Checked::Choice(_)) => unreachable!("only switches have choices"),
        }
    }

    pub(super) fn apply(&self, profile: &mut Profile) {
        match (self.key, &self.value) {
            (Key::Param(param), Checked::Number(number)) => param.set(profile, *number),
            (Key::Switch(switch), Checked::Choice(index)) => (switch.write)(profile, *index),
            (Key::Strikes(list), Checked::Words(words)) => {
                (list.write)(&mut profile.strike_set).clone_from(words);
            }
            _ => unreachable!("a setting's value suits its key"),
        }
    }
}

/// A typed value as JSON: a number or a flag where it reads as one, and otherwise a word.
fn literal(typed: &str) -> Value {
    let number = || typed.parse().ok().and_then(serde_json::Number::from_f64).map(Value::Number);
    typed.parse().ok().or_else(number).unwrap_or_else(|| json!(typed))
}

impl FromStr for Setting {
    type Err = ProfileError;

    fn from_str(assignment: &str) -> Result<Self, ProfileError> {
        let parse = || {
            let (name, typed) = assignment.split_once('=').ok_or("expected KEY=VALUE")?;
            let (key, typed) = (Key::find(name)?, typed.trim());
            match key {
                Key::Strikes(_) if !typed.starts_with('[') => {
                    key.with(&typed.split(',').filter(|word| !word.is_empty()).collect())
                }
                _ => key.with(&literal(typed)),
            }
        };
        parse().map_err(|cause| ProfileError::new(assignment, "", cause))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={}", self.key.name(), self.value_text())
    }
}

impl From<Setting> for (String, Value) {
    fn from(setting: Setting) -> Self {
        (setting.key.name().to_owned(), setting.json())
    }
}

impl TryFrom<(String, Value)> for Setting {
    type Error = String;

    fn try_from((name, value): (String, Value)) -> Result<Self, String> {
        Key::find(&name)
            .and_then(|key| key.with(&value))
            .map_err(|cause| format!("{name}: {cause}"))
    }
}
