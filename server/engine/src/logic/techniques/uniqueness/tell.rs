//! Deadly patterns in words, parts and marks.

use super::Deadly;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::{Digit, DigitSet};

/// How a pattern is kept from being deadly.
pub(super) struct Escape<G: Geometry> {
    /// As the step's text has it.
    pub(super) text: String,
    /// A part to come before the conclusion.
    pub(super) lead: Option<String>,
    /// The clause that the result follows from.
    pub(super) why: String,
    /// Houses in which a digit has no place outside the pattern.
    pub(super) houses: Vec<(G::House, Digit)>,
}

impl<G: Geometry> Escape<G> {
    pub(super) fn new(why: String) -> Escape<G> {
        Escape { text: format!("{why}."), lead: None, why, houses: Vec::new() }
    }
}

impl<G: Geometry> Deadly<G> {
    /// The danger, and then the way out of it.
    pub(super) fn escaping(
        self,
        position: &Board<G>,
        kind: usize,
        removed: Candidates<G>,
        Escape { text, lead, why, houses }: Escape<G>,
    ) -> Telling {
        let mut telling = self.telling(position, kind, &text);
        let mut confined = CandidateSet::EMPTY;
        for &(house, digit) in &houses {
            telling = telling.resting_on(DigitSet::of(digit), house.cells());
            confined |= position.select(DigitSet::of(digit), house.cells());
        }
        let draw = |part: Part| {
            part.houses(houses.iter().map(|&(house, _)| house)).mark(confined, Role::Pattern)
        };
        let conclusion = match self.placed() {
            placed if placed.is_empty() => Part::removing(&why, removed),
            placed => Part::placing(&why, placed),
        };
        let guards = if houses.is_empty() { self.guards } else { CandidateSet::EMPTY };
        telling
            .parts(lead.map(|lead| draw(Part::new(lead)).mark(guards, Role::Fin)))
            .part(draw(conclusion).mark(self.guards, Role::Fin))
    }

    /// The danger alone. `kind` is the type, or 0 for none; `sequel` ends the text.
    pub(super) fn telling(self, position: &Board<G>, kind: usize, sequel: &str) -> Telling {
        let (cells, digits) = (words::and(self.cells), words::and(self.digits));
        let danger = match self.technique {
            Technique::Bug => format!(
                "Without {}, every open cell would have two candidates and every digit two places \
                 in each house. Such a grid never has just one solution.",
                words::and(self.guards.iter())
            ),
            _ => format!(
                "None of {cells} is a given. If they held only {digits}, those digits could trade \
                 places, and the puzzle would have two solutions."
            ),
        };
        let mut telling = Telling::new(format!("{danger} {sequel}"))
            .mark(self.guards, Role::Fin)
            .label(Role::Fin, "extra candidate")
            .label(Role::Pattern, "deadly pattern")
            .resting_on(ANY_DIGIT, self.cells);
        let mut name = self.technique.to_string();
        if kind > 0 {
            telling = telling.kind(format!("type {kind}"));
            name += &format!(", type {kind}");
        }
        let opening = Part::new(danger);
        let extras = Part::new(format!(
            "{name}: that deadly pattern is avoided only if an extra candidate is true: {}.",
            words::or(self.guards.iter())
        ))
        .mark(self.guards, Role::Fin);
        if self.technique == Technique::Bug {
            let guards = notation::set(self.guards.digits(), self.guards.cells());
            return telling
                .notation(format!("+{guards}"))
                .parts([opening.mark(self.guards, Role::Fin), extras]);
        }
        let deadly = position.select(self.digits, self.cells);
        telling
            .focus(self.cells.iter().map(|cell| position.geo.home(cell)))
            .cells(self.cells)
            .mark(deadly, Role::Pattern)
            .notation(notation::set(self.digits, self.cells))
            .parts([opening.cells(self.cells).mark(deadly, Role::Pattern), extras])
    }
}
