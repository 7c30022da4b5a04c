//! How long a search goes on.

use crate::cli::progress::match_count;
use clap::Args;
use std::time::{Duration, Instant};

const LONGEST_MINUTES: f64 = 7.0 * 24.0 * 60.0;

#[derive(Args, Clone, Copy, Debug)]
pub struct Budget {
    /// Search for about this long
    #[arg(long, value_name = "M", default_value = "4", value_parser = minutes)]
    minutes: Duration,
    /// Search for about this many matches instead, which gives the same result on any machine
    #[arg(long, value_name = "N", value_parser = match_count(), conflicts_with = "minutes")]
    matches: Option<u64>,
}

pub struct Clock {
    budget: Budget,
    started: Instant,
    /// When the last round ended.
    lap: Duration,
}

impl Budget {
    pub fn start(self) -> Clock {
        Clock { budget: self, started: Instant::now(), lap: Duration::ZERO }
    }
}

impl Clock {
    pub fn seconds(&self) -> u64 {
        self.started.elapsed().as_secs()
    }

    /// Ends a round after `played` matches in all. If there is room for another, returns about
    /// how many the whole search will play. The first round always has room.
    pub fn expected_matches(&mut self, played: u64) -> Option<u64> {
        let now = self.started.elapsed();
        let before = std::mem::replace(&mut self.lap, now);
        let Budget { minutes, matches } = self.budget;
        let by_time = || (played as f64 * minutes.div_duration_f64(now)) as u64;
        let has_room = matches.map_or(now + (now - before) < minutes, |most| played < most);
        (has_room || before.is_zero()).then(|| matches.unwrap_or_else(by_time))
    }
}

fn minutes(typed: &str) -> Result<Duration, String> {
    let minutes = typed.trim().parse().ok().filter(|m| (0.0..=LONGEST_MINUTES).contains(m));
    let time = minutes.map(|minutes: f64| Duration::from_secs_f64(60.0 * minutes));
    time.ok_or_else(|| format!("expected minutes, from 0 to {LONGEST_MINUTES}"))
}
