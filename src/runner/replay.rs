//! A match as a file: its plan, its seed, what people pressed, and hashes to check it by.
//!
//! Bots' inputs are not stored, since the same program works them out again.

use super::{Change, Plan};
use crate::math::{Tick, Ticks};
use crate::model::{FighterId, Input, MAX_FIGHTERS, SetupError};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};

const FORMAT: &str = "critterball replay";
const VERSION: u32 = 1;
/// The most JSON that a file may unpack to.
const MAX_BYTES: u64 = 64 << 20;
/// Ticks from one stored hash to the next.
pub(super) const CHECKPOINT: Ticks = 300;

/// All that is needed to play a match again. [`Playback`](super::Playback) does that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub(super) header: Header,
    pub(super) plan: Plan,
    pub(super) seed: u64,
    pub(super) journal: Journal,
    pub(super) hash: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Header {
    format: String,
    version: u32,
    /// The version of the program that recorded it.
    pub program: String,
}

/// What came into a match from outside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Journal {
    pub ticks: Ticks,
    /// In order. A pad is listed only when it changes.
    pub entries: Vec<(Tick, Entry)>,
    pub checkpoints: Vec<u64>,
    #[serde(skip)]
    pads: [Input; MAX_FIGHTERS],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Pad(FighterId, Input),
    Change(Change),
}

/// Why a replay cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The file is something else, or has been cut short or altered.
    #[error("not a replay, or a damaged one: {0}")]
    Unreadable(String),
    /// The file has another format.
    #[error("this is a version {0} replay, and this program reads version {VERSION}")]
    Version(u32),
    /// The file holds a match that cannot be played.
    #[error("the replay holds a match that cannot be played: {0}")]
    Unplayable(#[from] SetupError),
    /// Playing it again gives a different match.
    #[error(
        "the match cannot be reproduced: it differs from the recording by tick {tick}. \
         Play it with the build of critterball {program} that recorded it"
    )]
    Diverged {
        /// The first checkpoint that differs.
        tick: Tick,
        /// The version of the program that recorded it.
        program: String,
    },
}

impl Journal {
    pub fn pad(&mut self, tick: Tick, who: FighterId, pad: Input) {
        if std::mem::replace(&mut self.pads[who.index()], pad) != pad {
            self.entries.push((tick, Entry::Pad(who, pad)));
        }
    }

    pub fn change(&mut self, tick: Tick, change: Change) {
        self.entries.push((tick, Entry::Change(change)));
    }

    pub fn stepped(&mut self, hash: u64) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(CHECKPOINT) {
            self.checkpoints.push(hash);
        }
    }
}

impl Replay {
    pub(super) fn new(plan: Plan, seed: u64, journal: Journal, hash: u64) -> Self {
        let program = env!("CARGO_PKG_VERSION").to_owned();
        let header = Header { format: FORMAT.to_owned(), version: VERSION, program };
        Self { header, plan, seed, journal: Journal { pads: Default::default(), ..journal }, hash }
    }

    /// Reads a replay file.
    pub fn read(file: impl Read) -> Result<Self, ReplayError> {
        #[derive(Deserialize)]
        struct Envelope {
            header: Header,
        }
        let unreadable = |cause: &dyn std::fmt::Display| ReplayError::Unreadable(cause.to_string());
        let mut json = Vec::new();
        let mut unpacked = GzDecoder::new(file).take(MAX_BYTES + 1);
        if unpacked.read_to_end(&mut json).map_err(|error| unreadable(&error))? as u64 > MAX_BYTES {
            return Err(unreadable(&format!("it unpacks to over {} MB", MAX_BYTES >> 20)));
        }
        let Envelope { header } = serde_json::from_slice(&json).map_err(|e| unreadable(&e))?;
        match header {
            Header { format, .. } if format != FORMAT => Err(unreadable(&"its header is wrong")),
            Header { version: VERSION, .. } => {
                serde_json::from_slice(&json).map_err(|error| unreadable(&error))
            }
            Header { version, .. } => Err(ReplayError::Version(version)),
        }
    }

    /// Writes a replay file: JSON, packed with gzip.
    pub fn write(&self, file: impl Write) -> io::Result<()> {
        let mut packed = GzEncoder::new(file, Compression::default());
        packed.write_all(&serde_json::to_vec(self)?)?;
        packed.finish().map(drop)
    }

    /// The plan that the match started from.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The match's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many ticks were recorded.
    pub fn ticks(&self) -> Ticks {
        self.journal.ticks
    }

    /// The match's hash after the last of them.
    pub fn hash(&self) -> u64 {
        self.hash
    }
}
