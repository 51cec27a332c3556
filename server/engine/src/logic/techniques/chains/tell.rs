//! A chain in words, parts and marks.

use super::chain::Chain;
use super::links::{Node, Strong, Via};
use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::techniques::als;
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, notation, words};

impl<G: Geometry> Chain<'_, G> {
    /// Why `removed` goes, given that each of its candidates clashes with both ends.
    pub(in crate::logic) fn telling(self, position: &Board<G>, removed: Candidates<G>) -> Telling {
        let (start, end) = self.ends();
        let digit = start.digit;
        if start == end {
            let why = format!("Supposing that {} has led to the opposite", is_not(start));
            let parts = if start.is_group() {
                let why = format!("{why}. {} them all", words::see(removed.cells()));
                Part::removing(&why, removed).mark(start.candidates(), Role::On)
            } else {
                Part::placing(&why, start.candidates())
            };
            return self.told(position, "That contradicts itself.").part(parts);
        }
        let conclusion = if digit == end.digit && removed.len() == removed[digit].len() {
            let cells = start.cells | end.cells;
            let all = words::all(cells.len());
            format!(
                "One of {} must be {digit}, and a cell that sees {all} cannot be.",
                words::and(cells)
            )
        } else {
            format!(
                "Either {}, or {}; a candidate that clashes with both is false.",
                is(start),
                is(end)
            )
        };
        let lead = format!("So either {} after all, or {}", is(start), is(end));
        self.told(position, &conclusion).parts(clashes(&lead, [start, end], removed))
    }

    pub(super) fn loop_telling(self, position: &Board<G>, removed: Candidates<G>) -> Telling {
        let (start, end) = self.ends();
        let sets = self.sets();
        let conclusion = format!(
            "That in turn means {}, which closes the loop. Either all of this holds or all of its \
             opposite does, so one end of every link is true, and a candidate that clashes with \
             both ends of a link is false.{}",
            is_not(start),
            if sets.is_empty() { "" } else { " Each set also keeps all of its other digits." }
        );
        let closing = Part::new(
            "That is where the loop began. Either all of it holds, or all of its opposite does: \
             one end of every link is true.",
        );
        let mut parts =
            vec![weak_part(position, end, start), closing.mark(start.candidates(), Role::Off)];
        let mut left = removed;
        for (link, next) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            let victims = left & link.to.clashing_with_both(&next.from, position);
            let lead = format!("Either {}, or {}", is(link.to), is(next.from));
            parts.extend(clashes(&lead, [link.to, next.from], victims));
            left = left - victims;
            for node in link.spare_nodes(position) {
                let victims = left[node.digit] & node.seen;
                if !victims.is_empty() {
                    let why = format!(
                        "{} lacks {} or {}, and so has {}. {} every {} in it",
                        self.set_name(link, "Set"),
                        link.from.digit,
                        link.to.digit,
                        node.digit,
                        words::see(victims),
                        node.digit
                    );
                    let part = Part::removing(&why, CandidateSet::of_digit(node.digit, victims));
                    parts.push(part.mark(node.candidates(), Role::Pattern));
                    left[node.digit] -= victims;
                }
            }
        }
        self.told(position, &conclusion)
            .link(end.candidates(), start.candidates(), false)
            .notation(format!("{}-loop", self.notation()))
            .parts(parts)
    }

    /// The links in words, parts and marks. `conclusion` ends the text.
    fn told(self, position: &Board<G>, conclusion: &str) -> Telling {
        let sentences = self.0.iter().enumerate().map(|(index, link)| {
            let (off, why) = (is_not(link.from), why(link));
            let on = if link.via == Via::Cell {
                format!("it is {}", link.to.digit)
            } else {
                is(link.to)
            };
            match index {
                0 => format!("If {off}, then {on} ({why}). "),
                _ => format!("Then {off}, so {on} ({why}). "),
            }
        });
        let mut telling = Telling::new(sentences.collect::<String>() + conclusion);
        let nodes = self.0.iter().fold(CandidateSet::EMPTY, |all, link| {
            all | link.from.candidates() | link.to.candidates()
        });
        for (index, cells) in self.sets().into_iter().enumerate() {
            let (held, name) = (position.select(ANY_DIGIT, cells), words::letter(index));
            telling = telling.set(format!("set {name}"), held - nodes).part(als::introduction(
                position,
                &format!("Set {name}"),
                held,
                (nodes, Role::Pattern),
            ));
        }
        let mut previous: Option<Node<G>> = None;
        for link in self.0 {
            let (from, to) = (link.from.candidates(), link.to.candidates());
            let part = self.strong_part(link, previous.is_none());
            if let Some(previous) = previous.replace(link.to) {
                telling = telling
                    .link(previous.candidates(), from, false)
                    .part(weak_part(position, previous, link.from));
            }
            telling =
                telling.mark(from, Role::Off).mark(to, Role::On).link(from, to, true).part(part);
            telling = match link.via {
                Via::Cell => telling.resting_on(ANY_DIGIT, link.from.cells),
                Via::House(house) => telling
                    .resting_on(DigitSet::of(link.from.digit), house.cells())
                    .focus((self.0.len() == 2).then_some(house)),
                Via::Set(cells) => telling.resting_on(ANY_DIGIT, cells).cells(cells),
            };
        }
        telling
            .supposing()
            .label(Role::Pattern, "links a set to the chain")
            .notation(self.notation())
    }

    fn strong_part(self, link: &Strong<G>, is_first: bool) -> Part {
        let Strong { from, to, via } = *link;
        let lead = if is_first { format!("Suppose {}. ", is_not(from)) } else { String::new() };
        let part = match via {
            Via::Cell => Part::new(format!(
                "{lead}{} has only {} and {}, so it is {}.",
                words::and(from.cells),
                from.digit,
                to.digit,
                to.digit
            )),
            Via::House(house) => Part::new(format!(
                "{lead}In {house}, {} fits only in {}, so {}.",
                from.digit,
                words::and(link.cells()),
                is(to)
            ))
            .houses([house]),
            Via::Set(cells) => Part::new(format!(
                "{lead}Without {}, {} needs all its other digits, so {}.",
                from.digit,
                self.set_name(link, "set"),
                is(to)
            ))
            .cells(cells),
        };
        let (from, to) = (from.candidates(), to.candidates());
        part.mark(from, Role::Off).mark(to, Role::On).link(from, to, true)
    }

    /// The almost locked sets that it passes through.
    fn sets(self) -> Vec<G::Cells> {
        let mut sets = Vec::new();
        for link in self.0 {
            match link.via {
                Via::Set(cells) if !sets.contains(&cells) => sets.push(cells),
                _ => {}
            }
        }
        sets
    }

    fn set_name(self, link: &Strong<G>, word: &str) -> String {
        let index = self.sets().iter().position(|&cells| link.via == Via::Set(cells));
        format!("{word} {}", words::letter(index.unwrap_or(0)))
    }

    /// Eureka notation: `=` is a strong link, and `-` a weak one.
    fn notation(self) -> String {
        let node = |node: Node<G>| notation::set(DigitSet::of(node.digit), node.cells);
        let strong = |&Strong { from, to, via }: &Strong<G>| match via {
            Via::Cell => format!("({}={}){}", from.digit, to.digit, notation::cells(from.cells)),
            Via::Set(cells) => format!("({}={}){}", from.digit, to.digit, notation::cells(cells)),
            Via::House(_) => format!("{}={}", node(from), node(to)),
        };
        self.0.iter().map(strong).collect::<Vec<_>>().join("-")
    }
}

fn weak_part<G: Geometry>(position: &Board<G>, on: Node<G>, off: Node<G>) -> Part {
    let house =
        position.geo.common_houses(on.cells | off.cells).next().filter(|_| on.digit == off.digit);
    let text = match house {
        Some(house) => {
            format!("{}, so {}: {house} has only one {}.", is(on), is_not(off), on.digit)
        }
        None if on.digit == off.digit => {
            format!("{}, so {}, being in sight of it.", is(on), is_not(off))
        }
        None => format!("{}, so it is not {}.", is(on), off.digit),
    };
    let (on, off) = (on.candidates(), off.candidates());
    Part::new(text).houses(house).mark(on, Role::On).mark(off, Role::Off).link(on, off, false)
}

/// A part for each way in which `victims` clash with both `ends`. `lead` says that one is true.
fn clashes<G: Geometry>(lead: &str, ends: [Node<G>; 2], victims: Candidates<G>) -> Vec<Part> {
    let [a, b] = ends;
    let conclude = |why: String, victims: Candidates<G>| {
        let part = Part::removing(&format!("{lead}. {why}"), victims);
        (!victims.is_empty()).then(|| part.mark(a.candidates() | b.candidates(), Role::On))
    };
    if a.digit == b.digit {
        let all = words::all((a.cells | b.cells).len());
        return conclude(format!("{} {all}", words::see(victims.cells())), victims)
            .into_iter()
            .collect();
    }
    if a.cells == b.cells && !a.is_group() {
        return conclude("Either way that cell is taken".to_owned(), victims).into_iter().collect();
    }
    let in_own_cell = |(own, other): (Node<G>, Node<G>)| {
        let why = format!(
            "{} would be {} in one case, and would see {} in the other",
            words::and(own.cells),
            own.digit,
            other.digit
        );
        conclude(why, victims & CandidateSet::of_digit(other.digit, own.cells))
    };
    [(a, b), (b, a)].into_iter().filter_map(in_own_cell).collect()
}

fn is<G: Geometry>(node: Node<G>) -> String {
    format!("{} is {}", words::or(node.cells), node.digit)
}

fn is_not<G: Geometry>(node: Node<G>) -> String {
    let verb = if node.is_group() { "are" } else { "is" };
    format!("{} {verb} not {}", words::and(node.cells), node.digit)
}

fn why<G: Geometry>(link: &Strong<G>) -> String {
    match link.via {
        Via::Cell => "its only other candidate".to_owned(),
        Via::House(house) => format!("there is no other place in {house}"),
        Via::Set(cells) => format!(
            "the {n} cells {} are down to {n} digits, and need them all",
            words::and(cells),
            n = words::number(cells.len())
        ),
    }
}
