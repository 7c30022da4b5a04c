//! From what is drawn to an arena.

use super::classify::objects;
use super::drawn::{Object, layers};
use super::frame::Frame;
use super::front::Source;
use super::placement::{Builder, LONGEST_SIDE, upright_box};
use super::problem::{Origin, Report};
use super::properties::{Properties, Reader, values};
use super::scheme::Schemes;
use super::vocabulary::{Class, MAP_PROPERTIES};
use super::{Origins, targets};
use crate::math::{Aabb, Metres, Rect};
use crate::model::{Arena, Boundary, MAX_TEAM, Team, View};

const SHORTEST_SIDE: Metres = 3.0;
/// Beyond this, 32-bit positions are too coarse to play on.
const FARTHEST: Metres = 5000.0;

/// The parts of a level that affect play.
pub(super) struct Built {
    pub ground: Arena,
    pub schemes: Schemes,
    pub origins: Origins,
    pub frame: Frame,
    pub suggested_size: usize,
}

pub(super) fn build(source: &Source, report: &mut Report) -> Option<Built> {
    let map = &source.map;
    let properties = Properties {
        set: values(&map.properties),
        defaults: source.project.map_defaults(&map.user_type),
    };
    let mut read = Reader { properties: &properties, origin: &Origin::MAP, report };
    let view =
        read.choice("view", &[("arena", View::Arena), ("side", View::Side)]).unwrap_or_default();
    let boundary =
        read.choice("boundary", &[("walls", Boundary::Walls), ("lines", Boundary::Lines)]);
    let offside = read.flag("offside");
    let radius_step = read.number("radius_step", 0.0..=100.0);
    // Tiled's projects have no unset number, so 0 stands for one.
    let pixels_per_metre =
        read.number("pixels_per_metre", 0.0..=10_000.0).filter(|&scale| scale > 0.0);
    let size = read.whole("team_size", 0..=MAX_TEAM as i32).filter(|&size| size > 0);

    let layers = layers(map);
    let objects = objects(&layers, source, report)?;
    let pixels_per_metre = pixels_per_metre.unwrap_or(map.tile_width as f32);
    let mut frame = Frame { view, pixels_per_metre, ground: 0.0 };
    let bare = pitch(&objects, &mut frame, report);
    let has_pitch = bare.is_some();
    let mut arena = bare.unwrap_or(Arena::bare(view, Rect::default()));
    arena.boundary = boundary.unwrap_or_default();
    arena.offside = offside;
    arena.radius_step = radius_step.unwrap_or(arena.radius_step);

    let mut builder =
        Builder { frame, arena, has_pitch, origins: Origins::default(), points: Vec::new() };
    // Platforms come first, since the rest stand on them.
    let (platforms, rest): (Vec<_>, Vec<_>) =
        objects.iter().partition(|(class, _)| *class == Class::Platform);
    for (class, object) in platforms.into_iter().chain(rest) {
        let mut read = Reader { properties: &object.properties, origin: &object.origin, report };
        builder.add(*class, object, &mut read);
    }
    let Builder { arena, origins, points, .. } = builder;
    let drawn_targets =
        objects.iter().filter(|(class, _)| matches!(class, Class::Goal | Class::Hoop));
    match (drawn_targets.count(), points.first()) {
        (0, Some(point)) => report.error(
            &point.origin,
            "the level has sport points but no goals or hoops. Add one for each team, or remove the points for a brawl",
        ),
        (count, _) if count == arena.targets.len() => targets::check_pair(&arena, &origins.targets, report),
        _ => {}
    }
    let names = layers.iter().filter(|layer| layer.own.as_object_layer().is_some());
    let schemes = Schemes::new(names.filter_map(|layer| layer.scheme.clone()), points);
    let suggested_size = size.map_or_else(|| natural_size(&arena, &schemes), |size| size as usize);
    has_pitch.then_some(Built { ground: arena, schemes, origins, frame, suggested_size })
}

/// One player for each place in the scheme, and more where there is room.
fn natural_size(arena: &Arena, schemes: &Schemes) -> usize {
    let size = arena.pitch.size();
    let room = if arena.view == View::Side { size.x / 12.0 } else { size.x * size.y / 250.0 };
    let points = schemes.points(Team::Home, None).map_or(0, |points| points.len());
    (room.round() as usize).max(points + 1).min(MAX_TEAM)
}

fn pitch(objects: &[(Class, Object)], frame: &mut Frame, report: &mut Report) -> Option<Arena> {
    let mut pitches =
        objects.iter().filter(|(class, _)| *class == Class::Pitch).map(|(_, object)| object);
    let Some(object) = pitches.next() else {
        report.error(
            &Origin::MAP,
            "there is no pitch. Draw a rectangle on an object layer and set its class to \"pitch\"",
        );
        return None;
    };
    for extra in pitches {
        let id = object.origin.object.unwrap_or_default();
        report.error(&extra.origin, format!("there is already a pitch, object {id}. Remove one"));
    }
    let mut read = Reader { properties: &object.properties, origin: &object.origin, report };
    for name in MAP_PROPERTIES {
        if object.properties.set.contains_key(name) {
            read.warn(format!("{name} does nothing on the pitch. Set it in Map > Map Properties"));
        }
    }
    let pixels = upright_box(object, &mut read)?;
    let (size, scale) = (pixels.size() / frame.pixels_per_metre, frame.pixels_per_metre);
    if size.min_element() < SHORTEST_SIDE || size.max_element() > LONGEST_SIDE {
        read.error(format!(
            "the pitch is {:.1} by {:.1} m at {scale} pixels a metre, and each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE} m. Resize it or set the map's pixels_per_metre",
            size.x, size.y
        ));
        return None;
    }
    if pixels.centre().abs().max_element() / scale > FARTHEST {
        read.error(format!("the pitch is over {FARTHEST} m from the map's origin. Move it nearer"));
        return None;
    }
    frame.ground = pixels.max.y;
    let space = Aabb::between(frame.place(pixels.min), frame.place(pixels.max));
    let mut arena = Arena::bare(frame.view, space.footprint());
    if frame.view == View::Side {
        arena.ceiling = space.max.z;
    }
    Some(arena)
}
