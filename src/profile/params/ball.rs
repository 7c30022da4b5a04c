params! {
    /// What a bot does with the ball.
    Ball as ball {
        /// Longest distance from which a bot shoots.
        shot_range: Pitch = 0.45, 0.1..=1.0,
            Up "long_shots" in Football;
        /// Lowest chance of scoring at which a bot still shoots.
        shot_min_quality: Share = 0.0, 0.0..=0.9,
            Down "shots" in Basketball;
        /// Leaning towards high balls (positive) or low ones (negative).
        lob_bias: Bias = 0.0, -1.0..=1.0,
            Up "lobs" in Football;
        /// Chance of lifting the ball for itself before striking it.
        pop_up_chance: Chance = 0.2, 0.0..=1.0,
            Up "pop_ups" in Football;
        /// Chance of jumping for a high ball instead of waiting for it.
        aerial_ball_chance: Chance = 0.6, 0.0..=1.0,
            Up "aerial_play_share" in Basketball;
        /// Readiness to keep the ball and run with it.
        dribble_chance: Chance = 0.5, 0.0..=1.0,
            Up "plays_per_carry" in Football;
        /// How far round its body a dribbler keeps the ball from nearby rivals.
        dribble_shielding: Share = 0.8, 0.0..=1.0,
            Up "dribble_angle_deg" in Football;
        /// Distance from its own end within which a bot clears the ball.
        clear_range: Pitch = 0.2, 0.0..=0.5,
            Up "clearances" in Football;
        /// How wide of its own goal a bot keeps the ball, and how seldom it plays back in its own half.
        own_goal_caution: Share = 0.7, 0.0..=1.0,
            Down "back_passes" in Football;
        /// Chance of getting in the way of a rival's shot.
        shot_block_chance: Chance = 0.95, 0.0..=1.0,
            Up "shots_blocked_share" in Football;
    }
}
