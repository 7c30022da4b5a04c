params! {
    /// How a bot plays with its team-mates.
    Teamwork as team {
        /// Readiness to pass.
        pass_chance: Chance = 0.6, 0.0..=1.0,
            Up "passes_per_possession" in Football;
        /// Extra worth of a pass that goes to a person.
        human_pass_bias: Share = 0.5, 0.0..=1.0,
            Up "balls_sent_to_people" in Football, with Person;
        /// Head start that a person on the team is given in a race for the ball.
        human_yield_s: Seconds = 0.5, 0.0..=1.5,
            Down "balls_taken_from_people" in Football, with Person;
        /// How strictly a bot stays inside its sport point.
        zone_discipline: Share = 0.8, 0.0..=1.0,
            Up "discipline" in Football;
        /// How far a bot's waiting place slides with the ball.
        ball_follow_shift: Share = 0.6, 0.0..=1.0,
            Up "ball_follow_slope" in Football;
        /// Room kept from the nearest team-mate.
        mate_spacing: BodyWidths = 4.0, 0.5..=16.0,
            Up "mate_distance" in Football;
        /// Readiness to mark rivals: at the default only where it pays, and above it always and tightly.
        mark_chance: Chance = 0.5, 0.0..=1.0,
            Up "marking_share" in Football;
        /// Chance of calling out a new task.
        callout_chance: Chance = 0.5, 0.0..=1.0,
            Up "callouts" in Football;
    }
}
