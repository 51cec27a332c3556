//! Lines of text in one buffer, so that millions of short ones take little more room than their file.

use std::ops::{Index, Range};

/// Indexing gives a line without its line end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// A line feed follows each line.
    text: String,
    /// Where each line's line feed ends.
    ends: Vec<u32>,
}

impl Lines {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn get(&self, line: usize) -> Option<&str> {
        (line < self.len()).then(|| &self[line])
    }

    pub fn last(&self) -> Option<&str> {
        self.iter().next_back()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.range(0..self.len())
    }

    pub fn range(
        &self,
        lines: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        lines.map(|line| &self[line])
    }

    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(str::to_owned).collect()
    }

    pub fn push(&mut self, line: &str) {
        self.text.reserve(line.len() + 1);
        self.text.push_str(line);
        self.text.push('\n');
        self.ends.push(self.text.len() as u32);
    }

    /// These lines, each with its line feed.
    pub(crate) fn text(&self, lines: Range<usize>) -> &str {
        &self.text[self.start(lines.start)..self.start(lines.end)]
    }

    pub(crate) fn copy(&self, lines: Range<usize>) -> Lines {
        let origin = self.start(lines.start) as u32;
        let ends = self.ends[lines.clone()].iter().map(|end| end - origin).collect();
        Lines { text: self.text(lines).to_owned(), ends }
    }

    /// Takes away the lines from `line` on, and returns them.
    pub(crate) fn split_off(&mut self, line: usize) -> Lines {
        let rest = self.copy(line..self.len());
        self.text.truncate(self.start(line));
        self.text.shrink_to_fit();
        self.ends.truncate(line);
        self.ends.shrink_to_fit();
        rest
    }

    fn start(&self, line: usize) -> usize {
        line.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }
}

impl Index<usize> for Lines {
    type Output = str;

    fn index(&self, line: usize) -> &str {
        &self.text[self.start(line)..self.ends[line] as usize - 1]
    }
}
