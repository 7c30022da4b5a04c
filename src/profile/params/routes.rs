params! {
    /// How a bot finds its way.
    Routes as routes {
        /// Least time between two changes of course or of route.
        replan_interval_s: Seconds = 0.2, 0.1..=2.0,
            Down "course_changes_per_minute" in Football;
        /// Leaning towards routes over platforms (positive) or round them (negative).
        jump_route_bias: Bias = 0.0, -1.0..=1.0,
            Up "platform_travel_share" in Brawl, on "scaffold";
        /// How widely a travelling bot steers round rivals.
        crowd_avoidance: Share = 0.3, 0.0..=1.0,
            Down "travel_at_rivals_share" in Football;
        /// Time without progress before a bot tries another way, or gives up a chase.
        stuck_patience_s: Seconds = 0.8, 0.3..=2.5,
            Up "vain_chase_share" in Brawl;
    }
}
