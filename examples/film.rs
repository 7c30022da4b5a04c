//! Films bots at play on a fixed clock, as numbered PNG files. `docs/images/make` uses it.
//!
//! `cargo run --example film -- yard --size 3 --score 1 --from -3 --frames 90 --into frames`

use clap::Parser;
use critterball::analysis::{Scene, Tally};
use critterball::explain::Notes;
use critterball::game::view::{Art, DrawOptions, Framing, MatchView};
use critterball::model::Event;
use critterball::runner::{Fixture, Match, MatchRequest};
use macroquad::prelude::{Conf, get_screen_data, next_frame};
use std::path::PathBuf;

#[derive(Parser)]
struct Options {
    /// A built-in level or a map's path
    level: String,
    /// Players a side
    #[arg(long, default_value_t = 5)]
    size: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Seconds from the start, or from the score, at which filming begins
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    from: f32,
    /// Time the film from this score of the match, counting from 1
    #[arg(long)]
    score: Option<u32>,
    #[arg(long, default_value_t = 1)]
    frames: u32,
    /// Ticks from one frame to the next
    #[arg(long, default_value_t = 2)]
    step: u32,
    /// Save the frames in this folder
    #[arg(long)]
    into: PathBuf,
}

/// Frames drawn before the first one that counts, so that the camera and the poses settle.
const RUN_UP: u32 = 8;

struct Shoot {
    game: Match,
    tally: Tally,
    view: MatchView,
}

impl Shoot {
    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.game.step(&[], &mut Notes::default());
            self.tally.observe(&Scene::of(&self.game));
            let seen = self.game.observation();
            self.view.observe(&seen, self.game.callouts().iter().copied());
            if seen.events.iter().any(|event| matches!(event, Event::Score { .. }))
                && let Some(scored) = self.tally.scores().last()
            {
                self.view.credit(scored.player, scored.own_goal);
            }
        }
    }
}

fn tick_of_score(mut game: Match, number: u32) -> anyhow::Result<u32> {
    while game.observation().score.home + game.observation().score.away < number {
        anyhow::ensure!(!game.is_over(), "the match has fewer than {number} scores");
        game.step(&[], &mut Notes::default());
    }
    Ok(game.observation().tick)
}

async fn film(options: Options) -> anyhow::Result<()> {
    let loaded = MatchRequest::new(&options.level, options.size).load()?;
    let mut view = MatchView::new(&loaded.plan);
    view.decorate(&loaded.level);
    let game = Fixture::new(loaded.plan)?.start(options.seed);
    let tick = game.setup().tick_seconds();
    let anchor = tick_of_score(game.clone(), options.score.unwrap_or(0))?;
    let first = (anchor as f32 + options.from / tick) as u32;
    let (seconds, framing) = (options.step as f32 * tick, Framing::default());
    let frame = DrawOptions { blend: 1.0, seconds, people: &[], hud: true, shake: false, framing };

    std::fs::create_dir_all(&options.into)?;
    let art = Art::load();
    let mut shoot = Shoot { game, tally: Tally::default(), view };
    shoot.play(first.saturating_sub(RUN_UP * options.step));
    shoot.view.cut();
    for number in 0..RUN_UP + options.frames {
        shoot.play(options.step);
        shoot.view.draw(&art, &frame);
        if let Some(number) = number.checked_sub(RUN_UP) {
            let path = options.into.join(format!("{number:04}.png"));
            get_screen_data().export_png(&path.to_string_lossy());
        }
        next_frame().await;
    }
    Ok(())
}

fn main() {
    let options = Options::parse();
    let window = Conf { window_width: 1280, window_height: 720, ..Conf::default() };
    macroquad::Window::from_config(window, async {
        if let Err(error) = film(options).await {
            eprintln!("{error:#}");
            std::process::exit(1);
        }
    });
}
