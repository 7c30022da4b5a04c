//! Limited perception and talk.

use crate::stage::{LIMITED, Stage, fixture};
use critterball::explain::Notes;
use critterball::model::{Callout, Team};

#[test]
fn a_player_too_far_off_to_see_changes_nothing() {
    let plans = |settings: &[&str], rival: [f32; 2]| {
        let mut stage = Stage::live(
            &fixture(
                "stadium",
                [2, 0],
                [1, 1],
                &[settings, &["tactics.sport_points=false"]].concat(),
            ),
            1,
        );
        stage.put(0, [-12.0, 0.0]);
        stage.put(1, [-12.0, 10.0]);
        stage.put(2, rival);
        stage.put_ball([20.0, 0.0]);
        let mut plans = Vec::new();
        stage.until(1.0, |stage| {
            plans
                .extend(stage.thoughts[..2].iter().map(|thought| (thought.intent, thought.target)));
            false
        });
        plans
    };
    let (at_the_ball, out_of_play) = ([20.8, 0.0], [44.0, 25.0]);
    assert!(plans(&[LIMITED], at_the_ball) == plans(&[LIMITED], out_of_play));
    assert!(plans(&[], at_the_ball) != plans(&[], out_of_play));
}

#[test]
fn selective_talk_sends_at_most_a_quarter_of_the_messages() {
    for (level, size) in [("fives", 5), ("stadium", 11)] {
        let [selective, always, off] = ["selective", "always", "off"].map(|talk| {
            let settings = [LIMITED, &format!("tactics.talk={talk}")];
            let mut game = fixture(level, [size, 0], [size, 0], &settings).start(1);
            (0..90 * 60).for_each(|_| game.step(&[], &mut Notes::default()));
            assert_eq!(game.bots(Team::Away).messages_sent(), 0);
            game.bots(Team::Home).messages_sent()
        });
        assert!(off == 0 && selective > 0 && selective * 4 <= always, "{selective} of {always}");
    }
}

#[test]
fn shot_reports_and_passes_travel_on_the_channel_and_show_as_call_outs() {
    let settings = [LIMITED, "tactics.attack=novauro", "team.callout_chance=0"];
    let fixture = fixture("park", [5, 0], [5, 0], &settings);
    let mut stage = Stage::new(&fixture, 1);
    stage.play(180.0);
    assert!(stage.count("says: I have a shot") > 0 && stage.called(Callout::Open));
    assert!(stage.count("says: a pass is coming") > 0 && stage.called(Callout::Yours));
}

#[test]
fn a_saved_match_goes_on_alike_in_every_view_and_sport() {
    for level in ["fives", "hall", "rooftop", "alley", "ring"] {
        let mut stage = Stage::new(&fixture(level, [4, 0], [4, 0], &[LIMITED]), 1);
        stage.play(15.0);
        let mut saved = stage.game.clone();
        stage.play(15.0);
        (0..15 * 60).for_each(|_| saved.step(&[], &mut Notes::default()));
        assert_eq!(saved.hash(), stage.game.hash(), "{level}");
    }
}
