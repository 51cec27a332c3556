use std::time::Duration;

use sudoku_engine::Cell;
use sudoku_syntax::challenge;

use super::*;

/// Checks for the givens, an entry of 2 in r1c4, and the notes `[13]` in r1c5.
#[track_caller]
fn has_entry_and_notes(text: &str) {
    let board = board(text);
    assert_eq!(board.givens.to_string(), PUZZLE);
    assert_eq!([3, 4].map(|index| board.cells[Cell::new(index).into()].to_string()), ["2", "[13]"]);
}

fn with_entry() -> String {
    PUZZLE.replacen('.', "2", 1)
}

#[test]
fn sdk_sections_are_one_game() {
    let marks = [",,,,13,,,,"].into_iter().chain([",,,,,,,,"; 8]).collect::<Vec<_>>().join("\n");
    let rows = |grid: &str| draw(grid, "@@@@@@@@@", ".").join("\n");
    let text = format!(
        "#AThe author\n#D A title\n[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n{marks}\n[Colours]\n{}\n",
        rows(PUZZLE),
        rows(&with_entry()),
        rows(&".".repeat(81))
    );
    has_entry_and_notes(&text);
    assert_eq!(
        (board(&text).header("title"), board(&text).header("author")),
        (Some("A title"), Some("The author"))
    );
    has_entry_and_notes(&text.replace("\n[", "\n\n["));
    refused(
        &text.replacen("..39.5...", "..39.5..", 1),
        "5: Cannot read this as a SadMan .sdk game: row 2 has 8 cells",
    );
}

#[test]
fn pencil_marks_keep_entries_and_shed_decoration() {
    let grid = |first: &str| {
        banded(draw(PUZZLE, "| @ @ @ | @ @ @ | @ @ @ |", "1279"), ":-------+-------+-------:")
            .replacen("1279 1279 1279", first, 1)
    };
    has_entry_and_notes(&format!(
        ".-------.-------.-------.\n{}\n'-------'-------'-------'",
        grid("+2 13* #16")
    ));
    has_entry_and_notes(&draw(PUZZLE, "@ @ @ @ @ @ @ @ @", "1279").join("\n").replacen(
        "1279 1279",
        "u2 13",
        1,
    ));
    assert_eq!(board(&grid("2 a13b 1-6")).givens.to_string(), with_entry());
}

#[test]
fn a_library_line_keeps_entries_and_eliminations() {
    has_entry_and_notes(&format!(":0000:x:{}:615:::", PUZZLE.replacen('.', "+2", 1)));
    refused(&format!(":0000:x:{PUZZLE}:6z5:::"), "`6z5` is not a digit, a row and a column");
}

#[test]
fn links_read_in_each_packing() {
    assert_eq!(
        givens(&format!("https://sudokuexchange.com/play/?s={}&d=2", PUZZLE.replace('.', "0"))),
        [PUZZLE]
    );
    // `Z` is 35: a 5, then three blanks.
    assert_eq!(
        givens(&format!("https://sudokuexchange.com/play/?s=46Z{}", PUZZLE[6..].replace('.', "0"))),
        [PUZZLE]
    );
    assert_eq!(givens(&format!("See https://www.sudokuwiki.org/sudoku.htm?bd={PUZZLE}")), [PUZZLE]);
    let pairs = |radix: u32, given: fn(u32) -> u32, entry: u32, notes: u32| -> String {
        let numbers = PUZZLE.chars().enumerate().map(|(index, c)| match index {
            3 => entry,
            4 => notes,
            _ => c.to_digit(10).map_or(0, given),
        });
        numbers
            .flat_map(|n| [n / radix, n % radix])
            .filter_map(|digit| char::from_digit(digit, radix))
            .collect()
    };
    has_entry_and_notes(&format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
        pairs(36, |digit| digit, 11, 18 + 0b101)
    ));
    has_entry_and_notes(&format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd={}",
        pairs(32, |digit| 1 << digit | 1, 0b100, 0b1010)
    ));
    refused(&format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"), "diagonal sudoku");
}

#[test]
fn solo_ids_and_saves_read() {
    let cells = format!("4_6_5d8{}", PUZZLE[8..].replace('.', "a"));
    assert_eq!(givens(&format!("3x3:{cells}")), [PUZZLE]);
    assert_eq!(givens(&format!("https://example.org/solo.html#3x3%3A{cells}")), [PUZZLE]);
    let parted: String = PUZZLE.replace('.', "a").chars().flat_map(|c| [c, '_']).collect();
    for (params, name) in [("9j", "no regions"), ("3x3ka", "no cages"), ("2x3", "36 expected")] {
        refused(&format!("{params}:{parted}"), name);
    }
    let moves = "MOVE    :6:R3,0,2\nMOVE    :6:P4,0,1\nMOVE    :6:P4,0,3\nMOVE    :6:R4,0,9";
    has_entry_and_notes(&format!(
        "SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    :1:{cells}\nSTATEPOS:1:4\n{moves}"
    ));
    let all_marks = board(&format!(
        "SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    :1:{cells}\nMOVE    :1:M\nMOVE    :6:P3,0,4"
    ));
    assert_eq!(
        [3, 4].map(|at| all_marks.cells[Cell::new(at).into()].to_string()),
        ["[12356789]", "[123456789]"]
    );
}

#[test]
fn json_grids_are_found_wherever_they_stand() {
    let nested = |blank| format!("[{}]", draw(PUZZLE, "[@,@,@,@,@,@,@,@,@]", blank).join(",\n"));
    let strings =
        format!("[{}]", draw(PUZZLE, r#"["@","@","@","@","@","@","@","@","@"]"#, "").join(","));
    let flat = format!("[{}]", draw(PUZZLE, "@,@,@,@,@,@,@,@,@", "0").join(","));
    for text in [
        nested("0"),
        nested("null"),
        strings,
        flat,
        format!("{{\"data\": {{\"board\": {}}}}}", nested("0")),
        format!(r#"{{"solution": "{SOLUTION}", "value": "{PUZZLE}"}}"#),
    ] {
        assert_eq!(givens(&text), [PUZZLE], "{text}");
    }
    assert_eq!(givens(&format!(r#"{{"10": "{SOLUTION}", "9": "{PUZZLE}"}}"#)), [SOLUTION, PUZZLE]);
    assert_eq!(
        givens(&format!("{{\"puzzle\": \"{PUZZLE}\"\n{{\"puzzle\": \"{PUZZLE}\"}}"))[1],
        PUZZLE
    );
    refused(&nested("0").replacen("[4,6,5,", "[4,6,", 1), "row 1 has 8 cells");
    refused(&nested("0").replacen("[4,", "[14,", 1), "r1c1: `14`");
    refused(&nested("0").replacen("[0,0,3,", "[0 0,3,", 1), "2: Cannot read this as JSON");
    refused(&format!(r#"{{"puzzle": "{PUZZLE}", "cages": [[1]]}}"#), "killer");
    refused(&"[".repeat(100_000), "nested deeper");
}

#[test]
fn xml_collections_keep_each_puzzle_in_its_place() {
    let zeros = PUZZLE.replace('.', "0");
    let text = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku><name>A &amp; B</name>\n<game data='{zeros}'/>\n<game data=\"12\"/>\n<game data=\"{zeros}\"/>\n</opensudoku>"
    );
    assert_eq!(
        givens(&text),
        [PUZZLE, "4: Cannot read this as an XML puzzle file: 2 cells, 81 expected", PUZZLE]
    );
    assert_eq!(read(&text)[0].as_ref().unwrap().header("title"), Some("A & B"));
    let cells = zeros.chars().enumerate().map(|(index, c)| match (index, c) {
        (3, _) => "2|0|1|".to_owned(),
        (4, _) => "0|5|1|".to_owned(),
        (_, c) => format!("{c}|0|{}|", u8::from(c == '0')),
    });
    has_entry_and_notes(&format!(
        "<opensudoku><game data=\"version: 2&#10;{}\"/></opensudoku>",
        cells.collect::<String>()
    ));
    let game = |version: u8, open: &str| {
        let more = "0|".repeat(usize::from(version) - 3);
        let cells = zeros.chars().enumerate().map(|(index, c)| match (index, c) {
            (3, _) => format!("2|0|{more}1|"),
            (4, _) => format!("{open}|1|"),
            (_, c) => format!("{c}|0|{more}{}|", u8::from(c == '0')),
        });
        let cells: String = cells.collect();
        format!("<opensudoku><game data=\"version: {version}&#10;{cells}\"/></opensudoku>")
    };
    has_entry_and_notes(&game(4, "0|5|0"));
    assert_eq!(board(&game(5, "0|1|5|3")).cells[Cell::new(4).into()].to_string(), "[13]{1}");
    refused(&game(3, "0|many"), "r1c5: `0|many|1` is not a cell's data");
    refused(&game(3, "12|0"), "r1c5: `12|0|1` is not a cell's data");
    refused(&game(6, "0|0|0|0|0"), "version `6`");
    for (root, name, data) in
        [("opensudoku", "name", "data"), ("opensudoku2", "folder_name", "cells_data")]
    {
        let folder =
            |title| format!("<folder {name}='{title}'><game state='1' {data}='{zeros}'/></folder>");
        let export = format!("<{root} version='3'>{}{}</{root}>", folder("Easy"), folder("Hard"));
        let titles = read(&export)
            .into_iter()
            .map(|board| board.unwrap().header("title").unwrap().to_owned());
        assert_eq!(titles.collect::<Vec<_>>(), ["Easy", "Hard"]);
    }
}

#[test]
fn ksudoku_goes_down_the_columns_and_replays_its_history() {
    let letter = |at: usize| match PUZZLE.as_bytes()[at % 9 * 9 + at / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    let save = format!(
        r#"<!DOCTYPE ksudoku><ksudoku><game><puzzle><graph order="9" type="sudoku" specific-type="Plain"/>
        <values>{}</values></puzzle><history>
        <simple-event index="27" value="7"/><simple-event index="36" value="1"/>
        <complex-event><simple-event index="27" value="2"/><simple-event index="36" markers="101000000"/></complex-event>
        </history></game></ksudoku>"#,
        (0..81).map(letter).collect::<String>()
    );
    has_entry_and_notes(&save);
    refused(
        &save.replace("\"36\" value", "\"81\" value"),
        "3: Cannot read this as an XML puzzle file: an event",
    );
    refused(&save.replace("Plain", "XSudoku"), "XSudoku");
    refused(&save.replace("type=\"sudoku\"", "type=\"custom\" name=\"Jigsaw\""), "Jigsaw");
}

fn pencil_marks(template: &str, rule: &str) -> String {
    let rows = banded(draw(PUZZLE, template, "1279"), rule);
    format!("{rule}\n{rows}\n{rule}")
}

#[test]
fn pencil_marks_read_in_any_frame_and_tags() {
    let starred = pencil_marks("* @ @ @ * @ @ @ * @ @ @ *", &"*".repeat(40));
    let cornered = pencil_marks("| @ @ @ | @ @ @ | @ @ @ |", "*---------*---------*---------*");
    let bare = draw(PUZZLE, "@ @ @ @ @ @ @ @ @", "1279").join("\n");
    for grid in [starred, cornered, bare] {
        let marked = grid.replace("1279 1279 3", "#1279 1279 3");
        for text in
            [&grid, &marked, &format!("[code]{grid}[/code]"), &format!("[code]\n{grid}\n[/code]")]
        {
            let board = board(text);
            assert_eq!(board.givens.to_string(), PUZZLE, "{text}");
            assert_eq!(board.cells[Cell::new(9).into()].to_string(), "[1279]", "{text}");
            assert_eq!(board.comments, [""; 0], "{text}");
        }
    }
}

#[test]
fn an_odd_cell_among_pencil_marks_is_reported_where_it_stands() {
    let grid = pencil_marks("| @ @ @ | @ @ @ | @ @ @ |", "+---+---+---+");
    for odd in ["972", "1227", "1.9", "120", "12x9", "1?59", "?", "oops"] {
        let text = grid.replacen("1279 1279 3", &format!("1279 {odd} 3"), 1);
        refused(&text, &format!("3: r2c2 cannot be read: `{odd}`"));
    }
    refused(&grid.replacen("1279 1279 3", "1279 3", 1), "3: Row 2 has 8 cells");
}

#[test]
fn candidates_read_from_one_line() {
    let cells = |blank: char| -> Vec<String> {
        let places = |digits: &str| {
            ('1'..='9').map(|d| if digits.contains(d) { d } else { blank }).collect()
        };
        PUZZLE
            .chars()
            .map(|c| if c == '.' { places("1279") } else { places(&c.to_string()) })
            .collect()
    };
    let rows = cells('.').chunks(9).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    let runs = draw(PUZZLE, "@ @ @ @ @ @ @ @ @", "1279").join(" ");
    for text in [cells('.').concat(), cells('0').concat(), cells('.').join(" "), rows, runs] {
        let board = board(&text);
        assert_eq!(board.givens.to_string(), PUZZLE, "{text}");
        assert_eq!(board.cells[Cell::new(3).into()].to_string(), "[1279]");
    }
    refused(&cells('.').concat().replacen("12..", "21..", 1), "r1c4 cannot be read");
}

#[test]
fn a_remark_beside_a_one_line_format_is_kept() {
    let code = challenge::encode(&PUZZLE.parse().unwrap(), None);
    for line in [
        format!(":0000:x:{PUZZLE}:615:::"),
        format!("https://sudokuexchange.com/play/?s={}", PUZZLE.replace('.', "0")),
        format!("3x3:{}", PUZZLE.replace('.', "a")),
        format!(r#"{{"puzzle": "{PUZZLE}"}}"#),
        PUZZLE.to_owned(),
        code,
    ] {
        for marker in ["# ", ""] {
            assert_eq!(
                board(&format!("{line} {marker}from Tuesday")).comments,
                ["from Tuesday"],
                "{line}"
            );
        }
    }
}

#[test]
fn a_challenge_code_holds_the_time_and_shows_damage() {
    let code = challenge::encode(&PUZZLE.parse().unwrap(), Some(Duration::from_secs(272)));
    assert!(code.len() < 60, "{code}");
    let game = board(&code);
    assert_eq!((game.givens.to_string().as_str(), game.header("beat")), (PUZZLE, Some("4:32")));
    refused(&code[..code.len() - 4], "damaged");
}
