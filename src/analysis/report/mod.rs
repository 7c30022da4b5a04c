//! One self-contained HTML page about a batch.

mod maps;

use super::survey::{Heat, JOBS, job};
use super::wording::{HEADLINES, PLAYER_COLUMNS, figure, interval, player_names, with_margin};
use super::{Comparison, Mishap, Moment, Summary};
use crate::model::{PerTeam, Team, Zone};
use crate::runner::Plan;
use maps::Map;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// What a report is made from. The summary's matches must have been surveyed.
pub struct Report<'a> {
    /// What was played.
    pub plan: &'a Plan,
    /// What came of it.
    pub summary: &'a Summary,
    /// The comparison that the summary belongs to, if the sides changed ends.
    pub comparison: Option<&'a Comparison>,
    /// The page's heading.
    pub title: &'a str,
    /// What each side is called.
    pub names: PerTeam<&'a str>,
    /// The result in words.
    pub verdict: &'a str,
    /// The shell command that shows a moment.
    pub command: &'a dyn Fn(&Moment) -> String,
}

impl Report<'_> {
    /// The page.
    pub fn html(&self) -> String {
        let (map, has_ball) =
            (Map::new(&self.plan.setup.arena), self.summary.survey.ball.is_used());
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Critterball: " (self.title) }
                    style { (PreEscaped(include_str!("report.css"))) }
                }
                body {
                    h1 { (self.title) }
                    p { (self.key(Team::Home)) span.versus { " against " } (self.key(Team::Away)) }
                    p.verdict { (self.verdict) }
                    h2 { "Measures" }
                    (self.figures(&HEADLINES, false))
                    (self.heat_maps(&map))
                    @if has_ball { (self.ball_maps(&map)) }
                    h2 { "Players" }
                    (self.players())
                    @if has_ball { (self.moments()) }
                    details {
                        summary { "Every statistic" }
                        @let all = self.summary.teams.home.all().iter();
                        (self.figures(&all.map(|t| (t.name, t.name)).collect::<Vec<_>>(), true))
                    }
                }
            }
        };
        page.into_string()
    }

    fn key(&self, side: Team) -> Markup {
        html! { span class={ "key " (side.name()) } { (self.names[side]) } }
    }

    fn figures(&self, rows: &[(&str, &str)], explained: bool) -> Markup {
        let teams = &self.summary.teams;
        let real: Vec<_> = self.comparison.iter().flat_map(|c| c.real_differences()).collect();
        let rows = rows.iter().filter_map(|&(name, label)| Some((teams.home.get(name)?, label)));
        html! {
            @if self.comparison.is_some() { p { "Differences in bold are too large to be chance, even among so many." } }
            div.scroll { table {
                tr {
                    th {} th { (self.key(Team::Home)) } th { (self.key(Team::Away)) }
                    @if self.comparison.is_some() { th { "Difference (95% interval)" } }
                    @else if !explained { th { "Both" } }
                }
                @for (total, label) in rows {
                    @let name = total.name;
                    tr.real[real.contains(&name)] title=(total.meaning) {
                        td { (label) }
                        @for side in Team::BOTH { td { (figure(name, teams[side].pooled(name))) } }
                        @if let Some(comparison) = self.comparison {
                            td { (interval(name, comparison.difference(name))) }
                        } @else if !explained {
                            td { (figure(name, self.summary.both.pooled(name))) }
                        }
                        @if explained { td.words { (total.meaning) } }
                    }
                }
            } }
        }
    }

    /// The zones of the players of `side` who have the job with this index.
    fn zones(&self, side: Team, index: usize) -> Vec<(Zone, f32)> {
        let (places, points) = (self.plan.places(), &self.plan.setup.arena.sport_points[side]);
        let places = self.plan.side(side).map(|(id, _)| places[id.index()]);
        let doing_it = places.filter(|place| job(place) == index);
        doing_it.filter_map(|place| Some((place.zone?, points[place.point?].floor))).collect()
    }

    fn heat_maps(&self, map: &Map) -> Markup {
        let survey = &self.summary.survey;
        let figure = |class: &str, label: &str, heat: &Heat, zones: &[_]| {
            html! { @if heat.is_used() {
                figure class=(class) { (map.heat(label, heat, zones)) figcaption { (label) } }
            } }
        };
        html! {
            h2 { "Where each role plays" }
            p {
                "Darker is more time. Dashed rings are sport points."
                @if self.comparison.is_some() { " Matches at the other end are mirrored to fit." }
            }
            @for side in Team::BOTH {
                div.maps {
                    @for (index, (job, heat)) in JOBS.iter().zip(&survey.teams[side].heat).enumerate() {
                        @let label = format!("{}: {job}s", self.names[side]);
                        (figure(side.name(), &label, heat, &self.zones(side, index)))
                    }
                }
            }
            div.maps { (figure("ball", "The ball", &survey.ball, &[])) }
        }
    }

    fn ball_maps(&self, map: &Map) -> Markup {
        let (teams, names) = (&self.summary.survey.teams, player_names(self.plan));
        let players = |side| -> Vec<_> {
            self.plan.side(side).map(|(id, _)| (id.0, names[id.index()].as_str())).collect()
        };
        html! {
            h2 { "Shot map" }
            p { "A filled mark scored, a ring was on target and stopped, and a grey dot missed." }
            div.maps.large { @for side in Team::BOTH {
                @let label = format!("{}: {} shots drawn", self.names[side], teams[side].shots.len());
                figure class=(side.name()) { (map.shots(&label, &teams[side])) figcaption { (label) } }
            } }
            h2 { "Pass network" }
            p { "Each player stands at their mean position. A wider line is more passes." }
            div.maps.large { @for side in Team::BOTH {
                figure class=(side.name()) {
                    (map.passes(self.names[side], &teams[side], &players(side)))
                    figcaption { (self.names[side]) }
                }
            } }
        }
    }

    fn players(&self) -> Markup {
        let players = self.plan.players.iter().zip(player_names(self.plan));
        html! { div.scroll { table {
            tr { th { "Means a match, ± at 95%" } @for (_, label) in PLAYER_COLUMNS { th { (label) } } }
            @for ((player, name), totals) in players.zip(&self.summary.players) {
                tr {
                    td { span class={ "key " (player.team.name()) } { (name) } }
                    @for (key, _) in PLAYER_COLUMNS { td { (with_margin(totals, key)) } }
                }
            }
        } } }
    }

    fn moments(&self) -> Markup {
        let seconds = |moment: &Moment| moment.tick / u32::from(self.plan.setup.tick_hz);
        html! {
            h2 { "Worst moments" }
            @if self.summary.moments.is_empty() {
                p { "There was no stall and no own goal." }
            } @else {
                p { "The first few of each kind. Run a command from the folder where this report was made." }
                table.moments { @for moment in &self.summary.moments {
                    tr {
                        td { @match moment.mishap {
                            Mishap::Stall => "Stall",
                            Mishap::OwnGoal(side) => { "Own goal by " (self.key(side)) },
                        } }
                        td { "seed\u{a0}" (moment.seed) ",\u{a0}" (seconds(moment)) "\u{a0}s" }
                        td.words { code { ((self.command)(moment)) } }
                    }
                } }
            }
        }
    }
}
