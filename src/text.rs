//! What every reader of users' files does with their words.

/// The text of a file, whichever byte-order mark it starts with.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A name or value as it is compared: letter case and surrounding spaces never matter.
pub fn fold(word: &str) -> String {
    word.trim().to_lowercase()
}

/// The known word most like `word`, with the number of edits between them.
pub fn nearest<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<(&'a str, usize)> {
    // No known word is this long, and comparing costs the product of the lengths.
    let word: String = fold(word).chars().take(64).collect();
    known.into_iter().map(|k| (k, strsim::osa_distance(&word, k))).min_by_key(|&(_, edits)| edits)
}
