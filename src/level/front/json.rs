//! Tiled's JSON files, turned into the elements of their XML twins.

use super::element::Element;
use super::limits::{self, Budget};
use serde_json::Value;

/// Keys that hold lists, and the element that each entry becomes.
const LISTS: [(&str, &str); 3] =
    [("tilesets", "tileset"), ("objects", "object"), ("tiles", "tile")];

pub(super) fn parse(text: &str, budget: &mut Budget) -> Result<Value, String> {
    // A parsed value is far larger than its text, so values are counted first.
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count() as u64;
    budget.spend(limits::PARTS, count(b",:"))?;
    budget.spend(limits::JSON_CONTAINERS, count(b"[{"))?;
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => {
            format!("line {}: the JSON ends too early, so the file was cut short", error.line())
        }
        false => format!("not well-formed JSON: {error}"),
    })
}

/// A whole file. Old ones do not say what they hold.
pub(super) fn document(value: &Value, expected: &str) -> Element {
    let unmarked = if value.get("tilewidth").is_some() { expected } else { "other JSON" };
    convert(value["type"].as_str().unwrap_or(unmarked), value)
}

/// A value as XML would write it.
pub(super) fn scalar(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

pub(super) fn entries(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn members(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn convert(tag: &str, value: &Value) -> Element {
    let mut element = Element::new(tag);
    for (key, member) in members(value) {
        let children = &mut element.children;
        if let Some((_, tag)) = LISTS.iter().find(|(list, _)| list == key) {
            children.extend(entries(member).map(|entry| convert(tag, entry)));
            // Old tilesets keep tiles by id.
            children.extend(members(member).map(|(id, entry)| convert(tag, entry).with("id", id)));
            continue;
        }
        match key.as_str() {
            "layers" => children.extend(entries(member).map(layer)),
            "object" | "tileset" | "tileoffset" => children.push(convert(key, member)),
            "properties" => children.push(properties(member)),
            "data" | "chunks" => children.push(data(value)),
            "image" => children.push(image(value)),
            "animation" => {
                let frames = entries(member).map(|frame| convert("frame", frame)).collect();
                children.push(Element { children: frames, ..Element::new(key) });
            }
            "polygon" | "polyline" => {
                let points: Vec<_> =
                    entries(member).map(|p| format!("{},{}", p["x"], p["y"])).collect();
                children.push(Element::new(key).with("points", points.join(" ")));
            }
            "point" | "ellipse" | "capsule" | "text" if *member == false => {}
            "point" | "ellipse" | "capsule" | "text" => children.push(Element::new(key)),
            // Elsewhere `type` is the kind of thing, not its class.
            "type" if tag != "object" && tag != "tile" => {}
            _ => element.attributes.push((key.clone(), scalar(member))),
        }
    }
    element
}

fn layer(value: &Value) -> Element {
    let kind = value["type"].as_str().unwrap_or_default();
    convert(if kind == "tilelayer" { "layer" } else { kind }, value)
}

fn properties(value: &Value) -> Element {
    let by_name = members(value).map(|(name, value)| {
        Element::new("property").with("name", name).with("value", scalar(value))
    });
    let listed = entries(value).map(|entry| {
        with_keys(Element::new("property"), entry, &["name", "value", "propertytype"])
    });
    Element { children: listed.chain(by_name).collect(), ..Element::new("properties") }
}

fn with_keys(element: Element, value: &Value, keys: &[&str]) -> Element {
    let present = keys.iter().filter_map(|key| Some((key, value.get(key)?)));
    present.fold(element, |element, (key, member)| element.with(key, scalar(member)))
}

fn data(layer: &Value) -> Element {
    let cells = |holder: &Value| match holder.get("data") {
        Some(list @ Value::Array(_)) => list.to_string().trim_matches(['[', ']']).to_owned(),
        other => other.map(scalar).unwrap_or_default(),
    };
    let chunk = |chunk: &Value| {
        with_keys(
            Element { text: cells(chunk), ..Element::new("chunk") },
            chunk,
            &["x", "y", "width", "height"],
        )
    };
    let data = Element {
        text: cells(layer),
        children: entries(&layer["chunks"]).map(chunk).collect(),
        ..Element::new("data").with("encoding", "csv")
    };
    with_keys(data, layer, &["encoding", "compression"])
}

fn image(holder: &Value) -> Element {
    let names = [
        ("image", "source"),
        ("imagewidth", "width"),
        ("imageheight", "height"),
        ("transparentcolor", "trans"),
    ];
    let present = names.iter().filter_map(|(key, name)| Some((name, holder.get(key)?)));
    present.fold(Element::new("image"), |image, (name, member)| image.with(name, scalar(member)))
}
