//! Every number that the bots' judgement of ball play rests on, for each kind of match.
//!
//! They were found by self-play against each other and the yardsticks. They are not parameters:
//! a profile gives a bot its style on top of them.

use super::field::Field;
use crate::math::{Metres, Seconds, Speed};
use crate::model::Sport;

macro_rules! weights {
    ($($(#[$doc:meta])+ $name:ident: $unit:ty = $columns:expr;)+) => {
        /// One column of the table. Worths share one scale, on which a score is about 1 or less.
        #[derive(Debug)]
        pub(crate) struct Weights {
            $($(#[$doc])+ pub $name: $unit,)+
        }

        const fn column(index: usize) -> Weights {
            Weights { $($name: $columns[index],)+ }
        }
    };
}

static COLUMNS: [Weights; 9] = [
    column(0),
    column(1),
    column(2),
    column(3),
    column(4),
    column(5),
    column(6),
    column(7),
    column(8),
];
/// A side of this many or more plays the full game.
const LARGE_SIDE: usize = 8;
/// On a longer pitch than this, a small side has room to run into.
const LONG_PITCH: Metres = 50.0;

impl Weights {
    /// The column for a match against `rivals` players, with or without a keeper.
    pub fn of(field: &Field, rivals: usize, keeper: bool) -> &'static Self {
        let (long, large) = (field.length() > LONG_PITCH, rivals >= LARGE_SIDE);
        &COLUMNS[match (field.sport, field.is_side_view(), keeper) {
            (Sport::Basketball, false, _) => 2,
            (Sport::Basketball, true, _) => 4,
            (_, true, _) => 3,
            (.., true) if large => 1,
            (.., true) if long => 7,
            (.., true) => 5,
            _ if long => 6,
            _ if large => 8,
            _ => 0,
        }]
    }

    /// Any column, for bots that have not seen the match yet.
    pub fn unseen() -> &'static Self {
        &COLUMNS[0]
    }
}

// The columns:
//   0, 8  football at an open goal: small sides, large sides
//   6     the same on a long pitch
//   5, 7  small-sided football against a keeper: on a short pitch, on a long one
//   1     large-sided football against a keeper
//   2     basketball
//   3, 4  the side view: football, basketball
weights! {
    // What the ball is worth

    /// Having the ball at all.
    possession: f32 = [0.011, 0.01, 0.029, 0.018, 0.02, 0.017, 0.013, 0.021, 0.0093];
    /// Carrying it the whole length of the pitch.
    territory: f32 = [0.14, 0.31, 0.17, 0.072, 0.1, 0.4, 0.094, 0.41, 0.13];
    /// Having it in the best place to score from.
    at_target: f32 = [0.089, 1.0, 0.58, 0.39, 0.29, 0.79, 0.052, 0.76, 0.082];
    /// How far from the target that place is.
    best_distance: Metres = [0.53, 2.6, 2.8, 1.4, 6.6, 4.9, 1.8, 3.7, 0.55];
    /// How much farther off that worth has halved.
    range: Metres = [8.1, 8.8, 2.9, 6.5, 9.0, 6.5, 1.7, 6.4, 6.8];
    /// The share of it that is left level with the target.
    beside_target: f32 = [0.31, 0.21, 0.27, 0.22, 0.48, 0.67, 0.27, 0.37, 0.26];
    /// How much each rival in the way of the target takes off that.
    blocker: f32 = [0.37, 0.84, 1.7, 1.1, 0.95, 1.7, 0.36, 1.1, 0.26];
    /// How much the rivals' worth counts when they win the ball.
    turnover: f32 = [0.55, 1.2, 2.0, 0.71, 0.3, 1.5, 1.6, 2.2, 0.59];
    /// What the rivals gain besides by having it right in front of the team's own target.
    danger: f32 = [0.18, 0.0048, 0.016, 0.02, 0.063, 0.082, 0.13, 0.073, 0.2];
    /// The distance at which that has halved.
    danger_range: Metres = [14.0, 17.0, 6.0, 10.0, 5.8, 8.4, 15.0, 8.4, 14.0];
    /// How much each team-mate behind the ball takes off the cost of losing it.
    cover: f32 = [0.82, 0.79, 0.55, 0.19, 0.6, 0.61, 0.58, 0.19, 0.89];
    /// The chance of losing a ball that a rival is already at.
    crowd_risk: f32 = [0.37, 0.35, 0.25, 0.26, 0.41, 0.44, 0.33, 0.46, 0.37];
    /// The room in which there is no such chance.
    elbow_room: Metres = [3.0, 2.0, 14.0, 1.7, 2.6, 3.7, 3.0, 4.2, 4.7];
    /// The chance of losing a ball at the edge of the pitch.
    edge_risk: f32 = [0.13, 0.13, 0.15, 0.32, 0.09, 0.096, 0.1, 0.085, 0.13];
    /// The share of their speed at which rivals are taken to close in while the ball travels.
    closing: f32 = [0.14, 0.23, 0.47, 1.1, 0.61, 0.24, 0.2, 0.24, 0.12];
    /// The share of an open run that is counted before it is made, so that making it still pays.
    run_credit: f32 = [0.74, 0.5, 0.38, 0.62, 0.14, 0.27, 0.56, 0.16, 0.74];
    /// The longest run that is counted.
    longest_run: Metres = [6.2, 8.2, 22.0, 24.0, 8.2, 6.6, 4.9, 3.7, 5.1];
    /// The share of its value that a plan loses each second.
    impatience: f32 = [0.032, 0.034, 0.031, 0.029, 0.031, 0.038, 0.045, 0.038, 0.033];

    // Plays on the ball

    /// How far ahead a dribble is judged.
    dribble_length: Metres = [4.3, 2.5, 3.7, 2.2, 7.3, 3.5, 4.0, 3.5, 4.3];
    /// How much a rival who could cut a dribble off counts.
    dribble_danger: f32 = [0.7, 0.43, 0.61, 0.85, 0.25, 0.73, 0.34, 0.69, 0.7];
    /// The chance that any dribble goes wrong.
    dribble_risk: f32 = [0.018, 0.007, 0.015, 0.011, 0.027, 0.0054, 0.013, 0.0052, 0.026];
    /// The chance of winning a lob that a rival gets under too.
    dropping_ball: f32 = [0.15, 0.21, 0.086, 0.59, 0.35, 0.24, 0.28, 0.16, 0.15];
    /// How much of a strike's set-up is safe, because it would hit the rival too.
    swing_cover: Seconds = [0.097, 0.065, 0.032, 0.15, 0.11, 0.059, 0.13, 0.06, 0.096];
    /// The chance that a struck ball gets past a rival whom the strike hits too.
    punch: f32 = [0.32, 0.24, 0.78, 0.7, 0.72, 0.16, 0.14, 0.36, 0.19];
    /// What a certain shot is worth.
    shot: f32 = [0.25, 1.2, 1.1, 1.1, 1.9, 2.7, 0.25, 1.6, 0.28];
    /// What a missed one is, as a share of the worth of the place that it is taken from.
    rebound: f32 = [0.047, 0.18, 0.76, 0.28, 0.67, 0.098, 0.066, 0.097, 0.082];
    /// The chance of winning a clearance that a team-mate gets to first.
    loose_ball: f32 = [0.29, 0.51, 0.64, 0.74, 0.62, 0.74, 0.091, 0.79, 0.29];
    /// Rivals need this long to answer a first touch, however near they are.
    grace: Seconds = [0.13, 0.062, 0.34, 0.13, 0.14, 0.098, 0.093, 0.14, 0.13];
    /// The chance of losing the ball to a rival who arrives while a play is set up.
    dawdling: f32 = [0.9, 0.32, 0.24, 0.43, 0.49, 0.27, 0.89, 0.6, 0.87];

    // The look-ahead

    /// The share of a second action's gain that is counted, since the picture will have changed.
    foresight: f32 = [0.58, 0.28, 0.43, 0.74, 0.73, 0.23, 0.26, 0.46, 0.62];
    /// What a new option must gain over the current one.
    loyalty: f32 = [0.0023, 0.0059, 0.0072, 0.0074, 0.0065, 0.0055, 0.003, 0.013, 0.0017];
    /// Backing away only puts a challenge off, so each metre beyond the first few costs this.
    retreat: f32 = [0.024, 0.02, 0.043, 0.036, 0.056, 0.048, 0.02, 0.022, 0.024];
    /// Those first few metres.
    free_retreat: Metres = [1.6, 1.4, 1.3, 1.3, 1.3, 1.5, 1.4, 3.7, 2.1];
    /// The chance of getting away a shot that is planned as the second action.
    next_shot: f32 = [0.91, 0.42, 0.23, 0.6, 0.7, 0.23, 0.73, 0.14, 0.91];
    /// What a strike gains when there is a rival at hand for it to hit.
    knock: f32 = [0.059, 0.013, 0.071, 0.12, 0.16, 0.0053, 0.035, 0.0037, 0.07];
    /// A shot that is less likely than this is never worth the ball.
    least_shot: f32 = [0.12, 0.2, 0.0, 0.0, 0.0, 0.27, 0.087, 0.29, 0.14];
    /// How wary it is of a ball knocked on for oneself, as a further chance of losing it.
    self_pass_risk: f32 = [0.82, 0.02, 0.51, 0.07, 0.04, 0.0, 0.51, 0.0, 0.82];
    /// The same for each metre of a lob.
    lob_risk: f32 = [0.13, 0.0124, 0.0035, 0.0032, 0.0, 0.03, 0.089, 0.026, 0.13];
    /// What a pass gains by making rivals turn, for each goal that it is worth.
    pass_bonus: f32 = [0.38, 0.04, 0.062, 0.05, 0.075, 0.35, 0.31, 0.23, 0.38];
    /// On a pitch longer than this, that gain falls away.
    snug_length: Metres = [45.0, 110.0, 64.0, 40.0, 72.0, 63.0, 95.0, 43.0, 34.0];
    /// How fast a pass to feet arrives.
    pass_speed: Speed = [14.0, 13.0, 13.0, 12.0, 13.0, 13.0, 14.0, 13.0, 14.0];
    /// How fast a pass into space does.
    lead_speed: Speed = [12.0, 11.0, 11.0, 6.5, 6.7, 11.0, 12.0, 11.0, 12.0];
    /// How far ahead of a team-mate it goes.
    lead: Metres = [1.1, 0.6, 1.9, 1.7, 2.8, 0.53, 0.63, 0.65, 1.3];
    /// And how much farther for each metre of the pass.
    lead_rate: f32 = [0.16, 0.18, 0.19, 0.24, 0.21, 0.23, 0.16, 0.2, 0.16];
    /// The same for a ball in behind.
    deep_lead: Metres = [16.0, 11.0, 3.5, 15.0, 7.1, 11.0, 13.0, 13.0, 17.0];
    /// How far the ball is knocked past a rival.
    outplay: Metres = [10.0, 20.0, 15.0, 14.0, 12.0, 21.0, 9.0, 19.0, 10.0];
    /// What carrying the ball a metre outside a sport point costs.
    astray: f32 = [0.0053, 0.0027, 0.0087, 0.0035, 0.0032, 0.0033, 0.0034, 0.004, 0.0063];
    /// With no better prospects than losing this much, a clearance is weighed.
    clear_below: f32 = [0.0049, 0.045, 0.021, 0.019, 0.021, 0.055, 0.0039, 0.05, 0.003];
    /// The slope at which a lob over a near rival comes down.
    high_lob: f32 = [8.1, 1.2, 3.5, 1.4, 3.0, 1.7, 8.0, 1.9, 8.1];

    // Off the ball

    /// What a new spot must gain over the present one.
    spot_loyalty: f32 = [0.012, 0.0032, 0.0094, 0.011, 0.0078, 0.013, 0.0048, 0.0075, 0.0093];
    /// What each metre of running costs.
    effort: f32 = [0.0052, 0.0012, 0.0015, 0.00091, 0.0016, 0.0014, 0.0018, 0.0016, 0.0053];
    /// A supporter nearer the ball than this only brings a rival to it.
    support_distance: Metres = [8.2, 7.3, 5.8, 6.5, 2.8, 9.9, 6.9, 5.6, 11.0];
    /// How much of a spot's worth goes when the lane to it is shut.
    lane: f32 = [0.72, 0.22, 0.46, 0.73, 0.28, 0.29, 0.9, 0.15, 0.42];
    /// What being open is worth, wherever that is.
    being_open: f32 = [0.091, 0.033, 0.1, 0.11, 0.2, 0.03, 0.11, 0.016, 0.091];
    /// The longest that rivals are given to close in on such a spot.
    support_time: Seconds = [0.7, 2.4, 0.78, 3.3, 2.7, 2.5, 1.9, 2.3, 0.61];
    /// How far from their own end towards the ball the first free player waits, in attack.
    free_support: f32 = [0.81, 0.87, 0.56, 0.62, 0.89, 0.49, 0.27, 0.86, 0.81];
    /// How far from the ball towards their own end they do, in defence.
    free_cover: f32 = [0.14, 0.53, 0.69, 0.59, 0.58, 0.83, 0.82, 0.72, 0.14];
    /// How far forwards and halfbacks move up in attack, in radii of their points.
    push_up: f32 = [0.098, 0.17, 1.4, 0.24, 0.2, 0.31, 0.086, 0.31, 0.099];
    /// How far forwards come back from there in defence.
    forwards_back: f32 = [0.58, 0.26, 0.063, 0.18, 0.45, 0.19, 0.15, 0.17, 0.33];
    /// How far halfbacks drop in defence.
    track_back: f32 = [0.22, 0.16, 0.12, 0.073, 0.4, 0.24, 0.76, 0.091, 0.24];
    /// How far defenders do.
    backs_deep: f32 = [0.14, 0.078, 0.08, 0.11, 0.079, 0.13, 0.091, 0.71, 0.14];
    /// How far they move up from there in attack.
    backs_up: f32 = [0.4, 0.098, 0.15, 0.096, 0.079, 0.12, 0.4, 0.076, 0.35];
    /// The share of their points' width that defenders keep.
    back_width: f32 = [0.39, 0.76, 0.45, 0.99, 0.15, 0.62, 0.38, 0.76, 0.28];

    // Pressing

    /// How far ahead of the carrier's run a presser aims, to make up for braking.
    anticipation: Seconds = [0.039, 0.21, 0.094, 0.17, 0.085, 0.17, 0.035, 0.096, 0.074];
    /// How near a presser gets to a carrier who is not coming at them.
    closest: Metres = [0.15, 0.38, 1.1, 1.2, 0.68, 0.34, 0.18, 0.41, 0.15];
    /// The same without cover.
    last_gap: Metres = [0.97, 0.8, 0.58, 1.4, 1.0, 0.65, 0.51, 0.39, 0.94];
    /// How far a presser prefers the shot's lane to the place where they could stop a run.
    into_lane: f32 = [0.49, 0.37, 0.66, 0.28, 0.64, 0.31, 0.74, 0.29, 0.61];
    /// The ground that a covered presser gives a carrier who is, as a time at their speed.
    covered_retreat: Seconds = [0.17, 0.04, 0.15, 0.057, 0.1, 0.033, 0.79, 0.088, 0.19];
    /// The same without cover.
    last_retreat: Seconds = [0.11, 0.31, 0.38, 0.092, 0.04, 0.24, 0.13, 0.35, 0.11];
    /// How far behind in the race a covered presser still dives in.
    covered_gamble: Seconds = [3.0, 1.3, 0.36, 0.26, 0.64, 0.2, 1.6, 1.3, 3.0];
    /// The same without cover.
    last_gamble: Seconds = [0.005, 0.15, 0.036, 0.12, 0.053, 0.22, 0.0061, 0.15, 0.0084];
    /// Nobody backs away past this share of the way from their target to the ball.
    last_stand: f32 = [0.11, 0.78, 0.63, 0.71, 0.33, 0.8, 0.067, 0.27, 0.19];
    /// With less of a lead than this over the rivals, any touch beats a well-placed one.
    time_to_get_round: Seconds = [0.17, 0.46, 0.91, 0.41, 0.61, 0.47, 0.18, 0.44, 0.17];
    /// How hard a blow at a rival sends the ball, if it meets that too.
    blow_power: f32 = [0.12, 0.29, 0.41, 0.66, 0.098, 0.19, 0.14, 0.23, 0.13];

    // The coordination graphs

    /// The length of a receiver's run.
    run_length: Metres = [2.8, 3.0, 5.0, 3.3, 4.6, 0.3, 6.1, 0.18, 2.4];
    /// The share of a second pass's gain that is counted, since the picture will have changed.
    run_foresight: f32 = [0.59, 1.4, 0.55, 0.53, 1.2, 0.32, 0.64, 0.37, 0.72];
    /// What a receiver earns by keeping to their own search for space.
    offering: f32 = [0.00063, 0.0015, 0.0048, 0.0052, 0.0029, 0.002, 0.00055, 0.0019, 0.00066];
    /// What a player earns by just holding their post.
    holding: f32 = [0.0072, 0.037, 0.11, 0.045, 0.06, 0.11, 0.007, 0.097, 0.0083];
    /// The share by which a job pays more to the player who already has it.
    tenure: f32 = [0.28, 0.19, 0.17, 0.27, 0.11, 0.19, 0.24, 0.19, 0.28];
    /// What marking a rival pays, as a share of the danger that they are.
    marking: f32 = [0.34, 0.98, 0.36, 0.35, 1.3, 0.71, 0.26, 0.64, 0.34];
    /// What covering pays, as a share of the danger of the ball.
    covering: f32 = [2.1, 1.1, 1.5, 1.1, 0.98, 1.3, 4.6, 1.7, 2.1];
    /// And besides that, while the rivals have it.
    covering_now: f32 = [0.029, 0.14, 0.058, 0.053, 0.052, 0.2, 0.043, 0.035, 0.029];
    /// The share of all that which a halfback earns while the team has the ball.
    staying_back: f32 = [0.41, 0.018, 0.17, 0.05, 0.17, 0.031, 0.86, 0.047, 0.44];
    /// What joining the press pays.
    doubling: f32 = [0.32, 0.57, 0.65, 1.2, 0.89, 0.75, 0.26, 0.6, 0.32];
    /// What standing in an empty goal pays.
    sweeping: f32 = [4.2, 1.5, 2.3, 2.7, 0.62, 1.9, 3.2, 2.7, 4.4];
    /// A job this far off pays half.
    patience: Seconds = [8.0, 3.7, 1.2, 1.5, 2.7, 3.8, 9.4, 2.7, 9.0];
    /// The same for joining the press.
    press_patience: Seconds = [0.99, 1.5, 0.59, 1.0, 0.72, 1.4, 0.79, 0.71, 1.0];
    /// How near a marker stands.
    marking_distance: Metres = [8.1, 1.6, 3.7, 2.0, 0.52, 1.6, 5.8, 1.6, 5.3];
    /// How far behind the ball a covering player stands.
    cover_depth: Metres = [15.0, 6.8, 13.0, 19.0, 1.7, 6.7, 15.0, 6.8, 11.0];
    /// How far out a player stands in for a keeper that the team does not have.
    sweep_depth: Metres = [8.2, 2.0, 1.9, 1.1, 2.2, 2.1, 22.0, 3.3, 8.8];
}
