use crate::model::MoveSpec;

/// The strikes that a bot may use, picked by tag or by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StrikeSet {
    /// If not empty, only these strikes may be used.
    pub allow: Vec<String>,
    /// These may not, even if they are allowed.
    pub forbid: Vec<String>,
}

impl StrikeSet {
    /// Whether `strike` is in the set. It compares strings, so ask once and keep the answer.
    pub fn permits(&self, strike: &MoveSpec) -> bool {
        let listed = |words: &[String]| words.iter().any(|word| Self::picks(word, strike));
        (self.allow.is_empty() || listed(&self.allow)) && !listed(&self.forbid)
    }

    /// Whether `word` is the name or a tag of `strike`.
    pub fn picks(word: &str, strike: &MoveSpec) -> bool {
        strike.tags.iter().chain([&strike.name]).any(|own| own.trim().eq_ignore_ascii_case(word))
    }
}

/// One of the two lists of a [`StrikeSet`].
#[derive(Debug)]
pub struct StrikeList {
    /// `strike_set.name`.
    pub key: &'static str,
    /// What it does, in one line.
    pub meaning: &'static str,
    pub(super) read: fn(&StrikeSet) -> &Vec<String>,
    pub(super) write: fn(&mut StrikeSet) -> &mut Vec<String>,
}

pub(super) static STRIKE_LISTS: [StrikeList; 2] = [
    StrikeList {
        key: "strike_set.allow",
        meaning: "Tags and names of the only strikes that may be used. Empty allows all.",
        read: |set| &set.allow,
        write: |set| &mut set.allow,
    },
    StrikeList {
        key: "strike_set.forbid",
        meaning: "Tags and names of strikes that may not be used, even if allowed.",
        read: |set| &set.forbid,
        write: |set| &mut set.forbid,
    },
];
