//! A document's findings. They are worked out only for the puzzles that get to show them.

use super::{Document, block_at};
use crate::{Finding, findings};

impl Document {
    /// Up to `limit` findings, each with the line that its spans count from. They are listed from a
    /// little above the last edit, so that the limit never hides those there.
    pub fn findings(&mut self, limit: usize) -> Vec<(usize, &Finding)> {
        let edited = self.index_at(self.last_edit);
        let first = self.suspects.range(..edited).rev().take(3).last().copied().unwrap_or(edited);
        let (mut shown, mut count) = (Vec::new(), 0);
        for mut indexes in [first..self.entries.len(), 0..first] {
            while count < limit
                && let Some(&index) = self.suspects.range(indexes.clone()).next()
            {
                indexes.start = index + 1;
                match self.examine(index) {
                    0 => _ = self.suspects.remove(&index),
                    found => {
                        count += found;
                        shown.push(index);
                    }
                }
            }
        }
        if self.findings_made > count.saturating_add(limit.saturating_mul(8)) {
            self.forget_findings_but(&shown);
            self.findings_made = count;
        }
        let of_entry = |index: usize| {
            let start = self.starts[index];
            self.entries[index].findings.iter().flatten().map(move |finding| (start, finding))
        };
        shown.into_iter().flat_map(of_entry).take(limit).collect()
    }

    /// Returns the number of the entry's findings.
    fn examine(&mut self, index: usize) -> usize {
        let entry = &mut self.entries[index];
        if entry.findings.is_none() {
            let block = block_at(&self.text, self.starts[index]);
            let found = findings::of(&block, &entry.facts(&block), self.options);
            self.findings_made += found.len();
            entry.findings = Some(found.into());
        }
        entry.findings.as_ref().map_or(0, |found| found.len())
    }

    fn forget_findings_but(&mut self, shown: &[usize]) {
        for index in self.suspects.iter().filter(|index| !shown.contains(index)) {
            self.entries[*index].findings = None;
        }
    }
}
