//! Live editing: a saved file changes the match that is being played.

use super::{Session, recorded};
use crate::analysis::Tally;
use crate::math::{Seconds, Ticks};
use crate::model::{FighterId, Phase, SetupError};
use crate::profile::BASE;
use crate::runner::{Change, LoadError, Match, Player};

impl Session {
    /// Lets `elapsed` seconds pass, and reloads the match if one of its files has been saved.
    /// Gives the new version's warnings, or why the old one plays on.
    pub(in crate::game) fn follow_files(
        &mut self,
        elapsed: Seconds,
    ) -> Option<Result<Vec<String>, LoadError>> {
        self.files.as_mut()?.watch.saved(elapsed).then(|| self.reload())
    }

    /// The players as their files describe them.
    pub(in crate::game) fn as_loaded(&self) -> &[Player] {
        self.start.players()
    }

    /// Has the bots of `player`'s team and profile play the profile `file` from the next reload.
    /// False if the match was not asked for that profile by name, as when a sport point chose it.
    pub(in crate::game) fn switch_profile(&mut self, player: &Player, file: &str) -> bool {
        let Some(files) = &mut self.files else { return false };
        let names = &mut files.request.teams[player.team].profiles;
        if names.is_empty() {
            names.push(BASE.to_owned());
        }
        let old = names.iter_mut().filter(|name| name.trim() == player.personality.name());
        files.watch.prompt();
        old.map(|name| file.clone_into(name)).count() > 0
    }

    fn reload(&mut self) -> Result<Vec<String>, LoadError> {
        let Some(files) = &mut self.files else { return Ok(Vec::new()) };
        let loaded = files.request.load().inspect_err(|error| files.watch.add(blamed(error)))?;
        let fixture = files.fixture.replanned(loaded.plan)?;
        let start = recorded(&fixture, self.start.seed());
        let same_ground =
            start.setup() == self.game.setup() && start.plan().looks == self.game.plan().looks;
        if same_ground {
            let (old, new) = (self.start.players(), start.players());
            for (who, (old, new)) in (0..).map(FighterId).zip(old.iter().zip(new)) {
                if new.personality != old.personality {
                    self.game.apply(Change::Personality(who, new.personality.clone()))?;
                }
                if new.kit != old.kit {
                    self.game.apply(Change::Character(who, new.kit))?;
                }
            }
        } else if !self.game.is_over() {
            self.game = carried_over(&self.game, start.clone())?;
            self.tallies.push(Tally::default());
        }
        files.watch.add(loaded.files);
        (files.fixture, files.level, self.start) = (fixture, loaded.level, start);
        Ok(loaded.warnings)
    }
}

/// The files that `error` names. The match may never have read them, and mending one must count.
fn blamed(error: &LoadError) -> Vec<std::path::PathBuf> {
    match error {
        LoadError::Profile(error) => {
            error.problems.iter().map(|p| p.file.as_str().into()).collect()
        }
        LoadError::Character(error) => vec![error.file.as_str().into()],
        _ => Vec::new(),
    }
}

/// `fresh` with the seats, score and clock of `old`, and in open play its positions too.
fn carried_over(old: &Match, mut fresh: Match) -> Result<Match, SetupError> {
    let seen = old.observation();
    for (who, player) in (0..).map(FighterId).zip(old.players()) {
        fresh.apply(Change::Seat(who, player.seat))?;
    }
    let ticks_left = seen.ticks_left.unwrap_or(Ticks::MAX);
    fresh.apply(Change::Scoreboard { score: seen.score, ticks_left })?;
    let (was, is) = (&old.setup().arena, &fresh.setup().arena);
    if seen.phase == Phase::Live && (was.view, was.sport()) == (is.view, is.sport()) {
        let briefing = fresh.briefing().clone();
        fresh.apply(Change::GoLive)?;
        for fighter in seen.fighters {
            // A block may have been drawn where they stood.
            let kit = fresh.players()[fighter.id.index()].kit;
            let position = briefing.routes().footing(kit, fighter.position);
            fresh.apply(Change::PlaceFighter {
                who: fighter.id,
                position,
                velocity: fighter.velocity,
            })?;
        }
        if let Some(ball) = seen.ball {
            fresh.apply(Change::PlaceBall { position: ball.position, velocity: ball.velocity })?;
        }
    }
    Ok(fresh)
}
