params! {
    /// How a bot keeps from being hurt.
    Defence as defence {
        /// Chance of guarding against a strike that it sees coming.
        block_chance: Chance = 0.45, 0.0..=1.0,
            Up "blocked_share" in Brawl;
        /// How long a guard stays up.
        block_hold_s: Seconds = 0.4, 0.1..=1.5,
            Up "guard_length_s" in Brawl;
        /// Chance of dodging a strike that it sees coming.
        dodge_chance: Chance = 0.2, 0.0..=1.0,
            Up "evaded_share" in Brawl;
        /// Chance of striking straight back after a block.
        counter_chance: Chance = 0.5, 0.0..=1.0,
            Up "counters_per_block" in Brawl;
        /// Share of health below which a bot backs away.
        retreat_health: Share = 0.12, 0.0..=0.8,
            Up "fleeing_share" in Brawl;
        /// Chance of springing up early from the floor.
        quick_rise_chance: Chance = 0.7, 0.0..=1.0,
            Down "floor_time_s" in Brawl;
        /// Chance of stepping away after a string.
        backstep_chance: Chance = 0.3, 0.0..=1.0,
            Up "backstep_distance" in Brawl;
        /// Chance of righting itself after being launched.
        air_recover_chance: Chance = 0.5, 0.0..=1.0,
            Down "launches_floored_share" in Brawl;
        /// Chance of dodging a projectile that it sees coming.
        projectile_dodge_chance: Chance = 0.4, 0.0..=1.0,
            Down "shots_taken_share" in Brawl;
        /// How long a wounded bot runs for before it turns to fight again.
        retreat_s: Seconds = 2.0, 0.5..=8.0,
            Up "wounded_distance" in Brawl;
        /// Chance of getting up swinging when a rival stands over it.
        rising_strike_chance: Chance = 0.35, 0.0..=1.0,
            Up "rising_strikes_per_fall" in Brawl;
    }
}
