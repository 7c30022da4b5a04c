//! A playbook as it is written, and the checks that turn it into plays.

use super::{BallKind, Landmark, MAX_PARTS, MAX_PLAYS, Part, Run, SetPlay, Step, Trigger, Until};
use crate::math::{Metres, Span, vec2};
use crate::model::{Callout, MAX_TEAM, RestartReason, Role, Sport, View};
use crate::reading::{Checked, Fault, name, number, one_of, span, version, within};
use crate::text;
use serde::Deserialize;
use std::ops::RangeInclusive;

const MAX_STEPS: usize = 8;
const FARTHEST: Metres = 1000.0;
const DISTANCES: RangeInclusive<Metres> = 0.0..=FARTHEST;
const OFFSETS: RangeInclusive<Metres> = -FARTHEST..=FARTHEST;
const ANYTHING: Span = Span::new(f32::NEG_INFINITY, f32::INFINITY);

const MOMENTS: [(&str, Option<RestartReason>); 6] = [
    ("kickoff", Some(RestartReason::Kickoff)),
    ("throw_in", Some(RestartReason::ThrowIn)),
    ("corner", Some(RestartReason::Corner)),
    ("goal_kick", Some(RestartReason::GoalKick)),
    ("free_kick", Some(RestartReason::Offside)),
    ("open_play", None),
];
const SIDES: [(&str, bool); 2] = [("ours", true), ("theirs", false)];
const SPORTS: [(&str, Sport); 2] =
    [("football", Sport::Football), ("basketball", Sport::Basketball)];
const VIEWS: [(&str, View); 2] = [("arena", View::Arena), ("side", View::Side)];
const CALLS: [(&str, Callout); 4] = [
    ("step_up", Callout::StepUp),
    ("open", Callout::Open),
    ("marking", Callout::Marking),
    ("covering", Callout::Covering),
];
const LANDMARKS: [(&str, Landmark); 6] = [
    ("ball", Landmark::Ball),
    ("our_goal", Landmark::OurGoal),
    ("their_goal", Landmark::TheirGoal),
    ("centre", Landmark::Centre),
    ("post", Landmark::Post),
    ("marker", Landmark::Marker),
];
const BALLS: [(&str, BallKind); 4] = [
    ("any", BallKind::Any),
    ("floor", BallKind::Floor),
    ("lob", BallKind::Lob),
    ("alley_oop", BallKind::AlleyOop),
];
const ENDS: [(&str, Until); 4] = [
    ("received", Until::Received),
    ("played", Until::Played),
    ("in_place", Until::InPlace),
    ("time", Until::Time),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a playbook: an object in braces")]
pub(super) struct PlaybookFile {
    version: Option<u32>,
    #[serde(rename = "description")]
    _description: Option<String>,
    plays: Vec<PlayFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a play: an object in braces")]
struct PlayFile {
    name: String,
    #[serde(rename = "description")]
    _description: Option<String>,
    when: TriggerFile,
    drawn_for_m: Option<f32>,
    rest_s: Option<f32>,
    call: Option<String>,
    parts: Vec<PartFile>,
    steps: Vec<StepFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "conditions: an object in braces")]
struct TriggerFile {
    moment: String,
    ball: String,
    sport: Option<String>,
    view: Option<String>,
    offside: Option<bool>,
    keeper: Option<bool>,
    team_size: Option<[f32; 2]>,
    depth: Option<[f32; 2]>,
    width: Option<[f32; 2]>,
    to_their_goal_m: Option<[f32; 2]>,
    nearest_opponent_m: Option<[f32; 2]>,
    ahead_of_defence_m: Option<[f32; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a part: an object in braces")]
struct PartFile {
    name: String,
    roles: Option<Vec<String>>,
    players: Option<[u8; 2]>,
    within_m: Option<f32>,
    ahead_of_ball_m: Option<[f32; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step: an object in braces")]
struct StepFile {
    #[serde(default)]
    runs: Vec<RunFile>,
    #[serde(default)]
    pass_to: Vec<String>,
    ball: Option<String>,
    dribble: Option<[f32; 2]>,
    ball_depth: Option<[f32; 2]>,
    favour: Option<f32>,
    wait_s: Option<f32>,
    until: Option<String>,
    timeout_s: Option<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a run: an object in braces")]
struct RunFile {
    part: String,
    from: String,
    ahead: Option<f32>,
    across: Option<f32>,
    #[serde(default)]
    hit: bool,
    depth: Option<[f32; 2]>,
}

fn word<T: Copy>(field: &str, typed: &str, known: &[(&str, T)]) -> Checked<T> {
    let folded = text::fold(typed);
    known.iter().find(|(word, _)| *word == folded).map(|&(_, value)| value).ok_or_else(|| {
        let words: Vec<&str> = known.iter().map(|&(word, _)| word).collect();
        let shown: String = folded.chars().take(40).collect();
        Fault::new(field, format!("unknown word {shown:?}; {}", one_of(typed, &words)))
    })
}

fn any_word<T: Copy>(field: &str, typed: Option<&str>, known: &[(&str, T)]) -> Checked<Option<T>> {
    typed.map(|typed| word(field, typed, known)).transpose()
}

fn range(field: &str, typed: Option<[f32; 2]>, allowed: RangeInclusive<f32>) -> Checked<Span> {
    typed.map_or(Ok(ANYTHING), |typed| span(field, typed, allowed))
}

/// Builds each item of a list, which is also shown the items before it.
fn list<F, T>(
    field: &str,
    typed: Vec<F>,
    lengths: RangeInclusive<usize>,
    build: impl Fn(F, &[T]) -> Checked<T>,
) -> Checked<Vec<T>> {
    if !lengths.contains(&typed.len()) {
        let (least, most, found) = (lengths.start(), lengths.end(), typed.len());
        return Err(Fault::new(field, format!("must list {least} to {most}, not {found}")));
    }
    let mut built = Vec::new();
    for (index, item) in typed.into_iter().enumerate() {
        built.push(within(&format!("{field}[{index}]"), build(item, &built))?);
    }
    Ok(built)
}

fn fresh_name<'a>(typed: &str, mut taken: impl Iterator<Item = &'a String>) -> Checked<String> {
    let name = name("name", typed)?;
    if taken.any(|earlier| *earlier == name) {
        return Err(Fault::new("name", format!("`{name}` is used twice")));
    }
    Ok(name)
}

impl PlaybookFile {
    pub fn build(self) -> Checked<Vec<SetPlay>> {
        version(self.version)?;
        list("plays", self.plays, 0..=MAX_PLAYS, PlayFile::build)
    }
}

impl PlayFile {
    fn build(self, earlier: &[SetPlay]) -> Checked<SetPlay> {
        let name = fresh_name(&self.name, earlier.iter().map(|play| &play.name))?;
        let trigger = within("when", self.when.build())?;
        let parts = list("parts", self.parts, 1..=MAX_PARTS, PartFile::build)?;
        let names: Vec<_> = parts.iter().map(|part| part.name.as_str()).zip(0..).collect();
        let steps = list("steps", self.steps, 1..=MAX_STEPS, |step, earlier| {
            step.build(&names, &trigger, earlier.is_empty())
        })?;
        let idle = |part| steps.iter().all(|s| s.run(part).is_none() && !s.pass_to.contains(&part));
        if let Some((name, index)) = names.iter().find(|&&(_, part)| idle(part)) {
            let problem = format!("no step gives `{name}` a run or a pass");
            return Err(Fault::new(&format!("parts[{index}]"), problem));
        }
        if parts.iter().map(|part| part.least).sum::<usize>() > MAX_TEAM {
            return Err(Fault::new("parts", format!("they need more than {MAX_TEAM} players")));
        }
        Ok(SetPlay {
            name,
            trigger,
            drawn_for: number("drawn_for_m", self.drawn_for_m.unwrap_or(0.0), DISTANCES)?,
            rest: number("rest_s", self.rest_s.unwrap_or(2.0), 0.0..=600.0)?,
            call: any_word("call", self.call.as_deref(), &CALLS)?,
            parts,
            steps,
        })
    }
}

impl TriggerFile {
    fn build(self) -> Checked<Trigger> {
        Ok(Trigger {
            restart: word("moment", &self.moment, &MOMENTS)?,
            our_ball: word("ball", &self.ball, &SIDES)?,
            sport: any_word("sport", self.sport.as_deref(), &SPORTS)?,
            view: any_word("view", self.view.as_deref(), &VIEWS)?,
            offside: self.offside,
            keeper: self.keeper,
            team_size: range("team_size", self.team_size, 1.0..=MAX_TEAM as f32)?,
            depth: range("depth", self.depth, -1.0..=1.0)?,
            width: range("width", self.width, 0.0..=1.0)?,
            to_their_goal: range("to_their_goal_m", self.to_their_goal_m, DISTANCES)?,
            nearest_opponent: range("nearest_opponent_m", self.nearest_opponent_m, DISTANCES)?,
            ahead_of_defence: range("ahead_of_defence_m", self.ahead_of_defence_m, OFFSETS)?,
        })
    }
}

impl PartFile {
    fn build(self, earlier: &[Part]) -> Checked<Part> {
        let known = Role::ALL.map(|role| (role.name(), role));
        let roles: Vec<Role> = match self.roles {
            Some(roles) => {
                roles.iter().map(|r| word("roles", r, &known)).collect::<Checked<_>>()?
            }
            None => Role::ALL.into(),
        };
        let [least, most] = self.players.unwrap_or([1, 1]);
        span("players", [least.into(), most.into()], 0.0..=MAX_TEAM as f32)?;
        if roles.is_empty() || most == 0 {
            let field = if most == 0 { "players" } else { "roles" };
            return Err(Fault::new(field, "nobody could take this part"));
        }
        Ok(Part {
            name: fresh_name(&self.name, earlier.iter().map(|part| &part.name))?,
            roles,
            least: least.into(),
            most: most.into(),
            within: number("within_m", self.within_m.unwrap_or(FARTHEST), DISTANCES)?,
            ahead_of_ball: range("ahead_of_ball_m", self.ahead_of_ball_m, OFFSETS)?,
        })
    }
}

impl StepFile {
    fn build(self, parts: &[(&str, u8)], trigger: &Trigger, first: bool) -> Checked<Step> {
        let (passes, waits) = (!self.pass_to.is_empty(), self.wait_s.is_some());
        let ball = any_word("ball", self.ball.as_deref(), &BALLS)?;
        let is_taken = first && trigger.restart.is_some_and(|is| is != RestartReason::Kickoff);
        let slips = [
            (passes && !trigger.our_ball, "pass_to", "the ball is theirs in this play"),
            (self.dribble.is_some() && !trigger.our_ball, "dribble", "the ball is theirs here"),
            (self.ball_depth.is_some() && !trigger.our_ball, "ball_depth", "the ball is theirs"),
            (self.dribble == Some([0.0; 2]), "dribble", "[0, 0] is no direction"),
            (ball.is_some() && !passes, "ball", "say who gets it, with `pass_to`"),
            (
                ball == Some(BallKind::AlleyOop) && trigger.sport != Some(Sport::Basketball),
                "ball",
                "an alley-oop needs \"sport\": \"basketball\" in `when`",
            ),
            (
                waits && !(is_taken && trigger.our_ball),
                "wait_s",
                "only the taker of our throw-in, corner, goal kick or free kick can wait",
            ),
        ];
        if let Some((_, field, problem)) = slips.into_iter().find(|&(slipped, ..)| slipped) {
            return Err(Fault::new(field, problem));
        }
        let dribble = self.dribble.map(|[ahead, across]| {
            let way = vec2(number("dribble", ahead, OFFSETS)?, number("dribble", across, OFFSETS)?);
            Ok(way.normalize_or_zero())
        });
        let pass_to = self.pass_to.iter().map(|part| word("pass_to", part, parts));
        Ok(Step {
            runs: list("runs", self.runs, 0..=MAX_PARTS, |run, earlier| run.build(parts, earlier))?,
            pass_to: pass_to.collect::<Checked<_>>()?,
            ball: ball.unwrap_or(BallKind::Any),
            dribble: dribble.transpose()?,
            ball_depth: range("ball_depth", self.ball_depth, -1.0..=1.0)?,
            favour: number("favour", self.favour.unwrap_or(0.03), 0.0..=0.25)?,
            wait: number("wait_s", self.wait_s.unwrap_or(0.0), 0.0..=2.0)?,
            until: any_word("until", self.until.as_deref(), &ENDS)?.unwrap_or(Until::Received),
            timeout: number("timeout_s", self.timeout_s.unwrap_or(4.0), 0.1..=15.0)?,
        })
    }
}

impl RunFile {
    fn build(self, parts: &[(&str, u8)], earlier: &[Run]) -> Checked<Run> {
        let part = word("part", &self.part, parts)?;
        if earlier.iter().any(|run| run.part == part) {
            return Err(Fault::new("part", "this part already has a run in this step"));
        }
        Ok(Run {
            part,
            from: word("from", &self.from, &LANDMARKS)?,
            ahead: number("ahead", self.ahead.unwrap_or(0.0), OFFSETS)?,
            across: self.across.map(|across| number("across", across, OFFSETS)).transpose()?,
            hit: self.hit,
            depth: range("depth", self.depth, -1.0..=1.0)?,
        })
    }
}
