//! The show's host, an owl, and the banners that carry his words.

use crate::game::view::lens::rect_round;
use crate::game::view::paint::{Canvas, Part, Text, placed};
use crate::game::view::palette::{self, ACCENT, GOLD, INK, PANEL, PAPER, shaded};
use crate::math::{Seconds, Vec2, vec2};
use crate::model::{Restart, RestartReason, Sport, Team};
use macroquad::color::{Color, WHITE};

const SLIDE: Seconds = 0.16;
const CHEERS: [&str; 4] =
    ["What a finish from", "Money in the bank for", "Take a bow,", "Nobody stops"];
const GROANS: [&str; 3] = ["Wrong end,", "How generous of you,", "We all saw that,"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// The host in person, with a title and a line.
    Headline,
    /// A small plate under the scoreboard.
    Caption,
    /// One large word.
    Flash,
}

#[derive(Clone, Debug)]
struct Banner {
    form: Form,
    title: String,
    line: String,
    colour: Color,
    age: Seconds,
}

#[derive(Clone, Debug, Default)]
pub struct Host {
    banner: Option<Banner>,
    /// Scores so far, which vary his patter.
    scores: usize,
}

impl Form {
    fn lasts(self) -> Seconds {
        match self {
            Form::Headline => 2.3,
            Form::Caption => 1.6,
            Form::Flash => 0.6,
        }
    }
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Host {
    fn say(&mut self, form: Form, title: &str, line: &str, colour: Color) {
        self.banner =
            Some(Banner { form, title: title.into(), line: line.into(), colour, age: 0.0 });
    }

    fn headline(&mut self, title: &str, line: &str, colour: Color) {
        self.say(Form::Headline, title, line, colour);
    }

    /// Announces a point for `team`, made or given away by the animal called `name`.
    pub fn score(&mut self, sport: Sport, team: Team, name: Option<&str>, own_goal: bool) {
        let title = match (sport, own_goal) {
            (Sport::Brawl, _) => return,
            (Sport::Football, false) => "GOAL!",
            (Sport::Football, true) => "OWN GOAL!",
            (Sport::Basketball, false) => "BASKET!",
            (Sport::Basketball, true) => "OWN BASKET!",
        };
        let patter: &[&str] = if own_goal { &GROANS } else { &CHEERS };
        let line = match name {
            Some(name) => {
                self.scores += 1;
                format!("{} {}!", patter[self.scores % patter.len()], capitalised(name))
            }
            None => format!("A point for {}!", palette::team_name(team)),
        };
        self.headline(title, &line, if own_goal { ACCENT } else { palette::team(team) });
    }

    pub fn restart(&mut self, restart: Restart) {
        let what = match restart.reason {
            RestartReason::Kickoff => return,
            RestartReason::ThrowIn => "Throw-in",
            RestartReason::Corner => "Corner",
            RestartReason::GoalKick => "Goal kick",
            RestartReason::Offside => "Offside! Free kick",
            RestartReason::Stuck => "Stuck ball! A fresh one",
        };
        let title = format!("{what} to {}", palette::team_name(restart.team));
        self.say(Form::Caption, &title, "", palette::team(restart.team));
    }

    pub fn go(&mut self, sport: Sport) {
        if self.banner.is_none() {
            self.say(Form::Flash, if sport == Sport::Brawl { "BRAWL!" } else { "GO!" }, "", GOLD);
        }
    }

    pub fn golden_goal(&mut self) {
        self.headline("GOLDEN GOAL!", "The next point wins!", ACCENT);
    }

    pub fn final_whistle(&mut self, winner: Option<Team>) {
        let line = match winner {
            Some(team) => format!("{} takes it!", palette::team_name(team)),
            None => "Honours even!".to_owned(),
        };
        self.headline("FULL TIME!", &line, winner.map_or(ACCENT, palette::team));
    }

    pub fn advance(&mut self, seconds: Seconds) {
        self.banner.take_if(|banner| {
            banner.age += seconds;
            banner.age > banner.form.lasts()
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, ui: f32) {
        let Some(banner) = &self.banner else { return };
        let shown = (banner.age.min(banner.form.lasts() - banner.age) / SLIDE).min(1.0);
        let middle = canvas.screen.centre().x;
        match banner.form {
            Form::Headline => {
                let leaving = if banner.age > SLIDE { 1.0 } else { -1.0 };
                let slid = leaving * (1.0 - shown).powi(2) * 2.0 * middle;
                banner.draw_headline(canvas, vec2(middle + slid, 158.0 * ui), ui);
            }
            Form::Caption => {
                let style = Text::new(20.0 * ui * shown).centred();
                let size = vec2(
                    canvas.art.text_width(&banner.title, style) + 36.0 * ui,
                    32.0 * ui * shown,
                );
                let plate = rect_round(vec2(middle, 84.0 * ui), size);
                canvas.panel(plate.grown(3.0 * ui), 19.0 * ui, banner.colour);
                canvas.panel(plate, 16.0 * ui, PANEL);
                canvas.text(&banner.title, plate.centre(), style);
            }
            Form::Flash => {
                let style = Text::new((96.0 + 50.0 * banner.age) * ui * shown).title().centred();
                canvas.text(
                    &banner.title,
                    canvas.screen.max * vec2(0.5, 0.2),
                    style.colour(banner.colour),
                );
            }
        }
    }
}

impl Banner {
    fn draw_headline(&self, canvas: &mut Canvas, centre: Vec2, ui: f32) {
        let at = |x: f32, y: f32| centre + vec2(x - 0.22 * y, y) * ui;
        let mut band = |half: f32, top: f32, bottom: f32, colour: Color| {
            let corners = [at(-half, top), at(half, top), at(half, bottom), at(-half, bottom)];
            canvas.gradient(corners, colour, shaded(colour, 0.2));
            canvas.outline(&corners, 4.0 * ui, INK);
        };
        band(310.0, -54.0, 34.0, self.colour);
        band(310.0, 34.0, 70.0, PANEL);
        let bob = (self.age * 11.0).sin();
        canvas.sprite(
            Part::prop("host"),
            placed(at(-250.0, 69.0), (1.12 + 0.02 * bob) * ui, 0.03 * bob),
            WHITE,
        );
        let title = Text::new((66.0 + 3.0 * bob) * ui).title().centred().within(440.0 * ui);
        canvas.text(&self.title, at(54.0, -12.0), title);
        canvas.text(
            &self.line,
            at(62.0, 52.0),
            Text::new(20.0 * ui).colour(PAPER).centred().within(460.0 * ui),
        );
    }
}
