//! `cargo bench` times every mode on one core, and the slowest ticks at eleven a side.

use cpu_time::ProcessTime;
use critterball::analysis::{Extras, Workers};
use critterball::explain::Notes;
use critterball::runner::{Fixture, MatchRequest};
use std::error::Error;
use std::time::{Duration, Instant};

/// CPU time spent on each figure.
const BUDGET: Duration = Duration::from_secs(1);
const LIMITED: &str = "tactics.perception=limited";

struct Mode {
    name: &'static str,
    /// For five a side, and for eleven.
    levels: [&'static str; 2],
    setting: Option<&'static str>,
    keep: Extras,
}

fn fixture(level: &str, size: usize, setting: Option<&str>) -> Result<Fixture, Box<dyn Error>> {
    let mut request = MatchRequest::new(level, size);
    request.teams.home.settings.extend(setting.map(str::parse).transpose()?);
    request.teams.away.settings.clone_from(&request.teams.home.settings);
    Ok(request.fixture()?)
}

/// Seconds of live play for each CPU second.
fn speed(fixture: &Fixture, keep: Extras) -> Result<f64, Box<dyn Error>> {
    let (workers, start) = (Workers::new(1)?, ProcessTime::now());
    let mut ticks = 0;
    for seed in (1..).take_while(|_| start.elapsed() < BUDGET) {
        ticks += workers.play(fixture, seed, keep)?.figures.live_ticks;
    }
    let seconds = f64::from(ticks) / f64::from(fixture.plan().setup.tick_hz);
    Ok(seconds / start.elapsed().as_secs_f64())
}

fn tick_times(fixture: &Fixture) -> Vec<Duration> {
    let (mut times, mut notes) = (Vec::new(), Notes::default());
    for mut game in (1..=20).map(|seed| fixture.start(seed)) {
        while !game.is_over() {
            let start = Instant::now();
            game.step(&[], &mut notes);
            times.push(start.elapsed());
        }
    }
    times.sort();
    times
}

fn main() -> Result<(), Box<dyn Error>> {
    let (plain, football) = (Extras::default(), ["park", "stadium"]);
    let mode = |name, levels, setting, keep| Mode { name, levels, setting, keep };
    let modes = [
        mode("Football", football, None, plain),
        mode("Football among obstacles", ["quarry"; 2], None, plain),
        mode("Football, side view", ["alley"; 2], None, plain),
        mode("Football, limited perception", football, Some(LIMITED), plain),
        mode("Football with a trace", football, None, Extras { trace: true, ..plain }),
        mode("Football for a report", football, None, Extras { survey: true, ..plain }),
        mode("Football, recorded", football, None, Extras { replay: true, ..plain }),
        mode("Basketball", ["court", "hall"], None, plain),
        mode("Basketball, side view", ["rooftop"; 2], None, plain),
        mode("Brawl", ["ring"; 2], None, plain),
        mode("Brawl, side view", ["scaffold"; 2], None, plain),
    ];
    println!("| Mode | 5v5 | 11v11 |\n|---|--:|--:|");
    for Mode { name, levels: [small, large], setting, keep } in modes {
        let five = speed(&fixture(small, 5, setting)?, keep)?;
        let eleven = speed(&fixture(large, 11, setting)?, keep)?;
        println!("| {name} | {five:.0} | {eleven:.0} |");
    }
    let times = tick_times(&fixture("stadium", 11, None)?);
    let at = |thousandths: usize| times[times.len() * thousandths / 1000];
    println!("\nA tick at 11v11: median {:.1?}, 99.9th percentile {:.1?}.", at(500), at(999));
    Ok(())
}
