use critterball::explain::Notes;
use critterball::model::Team;
use critterball::runner::MatchRequest;

#[test]
fn teams_that_share_a_survey_play_as_they_would_alone() {
    for (level, size) in [("fives", 5), ("quarry", 4), ("court", 3)] {
        let mut game = MatchRequest::new(level, size).fixture().unwrap().start(3);
        let mut alone = Team::BOTH.map(|team| game.bots(team).clone());
        let mut notes = Notes::default();
        for tick in 0..3000 {
            let seen = game.observation();
            let outputs: Vec<_> =
                alone.iter_mut().flat_map(|bots| bots.tick(&seen, &mut notes).to_vec()).collect();
            game.step(&[], &mut notes);
            for output in outputs {
                assert_eq!(output.input, game.inputs()[output.who.index()], "{level}, tick {tick}");
            }
        }
    }
}
