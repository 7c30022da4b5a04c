//! The bots who play behind the menus, on the match that is being set up.

use super::monitor::{Monitor, Trimmings};
use super::view::{Art, Framing};
use crate::explain::Notes;
use crate::math::{Seconds, Ticks};
use crate::runner::{Fixture, LoadError, Match, MatchRequest};

/// A choice must stand this long before it is loaded, so that scrolling stays smooth.
const SETTLE: Seconds = 0.2;
/// Played unseen, so that the picture opens on play and not on a countdown.
const HEAD_START: Ticks = 300;

#[derive(Default)]
pub struct Backdrop {
    wanted: Option<MatchRequest>,
    /// Until `wanted` is loaded.
    wait: Option<Seconds>,
    playing: Option<(Match, Monitor)>,
}

impl Backdrop {
    /// Plays on for `elapsed` seconds, and changes to `request` once that has settled.
    pub fn advance(
        &mut self,
        mut request: MatchRequest,
        elapsed: Seconds,
        seed: u64,
    ) -> Result<(), LoadError> {
        (request.teams.home.people, request.teams.away.people) = (0, 0);
        request.rules = Default::default();
        if self.wanted.as_ref() != Some(&request) {
            self.wait = Some(if self.playing.is_some() { SETTLE } else { 0.0 });
        }
        let request = self.wanted.insert(request);
        if let Some((game, monitor)) = &mut self.playing {
            for _ in 0..monitor.ticks_due(elapsed, 1.0) {
                game.step(&[], &mut monitor.notes);
                monitor.view.observe(&game.observation(), []);
                if game.is_over() {
                    self.wait = Some(0.0);
                }
            }
        }
        self.wait = self.wait.map(|wait| wait - elapsed);
        if self.wait.take_if(|wait| *wait <= 0.0).is_some() {
            self.playing = None;
            let loaded = request.load()?;
            let mut game = Fixture::new(loaded.plan)?.start(seed);
            (0..HEAD_START).for_each(|_| game.step(&[], &mut Notes::default()));
            let monitor = Monitor::new(&game, Some(&loaded.level));
            self.playing = Some((game, monitor));
        }
        Ok(())
    }

    pub fn draw(&mut self, art: &Art, framing: Framing) {
        if let Some((_, monitor)) = &mut self.playing {
            monitor.draw(art, Trimmings { framing, ..Trimmings::default() });
        }
    }
}
