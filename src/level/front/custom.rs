//! Custom properties. Only ours and their misspellings go on to the crate, all as plain text, so
//! that nothing in another game's properties can stop a level loading.

use super::element::Element;
use super::project::Project;
use crate::level::files::beside;
use crate::level::problem::quoted;
use crate::level::scheme::is_path;
use crate::level::vocabulary::{FILE_PROPERTIES, property_meant};
use crate::text;
use std::collections::BTreeMap;
use std::path::Path;

/// Longer than any value of ours, paths included.
const LONGEST_VALUE: usize = 1000;

/// The folded name and the text of a property written in `file`, if it concerns us.
pub(super) fn read(
    property: &Element,
    file: &Path,
    project: &Project,
) -> Option<(&'static str, String, String)> {
    let name = text::fold(property.get("name")?);
    let meant = property_meant(&name)?;
    let nested = property.children.first().map(|_| "(a class or list)");
    let value = property.get("value").or(nested).unwrap_or(&property.text).trim();
    let mut value: String = value.chars().take(LONGEST_VALUE).collect();
    if let Some(words) =
        property.get("propertytype").and_then(|kind| project.enum_words(kind, &value))
    {
        value = words;
    }
    if FILE_PROPERTIES.contains(&meant) && is_path(&value) {
        value = beside(file, &value).to_string_lossy().into_owned();
    }
    Some((meant, name, value))
}

/// One `properties` element for `holder`, and a complaint for each name that it sets twice.
pub(super) fn gather(
    holder: &Element,
    file: &Path,
    project: &Project,
) -> (Option<Element>, Vec<String>) {
    // Each of our names, and at most one misspelling of each.
    let (mut kept, mut complaints) = (BTreeMap::new(), Vec::new());
    for property in holder.named("properties").flat_map(|list| list.named("property")) {
        let Some((meant, name, value)) = read(property, file, project) else { continue };
        let exact = name == meant;
        let (_, earlier) = kept.entry((meant, exact)).or_insert((name, value.clone()));
        if exact && text::fold(earlier) != text::fold(&value) {
            let (first, second) = (quoted(earlier), quoted(&value));
            complaints.push(format!("{meant} is set twice, to {first} and {second}. Remove one"));
        }
    }
    let property = |(name, value)| Element::new("property").with("name", name).with("value", value);
    let children: Vec<_> = kept.into_values().map(property).collect();
    ((!children.is_empty()).then(|| Element { children, ..Element::new("properties") }), complaints)
}
