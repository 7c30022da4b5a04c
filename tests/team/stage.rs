//! A match that a test can arrange, step and overhear.

use critterball::explain::{Note, Notes};
use critterball::math::{Vec2, Vec3, vec2};
use critterball::model::{Buttons, Callout, Event, FighterId, FighterView, Input, Team, TouchKind};
use critterball::runner::{Change, Fixture, Match, MatchRequest};

pub const LIMITED: &str = "tactics.perception=limited";
pub const NO_PLAYS: &str = "tactics.set_plays=false";

/// Home has `settings`. Each team is its size and how many of them are people.
pub fn fixture(level: &str, home: [usize; 2], away: [usize; 2], settings: &[&str]) -> Fixture {
    let mut request = MatchRequest::new(level, 1);
    for (team, [size, people]) in [(Team::Home, home), (Team::Away, away)] {
        (request.teams[team].size, request.teams[team].people) = (size, people);
    }
    request.teams.home.settings = settings.iter().map(|text| text.parse().unwrap()).collect();
    request.fixture().unwrap()
}

pub fn running(direction: Vec2) -> Input {
    let mut pad = Input { held: Buttons::RUN, ..Input::default() };
    pad.set_tilt(direction.normalize_or_zero());
    pad
}

/// What a bot has last settled on.
#[derive(Clone, Debug, Default)]
pub struct Thought {
    pub intent: &'static str,
    pub target: Option<Vec3>,
    pub rules: Vec<String>,
}

pub struct Stage {
    pub game: Match,
    pub pads: Vec<(FighterId, Input)>,
    /// By id.
    pub thoughts: Vec<Thought>,
    /// Everything so far.
    pub rules: Vec<(usize, String)>,
    pub callouts: Vec<(usize, Callout)>,
    pub events: Vec<Event>,
}

impl Stage {
    pub fn new(fixture: &Fixture, seed: u64) -> Self {
        let game = fixture.start(seed);
        let thoughts = vec![Thought::default(); game.players().len()];
        Self { game, pads: vec![], thoughts, rules: vec![], callouts: vec![], events: vec![] }
    }

    /// Open play, with no kick-off.
    pub fn live(fixture: &Fixture, seed: u64) -> Self {
        let mut stage = Self::new(fixture, seed);
        stage.apply(Change::GoLive);
        stage
    }

    pub fn apply(&mut self, change: Change) {
        self.game.apply(change).unwrap();
    }

    pub fn half(&self) -> Vec2 {
        self.game.setup().arena.pitch.size() / 2.0
    }

    /// Tests give places from the centre spot, with home attacking towards +x.
    pub fn local(&self, position: Vec3) -> Vec2 {
        let arena = &self.game.setup().arena;
        assert!(arena.forwards(Team::Home) > 0.0);
        position.truncate() - arena.pitch.centre()
    }

    fn world(&self, [x, y]: [f32; 2], z: f32) -> Vec3 {
        (self.game.setup().arena.pitch.centre() + vec2(x, y)).extend(z)
    }

    pub fn put(&mut self, who: usize, spot: [f32; 2]) {
        let (who, position) = (FighterId(who as u8), self.world(spot, 0.0));
        self.apply(Change::PlaceFighter { who, position, velocity: Vec3::ZERO });
    }

    pub fn put_ball(&mut self, spot: [f32; 2]) {
        let position = self.world(spot, self.game.setup().ball.radius);
        self.apply(Change::PlaceBall { position, velocity: Vec3::ZERO });
    }

    pub fn knock_out(&mut self, who: usize) {
        self.apply(Change::KnockOut(FighterId(who as u8)));
    }

    pub fn hold(&mut self, who: usize, pad: Input) {
        self.pads.retain(|(id, _)| id.index() != who);
        self.pads.push((FighterId(who as u8), pad));
    }

    pub fn step(&mut self) {
        let mut notes = Notes::listening();
        self.game.step(&self.pads, &mut notes);
        for (who, note) in notes.drain() {
            let thought = &mut self.thoughts[who.index()];
            match note {
                Note::Thought => thought.rules.clear(),
                Note::Chose { intent, target } => {
                    (thought.intent, thought.target) = (intent, target)
                }
                Note::Rule(rule) => {
                    thought.rules.push(rule.clone());
                    self.rules.push((who.index(), rule));
                }
                _ => {}
            }
        }
        self.callouts.extend(self.game.callouts().iter().map(|&(who, said)| (who.index(), said)));
        self.events.extend(self.game.observation().events);
    }

    pub fn play(&mut self, seconds: f32) {
        self.until(seconds, |_| false);
    }

    /// Calls `done` after each tick, and says whether it held within `seconds`.
    pub fn until(&mut self, seconds: f32, mut done: impl FnMut(&mut Self) -> bool) -> bool {
        (0..self.game.setup().ticks(seconds)).any(|_| {
            self.step();
            done(self)
        })
    }

    pub fn fighter(&self, who: usize) -> FighterView {
        self.game.observation().fighters[who]
    }

    pub fn spot(&self, who: usize) -> Vec2 {
        self.local(self.fighter(who).position)
    }

    pub fn ball(&self) -> Vec2 {
        self.local(self.game.observation().ball.unwrap().position)
    }

    /// Who struck or touched the ball on this tick.
    pub fn player(&self) -> Option<usize> {
        self.game.observation().events.iter().find_map(|event| match *event {
            Event::Touch { player, kind, .. } if kind != TouchKind::Body => Some(player.index()),
            _ => None,
        })
    }

    pub fn keeper(&self) -> usize {
        self.game.places().iter().position(|place| place.keeper).unwrap()
    }

    /// Home's players who are following `rule` now.
    pub fn following(&self, rule: &str) -> Vec<usize> {
        let follows = |&who: &usize| {
            self.fighter(who).team == Team::Home
                && self.thoughts[who].rules.iter().any(|r| r == rule)
        };
        (0..self.thoughts.len()).filter(follows).collect()
    }

    /// How often home's players have noted `rule`.
    pub fn count(&self, rule: &str) -> usize {
        let ours = |who: usize| self.fighter(who).team == Team::Home;
        self.rules.iter().filter(|(who, noted)| ours(*who) && noted == rule).count()
    }

    pub fn called(&self, callout: Callout) -> bool {
        self.callouts
            .iter()
            .any(|&(who, said)| said == callout && self.fighter(who).team == Team::Home)
    }
}
