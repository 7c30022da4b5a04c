//! Every numeric parameter, declared once. Loading, validation, the schema, the reference page,
//! sliders, evidence and tuning are all loops over [`params`].

use super::Profile;
use crate::model::Sport;
use serde::Serialize;

/// Declares one group: a struct of `f32` fields, its defaults and its rows of the table.
///
/// A row is `name: Unit = default, min..=max, Direction "statistic" in Sport;`. Before the `;` it
/// may say what else its evidence needs: `, with Person`, then `, on "level"`.
macro_rules! params {
    (
        $(#[doc = $about:literal])+
        $group:ident as $field:ident {$(
            $(#[doc = $meaning:literal])+
            $name:ident: $unit:ident = $default:literal, $min:literal..=$max:literal,
                $direction:ident $statistic:literal in $sport:ident
                $(, with $company:ident)? $(, on $level:literal)?;
        )+}
    ) => {
        $(#[doc = $about])+
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $group {
            $($(#[doc = $meaning])+ pub $name: f32,)+
        }

        impl Default for $group {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }

        pub(super) const GROUP: super::Group = super::Group {
            name: stringify!($field),
            about: concat!($($about),+).trim_ascii(),
            params: &[$(super::Param {
                key: concat!(stringify!($field), ".", stringify!($name)),
                meaning: concat!($($meaning),+).trim_ascii(),
                unit: super::Unit::$unit,
                default: $default,
                min: $min,
                max: $max,
                statistic: $statistic,
                direction: super::Direction::$direction,
                stage: super::Stage {
                    sport: crate::model::Sport::$sport,
                    company: *[super::Company::Bots, $(super::Company::$company)?].last().unwrap(),
                    level: *[None, $(Some($level))?].last().unwrap(),
                },
                read: |profile| profile.$field.$name,
                write: |profile, value| profile.$field.$name = value,
            },)+],
        };
    };
}

mod ball;
mod combos;
mod defence;
mod movement;
mod routes;
mod skill;
mod strikes;
mod targeting;
mod team;
mod weapons;

pub use ball::Ball;
pub use combos::Combos;
pub use defence::Defence;
pub use movement::Movement;
pub use routes::Routes;
pub use skill::Skill;
pub use strikes::Strikes;
pub use targeting::Targeting;
pub use team::Teamwork;
pub use weapons::Weapons;

/// Every group of parameters, in the order in which they are listed to users.
pub static GROUPS: [Group; 10] = [
    targeting::GROUP,
    strikes::GROUP,
    combos::GROUP,
    weapons::GROUP,
    movement::GROUP,
    defence::GROUP,
    routes::GROUP,
    ball::GROUP,
    team::GROUP,
    skill::GROUP,
];

/// Every numeric parameter.
pub fn params() -> impl Iterator<Item = &'static Param> + Clone {
    GROUPS.iter().flat_map(|group| group.params)
}

/// Parameters that belong together.
#[derive(Debug)]
pub struct Group {
    /// The part of their keys before the dot.
    pub name: &'static str,
    /// What they govern.
    pub about: &'static str,
    /// The parameters.
    pub params: &'static [Param],
}

/// One numeric parameter.
#[derive(Debug)]
pub struct Param {
    /// `group.name`.
    pub key: &'static str,
    /// What it does, in one line.
    pub meaning: &'static str,
    /// What it is measured in.
    pub unit: Unit,
    /// Its value when no file sets it.
    pub default: f32,
    /// The lowest value allowed.
    pub min: f32,
    /// The highest value allowed.
    pub max: f32,
    /// The match statistic that it moves.
    pub statistic: &'static str,
    /// Which way the statistic goes as the value rises.
    pub direction: Direction,
    /// The matches in which that is best seen.
    pub stage: Stage,
    read: fn(&Profile) -> f32,
    write: fn(&mut Profile, f32),
}

/// The kind of match that shows a parameter's effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// The sport.
    pub sport: Sport,
    /// Who else is on the team.
    pub company: Company,
    /// A built-in level, if the sport's usual one will not do.
    level: Option<&'static str>,
}

impl Stage {
    /// The built-in level to play on.
    pub fn level(&self) -> &'static str {
        self.level.unwrap_or(match self.sport {
            Sport::Football => "park",
            Sport::Basketball => "court",
            Sport::Brawl => "ring",
        })
    }
}

/// Who plays beside the bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// Only bots.
    Bots,
    /// One person.
    Person,
}

/// Which way a statistic moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// It rises with the parameter.
    Up,
    /// It falls.
    Down,
}

/// What a parameter is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A probability, rolled once for each opportunity.
    Chance,
    /// A probability for each second.
    PerSecond,
    /// A fraction of a whole.
    Share,
    /// A leaning either way from zero.
    Bias,
    /// Seconds.
    Seconds,
    /// Widths of the bot's own body.
    BodyWidths,
    /// Lengths of the pitch.
    Pitch,
    /// Degrees.
    Degrees,
    /// A whole number.
    Count,
}

impl Unit {
    /// The unit's words in output.
    pub fn name(self) -> &'static str {
        match self {
            Unit::Chance => "chance",
            Unit::PerSecond => "chance a second",
            Unit::Share => "share",
            Unit::Bias => "bias",
            Unit::Seconds => "seconds",
            Unit::BodyWidths => "body widths",
            Unit::Pitch => "pitch lengths",
            Unit::Degrees => "degrees",
            Unit::Count => "count",
        }
    }
}

impl Direction {
    /// The direction's word in output.
    pub fn name(self) -> &'static str {
        match self {
            Direction::Up => "up",
            Direction::Down => "down",
        }
    }
}

impl Param {
    /// Its value in `profile`.
    pub fn get(&self, profile: &Profile) -> f32 {
        (self.read)(profile)
    }

    /// Gives it `value` in `profile`, unchecked.
    pub fn set(&self, profile: &mut Profile, value: f32) {
        (self.write)(profile, value);
    }

    /// Whether it is part of a bot's difficulty rather than its style.
    pub fn is_difficulty(&self) -> bool {
        skill::GROUP.params.iter().any(|param| param.key == self.key)
    }

    /// The allowed value that lies `share` of the way from the lowest to the highest.
    pub fn at_share(&self, share: f32) -> f32 {
        let steps = if self.unit == Unit::Count { 1.0 } else { 1000.0 };
        let value = self.min + share * (self.max - self.min);
        ((value * steps).round() / steps).clamp(self.min, self.max)
    }
}
