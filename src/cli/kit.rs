//! `critterball kit`

use super::{output, write_atomically};
use crate::{cast, level, profile};
use anyhow::Context;
use clap::Args;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Args, Debug)]
pub struct Options {
    /// Where to put it. Files that are already there are never changed
    folder: PathBuf,
}

pub fn run(Options { folder }: &Options) -> anyhow::Result<()> {
    let (mut written, mut kept) = (0, 0);
    for (name, contents) in files() {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() {
            kept += 1;
            if fs::read(&path).ok() != Some(contents) {
                output::print(format_args!(
                    "Kept {}, which differs from the built-in one.",
                    path.display()
                ))?;
            }
            continue;
        }
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
        write_atomically(&path, &contents)?;
        written += 1;
    }
    let levels = folder.join("levels");
    output::print(format_args!(
        "Files written: {written}. Already there: {kept}.\nOpen {} in Tiled 1.10 or later, then {}.",
        levels.join("critterball.tiled-project").display(),
        levels.join("starter").join("starter.tmx").display(),
    ))
}

fn files() -> Vec<(PathBuf, Vec<u8>)> {
    let json = |folder: &str, name: &str, text: &str| {
        (Path::new(folder).join(format!("{name}.json")), text.into())
    };
    let levels = level::kit()
        .into_iter()
        .map(|(path, bytes)| (Path::new("levels").join(path), bytes.to_vec()));
    let profiles = profile::built_ins().map(|(name, text)| json("ai_profiles", name, text));
    let schema = json("ai_profiles", "profile.schema", &format!("{:#}\n", profile::schema()));
    let characters =
        cast::NAMES.iter().filter_map(|name| Some(json("characters", name, cast::source(name)?)));
    let plays = json("set_plays", profile::Playbook::STANDARD, profile::Playbook::default().json());
    levels.chain(profiles).chain([schema, plays]).chain(characters).collect()
}
