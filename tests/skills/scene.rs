//! One moment of a match, and the rule by which the player at the ball decides.

use critterball::ai::{Briefing, Member, Pilot, TeamAi};
use critterball::cast;
use critterball::explain::{Note, Notes};
use critterball::math::{Vec2, Vec3};
use critterball::model::*;
use critterball::profile::{Personality, Setting};
use std::sync::Arc;

/// Home attacks towards +x.
pub struct Pitch {
    briefing: Arc<Briefing>,
    personality: Arc<Personality>,
}

impl Pitch {
    pub fn new(arena: Arena, profile: &str, settings: &[&str]) -> Self {
        let kits = vec![cast::character("fox").unwrap().kit];
        let settings: Vec<Setting> = settings.iter().map(|text| text.parse().unwrap()).collect();
        Self {
            briefing: Briefing::new(Setup::new(cast::TICK_HZ, arena, kits)).unwrap(),
            personality: Arc::new(Personality::built_in(profile).unwrap().with(&settings)),
        }
    }

    /// The rule that fires for a player who has the ball just in front of them.
    pub fn rule(
        &self,
        ball: Vec2,
        facing: Vec2,
        mates: &[Vec2],
        rivals: &[Vec2],
    ) -> Option<String> {
        let carrier = [ball - facing * 0.8];
        let home = carrier.iter().chain(mates).map(|&spot| (Team::Home, spot));
        let players = home.chain(rivals.iter().map(|&spot| (Team::Away, spot)));
        let view = |(id, (team, spot)): (u8, (Team, Vec2))| FighterView {
            facing,
            ..FighterView::standing(FighterId(id), team, KitId(0), spot.extend(0.0))
        };
        let fighters: Vec<_> = (0..).zip(players).map(view).collect();
        let member = |view: &FighterView| Member {
            id: view.id,
            kit: view.kit,
            pilot: Pilot::Bot(self.personality.clone()),
        };
        let members: Vec<_> = fighters[..=mates.len()].iter().map(member).collect();
        let mut bots = TeamAi::new(self.briefing.clone(), Team::Home, &members, 1).unwrap();
        let position = ball.extend(self.briefing.setup().ball.radius);
        let ball = Some(BallState { position, velocity: Vec3::ZERO });
        let mut notes = Notes::listening();
        (1..60).find_map(|tick| {
            let seen = Observation { tick, ball, fighters: &fighters, ..Observation::default() };
            bots.tick(&seen, &mut notes);
            let own: Vec<_> = notes.drain().filter(|(who, _)| who.0 == 0).collect();
            let rule = own.iter().find_map(|(_, note)| match note {
                Note::Rule(rule) => Some(rule.clone()),
                _ => None,
            });
            own.contains(&(FighterId(0), Note::Thought)).then_some(rule)
        })?
    }
}
