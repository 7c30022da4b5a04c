//! A character as a file describes it.

use super::reading::{Checked, Fault, name, number, one_of, ticks, version, within};
use super::strike::StrikeFile;
use super::{Character, NAMES};
use crate::math::{Metres, Seconds, Speed};
use crate::model::{Body, Hands, Kit, MoveId, MoveSpec, Stance, Touch};
use crate::text;
use serde::Deserialize;

const MOST_STRIKES: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a character")]
pub struct CharacterFile {
    version: Option<u32>,
    name: String,
    look: Option<String>,
    body: BodyFile,
    touch: Option<TouchFile>,
    hands: Option<HandsFile>,
    strikes: Vec<StrikeFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a body")]
struct BodyFile {
    radius: Metres,
    height: Metres,
    weight: f32,
    health: f32,
    walk_speed: Speed,
    run_speed: Speed,
    acceleration: f32,
    air_acceleration: f32,
    jump_height: Metres,
    gravity: f32,
    dash_speed: Speed,
    dash: Seconds,
    dash_cooldown: Seconds,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a touch")]
struct TouchFile {
    #[serde(default = "TouchFile::full_pace")]
    pace: f32,
    reach: Metres,
    height: Metres,
    strength: Speed,
    cooldown: Seconds,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a keeper's hands")]
struct HandsFile {
    reach: Metres,
    height: Metres,
    catch_speed: Speed,
    dive_speed: Speed,
    dive: Seconds,
    hold: Seconds,
}

impl CharacterFile {
    pub fn build(self) -> Checked<Character> {
        version(self.version)?;
        let name = name("name", &self.name)?;
        let look = match self.look.as_deref().map(text::fold) {
            Some(look) if NAMES.contains(&look.as_str()) => look,
            Some(look) => {
                return Err(Fault::new(
                    "look",
                    format!("no such animal; {}", one_of(&look, &NAMES)),
                ));
            }
            None => NAMES.into_iter().find(|&known| known == name).unwrap_or(NAMES[0]).into(),
        };
        let body = within("body", self.body.build())?;
        let touch = within("touch", self.touch.map(|touch| touch.build(&body)).transpose())?;
        let hands = within("hands", self.hands.map(|hands| hands.build(&body)).transpose())?;
        let moves = move_list(&self.strikes)?;
        Ok(Character { kit: Kit { name, body, touch, hands, moves }, look })
    }
}

impl BodyFile {
    fn build(&self) -> Checked<Body> {
        let walk_speed = number("walk_speed", self.walk_speed, 1.0..=12.0)?;
        let gravity = number("gravity", self.gravity, 5.0..=80.0)?;
        let jump_height = number("jump_height", self.jump_height, 0.0..=6.0)?;
        Ok(Body {
            radius: number("radius", self.radius, 0.15..=1.0)?,
            height: number("height", self.height, 0.6..=3.0)?,
            weight: number("weight", self.weight, 0.5..=4.0)?,
            health: number("health", self.health, 1.0..=10_000.0)?,
            walk_speed,
            run_speed: number("run_speed", self.run_speed, walk_speed..=15.0)?,
            acceleration: number("acceleration", self.acceleration, 5.0..=200.0)?,
            air_acceleration: number("air_acceleration", self.air_acceleration, 1.0..=200.0)?,
            jump_speed: (2.0 * gravity * jump_height).sqrt(),
            gravity,
            dash_speed: number("dash_speed", self.dash_speed, 0.0..=20.0)?,
            dash: ticks("dash", self.dash, 0.0..=1.0)?,
            dash_cooldown: ticks("dash_cooldown", self.dash_cooldown, self.dash..=10.0)?,
        })
    }
}

impl TouchFile {
    fn full_pace() -> f32 {
        1.0
    }

    fn build(&self, body: &Body) -> Checked<Touch> {
        Ok(Touch {
            reach: number("reach", self.reach, body.radius..=3.0)?,
            height: number("height", self.height, 0.3..=4.0)?,
            strength: number("strength", self.strength, 1.0..=34.0)?,
            cooldown: ticks("cooldown", self.cooldown, 0.01..=2.0)?,
            pace: number("pace", self.pace, 0.3..=1.0)?,
        })
    }
}

impl HandsFile {
    fn build(&self, body: &Body) -> Checked<Hands> {
        Ok(Hands {
            reach: number("reach", self.reach, body.radius..=3.0)?,
            height: number("height", self.height, 0.3..=4.0)?,
            catch_speed: number("catch_speed", self.catch_speed, 0.0..=40.0)?,
            dive_speed: number("dive_speed", self.dive_speed, 0.0..=20.0)?,
            dive: ticks("dive", self.dive, 0.0..=1.0)?,
            hold: ticks("hold", self.hold, 0.1..=4.0)?,
        })
    }
}

/// The strikes with their cancels linked, once it is clear that each can be started.
fn move_list(strikes: &[StrikeFile]) -> Checked<Vec<MoveSpec>> {
    if !(1..=MOST_STRIKES).contains(&strikes.len()) {
        let problem = format!("a character has 1 to {MOST_STRIKES} strikes, not {}", strikes.len());
        return Err(Fault::new("strikes", problem));
    }
    fn at<T>(index: usize, checked: Checked<T>) -> Checked<T> {
        within(&format!("strikes[{index}]"), checked)
    }
    let built = strikes.iter().enumerate().map(|(index, strike)| at(index, strike.build()));
    let mut moves = built.collect::<Checked<Vec<_>>>()?;
    for (index, strike) in strikes.iter().enumerate() {
        moves[index].cancels_into = at(index, cancels(strike, &moves))?;
    }
    for index in 0..moves.len() {
        at(index, check_startable(index, &moves))?;
    }
    Ok(moves)
}

fn cancels(strike: &StrikeFile, moves: &[MoveSpec]) -> Checked<Vec<MoveId>> {
    let names: Vec<&str> = moves.iter().map(|spec| spec.name.as_str()).collect();
    let trigger = |id: MoveId| (moves[id.index()].button, moves[id.index()].stance == Stance::Air);
    let mut ids = Vec::new();
    for wanted in &strike.cancels_into {
        let wanted = name("cancels_into", wanted)?;
        let Some(index) = names.iter().position(|&known| known == wanted) else {
            let problem = format!("no strike is called `{wanted}`; {}", one_of(&wanted, &names));
            return Err(Fault::new("cancels_into", problem));
        };
        let id = MoveId(index as u8);
        if let Some(earlier) = ids.iter().find(|&&earlier| trigger(earlier) == trigger(id)) {
            let problem =
                format!("`{}` and `{wanted}` are on the same button", names[earlier.index()]);
            return Err(Fault::new("cancels_into", problem));
        }
        ids.push(id);
    }
    Ok(ids)
}

fn check_startable(index: usize, moves: &[MoveSpec]) -> Checked<()> {
    let (spec, earlier) = (&moves[index], &moves[..index]);
    if earlier.iter().any(|other| other.name == spec.name) {
        return Err(Fault::new("name", format!("two strikes are called `{}`", spec.name)));
    }
    if spec.follow_up {
        let mut others = moves.iter().filter(|other| other.name != spec.name);
        if !others.any(|other| other.cancels_into.contains(&MoveId(index as u8))) {
            return Err(Fault::new(
                "follow_up",
                format!("no other strike cancels into `{}`", spec.name),
            ));
        }
    } else if let Some(other) = earlier.iter().find(|other| {
        !other.follow_up && (other.stance, other.button) == (spec.stance, spec.button)
    }) {
        return Err(Fault::new(
            "button",
            format!("`{}` already has this stance and button", other.name),
        ));
    }
    Ok(())
}
