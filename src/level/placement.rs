//! Platforms, spawns and sport points, placed in the arena.

use super::drawn::{Object, Shape};
use super::frame::{Frame, tidy};
use super::moving::Drawing;
use super::properties::Reader;
use super::scheme::{Choice, Point};
use super::vocabulary::{Class, FILE_PROPERTIES};
use super::{Origins, targets};
use crate::math::{Aabb, Metres, Rect, Vec2, Vec3, vec2};
use crate::model::{Arena, Platform, Role, Spawn, SportPoint, Team, View, Zone};

/// How far a hand may miss an edge or a surface and still mean it.
pub(super) const SLACK: Metres = 0.5;
pub(super) const TEAMS: [(&str, Team); 2] = [("home", Team::Home), ("away", Team::Away)];
pub(super) const LONGEST_SIDE: Metres = 500.0;

const SIDES: [(&str, &[Team]); 3] =
    [("home", &[Team::Home]), ("away", &[Team::Away]), ("both", &Team::BOTH)];
const POINT_RADIUS: Metres = 6.0;
const PLATFORM_HEIGHT: Metres = 1.0;
const LEDGE_THICKNESS: Metres = 0.2;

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

/// Adds objects to an arena one by one.
pub(super) struct Builder {
    pub frame: Frame,
    pub arena: Arena,
    /// Without a pitch, objects are still read for their other faults.
    pub has_pitch: bool,
    pub origins: Origins,
    pub points: Vec<Point>,
}

impl Builder {
    pub fn add(&mut self, class: Class, object: &Object, read: &mut Reader) {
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
            Class::SportPoint => self.sport_point(object, read),
            Class::Spawn => self.spawn(object, read),
            Class::BallSpawn if self.arena.ball_spawn.is_some() => {
                read.warn("only the first ball_spawn is used. Remove this one");
            }
            Class::BallSpawn => {
                let drawn = self.inside(object, read);
                self.arena.ball_spawn = Some(drawn.max(standing(&self.arena, drawn)));
                self.origins.ball_spawn = Some(origin);
            }
            Class::WeaponSpawn => {
                self.arena.weapon_spawns.push(standing(&self.arena, self.inside(object, read)));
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

    fn spawn(&mut self, object: &Object, read: &mut Reader) {
        let [home, away, both] = SIDES;
        let teams = read.choice("team", &[home, away, both, ("any", &[])]).unwrap_or_default();
        let drawn = self.inside(object, read);
        let mut spawns =
            vec![Spawn { position: standing(&self.arena, drawn), team: teams.first().copied() }];
        if let [_, second] = *teams {
            spawns.push(Spawn {
                position: standing(&self.arena, mirrored(&self.arena, drawn)),
                team: Some(second),
            });
        }
        self.origins.spawns.extend(spawns.iter().map(|_| object.origin.clone()));
        self.arena.spawns.extend(spawns);
    }

    fn sport_point(&mut self, object: &Object, read: &mut Reader) {
        let teams = read.choice("team", &SIDES).unwrap_or(&[Team::Home]);
        let role = read
            .choice("role", &Role::ALL.map(|role| (role.name(), role)))
            .unwrap_or(Role::Forward);
        let priority = read.whole("priority", i32::MIN..=i32::MAX).unwrap_or(0);
        let radius = read.number("radius", 0.1..=LONGEST_SIDE).unwrap_or(POINT_RADIUS);
        let keeper = read.flag("keeper");
        let [profile, character] = FILE_PROPERTIES.map(|name| Some(Choice::new(&read.text(name)?)));
        let drawn = self.inside(object, read);
        let zone = self.zone(object, drawn.truncate(), radius, read);
        for &team in teams {
            let reflected = teams.len() == 2 && team == Team::Away;
            let place = if reflected { mirrored(&self.arena, drawn) } else { drawn };
            let axis = if reflected { zone.mirrored(0.0).axis + Vec2::ZERO } else { zone.axis };
            let zone = Zone { centre: place.truncate(), axis, ..zone };
            self.points.push(Point {
                point: SportPoint {
                    zone,
                    floor: standing(&self.arena, place).z,
                    role,
                    priority,
                    keeper,
                },
                team,
                origin: object.origin.clone(),
                mirrored: reflected,
                scheme: object.scheme.clone(),
                profile: profile.clone(),
                character: character.clone(),
                name: object.name.clone(),
                drawing: Drawing { position: object.position, outline: object.outline },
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
        if object.properties.set.contains_key("radius")
            && (radius - radii.max_element()).abs() > SLACK
        {
            read.warn(
                "the drawn ellipse replaces radius. Resize the ellipse, and remove the property",
            );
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
}

/// `place` reflected about the halfway line.
pub(super) fn mirrored(arena: &Arena, place: Vec3) -> Vec3 {
    place.with_x(tidy(2.0 * arena.pitch.centre().x - place.x))
}

/// `place` on the surface under it. Something drawn inside a block stands on its top.
pub(super) fn standing(arena: &Arena, place: Vec3) -> Vec3 {
    let supports = |platform: &&Platform| {
        let Aabb { min, max } = platform.bounds;
        let under = arena.view == View::Arena
            || max.z <= place.z + SLACK / 2.0
            || !platform.one_way && min.z < place.z;
        under && platform.bounds.footprint().contains(place.truncate())
    };
    let tops = arena.platforms.iter().filter(supports).map(|platform| platform.bounds.max.z);
    place.with_z(tops.fold(0.0, f32::max))
}
