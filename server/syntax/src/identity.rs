//! What makes a puzzle the one that it is, in whatever file it stands.

use std::fmt;
use std::str::FromStr;

use sudoku_engine::variant::{Grid, Rule, Shape, Variant};

/// Its text is part of the history's format: the givens, then for any but a classic puzzle a
/// space and [`Variant::identity`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    pub variant: Variant,
    pub givens: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these are not the givens and rules of a puzzle")]
pub struct ParseIdentityError;

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.givens)?;
        if self.variant.is_classic() { Ok(()) } else { write!(f, " {}", self.variant.identity()) }
    }
}

impl FromStr for Identity {
    type Err = ParseIdentityError;

    fn from_str(text: &str) -> Result<Identity, ParseIdentityError> {
        let (givens, rules) = text.split_once(' ').map_or((text, None), |(a, b)| (a, Some(b)));
        let givens: Grid = givens.parse().map_err(|_| ParseIdentityError)?;
        let variant = rules.map_or(Some(Variant::classic()), variant);
        let variant = variant.filter(|variant| variant.size() == givens.size());
        Ok(Identity { variant: variant.ok_or(ParseIdentityError)?, givens })
    }
}

fn variant(text: &str) -> Option<Variant> {
    let mut lines = text.split("; ");
    let shape: Shape = lines.next()?.strip_prefix("size ")?.parse().ok()?;
    let rules = lines.map(|line| Rule::parse(line, shape.size()).ok()).collect::<Option<_>>()?;
    Variant::new(shape, rules).ok()
}
