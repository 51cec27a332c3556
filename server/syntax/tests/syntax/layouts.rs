use sudoku_engine::Cell;
use sudoku_syntax::{Decoder, Mode};

use super::*;

/// The first puzzle with its fifth row emptied.
fn with_empty_row() -> String {
    format!("{}.........{}", &PUZZLE[..36], &PUZZLE[45..])
}

fn rows(template: &str, blank: &str) -> String {
    draw(PUZZLE, template, blank).join("\n")
}

#[test]
fn any_separator_blank_and_label_reads() {
    let templates = [
        "@@@@@@@@@",
        "@ @ @ @ @ @ @ @ @",
        "@@@ @@@ @@@",
        "@@@|@@@|@@@",
        "| @ @ @ | @ @ @ | @ @ @ |",
        "@,@,@,@,@,@,@,@,@",
        "@;@;@;@;@;@;@;@;@;",
        "@\t@\t@\t@\t@\t@\t@\t@\t@",
        "@,@,@, @,@,@, @,@,@,",
        "\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"",
        "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║",
        "@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@",
        "% @@@|@@@|@@@",
        "% | @ @ @ | @ @ @ | @ @ @ | %",
        "$ @ @ @ @ @ @ @ @ @ $",
        "r%: @@@ @@@ @@@",
        "Row %: @@@@@@@@@",
        "%) @@@@@@@@@",
        "%. @ @ @ @ @ @ @ @ @",
        "%,@,@,@,@,@,@,@,@,@",
        "@@@@@@@@@ # row %",
        "@@@@@@@@@ ; row %",
        "@@@@@@@@@ <- row %",
        "    [@, @, @, @, @, @, @, @, @],",
        "> @@@ @@@ @@@",
        "grid = [[@, @, @, @, @, @, @, @, @]]",
        "@@@@@@@@@ %",
    ];
    for puzzle in [PUZZLE.to_owned(), with_empty_row()] {
        for template in templates {
            for blank in [".", "0", "_", "-", "*", "x", "·"] {
                let text = draw(&puzzle, template, blank).join("\n");
                assert_eq!(givens(&text), [puzzle.as_str()], "\n{text}");
            }
        }
    }
}

#[test]
fn spaces_and_empty_fields_are_blanks() {
    let spaces = [
        "|@@@|@@@|@@@|",
        "@@@|@@@|@@@",
        "| @ @ @ | @ @ @ | @ @ @ |",
        "@ @ @ | @ @ @ | @ @ @",
        "| @@@ | @@@ | @@@ |",
        "|@ @ @|@ @ @|@ @ @|",
        "|@ @ @ |@ @ @ |@ @ @ |",
        "|  @  @  @  |  @  @  @  |  @  @  @  |",
        "| **%** | @ | @ | @ | @ | @ | @ | @ | @ | @ |",
        "$ ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃ @ │ @ │ @ ┃ $",
        "% | @ @ @ | @ @ @ | @ @ @ |",
        "@@@@@@@@@",
    ];
    let fields = [
        "@,@,@,@,@,@,@,@,@",
        "@;@;@;@;@;@;@;@;@",
        "@\t@\t@\t@\t@\t@\t@\t@\t@",
        "|@|@|@|@|@|@|@|@|@|",
        "@,@,@,@,@,@,@,@,@,,",
        "$,@,@,@,@,@,@,@,@,@",
    ];
    let cases = spaces
        .map(|template| (template, " "))
        .into_iter()
        .chain(fields.map(|template| (template, "")));
    for (template, blank) in cases {
        for puzzle in [PUZZLE.to_owned(), with_empty_row()] {
            let text = draw(&puzzle, template, blank).join("\n");
            assert_eq!(givens(&text), [puzzle.as_str()], "\n{text}");
        }
    }
    let decimals = |c: char| if c.is_ascii_digit() { format!("{c}.0") } else { c.to_string() };
    assert_eq!(
        givens(&rows("@,@,@,@,@,@,@,@,@", "").chars().map(decimals).collect::<String>()),
        [PUZZLE]
    );
    for template in ["@@@|@@@|@@@", "@@@@@@@@@", "@ @ @ @ @ @ @ @ @"] {
        let trimmed: Vec<_> =
            draw(PUZZLE, template, " ").iter().map(|row| row.trim_end().to_owned()).collect();
        assert_eq!(givens(&trimmed.join("\n")), [PUZZLE], "{template}");
    }
}

#[test]
fn what_stands_around_a_grid_is_not_part_of_it() {
    let grid = rows("@ @ @ @ @ @ @ @ @", "0");
    for above in [
        "Grid 01",
        "9x9:",
        "9",
        "9 9",
        "2026-01-31",
        "2026-01-31 10:30",
        "No. 1234 - 12/05/2024",
        "Day 12 (2024-05-12)\n",
        "1,2,3,4,5,6,7,8,9\n",
        "1 2 3 4 5 6 7 8 9",
        "a b c d e f g h i",
        "```",
        "Puzzle #12 (easy)\n=====",
    ] {
        assert_eq!(givens(&format!("{above}\n{grid}")), [PUZZLE], "{above}");
    }
    for below in [
        "SE 7.2",
        "ED=1.2/1.2/1.2",
        "\n7.2",
        "\nTook 0.0012345 s",
        "7.2",
        "\n; 0,0,0, 9,3,0, 0,0,0 is a row",
        "1 2 3 4 5 6 7 8 9",
        "Rating: 3",
        "```",
    ] {
        assert_eq!(givens(&format!("{grid}\n{below}")), [PUZZLE], "{below}");
    }
    assert_eq!(board(&format!("Grid 01\n{grid}")).header("title"), Some("Grid 01"));
    let wide: String = grid
        .chars()
        .map(|c| c.to_digit(10).and_then(|d| char::from_u32(0xff10 + d)).unwrap_or(c))
        .collect();
    assert_eq!(givens(&wide), [PUZZLE]);
}

#[test]
fn markdown_tables_read_with_any_header() {
    let table = draw(&with_empty_row(), "| @ | @ | @ | @ | @ | @ | @ | @ | @ |", " ");
    for rule in ["|---|---|---|---|---|---|---|---|---|", "|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|"] {
        for header in [
            "|   |   |   |   |   |   |   |   |   |",
            "| A | B | C | D | E | F | G | H | I |",
            "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |",
        ] {
            assert_eq!(
                givens(&format!("{header}\n{rule}\n{}", table.join("\n"))),
                [with_empty_row()],
                "{header}{rule}"
            );
        }
        assert_eq!(
            givens(&format!("{}\n{rule}\n{}", table[0], table[1..].join("\n"))),
            [with_empty_row()]
        );
    }
}

#[test]
fn blank_lines_part_bands_or_puzzles() {
    let bands = banded(draw(PUZZLE, "@@@ @@@ @@@", "."), "");
    let compact = rows("@@@@@@@@@", ".");
    let framed = format!(
        "+---+---+---+\n{}\n+---+---+---+",
        banded(draw(PUZZLE, "|@@@|@@@|@@@|", "."), "+---+---+---+")
    );
    let empty = ".".repeat(81);
    for (template, blank) in [("@,@,@,@,@,@,@,@,@", ""), ("@@@ @@@ @@@", "_")] {
        let above = banded(draw(&empty, template, blank), "");
        assert_eq!(givens(&format!("{above}\n\n{compact}")), [empty.as_str(), PUZZLE]);
    }
    for (grid, gap) in [
        (&bands, "\n\n"),
        (&compact, "\n\n"),
        (&compact, "\n"),
        (&framed, "\n"),
        (&compact, "\n=========\n"),
    ] {
        for count in [2, 30] {
            assert_eq!(
                givens(&vec![grid.as_str(); count].join(gap)),
                vec![PUZZLE; count],
                "{grid}{gap}"
            );
        }
    }
}

#[test]
fn one_bad_puzzle_does_not_spoil_the_next() {
    let good = banded(draw(PUZZLE, "@@@ @@@ @@@", "."), "");
    let short = good.split_once('\n').unwrap().1;
    assert_eq!(
        givens(&format!("{short}\n\n{good}")),
        ["10: The grid has 8 rows, 9 expected", PUZZLE]
    );
    let lines = format!(
        "{PUZZLE}\n{PUZZLE}1\n{}\n{}q{}\n{PUZZLE}",
        &PUZZLE[1..],
        &PUZZLE[..40],
        &PUZZLE[41..]
    );
    let faults =
        ["82 cells, 81 expected", "80 cells, 81 expected", "`q` is not a digit or a blank"];
    let faults = faults
        .iter()
        .zip(2..)
        .map(|(fault, line)| format!("{line}: The line is not a puzzle: {fault}"));
    assert_eq!(
        givens(&lines),
        [PUZZLE.to_owned()]
            .into_iter()
            .chain(faults)
            .chain([PUZZLE.to_owned()])
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_line_of_dashes_is_a_row_only_if_one_reading_needs_it() {
    let mut eight = draw(PUZZLE, "@@@@@@@@@", ".");
    eight[4] = "---------".to_owned();
    assert_eq!(givens(&eight.join("\n")), [with_empty_row()]);
    eight.insert(7, "---------".to_owned());
    refused(&eight.join("\n"), "could be an empty row");
    assert_eq!(givens(&banded(draw(PUZZLE, "@@@@@@@@@", "."), "---------")), [PUZZLE]);
}

#[test]
fn a_slip_is_an_error_on_its_own_row() {
    let grid = rows("| @ @ @ | @ @ @ | @ @ @ |", ".");
    refused(&grid.replacen("| . . 3", "| . 3", 1), "2: Row 2 has 8 cells");
    refused(&grid.replacen("| . . 3", "|   . 3", 1), "2: Row 2 has 8 cells");
    refused(&grid.replacen("| . . 3", "| 7. . 3", 1), "2: Row 2 has 10 cells");
    refused(&grid.replacen("| . . 3", "| . 78 3", 1), "2: Row 2 has 10 cells");
    refused(&grid.replacen("| . . 3", "| q . 3", 1), "2: Row 2 cannot be read: `q`");
    refused(&grid.replacen("| . . 3", "| [27 . 3", 1), "2: Row 2 cannot be read: notes are");
    refused(&format!("{grid}\n{}", &grid[..25]), "10: The grid has 10 rows");
    refused(&rows("@@@@@@@@@", ".").replacen("..39.5...", "oops", 1), "2: Row 2 cannot be read");
    refused(&rows("@,@,@,@,@,@,@,@,@", "*").replacen("*,*,3", "*,,3", 1), "2: Row 2 has");
    for word in ["NaN", "#N/A"] {
        refused(
            &rows("@;@;@;@;@;@;@;@;@", "").replacen(";;3;9", &format!(";;{word};9"), 1),
            "2: Row 2 cannot be read",
        );
    }
    refused("53", "1: ");
}

#[test]
fn one_line_puzzles_read_whatever_is_beside_them() {
    let zeros = PUZZLE.replace('.', "0");
    let commas = |blank: &str| draw(PUZZLE, "@,@,@,@,@,@,@,@,@", blank).join(",");
    for line in [
        format!("  {zeros}"),
        format!("{PUZZLE} ED=9.6/9.4/2.6"),
        format!("{PUZZLE}#Easy"),
        format!("{PUZZLE}:1:{SOLUTION}"),
        format!("00015097c6c3 {zeros}  7.2"),
        format!("quizzes,solutions\n{zeros},{SOLUTION}"),
        format!("7;\"{SOLUTION}\";\"{zeros}\""),
        format!("Puzzle 3: {PUZZLE}"),
        format!("{PUZZLE};1.2;Someone"),
        PUZZLE.replace('.', " "),
        PUZZLE.replace('.', "X"),
        commas("0"),
        commas(""),
        draw(PUZZLE, "@@@@@@@@@", ".").join("/"),
        draw(PUZZLE, "@@@@@@@@@", ".").join(" "),
    ] {
        assert_eq!(givens(&line), [PUZZLE], "{line}");
    }
    refused(&format!("{},{SOLUTION}", &zeros[1..]), "80 cells");
    refused(&format!("{} 7", &PUZZLE[1..]), "80 cells");
}

#[test]
fn other_sizes_and_variants_are_refused_by_name() {
    refused("1.3.\n..1.\n.1..\n3..2", "4×4");
    refused(&["1 . 3 | . 5 ."; 6].join("\n"), "6×6");
    refused(&[".2.. ..E. .1D. GB7F"; 16].join("\n"), "16×16");
    refused(&["0 12 0 0 16 0 0 3 0 0 0 10 0 0 0 7"; 16].join("\n"), "16×16");
    refused(&"1.A.".repeat(64), "16×16");
    refused(&["1 3 5"; 20].join("\n"), "coordinate triples");
    refused(&format!("variant: Killer\n{PUZZLE}"), "killer sudoku");
    refused(&format!("{}\n", "1".repeat(20_000)), "the limit is 10000");
}

#[test]
fn headers_belong_to_the_next_puzzle() {
    let grid = rows("@ @ @ @ @ @ @ @ @", ".").replacen(". . . .", "2 [13] {1} [79]{9}", 1);
    let game =
        board(&format!("# A comment\nTITLE: No. #1\nColour: blue\nGivens: {PUZZLE}\n\n{grid}"));
    assert_eq!((game.mode, game.givens.to_string().as_str()), (Mode::Game, PUZZLE));
    assert_eq!(
        (game.header("title"), game.header("colour"), &game.comments[..]),
        (Some("No. #1"), Some("blue"), &["A comment".to_owned()][..])
    );
    assert_eq!(
        [3, 4, 5, 6].map(|index| game.cells[Cell::new(index).into()].to_string()),
        ["2", "[13]", "{1}", "[79]{9}"]
    );
    refused(&format!("givens: 123\n{grid}"), "1: The givens cannot be read: 3 cells");
    refused(&format!("mode: hard\n{grid}"), "1: Unknown mode `hard`");
    refused(&format!("givens: {PUZZLE}"), "1: No grid follows");
}

#[test]
fn every_encoding_and_line_end_decodes() {
    let text = "Café\r\n12\r3\n\n4";
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
    ] {
        assert_eq!(
            Decoder::new(&bytes[..]).collect::<Vec<_>>(),
            ["Café", "12", "3", "", "4"],
            "{bytes:?}"
        );
    }
    let mut endless = Decoder::new(std::io::repeat(b'1'));
    assert_eq!(endless.next(), None);
    assert!(endless.finish().unwrap_err().to_string().contains("limit of 16 MiB"));
}

#[test]
fn a_file_in_another_encoding_still_gives_its_grid() {
    let decoded = |bytes: Vec<u8>| Decoder::new(&bytes[..]).collect::<Vec<_>>().join("\n");
    for (template, blank) in [
        ("@@@@@@@@@", "."),
        ("@ @ @ @ @ @ @ @ @", "·"),
        ("@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@\u{a0}@", "0"),
    ] {
        let text = format!("Café\r\n{}\r\n", rows(template, blank).replace('\n', "\r\n"));
        let latin = text.chars().map(|c| c as u8).collect();
        assert_eq!(givens(&decoded(latin)), [PUZZLE], "{text}");
    }
    let game = format!("givens: {PUZZLE}\r\n{}\r\n", rows("@@@@@@@@@", ".").replacen('.', "2", 1));
    for text in [rows("@@@@@@@@@", "."), PUZZLE.to_owned(), game] {
        let unmarked = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(givens(&decoded(unmarked)), [PUZZLE], "{text}");
    }
}

#[test]
fn a_row_of_dashes_is_a_row_in_a_stack_of_grids() {
    let grid = draw(&with_empty_row(), "@@@@@@@@@", "-").join("\n");
    for count in [2, 9, 30] {
        for gap in ["\n", "\n\n"] {
            let text = vec![grid.as_str(); count].join(gap);
            assert_eq!(givens(&text), vec![with_empty_row(); count], "{count} {gap:?}");
        }
    }
    let ruled = vec![rows("@@@@@@@@@", "-"); 30].join("\n---------\n");
    assert_eq!(givens(&ruled), vec![PUZZLE; 30]);
}

#[test]
fn a_spreadsheet_error_is_a_bad_cell_wherever_it_stands() {
    for separator in [",", ";", "\t"] {
        for error in ["#DIV/0!", "#REF!", "#NAME?", "#N/A", "\"#VALUE!\""] {
            for (row, column) in [(0, 0), (4, 0), (4, 4), (8, 8)] {
                let mut cells = draw(PUZZLE, &"@\n".repeat(9), "")
                    .concat()
                    .lines()
                    .map(str::to_owned)
                    .collect::<Vec<_>>();
                cells[row * 9 + column] = error.to_owned();
                let sheet: Vec<_> = cells.chunks(9).map(|row| row.join(separator)).collect();
                let number = row + 1;
                refused(&sheet.join("\n"), &format!("{number}: Row {number} cannot be read"));
                refused(&sheet.join("\n"), error.trim_matches('"'));
            }
        }
    }
}

#[test]
fn latex_and_forum_tags_are_not_part_of_the_grid() {
    // Eight digits and the closing dot must not pass for nine cells.
    let nearly_full = format!("{}.{}", &SOLUTION[..4], &SOLUTION[5..9]) + &PUZZLE[9..];
    for puzzle in [PUZZLE.to_owned(), with_empty_row(), nearly_full] {
        for (blank, gap) in [("", "\n"), (" ", "\n"), (" ", "")] {
            let rows = draw(&puzzle, "|@|@|@|@|@|@|@|@|@|.", blank).join("\n");
            let text = format!("\\begin{{sudoku}}{gap}{rows}{gap}\\end{{sudoku}}");
            assert_eq!(givens(&text), [puzzle.as_str()], "{text}");
        }
    }
    let post = board(&format!("[code]{}[/code]", rows("@ @ @ @ @ @ @ @ @", ".")));
    assert_eq!(post.givens.to_string(), PUZZLE);
    assert_eq!(board(&format!("[CODE]\n{PUZZLE}")).comments, [""; 0]);
}
