//! From what is drawn to an arena.

use super::drawn::{Layer, Object, Shape, layers};
use super::frame::{Frame, tidy};
use super::front::Source;
use super::problem::{Origin, Report, quoted};
use super::properties::{Properties, Reader, values};
use super::scheme::{Choice, Point, Schemes};
use super::vocabulary::{Class, is_slip};
use super::{Origins, targets};
use crate::math::{Aabb, Metres, Rect, Vec2, Vec3, vec2};
use crate::model::{
    Arena, Boundary, MAX_TEAM, Platform, Role, Spawn, SportPoint, Team, View, Zone,
};
use std::path::Path;

/// How far a hand may miss an edge or a surface and still mean it.
pub(super) const SLACK: Metres = 0.5;
pub(super) const TEAMS: [(&str, Team); 2] = [("home", Team::Home), ("away", Team::Away)];

const POINT_RADIUS: Metres = 6.0;
const PLATFORM_HEIGHT: Metres = 1.0;
const LEDGE_THICKNESS: Metres = 0.2;
const SHORTEST_SIDE: Metres = 3.0;
const LONGEST_SIDE: Metres = 500.0;
/// Beyond this, 32-bit positions are too coarse to play on.
const FARTHEST: Metres = 5000.0;
const MOST_OF_A_CLASS: usize = 1000;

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
    let properties = Properties { set: values(&map.properties), defaults: Default::default() };
    let mut read = Reader { properties: &properties, origin: &Origin::MAP, report };
    let view =
        read.choice("view", &[("arena", View::Arena), ("side", View::Side)]).unwrap_or_default();
    let boundary =
        read.choice("boundary", &[("walls", Boundary::Walls), ("lines", Boundary::Lines)]);
    let offside = read.flag("offside");
    let radius_step = read.number("radius_step", 0.0..=100.0);
    let pixels_per_metre = read.number("pixels_per_metre", 0.01..=10_000.0);
    let size = read.whole("team_size", 1..=MAX_TEAM as i32);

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
        builder.add(*class, object, &mut read, &map.source);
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

/// The objects that are ours, in order of id.
fn objects(layers: &[Layer], source: &Source, report: &mut Report) -> Option<Vec<(Class, Object)>> {
    let (mut ours, mut strangers) = (Vec::new(), Vec::new());
    for layer in layers {
        let before = ours.len();
        for object in layer.own.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            let object = Object::new(&object, layer, source);
            match Class::named(&object.class) {
                Some(class) => ours.push((class, object)),
                None => strangers.push(object),
            }
        }
        check_layer(layer, &ours[before..], report);
    }
    let count = |wanted| ours.iter().filter(|(class, _)| *class == wanted).count();
    if let Some(class) = Class::ALL.into_iter().find(|&class| count(class) > MOST_OF_A_CLASS) {
        let (count, name) = (count(class), class.name());
        report.error(
            &Origin::MAP,
            format!("{count} objects are of class {name}. The limit is {MOST_OF_A_CLASS}"),
        );
        return None;
    }
    let (lacks_pitch, targets) =
        (count(Class::Pitch) == 0, count(Class::Goal) + count(Class::Hoop));
    for stranger in &strangers {
        check_stranger(stranger, lacks_pitch, targets, report);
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

/// An unknown class belongs to another game, unless the object shows that it was meant for ours.
fn check_stranger(object: &Object, lacks_pitch: bool, targets: usize, report: &mut Report) {
    let has = |name: &&str| object.properties.set.contains_key(*name);
    if object.class.is_empty() {
        let by_properties = ["role", "priority"].iter().all(has).then_some(Class::SportPoint);
        if let Some(class) = Class::named(&object.name).or(by_properties) {
            let message = format!(
                "this object has no class, so it is ignored. Set its class to \"{}\"",
                class.name()
            );
            report.warn(&object.origin, message);
        }
    }
    let Some(class) = Class::ALL.into_iter().find(|class| is_slip(&object.class, class.name()))
    else {
        return;
    };
    let telltale = class.telltales().iter().any(has);
    let clear = match class {
        Class::Pitch if lacks_pitch => true,
        Class::Goal | Class::Hoop if targets < 2 => telltale || targets == 1,
        // The level has all that it needs, so this is a patch, a goat or a hook.
        Class::Pitch | Class::Goal | Class::Hoop => return,
        _ => telltale,
    };
    let (written, meant) = (quoted(&object.class), class.name());
    if clear {
        report.error(&object.origin, format!("unknown class {written}. Did you mean \"{meant}\"?"));
    } else {
        report
            .warn(&object.origin, format!("class {written} is ignored. Did you mean \"{meant}\"?"));
    }
}

/// The box of an object that must be an upright rectangle.
pub(super) fn upright_box(object: &Object, read: &mut Reader) -> Option<Rect> {
    let Object { outline, class, .. } = object;
    if outline.size.min_element() <= 0.0 {
        read.error(format!("this {class} has no size. Drag out a rectangle"));
    } else if outline.shape != Shape::Rectangle {
        read.error(format!("a {class} must be a rectangle. Draw it with the rectangle tool"));
    } else if outline.is_tilted() {
        read.error(format!("a {class} cannot be tilted. Set its rotation to 0, 90, 180 or 270"));
    } else {
        return Some(outline.bounds());
    }
    None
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
    for name in ["view", "boundary", "offside", "pixels_per_metre", "radius_step"] {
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

struct Builder {
    frame: Frame,
    arena: Arena,
    /// Without a pitch, objects are still read for their other faults.
    has_pitch: bool,
    origins: Origins,
    points: Vec<Point>,
}

impl Builder {
    fn add(&mut self, class: Class, object: &Object, read: &mut Reader, map: &Path) {
        let origin = object.origin.clone();
        match class {
            Class::Pitch => {}
            Class::Goal | Class::Hoop if !self.has_pitch => _ = read.choice("team", &TEAMS),
            Class::Goal | Class::Hoop => {
                let make = if class == Class::Goal { targets::goal } else { targets::hoop };
                if let Some(target) = make(object, read, &self.frame, &self.arena) {
                    self.arena.targets.push(target);
                    self.origins.targets.push(origin);
                }
            }
            Class::Platform => {
                if let Some(platform) = self.platform(object, read) {
                    self.arena.platforms.push(platform);
                    self.origins.platforms.push(origin);
                }
            }
            Class::SportPoint => self.sport_point(object, read, map),
            Class::Spawn => {
                let teams = [
                    ("home", Some(Team::Home)),
                    ("away", Some(Team::Away)),
                    ("any", None),
                    ("both", None),
                ];
                let team = read.choice("team", &teams);
                let position = self.standing(self.inside(object, read));
                if read
                    .properties
                    .set
                    .get("team")
                    .or(read.properties.defaults.get("team"))
                    .is_some_and(|team| crate::text::fold(team) == "both")
                {
                    let mirrored = self.standing(self.mirrored(self.inside(object, read)));
                    self.arena.spawns.push(Spawn { position, team: Some(Team::Home) });
                    self.arena.spawns.push(Spawn { position: mirrored, team: Some(Team::Away) });
                    self.origins.spawns.push(origin.clone());
                } else {
                    self.arena.spawns.push(Spawn { position, team: team.flatten() });
                }
                self.origins.spawns.push(origin);
            }
            Class::BallSpawn if self.arena.ball_spawn.is_some() => {
                read.warn("only the first ball_spawn is used. Remove this one");
            }
            Class::BallSpawn => {
                let drawn = self.inside(object, read);
                self.arena.ball_spawn = Some(drawn.max(self.standing(drawn)));
                self.origins.ball_spawn = Some(origin);
            }
            Class::WeaponSpawn => {
                self.arena.weapon_spawns.push(self.standing(self.inside(object, read)));
                self.origins.weapon_spawns.push(origin);
            }
        }
    }

    fn platform(&self, object: &Object, read: &mut Reader) -> Option<Platform> {
        let height = read.number("height", 0.01..=100.0).unwrap_or(PLATFORM_HEIGHT);
        let one_way = read.flag("one_way");
        let mut bounds = self.frame.solid(upright_box(object, read)?, height);
        if one_way && self.frame.view == View::Arena {
            bounds.min.z = tidy(height - LEDGE_THICKNESS).max(0.0);
        }
        let near = self.arena.pitch.grown(LONGEST_SIDE);
        let near = Aabb { min: near.min.extend(-LONGEST_SIDE), max: near.max.extend(LONGEST_SIDE) };
        let bounds = Aabb { min: near.clamp(bounds.min), max: near.clamp(bounds.max) };
        // Scenery under the floor, or far away, is nothing to bump into.
        (bounds.max.z > 0.0 && bounds.min.cmplt(bounds.max).all())
            .then_some(Platform { bounds, one_way })
    }

    fn sport_point(&mut self, object: &Object, read: &mut Reader, map: &Path) {
        let teams: [(&str, &[Team]); 3] =
            [("home", &[Team::Home]), ("away", &[Team::Away]), ("both", &Team::BOTH)];
        let teams = read.choice("team", &teams).unwrap_or(&[Team::Home]);
        let role = read
            .choice("role", &Role::ALL.map(|role| (role.name(), role)))
            .unwrap_or(Role::Forward);
        let priority = read.whole("priority", i32::MIN..=i32::MAX).unwrap_or(0);
        let radius = read.number("radius", 0.1..=LONGEST_SIDE).unwrap_or(POINT_RADIUS);
        let keeper = read.flag("keeper");
        let [profile, character] =
            ["profile", "character"].map(|name| Some(Choice::new(&read.text(name)?, map)));
        let drawn = self.inside(object, read);
        let zone = self.zone(object, drawn.truncate(), radius, read);
        for &team in teams {
            let mirrored = teams.len() == 2 && team == Team::Away;
            let place = if mirrored { self.mirrored(drawn) } else { drawn };
            let axis = if mirrored { zone.mirrored(0.0).axis + Vec2::ZERO } else { zone.axis };
            let zone = Zone { centre: place.truncate(), axis, ..zone };
            self.points.push(Point {
                point: SportPoint { zone, floor: self.standing(place).z, role, priority, keeper },
                team,
                origin: object.origin.clone(),
                mirrored,
                scheme: object.scheme.clone(),
                profile: profile.clone(),
                character: character.clone(),
            });
        }
    }

    fn zone(&self, object: &Object, centre: Vec2, radius: Metres, read: &mut Reader) -> Zone {
        let outline = object.outline;
        if outline.shape != Shape::Ellipse {
            return Zone::circle(centre, radius);
        }
        let half = outline.size / 2.0;
        let (half, axis) = match self.frame.view {
            // A zone is a range along the floor: the ellipse's reach from left to right.
            View::Side => (Vec2::splat((half * outline.axis).length()), Vec2::X),
            View::Arena if half.x == half.y || outline.axis.y == 0.0 => (half, Vec2::X),
            View::Arena if outline.axis.x == 0.0 => (vec2(half.y, half.x), Vec2::X),
            View::Arena => (half, outline.axis),
        };
        let radii = half.map(|pixels| self.frame.length(pixels));
        if radii.min_element() < 0.1 || radii.max_element() > LONGEST_SIDE {
            read.error(format!(
                "this ellipse's radii are {} and {} m. Draw them from 0.1 to {LONGEST_SIDE} m",
                radii.x, radii.y
            ));
        }
        Zone { centre, radii, axis }
    }

    /// Where an object is drawn, brought onto the pitch if it is off it.
    fn inside(&self, object: &Object, read: &mut Reader) -> Vec3 {
        let drawn = self.frame.place(object.outline.centre);
        let Arena { pitch, ceiling, .. } = self.arena;
        let inside =
            Aabb { min: pitch.min.extend(0.0), max: pitch.max.extend(ceiling) }.clamp(drawn);
        let off = inside.distance(drawn);
        if self.has_pitch && off > SLACK {
            read.warn(format!("this {} is {off:.1} m outside the pitch, and counts as on its edge. Move it inside", object.class));
        }
        inside
    }

    fn mirrored(&self, place: Vec3) -> Vec3 {
        place.with_x(tidy(2.0 * self.arena.pitch.centre().x - place.x))
    }

    /// `place` on the surface under it. Something drawn inside a block stands on its top.
    fn standing(&self, place: Vec3) -> Vec3 {
        let supports = |platform: &&Platform| {
            let Aabb { min, max } = platform.bounds;
            let under = self.frame.view == View::Arena
                || max.z <= place.z + SLACK / 2.0
                || !platform.one_way && min.z < place.z;
            under && platform.bounds.footprint().contains(place.truncate())
        };
        let tops =
            self.arena.platforms.iter().filter(supports).map(|platform| platform.bounds.max.z);
        place.with_z(tops.fold(0.0, f32::max))
    }
}
