params! {
    /// How a bot strings strikes together.
    Combos as combos {
        /// Chance of adding one more strike to a string.
        combo_continue_chance: Chance = 0.65, 0.0..=1.0,
            Up "mean_string_length" in Brawl;
        /// Most strikes in one string.
        combo_max_hits: Count = 4.0, 1.0..=6.0,
            Up "longest_string" in Brawl;
        /// Chance of stopping a string whose last strike missed or was blocked.
        combo_confirm_chance: Chance = 0.6, 0.0..=1.0,
            Down "blind_follow_up_share" in Brawl;
        /// Chance of chasing a launched rival for another hit.
        juggle_chance: Chance = 0.4, 0.0..=1.0,
            Up "air_hits_per_launch" in Brawl;
        /// Chance of following up with a heavy strike or a launcher instead of a quick one.
        combo_ender_chance: Chance = 0.3, 0.0..=1.0,
            Up "heavy_follow_up_share" in Brawl;
    }
}
