//! A Tiled file as a tree that can be repaired, whether it was saved as XML or JSON.

use super::limits::{self, Budget};
use super::{json, xml};
use crate::level::problem::quoted;
use crate::text;
use quick_xml::escape::escape;
use std::ops::Range;
use std::str::FromStr;

/// An XML element.
#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    /// Where it starts, if the file is XML.
    pub line: Option<usize>,
    /// Its bytes in the text of an XML file.
    pub span: Range<usize>,
}

impl Element {
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.to_owned(), ..Self::default() }
    }

    /// Reads a file that should hold a `kind`: a map, tileset or template.
    pub fn parse(bytes: &[u8], kind: &str, budget: &mut Budget) -> Result<Self, String> {
        budget.spend(limits::TEXT, bytes.len() as u64)?;
        let text = text::decode(bytes);
        let root = match text.trim_start().chars().next() {
            None => Err("the file is empty".to_owned()),
            Some('{') => json::parse(&text, budget).map(|value| json::document(&value, kind)),
            Some('<') => xml::parse(&text, budget),
            Some(_) => {
                Err(format!("this is not a Tiled {kind}. Save it from Tiled as XML or JSON"))
            }
        };
        let root = root.map_err(|cause| merge_conflict(&text).unwrap_or(cause))?;
        if root.tag != kind {
            return Err(format!("this is not a Tiled {kind}: it holds {}", quoted(&root.tag)));
        }
        Ok(root)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(key, _)| key == name)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.attributes.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.attributes.push((name.to_owned(), value.to_string())),
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub fn named<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// The element as Tiled lays it out, `depth` levels into a file.
    pub fn to_xml(&self, depth: usize) -> String {
        let mut out = String::new();
        self.write(&mut out, depth);
        out
    }

    fn write(&self, out: &mut String, depth: usize) {
        out.extend(["<", &self.tag]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\"", &escape(value), "\""]);
        }
        // The crate loses all that follows a tileset reference with a closing tag.
        if self.children.is_empty() && self.text.is_empty() {
            return out.push_str("/>");
        }
        out.extend([">", &escape(&self.text)]);
        for child in &self.children {
            out.extend(["\n", &" ".repeat(depth + 1)]);
            child.write(out, depth + 1);
        }
        if !self.children.is_empty() {
            out.extend(["\n", &" ".repeat(depth)]);
        }
        out.extend(["</", &self.tag, ">"]);
    }
}

/// The likeliest reason that a file under version control does not parse.
pub(super) fn merge_conflict(text: &str) -> Option<String> {
    let marked = |line: &str| ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|m| line.starts_with(m));
    let line = text.lines().position(marked)? + 1;
    Some(format!("line {line}: an unresolved merge conflict. Keep one side and remove the markers"))
}
