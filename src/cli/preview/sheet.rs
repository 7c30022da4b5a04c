//! The preview's layout: a panel for each team size, and a key.

use super::panel::{Panel, marker};
use crate::cli::members::{Member, members};
use crate::level::Point;
use crate::math::{Vec2, vec2};
use crate::model::{Arena, Team};
use maud::{Markup, html};

const GAP: f32 = 16.0;
const TITLE: f32 = 48.0;
const CAPTION: f32 = 24.0;
const KEY_ROW: f32 = 24.0;
const KEY_WIDTH: f32 = 440.0;

/// One team's scheme on a level.
pub struct Sheet<'a> {
    pub title: String,
    pub arena: &'a Arena,
    pub points: &'a [&'a Point],
    pub team: Team,
}

impl Sheet<'_> {
    /// The SVG for these team sizes, smallest first.
    pub fn draw(&self, sizes: &[usize]) -> String {
        let largest = sizes.last().copied().unwrap_or(1);
        let members = members(self.points, self.arena.radius_step, largest);
        let (columns, width) = match sizes.len() {
            1 => (1, 2.0 * KEY_WIDTH + GAP),
            2 | 4 => (2, KEY_WIDTH),
            _ => (3, KEY_WIDTH),
        };
        let panel = Panel::new(self.arena, self.team, width);
        let step = panel.size + vec2(GAP, GAP + CAPTION);
        let corner = |index: usize| {
            vec2(GAP, TITLE) + step * vec2((index % columns) as f32, (index / columns) as f32)
        };
        let below = corner(sizes.len().next_multiple_of(columns));
        // The key takes a spare place in the grid, or else runs across the foot.
        let (key_at, key_columns) = if sizes.len().is_multiple_of(columns) {
            (below, columns.max(2))
        } else {
            (corner(sizes.len()), 1)
        };
        let key_rows = largest.div_ceil(key_columns);
        let size = vec2(
            GAP + step.x * columns as f32,
            below.y.max(key_at.y + KEY_ROW * key_rows as f32 + GAP),
        )
        .ceil();
        html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(size.x) height=(size.y) viewBox={"0 0 " (size.x) " " (size.y)}
                font-family="DejaVu Sans, Verdana, sans-serif" font-size="13" fill="#20262e" {
                rect width=(size.x) height=(size.y) fill="#fff" {}
                text x=(GAP) y="30" font-size="20" font-weight="bold" { (self.title) }
                @for (index, &count) in sizes.iter().enumerate() {
                    g transform=(moved(corner(index))) {
                        text y="16" {
                            tspan font-weight="bold" { (count) " a side:" }
                            @for member in &members[..count] { " " (member.letter()) }
                        }
                        g transform=(moved(vec2(0.0, CAPTION))) { (panel.draw(&members[..count])) }
                    }
                }
                g transform=(moved(key_at)) { (key(&members, key_rows)) }
            }
        }
        .into_string()
    }
}

fn moved(to: Vec2) -> String {
    format!("translate({} {})", to.x, to.y)
}

fn key(members: &[Member], rows: usize) -> Markup {
    html! {
        @for (index, member) in members.iter().enumerate() {
            @let at = vec2((KEY_WIDTH + GAP) * (index / rows) as f32, KEY_ROW * (index % rows) as f32) + 12.0;
            (marker(member, index, at))
            text x=(at.x + 18.0) y=(at.y + 5.0) {
                tspan font-weight="bold" { (member.job()) }
                @match member.place.zone {
                    Some(zone) => { " at " (member.label()) ", " (format!("{:.1} m", zone.radius())) }
                    None => " with no point, free to go anywhere",
                }
            }
        }
    }
}
