params! {
    /// Whom a bot goes after.
    Targeting as targeting {
        /// Chance each second of switching to the closest rival.
        retarget_nearest_chance: PerSecond = 0.5, 0.0..=1.0,
            Up "nearest_attack_share" in Brawl;
        /// Chance of turning on whoever just landed a hit.
        retarget_attacker_chance: Chance = 0.5, 0.0..=1.0,
            Up "hits_answered_share" in Brawl;
        /// Chance each second of switching to the rival on the ball.
        retarget_ball_holder_chance: PerSecond = 0.4, 0.0..=1.0,
            Up "ball_holder_hit_share" in Football;
        /// Leaning towards wounded rivals (positive) or healthy ones (negative).
        weak_target_bias: Bias = 0.2, -1.0..=1.0,
            Down "victim_health_margin" in Brawl;
        /// Time that a bot stays with a target, on top of the time to reach it.
        target_commit_s: Seconds = 1.0, 0.2..=5.0,
            Down "target_switches_per_minute" in Brawl;
        /// Most team-mates that may go after one rival.
        gang_up_limit: Count = 2.0, 1.0..=4.0,
            Up "attackers_per_victim" in Brawl;
        /// Chance each second of switching to the rival with most knock-outs.
        retarget_leader_chance: PerSecond = 0.1, 0.0..=1.0,
            Up "leader_attack_share" in Brawl;
        /// Chance of going after a rival who has hit a team-mate.
        rescue_mate_chance: Chance = 0.35, 0.0..=1.0,
            Up "rescue_attack_share" in Brawl;
        /// How much the ball matters: at 1 a bot starts no fights, and under 0.7 it forgets the ball at times.
        ball_focus: Share = 0.05, 0.0..=1.0,
            Up "ball_strike_share" in Football;
    }
}
