//! Speech bubbles for what the bots shout.

use super::markers::Marker;
use crate::game::view::MatchView;
use crate::game::view::lens::{overlap, rect_round};
use crate::game::view::paint::{Canvas, Text};
use crate::game::view::palette::{self, INK, PAPER, mix};
use crate::math::{Rect, Seconds, Tick, Vec2, vec2};
use crate::model::{Callout, FighterId, Setup};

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

impl MatchView {
    /// Each bubble rises clear of the markers and of the bubbles before it.
    pub(super) fn draw_bubbles(&self, canvas: &mut Canvas, markers: &[Marker]) {
        let ui = self.camera.lens.ui();
        let mut taken: Vec<Rect> = markers.iter().map(Marker::bounds).collect();
        let mut lettering = Vec::new();
        for bubble in &self.bubbles.0 {
            let Some(actor) = self.actor(bubble.who) else { continue };
            let (mouth, words) = (self.over(actor), bubble.says.words());
            let grown = (0.5
                + (self.status.tick - bubble.from) as f32 * self.setup.tick_seconds() * 6.0)
                .min(1.0);
            let style = Text::new(14.0 * ui * grown).colour(INK).centred();
            let size = vec2(canvas.art.text_width(words, style) + 14.0 * ui, 22.0 * ui * grown);
            let mut places = (0..4)
                .map(|row| rect_round(mouth - vec2(0.0, (18.0 + 13.0 * row as f32) * ui), size));
            let clear = places.find(|&place| !taken.iter().any(|&other| overlap(place, other)));
            let Some(body) = clear.filter(|_| canvas.screen.contains(mouth)) else { continue };
            taken.push(body);

            let (root, half) = (vec2(mouth.x, body.max.y - ui), Vec2::X * 5.0 * ui);
            let (tail, paper) = (
                [root - half, mouth, root + half],
                mix(PAPER, palette::team(actor.seen.team), 0.22),
            );
            canvas.path(&tail, 3.4 * ui, INK);
            canvas.panel(body.grown(1.8 * ui), 11.0 * ui, INK);
            canvas.panel(body, 9.0 * ui, paper);
            canvas.fill(&tail, paper);
            lettering.push((words, body.centre(), style));
        }
        for (words, at, style) in lettering {
            canvas.text(words, at, style);
        }
    }
}
