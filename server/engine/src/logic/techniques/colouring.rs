//! Colouring: cells joined by either-or links fall into two colours, of which exactly one is true.

use super::chains::house_links;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::any_peers;
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::step::Lesson;
use crate::logic::{Position, Role, Technique, words};
use crate::{CELLS, Cell, CellSet, Digit};

pub(in crate::logic) fn simple(search: &mut StepSearch<'_>) {
    for digit in Digit::all() {
        let places = search.position.places(digit);
        for cluster in digit_clusters(search.position, digit) {
            let mut put = |victims, kind, sequel: &dyn Fn() -> String| {
                let removed = CandidateSet::of_digit(digit, victims);
                let finding = Deduction::removing(Technique::SimpleColouring, removed);
                search.offer(finding.sized(cluster.cells().len()), || {
                    let reason = format!("{} {}", cluster.describe(digit), sequel());
                    cluster.draw(Lesson::new(reason).kind(kind), digit, [Role::On, Role::Off])
                });
            };
            let [a, b] = cluster.colours;
            put((places & any_peers(a) & any_peers(b)) - a - b, "trap", &|| {
                format!("A cell that sees both colours cannot be {digit}.")
            });
            for colour in cluster.colours.into_iter().filter(|&c| c.intersects(any_peers(c))) {
                put(colour, "wrap", &|| {
                    let clash = words::and(colour & any_peers(colour));
                    format!("{clash} have one colour but see each other, so that colour is false.")
                });
            }
        }
    }
}

pub(in crate::logic) fn multi(search: &mut StepSearch<'_>) {
    for digit in Digit::all() {
        let places = search.position.places(digit);
        let clusters = digit_clusters(search.position, digit);
        let sides = || clusters.iter().flat_map(|cluster| [(cluster, 0), (cluster, 1)]);
        for ((first, i), (second, j)) in sides().flat_map(|a| sides().map(move |b| (a, b))) {
            let [a, not_a, b, not_b] =
                [first.colours[i], first.colours[1 - i], second.colours[j], second.colours[1 - j]];
            if first.cells() == second.cells() || !any_peers(a).intersects(b) {
                continue;
            }
            let is_wrap = any_peers(a).intersects(not_b);
            let trapped = (places & any_peers(not_a) & any_peers(not_b)) - not_a - not_b;
            let removed = CandidateSet::of_digit(digit, if is_wrap { a } else { trapped });
            let size = first.cells().len() + second.cells().len();
            search.offer(Deduction::removing(Technique::MultiColouring, removed).sized(size), || {
                let [a, not_a, b, not_b] = [a, not_a, b, not_b].map(words::and);
                let sequel = if is_wrap {
                    format!("The colour of {a} sees both of these, so it is false.")
                } else {
                    format!(
                        "The colour of {a} sees that of {b}, so one of their opposites is true: \
                         {not_a}, or else {not_b}. A cell that sees both of those cannot be {digit}."
                    )
                };
                let [c, d] = second.colours.map(words::and);
                let reason = format!("{} Likewise for {c} against {d}. {sequel}", first.describe(digit));
                let lesson = Lesson::new(reason).kind(if is_wrap { "wrap" } else { "trap" });
                let lesson = first.draw(lesson, digit, [Role::On, Role::Off]);
                second.draw(lesson, digit, [Role::Pattern, Role::Fin])
            });
        }
    }
}

/// Cells with the same two candidates take them in turn.
pub(in crate::logic) fn remote_pair(search: &mut StepSearch<'_>) {
    let position = search.position;
    let bivalue = position.cells_with(2);
    let alike = |cell: Cell| {
        let same = |other: &Cell| position.candidates(*other) == position.candidates(cell);
        (bivalue & cell.peers()).iter().filter(same).collect()
    };
    for cluster in clusters(bivalue, alike).iter().filter(|cluster| cluster.cells().len() >= 4) {
        let [a, b] = cluster.colours;
        let digits = position.digits_in(a);
        let removed = position.select(digits, (any_peers(a) & any_peers(b)) - a - b);
        let finding =
            Deduction::removing(Technique::RemotePair, removed).sized(cluster.cells().len());
        search.offer(finding, || {
            let mut lesson = Lesson::new(format!(
                "Each of {} is {}, and those that see each other differ. Thus {} have one digit, \
                 and {} the other. A cell that sees one of each kind can have neither.",
                words::and(a | b),
                words::or(digits),
                words::and(a),
                words::and(b)
            ));
            for (digit, roles) in digits.iter().zip([[Role::On, Role::Off], [Role::Off, Role::On]])
            {
                lesson = cluster.draw(lesson, digit, roles);
            }
            lesson
        });
    }
}

struct Cluster {
    colours: [CellSet; 2],
    links: Vec<(Cell, Cell)>,
}

fn digit_clusters(position: &Position, digit: Digit) -> Vec<Cluster> {
    let mut partners = [CellSet::EMPTY; CELLS];
    house_links(position, digit, false, |link| {
        link.cells().iter().for_each(|cell| partners[cell.index()] |= link.cells().without(cell));
    });
    clusters(position.places(digit), |cell| partners[cell.index()])
}

fn clusters(mut cells: CellSet, partners: impl Fn(Cell) -> CellSet) -> Vec<Cluster> {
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
    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn describe(&self, digit: Digit) -> String {
        let [a, b] = self.colours.map(words::and);
        format!(
            "Where a house has two places for {digit}, give them opposite colours. That sets {a} \
             against {b}: one colour is {digit} throughout, and the other nowhere."
        )
    }

    fn draw(&self, mut lesson: Lesson, digit: Digit, roles: [Role; 2]) -> Lesson {
        for (colour, role) in self.colours.into_iter().zip(roles) {
            lesson = lesson.mark(CandidateSet::of_digit(digit, colour), role);
        }
        let at = |cell| CandidateSet::of_digit(digit, CellSet::of(cell));
        self.links.iter().fold(lesson, |lesson, &(from, to)| lesson.link(at(from), at(to), true))
    }
}
