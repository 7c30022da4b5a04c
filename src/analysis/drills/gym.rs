//! The grounds, characters and personalities that drills are played with.

use crate::cast::{self, Character};
use crate::math::{Metres, vec2};
use crate::model::{Arena, Kit, KitId, Role, Setup, SportPoint, Team, Zone};
use crate::profile::Personality;
use crate::runner::{Fixture, LoadError, Plan};
use std::sync::Arc;

/// A bare walled arena. Home attacks towards +x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    SmallPitch,
    FullPitch,
    Court,
    SidePitch,
    SideCourt,
}

/// Who is being drilled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pupil {
    Bot,
    /// A scripted person, with the assist.
    Person,
    /// A bot whose character has no touch.
    Striker,
}

/// What away's second player does on the point in front of their target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Post {
    /// There is no such point.
    Empty,
    Defender,
    Keeper,
}

impl Ground {
    const ALL: [Ground; 5] =
        [Self::SmallPitch, Self::FullPitch, Self::Court, Self::SidePitch, Self::SideCourt];

    pub fn arena(self) -> Arena {
        match self {
            Self::SmallPitch => Arena::floor(48.0, 30.0).with_goals(6.0, 2.4),
            Self::FullPitch => Arena::floor(90.0, 58.0).with_goals(7.3, 2.4),
            Self::Court => Arena::floor(34.0, 20.0).with_hoops(1.25, 3.05, 0.7),
            Self::SidePitch => Arena::screen(36.0, 12.0).with_goals(6.0, 3.0),
            Self::SideCourt => Arena::screen(32.0, 12.0).with_hoops(1.25, 3.25, 0.7),
        }
    }

    fn with_post(self, post: Post) -> Arena {
        let mut arena = self.arena();
        let radius: Metres = (arena.pitch.size().x * 0.1).max(4.0);
        let centre = vec2(arena.pitch.max.x - radius * 0.4, arena.pitch.centre().y);
        arena.sport_points[Team::Away].extend((post != Post::Empty).then(|| SportPoint {
            zone: Zone::circle(centre, radius),
            floor: 0.0,
            role: Role::Defender,
            priority: 1,
            keeper: post == Post::Keeper,
        }));
        // Further rivals must be free, and not second holders of that point.
        arena.radius_step = arena.pitch.size().x;
        arena
    }
}

/// All that drills need, baked once.
pub struct Gym {
    /// The personality that is measured. Its sparring partners are always `balanced`.
    pub(super) pupil: Arc<Personality>,
    pub(super) partner: Arc<Personality>,
    /// How many characters there are. Each has a second kit with no touch.
    pub(super) characters: usize,
    fixtures: Vec<((Ground, Post), Fixture)>,
}

impl Gym {
    /// Drills `pupil`. Each player is one of `characters` at random, or else of the whole cast.
    pub fn new(pupil: Personality, characters: &[String]) -> Result<Self, LoadError> {
        let names: Vec<&str> = match characters {
            [] => cast::NAMES.to_vec(),
            names => names.iter().map(|name| name.trim()).collect(),
        };
        let cast: Vec<Character> =
            names.into_iter().map(cast::character).collect::<Result<_, _>>()?;
        let touchless = cast.iter().map(|one| Kit { touch: None, ..one.kit.clone() });
        let kits: Vec<Kit> = cast.iter().map(|one| one.kit.clone()).chain(touchless).collect();
        let looks: Vec<String> = cast.iter().chain(&cast).map(|one| one.look.clone()).collect();
        let mut fixtures = Vec::new();
        for ground in Ground::ALL {
            for post in [Post::Empty, Post::Defender, Post::Keeper] {
                let setup = Setup::new(cast::TICK_HZ, ground.with_post(post), kits.clone());
                let (level, looks) = ("drill".to_owned(), looks.clone());
                let plan = Plan { level, looks, ..Plan::new(setup, Vec::new()) };
                fixtures.push(((ground, post), Fixture::new(plan)?));
            }
        }
        Ok(Self {
            pupil: Arc::new(pupil),
            partner: Arc::default(),
            characters: cast.len(),
            fixtures,
        })
    }

    pub(super) fn fixture(&self, ground: Ground, post: Post) -> &Fixture {
        let found = self.fixtures.iter().find(|(key, _)| *key == (ground, post));
        &found.expect("every ground is baked with every post").1
    }

    pub(super) fn kit(&self, character: usize, pupil: Pupil) -> KitId {
        KitId((character + if pupil == Pupil::Striker { self.characters } else { 0 }) as u8)
    }
}
