use std::fmt;

/// Everything that is wrong with a profile. It prints one problem a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProfileError {
    /// The problems, in the order in which they stand in the file.
    pub problems: Vec<Problem>,
}

/// One thing that is wrong with a profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, built-in name or `key=value` at fault.
    pub file: String,
    /// The path of keys to the fault; empty if it concerns the whole.
    pub place: String,
    /// What is wrong.
    pub cause: String,
}

impl ProfileError {
    pub(super) fn new(file: &str, place: &str, cause: String) -> Self {
        Self { problems: vec![Problem { file: file.to_owned(), place: place.to_owned(), cause }] }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.place.as_str() {
            "" => write!(out, "{}: {}", self.file, self.cause),
            place => write!(out, "{}: {place}: {}", self.file, self.cause),
        }
    }
}

impl fmt::Display for ProfileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.problems.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for ProfileError {}
