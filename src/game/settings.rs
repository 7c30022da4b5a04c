//! What the game remembers between runs.

use super::controls::Bindings;
use super::programme::Programme;
use crate::cli::write_atomically;
use crate::model::{MAX_TEAM, Team};
use crate::text;
use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 1 << 20;
/// The loudest step of the volume.
pub const FULL_VOLUME: u8 = 10;

/// The options, the controls and the last set-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    pub volume: u8,
    pub shake: bool,
    pub goal_replays: bool,
    pub full_screen: bool,
    pub bindings: Bindings,
    pub programme: Programme,
    /// By seat.
    pub favourites: BTreeMap<usize, Favourite>,
}

/// How a seat played last time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Favourite {
    pub team: Team,
    pub character: String,
}

/// The file that settings are kept in.
#[derive(Debug)]
pub struct SettingsFile {
    /// `None` if there is nowhere that is safe to write.
    path: Option<PathBuf>,
    saved: Settings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            volume: 7,
            shake: true,
            goal_replays: true,
            full_screen: false,
            bindings: Bindings::default(),
            programme: Programme::default(),
            favourites: BTreeMap::new(),
        }
    }
}

/// The player's own folder, which holds their settings, levels, profiles and replays.
pub fn own_folder() -> Option<PathBuf> {
    dirs::config_dir().map(|config| config.join("critterball"))
}

/// The first of `stem.extension`, `stem-2.extension` and so on that `folder` does not hold.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let name =
        |n| if n == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{n}.{extension}") };
    (1..)
        .map(|n: u64| folder.join(name(n)))
        .find(|path| !path.exists())
        .expect("numbers outlast files")
}

impl Settings {
    fn read(path: &Path) -> anyhow::Result<Self> {
        let mut bytes = Vec::new();
        match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            file => file?.take(LARGEST_FILE).read_to_end(&mut bytes)?,
        };
        let json: serde_json::Value = serde_json::from_str(&text::decode(&bytes))?;
        let version = &json["version"];
        ensure!(*version == VERSION, "version: expected {VERSION}, found {version}");
        let settings: Self = serde_path_to_error::deserialize(json)?;
        let Programme { allies, rivals, minutes, best_of, .. } = &settings.programme;
        let ranges = [
            ("volume", settings.volume.into(), 0..=FULL_VOLUME.into()),
            ("programme.allies.size", allies.size, 1..=MAX_TEAM),
            ("programme.rivals.size", rivals.size, 1..=MAX_TEAM),
            ("programme.minutes", *minutes as usize, 1..=90),
            ("programme.best_of", *best_of as usize, 1..=9),
        ];
        for (field, value, range) in ranges {
            ensure!(
                range.contains(&value),
                "{field}: expected {} to {}",
                range.start(),
                range.end()
            );
        }
        Ok(settings)
    }
}

impl SettingsFile {
    /// Reads the settings in `folder`. A file that cannot be used is set aside, never written
    /// over, and the message says so.
    pub fn open(folder: Option<&Path>) -> (Self, Option<String>) {
        let mut file =
            Self { path: folder.map(|f| f.join("settings.json")), saved: Settings::default() };
        let (Some(folder), Some(path)) = (folder, file.path.clone()) else { return (file, None) };
        let complaint =
            Settings::read(&path).map(|settings| file.saved = settings).err().map(|error| {
                let aside = unused_path(folder, "settings-unreadable", "json");
                let outcome = match fs::rename(&path, &aside) {
                    Ok(()) => format!("It is kept as {}", aside.display()),
                    Err(_) => {
                        file.path = None;
                        "It is left alone, and changes will not be saved".to_owned()
                    }
                };
                format!("{}: {error}. {outcome}; the standard settings apply.", path.display())
            });
        (file, complaint)
    }

    /// The settings as last read or saved.
    pub fn settings(&self) -> &Settings {
        &self.saved
    }

    /// Saves `settings` if they have changed. A failure is reported once for each change.
    pub fn save(&mut self, settings: &Settings) -> anyhow::Result<()> {
        let Some(path) = self.path.as_ref().filter(|_| *settings != self.saved) else {
            return Ok(());
        };
        self.saved = settings.clone();
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        write_atomically(path, (serde_json::to_string_pretty(settings)? + "\n").as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::controls::{Control, Layout};

    #[test]
    fn settings_come_back_as_saved_even_after_an_editor_adds_a_mark_and_windows_line_ends() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("new");
        let mut settings = Settings { volume: 2, ..Settings::default() };
        settings.bindings.rebind(Layout::RightKeys, Control::Jump, "Kp0");
        settings.favourites.insert(1, Favourite { team: Team::Away, character: "frog".into() });
        SettingsFile::open(Some(&folder)).0.save(&settings).unwrap();

        let path = folder.join("settings.json");
        let edited = fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
        fs::write(&path, format!("\u{feff}{edited}")).unwrap();
        let (file, complaint) = SettingsFile::open(Some(&folder));
        assert_eq!((file.settings(), complaint), (&settings, None));
    }

    #[test]
    fn every_unusable_file_is_kept_and_its_fault_named() {
        let folder = tempfile::tempdir().unwrap();
        let cases = [
            (r#"{"version": 1, "volume"#, "line 1"),
            (r#"{"version": 2, "haptics": true}"#, "version: expected 1, found 2"),
            (r#"{"version": 1, "shake": "no"}"#, "shake"),
            (r#"{"version": 1, "programme": {"minuets": 2}}"#, "minuets"),
            (r#"{"version": 1, "programme": {"rivals": {"size": 12}}}"#, "expected 1 to 11"),
        ];
        for (broken, cause) in cases {
            let aside = unused_path(folder.path(), "settings-unreadable", "json");
            fs::write(folder.path().join("settings.json"), broken).unwrap();
            let (mut file, complaint) = SettingsFile::open(Some(folder.path()));
            assert!(complaint.as_ref().unwrap().contains(cause), "{complaint:?}");
            file.save(&Settings { volume: 1, ..Settings::default() }).unwrap();
            assert_eq!(fs::read_to_string(aside).unwrap(), broken);
        }
    }
}
