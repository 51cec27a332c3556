//! What a document keeps of each block. There may be 600,000, so it is little.

use sudoku_syntax::{Block, Body, Mode};

use crate::Finding;
use crate::facts::Facts;
use crate::outline::Heading;

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) lookahead: u16,
    pub(super) is_plain: bool,
    /// `None` for what follows the last puzzle.
    pub(super) heading: Option<Heading>,
    /// Only for a puzzle that has been edited or helped. The others' follow from their text.
    pub(super) facts: Option<Box<Facts>>,
    /// Only while they are on show.
    pub(super) findings: Option<Box<[Finding]>>,
}

impl Entry {
    pub(super) fn new(block: &Block, facts: Option<Facts>) -> Entry {
        Entry {
            lookahead: block.lookahead.try_into().unwrap_or(u16::MAX),
            is_plain: block.mode == Mode::Plain && block.layout().is_some(),
            heading: (block.body != Body::None).then(|| Heading::of(block)),
            facts: facts.map(Box::new),
            findings: None,
        }
    }

    /// `block` is this entry's text, read again.
    pub(super) fn facts(&self, block: &Block) -> Facts {
        self.facts.as_deref().cloned().unwrap_or_else(|| Facts::new(block, None, &[]))
    }
}
