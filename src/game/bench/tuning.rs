//! Profile values that have been changed in the panel and not saved yet.

use crate::game::session::Session;
use crate::math::Seconds;
use crate::model::{FighterId, SetupError, Team};
use crate::profile::{Key, Personality, Scope, Setting};
use crate::runner::{Change, Player};
use std::sync::Arc;

/// A slider being dragged reaches the match this often. Each change is kept in its replay.
const APPLY_EVERY: Seconds = 0.2;

/// The unsaved changes of a match.
#[derive(Debug, Default)]
pub struct Tuning {
    /// Where the next change applies.
    pub scope: Scope,
    /// What the designer has typed to find a parameter.
    pub filter: String,
    /// Oldest first.
    edits: Vec<Edit>,
    stale: bool,
    since_applied: Seconds,
}

/// One value for the bots of one team that share a profile. The rivals keep the old one, to be
/// measured against.
#[derive(Clone, Debug)]
struct Edit {
    team: Team,
    profile: String,
    scope: Scope,
    setting: Setting,
}

impl Edit {
    fn concerns(&self, player: &Player) -> bool {
        self.team == player.team && self.profile == player.personality.name()
    }
}

impl Tuning {
    /// The changes for `player` and their like, oldest first.
    pub fn changes(&self, player: &Player) -> impl Iterator<Item = (Scope, &Setting)> {
        self.edits
            .iter()
            .filter(|edit| edit.concerns(player))
            .map(|edit| (edit.scope, &edit.setting))
    }

    /// The personality of `player`, as loaded, with the changes on top.
    pub fn tuned(&self, player: &Player) -> Arc<Personality> {
        let edits: Vec<&Edit> = self.edits.iter().filter(|edit| edit.concerns(player)).collect();
        edits.chunk_by(|a, b| a.scope == b.scope).fold(player.personality.clone(), |tuned, run| {
            let settings: Vec<Setting> = run.iter().map(|edit| edit.setting.clone()).collect();
            Arc::new(tuned.with_in(run[0].scope, &settings))
        })
    }

    /// Changes a value for `player` and their like, within the present scope.
    pub fn set(&mut self, player: &Player, setting: Setting) {
        let scope = self.scope;
        self.edits.retain(|e| {
            !(e.concerns(player) && e.scope == scope && e.setting.key() == setting.key())
        });
        let profile = player.personality.name().to_owned();
        self.edits.push(Edit { team: player.team, profile, scope, setting });
        self.stale = true;
    }

    /// Takes back the changes to `key`, or all of them.
    pub fn undo(&mut self, player: &Player, key: Option<Key>) {
        self.edits
            .retain(|e| !(e.concerns(player) && key.is_none_or(|key| key == e.setting.key())));
        self.stale = true;
    }

    /// The match has been loaded or started again, and has lost the changes.
    pub fn reapply(&mut self) {
        self.stale = true;
    }

    /// Lets `elapsed` seconds pass, and gives the match's bots whatever they lack.
    pub fn apply(&mut self, session: &mut Session, elapsed: Seconds) -> Result<(), SetupError> {
        self.since_applied += elapsed;
        if !self.stale || self.since_applied < APPLY_EVERY {
            return Ok(());
        }
        (self.stale, self.since_applied) = (false, 0.0);
        let tuned: Vec<_> = session.as_loaded().iter().map(|player| self.tuned(player)).collect();
        for (who, tuned) in (0..).map(FighterId).zip(tuned) {
            if session.game.players()[who.index()].personality != tuned {
                session.game.apply(Change::Personality(who, tuned))?;
            }
        }
        Ok(())
    }
}
