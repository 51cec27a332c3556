//! A stretch of the rating scale.

use std::fmt;
use std::str::FromStr;

use super::{Difficulty, Rating, Technique};

/// Both ends are included. It is empty if `low` is above `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingRange {
    pub low: Rating,
    pub high: Rating,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseRatingError {
    #[error("expected a rating such as 4.2, or a range such as 7.0-7.5")]
    Malformed,
    #[error("the lower rating comes first, as in {1}-{0}")]
    Reversed(Rating, Rating),
}

/// That of a hidden single in a line, which has no row of its own in the table of techniques.
const LINE_SINGLE: Rating = Rating(15);
/// From here up, a step's size adds to its rating, which fills the gaps between techniques.
const NO_GAPS_FROM: Rating = Rating(40);

impl RatingRange {
    pub const ANY: RatingRange = RatingRange { low: Rating(10), high: Rating(u8::MAX) };

    /// Where `technique` is the simplest step, none before it applies. So the puzzle rates at least
    /// as high as the cheapest of the rest.
    pub(crate) fn needing(technique: Technique) -> RatingRange {
        let first = technique.shadow().unwrap_or(technique);
        let rest = Technique::ALL.iter().filter(|&&other| other >= first);
        let low = rest.filter_map(|other| other.rating()).min().unwrap_or(RatingRange::ANY.low);
        RatingRange { low, ..RatingRange::ANY }
    }

    pub fn contains(self, rating: Rating) -> bool {
        (self.low..=self.high).contains(&rating)
    }

    /// The ratings that are in both.
    pub fn and(self, other: RatingRange) -> RatingRange {
        RatingRange { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// Whether some puzzle's hardest step can have one of these ratings.
    pub(crate) fn is_on_the_scale(self) -> bool {
        let techniques = Technique::ALL.iter().filter(|technique| technique.shadow().is_none());
        let mut steps = techniques.filter_map(|technique| technique.rating()).chain([LINE_SINGLE]);
        self.low <= self.high
            && (self.high >= NO_GAPS_FROM || steps.any(|rating| self.contains(rating)))
    }

    /// The level that holds all these ratings, if one does.
    pub(crate) fn level(self) -> Option<Difficulty> {
        Some(self.low.difficulty()).filter(|&level| level == self.high.difficulty())
    }
}

impl Difficulty {
    pub fn ratings(self) -> RatingRange {
        let below = Difficulty::ALL.into_iter().rfind(|&level| level < self);
        RatingRange {
            low: below
                .and_then(Difficulty::ceiling)
                .map_or(RatingRange::ANY.low, |top| top.plus(1)),
            high: self.ceiling().unwrap_or(RatingRange::ANY.high),
        }
    }
}

impl FromStr for RatingRange {
    type Err = ParseRatingError;

    /// Reads `7.0-7.5`, `7-8`, or one rating alone.
    fn from_str(text: &str) -> Result<RatingRange, ParseRatingError> {
        let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
        let (low, high) = parse(low).zip(parse(high)).ok_or(ParseRatingError::Malformed)?;
        if low > high {
            return Err(ParseRatingError::Reversed(low, high));
        }
        Ok(RatingRange { low, high })
    }
}

fn parse(text: &str) -> Option<Rating> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let tenth = match fraction.trim_end_matches('0').as_bytes() {
        [] => 0,
        [digit @ b'1'..=b'9'] => digit - b'0',
        _ => return None,
    };
    Some(Rating(whole.parse::<u8>().ok()?.checked_mul(10)?.checked_add(tenth)?))
}

/// "4.2", "7.0 to 7.5" or "6.2 or more".
impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            RatingRange { low, high } if low == high => write!(f, "{low}"),
            RatingRange { low, high: Rating(u8::MAX) } => write!(f, "{low} or more"),
            RatingRange { low, high } => write!(f, "{low} to {high}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_read_as_people_write_it() {
        let read = |text: &str| text.parse().map(|range: RatingRange| range.to_string());
        for text in ["7.0-7.5", "7-7.5", "7.0 - 7.50", "7.0–7.5"] {
            assert_eq!(read(text).unwrap(), "7.0 to 7.5");
        }
        assert_eq!(read("4.2").unwrap(), "4.2");
        for text in ["", "hard", "7.25", "7-", "-7", "1-2-3", "300", "7.x"] {
            assert_eq!(read(text), Err(ParseRatingError::Malformed), "{text}");
        }
        assert_eq!(
            read("8-7").unwrap_err().to_string(),
            "the lower rating comes first, as in 7.0-8.0"
        );
    }

    #[test]
    fn the_levels_share_out_the_scale() {
        assert_eq!(
            Difficulty::ALL.map(|level| level.ratings().to_string()),
            ["1.0 to 1.5", "1.6 to 2.5", "2.6 to 3.8", "3.9 to 6.1", "6.2 or more"]
        );
    }
}
