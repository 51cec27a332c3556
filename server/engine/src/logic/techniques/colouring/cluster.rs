//! Clusters of two colours: finding them, and telling them.

use crate::logic::board::Board;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::techniques::chains::house_links;
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, notation, words};
use crate::variant::Cell;
use crate::{Digit, DigitSet};

/// A colour's number in its step, and its cells.
pub(super) type Colour<G> = (usize, <G as Geometry>::Cells);

pub(super) fn role(colour: usize) -> Role {
    [Role::On, Role::Off, Role::Pattern, Role::Fin][colour]
}

/// Each of `digits` is in one of two colours, and each of `victims` sees both.
pub(super) fn traps<G: Geometry>(
    digits: DigitSet,
    colours: [Colour<G>; 2],
    position: &Board<G>,
    victims: G::Cells,
) -> Vec<Part> {
    let trap = |victim: Cell| {
        let [a, b] = colours.map(|(colour, _)| words::letter(colour));
        let seen = colours.map(|(_, cells)| {
            (cells & position.geo.peers(victim)).iter().take(1).collect::<G::Cells>()
        });
        let claim = match digits.single() {
            Some(digit) => format!("Colour {a} or colour {b} is {digit}"),
            None => format!("The two colours are {}", words::and(digits)),
        };
        let [in_a, in_b]: [String; 2] = seen.map(words::and);
        let why = format!("{claim}. {victim} sees {in_a} (colour {a}) and {in_b} (colour {b})");
        Part::removing(&why, position.select(digits, G::Cells::of(victim)))
            .mark(position.select(digits, seen[0]), role(colours[0].0))
            .mark(position.select(digits, seen[1]), role(colours[1].0))
    };
    victims.iter().map(trap).collect()
}

/// Two colours that see each other.
pub(super) fn contact<G: Geometry>(
    position: &Board<G>,
    digit: Digit,
    (a, in_a): Colour<G>,
    (b, in_b): Colour<G>,
) -> Part {
    let from: G::Cells = (in_a & position.geo.any_peers(in_b)).iter().take(1).collect();
    let to: G::Cells = (in_b & position.geo.any_peers(from)).iter().take(1).collect();
    let [start, end] = [from, to].map(|cells| CandidateSet::of_digit(digit, cells));
    Part::new(format!(
        "{} (colour {}) sees {} (colour {}), so those colours cannot both be {digit}.",
        words::and(from),
        words::letter(a),
        words::and(to),
        words::letter(b)
    ))
    .mark(start, role(a))
    .mark(end, role(b))
    .link(start, end, false)
}

pub(super) struct Cluster<G: Geometry> {
    pub(super) colours: [G::Cells; 2],
    /// Each leads from a cell that has its colour to one that gets the other.
    pub(super) links: Vec<(Cell, Cell)>,
}

pub(super) fn digit_clusters<G: Geometry>(position: &Board<G>, digit: Digit) -> Vec<Cluster<G>> {
    let mut partners = [G::Cells::EMPTY; Cell::SLOTS];
    house_links(position, digit, false, |link| {
        link.cells().iter().for_each(|cell| partners[cell.index()] |= link.cells().without(cell));
    });
    clusters(position.places(digit), |cell| partners[cell.index()])
}

pub(super) fn clusters<G: Geometry>(
    mut cells: G::Cells,
    partners: impl Fn(Cell) -> G::Cells,
) -> Vec<Cluster<G>> {
    let mut found = Vec::new();
    while let Some(root) = cells.first() {
        let mut cluster: Cluster<G> =
            Cluster { colours: [G::Cells::of(root), G::Cells::EMPTY], links: Vec::new() };
        let mut pending = vec![(root, 0)];
        while let Some((cell, colour)) = pending.pop() {
            for partner in partners(cell) - cluster.cells() {
                cluster.colours[1 - colour].insert(partner);
                cluster.links.push((cell, partner));
                pending.push((partner, 1 - colour));
            }
        }
        cells -= cluster.cells();
        if !cluster.links.is_empty() {
            found.push(cluster);
        }
    }
    found
}

impl<G: Geometry> Cluster<G> {
    pub(super) fn cells(&self) -> G::Cells {
        self.colours[0] | self.colours[1]
    }

    pub(super) fn colour_of(&self, cell: Cell) -> usize {
        usize::from(self.colours[1].contains(cell))
    }

    pub(super) fn describe(&self, digit: Digit) -> String {
        let [a, b] = self.colours.map(words::and);
        format!(
            "Where a house has two places for {digit}, give them opposite colours. That sets {a} \
             against {b}: one colour is {digit} throughout, and the other nowhere."
        )
    }

    pub(super) fn notation(&self, digit: Digit) -> String {
        self.colours.map(|cells| notation::set(DigitSet::of(digit), cells)).join(" / ")
    }

    pub(super) fn draw(&self, mut telling: Telling, digit: Digit, roles: [Role; 2]) -> Telling {
        for (colour, role) in self.colours.into_iter().zip(roles) {
            telling = telling.mark(CandidateSet::of_digit(digit, colour), role);
        }
        let at = |cell| CandidateSet::of_digit(digit, G::Cells::of(cell));
        self.links.iter().fold(telling, |telling, &(from, to)| telling.link(at(from), at(to), true))
    }

    /// Colours the cluster a link at a time, with the colours numbered `first` and the next.
    pub(super) fn tell(
        &self,
        telling: Telling,
        position: &Board<G>,
        digit: Digit,
        first: usize,
    ) -> Telling {
        let mut telling = self.draw(telling, digit, [role(first), role(first + 1)]);
        let at = |cell| CandidateSet::of_digit(digit, G::Cells::of(cell));
        for &(from, to) in &self.links {
            let is_link = |house: &G::House| (position.places(digit) & house.cells()).len() == 2;
            let mut houses = position.geo.common_houses(G::Cells::of(from).with(to));
            let Some(house) = houses.find(is_link) else { continue };
            let [own, other] = [from, to].map(|cell| first + self.colour_of(cell));
            let part = Part::new(format!(
                "In {house}, {digit} fits only in {from} and {to}. If {from} has colour {}, {to} \
                 takes the opposite, colour {}.",
                words::letter(own),
                words::letter(other)
            ));
            let part = part.houses([house]).mark(at(from), role(own)).mark(at(to), role(other));
            telling = telling.resting_on(DigitSet::of(digit), house.cells()).part(part.link(
                at(from),
                at(to),
                true,
            ));
        }
        let [a, b] = [first, first + 1].map(words::letter);
        let [in_a, in_b] = self.colours.map(|cells| CandidateSet::of_digit(digit, cells));
        let summary = format!(
            "So either every cell of colour {a} is {digit}, or every cell of colour {b} is."
        );
        telling
            .set(format!("colour {a}"), in_a)
            .set(format!("colour {b}"), in_b)
            .part(Part::new(summary).mark(in_a, role(first)).mark(in_b, role(first + 1)))
    }
}
