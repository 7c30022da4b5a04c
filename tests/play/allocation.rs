use critterball::explain::Notes;
use critterball::runner::MatchRequest;

#[test]
fn a_steady_tick_allocates_nothing() {
    let limited = ["tactics.perception=limited".parse().unwrap()];
    for (level, size, settings) in [
        ("stadium", 11, &[][..]),
        ("park", 5, &limited),
        ("court", 5, &[]),
        ("quarry", 5, &[]),
        ("rooftop", 4, &[]),
        ("ring", 4, &[]),
    ] {
        let mut request = MatchRequest::new(level, size);
        request.teams.home.settings = settings.to_vec();
        let (mut game, mut notes) = (request.fixture().unwrap().start(1), Notes::default());
        let mut allocating_ticks = |ticks| {
            let allocates = |_: &u32| {
                let counts = allocation_counter::measure(|| game.step(&[], &mut notes));
                counts.count_total > 0
            };
            (0..ticks).filter(allocates).count()
        };
        allocating_ticks(7000);
        // A table may still grow to a new longest, and a route be worked out for the first time.
        let steady = allocating_ticks(3000);
        assert!(steady <= 6, "{level}: {steady} of 3,000 ticks allocated");
    }
}
