//! Random Tiled maps: legal, but with no care for whether they play well.

use crate::math::{Dice, Vec2, vec2};
use crate::model::{Role, Sport, Team};
use maud::{Markup, html};

/// Pixels a metre.
const TILE: f32 = 32.0;
/// Room for goals outside the pitch.
const CORNER: Vec2 = vec2(4.0, 2.0);

struct Drafter<'a> {
    dice: &'a mut Dice,
    side_view: bool,
    /// The pitch as drawn, in metres.
    size: Vec2,
    /// Designers snap to a grid, which makes edges meet exactly.
    grid: f32,
    objects: Vec<Markup>,
}

pub fn random(dice: &mut Dice) -> String {
    let (side_view, sport) = (dice.chance(0.4), Sport::ALL[dice.below(5) / 2]);
    let length = 8.0 + 100.0 * dice.unit() * dice.unit();
    let across =
        if side_view { dice.between(6.0, 20.0) } else { length * dice.between(0.4, 0.9) + 1.0 };
    let map = properties(&[
        ("view", if side_view { "side" } else { "arena" }.into()),
        ("boundary", if dice.chance(0.35) { "lines" } else { "walls" }.into()),
        ("offside", dice.chance(0.3).to_string()),
        ("radius_step", dice.below(4).to_string()),
    ]);
    let (size, grid) = (vec2(length, across).round(), if dice.chance(0.5) { 0.5 } else { 0.01 });
    let mut drafter = Drafter { dice, side_view, size, grid, objects: Vec::new() };
    drafter.draw("pitch", Vec2::ZERO, size, &[]);
    if sport != Sport::Brawl {
        drafter.targets(sport);
        drafter.sport_points();
    }
    drafter.platforms();
    drafter.spawns();
    let tiles = size + 2.0 * CORNER;
    html! {
        map version="1.10" orientation="orthogonal" width=(tiles.x) height=(tiles.y)
            tilewidth=(TILE) tileheight=(TILE) {
            (map)
            objectgroup name="sport" { @for object in &drafter.objects { "\n" (object) } }
        }
    }
    .into_string()
}

fn properties(pairs: &[(&str, String)]) -> Markup {
    html! { properties { @for (name, value) in pairs { property name=(name) value=(value) {} } } }
}

impl Drafter<'_> {
    fn roll(&mut self, low: f32, high: f32) -> f32 {
        (self.dice.between(low, high) / self.grid).round() * self.grid
    }

    fn anywhere(&mut self) -> Vec2 {
        vec2(self.roll(0.0, self.size.x), self.roll(0.0, self.size.y))
    }

    /// None as often as not, and otherwise up to `most`.
    fn some(&mut self, most: usize) -> usize {
        if self.dice.chance(0.4) { 0 } else { 1 + self.dice.below(most) }
    }

    /// An object with no size is a point.
    fn draw(&mut self, class: &str, corner: Vec2, size: Vec2, pairs: &[(&str, String)]) {
        let (at, size, id) = ((CORNER + corner) * TILE, size * TILE, self.objects.len() + 1);
        self.objects.push(html! {
            object id=(id) type=(class) x=(at.x) y=(at.y) width=(size.x) height=(size.y) {
                (properties(pairs))
            }
        });
    }

    fn targets(&mut self, sport: Sport) {
        let (first, size) = (self.dice.below(2), self.size);
        let depth = self.roll(0.5, 2.0);
        let inset = if self.dice.chance(0.6) { -depth } else { self.roll(0.0, size.x / 8.0) };
        let (mouth, height) = (self.roll(1.5, size.y / 2.0), self.roll(1.5, 4.5));
        let (hoop_inset, radius) = (self.roll(0.5, size.x / 5.0), self.roll(0.4, 1.2));
        let raised = if self.dice.chance(0.2) { self.roll(0.0, 2.5) } else { 0.0 };
        for (end, team) in [first, 1 - first].into_iter().zip(Team::BOTH) {
            let along = |from_end: f32, depth: f32| [from_end, size.x - from_end - depth][end];
            let mut pairs = vec![("team", team.name().into()), ("height", height.to_string())];
            if sport == Sport::Football {
                let top =
                    if self.side_view { size.y - mouth - raised } else { (size.y - mouth) / 2.0 };
                self.draw("goal", vec2(along(inset, depth), top), vec2(depth, mouth), &pairs);
            } else {
                let y = if self.side_view { size.y - height } else { size.y / 2.0 };
                pairs.push(("radius", radius.to_string()));
                self.draw("hoop", vec2(along(hoop_inset, 0.0), y), Vec2::ZERO, &pairs);
            }
        }
    }

    fn sport_points(&mut self) {
        for _ in 0..self.some(12) {
            let pairs = [
                ("team", ["both", "both", "home", "away"][self.dice.below(4)].into()),
                ("role", Role::ALL[self.dice.below(3)].name().into()),
                ("priority", self.dice.below(6).to_string()),
                ("radius", self.roll(0.5, self.size.x / 3.0).to_string()),
                ("keeper", self.dice.chance(0.15).to_string()),
            ];
            let at = self.anywhere();
            self.draw("sport_point", at, Vec2::ZERO, &pairs);
        }
    }

    fn platforms(&mut self) {
        for _ in 0..self.some(16) {
            let (mut corner, one_way) = (self.anywhere(), self.dice.chance(0.4));
            let (mut size, height) =
                (vec2(self.roll(0.5, 6.0), self.roll(0.5, 4.0)), self.roll(0.5, 4.0));
            if self.side_view && self.dice.chance(0.6) {
                size.y = 0.25;
            } else if self.side_view {
                corner.y = self.size.y - size.y;
            }
            let pairs = [("height", height.to_string()), ("one_way", one_way.to_string())];
            self.draw("platform", corner, size, &pairs);
        }
    }

    fn spawns(&mut self) {
        for (class, most) in [("spawn", 6), ("weapon_spawn", 5), ("ball_spawn", 1)] {
            for _ in 0..self.some(most) {
                let at = self.anywhere();
                let team = ["any", "both", "home", "away"][self.dice.below(4)];
                self.draw(class, at, Vec2::ZERO, &[("team", team.into())]);
            }
        }
    }
}
