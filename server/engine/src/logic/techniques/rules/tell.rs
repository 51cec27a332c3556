//! Why a clue rules out what it does.

use super::story::Story;
use super::{lost, options};
use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::clues::{Clue, Test, Total, equation, union};
use crate::logic::geometry::Shaped;
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, words};
use crate::variant::constraint::combinations;
use crate::variant::{Candidate, Cell, CellSet};

/// More combinations than this are counted, and not listed.
const MAX_LISTED: usize = 10;

pub(super) fn placement(position: &Board<Shaped>, clue: &Clue, candidate: Candidate) -> Telling {
    let (Candidate { cell, digit }, placed) = (candidate, CandidateSet::of(candidate));
    let lead = filled(position, clue).map_or("Here".to_owned(), |filled| format!("With {filled},"));
    let why = match clue.test {
        Test::Total(_) => format!("{lead} only {digit} in {cell} makes the sum right"),
        _ => format!(
            "{lead} {cell} cannot be {}, and it has no other candidate but {digit}",
            words::or(position.candidates(cell).without(digit))
        ),
    };
    Story::about(position, clue).place(&why, placed).end(placed, "the single")
}

/// `kept` is what the clue leaves to each of its cells.
pub(super) fn removal(position: &Board<Shaped>, clue: &Clue, kept: &[DigitSet]) -> Telling {
    let removed = lost(position, clue, kept);
    let case = Case { position, clue, before: options(position, clue), kept };
    let story = Story::about(position, clue);
    let story = match &clue.test {
        Test::Total(total) => case.total(story, total, removed),
        Test::Rising(step) => case.rising(story, *step),
        Test::Pair(_) => case.each_cell(story, removed, |at| {
            let other = 1 - at;
            let partner = format!("{} is {}", clue.cells[other], words::or(case.before[other]));
            format!("{partner}, which leaves only {} for {}", words::or(kept[at]), clue.cells[at])
        }),
        &Test::Alike(count) => case.each_cell(story, removed, |at| {
            let others = if at < count { &clue.cells[count..] } else { &clue.cells[..count] };
            let missing = words::or(case.before[at] - kept[at]);
            format!("There is no {missing} in {}", words::or(others))
        }),
        Test::Limit(_) => {
            story.remove("No other digit is allowed there", removed, CandidateSet::EMPTY)
        }
        Test::Line(..) => case.each_cell(case.state(story), removed, |at| case.only(at)),
    };
    story.end(position.select(ANY_DIGIT, clue.set) - removed, "still possible")
}

/// The sets of digits that can fill the open cells of a cage. Empty for any other clue.
pub(super) fn ways(position: &Board<Shaped>, clue: &Clue) -> Vec<DigitSet> {
    let Test::Total(total) = &clue.test else { return Vec::new() };
    let (open, rest) = open_terms(position, clue, total);
    if !total.is_cage() {
        return Vec::new();
    }
    let fits = |way: &DigitSet| {
        let within = |&cell: &Cell| {
            position.grid()[cell].map_or(position.candidates(cell) & *way, DigitSet::of)
        };
        clue.narrow(&mut clue.cells.iter().map(within).collect::<Vec<_>>())
    };
    let digits = position.digits_in(clue.set);
    combinations(digits, open.len(), rest).into_iter().filter(fits).collect()
}

/// Lists `ways`, the combinations of a cage.
pub(super) fn listing(position: &Board<Shaped>, clue: &Clue, ways: &[DigitSet]) -> Part {
    let open = clue.set - position.filled();
    let list = match ways.len() {
        1 => format!("only {}", ways[0]),
        ..=MAX_LISTED => words::or(ways),
        count => format!("any of {count} combinations"),
    };
    let lead = filled(position, clue)
        .map_or("From".to_owned(), |filled| format!("With {filled}, and from"));
    let text = format!("{lead} their candidates, {} can hold {list}.", words::and(open));
    Part::new(text).mark(position.select(union(ways), open), Role::Pattern).cells(clue.set)
}

struct Case<'a> {
    position: &'a Board<Shaped>,
    clue: &'a Clue,
    before: Vec<DigitSet>,
    kept: &'a [DigitSet],
}

impl Case<'_> {
    fn total(&self, story: Story, total: &Total, removed: CandidateSet) -> Story {
        let Case { position, clue, .. } = *self;
        let ways = ways(position, clue);
        if !ways.is_empty() {
            let unused = removed & CandidateSet::product(ANY_DIGIT - union(&ways), clue.set);
            let why = "No other digit is used";
            let story =
                story.say(listing(position, clue, &ways)).remove(why, unused, CandidateSet::EMPTY);
            return self.each_cell(story, removed - unused, |at| {
                let gone = words::or((self.before[at] & union(&ways)) - self.kept[at]);
                format!(
                    "With {gone} in {}, the other cells could not hold the rest",
                    clue.cells[at]
                )
            });
        }
        let (terms, rest) = open_terms(position, clue, total);
        let lead = filled(position, clue).map(|filled| format!("With {filled}, that means"));
        let lead = lead.or((!clue.is_derived()).then(|| "That means".to_owned()));
        let restated = lead
            .map(|lead| Part::new(format!("{lead} {}.", equation(&terms, rest))).cells(clue.set));
        self.each_cell(restated.into_iter().fold(story, Story::say), removed, |at| {
            let ((least, most), weight) = (total.bounds(&self.before, at), total.weights[at]);
            let (a, b) = ((total.total - most) * weight, (total.total - least) * weight);
            let (before, kept) = (self.before[at], self.kept[at]);
            let (low, high) = (kept.low(), kept.high());
            let lead = if weight.abs() == 1 && before & DigitSet::range(a.min(b), a.max(b)) == kept
            {
                "With the other cells at their lowest and highest"
            } else if before & DigitSet::range(low, high) == kept {
                "With the others' candidates, and no repeat where cells see each other"
            } else {
                return self.only(at);
            };
            let room = match (low > before.low(), high < before.high()) {
                _ if low == high => low.to_string(),
                (true, false) => format!("at least {low}"),
                (false, true) => format!("at most {high}"),
                _ => format!("from {low} to {high}"),
            };
            format!("{lead}, {} is {room}", clue.cells[at])
        })
    }

    /// The floor that each cell sets for the next, and then the ceiling for the one before.
    fn rising(&self, mut story: Story, step: i32) -> Story {
        let (cells, mut digits) = (&self.clue.cells, self.before.clone());
        let upward = (1..cells.len()).map(|at| (at - 1, at));
        for (from, to) in upward.clone().chain(upward.rev().map(|(low, high)| (high, low))) {
            let (known, edge, word) = match from < to {
                true => (digits[from].low(), step, "least"),
                false => (digits[from].high(), -step, "most"),
            };
            let bound = known + edge;
            let room = if from < to {
                DigitSet::range(bound, i32::MAX)
            } else {
                DigitSet::range(1, bound)
            };
            let removed = self.position.select(digits[to] - room, CellSet::of(cells[to]));
            let reasons = self.position.select(digits[from], CellSet::of(cells[from]));
            let why = format!(
                "{} is at {word} {known}, and {} then at {word} {bound}",
                cells[from], cells[to]
            );
            story = story.remove(&why, removed, reasons);
            digits[to] &= room;
        }
        story
    }

    /// Names the digits that the clue has already.
    fn state(&self, story: Story) -> Story {
        let part =
            filled(self.position, self.clue).map(|filled| Part::new(format!("It has {filled}.")));
        part.into_iter().fold(story, |story, part| story.say(part.cells(self.clue.set)))
    }

    fn only(&self, at: usize) -> String {
        let (cell, kept, gone) =
            (self.clue.cells[at], self.kept[at], self.before[at] - self.kept[at]);
        if gone.len() < kept.len() {
            format!(
                "With {} in {cell}, the other cells' candidates cannot complete it",
                words::or(gone)
            )
        } else {
            format!(
                "Every way to complete it from the candidates has {} in {cell}",
                words::or(kept)
            )
        }
    }

    /// A part for each cell that loses some of `removed`. `why` is given its place in the clue.
    fn each_cell(
        &self,
        mut story: Story,
        mut removed: CandidateSet,
        why: impl Fn(usize) -> String,
    ) -> Story {
        let reasons = self.position.select(ANY_DIGIT, self.clue.set)
            - lost(self.position, self.clue, self.kept);
        for (at, &cell) in self.clue.cells.iter().enumerate() {
            let own = removed & CandidateSet::product(ANY_DIGIT - self.kept[at], CellSet::of(cell));
            if !own.is_empty() {
                story = story.remove(&why(at), own, reasons);
                removed = removed - own;
            }
        }
        story
    }
}

/// `3 in r1c1 and 4 in r1c2`, if the clue has any digits.
fn filled(position: &Board<Shaped>, clue: &Clue) -> Option<String> {
    let digits =
        clue.set.iter().filter_map(|cell| Some(Candidate { cell, digit: position.grid()[cell]? }));
    clue.set.intersects(position.filled()).then(|| words::and(digits))
}

/// The open cells with their weights, and what the filled ones leave of the total.
fn open_terms(position: &Board<Shaped>, clue: &Clue, total: &Total) -> (Vec<(Cell, i32)>, i32) {
    let (mut terms, mut rest) = (Vec::new(), total.total);
    for (&cell, &weight) in clue.cells.iter().zip(&total.weights) {
        match position.grid()[cell] {
            Some(digit) => rest -= weight * i32::from(digit.get()),
            None => terms.push((cell, weight)),
        }
    }
    (terms, rest)
}
