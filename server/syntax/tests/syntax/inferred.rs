//! Layouts that only the whole grid explains.

use sudoku_engine::{Cell, Digit, DigitSet};
use sudoku_syntax::{Block, Content, TextDraft};

use super::*;

/// A row's template, its blank, and the rule between bands.
const LAYOUTS: [(&str, &str, &str); 27] = [
    ("* @ @ @ * @ @ @ * @ @ @ *", ".", "*************************"),
    ("* @ @ @ * @ @ @ * @ @ @ *", " ", "*************************"),
    ("# @ @ @ # @ @ @ # @ @ @ #", "0", "#########################"),
    ("@ @ @ # @ @ @ # @ @ @", ".", "#####################"),
    ("I @ @ @ I @ @ @ I @ @ @ I", ".", "-------------------------"),
    ("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", " ", "====="),
    ("| @ : @ : @ | @ : @ : @ | @ : @ : @ |", " ", "+---+"),
    ("@-@-@-@-@-@-@-@-@", "0", ""),
    ("@ @ @ - @ @ @ - @ @ @", "0", ""),
    ("[@][@][@][@][@][@][@][@][@]", " ", ""),
    ("[@ @ @] [@ @ @] [@ @ @]", "0", ""),
    ("|@|@|@|@|@|@|@|@|@|.", " ", ""),
    ("@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\", " ", ""),
    (",,@,@,@,@,@,@,@,@,@,", "", ""),
    ("- [@, @, @, @, @, @, @, @, @]", "0", ""),
    ("[@, @, @, @, @, @, @, @, @],", "None", ""),
    ("@,@,@,@,@,@,@,@,@", "NA", ""),
    ("@ @ @ @ @ @ @ @ @", "-1", ""),
    ("@.0 @.0 @.0 @.0 @.0 @.0 @.0 @.0 @.0", "0", ""),
    ("[@. @. @. @. @. @. @. @. @.]", "0", ""),
    ("@@@@@@@@@", "o", ""),
    ("@@@|@@@|@@@", "#", "---+---+---"),
    ("@ @ @ @ @ @ @ @ @", "+", ""),
    ("@ @ @ @ @ @ @ @ @", "⬜", ""),
    ("$ @@@ @@@ @@@", "o", ""),
    ("[%,] @ @ @ @ @ @ @ @ @", "0", ""),
    ("@@@@@@@@@ # row %", "o", ""),
];

fn grids(puzzle: &str) -> impl Iterator<Item = String> {
    LAYOUTS.into_iter().map(|(template, blank, rule)| banded(draw(puzzle, template, blank), rule))
}

fn block(text: &str) -> Block {
    Reader::new(text.lines().map(str::to_owned)).next().unwrap()
}

#[test]
fn any_frame_and_blank_reads_if_the_rows_agree() {
    let emptied = |is_kept: fn(usize) -> bool| -> String {
        PUZZLE.char_indices().map(|(at, c)| if is_kept(at) { c } else { '.' }).collect()
    };
    for puzzle in [emptied(|_| true), emptied(|at| at / 9 != 4), emptied(|at| at % 9 != 4)] {
        for grid in grids(&puzzle) {
            assert_eq!(givens(&grid), [puzzle.as_str()], "\n{grid}");
            let file = format!("Puzzle 1\n{grid}\n\nPuzzle 2\n{grid}\n\n{PUZZLE}");
            assert_eq!(givens(&file), [&puzzle, &puzzle, PUZZLE], "\n{file}");
        }
    }
}

#[test]
fn labels_and_empty_rows_may_stand_around_the_grid() {
    let rows = draw(PUZZLE, "| @ @ @ | @ @ @ | @ @ @ |", ".");
    let upwards = rows.iter().enumerate().map(|(index, row)| format!("{} {row}\n", 9 - index));
    for text in [
        upwards.collect(),
        format!("1 2 3 4 5 6 7 8 9\n{}", draw(PUZZLE, "@ @ @ @ @ @ @ @ @", "o").join("\n")),
        format!(",,,,,,,,,\n{}", draw(PUZZLE, ",@,@,@,@,@,@,@,@,@", "").join("\n")),
    ] {
        assert_eq!(givens(&text), [PUZZLE], "\n{text}");
    }
}

#[test]
fn lists_in_source_code_read_on_nine_lines_or_one() {
    for (open, template, blank, between, close) in [
        ("grid = [", "@,@,@,@,@,@,@,@,@", "0", ",", "]"),
        ("A = [", "@ @ @ @ @ @ @ @ @", "0", ";", "];"),
        ("np.array([", "[@, @, @, @, @, @, @, @, @]", "0", ",", "])"),
        ("int grid[9][9] = {", "{@,@,@,@,@,@,@,@,@}", "0", ",", "};"),
        ("[", "['@','@','@','@','@','@','@','@','@']", ".", ",", "]"),
        ("[", "[@,@,@,@,@,@,@,@,@]", "0", ",", ",]"),
        ("'(", "(@ @ @ @ @ @ @ @ @)", "nil", "", ")"),
    ] {
        for gap in ["\n", " "] {
            let rows = draw(PUZZLE, template, blank).join(&format!("{between}{gap}"));
            let text = format!("{open}{rows}{close}");
            assert_eq!(givens(&text), [PUZZLE], "\n{text}");
        }
    }
    assert_eq!(givens(&PUZZLE.replace('.', "o")), [PUZZLE]);
    assert_eq!(givens(&draw(PUZZLE, "@,@,@,@,@,@,@,@,@", "0").join(".")), [PUZZLE]);
}

#[test]
fn a_digit_or_a_row_too_many_or_too_few_is_an_error() {
    for grid in grids(PUZZLE) {
        let lines: Vec<&str> = grid.lines().collect();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.contains('7')) {
            let twice = format!("{line}\n{line}");
            for slip in [&line.replacen('7', "77", 1), &twice, ""] {
                let text = [&lines[..index], &[slip], &lines[index + 1..]].concat().join("\n");
                let boards = read(&text);
                assert!(!boards.is_empty() && boards.iter().all(Result::is_err), "\n{text}");
            }
        }
    }
    let grid = draw(PUZZLE, "@@@@@@@@@", "o").join("\n");
    refused(&grid.replacen("oo39", "o39", 1), "2: Row 2 cannot be read");
    refused(&SOLUTION.replacen('7', "q", 1), "`q` is not a digit");
    refused(&format!("{}.", PUZZLE.replace('.', "0")), "82 cells");
}

#[test]
fn a_grid_in_comments_stays_a_comment() {
    for marker in ["# ", "// ", "; "] {
        let text = draw(PUZZLE, &format!("{marker}| @ @ @ | @ @ @ | @ @ @ |"), ".").join("\n");
        assert_eq!(givens(&text), [""; 0], "\n{text}");
    }
}

#[test]
fn moves_keep_the_layout_and_notes_keep_the_cells() {
    let apply = |text: &str, cell: usize, content: Content| {
        let block = block(text);
        let mut cells = block.layout().unwrap().cells();
        cells[Cell::new(cell).into()] = content;
        let mut draft = TextDraft::new(&block);
        draft.set_cells(&cells);
        let mut edited = text.to_owned();
        let offset = |point: sudoku_syntax::Point| {
            text.split_inclusive('\n').take(point.line).map(str::len).sum::<usize>() + point.byte
        };
        for edit in draft.finish().into_iter().rev() {
            edited.replace_range(offset(edit.start)..offset(edit.end), &edit.text);
        }
        assert_eq!(board(&edited).cells, cells, "\n{edited}");
        edited
    };
    let words = |text: &str| text.replace(' ', "");
    for (grid, moved) in grids(PUZZLE).zip(grids(&PUZZLE.replacen('.', "2", 1))) {
        let placed = apply(&grid, 3, Content::of(Digit::new(2)));
        assert_eq!(words(&placed), words(&moved));
        assert_eq!(words(&apply(&placed, 3, Content::BLANK)), words(&grid));
        apply(&grid, 3, Content::noted(DigitSet::from_bits(0b11)));
    }
}

#[test]
fn a_column_of_cells_reads_unless_it_is_shifted() {
    for blank in ["0", " ", ""] {
        let column = draw(PUZZLE, &"@\n".repeat(9), blank).concat();
        assert_eq!(givens(&column), [PUZZLE], "{blank:?}");
        let shifted = read(&column.replacen("3\n9\n", "3\n", 1));
        assert!(!shifted.is_empty() && shifted.iter().all(Result::is_err), "{blank:?}");
    }
}
