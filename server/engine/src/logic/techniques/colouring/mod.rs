//! Colouring: cells joined by either-or links fall into two colours, of which exactly one is true.

mod cluster;

use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::geometry::{Cells, Geometry};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, words};
use crate::variant::Cell;
use cluster::{Cluster, clusters, contact, digit_clusters, role, traps};

pub(in crate::logic) fn simple<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    for digit in position.geo.digits() {
        let places = position.places(digit);
        for cluster in digit_clusters(position, digit) {
            let telling = |kind, sequel: String| {
                let telling = Telling::new(format!("{} {sequel}", cluster.describe(digit)));
                cluster
                    .tell(telling.kind(kind), position, digit, 0)
                    .notation(cluster.notation(digit))
            };
            let finding = |victims| {
                let removed = CandidateSet::of_digit(digit, victims);
                Deduction::removing(Technique::SimpleColouring, removed)
                    .sized(cluster.cells().len())
            };
            let [a, b] = cluster.colours;
            let trapped = (places & position.geo.any_peers(a) & position.geo.any_peers(b)) - a - b;
            search.offer(finding(trapped), || {
                telling("trap", format!("A cell that sees both colours cannot be {digit}."))
                    .parts(traps(DigitSet::of(digit), [(0, a), (1, b)], position, trapped))
            });
            for (index, colour) in cluster.colours.into_iter().enumerate() {
                let clash = colour & position.geo.any_peers(colour);
                if clash.is_empty() {
                    continue;
                }
                search.offer(finding(colour), || {
                    let names = words::and(clash);
                    let why = format!(
                        "{names} have colour {} but see each other. That colour is false",
                        words::letter(index)
                    );
                    let part = Part::removing(&why, CandidateSet::of_digit(digit, colour))
                        .mark(CandidateSet::of_digit(digit, clash), role(index));
                    let sequel = format!(
                        "{names} have one colour but see each other, so that colour is false."
                    );
                    telling("wrap", sequel).part(part)
                });
            }
        }
    }
}

pub(in crate::logic) fn multi<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    for digit in position.geo.digits() {
        let places = position.places(digit);
        let clusters = digit_clusters(position, digit);
        let sides = || clusters.iter().flat_map(|cluster| [(cluster, 0), (cluster, 1)]);
        for ((first, i), (second, j)) in sides().flat_map(|a| sides().map(move |b| (a, b))) {
            let [a, not_a, b, not_b] =
                [first.colours[i], first.colours[1 - i], second.colours[j], second.colours[1 - j]];
            if first.cells() == second.cells() || !position.geo.any_peers(a).intersects(b) {
                continue;
            }
            let is_wrap = position.geo.any_peers(a).intersects(not_b);
            let trapped = (places & position.geo.any_peers(not_a) & position.geo.any_peers(not_b))
                - not_a
                - not_b;
            let removed = CandidateSet::of_digit(digit, if is_wrap { a } else { trapped });
            let size = first.cells().len() + second.cells().len();
            search.offer(Deduction::removing(Technique::MultiColouring, removed).sized(size), || {
                let mut parts = vec![contact(position, digit, (i, a), (2 + j, b))];
                if is_wrap {
                    let why = format!(
                        "Colour C or colour D is true, and either makes colour {} false",
                        words::letter(i)
                    );
                    parts.extend([contact(position, digit, (i, a), (3 - j, not_b)), Part::removing(&why, removed)]);
                } else {
                    let [c, d] = [1 - i, 3 - j].map(words::letter);
let text = format!("So one of their opposites is true: colour {c} or colour {d}.");
parts.push(Part::new(text).cells(not_a | not_b));
let colours = [(1 - i, not_a), (3 - j, not_b)];
                    parts.extend(traps(DigitSet::of(digit), colours, position, trapped));
                }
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
                let telling = Telling::new(reason).kind(if is_wrap { "wrap" } else { "trap" });
                let telling = first.tell(telling, position, digit, 0);
                let notation = format!("{}; {}", first.notation(digit), second.notation(digit));
                second.tell(telling, position, digit, 2).notation(notation).parts(parts)
            });
        }
    }
}

/// Cells with the same two candidates take them in turn.
pub(in crate::logic) fn remote_pair<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let bivalue = position.cells_with(2);
    let alike = |cell: Cell| {
        let same = |other: &Cell| position.candidates(*other) == position.candidates(cell);
        (bivalue & position.geo.peers(cell)).iter().filter(same).collect()
    };
    for cluster in clusters::<G>(bivalue, alike).iter().filter(|cluster| cluster.cells().len() >= 4)
    {
        let [a, b] = cluster.colours;
        let digits = position.digits_in(a);
        let removed = position
            .select(digits, (position.geo.any_peers(a) & position.geo.any_peers(b)) - a - b);
        let finding =
            Deduction::removing(Technique::RemotePair, removed).sized(cluster.cells().len());
        search.offer(finding, || remote_telling(position, cluster, removed.cells()));
    }
}

fn remote_telling<G: Geometry>(
    position: &Board<G>,
    cluster: &Cluster<G>,
    victims: G::Cells,
) -> Telling {
    let [a, b] = cluster.colours;
    let digits = position.digits_in(a);
    let alike = format!("Each of {} is {}", words::and(a | b), words::or(digits));
    let mut telling = Telling::new(format!(
        "{alike}, and those that see each other differ. Thus {} have one digit, and {} the other. \
         A cell that sees one of each kind can have neither.",
        words::and(a),
        words::and(b)
    ));
    for (digit, roles) in digits.iter().zip([[Role::On, Role::Off], [Role::Off, Role::On]]) {
        telling = cluster.draw(telling, digit, roles);
    }
    let held = |cells| position.select(digits, cells);
    let link = |&(from, to): &(Cell, Cell)| {
        let [own, other] = [from, to].map(|cell| words::letter(cluster.colour_of(cell)));
        let [start, end] = [from, to].map(|cell| held(G::Cells::of(cell)));
        Part::new(format!(
            "{to} sees {from} (colour {own}), so it takes the other digit: colour {other}."
        ))
        .mark(start | end, Role::Pattern)
        .houses(position.geo.common_houses(G::Cells::of(from).with(to)).take(1))
    };
    let opening = format!("{alike}. Let colour A stand for one digit, and colour B for the other.");
    telling
        .set("colour A", held(a))
        .set("colour B", held(b))
        .resting_on(ANY_DIGIT, a | b)
        .part(Part::new(opening).cells(a | b))
        .parts(cluster.links.iter().map(link))
        .parts(traps(digits, [(0, a), (1, b)], position, victims))
}
