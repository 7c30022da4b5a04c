params! {
    /// How a bot finds and uses weapons.
    Weapons as weapons {
        /// Chance of attacking with a held weapon when it could hit.
        weapon_use_chance: Chance = 0.7, 0.0..=1.0,
            Up "weapon_attacks_per_armed_minute" in Brawl;
        /// Longest detour to pick up a weapon.
        weapon_seek_range: BodyWidths = 7.0, 0.0..=20.0,
            Up "pickups" in Brawl;
        /// Chance of throwing a weapon instead of keeping it.
        weapon_throw_chance: Chance = 0.25, 0.0..=1.0,
            Up "throws_per_pickup" in Brawl;
        /// Distance kept from the target while holding a ranged weapon.
        weapon_standoff: BodyWidths = 6.0, 1.0..=12.0,
            Up "firing_distance" in Brawl;
        /// Chance of trading a held weapon for a better one nearby.
        weapon_swap_chance: Chance = 0.4, 0.0..=1.0,
            Up "weapon_swaps" in Brawl;
        /// Chance of using a held weapon on the ball.
        weapon_on_ball_chance: Chance = 0.3, 0.0..=1.0,
            Up "weapon_ball_hits" in Football, on "quarry";
        /// Leaning towards thrown and fired weapons (positive) or swung ones (negative).
        ranged_weapon_bias: Bias = 0.0, -1.0..=1.0,
            Up "ranged_pickup_share" in Brawl;
    }
}
