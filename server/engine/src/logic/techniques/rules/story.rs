//! A step whose text is just its parts, one after another.

use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::clues::{Clue, Origin};
use crate::logic::geometry::Shaped;
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role};

pub(super) struct Story(Telling);

impl Story {
    pub(super) fn new() -> Story {
        Story(Telling::default())
    }

    /// Begins with what `clue` says, and rests on all its cells.
    pub(super) fn about(position: &Board<Shaped>, clue: &Clue) -> Story {
        let variant = position.geo.variant();
        let mut telling = Telling::default().resting_on(ANY_DIGIT, clue.set).cells(clue.set);
        if let Origin::Innies { houses, .. } | Origin::Leftovers { lines: houses, .. } =
            &clue.origin
        {
            telling = telling.focus(houses.iter().copied());
        }
        let story = Story(telling.notation(clue.name(variant)));
        clue.introduction(variant).into_iter().fold(story, Story::say)
    }

    pub(super) fn say(self, part: Part) -> Story {
        let text = part.text.clone();
        self.add(&text, part)
    }

    /// `why` is a clause from which it follows that `removed` goes. `reasons` are marked.
    pub(super) fn remove(self, why: &str, removed: CandidateSet, reasons: CandidateSet) -> Story {
        if removed.is_empty() {
            return self;
        }
        self.add(&format!("{why}."), Part::removing(why, removed).mark(reasons, Role::Pattern))
    }

    pub(super) fn place(self, why: &str, placed: CandidateSet) -> Story {
        self.add(&format!("{why}."), Part::placing(why, placed))
    }

    /// `label` says what the `marked` candidates are, and any others that its parts mark.
    pub(super) fn end(self, marked: CandidateSet, label: impl Into<String>) -> Telling {
        self.0.mark(marked, Role::Pattern).label(Role::Pattern, label)
    }

    fn add(mut self, sentence: &str, part: Part) -> Story {
        let gap = if self.0.reason.is_empty() { "" } else { " " };
        self.0.reason += &format!("{gap}{sentence}");
        Story(self.0.part(part))
    }
}
