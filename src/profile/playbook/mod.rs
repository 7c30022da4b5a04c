//! The locker-room agreement: the set plays that a team has rehearsed.

mod file;

use super::{MAX_FILE_BYTES, Origin, ProfileError, Source};
use crate::math::{Metres, Seconds, Span, Vec2};
use crate::model::{Callout, RestartReason, Role, Sport, View};
use crate::reading;
use crate::text;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

pub(crate) const MAX_PLAYS: usize = 64;
pub(crate) const MAX_PARTS: usize = 10;

/// A team's set plays, read from JSON. It is cheap to clone, and is stored as its text.
///
/// ```
/// use critterball::profile::{Personality, Playbook};
///
/// let none = Playbook::load("none", &[("none", r#"{"version": 1, "plays": []}"#)])?;
/// let team = Personality::default().with_playbook(none);
/// assert_eq!(team.playbook().names().count(), 0);
/// # Ok::<(), critterball::profile::ProfileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(Origin, String)", into = "(Origin, String)")]
pub struct Playbook(Arc<Pages>);

#[derive(Debug, PartialEq)]
struct Pages {
    origin: Origin,
    json: String,
    plays: Vec<SetPlay>,
}

/// One rehearsed move.
#[derive(Debug, PartialEq)]
pub(crate) struct SetPlay {
    pub name: String,
    pub trigger: Trigger,
    /// The length of pitch below which its places shrink to fit.
    pub drawn_for: Metres,
    /// How long after it ends it cannot begin again.
    pub rest: Seconds,
    pub call: Option<Callout>,
    pub parts: Vec<Part>,
    /// Never empty.
    pub steps: Vec<Step>,
}

/// What everyone must see for a play to begin.
#[derive(Debug, PartialEq)]
pub(crate) struct Trigger {
    /// `None` is open play.
    pub restart: Option<RestartReason>,
    pub our_ball: bool,
    pub sport: Option<Sport>,
    pub view: Option<View>,
    pub offside: Option<bool>,
    /// Whether the team has a keeper.
    pub keeper: Option<bool>,
    pub team_size: Span,
    /// The ball's place, from -1 at the team's own end to 1 at the other.
    pub depth: Span,
    /// From 0 in the middle to 1 at either side.
    pub width: Span,
    pub to_their_goal: Span,
    /// From the player on the ball to their nearest opponent.
    pub nearest_opponent: Span,
    /// How far upfield of the team's last defender the player on the ball is.
    pub ahead_of_defence: Span,
}

/// A job in a play, for one player or several.
#[derive(Debug, PartialEq)]
pub(crate) struct Part {
    pub name: String,
    pub roles: Vec<Role>,
    /// With fewer players than this the play is off.
    pub least: usize,
    pub most: usize,
    /// Only players this near its first place are asked.
    pub within: Metres,
    /// Only players this far upfield of the ball are asked.
    pub ahead_of_ball: Span,
}

/// One stage of a play. Parts are named by their position in [`SetPlay::parts`].
#[derive(Debug, PartialEq)]
pub(crate) struct Step {
    pub runs: Vec<Run>,
    pub pass_to: Vec<u8>,
    pub ball: BallKind,
    /// The unit direction in which to dribble, ahead and across.
    pub dribble: Option<Vec2>,
    /// The depths between which the ball is kept, measured as [`Trigger::depth`] is.
    pub ball_depth: Span,
    /// What the rehearsed ball is worth on top of its own value, in goals.
    pub favour: f32,
    /// The longest that a taker waits for the runners.
    pub wait: Seconds,
    pub until: Until,
    pub timeout: Seconds,
}

/// Where one part goes during a step.
#[derive(Debug, PartialEq)]
pub(crate) struct Run {
    pub part: u8,
    pub from: Landmark,
    pub ahead: Metres,
    /// Towards the side on which the play began. `None` keeps the player's usual line.
    pub across: Option<Metres>,
    /// Whether the runner attacks the marker on coming near them.
    pub hit: bool,
    /// The depths that it keeps between, measured as [`Trigger::depth`] is.
    pub depth: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Ball,
    OurGoal,
    TheirGoal,
    Centre,
    /// Where the player would otherwise wait.
    Post,
    /// The rival nearest the ball.
    Marker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BallKind {
    Any,
    Floor,
    Lob,
    /// Hung above the hoop, to be struck in from the air.
    AlleyOop,
}

/// What completes a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    /// Another player of the same team plays the ball.
    Received,
    /// The ball leaves the player who had it.
    Played,
    /// Every runner has arrived.
    InPlace,
    /// Its time runs out, which for any other step calls the play off.
    Time,
}

impl Step {
    #[inline]
    pub fn run(&self, part: u8) -> Option<&Run> {
        self.runs.iter().find(|run| run.part == part)
    }
}

impl Playbook {
    /// The name of the built-in playbook.
    pub const STANDARD: &str = "standard";

    /// Loads the built-in playbook or a file of `source`.
    pub fn load(name: &str, source: &dyn Source) -> Result<Self, ProfileError> {
        Self::find(name, None, source)
    }

    /// The same for a name written in the file `within`.
    pub(super) fn find(
        name: &str,
        within: Option<&str>,
        source: &dyn Source,
    ) -> Result<Self, ProfileError> {
        if text::fold(name) == Self::STANDARD {
            return Ok(Self::default());
        }
        let cause = match source.read(name.trim(), within) {
            Ok(Some(file)) => return Self::parse(Origin::File(file.name), file.text),
            Ok(None) => format!("no such file of set plays; built in is `{}`", Self::STANDARD),
            Err(cause) => cause,
        };
        Err(match within {
            Some(file) => ProfileError::new(file, &format!("playbook {name}"), cause),
            None => ProfileError::new(name, "", cause),
        })
    }

    fn parse(origin: Origin, json: String) -> Result<Self, ProfileError> {
        let refuse = |place: &str, cause| ProfileError::new(&origin.to_string(), place, cause);
        if json.len() > MAX_FILE_BYTES {
            return Err(refuse("", format!("a playbook may be at most {MAX_FILE_BYTES} bytes")));
        }
        let plays = reading::parse(json.trim_start_matches('\u{feff}'))
            .and_then(file::PlaybookFile::build)
            .map_err(|fault| refuse(&fault.field, fault.problem))?;
        Ok(Self(Arc::new(Pages { origin, json, plays })))
    }

    /// Where it was read from.
    pub fn origin(&self) -> &Origin {
        &self.0.origin
    }

    /// Its text, as a start for one's own.
    pub fn json(&self) -> &str {
        &self.0.json
    }

    /// The names of its plays.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.plays().iter().map(|play| play.name.as_str())
    }

    #[inline]
    pub(crate) fn plays(&self) -> &[SetPlay] {
        &self.0.plays
    }
}

impl Default for Playbook {
    fn default() -> Self {
        static SHIPPED: LazyLock<Playbook> = LazyLock::new(|| {
            let json = include_str!("../../../assets/set_plays/standard.json");
            Playbook::parse(Origin::BuiltIn(Playbook::STANDARD.into()), json.into())
                .unwrap_or_else(|error| panic!("the shipped playbook is broken: {error}"))
        });
        SHIPPED.clone()
    }
}

impl TryFrom<(Origin, String)> for Playbook {
    type Error = ProfileError;

    fn try_from((origin, json): (Origin, String)) -> Result<Self, ProfileError> {
        Self::parse(origin, json)
    }
}

impl From<Playbook> for (Origin, String) {
    fn from(playbook: Playbook) -> Self {
        (playbook.origin().clone(), playbook.json().to_owned())
    }
}
