//! One drawing of the pitch with a team on it.

use crate::cli::members::Member;
use crate::math::{Aabb, Rect, Vec2, Vec3, bearing, vec2, vec3};
use crate::model::{Arena, Mouth, Role, Sport, Team, View};
use maud::{Markup, html};

const MARKER: f32 = 10.0;
/// Between the ranges that a side view stacks above the floor.
const RANGE_STEP: f32 = 1.25 * MARKER;

/// A view of an arena at some size.
pub struct Panel<'a> {
    pub size: Vec2,
    arena: &'a Arena,
    team: Team,
    scale: f32,
}

impl<'a> Panel<'a> {
    pub fn new(arena: &'a Arena, team: Team, width: f32) -> Self {
        let pitch = arena.pitch.size();
        let pitch = if arena.view == View::Side { pitch.with_y(arena.ceiling) } else { pitch };
        // Room for goals that stand outside the ends.
        let shown = pitch + vec2(5.0, 2.0);
        let scale = width / shown.max_element();
        let least = if arena.view == View::Side { 13.0 * RANGE_STEP } else { 6.0 * MARKER };
        Self { size: vec2(width, (shown.y * scale).max(least).round()), arena, team, scale }
    }

    fn at(&self, place: Vec3) -> Vec2 {
        let offset = place.truncate() - self.arena.pitch.centre();
        match self.arena.view {
            View::Arena => self.size / 2.0 + offset * self.scale,
            View::Side => vec2(
                self.size.x / 2.0 + offset.x * self.scale,
                self.size.y - (place.z + 1.0) * self.scale,
            ),
        }
    }

    fn block(&self, bounds: Aabb, fill: &str, stroke: &str) -> Markup {
        let (a, b) = (self.at(bounds.min), self.at(bounds.max));
        let (corner, size) = (a.min(b), (a - b).abs().max(Vec2::splat(0.1)));
        html! { rect x=(corner.x) y=(corner.y) width=(size.x) height=(size.y) fill=(fill) stroke=(stroke) {} }
    }

    pub fn draw(&self, members: &[Member]) -> Markup {
        let spots = self.spots(members);
        html! {
            // A nested picture clips the zones at its edge.
            svg width=(self.size.x) height=(self.size.y) {
                rect width=(self.size.x) height=(self.size.y) fill="#eceff1" {}
                (self.ground())
                @for (member, spot) in members.iter().zip(&spots) { (self.zone(member, *spot)) }
                @for (index, (member, spot)) in members.iter().zip(&spots).enumerate() { (marker(member, index, *spot)) }
            }
        }
    }

    fn ground(&self) -> Markup {
        let arena = self.arena;
        let upright =
            |rect: Rect| Aabb { min: rect.min.extend(0.0), max: rect.max.extend(arena.ceiling) };
        let halfway = arena.pitch.centre().x;
        let floor = if arena.sport() == Sport::Football { "#dcefd6" } else { "#f6e9d3" };
        let rule = "#9aa79b";
        html! {
            (self.block(upright(arena.pitch), floor, rule))
            (self.block(upright(Rect { min: arena.pitch.min.with_x(halfway), max: arena.pitch.max.with_x(halfway) }), "none", rule))
            @if arena.sport() != Sport::Brawl && arena.view == View::Arena {
                @for team in Team::BOTH { (self.block(upright(arena.area(team)), "none", rule)) }
            }
            @for platform in &arena.platforms {
                (self.block(platform.bounds, if platform.one_way { "#d9c3a3" } else { "#a1887f" }, "#6d5a50"))
            }
            @for target in &arena.targets {
                // The team's own is the dark one.
                @let fill = if target.defended_by == self.team { "#37474f" } else { "#fff" };
                @match target.mouth {
                    Mouth::Goal(goal) => {
                        @let low = vec3(goal.line, goal.posts.min, goal.heights.min);
                        (self.block(Aabb::between(low, vec3(goal.back, goal.posts.max, goal.heights.max)), fill, "#37474f"))
                    }
                    Mouth::Hoop(hoop) => {
                        @let (at, radius) = (self.at(hoop.centre), hoop.radius * self.scale);
                        @let squash = if arena.view == View::Side { 0.3 } else { 1.0 };
                        ellipse cx=(at.x) cy=(at.y) rx=(radius) ry=(radius * squash) fill=(fill) stroke="#37474f" {}
                    }
                }
            }
        }
    }

    /// Where each member's marker goes: at their point, or the nearest place clear of earlier ones.
    fn spots(&self, members: &[Member]) -> Vec<Vec2> {
        let pitch = self.arena.pitch;
        let kick_off =
            pitch.centre() - Vec2::X * self.arena.forwards(self.team) * pitch.size().x * 0.06;
        let wanted = |member: &Member| match member.point {
            Some(point) => self.at(point.point.zone.centre.extend(point.point.floor)),
            None => self.at(kick_off.extend(0.0)),
        };
        let mut spots = vec![Vec2::MAX; members.len()];
        // Those with a point choose first, since a free player's place means nothing.
        let mut order: Vec<_> = (0..members.len()).collect();
        order.sort_by_key(|&index| members[index].point.is_none());
        for index in order {
            let (start, side) = (wanted(&members[index]), self.arena.view == View::Side);
            let tries = (0..60).map(|n| match side {
                true => vec2(0.0, -((n + 1) as f32) * RANGE_STEP),
                false => {
                    vec2(0.0, ((n + 1) / 2) as f32 * if n % 2 == 0 { -2.1 } else { 2.1 } * MARKER)
                }
            });
            let inside = |spot: Vec2| spot.clamp(Vec2::splat(MARKER), self.size - MARKER);
            let clear =
                |spot: &Vec2| spots.iter().all(|other| other.distance(*spot) >= 2.0 * MARKER);
            spots[index] =
                tries.map(|offset| inside(start + offset)).find(clear).unwrap_or(inside(start));
        }
        spots
    }

    fn zone(&self, member: &Member, spot: Vec2) -> Markup {
        let Some(zone) = member.place.zone else { return html! {} };
        let (at, radii, colour) =
            (self.at(zone.centre.extend(0.0)), zone.radii * self.scale, colour(member));
        html! {
            @if self.arena.view == View::Side {
                rect x=(at.x - radii.x) y=(spot.y - 4.0) width=(2.0 * radii.x) height="8" rx="4" fill=(colour) fill-opacity="0.3" stroke=(colour) {}
            } @else {
                ellipse rx=(radii.x) ry=(radii.y) fill=(colour) fill-opacity="0.1" stroke=(colour)
                    transform={"translate(" (at.x) " " (at.y) ") rotate(" (bearing(zone.axis).to_degrees()) ")"} {}
            }
        }
    }
}

/// Colours that stay apart for colour-blind readers.
fn colour(member: &Member) -> &'static str {
    match member.place.role {
        _ if member.place.keeper => "#a3488a",
        Role::Forward => "#d55e00",
        Role::Defender => "#0072b2",
        Role::Halfback => "#007a59",
    }
}

/// A disc with the member's number. It is hollow for one with no point.
pub fn marker(member: &Member, index: usize, at: Vec2) -> Markup {
    let (fill, ink) =
        if member.point.is_some() { (colour(member), "#fff") } else { ("#fff", colour(member)) };
    html! {
        circle cx=(at.x) cy=(at.y) r=(MARKER) fill=(fill) stroke=(ink) stroke-width="1.5" {}
        text x=(at.x) y=(at.y + 4.0) fill=(ink) font-size="11" font-weight="bold" text-anchor="middle" { (index + 1) }
    }
}
