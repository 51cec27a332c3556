use super::{NEVER, example, minimal};
use crate::logic::{self, Part, Position, Role, Step, Technique, Walk};
use crate::variant::{Candidate, Grid};

fn shown(technique: Technique) -> Step {
    logic::all_steps(&example(technique).position, Some(technique), NEVER).unwrap().remove(0)
}

fn texts(step: &Step) -> Vec<&str> {
    step.parts.iter().map(|part| part.text.as_str()).collect()
}

/// What must hold of the parts and legend of any step.
pub(super) fn assert_followable(solution: &Grid, position: &Position, step: &Step) {
    let story = texts(step).join("\n");
    let context = format!("{} in {}:\n{story}", step.title(), position.grid());
    let is_true = |c: &Candidate| solution[c.cell] == Some(c.digit);
    let mut depth = 0;
    for Part { text, pattern, .. } in &step.parts {
        assert!((1..=Part::MAX_CHARS).contains(&text.len()), "{context}");
        assert!(!pattern.cells.is_empty(), "nothing is drawn for `{text}` of {context}");
        for &(candidate, role) in &pattern.marks {
            assert!(position.candidates(candidate.cell).contains(candidate.digit), "{context}");
            let mut loose = step.legend.iter().filter(|entry| entry.set.is_none());
            let is_named =
                step.set_of(candidate).is_some() || loose.any(|entry| entry.role == role);
            assert!(is_named, "the legend lacks {role:?} in {context}");
        }
        for link in &pattern.links {
            let (from, to) = (link.from.iter().any(is_true), link.to.iter().any(is_true));
            assert!(if link.strong { from || to } else { !(from && to) }, "{link:?} in {context}");
        }
    }
    for part in &step.parts {
        assert!(part.depth <= depth + 1, "{context}");
        depth = part.depth;
    }
    for entry in step.legend.iter().filter(|entry| entry.set.is_some()) {
        let is_used = story.to_lowercase().contains(&entry.label.to_lowercase());
        assert!(is_used, "no part says `{}` in {context}", entry.label);
    }

    let result = if step.placements.is_empty() { &step.eliminations } else { &step.placements };
    let concluded = |part: &Part| [&part.placements[..], &part.eliminations].concat();
    let mut all: Vec<Candidate> = step.parts.iter().flat_map(concluded).collect();
    all.sort();
    all.dedup();
    assert_eq!(&all, result, "{context}");
    let last = step.parts.last().unwrap();
    assert!(last.depth == 0 && !concluded(last).is_empty(), "{context}");
}

#[test]
fn a_chain_is_told_link_by_link() {
    let step = shown(Technique::Skyscraper);
    assert_eq!(
        texts(&step),
        [
            "Suppose r3c4 is not 5. In row 3, 5 fits only in r3c4 and r3c9, so r3c9 is 5.",
            "r3c9 is 5, so r9c9 is not 5: column 9 has only one 5.",
            "In row 9, 5 fits only in r9c6 and r9c9, so r9c6 is 5.",
            "So either r3c4 is 5 after all, or r9c6 is 5. r7c4 sees both, so 5 can be removed from r7c4.",
        ]
    );
    let links: Vec<_> = step.parts.iter().flat_map(|part| part.pattern.links.clone()).collect();
    assert_eq!(links, step.pattern.links);
    assert_eq!(step.earlier(2), [0, 1]);
}

#[test]
fn a_nested_chain_is_stepped_over_or_entered() {
    let step = shown(Technique::NestedForcingChain);
    let first = step.parts.iter().position(|part| part.depth == 1).unwrap();
    let (parent, inner) = (first - 1, step.siblings(first));
    let (last, after) = (inner[inner.len() - 1], first + inner.len());
    assert_eq!(step.walk(parent, Walk::Next), Some(after));
    assert_eq!(step.walk(after, Walk::Back), Some(parent));
    assert_eq!(step.walk(parent, Walk::Into), Some(first));
    assert_eq!(step.walk(first, Walk::Back), Some(parent));
    assert_eq!(step.walk(last, Walk::Out), Some(parent));
    assert_eq!(step.walk(last, Walk::Next), Some(after));
    assert_eq!(step.walk(0, Walk::Into), None);
    assert_eq!(step.walk(0, Walk::Out), None);
    assert!(inner[1..].iter().all(|&index| !step.parts[index].pattern.links.is_empty()));

    assert_eq!(step.earlier(first), Vec::from_iter(0..parent));
    assert_eq!(step.earlier(after), Vec::from_iter(0..=parent));
}

#[test]
fn a_case_does_not_build_on_the_one_before() {
    let step = shown(Technique::CellForcingChain);
    let second = texts(&step).iter().position(|text| text.starts_with("Case 2 of 3")).unwrap();
    assert_eq!(step.earlier(second + 1), [second]);
}

#[test]
fn sets_have_colours_and_only_fish_have_fins() {
    let step = shown(Technique::AlsXz);
    let labels: Vec<&str> = step.legend.iter().map(|entry| entry.label.as_str()).collect();
    assert_eq!(labels, ["set A", "set B", "only one set can have 5"]);
    for &(candidate, role) in &step.pattern.marks {
        let own = step.legend.iter().position(|entry| entry.cells().contains(candidate.cell));
        assert_eq!(step.set_of(candidate), own.filter(|_| role != Role::Fin));
    }
    for step in Technique::ALL.iter().map(|&technique| shown(technique)) {
        let has_fin = step.legend.iter().any(|entry| entry.label == "fin");
        assert_eq!(has_fin, step.explanation().contains("the fin"), "{}", step.title());
    }
}

#[test]
fn a_unique_rectangle_says_its_type() {
    let mut types = std::collections::BTreeSet::new();
    for puzzle in (0..400).map(minimal) {
        let mut position = Position::new(&puzzle);
        while let Some(single) = logic::first_step(&position, &Technique::ALL[..3], NEVER).unwrap()
        {
            position.apply(&single);
        }
        for step in logic::all_steps(&position, Some(Technique::UniqueRectangle), NEVER).unwrap() {
            let kind = step.title().split(['(', ')']).nth(1).unwrap().to_owned();
            assert!(texts(&step).concat().contains(&kind), "{}", step.title());
            assert_followable(&(*puzzle.solution()).into(), &position, &step);
            types.insert(kind);
        }
    }
    assert!(["type 1", "type 2", "type 3", "type 4", "type 6"].iter().all(|&t| types.contains(t)));
}

#[test]
fn a_long_text_is_split_between_its_sentences() {
    let sentence = "r1c1 and r1c2 are two cells with a good deal to be said about both of them.";
    let mut parts = Vec::new();
    Part::new([sentence; 3].join(" ")).add_to(&mut parts);
    assert_eq!(parts[0].text, [sentence; 2].join(" "));
    assert_eq!(parts[1].text, sentence);
}

#[test]
fn a_step_has_a_line_of_forum_notation() {
    for (technique, line) in [
        (Technique::HiddenSingle, "Hidden Single: r6c2=5"),
        (Technique::NakedPair, "Naked Pair: (57)r3c68 => r3c3<>7"),
        (Technique::XWing, "X-Wing: (3)c67\\r24 => r2c4<>3"),
        (Technique::Skyscraper, "Skyscraper: (5)r3c4=(5)r3c9-(5)r9c9=(5)r9c6 => r7c4<>5"),
    ] {
        assert_eq!(shown(technique).brief(), line);
    }
}
