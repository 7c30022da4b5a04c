//! Which of a map's objects are ours, and which were meant to be.

use super::drawn::{Layer, Object};
use super::front::Source;
use super::problem::{Origin, Report, quoted};
use super::properties::{Properties, Reader, values};
use super::vocabulary::{Class, is_slip};
use crate::text;

const MOST_OF_A_CLASS: usize = 1000;

/// The objects that are ours, in order of id.
pub(super) fn objects(
    layers: &[Layer],
    source: &Source,
    report: &mut Report,
) -> Option<Vec<(Class, Object)>> {
    let (mut ours, mut suspects, mut counts) = (Vec::new(), Vec::new(), [0; Class::ALL.len()]);
    for layer in layers {
        let before = ours.len();
        for object in layer.own.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            let object = Object::new(&object, layer, source);
            let Some(class) = Class::named(&object.class) else {
                suspects.extend(Suspect::new(object, report));
                continue;
            };
            counts[class as usize] += 1;
            if counts[class as usize] > MOST_OF_A_CLASS {
                let name = class.name();
                report.error(
                    &Origin::MAP,
                    format!(
                        "the level is over the limit of {MOST_OF_A_CLASS} objects of class {name}"
                    ),
                );
                return None;
            }
            ours.push((class, object));
        }
        check_layer(layer, &ours[before..], report);
    }
    let count = |class: Class| counts[class as usize];
    for suspect in suspects {
        suspect.judge(count(Class::Pitch), count(Class::Goal) + count(Class::Hoop), report);
    }
    ours.sort_by_key(|(_, object)| object.origin.object);
    Some(ours)
}

fn check_layer(layer: &Layer, objects: &[(Class, Object)], report: &mut Report) {
    let properties = Properties { set: values(&layer.own.properties), ..Properties::default() };
    let mut read = Reader { properties: &properties, origin: &layer.origin, report };
    if objects.iter().any(|(class, _)| *class == Class::SportPoint) {
        // The name is already known; this catches a misspelt property.
        read.text("scheme");
    }
    let holds_ours = !objects.is_empty() || layer.own.as_group_layer().is_some();
    if holds_ours && properties.set.contains_key("team") {
        read.warn("a layer's team does not pass to its objects. Set team on each object");
    }
    if layer.parallax && !objects.is_empty() {
        read.warn("parallax shifts these objects in Tiled but not in play. Set its factors to 1");
    }
}

/// An object whose class is one slip from one of ours.
struct Suspect {
    origin: Origin,
    written: String,
    meant: Class,
    has_its_properties: bool,
}

impl Suspect {
    fn new(object: Object, report: &mut Report) -> Option<Self> {
        let Object { origin, name, class, properties, .. } = object;
        let has = |name: &&str| properties.set.contains_key(*name);
        let by_properties = ["role", "priority"].iter().all(has).then_some(Class::SportPoint);
        if let Some(meant) =
            Class::named(&text::fold(&name)).or(by_properties).filter(|_| class.is_empty())
        {
            let meant = meant.name();
            report.warn(
                &origin,
                format!("this object has no class, so it is ignored. Set its class to \"{meant}\""),
            );
        }
        let meant = Class::ALL.into_iter().find(|known| is_slip(&class, known.name()))?;
        Some(Self {
            origin,
            written: class,
            meant,
            has_its_properties: meant.telltales().iter().any(has),
        })
    }

    /// An unknown class belongs to another game, unless the level shows that it was meant for ours.
    fn judge(self, pitches: usize, targets: usize, report: &mut Report) {
        let clear = match self.meant {
            Class::Pitch if pitches == 0 => true,
            Class::Goal | Class::Hoop if targets < 2 => self.has_its_properties || targets == 1,
            // The level has all that it needs, so this is a patch, a goat or a hook.
            Class::Pitch | Class::Goal | Class::Hoop => return,
            _ => self.has_its_properties,
        };
        let (written, meant) = (quoted(&self.written), self.meant.name());
        if clear {
            report
                .error(&self.origin, format!("unknown class {written}. Did you mean \"{meant}\"?"));
        } else {
            report.warn(
                &self.origin,
                format!("class {written} is ignored. Did you mean \"{meant}\"?"),
            );
        }
    }
}
