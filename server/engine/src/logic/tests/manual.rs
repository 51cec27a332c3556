//! `docs/techniques.md` has each technique's description, its stored example, and what a hint
//! really says of it.

use std::fmt::Write;

use super::{NEVER, example};
use crate::logic::{self, Practice, Technique};
use crate::{Candidate, Cell};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");

#[test]
fn the_manual_shows_every_technique_as_it_is() {
    let page = std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let mut fresh = String::new();
    let every = [Technique::ALL, Technique::FOR_RULES].concat();
    let mut shown = Vec::new();
    let mut lines = page.lines();
    while let Some(line) = lines.next() {
        let Some(heading) = line.strip_prefix("### ") else {
            writeln!(fresh, "{line}").unwrap();
            continue;
        };
        let technique = *every.iter().find(|t| t.name() == heading).expect(heading);
        lines.find(|line| line.starts_with('>'));
        fresh +=
            &if technique.is_for_rules() { rule_section(technique) } else { section(technique) };
        shown.push(technique);
    }
    shown.sort();
    assert_eq!(shown, every);
    if std::env::var_os("UPDATE_EXPECT").is_some() {
        std::fs::write(PAGE, fresh).unwrap();
    } else {
        assert!(page == fresh, "docs/techniques.md is stale: rerun with UPDATE_EXPECT=1");
    }
}

fn section(technique: Technique) -> String {
    let example = example(technique);
    let step = logic::all_steps(&example.position, Some(technique), NEVER).unwrap().remove(0);
    format!(
        "### {technique}\n\n`{}`, {}. {}\n\n    {}\n\n> {}: {}\n",
        technique.id(),
        technique.rating().map_or("unrated".to_owned(), |rating| format!("rated {rating}")),
        technique.description(),
        library_line(&example),
        step.title(),
        step.explanation()
    )
}

fn rule_section(technique: Technique) -> String {
    let step = super::variants::example(technique);
    format!(
        "### {technique}\n\n`{}`, rated {}. {}\n\n> {}: {}\n",
        technique.id(),
        technique.effort(),
        technique.description(),
        step.title(),
        step.explanation()
    )
}

fn library_line(practice: &Practice) -> String {
    let (Practice { puzzle, position }, grid) = (practice, practice.grid());
    let cells = Cell::all().map(|cell| match (puzzle.givens()[cell], grid[cell]) {
        (Some(given), _) => given.to_string(),
        (None, Some(entry)) => format!("+{entry}"),
        (None, None) => ".".to_owned(),
    });
    let removed = (!grid.filled()).iter().flat_map(|cell| {
        (grid.candidates(cell) - position.candidates(cell))
            .iter()
            .map(move |digit| Candidate { cell, digit })
    });
    let removed =
        removed.map(|c| format!("{}{}{}", c.digit, c.cell.row() + 1, c.cell.column() + 1));
    format!(":0000:x:{}:{}::", cells.collect::<String>(), removed.collect::<Vec<_>>().join(" "))
}
