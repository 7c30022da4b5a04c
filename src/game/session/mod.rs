//! A match on the couch: people in its seats, its files watched and its figures counted.
//! Nothing here needs a window.

mod reload;
mod seating;
#[cfg(test)]
mod tests;
mod watch;

use super::party::{MAX_PEOPLE, Party};
use super::summary::Summary;
use crate::analysis::{Scene, Scored, Tally};
use crate::explain::Notes;
use crate::level::Level;
use crate::model::{FighterId, PerTeam};
use crate::runner::{Fixture, LoadError, Loaded, Match, MatchRequest};
use watch::Watch;

/// A match that is ready for the window.
pub struct Session {
    pub(super) game: Match,
    /// The match as it would start again.
    start: Match,
    /// The players who were set aside for people.
    reserved: Vec<FighterId>,
    /// Each person's player, by seat.
    seats: [Option<FighterId>; MAX_PEOPLE],
    /// The same, with the players that bots are only minding until a pad is back.
    kept: [Option<FighterId>; MAX_PEOPLE],
    /// One for each stretch between reloads, the present one last.
    tallies: Vec<Tally>,
    files: Option<Files>,
}

/// What a match was read from.
struct Files {
    request: MatchRequest,
    fixture: Fixture,
    level: Level,
    watch: Watch,
}

impl Session {
    /// Any prepared match, such as a drill. People play `people`, keyboard first, then pads.
    pub fn prepared(game: Match, people: &[FighterId]) -> Self {
        Self {
            start: game.clone(),
            game,
            reserved: people.to_vec(),
            seats: Default::default(),
            kept: Default::default(),
            tallies: vec![Tally::default()],
            files: None,
        }
    }

    /// The match that `request` was `loaded` as. It is recorded, and follows edits to its files.
    pub fn requested(request: MatchRequest, loaded: Loaded, seed: u64) -> Result<Self, LoadError> {
        let fixture = Fixture::new(loaded.plan)?;
        let mut watch = Watch::default();
        watch.add(loaded.files);
        let game = recorded(&fixture, seed);
        let people = game.people().to_vec();
        let files = Some(Files { request, fixture, level: loaded.level, watch });
        Ok(Self { files, ..Self::prepared(game, &people) })
    }

    /// Deals the reserved players to the seats in this order.
    pub fn seated_in_order(self, reserved: Vec<FighterId>) -> Self {
        Self { reserved, ..self }
    }

    /// Starts again, on the same seed or else the next.
    pub(super) fn restart(&mut self, next_seed: bool) {
        if let Some(files) = self.files.as_ref().filter(|_| next_seed) {
            self.start = recorded(&files.fixture, self.start.seed().wrapping_add(1));
        }
        self.game = self.start.clone();
        (self.seats, self.kept) = Default::default();
        self.tallies = vec![Tally::default()];
    }

    /// Plays one tick with what the people are pressing.
    pub(super) fn step(&mut self, party: &mut Party, notes: &mut Notes) {
        let (seen, arena) = (self.game.observation(), &self.game.setup().arena);
        let pads = party.people_mut().iter_mut().filter_map(|person| {
            let me = seen.fighter(self.seats[person.seat]?)?;
            Some((me.id, person.hands.next_input(me, seen.ball, arena)))
        });
        let pads: Vec<_> = pads.collect();
        self.game.step(&pads, notes);
        if let Some(tally) = self.tallies.last_mut() {
            tally.observe(&Scene::of(&self.game));
        }
    }

    pub(super) fn level(&self) -> Option<&Level> {
        self.files.as_ref().map(|files| &files.level)
    }

    pub(super) fn seats(&self) -> &[Option<FighterId>] {
        &self.seats
    }

    pub(super) fn sizes(&self) -> PerTeam<usize> {
        PerTeam::from_fn(|team| self.game.plan().size(team))
    }

    pub(super) fn scores(&self) -> &[Scored] {
        self.tallies.last().map_or(&[], Tally::scores)
    }

    pub(super) fn summary(&self) -> Summary {
        Summary::new(&self.game, &self.tallies, &self.seats)
    }
}

fn recorded(fixture: &Fixture, seed: u64) -> Match {
    let mut game = fixture.start(seed);
    game.record();
    game
}
