//! Strict XML reading that never recurses, so that no file can overflow the stack.

use super::element::Element;
use super::limits::{self, Budget};
use crate::level::problem::quoted;
use quick_xml::events::{BytesStart, Event};
use std::fmt::Display;

/// The only elements that Tiled writes text in.
const HOLD_TEXT: [&str; 5] = ["data", "chunk", "property", "item", "text"];

pub(super) fn parse(text: &str, budget: &mut Budget) -> Result<Element, String> {
    let mut reader = quick_xml::Reader::from_str(text);
    // The first open element is the file itself.
    let mut open = vec![Element::default()];
    let (mut line, mut counted) = (1, 0);
    loop {
        let position = reader.buffer_position().clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let event = reader.read_event().map_err(|error| match error {
            quick_xml::Error::UnexpectedEof(_) => cut_short(line),
            error => malformed(line, error),
        })?;
        match &event {
            Event::Start(start) | Event::Empty(start) => {
                // Before a tag that follows text, the reader has already passed the `<`.
                let from = text.as_bytes()[..text.len().min(position + 1)]
                    .iter()
                    .rposition(|&byte| byte == b'<')
                    .unwrap_or(0);
                let element = Element { span: from..from, ..element(start, line)? };
                budget.spend(limits::PARTS, 1 + element.attributes.len() as u64)?;
                limits::NESTING.check(open.len() as u64)?;
                open.push(element);
            }
            Event::Text(content) => {
                add_text(
                    &mut open,
                    &content.unescape().map_err(|error| malformed(line, error))?,
                    line,
                )?;
            }
            Event::CData(content) => add_text(&mut open, &String::from_utf8_lossy(content), line)?,
            Event::Eof => break,
            _ => {}
        }
        if matches!(event, Event::End(_) | Event::Empty(_)) {
            let (Some(mut closed), Some(parent)) = (open.pop(), open.last_mut()) else {
                return Err(malformed(line, "a closing tag with nothing to close"));
            };
            closed.span.end = reader.buffer_position();
            parent.children.push(closed);
        }
    }
    let Ok([file]) = <[Element; 1]>::try_from(open) else { return Err(cut_short(line)) };
    let mut roots = file.children.into_iter();
    match (roots.next(), roots.next()) {
        (Some(root), None) => Ok(root),
        (_, Some(extra)) => Err(malformed(extra.line.unwrap_or(line), "a second top element")),
        (None, None) => Err(cut_short(line)),
    }
}

fn element(start: &BytesStart, line: usize) -> Result<Element, String> {
    let mut element = Element { line: Some(line), ..Element::new(&name(start.name().0, line)?) };
    for attribute in start.attributes() {
        let attribute = attribute.map_err(|error| malformed(line, error))?;
        let value = attribute.unescape_value().map_err(|error| malformed(line, error))?;
        if attribute.value.contains(&b'<') {
            return Err(malformed(line, "a quotation mark is not closed"));
        }
        element.attributes.push((name(attribute.key.0, line)?, value.into_owned()));
        limits::ATTRIBUTES.check(element.attributes.len() as u64)?;
    }
    Ok(element)
}

fn name(bytes: &[u8], line: usize) -> Result<String, String> {
    let name = String::from_utf8_lossy(bytes);
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "_-.:".contains(c)) {
        return Err(malformed(line, format!("{} is not a name", quoted(&name))));
    }
    Ok(name.into_owned())
}

fn add_text(open: &mut [Element], content: &str, line: usize) -> Result<(), String> {
    match open.last_mut() {
        _ if content.trim().is_empty() => {}
        Some(element) if HOLD_TEXT.contains(&element.tag.as_str()) => {
            element.text.push_str(content)
        }
        _ => return Err(malformed(line, format!("stray text {}", quoted(content.trim())))),
    }
    Ok(())
}

fn malformed(line: usize, cause: impl Display) -> String {
    let cause: String = cause.to_string().chars().take(200).filter(|c| !c.is_control()).collect();
    format!("line {line}: not well-formed XML: {cause}")
}

fn cut_short(line: usize) -> String {
    format!(
        "line {line}: the XML ends too early, so the file was cut short. Save it again or restore it"
    )
}
