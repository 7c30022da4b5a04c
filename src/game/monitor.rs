//! A match on screen: its picture, its pace and what its bots are thinking.

use super::bench::Thoughts;
use super::pace::Pace;
use super::view::{Art, DrawOptions, Framing, MatchView};
use crate::analysis::Scored;
use crate::explain::Notes;
use crate::level::Level;
use crate::math::Seconds;
use crate::model::{FighterId, Observation};
use crate::runner::Match;

#[derive(Clone)]
pub struct Monitor {
    pub view: MatchView,
    /// For the match to write in.
    pub notes: Notes,
    pub thoughts: Thoughts,
    pace: Pace,
    tick_hz: f32,
    /// Match time that no picture has shown yet.
    unshown: Seconds,
    /// Whether to draw the last tick itself, as the overlay does, and not a moment before it.
    exact: bool,
}

/// What is drawn besides the match itself.
#[derive(Clone, Copy, Default)]
pub struct Trimmings<'a> {
    /// Each person's player, by seat.
    pub people: &'a [Option<FighterId>],
    pub hud: bool,
    pub shake: bool,
    pub framing: Framing,
}

impl Monitor {
    pub fn new(game: &Match, level: Option<&Level>) -> Self {
        let mut view = MatchView::new(game.plan());
        if let Some(level) = level {
            view.decorate(level);
        }
        view.observe(&game.observation(), []);
        let (notes, thoughts, pace, unshown, exact) = Default::default();
        Self { view, notes, thoughts, pace, tick_hz: game.setup().tick_hz.into(), unshown, exact }
    }

    /// The same for `game` after a reload, which may have changed how it looks.
    pub fn renewed(&self, game: &Match, level: Option<&Level>) -> Self {
        Self { thoughts: self.thoughts.clone(), ..Self::new(game, level) }
    }

    /// Starts or stops collecting the bots' notes.
    pub fn listen(&mut self, listening: bool) {
        self.notes = if listening { Notes::listening() } else { Notes::default() };
    }

    /// How many ticks to play for a frame of `elapsed` seconds at `speed` times real time.
    pub fn ticks_due(&mut self, elapsed: Seconds, speed: f32) -> u32 {
        self.unshown += elapsed * speed;
        self.exact = false;
        self.pace.freeze(self.view.hit_stop());
        self.pace.ticks_due(elapsed, self.tick_hz * speed)
    }

    /// Lets the picture move on by `ticks` while the match is paused, and gives them back.
    pub fn step_by(&mut self, ticks: u32) -> u32 {
        self.unshown += ticks as f32 / self.tick_hz;
        self.exact = true;
        ticks
    }

    /// Takes in the tick that `game` has just played. `scores` say whom the host credits.
    pub fn follow(&mut self, game: &Match, scores: &[Scored]) {
        self.view.observe(&game.observation(), game.callouts().iter().copied());
        if let Some(scored) = scores.iter().rfind(|scored| scored.tick == game.observation().tick) {
            self.view.credit(scored.player, scored.own_goal);
        }
        self.thoughts.absorb(&mut self.notes, game.observation().tick);
    }

    /// Shows `game` as it stands, after a change between ticks.
    pub fn refresh(&mut self, game: &Match) {
        self.view.observe(&Observation { events: &[], ..game.observation() }, []);
    }

    /// Keeps the camera and effects where they are for this frame.
    pub fn hold_still(&mut self) {
        self.unshown = 0.0;
    }

    pub fn draw(&mut self, art: &Art, Trimmings { people, hud, shake, framing }: Trimmings) {
        let seconds = std::mem::take(&mut self.unshown);
        let blend = if self.exact { 1.0 } else { self.pace.blend() };
        self.view.draw(art, &DrawOptions { blend, seconds, people, hud, shake, framing });
    }
}
