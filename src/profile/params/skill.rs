params! {
    /// How well a bot sees and executes. Difficulties change only these.
    Skill as skill {
        /// Delay before a bot acts on a surprise.
        reaction_s: Seconds = 0.22, 0.08..=0.8,
            Up "response_delay_s" in Football;
        /// Time between one decision and the next.
        think_interval_s: Seconds = 0.12, 0.05..=0.5,
            Down "course_changes_per_minute" in Brawl;
        /// How far ahead a bot follows the ball's flight.
        ball_lookahead_s: Seconds = 1.8, 0.0..=2.5,
            Down "landing_miss" in Basketball;
        /// How far off a bot's guess at a flying ball's landing place can be.
        ball_read_error: BodyWidths = 0.4, 0.0..=8.0,
            Up "landing_miss" in Basketball;
        /// Scatter in the direction of strikes and passes.
        aim_error_deg: Degrees = 4.0, 0.0..=30.0,
            Down "shots_on_target_share" in Basketball;
        /// Scatter in the moment at which a strike at the ball is pressed.
        timing_error_s: Seconds = 0.02, 0.0..=0.25,
            Up "ball_miss_share" in Basketball;
        /// Chance that a trap, a dribbling touch or a pass comes off the foot wrong.
        fumble_chance: Chance = 0.0, 0.0..=0.5,
            Down "plays_per_carry" in Football;
        /// Chance each second of losing track of play and standing to watch for a moment.
        lapse_chance: PerSecond = 0.0, 0.0..=1.0,
            Up "standing_share" in Brawl;
    }
}
