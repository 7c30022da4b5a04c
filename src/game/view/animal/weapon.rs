//! Weapons in hand, on the floor and in flight.

use crate::game::view::lens::Lens;
use crate::game::view::paint::{Canvas, Part, placed};
use crate::game::view::palette::GOLD;
use crate::math::{Seconds, Vec2, vec2};
use crate::model::{ItemState, ItemView, WeaponKind, WeaponSpec};
use glam::Affine2;
use macroquad::color::WHITE;

/// A weapon's picture: the one drawn for its name, or else the usual one of its kind.
pub fn picture(spec: &WeaponSpec) -> Part<'static> {
    let id = match spec.kind {
        WeaponKind::Swung => "bat",
        WeaponKind::Thrown => "coconut",
        WeaponKind::Fired => "popgun",
    };
    Part("weapons", id)
}

pub fn draw_item(
    canvas: &mut Canvas,
    lens: &Lens,
    item: &ItemView,
    spec: &WeaponSpec,
    clock: Seconds,
) {
    let (mut at, metre) = (lens.at(item.position), lens.scale(item.position));
    let (mut part, mut angle) = (picture(spec), clock * 16.0 * item.velocity.x.signum());
    if let ItemState::Lying { .. } = item.state {
        at.y -= metre * (0.3 + 0.07 * (clock * 4.0).sin());
        angle = -0.4;
        canvas.oval("glow", at, Vec2::splat(0.85 * metre), GOLD.with_alpha(0.8));
    } else {
        let behind = lens.at(item.position - item.velocity * 0.06);
        let across = (at - behind).normalize_or_zero().perp() * 0.1 * metre;
        canvas.gradient(
            [at + across, at - across, behind, behind],
            WHITE.with_alpha(0.6),
            WHITE.with_alpha(0.0),
        );
    }
    let grip_to_middle = match (spec.kind, item.state) {
        (WeaponKind::Fired, ItemState::Fired(_)) => {
            part = Part("weapons", "pellet");
            0.0
        }
        (WeaponKind::Thrown, _) => 0.0,
        (WeaponKind::Fired, _) => 20.0,
        (WeaponKind::Swung, _) => 38.0,
    };
    let centred = Affine2::from_translation(vec2(-grip_to_middle, 0.0));
    canvas.sprite(part, placed(at, metre / 100.0, angle) * centred, WHITE);
}
