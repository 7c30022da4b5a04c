//! A finished match, as the results page tells it.

use super::catalogue::Entry;
use crate::analysis::{Deeds, Tally};
use crate::model::{FighterId, PerTeam, Sport, Team};
use crate::runner::Match;
use std::cmp::{Ordering, Reverse};

#[derive(Clone, Debug)]
pub struct Summary {
    pub score: PerTeam<u32>,
    pub winner: Option<Team>,
    /// Whose each team's points were, most first. A rival in the list scored own goals.
    pub scorers: PerTeam<Vec<Scorer>>,
    /// Each team's animals, its top scorer first.
    pub looks: PerTeam<Vec<String>>,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug)]
pub struct Scorer {
    pub name: String,
    pub team: Team,
    /// The seat of the person who played them last.
    pub seat: Option<usize>,
    pub points: usize,
}

/// One statistic of both teams.
#[derive(Clone, Debug)]
pub struct Figure {
    pub label: &'static str,
    pub values: PerTeam<f32>,
    pub unit: &'static str,
}

impl Summary {
    /// Sums up `game`, whose stretches between reloads were counted by `tallies`.
    pub fn new(game: &Match, tallies: &[Tally], seats: &[Option<FighterId>]) -> Self {
        let score = game.observation().score;
        let players = || (0..).map(FighterId).zip(game.players());
        let side = |team| players().filter(move |(_, player)| player.team == team);
        let points = |who, team| {
            let scores = tallies.iter().flat_map(Tally::scores);
            scores.filter(|scored| scored.player == Some(who) && scored.team == team).count()
        };
        let scorers = PerTeam::from_fn(|team| {
            let all = players().map(|(who, player)| Scorer {
                name: Entry::title_of(&game.setup().kits[player.kit.index()].name),
                team: player.team,
                seat: seats.iter().position(|&seated| seated == Some(who)),
                points: points(who, team),
            });
            let mut scorers: Vec<Scorer> = all.filter(|scorer| scorer.points > 0).collect();
            scorers.sort_by_key(|scorer| (Reverse(scorer.points), scorer.seat.is_none()));
            scorers
        });
        let looks = PerTeam::from_fn(|team| {
            let mut members: Vec<_> = side(team).collect();
            members.sort_by_key(|&(who, _)| Reverse(points(who, team)));
            members
                .iter()
                .map(|(_, player)| game.plan().looks[player.kit.index()].clone())
                .collect()
        });

        let total = |team, count: fn(&Deeds) -> u32| {
            let deeds = side(team).flat_map(|(who, _)| tallies.iter().map(move |t| t.player(who)));
            deeds.map(|deeds| count(&deeds)).sum::<u32>() as f32
        };
        let figure = |label, count: fn(&Deeds) -> u32| Figure {
            label,
            values: PerTeam::from_fn(|team| total(team, count)),
            unit: "",
        };
        let mut figures = Vec::new();
        if game.setup().arena.sport() != Sport::Brawl {
            let plays = figure("Share of the ball", |deeds| deeds.plays);
            let all = (plays.values.home + plays.values.away).max(1.0);
            let values = PerTeam::from_fn(|team| 100.0 * plays.values[team] / all);
            figures.extend([
                Figure { values, unit: "%", ..plays },
                figure("Shots", |deeds| deeds.shots),
                figure("Passes", |deeds| deeds.passes),
                figure("Saves", |deeds| deeds.saves),
            ]);
        }
        figures.extend([
            figure("Blows", |deeds| deeds.blows),
            figure("Knock-outs", |deeds| deeds.knockouts),
        ]);

        let winner = match score.home.cmp(&score.away) {
            Ordering::Greater => Some(Team::Home),
            Ordering::Less => Some(Team::Away),
            Ordering::Equal => None,
        };
        Self { score, winner, scorers, looks, figures }
    }
}
