//! Random matches, watched for anything that must never happen.

mod map;
mod teams;

use super::{Interrupted, Scene, Tally, Workers};
use crate::explain::Notes;
use crate::level::Level;
use crate::math::{Dice, Metres, Seconds, Ticks, Vec3};
use crate::model::{PerTeam, Team, View};
use crate::profile::{Personality, Source, SourceFile};
use crate::runner::{Fixture, LoadError, Match, MatchRequest};
use crate::sim::Rules;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

const LONGEST_STOPPAGE: Seconds = 3.0;
/// What rounding may add to a position.
const ROUNDING: Metres = 0.01;

/// One random match, as the files and options that a user would have.
#[derive(Clone, Debug)]
pub struct Case {
    /// What picked it, and what it is played with.
    pub seed: u64,
    /// The match. Its level and profiles are named as files would be.
    pub request: MatchRequest,
    /// The text of its level.
    pub map: String,
    /// The text of each profile, by name.
    pub profiles: BTreeMap<String, String>,
}

impl Case {
    /// The match that `seed` picks.
    pub fn new(seed: u64, live_ticks: Ticks) -> Self {
        let (dice, mut profiles) = (&mut Dice::new(seed, 0), BTreeMap::new());
        let map = map::random(dice);
        let mut teams = PerTeam::from_fn(|team| teams::random(team, dice, &mut profiles));
        if teams.home.size + teams.away.size == 0 {
            teams.home.size = 1;
        }
        let rules = Rules { live_ticks, friendly_fire: dice.chance(0.2), ..Rules::default() };
        let request = MatchRequest { level: "level.tmx".into(), teams, rules };
        Self { seed, request, map, profiles }
    }

    /// Plays it, and returns how many scores there were or what went wrong.
    pub fn play(&self, workers: &Workers) -> Result<Result<u32, String>, Interrupted> {
        let played = catch_unwind(AssertUnwindSafe(|| {
            let fixture = self.fixture().map_err(|error| format!("refused: {error}"))?;
            watch(fixture.start(self.seed), workers)
        }));
        workers.carry_on()?;
        workers.count_match();
        Ok(played.unwrap_or_else(|_| Err("it panicked".into())))
    }

    fn fixture(&self) -> Result<Fixture, LoadError> {
        let mut plain = self.request.clone();
        Team::BOTH.into_iter().for_each(|team| plain.teams[team].profiles.clear());
        let mut plan = plain.load_on(Level::parse(&plain.level, &self.map)?)?.plan;
        for team in Team::BOTH {
            let players = plan.players.iter_mut().filter(|player| player.team == team);
            for (player, name) in players.zip(self.request.teams[team].profiles.iter().cycle()) {
                player.personality = Arc::new(Personality::load(name, self)?);
            }
        }
        Ok(Fixture::new(plan)?)
    }
}

impl Source for Case {
    fn read(&self, name: &str, _within: Option<&str>) -> Result<Option<SourceFile>, String> {
        Ok(self.profiles.get(name).map(|text| SourceFile { name: name.into(), text: text.clone() }))
    }
}

fn watch(mut game: Match, workers: &Workers) -> Result<u32, String> {
    let (mut tally, mut notes) = (Tally::surveying(), Notes::default());
    let (mut live, mut stopped) = (0, 0);
    while !game.is_over() && workers.carry_on().is_ok() {
        let was_live = game.observation().phase.is_live();
        (live, stopped) = if was_live { (live + 1, 0) } else { (live, stopped + 1) };
        game.step(&[], &mut notes);
        let scene = Scene::of(&game);
        let overrun =
            live > game.plan().rules.live_ticks || stopped > scene.setup.ticks(LONGEST_STOPPAGE);
        if let Some(fault) = astray(&scene).or(overrun.then(|| "the clock is overrun".into())) {
            return Err(format!("tick {}: {fault}", scene.seen.tick));
        }
        tally.observe(&scene);
    }
    let figures = tally.figures(&Scene::of(&game));
    let mut stats = figures.teams.home.stats().iter().chain(figures.teams.away.stats());
    match stats.find(|stat| !(stat.top + stat.bottom).is_finite()) {
        Some(stat) => {
            Err(format!("the statistic {} is {} over {}", stat.name, stat.top, stat.bottom))
        }
        None => Ok(figures.scores.len() as u32),
    }
}

/// Whatever is out of the arena, or has a place or speed that is not a number.
fn astray(scene: &Scene) -> Option<String> {
    let (seen, limits) = (&scene.seen, scene.physics.scenery.limits);
    let is_flat = scene.setup.arena.view == View::Side;
    let is_astray = |&(_, position, velocity): &(&str, Vec3, Vec3)| {
        let inside = limits.clamp(position).distance(position) < ROUNDING;
        !(inside && velocity.is_finite()) || is_flat && position.y != 0.0
    };
    let ball = seen.ball.iter().map(|ball| ("the ball", ball.position, ball.velocity));
    // Only the ball meets the ceiling.
    let under =
        |feet: Vec3| if feet.is_finite() { feet.with_z(feet.z.min(limits.max.z)) } else { feet };
    let players = seen.fighters.iter().map(|one| ("a player", under(one.position), one.velocity));
    let (what, position, velocity) = ball.chain(players).find(is_astray)?;
    Some(format!("{what} is at {position}, moving at {velocity}"))
}
