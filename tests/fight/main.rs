//! The fighting AI in whole matches and small scenes.
#![cfg(feature = "analysis")]

mod files;
mod parameters;
mod profiles;
mod scenarios;

use critterball::explain::Notes;
use critterball::runner::{Match, MatchRequest};

fn request(level: &str, size: usize, home: &str, away: &str) -> MatchRequest {
    let mut request = MatchRequest::new(level, size);
    request.teams.home.profiles = vec![home.into()];
    request.teams.away.profiles = vec![away.into()];
    request
}

/// Plays to the final whistle, showing `watch` every tick.
fn play_out(mut game: Match, mut watch: impl FnMut(&Match)) -> Match {
    let mut notes = Notes::default();
    while !game.is_over() {
        game.step(&[], &mut notes);
        watch(&game);
    }
    game
}
