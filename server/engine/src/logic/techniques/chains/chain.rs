//! A chain that has been found, and how to tell it.

use super::links::{Node, Strong, Via};
use crate::logic::candidates::CandidateSet;
use crate::logic::step::Lesson;
use crate::logic::{Position, Role, words};

/// Strong links, each joined to the next by a weak link. One of its two ends is true.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Chain<'a>(pub(in crate::logic) &'a [Strong]);

impl Chain<'_> {
    pub(in crate::logic) fn ends(self) -> (Node, Node) {
        (self.0[0].from, self.0[self.0.len() - 1].to)
    }

    pub(in crate::logic) fn is_loop(self) -> bool {
        let (start, end) = self.ends();
        end.excludes(&start)
    }

    /// Whether a node comes twice, other than as both ends. A shorter chain then says more.
    pub(super) fn doubles_back(self) -> bool {
        let last = self.0.len() - 1;
        self.0.iter().enumerate().any(|(a, link)| {
            self.0.iter().enumerate().any(|(b, other)| link.from == other.to && (a, b) != (0, last))
        })
    }

    /// In a loop exactly one end of every link is true, be it weak or strong.
    pub(super) fn loop_victims(self, position: &Position) -> CandidateSet {
        let mut victims = CandidateSet::EMPTY;
        for (link, next) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            victims |= link.to.clashing_with_both(&next.from, position);
            if let Via::Set(cells) = link.via {
                for digit in
                    position.digits_in(cells).without(link.from.digit).without(link.to.digit)
                {
                    victims[digit] |=
                        Node::new(position, digit, cells & position.places(digit)).seen;
                }
            }
        }
        victims
    }

    pub(super) fn loop_lesson(self) -> Lesson {
        let (start, end) = self.ends();
        let has_set = self.0.iter().any(|link| matches!(link.via, Via::Set(_)));
        self.told(&format!(
            "That in turn means {}, which closes the loop. Either all of this holds or all of its \
             opposite does, so one end of every link is true, and a candidate that clashes with \
             both ends of a link is false.{}",
            is_not(start),
            if has_set { " Each set also keeps all of its other digits." } else { "" }
        ))
        .link(end.candidates(), start.candidates(), false)
    }

    /// Why `removed` goes, given that each of its candidates clashes with both ends.
    pub(in crate::logic) fn lesson(self, removed: CandidateSet) -> Lesson {
        let (start, end) = self.ends();
        let digit = start.digit;
        self.told(&if start == end {
            "That contradicts itself.".to_owned()
        } else if digit == end.digit && removed.len() == removed[digit].len() {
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
        })
    }

    /// The links in words and marks, then `conclusion`.
    fn told(self, conclusion: &str) -> Lesson {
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
        let mut lesson = Lesson::new(sentences.collect::<String>() + conclusion);
        let mut previous = None;
        for link in self.0 {
            let (from, to) = (link.from.candidates(), link.to.candidates());
            if let Some(previous) = previous.replace(to) {
                lesson = lesson.link(previous, from, false);
            }
            lesson = lesson.mark(from, Role::Off).mark(to, Role::On).link(from, to, true);
            lesson = match link.via {
                Via::House(house) if self.0.len() == 2 => lesson.focus([house]),
                Via::Set(cells) => lesson.cells(cells),
                _ => lesson,
            };
        }
        lesson
    }
}

fn is(node: Node) -> String {
    format!("{} is {}", words::or(node.cells), node.digit)
}

fn is_not(node: Node) -> String {
    let verb = if node.is_group() { "are" } else { "is" };
    format!("{} {verb} not {}", words::and(node.cells), node.digit)
}

fn why(link: &Strong) -> String {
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
