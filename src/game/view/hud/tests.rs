use crate::explain::Notes;
use crate::game::MAX_PEOPLE;
use crate::game::view::lens::overlap;
use crate::game::view::palette::{self, INK};
use crate::game::view::{DrawOptions, Framing, MatchView};
use crate::math::{Rect, Vec2, Vec3, vec2};
use crate::model::{FighterId, Team};
use crate::runner::MatchRequest;
use macroquad::color::Color;

/// How far two colours are apart in greyscale, as the ratio that WCAG defines.
fn contrast(light: Color, dark: Color) -> f32 {
    let grey = |c: Color| 0.2126 * c.r.powf(2.2) + 0.7152 * c.g.powf(2.2) + 0.0722 * c.b.powf(2.2);
    (grey(light) + 0.05) / (grey(dark) + 0.05)
}

#[test]
fn markers_and_teams_can_be_read_in_greyscale() {
    for seat in 0..MAX_PEOPLE {
        assert!(contrast(palette::seat(seat), INK) > 4.5, "the numeral of seat {seat}");
    }
    assert!(contrast(palette::team(Team::Home), palette::team(Team::Away)) > 2.5);
}

#[test]
fn eight_people_in_eleven_a_side_always_find_themselves_and_the_ball() {
    let window = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };
    let people = [0, 1, 4, 7, 10, 11, 12, 21].map(|id| Some(FighterId(id)));
    let (seconds, framing) = (1.0 / 60.0, Framing::default());
    let frame =
        DrawOptions { blend: 1.0, seconds, people: &people, hud: true, shake: true, framing };
    for level in ["stadium", "yard", "alley"] {
        let mut game = MatchRequest::new(level, 11).fixture().unwrap().start(1);
        let (mut view, mut bubbles_seen) = (MatchView::new(game.plan()), 0);
        for tick in 0..900 {
            game.step(&[], &mut Notes::default());
            view.observe(&game.observation(), game.callouts().iter().copied());
            view.animate(&frame, window.max);
            let markers = view.lay_out_markers(&people);
            let balloons = view.lay_out_bubbles(&markers, |words, _| 9.0 * words.len() as f32);
            bubbles_seen += balloons.len();

            let (seen, at) = (game.observation(), format!("{level}, tick {tick}"));
            let points_at = |seat, place: Vec3| {
                let marker = markers.iter().find(|marker| marker.seat == seat);
                marker.is_some_and(|marker| marker.target.distance(view.to_screen(place)) < 1.0)
            };
            for (seat, who) in people.iter().flatten().enumerate() {
                let chest = seen.fighters[who.index()].position + Vec3::Z;
                assert!(points_at(Some(seat), chest), "{at}: seat {seat} has no marker");
            }
            let ball = seen.ball.unwrap().position;
            assert!(window.contains(view.to_screen(ball)) || points_at(None, ball), "{at}");
            for (index, marker) in markers.iter().enumerate() {
                let (bounds, others) = (marker.bounds(), &markers[..index]);
                assert!(window.contains(bounds.min) && window.contains(bounds.max), "{at}");
                assert!(others.iter().all(|m| m.centre.distance(marker.centre) >= m.size), "{at}");
                assert!(balloons.iter().all(|balloon| !overlap(balloon.body, bounds)), "{at}");
            }
        }
        assert!(bubbles_seen > 0, "{level}: nobody called out");
    }
}
