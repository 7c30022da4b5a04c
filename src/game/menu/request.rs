//! From the choices on the set-up page to a match.

use super::Menu;
use crate::cast::{self, TICK_HZ};
use crate::model::{PerTeam, Team};
use crate::profile::built_ins;
use crate::runner::{MatchRequest, TeamRequest};
use crate::sim::Rules;

impl Menu {
    /// The match that has been set up.
    pub fn request(&self) -> MatchRequest {
        let programme = &self.settings.programme;
        MatchRequest {
            level: programme.level.clone(),
            teams: PerTeam::from_fn(|team| self.team_request(team)),
            rules: Rules {
                live_ticks: programme.minutes * 60 * u32::from(TICK_HZ),
                score_limit: Some(programme.score_limit).filter(|&limit| limit > 0),
                golden_goal: true,
                friendly_fire: programme.friendly_fire,
            },
        }
    }

    /// The scheme that `team` plays, if it is not the level's first.
    pub(super) fn scheme(&self, team: Team) -> Option<&String> {
        let chosen = self.settings.programme.side(team, self.party.ours()).scheme.as_ref();
        chosen.filter(|scheme| self.level().schemes[team].contains(scheme))
    }

    fn team_request(&self, team: Team) -> TeamRequest {
        let side = self.settings.programme.side(team, self.party.ours());
        let people = self.party.people().iter().filter(|person| person.team == team);
        let mut characters: Vec<String> = people.map(|person| person.character.clone()).collect();
        // Bots are the animals that nobody on the team picked, and the two teams start apart.
        let mut others: Vec<String> = cast::NAMES.map(str::to_owned).into();
        others.rotate_left(if team == Team::Away { cast::NAMES.len() / 2 } else { 0 });
        others.sort_by_key(|name| characters.contains(name));
        let people = characters.len();
        characters.extend(others.into_iter().cycle().take(self.size(team) - people));

        let offered = self.catalogue.personalities.iter().map(|entry| &entry.id);
        let mut styles: Vec<&String> = match &side.personality {
            Some(chosen) => vec![chosen],
            None => offered.filter(|id| built_ins().any(|(name, _)| name == *id)).collect(),
        };
        if team == Team::Away {
            styles.reverse();
        }
        let graded = |style: &String| match *style == side.difficulty {
            true => style.clone(),
            false => format!("{style}+{}", side.difficulty),
        };
        TeamRequest {
            size: self.size(team),
            people,
            profiles: styles.into_iter().map(graded).collect(),
            characters,
            scheme: self.scheme(team).cloned(),
            ..TeamRequest::default()
        }
    }
}
