//! Who won, who scored, and how the match went.

use super::rows::Rows;
use super::stage::{MIDDLE, Stage, area};
use crate::game::programme::Series;
use crate::game::summary::{Figure, Summary};
use crate::game::view::Mood;
use crate::game::view::palette::{self, ACCENT, GOLD, INK, MUTED, PANEL, PAPER, mix};
use crate::math::{Dice, Vec2, vec2};
use crate::model::Team;

const SCORERS_SHOWN: usize = 6;

pub fn draw(rows: &mut Rows, summary: &Summary) {
    let (stage, series) = (rows.stage, rows.menu.series);
    let name = |team| palette::team_name(team).to_uppercase();
    let headline = match (series.champion(), summary.winner) {
        (Some(team), _) => format!("{} TAKES THE {}!", name(team), series.prize()),
        (None, Some(team)) => format!("{} WINS THE MATCH!", name(team)),
        (None, None) => "IT'S A DRAW".to_owned(),
    };
    if series.champion().is_some() {
        stage.sunburst(vec2(MIDDLE, 150.0), vec2(1500.0, 1100.0), GOLD.with_alpha(0.08));
        confetti(stage);
    }
    stage.heading(&headline, MIDDLE, 50.0);
    for (team, side) in [(Team::Home, -1.0), (Team::Away, 1.0)] {
        let x = MIDDLE + side * 76.0;
        stage.banner(area(x - 68.0, 108.0, 136.0, 96.0), palette::team(team));
        let style = stage.fitted(72.0, 110.0).centred().colour(palette::on_team(team));
        stage.text(&summary.score[team].to_string(), x, 156.0, style);
        scorers(stage, summary, team, MIDDLE + side * 428.0);
        trophies(stage, series, team, side);
    }
    stage.card(area(MIDDLE - 220.0, 270.0, 440.0, 300.0), MUTED);
    let pitch = 284.0 / summary.figures.len() as f32;
    for (row, figure) in summary.figures.iter().enumerate() {
        compare(stage, figure, 278.0 + pitch * (row as f32 + 0.5) - 8.0);
    }
    for (column, item) in rows.menu.items().into_iter().enumerate() {
        rows.button(item, area(MIDDLE - 508.0 + 260.0 * column as f32, 602.0, 236.0, 50.0));
    }
}

fn scorers(stage: &Stage, summary: &Summary, team: Team, x: f32) {
    let mood = if summary.winner == Some(team.other()) { Mood::Sulk } else { Mood::Cheer };
    let stars = &summary.looks[team][..summary.looks[team].len().min(3)];
    for (look, (across, height)) in
        stars.iter().zip([(0.0, 170.0), (-105.0, 135.0), (105.0, 135.0)]).rev()
    {
        stage.animal(look, team, mood, vec2(x + across, 312.0), height);
    }
    stage.card(area(x - 170.0, 316.0, 340.0, 254.0), palette::team(team));
    stage.text("SCORERS", x, 338.0, stage.font(16.0).centred().colour(MUTED));
    let all = &summary.scorers[team];
    if all.is_empty() {
        stage.text("Nobody", x, 440.0, stage.font(22.0).centred().colour(MUTED));
    }
    let shown = if all.len() > SCORERS_SHOWN { SCORERS_SHOWN - 1 } else { all.len() };
    let y = |row: usize| 372.0 + 34.0 * row as f32;
    for (row, scorer) in all[..shown].iter().enumerate() {
        match scorer.seat {
            Some(seat) => stage.marker(seat, x - 142.0, y(row), 28.0),
            None => stage.panel(
                area(x - 149.0, y(row) - 7.0, 14.0, 14.0),
                7.0,
                palette::team(scorer.team),
            ),
        }
        let own_goal = scorer.team != team;
        let name =
            if own_goal { format!("{} (own goal)", scorer.name) } else { scorer.name.clone() };
        let style = stage.fitted(20.0, 215.0).colour(if own_goal { ACCENT } else { PAPER });
        stage.text(&name, x - 120.0, y(row), style);
        stage.text(
            &scorer.points.to_string(),
            x + 152.0,
            y(row),
            stage.font(22.0).right().colour(GOLD),
        );
    }
    if shown < all.len() {
        let more = format!("and {} more", all.len() - shown);
        stage.text(&more, x - 120.0, y(shown), stage.font(18.0).colour(MUTED));
    }
}

/// A star for each win that the series needs, lit once it is won.
fn trophies(stage: &Stage, series: Series, team: Team, side: f32) {
    for win in (0..series.wins_needed()).filter(|_| series.best_of > 1) {
        let colour =
            if win < series.wins[team] { palette::team(team) } else { mix(PANEL, MUTED, 0.4) };
        let x = MIDDLE + side * (92.0 + 32.0 * win as f32);
        stage.text("★", x, 234.0, stage.font(32.0).centred().outlined().colour(colour));
    }
    if series.best_of > 1 && team == Team::Home {
        stage.text(
            &format!("Best of {}", series.best_of),
            MIDDLE,
            234.0,
            stage.font(20.0).centred(),
        );
    }
}

fn compare(stage: &Stage, figure: &Figure, y: f32) {
    let Figure { label, values, unit } = figure;
    stage.text(label, MIDDLE, y, stage.font(17.0).centred().colour(MUTED));
    stage.text(&format!("{:.0}{unit}", values.home), MIDDLE - 196.0, y, stage.font(20.0));
    stage.text(&format!("{:.0}{unit}", values.away), MIDDLE + 196.0, y, stage.font(20.0).right());
    let bar = |from: f32, to: f32, colour| {
        stage.panel(
            area(MIDDLE - 196.0 + 392.0 * from, y + 14.0, 392.0 * (to - from), 7.0),
            0.0,
            colour,
        );
    };
    let total = values.home + values.away;
    if total > 0.0 {
        bar(0.0, values.home / total, palette::team(Team::Home));
        bar(values.home / total, 1.0, palette::team(Team::Away));
    } else {
        bar(0.0, 1.0, INK);
    }
}

fn confetti(stage: &Stage) {
    let mut dice = Dice::new(1, 0);
    for piece in 0..90 {
        let (x, start, speed) =
            (dice.between(0.0, 1280.0), dice.between(0.0, 760.0), dice.between(70.0, 170.0));
        let turn = stage.seconds * speed * 0.03 + start;
        let at =
            vec2(x + 24.0 * (turn * 0.5).sin(), (start + stage.seconds * speed) % 760.0 - 20.0);
        let corners = [0.0, 2.1, 4.2].map(|corner| at + Vec2::from_angle(turn + corner) * 8.0);
        stage.triangle(corners, palette::seat(piece));
    }
}
