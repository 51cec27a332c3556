//! Clusters of two colours: finding them, and telling them.

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{any_peers, common_houses};
use crate::logic::techniques::chains::house_links;
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Position, Role, notation, words};
use crate::{CELLS, Cell, CellSet, Digit, DigitSet, House};

/// A colour's number in its step, and its cells.
pub(super) type Colour = (usize, CellSet);

pub(super) fn role(colour: usize) -> Role {
    [Role::On, Role::Off, Role::Pattern, Role::Fin][colour]
}

/// Each of `digits` is in one of two colours, and each of `victims` sees both.
pub(super) fn traps(
    digits: DigitSet,
    colours: [Colour; 2],
    position: &Position,
    victims: CellSet,
) -> Vec<Part> {
    let trap = |victim: Cell| {
        let [a, b] = colours.map(|(colour, _)| words::letter(colour));
        let seen = colours.map(|(_, cells)| (cells & victim.peers()).iter().take(1).collect());
        let claim = match digits.single() {
            Some(digit) => format!("Colour {a} or colour {b} is {digit}"),
            None => format!("The two colours are {}", words::and(digits)),
        };
        let [in_a, in_b]: [String; 2] = seen.map(words::and);
        let why = format!("{claim}. {victim} sees {in_a} (colour {a}) and {in_b} (colour {b})");
        Part::removing(&why, position.select(digits, CellSet::of(victim)))
            .mark(position.select(digits, seen[0]), role(colours[0].0))
            .mark(position.select(digits, seen[1]), role(colours[1].0))
    };
    victims.iter().map(trap).collect()
}

/// Two colours that see each other.
pub(super) fn contact(digit: Digit, (a, in_a): Colour, (b, in_b): Colour) -> Part {
    let from: CellSet = (in_a & any_peers(in_b)).iter().take(1).collect();
    let to: CellSet = (in_b & any_peers(from)).iter().take(1).collect();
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

pub(super) struct Cluster {
    pub(super) colours: [CellSet; 2],
    /// Each leads from a cell that has its colour to one that gets the other.
    pub(super) links: Vec<(Cell, Cell)>,
}

pub(super) fn digit_clusters(position: &Position, digit: Digit) -> Vec<Cluster> {
    let mut partners = [CellSet::EMPTY; CELLS];
    house_links(position, digit, false, |link| {
        link.cells().iter().for_each(|cell| partners[cell.index()] |= link.cells().without(cell));
    });
    clusters(position.places(digit), |cell| partners[cell.index()])
}

pub(super) fn clusters(mut cells: CellSet, partners: impl Fn(Cell) -> CellSet) -> Vec<Cluster> {
    let mut found = Vec::new();
    while let Some(root) = cells.first() {
        let mut cluster =
            Cluster { colours: [CellSet::of(root), CellSet::EMPTY], links: Vec::new() };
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

impl Cluster {
    pub(super) fn cells(&self) -> CellSet {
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
        let at = |cell| CandidateSet::of_digit(digit, CellSet::of(cell));
        self.links.iter().fold(telling, |telling, &(from, to)| telling.link(at(from), at(to), true))
    }

    /// Colours the cluster a link at a time, with the colours numbered `first` and the next.
    pub(super) fn tell(
        &self,
        telling: Telling,
        position: &Position,
        digit: Digit,
        first: usize,
    ) -> Telling {
        let mut telling = self.draw(telling, digit, [role(first), role(first + 1)]);
        let at = |cell| CandidateSet::of_digit(digit, CellSet::of(cell));
        for &(from, to) in &self.links {
            let is_link = |house: &House| (position.places(digit) & house.cells()).len() == 2;
            let mut houses = common_houses(CellSet::of(from).with(to));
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
