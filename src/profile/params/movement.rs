params! {
    /// How a bot moves in a fight.
    Movement as movement {
        /// Chance of dashing to close a gap.
        dash_chance: Chance = 0.45, 0.0..=1.0,
            Up "dashes_per_minute" in Brawl;
        /// Chance of running instead of walking on a trip.
        run_chance: Chance = 0.7, 0.0..=1.0,
            Up "running_share" in Brawl;
        /// Chance each second of jumping for no reason.
        hop_chance: PerSecond = 0.05, 0.0..=1.0,
            Up "idle_hops" in Brawl;
        /// Chance of doubling back once while closing in.
        feint_turn_chance: Chance = 0.15, 0.0..=1.0,
            Up "reversals_per_approach" in Brawl;
        /// Distance kept from the target between attacks.
        fight_spacing: BodyWidths = 2.0, 0.5..=6.0,
            Up "giving_ground_share" in Brawl;
        /// Chance each second of stopping for a breather.
        loiter_chance: PerSecond = 0.03, 0.0..=0.5,
            Up "standing_share" in Brawl;
        /// Chance of getting behind the target before attacking: round it, or in the side view through it.
        flank_chance: Chance = 0.3, 0.0..=1.0,
            Up "flank_angle_deg" in Brawl;
        /// Chance of closing in with a jump.
        jump_in_chance: Chance = 0.2, 0.0..=1.0,
            Up "air_approach_share" in Brawl;
        /// Chance of taunting after flooring a rival.
        taunt_chance: Chance = 0.1, 0.0..=1.0,
            Up "taunts_per_knock_down" in Brawl;
        /// Share of its walking speed at which a bot circles its target between attacks.
        circling: Share = 0.4, 0.0..=1.0,
            Up "sideways_speed" in Brawl;
        /// Leaning towards the middle of the pitch (positive) or its edges between attacks.
        centre_bias: Bias = 0.2, -1.0..=1.0,
            Down "centre_distance" in Brawl;
    }
}
