//! The options that describe a match.

use super::output;
use crate::cast::TICK_HZ;
use crate::math::Ticks;
use crate::model::{MAX_TEAM, PerTeam, Team};
use crate::profile::Setting;
use crate::runner::{LONGEST_MATCH, Loaded, MatchRequest, TeamRequest};
use crate::sim::Rules;
use crate::text;
use clap::Args;

/// The level and options that every command which plays matches shares.
#[derive(Args, Clone, Debug)]
pub struct MatchOptions {
    /// A built-in level, or a Tiled map's path
    #[arg(value_name = "LEVEL")]
    pub level: String,
    /// Players a side, up to 11: 5, or 3v7, or 1v0
    #[arg(long, default_value = "5", value_parser = sizes, help_heading = "Match")]
    pub size: PerTeam<usize>,
    /// Home's profiles, dealt out in turn; a+b combines two [default: balanced]
    #[arg(long, value_name = "P[,P...]", value_delimiter = ',', help_heading = "Match")]
    pub home: Vec<String>,
    /// Away's profiles [default: balanced]
    #[arg(long, value_name = "P[,P...]", value_delimiter = ',', help_heading = "Match")]
    pub away: Vec<String>,
    /// Give all of home this value, whatever their profiles say; repeatable
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting, help_heading = "Match")]
    pub home_set: Vec<Setting>,
    /// The same for away
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting, help_heading = "Match")]
    pub away_set: Vec<Setting>,
    /// Home's characters, dealt out in turn [default: the whole cast]
    #[arg(long, value_name = "C[,C...]", value_delimiter = ',', help_heading = "Match")]
    pub home_characters: Vec<String>,
    /// Away's characters [default: the whole cast]
    #[arg(long, value_name = "C[,C...]", value_delimiter = ',', help_heading = "Match")]
    pub away_characters: Vec<String>,
    /// Home's scheme of sport points: a name, or another map's as MAP or MAP:NAME [default: the level's first]
    #[arg(long, value_name = "NAME", help_heading = "Match")]
    pub home_scheme: Option<String>,
    /// Away's scheme [default: the level's first]
    #[arg(long, value_name = "NAME", help_heading = "Match")]
    pub away_scheme: Option<String>,
    /// Home's file of set plays [default: its first profile's]
    #[arg(long, value_name = "FILE", help_heading = "Match")]
    pub home_playbook: Option<String>,
    /// Away's file of set plays [default: its first profile's]
    #[arg(long, value_name = "FILE", help_heading = "Match")]
    pub away_playbook: Option<String>,
    /// Seconds of live play
    #[arg(long = "seconds", value_name = "S", default_value = "180", value_parser = ticks)]
    #[arg(help_heading = "Match")]
    pub live_ticks: Ticks,
    /// End the match when a team reaches this score
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(help_heading = "Match")]
    pub score_limit: Option<u32>,
    /// Let attacks hit team-mates
    #[arg(long, help_heading = "Match")]
    pub friendly_fire: bool,
    /// The first match's seed; match k of a batch uses N + k
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = "Match")]
    pub seed: u64,
}

impl MatchOptions {
    /// The match that the options ask for, between bots, in which a draw stands.
    pub fn request(&self) -> MatchRequest {
        let team = |size, profiles: &[_], settings: &[_], characters: &[_], scheme: &Option<_>| {
            TeamRequest {
                size,
                people: 0,
                profiles: profiles.to_vec(),
                settings: settings.to_vec(),
                characters: characters.to_vec(),
                scheme: scheme.clone(),
                playbook: None,
            }
        };
        let Self { size, live_ticks, score_limit, friendly_fire, .. } = *self;
        let home =
            team(size.home, &self.home, &self.home_set, &self.home_characters, &self.home_scheme);
        let away =
            team(size.away, &self.away, &self.away_set, &self.away_characters, &self.away_scheme);
        let home = TeamRequest { playbook: self.home_playbook.clone(), ..home };
        let away = TeamRequest { playbook: self.away_playbook.clone(), ..away };
        MatchRequest {
            level: self.level.clone(),
            teams: PerTeam { home, away },
            rules: Rules { live_ticks, score_limit, friendly_fire, golden_goal: false },
        }
    }
}

/// Loads `request` and prints its warnings.
pub(super) fn load(request: &MatchRequest) -> anyhow::Result<Loaded> {
    let loaded = request.load()?;
    loaded.warnings.iter().for_each(output::warn);
    Ok(loaded)
}

/// The arguments that ask for `request` again.
pub(super) fn arguments(request: &MatchRequest, seed: u64) -> Vec<String> {
    let MatchRequest { level, teams, rules } = request;
    // With a dash in front, a path would be taken for an option.
    let mut words = vec![if level.starts_with('-') { format!("./{level}") } else { level.clone() }];
    let mut add = |option: &str, value: String| match value.starts_with('-') {
        true => words.push(format!("--{option}={value}")),
        false => words.extend([format!("--{option}"), value]),
    };
    add("size", format!("{}v{}", teams.home.size, teams.away.size));
    for side in Team::BOTH {
        let team = &teams[side];
        let lists = [("", &team.profiles), ("-characters", &team.characters)];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        let options = lists
            .map(|(suffix, names)| (suffix, names.join(",")))
            .chain(team.settings.iter().map(|setting| ("-set", setting.to_string())))
            .chain(team.scheme.clone().map(|scheme| ("-scheme", scheme)))
            .chain(team.playbook.clone().map(|playbook| ("-playbook", playbook)));
        options.for_each(|(suffix, value)| add(&format!("{}{suffix}", side.name()), value));
    }
    add("seconds", (f64::from(rules.live_ticks) / f64::from(TICK_HZ)).to_string());
    add("seed", seed.to_string());
    if let Some(limit) = rules.score_limit {
        add("score-limit", limit.to_string());
    }
    words.extend(rules.friendly_fire.then(|| "--friendly-fire".to_owned()));
    words
}

fn sizes(typed: &str) -> Result<PerTeam<usize>, String> {
    let typed = text::fold(typed);
    let (home, away) = typed.split_once('v').unwrap_or((&typed, &typed));
    let size = |side: &str| side.trim().parse().ok().filter(|&size| size <= MAX_TEAM);
    match (size(home), size(away)) {
        (Some(home), Some(away)) if home + away > 0 => Ok(PerTeam { home, away }),
        _ => Err(format!("expected 1 to {MAX_TEAM} a side, such as 5, 3v7 or 1v0")),
    }
}

pub(super) fn ticks(typed: &str) -> Result<Ticks, String> {
    let allowed = |seconds: &f64| *seconds > 0.0 && *seconds <= f64::from(LONGEST_MATCH);
    let seconds = typed.trim().parse().ok().filter(allowed);
    let ticks = seconds.map(|seconds| ((seconds * f64::from(TICK_HZ)).round() as Ticks).max(1));
    ticks.ok_or_else(|| format!("expected seconds, over 0 and at most {LONGEST_MATCH}"))
}

pub(super) fn setting(typed: &str) -> Result<Setting, String> {
    typed.parse::<Setting>().map_err(|mut error| error.problems.remove(0).cause)
}
