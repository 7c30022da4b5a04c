//! The score, the clock and the count before a kick-off.

use crate::game::view::MatchView;
use crate::game::view::lens::rect_round;
use crate::game::view::paint::{Canvas, Text};
use crate::game::view::palette::{self, ACCENT, GOLD, INK, PANEL, PAPER, shaded};
use crate::math::vec2;
use crate::model::{Phase, RestartReason, Team};

/// The clock turns urgent with this many seconds left.
const LAST_SECONDS: u32 = 10;

impl MatchView {
    /// Each team's score is on the side of the end that it defends.
    pub(super) fn draw_scoreboard(&self, canvas: &mut Canvas) {
        let ui = self.camera.lens.ui();
        let middle = vec2(canvas.screen.centre().x, 34.0 * ui);
        let at = |x: f32, y: f32| middle + vec2(x, y) * ui;
        canvas.panel(rect_round(middle, vec2(400.0, 48.0) * ui), 16.0 * ui, INK);
        for team in Team::BOTH {
            let (side, colour) = (-self.setup.arena.forwards(team), palette::team(team));
            let plate = |y, height| rect_round(at(side * 152.0, y), vec2(88.0, height) * ui);
            canvas.panel(plate(0.0, 40.0), 12.0 * ui, shaded(colour, 0.3));
            canvas.panel(plate(-2.0, 36.0), 12.0 * ui, colour);
            let name = Text::new(21.0 * ui).colour(palette::on_team(team)).centred();
            canvas.text(&palette::team_name(team).to_uppercase(), at(side * 152.0, -1.0), name);
            let throb = if self.status.phase == Phase::Scored(team) {
                (self.stir.clock * 7.0).sin().abs()
            } else {
                0.0
            };
            let score = Text::new((32.0 + 12.0 * throb) * ui).centred().within(48.0 * ui);
            canvas.text(&self.status.score[team].to_string(), at(side * 80.0, 0.0), score);
        }
        canvas.panel(rect_round(middle, vec2(102.0, 40.0) * ui), 12.0 * ui, PANEL);
        let left =
            self.status.ticks_left.map(|ticks| ticks.div_ceil(u32::from(self.setup.tick_hz)));
        let (words, colour) = match left {
            Some(0) if self.status.phase != Phase::Over => ("EXTRA".to_owned(), GOLD),
            Some(left) => (
                format!("{}:{:02}", left / 60, left % 60),
                if left > LAST_SECONDS { PAPER } else { ACCENT },
            ),
            None => ("LIVE".to_owned(), ACCENT),
        };
        canvas.text(
            &words,
            middle,
            Text::new(24.0 * ui).colour(colour).centred().within(88.0 * ui),
        );
    }

    pub(super) fn draw_countdown(&self, canvas: &mut Canvas) {
        let Phase::Stopped { restart, ticks_left } = self.status.phase else { return };
        let opening = self.status.score.home + self.status.score.away == 0;
        if restart.reason == RestartReason::Kickoff && opening {
            let left = (ticks_left as f32 * self.setup.tick_seconds()).max(0.01);
            let pop = (1.0 - (left.ceil() - left) * 6.0).max(0.0);
            let style = Text::new((96.0 + 50.0 * pop) * self.camera.lens.ui())
                .title()
                .centred()
                .colour(GOLD);
            canvas.text(&left.ceil().to_string(), canvas.screen.max * vec2(0.5, 0.2), style);
        }
    }
}
