//! The walk over a map and the files that it refers to, repairing each element.

use super::element::Element;
use super::limits::{self, Budget};
use super::project::Project;
use super::{attributes, cells, custom, tileset};
use crate::level::files::{Files, beside};
use crate::level::problem::{Origin, Report, quoted};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The bits of a tile's number that are not flips.
const TILE_BITS: u32 = 0x0fff_ffff;

/// Why reading cannot go on. Lesser faults go to the report, and the walk continues.
type Fatal = String;

/// The documents for the crate, the map last, and the map's project.
pub(super) fn map(
    path: &Path,
    files: &mut Files,
    report: &mut Report,
) -> Result<(Vec<String>, Project), Fatal> {
    let mut budget = Budget::default();
    let bytes = files.read(path).map_err(|cause| format!("cannot be read: {cause}"))?;
    let mut root = Element::parse(&bytes, "map", &mut budget)?;
    let project = Project::find(path, files, &mut budget)?;
    let (documents, prepared) = (Vec::new(), BTreeMap::new());
    let mut walk = Walk { map: path, files, report, budget, project, documents, prepared };
    if !walk.element(&mut root, &mut Context::new(path, Origin::MAP))? {
        return Err("this is not a complete Tiled map. Save it again from Tiled".into());
    }
    walk.documents.push(root.with("version", "1.10").to_xml(0));
    Ok((walk.documents, walk.project))
}

struct Walk<'a> {
    map: &'a Path,
    files: &'a mut Files,
    report: &'a mut Report,
    budget: Budget,
    project: Project,
    documents: Vec<String>,
    /// Each tileset and template met so far: its place in `documents`, or why it has none.
    prepared: BTreeMap<(PathBuf, &'static str), Result<usize, String>>,
}

/// Where the walk is, and what the file has said so far.
struct Context<'a> {
    file: &'a Path,
    origin: Origin,
    infinite: bool,
    /// By each tileset's first tile number, why it could not be read.
    tilesets: BTreeMap<u32, Option<String>>,
}

impl<'a> Context<'a> {
    fn new(file: &'a Path, origin: Origin) -> Self {
        Self { file, origin, infinite: false, tilesets: BTreeMap::new() }
    }
}

impl Walk<'_> {
    /// Repairs `element` and everything in it. Returns whether it is fit to keep.
    fn element(&mut self, element: &mut Element, at: &mut Context) -> Result<bool, Fatal> {
        let complaints = attributes::tidy(element);
        let inner = match element.tag.as_str() {
            "object" if at.file == self.map => Some(Origin {
                object: Some(element.number("id").unwrap_or(0)),
                ..at.origin.clone()
            }),
            tag if attributes::is_layer(tag) => {
                Some(at.origin.sublayer(element.get("name").unwrap_or_default()))
            }
            _ => None,
        };
        let outer = inner.map(|inner| std::mem::replace(&mut at.origin, inner));
        let missing = attributes::missing(element);
        match missing {
            Some(name) if complaints.is_empty() => {
                self.fault(element, at, &format!("the {} has no {name}", element.tag))
            }
            _ => complaints.iter().for_each(|complaint| self.fault(element, at, complaint)),
        }
        let keep = missing.is_none() && {
            self.before_children(element, at)?;
            self.children(element, at)?;
            self.after_children(element, at)?
        };
        if let Some(outer) = outer {
            at.origin = outer;
        }
        Ok(keep)
    }

    fn before_children(&mut self, element: &mut Element, at: &mut Context) -> Result<(), Fatal> {
        match element.tag.as_str() {
            "map" => {
                if let Some(other) = element.get("orientation").filter(|&word| word != "orthogonal")
                {
                    let other = quoted(other);
                    return Err(format!(
                        "the map's orientation is {other}. Choose orthogonal in Map > Map Properties"
                    ));
                }
                at.infinite = element.get("infinite") == Some("1");
                if !at.infinite {
                    limits::MAP_AREA.check(cells::area(element))?;
                }
            }
            "data" if element.get("encoding").is_none() => cells::from_elements(element),
            "object" => self.budget.spend(limits::OBJECTS, 1)?,
            "image" => self.budget.spend(limits::IMAGES, 1)?,
            tag if attributes::is_layer(tag) => self.budget.spend(limits::LAYERS, 1)?,
            _ => {}
        }
        limits::TILESETS.check(element.named("tileset").count() as u64)
    }

    fn children(&mut self, element: &mut Element, at: &mut Context) -> Result<(), Fatal> {
        let written = element.named("properties").map(|list| list.children.len() as u64).sum();
        self.budget.spend(limits::PROPERTIES, written)?;
        let (properties, complaints) = custom::gather(element, at.file, &self.project);
        complaints.iter().for_each(|complaint| self.fault(element, at, complaint));

        let mut children = std::mem::take(&mut element.children);
        children.retain(|child| attributes::belongs(&element.tag, &child.tag));
        if matches!(element.tag.as_str(), "map" | "template") {
            // The crate needs tilesets first and in order, and JSON puts them last.
            children.sort_by_key(|child| (child.tag != "tileset", child.number::<u32>("firstgid")));
        }
        for mut child in children {
            if self.element(&mut child, at)? {
                element.children.push(child);
            }
        }
        element.children.extend(properties);
        Ok(())
    }

    fn after_children(&mut self, element: &mut Element, at: &mut Context) -> Result<bool, Fatal> {
        let warning = match element.tag.as_str() {
            "tileset" => self.tileset(element, at)?,
            "image" => tileset::measure(element, at.file, self.files),
            "object" => return self.object(element, at),
            "layer" => return self.tile_layer(element, at),
            "polygon" | "polyline" => return Ok(element.get("points").is_some()),
            "template" => return Ok(element.named("object").next().is_some()),
            _ => None,
        };
        if let Some(warning) = warning {
            self.report.warn(&at.origin, warning);
        }
        Ok(true)
    }

    fn tileset(
        &mut self,
        element: &mut Element,
        at: &mut Context,
    ) -> Result<Option<String>, Fatal> {
        let first = element.number("firstgid").unwrap_or(1);
        element.set("firstgid", first);
        at.tilesets.insert(first, None);
        let Some(source) = element.take("source") else { return Ok(tileset::complete(element)) };
        match self.external(&beside(at.file, &source), "tileset", &at.origin)? {
            Ok(index) => {
                *element = Element::new("tileset").with("firstgid", first).with("source", index);
                Ok(None)
            }
            Err(cause) => {
                *element = tileset::empty().with("firstgid", first);
                // Paths that start so are Tiled's own, and their tiles only guide automapping.
                if source.starts_with(":/") {
                    return Ok(None);
                }
                at.tilesets.insert(first, Some(cause.clone()));
                Ok(Some(format!("{cause}. Its tiles are not drawn")))
            }
        }
    }

    fn object(&mut self, object: &mut Element, at: &Context) -> Result<bool, Fatal> {
        let tile = object.number::<u32>("gid").unwrap_or(0) & TILE_BITS;
        if let Some((_, Some(cause))) = at.tilesets.range(..=tile).next_back() {
            self.fault(
                object,
                at,
                &format!(
                    "{cause}. This object takes its class and properties from it: restore the file"
                ),
            );
        }
        let Some(template) = object.take("template") else { return Ok(true) };
        if at.file != self.map {
            self.fault(object, at, "a template cannot be built on another template");
            return Ok(false);
        }
        match self.external(&beside(at.file, &template), "template", &at.origin)? {
            Ok(index) => {
                // The crate copies the template into each instance.
                self.budget.spend(limits::TEXT, self.documents[index].len() as u64)?;
                object.set("template", index);
            }
            Err(cause) => {
                self.fault(object, at, &format!("{cause}. Restore it, or replace the object"));
                return Ok(false);
            }
        }
        // Tiled shows the template's size unless the instance has both of its own.
        if ["width", "height"].iter().any(|side| object.number::<f32>(side).unwrap_or(0.0) == 0.0) {
            object.take("width");
            object.take("height");
        }
        Ok(true)
    }

    fn tile_layer(&mut self, layer: &mut Element, at: &Context) -> Result<bool, Fatal> {
        let (area, mut verdict) = (cells::area(layer), Ok(()));
        for data in layer.children.iter_mut().filter(|child| child.tag == "data") {
            if data.get("encoding") == Some("csv") {
                data.take("compression");
            }
            let (mut text, mut chunks) =
                (std::mem::take(&mut data.text), std::mem::take(&mut data.children));
            if at.infinite {
                for chunk in &mut chunks {
                    self.budget.spend(limits::CELLS, cells::footprint(chunk))?;
                    let expected = cells::area(chunk);
                    verdict = verdict.and_then(|()| cells::verify(&mut chunk.text, data, expected));
                }
                data.children = chunks;
            } else if area > 0 {
                self.budget.spend(limits::CELLS, area)?;
                verdict = verdict.and_then(|()| cells::verify(&mut text, data, area));
                data.text = text;
            }
        }
        if let Err(cause) = &verdict {
            self.fault(layer, at, &format!("the layer's tile data is damaged: {cause}. Restore the file or remove the layer"));
        }
        Ok(verdict.is_ok() && (at.infinite || area > 0))
    }

    /// Prepares a tileset or template once, however often it is named.
    fn external(
        &mut self,
        path: &Path,
        kind: &'static str,
        origin: &Origin,
    ) -> Result<Result<usize, String>, Fatal> {
        let key = (path.to_owned(), kind);
        if let Some(known) = self.prepared.get(&key) {
            return Ok(known.clone());
        }
        let mut root =
            self.files.read(path).and_then(|bytes| Element::parse(&bytes, kind, &mut self.budget));
        // Running out of budget while parsing is the level's fault, not this file's.
        for limit in [limits::TEXT, limits::PARTS, limits::JSON_CONTAINERS] {
            self.budget.spend(limit, 0)?;
        }
        if let Ok(element) = &mut root {
            element.take("source");
            if !self.element(element, &mut Context::new(path, origin.clone()))? {
                root = Err("it is incomplete".into());
            }
        }
        let outcome = root
            .map(|element| {
                self.documents.push(element.to_xml(0));
                self.documents.len() - 1
            })
            .map_err(|cause| format!("the {kind} {} cannot be read: {cause}", path.display()));
        self.prepared.insert(key, outcome.clone());
        Ok(outcome)
    }

    fn fault(&mut self, element: &Element, at: &Context, message: &str) {
        let file = (at.file != self.map).then(|| format!("in {}: ", at.file.display()));
        let line = element.line.map(|line| format!("line {line}: "));
        self.report.error(
            &at.origin,
            [file, line, Some(message.to_owned())].into_iter().flatten().collect::<String>(),
        );
    }
}
