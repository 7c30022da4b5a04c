//! The measures, worked out again from the trace alone, agree with those that `sim` prints.

use crate::maps::Folder;
use crate::program::traced;
use critterball::math::{Vec3, vec2};
use serde_json::Value;
use std::collections::BTreeMap;

/// Longer than any strike can hit for, and shorter than from one to the next.
const SWING_TICKS: u64 = 12;

/// Each measure's top and bottom for one team.
#[derive(Default)]
struct Counts(BTreeMap<&'static str, (f64, f64)>);

impl Counts {
    fn count(&mut self, name: &'static str, happened: bool) {
        let (top, bottom) = self.0.entry(name).or_default();
        (*top, *bottom) = (*top + f64::from(happened), 1.0);
    }

    fn share(&mut self, name: &'static str, holds: bool) {
        let (top, bottom) = self.0.entry(name).or_default();
        (*top, *bottom) = (*top + f64::from(holds), *bottom + 1.0);
    }
}

fn vector(value: &Value) -> Vec3 {
    serde_json::from_value(value.clone()).unwrap()
}

fn tick(line: &Value) -> u64 {
    line["tick"].as_u64().unwrap()
}

fn fails_to_block(contact: &Value, play: &Value) -> bool {
    let (after, before) = (vector(&contact["velocity"]), vector(&play["velocity"]));
    let turn = after.truncate().normalize_or_zero().dot(before.truncate().normalize_or_zero());
    after.length() < before.length() && turn >= 0.75_f32.sqrt()
}

fn recount(lines: &[Value], team: &str) -> Counts {
    let players = lines[0]["players"].as_array().unwrap();
    let by = |line: &Value| &players[line["player"].as_u64().unwrap() as usize];
    let ours = |line: &Value| by(line)["team"] == team;
    let mut counts = Counts::default();
    let (mut kickoff, mut contacts) = (0, Vec::<&Value>::new());
    // The last play since the restart, and the last of all.
    let (mut play, mut passer): (Option<&Value>, Option<&Value>) = (None, None);
    for line in lines[1..].iter().filter(|line| line["live"] != false) {
        match line["type"].as_str().unwrap() {
            "restart" => {
                kickoff = if line["reason"] == "kickoff" { tick(line) } else { kickoff };
                (play, contacts) = (None, Vec::new());
            }
            "touch" => {
                contacts.push(line);
                counts.count("saves", line["kind"] == "save" && ours(line));
                let failed = play.is_some_and(|p| ours(p) != ours(line) && fails_to_block(line, p));
                if failed || line["kind"] == "save" || line["kind"] == "body" {
                    continue;
                }
                counts.count("plays", ours(line));
                if ours(line) && by(line)["keeper"] == false {
                    counts.share("involvement", !by(line)["point"].is_null());
                }
                if passer.is_some_and(|last| ours(last) && last["player"] != line["player"]) {
                    counts.share("pass_completion", ours(line));
                }
                (play, passer) = (Some(line), Some(line));
            }
            "score" => {
                let scored = line["team"] == team;
                let recent = || contacts.iter().filter(|contact| tick(line) - tick(contact) <= 180);
                let fumbled = recent().all(|contact| ours(contact))
                    && recent().any(|contact| contact["kind"] != "save");
                counts.count("scores", scored);
                counts.count("quick_scores", scored && tick(line) - kickoff <= 240);
                counts.count("own_goals", !scored && (fumbled || play.is_some_and(ours)));
            }
            "hit" if ours(line) && line["blocked"] == false => {
                let touched_ball = lines.iter().filter(|other| other["type"] == "touch").any(|t| {
                    (&t["player"], &t["move"]) == (&line["player"], &line["move"])
                        && tick(t).abs_diff(tick(line)) <= SWING_TICKS
                });
                counts.count("blows", !touched_ball);
            }
            "frame" => count_frame(line, players, team, &mut counts),
            _ => {}
        }
    }
    counts
}

fn count_frame(frame: &Value, players: &[Value], team: &str, counts: &mut Counts) {
    let (ball, mut near) = (vector(&frame["ball"]).truncate(), 0);
    for (id, player) in players.iter().enumerate().filter(|(_, player)| player["team"] == team) {
        let spot = vector(&frame["players"][id]).truncate();
        near += u32::from(spot.distance(ball) <= 3.0);
        let point = ["x", "y", "radius"].map(|key| player["point"][key].as_f64());
        if let [Some(x), Some(y), Some(radius)] = point {
            counts.share("discipline", spot.distance(vec2(x as f32, y as f32)) <= radius as f32);
        }
    }
    counts.share("crowding", near >= 3);
}

#[test]
fn the_trace_gives_the_printed_measures() {
    let folder = Folder::new();
    let careless = "--home-set tactics.own_goal_check=false --home-set tactics.coordination=none";
    for level in ["football.tmx", "side-basketball.tmx"] {
        folder.write(level, std::fs::read(crate::maps::sample(level)).unwrap());
    }
    for level in ["football.tmx", "side-basketball.tmx", "fives"] {
        let (lines, results) = traced(&folder, &format!("sim {level} {careless}"));
        for team in ["home", "away"] {
            let counts = recount(&lines, team).0;
            assert!(counts.len() >= 7, "{level}: {counts:?}");
            for (name, (top, bottom)) in counts {
                let (counted, printed) = (top / bottom, results["stats"][team][name].as_f64());
                // Places are rounded to the millimetre, and the trace does not say where a strike begins.
                let slack = if name == "blows" { 1.0 } else { 0.002 } + 0.01 * counted;
                let gap = (counted - printed.unwrap()).abs();
                assert!(gap <= slack, "{level}, {team}, {name}: {counted} against {printed:?}");
            }
        }
    }
}
