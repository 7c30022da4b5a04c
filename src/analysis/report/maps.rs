//! Drawings of the pitch, as SVG.

use crate::analysis::survey::{COLUMNS, Heat, ROWS, TeamSurvey, flatten, picture};
use crate::math::{Aabb, Rect, Vec2, Vec3, bearing, vec2, vec3};
use crate::model::{Arena, Mouth, View, Zone};
use maud::{Markup, html};

/// A drawing's width in its own units, whatever the size of the pitch.
const WIDTH: f32 = 1000.0;
const MARGIN: f32 = 45.0;
/// The widest line of a pass network, in pixels.
const BUSIEST_PASS: f32 = 10.0;

pub(super) struct Map<'a> {
    arena: &'a Arena,
    shown: Rect,
    size: Vec2,
}

impl<'a> Map<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        let shown = picture(arena);
        Self { arena, shown, size: (shown.size() * WIDTH / shown.size().x).round() }
    }

    fn scale(&self) -> f32 {
        WIDTH / self.shown.size().x
    }

    fn at(&self, point: Vec3) -> Vec2 {
        ((flatten(self.arena, point) - self.shown.min) * self.scale()).round()
    }

    fn rectangle(&self, class: &str, bounds: Aabb) -> Markup {
        let (a, b) = (self.at(bounds.min), self.at(bounds.max));
        let (corner, size) = (a.min(b), (a - b).abs().max(Vec2::ONE));
        html! { rect class=(class) x=(corner.x) y=(corner.y) width=(size.x) height=(size.y) {} }
    }

    fn draw(&self, label: &str, under: Markup, over: Markup) -> Markup {
        let (Vec2 { x: width, y: height }, whole) = (self.size, self.size + 2.0 * MARGIN);
        html! {
            svg role="img" aria-label=(label)
                viewBox={ (-MARGIN) " " (-MARGIN / 3.0) " " (whole.x) " " (whole.y - 4.0 * MARGIN / 3.0) } {
                rect.turf width=(width) height=(height) {}
                (under)
                path.line d={ "M0 0H" (width) "V" (height) "H0Z M" (width / 2.0) " 0V" (height) } {}
                @for platform in &self.arena.platforms { (self.rectangle("block", platform.bounds)) }
                @for target in &self.arena.targets { (self.target(target.mouth)) }
                (over)
            }
        }
    }

    fn target(&self, mouth: Mouth) -> Markup {
        match mouth {
            Mouth::Goal(goal) => {
                let near = vec3(goal.line, goal.posts.min, goal.heights.min);
                let far = vec3(goal.back, goal.posts.max, goal.heights.max);
                self.rectangle("target", Aabb::between(near, far))
            }
            Mouth::Hoop(hoop) => {
                let (at, radius) = (self.at(hoop.centre), hoop.radius * self.scale());
                let depth = if self.arena.view == View::Side { 2.0 } else { radius };
                html! { ellipse.target cx=(at.x) cy=(at.y) rx=(radius) ry=(depth) {} }
            }
        }
    }

    /// `zones` come with the heights of their floors.
    pub fn heat(&self, label: &str, heat: &Heat, zones: &[(Zone, f32)]) -> Markup {
        let busiest = heat.0.as_flattened().iter().copied().max().unwrap_or_default().max(1);
        let cell = self.size / vec2(COLUMNS as f32, ROWS as f32);
        // The root keeps one spot, such as a kick-off place, from washing out the rest.
        let shade = |frames: u64| ((frames as f32 / busiest as f32).sqrt() * 50.0).round() / 50.0;
        let cells = html! {
            g.heat transform={ "scale(" (cell.x) " " (cell.y) ")" } {
                @for (y, row) in heat.0.iter().enumerate() {
                    @for (x, &frames) in row.iter().enumerate() {
                        @if shade(frames) > 0.0 {
                            path d={ "M" (x) " " (y) "h1v1h-1z" } opacity=(shade(frames)) {}
                        }
                    }
                }
            }
        };
        let outlines = html! {
            @for &(zone, floor) in zones {
                @let (at, radii) = (self.at(zone.centre.extend(floor)), zone.radii * self.scale());
                ellipse.zone rx=(radii.x) ry=(radii.y) transform={
                    "translate(" (at.x) " " (at.y) ") rotate(" (bearing(zone.axis).to_degrees()) ")"
                } {}
            }
        };
        self.draw(label, cells, outlines)
    }

    pub fn shots(&self, label: &str, team: &TeamSurvey) -> Markup {
        let mut shots: Vec<_> = team.shots.iter().collect();
        shots.sort_by_key(|shot| (shot.scored, shot.on_target));
        let marks = html! {
            @for shot in shots {
                @let at = (shot.at * self.size).round();
                @let (class, radius) = match (shot.scored, shot.on_target) {
                    (true, _) => ("scored", 7),
                    (false, true) => ("on-target", 6),
                    (false, false) => ("wide", 4),
                };
                circle class=(class) cx=(at.x) cy=(at.y) r=(radius) {}
            }
        };
        self.draw(label, html! {}, marks)
    }

    /// `players` are the team's ids with their names.
    pub fn passes(&self, label: &str, team: &TeamSurvey, players: &[(u8, &str)]) -> Markup {
        let place = |shirt: usize| {
            let sum = team.whereabouts[shirt];
            (sum.truncate() / sum.z.max(1.0) * self.size).round()
        };
        let between = |(a, b): (usize, usize)| team.passes[a][b] + team.passes[b][a];
        let pairs = || (0..players.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let busiest = pairs().map(between).max().unwrap_or_default().max(1) as f32;
        let network = html! {
            @for (a, b) in pairs().filter(|&pair| between(pair) > 0) {
                line.pass x1=(place(a).x) y1=(place(a).y) x2=(place(b).x) y2=(place(b).y)
                    stroke-width=(BUSIEST_PASS * between((a, b)) as f32 / busiest) {
                    title {
                        (players[a].0) " to " (players[b].0) ": " (team.passes[a][b]) ", back: "
                        (team.passes[b][a])
                    }
                }
            }
            @for (shirt, (id, name)) in players.iter().enumerate() {
                g transform={ "translate(" (place(shirt).x) " " (place(shirt).y) ")" } {
                    title { (name) }
                    circle.player r="20" {}
                    text.shirt font-size="22" { (id) }
                }
            }
        };
        self.draw(label, html! {}, network)
    }
}
