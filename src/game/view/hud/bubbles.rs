//! Speech bubbles for what the bots shout.

use super::markers::Marker;
use crate::game::view::MatchView;
use crate::game::view::lens::{overlap, rect_round};
use crate::game::view::paint::{Canvas, Text};
use crate::game::view::palette::{self, INK, PAPER, mix};
use crate::math::{Rect, Seconds, Tick, Vec2, vec2};
use crate::model::{Callout, FighterId, Setup, Team};

const ROLE_LASTS: Seconds = 2.2;
const SHOUT_LASTS: Seconds = 0.9;
/// More shouts than this at once would hide the play. Roles are always shown.
const MOST_SHOUTS: usize = 3;

#[derive(Clone, Copy, Debug)]
struct Bubble {
    who: FighterId,
    says: Callout,
    from: Tick,
    until: Tick,
}

#[derive(Clone, Debug, Default)]
pub struct Bubbles(Vec<Bubble>);

impl Bubbles {
    pub fn hear(
        &mut self,
        callouts: impl IntoIterator<Item = (FighterId, Callout)>,
        tick: Tick,
        setup: &Setup,
    ) {
        self.0.retain(|bubble| (bubble.from..bubble.until).contains(&tick));
        for (who, says) in callouts {
            let is_role = matches!(says, Callout::Role(_) | Callout::Keeper);
            if is_role {
                self.0.retain(|bubble| bubble.who != who);
            } else if self.0.len() >= MOST_SHOUTS || self.0.iter().any(|bubble| bubble.who == who) {
                continue;
            }
            let until = tick + setup.ticks(if is_role { ROLE_LASTS } else { SHOUT_LASTS });
            self.0.push(Bubble { who, says, from: tick, until });
        }
    }
}

/// A bubble with its place on screen.
pub struct Balloon {
    pub body: Rect,
    mouth: Vec2,
    words: &'static str,
    style: Text,
    team: Team,
}

impl MatchView {
    /// Each bubble rises clear of the markers and of the bubbles before it, or is left out.
    pub(super) fn lay_out_bubbles(
        &self,
        markers: &[Marker],
        text_width: impl Fn(&str, Text) -> f32,
    ) -> Vec<Balloon> {
        let ui = self.camera.lens.ui();
        let mut taken: Vec<Rect> = markers.iter().map(Marker::bounds).collect();
        let place = |bubble: &Bubble| {
            let actor = self.actor(bubble.who)?;
            let (mouth, words) = (self.over(actor), bubble.says.words());
            let age = (self.status.tick - bubble.from) as f32 * self.setup.tick_seconds();
            let grown = (0.5 + age * 6.0).min(1.0);
            let style = Text::new(14.0 * ui * grown).colour(INK).centred();
            let size = vec2(text_width(words, style) + 14.0 * ui, 22.0 * ui * grown);
            let body = (0..4)
                .map(|row| rect_round(mouth - vec2(0.0, (18.0 + 13.0 * row as f32) * ui), size))
                .find(|&place| !taken.iter().any(|&other| overlap(place, other)))
                .filter(|_| self.camera.frame().contains(mouth))?;
            taken.push(body);
            Some(Balloon { body, mouth, words, style, team: actor.seen.team })
        };
        self.bubbles.0.iter().filter_map(place).collect()
    }

    pub(super) fn draw_bubbles(&self, canvas: &mut Canvas, markers: &[Marker]) {
        let (art, ui) = (canvas.art, self.camera.lens.ui());
        let mut balloons =
            self.lay_out_bubbles(markers, |words, style| art.text_width(words, style));
        // The highest first, so that no tail crosses another bubble.
        balloons.sort_by(|a, b| a.body.min.y.total_cmp(&b.body.min.y));
        for &Balloon { body, mouth, team, .. } in &balloons {
            let (root, half) = (vec2(mouth.x, body.max.y - ui), Vec2::X * 5.0 * ui);
            let tail = [root - half, mouth, root + half];
            let paper = mix(PAPER, palette::team(team), 0.22);
            canvas.path(&tail, 3.4 * ui, INK);
            canvas.panel(body.grown(1.8 * ui), 11.0 * ui, INK);
            canvas.panel(body, 9.0 * ui, paper);
            canvas.fill(&tail, paper);
        }
        for balloon in balloons {
            canvas.text(balloon.words, balloon.body.centre(), balloon.style);
        }
    }
}
