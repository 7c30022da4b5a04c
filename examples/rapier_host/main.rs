//! The bots in a game that is not ours: rapier physics, seen from the side, at 50 ticks a second,
//! with four strikes and no way to trap or dribble.
//!
//! ```sh
//! cargo run --no-default-features --features rapier-example --example rapier_host
//! ```

mod game;
mod glue;

use critterball::ai::{Briefing, Member, TeamAi};
use critterball::conformance::{Conformance, Report};
use critterball::explain::Notes;
use critterball::model::{FighterId, Observation, PerTeam, Setup, SetupError, Team};
use game::{Game, Mode, Pad};

const SECONDS: u32 = 180;

fn main() -> Result<(), SetupError> {
    for mode in [Mode::Goals, Mode::Baskets] {
        for (name, teams) in [("1v0", &[0][..]), ("1v1", &[0, 1]), ("2v2", &[0, 0, 1, 1])] {
            let (Game { score: [home, away], stalls, .. }, report) =
                play(mode, glue::declare(mode), teams, 1)?;
            println!("{mode:?}, {name}, {SECONDS} s: {home}-{away}, {stalls} stalls. {report}");
        }
    }
    Ok(())
}

/// A match between bots, with `teams` giving each one's side.
fn play(
    mode: Mode,
    setup: Setup,
    teams: &[usize],
    seed: u64,
) -> Result<(Game, Report), SetupError> {
    let mut check = Conformance::new(&setup)?;
    let briefing = Briefing::new(setup)?;
    let ids = || (0..).map(FighterId);
    let mut sides = Vec::new();
    for (index, team) in Team::BOTH.into_iter().enumerate() {
        let players = ids().zip(teams).filter(|(_, side)| **side == index);
        let members: Vec<Member> = players.map(|(id, _)| Member::bot(id, glue::KIT)).collect();
        sides.push(TeamAi::new(briefing.clone(), team, &members, seed)?);
    }
    let mut game = Game::new(mode, teams);
    let (mut fighters, mut pads) = (Vec::new(), vec![Pad::default(); teams.len()]);
    while game.frame < SECONDS * u32::from(game::RATE) {
        fighters.clear();
        fighters.extend(ids().zip(&game.players).map(|(id, one)| glue::fighter(&game, id, one)));
        let event = glue::event(&game);
        let seen = Observation {
            tick: game.frame,
            score: PerTeam { home: game.score[0], away: game.score[1] },
            ball: Some(glue::ball(&game)),
            fighters: &fighters,
            events: event.as_slice(),
            ..Observation::default()
        };
        check.watch(&seen);
        for output in sides.iter_mut().flat_map(|side| side.tick(&seen, &mut Notes::default())) {
            check.press(output.who, output.input);
            pads[output.who.index()] = glue::pad(output);
        }
        game.step(&pads);
    }
    Ok((game, check.report()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use critterball::conformance::Verdict;

    #[test]
    fn a_lone_bot_scores_at_the_right_end() {
        for mode in [Mode::Goals, Mode::Baskets] {
            for team in 0..2 {
                let (Game { score, stalls, .. }, _) =
                    play(mode, glue::declare(mode), &[team], 1).unwrap();
                assert!(
                    score[team] >= 8 && 5 * score[1 - team] <= score[team],
                    "{mode:?}: {score:?}"
                );
                assert!(stalls <= 3, "{mode:?}: {stalls}");
            }
        }
    }

    #[test]
    fn both_teams_score_and_the_declaration_is_right() {
        for mode in [Mode::Goals, Mode::Baskets] {
            let matches =
                [1, 2, 3].map(|seed| play(mode, glue::declare(mode), &[0, 0, 1, 1], seed).unwrap());
            let total = |team: usize| matches.iter().map(|(game, _)| game.score[team]).sum::<u32>();
            assert!(total(0) >= 2 && total(1) >= 2, "{mode:?}: {}-{}", total(0), total(1));
            for (_, report) in &matches {
                assert!(report.conforms(), "{report}");
            }
        }
    }

    #[test]
    fn a_wrong_gravity_is_reported() {
        let mut setup = glue::declare(Mode::Baskets);
        setup.ball.gravity = 9.81;
        let (_, report) = play(Mode::Baskets, setup, &[0, 1], 1).unwrap();
        let wrong: Vec<_> = report.with(Verdict::Differs).collect();
        assert_eq!(wrong.len(), 1, "{report}");
        assert!(
            wrong[0].field == "ball.gravity" && (wrong[0].measured - game::GRAVITY).abs() < 0.2
        );
    }
}
