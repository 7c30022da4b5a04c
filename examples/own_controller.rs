//! Somebody else's bot, seated in our simulation for a batch of matches against ours.

use critterball::analysis::{Extras, Interrupted, Summary, Workers};
use critterball::model::{Buttons, FighterId, Input, Observation, Setup};
use critterball::runner::{Controller, MatchRequest};
use std::error::Error;

/// Gets behind the ball, then punches it at the goal.
#[derive(Clone)]
struct Charger;

impl Controller for Charger {
    fn input(&mut self, setup: &Setup, seen: &Observation, me: FighterId) -> Input {
        let mut pad = Input::default();
        let Some((me, ball)) = seen.fighter(me).zip(seen.ball) else { return pad };
        let Some(goal) = setup.arena.defended_by(me.team.other()) else { return pad };
        let ball = ball.position.truncate();
        let (to_ball, to_goal) = (ball - me.spot(), (goal.centre().truncate() - ball).normalize());
        let lined_up = to_ball.normalize_or_zero().dot(to_goal) > 0.7;
        let aside = to_goal.perp() * to_ball.perp_dot(to_goal).signum();
        let way = if lined_up { to_ball } else { to_ball - 1.2 * to_goal + 0.7 * aside };
        pad.set_tilt(way.normalize_or_zero());
        pad.set_aim(to_goal);
        pad.set_power(1.0);
        pad.held.set(Buttons::RUN, to_ball.length() > 2.0);
        // A press is a button that was up on the tick before.
        let strikes = lined_up && to_ball.length() < 1.1 && seen.tick.is_multiple_of(2);
        pad.held.set(Buttons::LIGHT, strikes);
        pad
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Summary { matches, wins, teams, .. } = batch(1, 20)?;
    let goals = teams.home.pooled("scores").unwrap_or_default();
    println!(
        "Charger won {} and lost {} of {matches}, with {goals:.1} goals a match",
        wins.home, wins.away
    );
    Ok(())
}

/// One `Charger` at home to `rivals` of our bots.
fn batch(rivals: usize, matches: u64) -> Result<Summary, Box<dyn Error>> {
    let mut request = MatchRequest::new("yard", 1);
    request.teams.away.size = rivals;
    let fixture = request.fixture()?.with_controller(FighterId(0), Charger)?;
    let mut summary = Summary::default();
    Workers::new(0)?.batch(&fixture, (1, matches), Extras::default(), |outcome| {
        summary.add(fixture.plan(), &outcome, false);
        Ok::<_, Interrupted>(())
    })?;
    Ok(summary)
}

#[test]
fn it_scores_alone_and_loses_to_our_bot() {
    assert_eq!(batch(0, 2).unwrap().wins.home, 2);
    assert!(batch(1, 4).unwrap().wins.away >= 3);
}
