use super::replay::{CHECKPOINT, Entry};
use super::{Fixture, Match, Replay, ReplayError};
use crate::explain::Notes;
use crate::math::{Tick, Ticks};
use crate::model::{FighterId, Input};
use std::sync::Arc;

/// The most saved states kept for seeking.
const MAX_BOOKMARKS: Ticks = 64;

/// A [`Replay`] that is known to reproduce its match, and a place in it.
#[derive(Clone)]
pub struct Playback {
    replay: Arc<Replay>,
    cursor: Cursor,
    /// In order, from the start.
    bookmarks: Arc<[Cursor]>,
}

#[derive(Clone)]
struct Cursor {
    game: Match,
    pads: Vec<(FighterId, Input)>,
    next_entry: usize,
}

impl Cursor {
    fn tick(&self) -> Tick {
        self.game.observation().tick
    }

    fn step(&mut self, replay: &Replay, notes: &mut Notes) -> Result<(), ReplayError> {
        while let Some((tick, entry)) = replay.journal.entries.get(self.next_entry)
            && *tick <= self.tick()
        {
            match *entry {
                Entry::Pad(who, pad) => {
                    self.pads.retain(|&(holder, _)| holder != who);
                    self.pads.push((who, pad));
                }
                Entry::Change(ref change) => self.game.apply(change.clone())?,
            }
            self.next_entry += 1;
        }
        self.game.step(&self.pads, notes);
        Ok(())
    }
}

impl Playback {
    /// Plays `replay` through and checks every hash in it, then stands at its start.
    pub fn verify(replay: Replay) -> Result<Self, ReplayError> {
        let game = Fixture::new(replay.plan.clone())?.start(replay.seed);
        let mut cursor = Cursor { game, pads: Vec::new(), next_entry: 0 };
        let mut bookmarks = vec![cursor.clone()];
        let spacing = CHECKPOINT.max(replay.ticks() / MAX_BOOKMARKS);
        let mut checkpoints = replay.journal.checkpoints.iter();
        let diverged =
            |tick| ReplayError::Diverged { tick, program: replay.header.program.clone() };
        for tick in 1..=replay.ticks() {
            cursor.step(&replay, &mut Notes::default())?;
            if tick.is_multiple_of(CHECKPOINT) && checkpoints.next() != Some(&cursor.game.hash()) {
                return Err(diverged(tick));
            }
            if tick.is_multiple_of(spacing) {
                bookmarks.push(cursor.clone());
            }
        }
        if cursor.game.hash() != replay.hash {
            return Err(diverged(replay.ticks()));
        }
        let cursor = bookmarks[0].clone();
        Ok(Self { replay: Arc::new(replay), cursor, bookmarks: bookmarks.into() })
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The match at the present place.
    pub fn game(&self) -> &Match {
        &self.cursor.game
    }

    /// Whether the recording has run out.
    pub fn at_end(&self) -> bool {
        self.cursor.tick() >= self.replay.ticks()
    }

    /// Plays one tick, unless the recording has run out.
    pub fn step(&mut self, notes: &mut Notes) {
        if !self.at_end() {
            self.cursor.step(&self.replay, notes).expect("the whole replay has been verified");
        }
    }

    /// Jumps to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: Tick) {
        let before = self.bookmarks.partition_point(|bookmark| bookmark.tick() <= tick);
        let bookmark = &self.bookmarks[before - 1];
        if !(bookmark.tick()..=tick).contains(&self.cursor.tick()) {
            self.cursor = bookmark.clone();
        }
        while self.cursor.tick() < tick && !self.at_end() {
            self.step(&mut Notes::default());
        }
    }
}
