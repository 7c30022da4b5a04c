//! Profile values that have been changed in the panel and not saved yet.

use crate::cli::save_profile;
use crate::game::session::Session;
use crate::game::settings::unused_path;
use crate::math::Seconds;
use crate::model::{FighterId, SetupError, Team};
use crate::profile::{Key, Origin, Personality, Scope, Setting};
use crate::runner::{Change, Player};
use anyhow::Context;
use std::path::{Path, PathBuf};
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

/// The last file that `personality` was read from, unless it is wholly built in.
pub fn own_file(personality: &Personality) -> Option<&str> {
    personality.origins().iter().rev().find_map(|origin| match origin {
        Origin::File(path) => Some(path.as_str()),
        _ => None,
    })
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
        let runs = self.runs(player).into_iter();
        runs.fold(player.personality.clone(), |tuned, (scope, settings)| {
            Arc::new(tuned.with_in(scope, &settings))
        })
    }

    /// The changes for `player` in order, with neighbours of one scope together.
    fn runs(&self, player: &Player) -> Vec<(Scope, Vec<Setting>)> {
        let changes: Vec<_> = self.changes(player).collect();
        let runs = changes.chunk_by(|a, b| a.0 == b.0);
        runs.map(|run| (run[0].0, run.iter().map(|change| change.1.clone()).collect())).collect()
    }

    /// Writes the changes for `player` into their profile's file, and says what happened. A
    /// built-in profile gets a new file in `folder`, which the team plays from then on.
    pub fn save(
        &mut self,
        session: &mut Session,
        player: &Player,
        folder: &Path,
    ) -> anyhow::Result<String> {
        let (personality, own) = (&player.personality, own_file(&player.personality));
        let path = match own {
            Some(file) => PathBuf::from(file),
            None => {
                std::fs::create_dir_all(folder)
                    .with_context(|| format!("cannot make {}", folder.display()))?;
                let stem = format!("{}_tuned", personality.name().replace('+', "_"));
                unused_path(folder, &stem, "json")
            }
        };
        for (scope, settings) in self.runs(player) {
            save_profile(&path, personality.name(), scope, &settings)?;
        }
        let mut news = format!("Saved {}", path.display());
        // The layers above the file's: a difficulty joined with `+`, and `--home-set`.
        let origins = personality.origins().iter().rev();
        let above: Vec<_> =
            origins.take_while(|o| own.is_some() && matches!(o, Origin::BuiltIn(_))).collect();
        for layer in personality.layers() {
            let stronger = layer.origin == Origin::Override || above.contains(&&layer.origin);
            for (scope, setting) in self.changes(player).filter(|_| stronger) {
                let same_key = layer.settings.iter().any(|other| other.key() == setting.key());
                if same_key && layer.scope.overlap(scope).is_some() {
                    news +=
                        &format!("\nIn this match, {layer} still sets {}.", setting.key().name());
                }
            }
        }
        if own.is_some() || session.switch_profile(player, &path.to_string_lossy()) {
            // The reload that follows brings them back from the file.
            self.edits.retain(|edit| !edit.concerns(player));
        }
        Ok(news)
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
