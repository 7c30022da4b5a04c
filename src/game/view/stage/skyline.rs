//! The sky of an outdoor venue, and the trees, crags or city against it.

use super::venue::{Outdoors, Skyline};
use crate::game::view::lens::Lens;
use crate::game::view::paint::{Canvas, Part, placed};
use crate::game::view::palette::mix;
use crate::math::{Dice, Metres, Rect, Seconds, Vec2, Vec3, vec2};
use macroquad::color::Color;

/// The sky has its overhead colour from this far above the horizon.
const SKY: Metres = 13.0;
/// The height of the tree and the crag on the sheet.
const DRAWN_HEIGHT: f32 = 150.0;

/// One rank of scenery. The further it is, the slower it slides by as the camera pans.
struct Rank {
    /// The pixel of its middle, on the horizon.
    foot: Vec2,
    metre: f32,
    number: u64,
}

impl Rank {
    /// The pixel and the dice of each place in sight, of places that are `gap` apart.
    fn places(&self, width: f32, gap: Metres) -> impl Iterator<Item = (Vec2, Dice)> {
        let (foot, number, gap) = (self.foot, self.number, (gap * self.metre).max(8.0));
        let (first, last) = ((-foot.x / gap) as i64 - 2, ((width - foot.x) / gap) as i64 + 2);
        let place = move |n: i64| (foot + Vec2::X * gap * n as f32, Dice::new(number, n as u64));
        (first..=last).map(place)
    }
}

impl Outdoors {
    /// Draws everything beyond and above `horizon`.
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, horizon: Vec3, clock: Seconds) {
        let (foot, metre, width) = (lens.at(horizon), lens.scale(horizon), lens.window.x);
        if foot.y < 0.0 {
            return;
        }
        let ([overhead, low], high) = (self.sky, foot.y - SKY * metre);
        let band = |top, bottom| [(0.0, top), (width, top), (width, bottom), (0.0, bottom)];
        canvas.opaque(|canvas| {
            canvas.fill(&band(0.0, high.max(0.0)).map(Vec2::from), overhead);
            canvas.gradient(band(high, foot.y).map(Vec2::from), overhead, low);
        });
        let rank = |number, pace: f32, drift: Metres| {
            let x = width / 2.0 + (foot.x - width / 2.0) * pace + drift * metre;
            Rank { foot: foot.with_x(x), metre, number }
        };
        for (at, mut dice) in rank(0, 0.2, 0.25 * clock).places(width, 10.0) {
            let at = at + vec2(dice.between(-3.0, 3.0), -dice.between(7.5, 13.0)) * metre;
            let place = placed(at, metre * dice.between(0.022, 0.04), 0.0);
            canvas.sprite(Part::prop("cloud"), place, mix(low, self.light, 0.5).with_alpha(0.55));
        }
        for (rank, haze, tall) in [(rank(1, 0.55, 0.0), 0.5, 1.3), (rank(2, 0.85, 0.0), 0.0, 1.0)] {
            match self.skyline {
                Skyline::Trees => self.props(canvas, &rank, "tree", haze, tall),
                Skyline::Crags => self.props(canvas, &rank, "crag", haze, tall),
                Skyline::City(wall, window) => canvas.opaque(|canvas| {
                    let colours = [mix(wall, low, haze), mix(mix(wall, window, 0.6), low, haze)];
                    buildings(canvas, &rank, colours, tall);
                }),
            }
        }
    }

    fn props(&self, canvas: &mut Canvas, rank: &Rank, id: &str, haze: f32, tall: f32) {
        let tint = mix(self.light, mix(self.sky[0], Color::new(0.2, 0.3, 0.4, 1.0), 0.4), haze);
        for (at, mut dice) in rank.places(canvas.screen.max.x, 3.9) {
            let at = at + Vec2::X * dice.between(-0.8, 0.8) * rank.metre;
            let scale = dice.between(3.9, 5.2) * tall * rank.metre / DRAWN_HEIGHT;
            canvas.sprite(Part::prop(id), placed(at, scale, 0.0), tint);
        }
    }
}

fn buildings(canvas: &mut Canvas, rank: &Rank, [wall, window]: [Color; 2], tall: f32) {
    const STOREY: Metres = 0.8;
    for (at, mut dice) in rank.places(canvas.screen.max.x, 3.4) {
        let (bays, storeys) = (3 + dice.below(2), ((5 + dice.below(5)) as f32 * tall) as usize);
        let mut block = |x: f32, up: f32, size: Vec2, colour| {
            let min = at + vec2(x, -up) * STOREY * rank.metre;
            canvas.rect(Rect { min, max: min + size * STOREY * rank.metre }, colour);
        };
        let size = vec2(bays as f32, storeys as f32) + 0.4;
        block(-0.2, size.y, size, wall);
        block(dice.between(0.0, 1.6), size.y + 0.5, vec2(1.1, 0.6), wall);
        for (bay, storey) in (0..bays).flat_map(|bay| (1..=storeys).map(move |up| (bay, up))) {
            let colour = mix(wall, window, if dice.chance(0.3) { 1.0 } else { 0.15 });
            block(bay as f32 + 0.28, storey as f32 - 0.1, vec2(0.44, 0.5), colour);
        }
    }
}
