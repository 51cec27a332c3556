//! Comments that the reader gives to no puzzle: those far above one, or below the last.

use sudoku_syntax::{Block, limits};

/// The most bytes of them that are held.
const MOST_BYTES: usize = limits::IMPORT / 2;

#[derive(Default)]
pub(super) struct Comments {
    lines: Vec<String>,
    bytes: usize,
    dropped: usize,
}

impl Comments {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn add(&mut self, block: &Block) {
        // What programs print below a grid, such as a time or a closing tag, is not a comment.
        let is_comment = |&span: &_| block.text(span).starts_with('#');
        if block.lines.len() < limits::PREAMBLE && !block.remarks.iter().any(is_comment) {
            return;
        }
        for comment in block.comments() {
            if self.lines.len() < limits::COMMENTS && self.bytes < MOST_BYTES {
                self.bytes += comment.len();
                self.lines.push(comment);
            } else {
                self.dropped += 1;
            }
        }
    }

    /// `say` is told of any that were past the limit.
    pub(super) fn take(&mut self, say: impl FnOnce(&str)) -> Vec<String> {
        let Comments { lines, dropped, .. } = std::mem::take(self);
        if dropped > 0 {
            say(&format!(
                "note: {dropped} lines of comments were dropped: the limit in one place is {} lines or {} MiB",
                limits::COMMENTS,
                MOST_BYTES >> 20
            ));
        }
        lines
    }
}
