params! {
    /// Which strikes a bot throws, and when.
    Strikes as strikes {
        /// Chance of striking from a stand when a rival is in reach.
        stance_strike_chance: Chance = 0.85, 0.0..=1.0,
            Up "standing_strikes_per_minute" in Brawl;
        /// Chance of ending a run at a rival with a strike.
        run_strike_chance: Chance = 0.6, 0.0..=1.0,
            Up "strikes_per_run" in Brawl;
        /// Chance of striking out of a dash.
        dash_strike_chance: Chance = 0.75, 0.0..=1.0,
            Up "strikes_per_dash" in Brawl;
        /// Chance of striking during a jump.
        air_strike_chance: Chance = 0.7, 0.0..=1.0,
            Up "strikes_per_jump" in Brawl;
        /// Leaning towards slow, hard strikes (positive) or quick ones (negative).
        heavy_strike_bias: Bias = 0.0, -1.0..=1.0,
            Up "mean_wind_up_s" in Brawl;
        /// Pause between one string of attacks and the next.
        strike_rest_s: Seconds = 0.35, 0.0..=2.0,
            Up "string_gap_s" in Brawl;
        /// How firmly a bot avoids opening with the same strike twice running.
        strike_variety: Share = 0.5, 0.0..=1.0,
            Down "opener_repeat_share" in Brawl;
        /// Chance of striking a rival who is recovering from an attack.
        punish_chance: Chance = 0.6, 0.0..=1.0,
            Up "punish_share" in Brawl;
        /// Chance of answering a guard with the strike that is hardest on it, now or on the next approach.
        guard_break_chance: Chance = 0.4, 0.0..=1.0,
            Up "guard_breaks_per_block" in Brawl;
        /// Chance of striking a rival who is on the floor.
        ground_strike_chance: Chance = 0.25, 0.0..=1.0,
            Up "ground_hits_per_knock_down" in Brawl;
        /// Leaning towards sweeps, spins and back-kicks (positive) or away from them.
        wild_strike_bias: Bias = 0.1, -1.0..=1.0,
            Up "wild_strike_share" in Brawl;
        /// Leaning towards strikes that throw a rival into the air (positive) or away from them.
        launcher_bias: Bias = 0.0, -1.0..=1.0,
            Up "launcher_share" in Brawl;
        /// Chance of standing still and meeting a charging rival with a strike.
        stop_hit_chance: Chance = 0.2, 0.0..=1.0,
            Up "stop_hit_share" in Brawl;
    }
}
