//! Picks parameters, dials or experiments by their dotted keys.

use super::BadUsage;
use crate::text;

/// Whether `word` is `key`, or one or more whole parts of it.
pub fn picks(word: &str, key: &str) -> bool {
    format!(".{key}.").contains(&format!(".{}.", text::fold(word)))
}

/// Whether `key` is wanted by `words`. No words want everything.
pub fn wants(words: &[String], key: &str) -> bool {
    words.is_empty() || words.iter().any(|word| picks(word, key))
}

/// Refuses a word that picks none of `keys`, and names the nearest that would.
pub fn check<'a>(
    words: impl IntoIterator<Item = &'a String>,
    keys: impl Iterator<Item = &'a str> + Clone,
) -> Result<(), BadUsage> {
    let mut words = words.into_iter();
    let Some(word) = words.find(|word| !keys.clone().any(|key| picks(word, key))) else {
        return Ok(());
    };
    let known = keys.flat_map(|key| key.split('.').chain([key]));
    let (nearest, _) = text::nearest(word, known).unwrap_or_default();
    Err(BadUsage(format!("nothing here is called `{word}`; the nearest is `{nearest}`")))
}
