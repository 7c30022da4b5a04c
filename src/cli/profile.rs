//! `critterball profile`

use super::options::setting;
use super::output::{self, table};
use crate::model::{Role, Sport};
use crate::profile::{Key, Personality, Setting, built_ins};
use crate::runner::ProfileFiles;
use crate::text;
use clap::Args;
use serde_json::{Value, json};

#[derive(Args, Debug)]
pub struct Options {
    /// A built-in profile or a file's path; a+b combines two. Leave it out to list the built-in ones
    profile: Option<String>,
    /// football, basketball or brawl
    #[arg(long, default_value = "football", value_parser = sport)]
    sport: Sport,
    /// forward, defender or halfback
    #[arg(long, default_value = "halfback", value_parser = role)]
    role: Role,
    /// A value that beats every overlay, as with --home-set; repeatable
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    set: Vec<Setting>,
    /// Leave out the values that nothing sets
    #[arg(long)]
    changed: bool,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

fn sport(typed: &str) -> Result<Sport, &'static str> {
    let found = Sport::ALL.into_iter().find(|sport| sport.name() == text::fold(typed));
    found.ok_or("expected football, basketball or brawl")
}

fn role(typed: &str) -> Result<Role, &'static str> {
    let found = Role::ALL.into_iter().find(|role| role.name() == text::fold(typed));
    found.ok_or("expected forward, defender or halfback")
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let Some(name) = &options.profile else { return list(options.json) };
    let &Options { sport, role, .. } = options;
    let personality = Personality::load(name, &ProfileFiles)?.with(&options.set);
    let values = Key::all().filter_map(|key| {
        let set_by = personality.set_by(key, sport, role).map(ToString::to_string);
        let set_by = set_by.or_else(|| (!options.changed).then(|| "default".to_owned()))?;
        Some((key.read(personality.profile(sport, role)), set_by))
    });
    if options.json {
        let entry = |(setting, set_by): (Setting, String)| {
            (setting.key().name(), json!({"value": setting.json(), "set_by": set_by}))
        };
        return output::print_json(&values.map(entry).collect::<Value>());
    }
    let rows = values.map(|(s, set_by)| vec![s.key().name().to_owned(), s.value_text(), set_by]);
    let origins: Vec<String> = personality.origins().iter().map(ToString::to_string).collect();
    output::print(format_args!(
        "{} as a {} in {}\nread from, weakest first: {}\n\n{}",
        personality.name(),
        role.name(),
        sport.name(),
        origins.join(", "),
        table(&["Key", ">Value", "Set by"], rows),
    ))
}

fn list(as_json: bool) -> anyhow::Result<()> {
    let all = built_ins().map(|(name, _)| Personality::built_in(name));
    let all: Vec<Personality> = all.collect::<Result<_, _>>()?;
    let described = all.iter().map(|one| (one.name(), one.description()));
    if as_json {
        return output::print_json(&described.collect::<Value>());
    }
    let rows = described.map(|(name, description)| vec![name.to_owned(), description.to_owned()]);
    output::print(table(&["Profile", "Description"], rows))
}
