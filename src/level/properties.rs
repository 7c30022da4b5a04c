//! Custom properties, read as the values that the game needs.

use super::problem::{Origin, Report, quoted};
use super::vocabulary::is_slip;
use crate::text;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use tiled::PropertyValue;

/// Values as text, by folded name. Designers give the same value many types.
pub(super) type Values = BTreeMap<String, String>;

/// The properties of a map or object.
#[derive(Clone, Debug, Default)]
pub(super) struct Properties {
    /// Those set on it, its template or its tile.
    pub set: Values,
    /// Those that its class has in the Tiled project.
    pub defaults: Values,
}

/// The front layer has already folded the names and made every value text.
pub(super) fn values(properties: &tiled::Properties) -> Values {
    let text = |(name, value): (&String, &PropertyValue)| match value {
        PropertyValue::StringValue(text) => Some((name.clone(), text.clone())),
        _ => None,
    };
    properties.iter().filter_map(text).collect()
}

/// Reads one thing's properties. A bad value is reported, and then counts as absent.
pub(super) struct Reader<'a> {
    pub properties: &'a Properties,
    pub origin: &'a Origin,
    pub report: &'a mut Report,
}

impl Reader<'_> {
    pub fn error(&mut self, message: impl Into<String>) {
        self.report.error(self.origin, message);
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.report.warn(self.origin, message);
    }

    pub fn text(&mut self, name: &str) -> Option<String> {
        self.read(name, |value| Ok(value.to_owned()))
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<f32>) -> Option<f32> {
        self.read(name, |value| match value.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(format!("Use a number from {} to {}", range.start(), range.end())),
        })
    }

    pub fn whole(&mut self, name: &str, range: RangeInclusive<i32>) -> Option<i32> {
        self.read(name, |value| match value.parse::<f64>() {
            Ok(number)
                if f64::from(number as i32) == number && range.contains(&(number as i32)) =>
            {
                Ok(number as i32)
            }
            _ => Err(format!("Use a whole number from {} to {}", range.start(), range.end())),
        })
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let read = |value: &str| match value {
            "1" => Ok(true),
            "0" => Ok(false),
            _ => pick(value, &[("true", true), ("false", false)]),
        };
        self.read(name, read).unwrap_or(false)
    }

    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Option<T> {
        self.read(name, |value| pick(value, choices))
    }

    fn read<T>(&mut self, name: &str, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        let Properties { set, defaults } = self.properties;
        if !set.contains_key(name) {
            // Many words are one letter from a four-letter name, so there the value must fit too.
            let fits = |value: &str| name.len() > 4 || parse(value).is_ok();
            let slip = set.iter().find(|(word, value)| is_slip(word, name) && fits(value));
            if let Some((word, _)) = slip {
                self.error(format!("unknown property {}. Did you mean \"{name}\"?", quoted(word)));
            }
        }
        let value = set.get(name).or(defaults.get(name))?;
        // Tiled starts a new text property empty.
        if value.is_empty() {
            return None;
        }
        let whose = if set.contains_key(name) { "" } else { "the Tiled project's default " };
        let refuse = |fix| self.error(format!("{whose}{name} cannot be {}. {fix}", quoted(value)));
        parse(value).map_err(refuse).ok()
    }
}

fn pick<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let words = || choices.iter().map(|&(word, _)| word);
    let folded = text::fold(value);
    choices.iter().find(|(word, _)| *word == folded).map(|&(_, choice)| choice).ok_or_else(|| {
        match text::nearest(value, words()) {
            Some((word, edits)) if edits <= word.len() / 3 => format!("Did you mean \"{word}\"?"),
            _ => format!("Use one of: {}", words().collect::<Vec<_>>().join(", ")),
        }
    })
}
