use sudoku_ide::{Options, Phase, Severity};
use sudoku_syntax::Point;

use super::*;

fn fix(document: &mut Document, line: usize) -> String {
    let view = document.view(line);
    let fix = sudoku_ide::fixes(&view, Point { line, byte: 0 }..Point { line, byte: 99 }).remove(0);
    apply(document, &view, &fix.edits);
    fix.title
}

#[test]
fn a_conflict_marks_each_digit_once_per_house_and_erasing_mends_it() {
    let mut document = open(GAME);
    assert_eq!(found(&document), [""; 0]);
    type_over(&mut document, "| . . 3", "| 6 . 3");
    assert_eq!(found(&document), ["box-conflict r1c2", "box-conflict r2c1"]);
    assert_eq!(fix(&mut document, 7), "Erase the entry in r2c1");
    assert_eq!(document.text(), GAME);
}

#[test]
fn a_changed_given_and_stale_notes_have_fixes() {
    let mut document = open(&GAME.replace("| 4 6 5", "| . 6 5"));
    assert_eq!(found(&document), ["given-changed r1c1"]);
    assert_eq!(fix(&mut document, 6), "Restore the given in r1c1");
    type_over(&mut document, "| . . 3", "| [247]{6} . 3");
    assert_eq!(found(&document), ["stale-note r2c1"]);
    fix(&mut document, 7);
    assert_eq!(document.view(0).cells[Cell::at(1, 0)].to_string(), "[27]");
}

#[test]
fn a_broken_row_joins_no_column_and_withholds_the_solver() {
    let mut document = open(GAME);
    type_over(&mut document, "| . . 3 | 9", "| 4. . 3 | 3");
    assert_eq!(found(&document), ["syntax 8", "row-conflict 8", "row-conflict 8"]);
    assert!(refusal(&document, Move::Solve).starts_with("Line 8: Row 2 has 10 cells"));
    play(&mut document, place("r1c4", 2));
    assert!(document.text().to_string().contains("| 4 6 5 | 2 . . |"));
}

#[test]
fn a_slip_of_one_key_can_be_mended() {
    for (slip, mended) in [("| 7. . 3", "| 7 . 3"), ("|  . 3", "| . . 3"), ("| . . q", "| . . 3")] {
        let mut document = open(&GAME.replace("| . . 3", slip));
        assert_eq!(fix(&mut document, 7), "Mend row 2");
        assert_eq!(document.text(), &GAME.replace("| . . 3", mended));
    }
}

#[test]
fn wrong_entries_show_only_on_request() {
    let mut document = open(GAME);
    play(&mut document, place("r1c4", 1));
    assert_eq!(found(&document), [""; 0]);
    assert_eq!(
        play(&mut document, Move::Check(Size::CLASSIC.cells())).message.unwrap(),
        "r1c4 is wrong"
    );
    play(&mut document, place("r2c1", 2));
    assert_eq!(found(&document), ["wrong-entry r1c4"]);
    play(&mut document, place("r1c4", 2));
    assert_eq!(found(&document), [""; 0]);
    document.set_options(Options { live_mistakes: true });
    assert_eq!(found(&document), ["wrong-entry r2c1"]);
}

#[test]
fn check_finds_notes_that_lost_the_true_digit() {
    let mut document = open(&GAME.replace("| . . 3", "| [2] . 3"));
    play(&mut document, Move::Check(Size::CLASSIC.cells()));
    assert_eq!(found(&document), ["wrong-notes r2c1"]);
}

#[test]
fn the_mode_sets_how_solutions_are_reported() {
    let empty = ".".repeat(81);
    let severities = |header: &str| {
        open(&format!("{header}{empty}"))
            .findings(usize::MAX)
            .iter()
            .map(|(_, f)| f.severity)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [severities(""), severities("mode: set\n"), severities("mode: zen\n")],
        [vec![Severity::Warning], vec![Severity::Information], vec![]]
    );
    assert_eq!(found(&open(&FRAMED.replacen("| . . . |", "| 1 . . |", 1))), ["no-solution 2"]);
    assert!(
        found(&open(&format!("mode: set\n{SOLUTION}")))
            .iter()
            .all(|finding| finding.starts_with("redundant-clue"))
    );
    assert_eq!(found(&open(&format!("mode: set\n{SOLUTION}"))).len(), 81);
}

#[test]
fn a_plain_grid_remembers_its_givens_until_one_is_typed_over() {
    let mut document = open(FRAMED);
    type_over(&mut document, "5 | .", "5 | 1");
    assert_eq!(
        (found(&document).len(), document.view(0).clues().to_string().as_str()),
        (0, PUZZLE)
    );
    type_over(&mut document, "| 4 6", "| . 6");
    assert_eq!(document.view(0).phase(), Phase::Setting);
    type_over(&mut document, "| . 6", "| 4 6");
    play(&mut document, place("r2c1", 7));
    assert!(document.text().to_string().starts_with(&format!("givens: {PUZZLE}\n")));
}
