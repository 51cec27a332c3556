use sudoku_engine::{Difficulty, Technique, generate::Recipe};
use sudoku_ide::{NewPuzzle, Stage};
use sudoku_syntax::{Mode, Point};

use super::*;

fn note(name: &str, digit: u8, corner: bool) -> Move {
    Move::Note { cells: at(name), digit: Digit::new(digit).unwrap(), corner }
}

fn hint(stage: Option<Stage>) -> Move {
    Move::Hint { stage, choice: None }
}

fn lines(document: &Document, range: std::ops::Range<usize>) -> String {
    document
        .text()
        .to_string()
        .lines()
        .take(range.end)
        .skip(range.start)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn notes_widen_a_column_and_it_narrows_as_they_go() {
    let mut document = open(GAME);
    [note("r2c1", 2, false), note("r2c1", 7, false), note("r3c1", 2, true)]
        .into_iter()
        .for_each(|request| _ = play(&mut document, request));
    assert_eq!(
        lines(&document, 5..9),
        "\
+----------+-------+-------+
| 4    6 5 | . . . | . 8 . |
| [27] . 3 | 9 . 5 | . . . |
| {2}  . . | 4 . 7 | 3 . . |"
    );
    play(&mut document, place("r3c1", 2));
    assert_eq!(lines(&document, 7..9), "| [7] . 3 | 9 . 5 | . . . |\n| 2   . . | 4 . 7 | 3 . . |");
    play(&mut document, Move::Commit(at("r2c1")));
    play(&mut document, Move::Reset);
    assert_eq!(document.text(), GAME);
}

#[test]
fn a_digit_is_one_small_edit_and_erasing_writes_the_files_own_blank() {
    let text = format!("givens: {PUZZLE}\r\n{}", FRAMED.replace('.', "_").replace('\n', "\r\n"));
    let mut document = open(&text);
    let edits = play(&mut document, place("r1c4", 2)).edits;
    assert_eq!(
        (edits.len(), edits[0].start, edits[0].text.as_str()),
        (1, Point { line: 2, byte: 10 }, "2")
    );
    play(&mut document, Move::Erase(at("r1c4")));
    assert_eq!(document.text(), &text);
    assert_eq!(refusal(&document, place("r1c1", 2)), "r1c1 is a given");
}

#[test]
fn a_line_becomes_a_grid_and_keeps_its_neighbours_and_remark() {
    let mut document = open(&format!("{PUZZLE} ED=1.2\n{SOLUTION}\n"));
    play(&mut document, place("r1c4", 2));
    assert_eq!(
        document.text(),
        &format!(
            "givens: {PUZZLE}\n# ED=1.2\n{}{SOLUTION}\n",
            FRAMED.replacen("5 | .", "5 | 2", 1)
        )
    );
}

#[test]
fn a_puzzle_is_typed_straight_through_then_started() {
    let mut document = open("");
    play(&mut document, Move::Blank(Mode::Set, Shape::CLASSIC));
    let mut cursor = Some(Cell::at(0, 0));
    for c in PUZZLE.chars() {
        let cells = CellSet::of(cursor.unwrap());
        cursor = play(
            &mut document,
            Digit::from_char(c).map_or(Move::Erase(cells), |digit| Move::Place(cells, digit)),
        )
        .next;
    }
    play(&mut document, Move::Start);
    assert_eq!(document.text(), &format!("givens: {PUZZLE}\n\n{FRAMED}"));
    play(&mut document, place("r1c4", 2));
    play(&mut document, Move::EditClues);
    assert_eq!(document.text(), &format!("mode: set\n\n{FRAMED}"));
}

#[test]
fn a_new_puzzle_keeps_comments_and_other_puzzles() {
    let new = || {
        Move::New(NewPuzzle {
            recipe: Recipe { difficulty: Some(Difficulty::Hard), ..Recipe::default() },
            ..NewPuzzle::default()
        })
    };
    let mut document = open(&format!("{GAME}\n{FRAMED}"));
    play(&mut document, new());
    assert_eq!(lines(&document, 0..2), format!("{}\ndifficulty: hard", lines(&open(GAME), 0..1)));
    assert!(document.text().to_string().ends_with(FRAMED));
    assert_eq!(
        (document.puzzle_count(), document.view(0).rated_difficulty()),
        (2, Some(Difficulty::Hard))
    );
    for text in ["", "\u{feff}", "# mine", "# mine\n", "title: Mine", "12\n34"] {
        let mut document = open(text);
        play(&mut document, new());
        assert!(
            document.view(0).puzzle().is_ok() && found(&document).is_empty(),
            "{}",
            document.text()
        );
        assert!(
            document.text().to_string().starts_with(text.trim_start_matches("12\n34")),
            "{}",
            document.text()
        );
    }
}

#[test]
fn hints_go_stage_by_stage_and_name_a_mistake_first() {
    let mut document = open(GAME);
    play(&mut document, place("r1c4", 1));
    let pointed = play(&mut document, hint(Some(Stage::Fill)));
    assert!(pointed.edits.is_empty() && pointed.message.unwrap().contains("r1c4 is wrong"));
    play(&mut document, hint(None));
    assert_eq!(document.text(), GAME);
    let stages = [(); 3].map(|()| play(&mut document, hint(None)));
    assert_eq!(
        stages.each_ref().map(|outcome| (outcome.help, outcome.edits.len())),
        [(1, 0), (0, 0), (0, 1)]
    );
    let names = |outcome: &Outcome| {
        outcome.message.as_ref().unwrap().to_lowercase().matches("hidden single").count()
    };
    assert_eq!(stages.each_ref().map(names), [1; 3]);
    while document.view(0).cells.values().to_string() != SOLUTION {
        let before = document.view(0).cells.values().filled().len();
        play(&mut document, hint(Some(Stage::Fill)));
        assert_eq!(document.view(0).cells.values().filled().len(), before + 1);
    }
    assert_eq!(refusal(&document, hint(None)), "The puzzle is solved");
}

#[test]
fn an_applied_elimination_is_not_offered_again_and_survives_filling_notes() {
    let mut document = open("");
    play(
        &mut document,
        Move::New(NewPuzzle {
            recipe: Recipe { technique: Technique::from_id("x-wing"), ..Recipe::default() },
            ..NewPuzzle::default()
        }),
    );
    play(&mut document, hint(None));
    let step = document.view(0).hint().unwrap().step().unwrap().clone();
    assert_eq!(step.technique.id(), "x-wing");
    play(&mut document, hint(Some(Stage::Apply)));
    assert_eq!(refusal(&document, Move::FillNotes), "There are no notes to add");
    assert!(
        step.eliminations
            .iter()
            .all(|gone| { !document.view(0).cells[gone.cell].notes.contains(gone.digit) })
    );
    play(&mut document, hint(None));
    assert_ne!(document.view(0).hint().unwrap().step(), Some(&step));
}

#[test]
fn rewind_brings_back_the_notes_from_before_the_mistake() {
    let mut document = open(GAME);
    play(&mut document, Move::FillNotes);
    let before = document.view(0).cells;
    [place("r1c4", 1), place("r2c1", 7)]
        .into_iter()
        .for_each(|request| _ = play(&mut document, request));
    play(&mut document, Move::Rewind(Some(Box::new(before))));
    assert_eq!(document.view(0).cells, before);
}

#[test]
fn solve_starts_from_the_givens_and_needs_one_solution() {
    let mut document = open(GAME);
    [Move::FillNotes, place("r1c4", 4), Move::Solve]
        .into_iter()
        .for_each(|request| _ = play(&mut document, request));
    assert_eq!(
        (document.view(0).cells.values().to_string().as_str(), document.text().len_bytes()),
        (SOLUTION, GAME.len())
    );
    assert!(refusal(&open(&".".repeat(81)), Move::Solve).contains("more than 100 solutions"));
}

#[test]
fn setters_can_make_unique_minimise_and_see_true_candidates() {
    let mut document = open(&format!("mode: set\n{:.<81}", &PUZZLE[..45]));
    play(&mut document, Move::TrueCandidates);
    assert!(document.view(0).cells[Cell::at(8, 8)].notes.len() > 1);
    play(&mut document, Move::MakeUnique { seed: 1 });
    assert_eq!(document.view(0).scene().setting.unwrap().solutions, 1);
    let mut document = open(&format!("mode: set\n{SOLUTION}"));
    play(&mut document, Move::Minimize { seed: 1 });
    assert_eq!(
        (found(&document), document.view(0).scene().setting.unwrap().solutions),
        (vec![], 1)
    );
}

#[test]
fn completion_offers_candidates_then_notes_and_writes_the_header() {
    for (item, expected) in [(1, "7"), (2, "[27]")] {
        let mut document = open(FRAMED);
        let view = document.view(0);
        let mut items = sudoku_ide::completions(&view, Point { line: 2, byte: 2 });
        assert_eq!(
            items.iter().map(|item| item.label.as_str()).collect::<Vec<_>>(),
            ["2", "7", "[27]"]
        );
        let item = items.remove(item);
        let mut edits = [item.other_edits, vec![item.edit]].concat();
        edits.sort_by_key(|edit| edit.start);
        apply(&mut document, &view, &edits);
        let view = document.view(0);
        assert_eq!(
            (view.block.mode, view.cells[Cell::at(1, 0)].to_string().as_str(), view.format()),
            (Mode::Game, expected, vec![])
        );
    }
}

#[test]
fn converting_brings_entries_along() {
    let mut document = open(&format!(":0000:x:{}::::\n", PUZZLE.replacen('.', "+2", 1)));
    assert_eq!(found(&document), ["foreign-format 1"]);
    play(&mut document, Move::Convert);
    assert_eq!(
        document.text(),
        &format!("givens: {PUZZLE}\n\n{}", FRAMED.replacen("5 | .", "5 | 2", 1))
    );
}

#[test]
fn rows_past_the_ninth_are_never_redrawn_away() {
    let text = format!("{}123 456 ...\n", FRAMED.replace("| 4 6 5", "|465"));
    let mut document = open(&text);
    assert_eq!(document.view(0).format(), []);
    play(&mut document, note("r2c1", 2, false));
    assert!(document.text().to_string().ends_with("123 456 ...\n"));
}
