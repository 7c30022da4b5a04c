//! Parsing JSON files, and checks that say which value is wrong and why.

use crate::math::Span;
use crate::text;
use serde::de::DeserializeOwned;
use std::ops::RangeInclusive;

const VERSION: u32 = 1;
const LONGEST_NAME: usize = 32;

/// A wrong value, named by its path from the object being checked.
pub struct Fault {
    pub field: String,
    pub problem: String,
}

pub type Checked<T> = Result<T, Fault>;

impl Fault {
    pub fn new(field: &str, problem: impl Into<String>) -> Self {
        Self { field: field.into(), problem: problem.into() }
    }
}

/// Puts `parent` in front of the path of any fault.
pub fn within<T>(parent: &str, checked: Checked<T>) -> Checked<T> {
    checked.map_err(|fault| Fault { field: format!("{parent}.{}", fault.field), ..fault })
}

/// Reads JSON whose letter case does not matter.
pub fn parse<T: DeserializeOwned>(json: &str) -> Checked<T> {
    let json = json.to_lowercase();
    let mut reader = serde_json::Deserializer::from_str(&json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let path = error.path().to_string();
        Fault::new(path.trim_matches(['.', '?']), error.inner().to_string())
    })?;
    reader.end().map_err(|error| Fault::new("", error.to_string()))?;
    Ok(value)
}

pub fn version(found: Option<u32>) -> Checked<()> {
    match found {
        None | Some(VERSION) => Ok(()),
        Some(other) => {
            Err(Fault::new("version", format!("this program reads version {VERSION}, not {other}")))
        }
    }
}

pub fn name(field: &str, word: &str) -> Checked<String> {
    let word = text::fold(word);
    if word.is_empty() || word.chars().count() > LONGEST_NAME || word.contains(char::is_control) {
        return Err(Fault::new(field, format!("must be 1 to {LONGEST_NAME} printable characters")));
    }
    Ok(word)
}

/// The choices, led by the one that `word` is probably a misspelling of.
pub fn one_of(word: &str, known: &[&str]) -> String {
    let choices = format!("the choices are {}", known.join(", "));
    match text::nearest(word, known.iter().copied()) {
        Some((likely, ..=2)) => format!("did you mean `{likely}`? ({choices})"),
        _ => choices,
    }
}

pub fn number(field: &str, value: f32, allowed: RangeInclusive<f32>) -> Checked<f32> {
    if allowed.contains(&value) {
        return Ok(value);
    }
    Err(Fault::new(
        field,
        format!("{value} is outside the range {} to {}", allowed.start(), allowed.end()),
    ))
}

pub fn span(field: &str, [min, max]: [f32; 2], allowed: RangeInclusive<f32>) -> Checked<Span> {
    if min > max {
        return Err(Fault::new(
            field,
            format!("the lesser value comes first: write [{max}, {min}]"),
        ));
    }
    Ok(Span::new(number(field, min, allowed.clone())?, number(field, max, allowed)?))
}
