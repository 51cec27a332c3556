//! The rules of play: keys, notes, and what help costs.

use sudoku_engine::Technique;
use sudoku_engine::generate::Recipe;
use sudoku_ide::{NewPuzzle, Pen};
use sudoku_syntax::{Mode, Point};

use super::*;

fn key(cells: CellSet, digit: u8, pen: Pen) -> Move {
    Move::Type { cells, digit: Digit::new(digit), pen }
}

fn content(document: &Document, name: &str) -> String {
    document.view(0).cells[Cell::from_name(name).unwrap()].to_string()
}

fn widest_row(document: &Document) -> usize {
    let view = document.view(0);
    view.block.lines.range(view.block.body_lines.clone()).map(str::len).max().unwrap()
}

#[test]
fn a_digit_key_follows_the_pen_and_the_selection() {
    let mut document = open(GAME);
    play(&mut document, key(at("r2c1") | at("r3c1"), 2, Pen::Digit));
    play(&mut document, key(at("r2c1"), 7, Pen::Corner));
    assert_eq!(content(&document, "r2c1"), "[2]{7}");
    assert_eq!(content(&document, "r3c1"), "[2]");
    play(&mut document, key(at("r2c1"), 7, Pen::Digit));
    assert_eq!(content(&document, "r2c1"), "7");
    play(&mut document, key(at("r2c1") | at("r3c1"), 0, Pen::Note));
    assert_eq!(document.text(), GAME);
}

#[test]
fn backspace_takes_back_a_clue_just_typed() {
    let mut document = open("");
    play(&mut document, Move::Blank(Mode::Set, Shape::CLASSIC));
    let after = play(&mut document, place("r1c9", 2)).next.unwrap();
    let back = play(&mut document, Move::Backspace(CellSet::of(after))).next;
    assert_eq!(back, Cell::from_name("r1c9"));
    assert_eq!(content(&document, "r1c9"), ".");
    assert!(play(&mut document, Move::Backspace(at("r1c1"))).edits.is_empty());
}

#[test]
fn backspace_in_a_game_stays_on_its_cell() {
    let mut document = open(GAME);
    play(&mut document, place("r1c4", 2));
    assert_eq!(play(&mut document, Move::Backspace(at("r1c5"))).next, None);
    assert_eq!(content(&document, "r1c4"), "2");
}

#[test]
fn a_plain_grid_with_many_solutions_can_be_erased() {
    for erase in [Move::Backspace, Move::Erase] {
        let mut document = open(&format!("{:.<81}", "465"));
        play(&mut document, erase(at("r1c2")));
        assert_eq!(document.view(0).cells.values().to_string(), format!("{:.<81}", "4.5"));
    }
}

#[test]
fn a_candidate_is_struck_and_comes_back() {
    let strike = |digit| Move::Strike(at("r2c1"), Digit::new(digit).unwrap());
    let mut document = open(GAME);
    play(&mut document, strike(2));
    assert_eq!(content(&document, "r2c1"), "[7]");
    assert_eq!(refusal(&document, strike(7)), "7 is the last candidate of r2c1");
    assert_eq!(refusal(&document, strike(4)), "4 is not a candidate there");
    play(&mut document, strike(2));
    assert_eq!(content(&document, "r2c1"), "[27]");
}

#[test]
fn a_clashing_digit_costs_no_notes() {
    let mut document = open(GAME);
    play(&mut document, Move::FillNotes);
    let before = document.view(0).cells;
    play(&mut document, place("r2c1", 8));
    assert!(found(&document).iter().all(|finding| finding.contains("conflict")));
    assert_eq!(refusal(&document, Move::FillNotes), "There are no notes to add");
    play(&mut document, Move::Erase(at("r2c1")));
    play(&mut document, Move::FillNotes);
    assert_eq!(document.view(0).cells, before);
}

#[test]
fn check_costs_what_it_tells_about_notes() {
    let cost = |document: &mut Document| play(document, Move::Check(Size::CLASSIC.cells())).help;
    let mut document = open(GAME);
    play(&mut document, place("r1c4", 2));
    play(&mut document, Move::FillNotes);
    assert_eq!(cost(&mut document), 0, "entries and whole candidates are free");

    let mut document = open(GAME);
    play(&mut document, key(at("r2c1"), 7, Pen::Note));
    assert_eq!(cost(&mut document), 1, "a right guess is confirmed");
    assert_eq!(cost(&mut document), 0, "nothing new is told");
    play(&mut document, key(at("r1c4") | at("r1c5"), 1, Pen::Note));
    assert_eq!(cost(&mut document), 2, "two cells lack their digit");
    assert_eq!(cost(&mut document), 0, "they are still marked");
}

#[test]
fn reset_clears_zen_and_returns_practice_to_its_exercise() {
    let mut document = open(&format!("mode: zen\n{FRAMED}"));
    play(&mut document, Move::Reset);
    assert!(document.view(0).cells.values().filled().is_empty());

    let mut document = open("");
    let technique = Technique::from_id("x-wing");
    play(
        &mut document,
        Move::New(NewPuzzle {
            recipe: Recipe { technique, ..Recipe::default() },
            ..NewPuzzle::default()
        }),
    );
    let exercise = document.text().to_string();
    play(&mut document, Move::Solve);
    let mut reopened = open(&document.text().to_string());
    play(&mut reopened, Move::Reset);
    assert_eq!(reopened.text(), &exercise);
}

#[test]
fn only_the_moves_that_apply_are_offered() {
    let offers = |text: &str, name: &str| open(text).view(0).moves().contains(&name);
    let zen = format!("mode: zen\n{}", ".".repeat(81));
    assert!(offers(&zen, "reset") && offers(&zen, "type"));
    assert!(!offers(&zen, "hint") && !offers(&zen, "solve") && !offers(&zen, "minimize"));
    assert!(offers(GAME, "hint") && !offers(GAME, "start") && !offers(GAME, "convert"));
    assert!(offers("", "open") && !offers("", "type"));
}

#[test]
fn filled_notes_fit_80_columns_and_leave_no_trace() {
    let mut squeezed = 0;
    for seed in 0..12 {
        let recipe = sudoku_engine::generate::Recipe { minimal: true, ..Default::default() };
        let mut document = open("");
        play(&mut document, Move::New(NewPuzzle { recipe, seed, ..NewPuzzle::default() }));
        let empty = document.text().to_string();
        play(&mut document, Move::FillNotes);
        let board = document.view(0).block.boards().next().unwrap().unwrap();
        let spaced = board.lines().last().unwrap().len();
        let expected = if (81..=88).contains(&spaced) { 80 } else { spaced };
        squeezed += usize::from(expected < spaced);
        assert_eq!(widest_row(&document), expected, "{}", document.text());
        assert_eq!(document.view(0).format(), []);
        play(&mut document, Move::ClearNotes);
        assert_eq!(document.text(), &empty);
    }
    assert!(squeezed > 0);
}

#[test]
fn every_layout_narrows_back_to_its_own_gaps() {
    for (inner, outer) in
        [("", ""), ("", " "), ("", "|"), (" ", "  "), (" ", " | "), ("  ", "    ")]
    {
        let group = |cells: &[u8]| {
            cells.iter().map(|&c| char::from(c).to_string()).collect::<Vec<_>>().join(inner)
        };
        let row = |row: &[u8]| row.chunks(3).map(group).collect::<Vec<_>>().join(outer) + "\n";
        let rows: String = PUZZLE.as_bytes().chunks(9).map(row).collect();
        let text = format!("givens: {PUZZLE}\n{rows}");
        let mut document = open(&text);
        play(&mut document, Move::FillNotes);
        play(&mut document, Move::ClearNotes);
        assert_eq!(document.text(), &text);
    }
}

#[test]
fn no_edit_covers_two_cells_so_a_cursor_stays_on_its_own() {
    let mut document = open(GAME);
    for request in [Move::FillNotes, place("r2c1", 7), Move::ClearNotes] {
        let view = document.view(0);
        for edit in play(&mut document, request).edits {
            let spans = Size::CLASSIC.cells().iter().filter_map(|cell| view.span(cell));
            let mut starts = spans.map(|span| Point { line: span.line, byte: span.start });
            assert!(!starts.any(|start| edit.start < start && start < edit.end), "{edit:?}");
        }
    }
}

#[test]
fn hover_holds_the_whole_hint_and_numbers_the_grid() {
    let mut document = open(GAME);
    play(&mut document, Move::Hint { stage: Some(sudoku_ide::Stage::Explain), choice: None });
    let view = document.view(0);
    for line in [0, 7] {
        let (_, text) = sudoku_ide::hover(&view, Point { line, byte: 2 }).unwrap();
        assert!(text.contains(&view.hint().unwrap().text()), "{text}");
        assert!(text.contains(" c  1 2 3  4 5 6  7 8 9\n    r1  4 6 5  . . .  . 8 ."), "{text}");
    }
}
