//! What a win is worth.

use std::time::Duration;

use sudoku_engine::Difficulty;

const HINT_SECONDS: u64 = 60;
const MISTAKE_SECONDS: u64 = 30;
/// A puzzle with fewer blanks earns only its share of the points.
const FULL_BLANKS: u64 = 40;

/// `points × par / (par + seconds)`, where hints and mistakes add seconds: half the points at par.
pub(crate) fn score(
    difficulty: Difficulty,
    blanks: u32,
    elapsed: Duration,
    hints: u32,
    mistakes: u32,
) -> u32 {
    let (points, par_minutes) = match difficulty {
        Difficulty::Easy => (1_000, 5),
        Difficulty::Normal => (2_000, 10),
        Difficulty::Hard => (4_000, 15),
        Difficulty::Expert => (7_000, 25),
        Difficulty::Extreme => (10_000, 45),
    };
    let points = points * u64::from(blanks).min(FULL_BLANKS) / FULL_BLANKS;
    let par = par_minutes * 60;
    let penalty = HINT_SECONDS * u64::from(hints) + MISTAKE_SECONDS * u64::from(mistakes);
    (points * par / (par + elapsed.as_secs() + penalty)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn par_earns_half_help_costs_time_and_few_blanks_earn_less() {
        let normal = |blanks, minutes: u64, help| {
            score(Difficulty::Normal, blanks, Duration::from_secs(60 * minutes), help, help)
        };
        assert_eq!(normal(55, 0, 0), 2000);
        assert_eq!(normal(55, 10, 0), 1000);
        assert_eq!(normal(55, 7, 2), 1000);
        assert_eq!(normal(10, 0, 0), 500);
    }
}
