use super::measures::Measures;
use super::plays::Play;
use super::stats::Stats;
use super::{Deeds, FRAME_TICKS, Scene, Scored, Sheet, Stall, Survey};
use crate::math::Ticks;
use crate::model::{FighterId, PerTeam, Team};

/// Counts everything about one match. Show it every tick, in order.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    measures: Measures,
    stats: Stats,
    survey: Option<Box<Survey>>,
    live_ticks: Ticks,
    was_live: bool,
}

/// All the figures of one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// Each team's measures and statistics.
    pub teams: PerTeam<Sheet>,
    /// The measures of both teams together.
    pub both: Sheet,
    /// Each player's measures, by id.
    pub players: Vec<Sheet>,
    /// Every score.
    pub scores: Vec<Scored>,
    /// Every stall.
    pub stalls: Vec<Stall>,
    /// Where things happened, if that was asked for.
    pub survey: Option<Box<Survey>>,
    /// Ticks of live play.
    pub live_ticks: Ticks,
}

impl Tally {
    /// A tally that also notes where things happen, for a report.
    pub fn surveying() -> Self {
        Self { survey: Some(Box::default()), ..Self::default() }
    }

    /// Counts one tick.
    pub fn observe(&mut self, scene: &Scene) {
        let live = scene.seen.phase.is_live();
        // The tick that stops play was itself played live.
        let was_live = std::mem::replace(&mut self.was_live, live);
        self.live_ticks += u32::from(was_live);
        if !live && !was_live {
            return;
        }
        self.stats.listen(scene);
        for event in scene.seen.events {
            self.measures.event(scene, event);
            self.stats.each(|group| group.event(scene, event));
            let last = self.measures.last_play;
            if let Some(play) = Play::of(scene, event, last.as_ref()) {
                self.measures.play(scene, &play);
                self.stats.each(|group| group.play(scene, &play, last.as_ref()));
                if let Some(survey) = &mut self.survey {
                    survey.play(scene, &play, last.as_ref());
                }
            }
            if let Some(survey) = &mut self.survey {
                survey.event(event, last.as_ref());
            }
        }
        if live && scene.seen.tick.is_multiple_of(FRAME_TICKS) {
            self.measures.frame(scene);
            self.stats.each(|group| group.frame(scene));
            if let Some(survey) = &mut self.survey {
                survey.frame(scene);
            }
        }
    }

    /// What `player` has done so far.
    pub fn player(&self, player: FighterId) -> Deeds {
        self.measures.players.get(player.index()).copied().unwrap_or_default()
    }

    /// Every score so far, with who is responsible.
    pub fn scores(&self) -> &[Scored] {
        &self.measures.scores
    }

    /// The figures up to `scene`, the last tick that it was shown.
    pub fn figures(mut self, scene: &Scene) -> Figures {
        let minutes = f64::from(self.live_ticks) / f64::from(scene.setup.tick_hz) / 60.0;
        let sheet = |write: &mut dyn FnMut(&mut Sheet)| {
            let mut sheet = Sheet::new(minutes);
            write(&mut sheet);
            sheet
        };
        let teams = PerTeam::from_fn(|team: Team| {
            sheet(&mut |sheet| {
                self.measures.report(scene, Some(team), sheet);
                self.stats.each(|group| group.report(team, sheet));
            })
        });
        let players = scene
            .seen
            .fighters
            .iter()
            .map(|fighter| sheet(&mut |sheet| self.measures.report_player(fighter.id, sheet)));
        Figures {
            teams,
            both: sheet(&mut |sheet| self.measures.report(scene, None, sheet)),
            players: players.collect(),
            scores: self.measures.scores,
            stalls: self.measures.stalls,
            survey: self.survey,
            live_ticks: self.live_ticks,
        }
    }
}
