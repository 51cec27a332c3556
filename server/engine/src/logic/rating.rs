//! Ratings, and the levels that they fall into.

use std::fmt;

/// A place on Sudoku Explainer's scale. Shown as `2.3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Expert,
    Extreme,
}

impl Rating {
    pub(crate) const fn from_tenths(tenths: u8) -> Rating {
        Rating(tenths)
    }

    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub fn difficulty(self) -> Difficulty {
        let fits = |level: &Difficulty| level.ceiling().is_some_and(|ceiling| self <= ceiling);
        Difficulty::ALL.into_iter().find(fits).unwrap_or(Difficulty::Extreme)
    }

    pub(crate) const fn just_below(self) -> Rating {
        Rating(self.0.saturating_sub(1))
    }

    pub(super) const fn plus(self, tenths: usize) -> Rating {
        Rating(self.0 + tenths as u8)
    }
}

impl Difficulty {
    pub const ALL: [Difficulty; 5] = [
        Difficulty::Easy,
        Difficulty::Normal,
        Difficulty::Hard,
        Difficulty::Expert,
        Difficulty::Extreme,
    ];

    pub const fn id(self) -> &'static str {
        ["easy", "normal", "hard", "expert", "extreme"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Easy", "Normal", "Hard", "Expert", "Extreme"][self as usize]
    }

    /// Reads an id in any letter case. `medium` is [`Difficulty::Normal`].
    pub fn from_id(id: &str) -> Option<Difficulty> {
        let id = if id.eq_ignore_ascii_case("medium") { "normal" } else { id };
        Difficulty::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(id))
    }

    /// The highest rating of this level, if there is one.
    pub const fn ceiling(self) -> Option<Rating> {
        match self {
            Difficulty::Easy => Some(Rating(15)),
            Difficulty::Normal => Some(Rating(25)),
            Difficulty::Hard => Some(Rating(38)),
            Difficulty::Expert => Some(Rating(61)),
            Difficulty::Extreme => None,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_ends_at_its_ceiling() {
        let levels = [15, 17, 25, 26, 38, 40, 61, 62].map(|r| Rating(r).difficulty().id());
        assert_eq!(
            levels,
            ["easy", "normal", "normal", "hard", "hard", "expert", "expert", "extreme"]
        );
        assert_eq!(Rating(119).to_string(), "11.9");
        assert_eq!(Difficulty::from_id("Medium"), Some(Difficulty::Normal));
        assert_eq!(Difficulty::from_id("evil"), None);
    }
}
