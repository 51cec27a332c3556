//! JSON, XML, HTML, YAML and source code, in the shapes that programs give them.

use sudoku_engine::Cell;
use sudoku_syntax::limits;

use super::*;

/// Each cell by `write(row, column, digit, is given)`, with an entry of 2 in r1c4.
fn cells(write: impl Fn(usize, usize, u32, bool) -> String) -> Vec<String> {
    let digit = |at: usize, c: char| if at == 3 { 2 } else { c.to_digit(10).unwrap_or(0) };
    PUZZLE.char_indices().map(|(at, c)| write(at / 9, at % 9, digit(at, c), c != '.')).collect()
}

fn in_rows(cells: &[String], open: &str, between: &str, close: &str) -> String {
    let row = |cells: &[String]| format!("{open}{}{close}", cells.join(between));
    cells.chunks(9).map(row).collect::<Vec<_>>().join(between)
}

fn rows(template: &str, blank: &str) -> String {
    draw(PUZZLE, template, blank).join("\n")
}

#[track_caller]
fn has_entry(text: &str) -> Board {
    let board = board(text);
    assert_eq!(board.givens.to_string(), PUZZLE, "\n{text}");
    assert_eq!(board.cells[Cell::new(3).into()].to_string(), "2", "\n{text}");
    board
}

#[test]
fn rows_read_in_every_language() {
    let list = |open: &str, close: &str, blank| {
        draw(PUZZLE, &format!("{open}@, @, @, @, @, @, @, @, @{close}"), blank).join(",\n")
    };
    let keyed = r#""line%": {"c1": @, "c2": @, "c3": @, "c4": @, "c5": @, "c6": @, "c7": @, "c8": @, "c9": @}"#;
    let mut shuffled = draw(PUZZLE, keyed, "null");
    shuffled.reverse();
    for text in [
        format!("problem(1, [{}]).", list("[", "]", "_")),
        format!("puzzles.add(EASY, new int[][] {{{}}});", list("{", "}", "0")),
        format!("{{{}}}", shuffled.join(",")),
        format!("{{{}}}", draw(PUZZLE, r#""$": "@@@@@@@@@""#, " ").join(",")),
        format!("[{}]", draw(PUZZLE, r#"{"id": %, "cells": [@,@,@,@,@,@,@,@,@]}"#, "0").join(",")),
        format!(
            r#"{{"a": [{{"b": "Solve this:\n{}"}}]}}"#,
            rows("@,@,@,@,@,@,@,@,@", "?").replace('\n', "\\n")
        ),
        format!(
            "<?xml version='1.0'?>\n<s>\n{}\n</s>",
            rows("<row n='%'>@ @ @ @ @ @ @ @ @</row>", "0")
        ),
        format!(
            "<s size='9'><by>Me</by>{}</s>",
            rows(&format!("<r>{}</r>", "<c>@</c>".repeat(9)), "")
        ),
        format!("<s>{}</s>", rows(&format!("<row>{}</row>", "<cell value='@'/>".repeat(9)), "0")),
        format!("<?xml version='1.0'?><s><![CDATA[\n{}\n]]></s>", rows("@@@|@@@|@@@", ".")),
        format!(
            "<!DOCTYPE html><title>A &lt; B</title><script>if (a<b) {{}}</script>\n<table>{}</table>",
            rows(&format!("<tr><th>%{}", "<td class=c><b>@</b>".repeat(9)), "&nbsp;")
        ),
        format!(
            "<table><thead><tr>{}</thead><tbody>\n{}</tbody></table>",
            "<th>A</th>".repeat(9),
            rows(&format!("<tr>{}</tr>", "<td><input value='@'></td>".repeat(9)), "")
        ),
        format!(
            "<table><tr><td>{}{}</table>",
            ('A'..='I').map(|c| format!("<td>{c}")).collect::<String>(),
            rows(&format!("<tr><td>%{}", "<td>@".repeat(9)), "")
        ),
        format!("```yaml\neasy:\u{a0}'{PUZZLE}'\n```"),
        format!("<div>{}</div>", rows(&"<div class='cell'>@</div>".repeat(9), "")),
        format!("---\nlevel: 3\ngrid:\n{}\n", rows("  - [@, @, @, @, @, @, @, @, @]", "~")),
        format!("games:\n- grid: |\n{}\n  level: 3", rows("    @@@ @@@ @@@", ".")),
        format!(
            "grid:\n{}",
            rows(
                "  - - @\n    - @\n    - @\n    - @\n    - @\n    - @\n    - @\n    - @\n    - @",
                "0"
            )
        ),
        rows("line%: '@@@@@@@@@'", "0"),
        format!("int[][] grid = new int[][] {{ // easy\n{}\n}};", list("new int[]{", "}", "0")),
        format!("let grid: [[u8; 9]; 9] = vec![\n{},\n];", list("vec![", "]", "0")),
        format!(
            "const game = {{ level: 'easy', /* rows */ grid: [{}] }};",
            list("[", "]", "undefined")
        ),
        format!("[{}]", draw(PUZZLE, "['@','@','@','@','@','@','@','@','@']", " ").join(",")),
        format!("grid = (\n{}\n)", rows("\"@@@@@@@@@\"", ".")),
    ] {
        assert_eq!(givens(&text), [PUZZLE], "\n{text}");
    }
}

#[test]
fn columns_and_boxes_read_by_their_name_or_nesting() {
    let reordered = |source: fn(usize) -> usize| -> String {
        (0..81).map(|at| char::from(PUZZLE.as_bytes()[source(at)])).collect()
    };
    let columns = reordered(|at| at % 9 * 9 + at / 9);
    let boxes = reordered(|at| at / 27 * 27 + at / 9 % 3 * 3 + at % 9 / 3 * 9 + at % 3);
    let threes = |grid: &str| {
        let nines = draw(grid, "[[@,@,@],[@,@,@],[@,@,@]]", "0");
        format!("[[{}]]", banded(nines, "|").replace("\n|\n", "],[").replace('\n', ","))
    };
    for text in [
        format!(r#"{{"columns": {}}}"#, nested(&columns)),
        format!(r#"{{"boxes": {}}}"#, nested(&boxes)),
        threes(&boxes),
        threes(PUZZLE),
    ] {
        assert_eq!(givens(&text), [PUZZLE], "\n{text}");
    }
}

#[test]
fn cell_objects_keep_entries_whatever_their_fields_are_called() {
    for (value, flag, is_inverse) in [
        ("value", "isGiven", false),
        ("number", "editable", true),
        ("ziffer", "fest", false),
        ("v", "offen", true),
    ] {
        let cells = cells(|row, _, digit, is_given| {
            let flag_value = is_given != is_inverse;
            format!(
                r#"{{"selected": false, "band": {row}, "{value}": {digit}, "{flag}": {flag_value}}}"#
            )
        });
        has_entry(&format!("[{}]", in_rows(&cells, "[", ",", "]")));
        has_entry(&format!(r#"{{"cells": [{}]}}"#, cells.join(",")));
    }
    let states = cells(|_, _, digit, is_given| {
        format!(r#"{{"value": {digit}, "state": {}}}"#, if is_given { 1 } else { digit })
    });
    has_entry(&format!("[{}]", states.join(",")));
    let shown = |digit: u32| if digit == 0 { String::new() } else { digit.to_string() };
    let xml = cells(|_, _, digit, is_given| {
        format!("<cell{}>{}</cell>", if is_given { " given='1'" } else { "" }, shown(digit))
    });
    has_entry(&format!("<board>{}</board>", xml.concat()));
    let styled = cells(|_, _, digit, is_given| {
        format!(
            "<td class='cell {}'>{}</td>",
            if is_given { "given" } else { "open" },
            shown(digit)
        )
    });
    let typed = cells(|_, _, digit, is_given| match is_given {
        true => format!("<td>{digit}</td>"),
        false => format!("<td><input value='{}'></td>", shown(digit)),
    });
    for table in [styled, typed] {
        has_entry(&format!("<table>{}</table>", in_rows(&table, "<tr>", "", "</tr>")));
    }
}

#[test]
fn cells_with_coordinates_may_be_left_out() {
    let sparse = |write: fn(usize, usize, u32, bool) -> String, between: &str| {
        let written = cells(
            |r, c, digit, given| if digit > 0 { write(r, c, digit, given) } else { String::new() },
        );
        written.into_iter().rev().filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(between)
    };
    let gnome = sparse(
        |r, c, v, given| {
            format!(r#"{{"position": [{r}, {c}], "value": {v}, "fixed": {given}, "earmarks": []}}"#)
        },
        ",",
    );
    let noted = r#"{"position": [0, 4], "value": 0, "fixed": false, "earmarks": [1]}"#;
    let save = has_entry(&format!(r#"{{"time_elapsed": 1.5, "cells": [{gnome}, {noted}]}}"#));
    assert_eq!(save.cells[Cell::new(4).into()].to_string(), "[1]");
    has_entry(&format!(
        "<s>{}</s>",
        sparse(
            |r, c, v, given| format!(
                "<cell row='{}' col='{}' fixed='{given}'>{v}</cell>",
                r + 1,
                c + 1
            ),
            "\n"
        )
    ));
    has_entry(&format!(
        "[{}]",
        sparse(
            |r, c, v, given| format!(r#"{{"x": {c}, "y": {r}, "digit": {v}, "locked": {given}}}"#),
            ","
        )
    ));
    type Key = fn(usize, usize, u32, bool) -> String;
    let keys: [Key; 4] = [
        |r, c, v, _| format!(r#""r{}c{}": {v}"#, r + 1, c + 1),
        |r, c, v, _| format!(r#""{}{}": "{v}""#, char::from(b'A' + r as u8), c + 1),
        |r, c, v, _| format!(r#""{r},{c}": {v}"#),
        |r, c, v, _| format!(r#""{}": {v}"#, r * 9 + c),
    ];
    for key in keys {
        let text = format!("{{{}}}", sparse(key, ","));
        assert_eq!(givens(&text), [PUZZLE.replacen('.', "2", 1)], "{text}");
    }
    has_entry(&format!(r#"{{"grid": "{PUZZLE}", "moves": [{{"row": 0, "col": 3, "value": 2}}]}}"#));
}

#[test]
fn candidates_become_notes() {
    let candidates = |write: fn(usize) -> &'static str| {
        let cells: Vec<_> = (0..81).map(|at| write(at).to_owned()).collect();
        format!("[{}]", in_rows(&cells, "[", ",", "]"))
    };
    for marks in [
        candidates(|at| ["[]", "[2]", "[1, 3]"][at.saturating_sub(2) * usize::from(at < 5)]),
        candidates(|at| ["\"\"", "\"2\"", "\"13\""][at.saturating_sub(2) * usize::from(at < 5)]),
        r#"{"r1c4": [2], "r1c5": [3, 1]}"#.to_owned(),
    ] {
        let board = board(&format!(r#"{{"candidates": {marks}, "grid": {}}}"#, nested(PUZZLE)));
        assert_eq!(board.givens.to_string(), PUZZLE);
        assert_eq!([3, 4].map(|at| board.cells[Cell::new(at).into()].to_string()), ["[2]", "[13]"]);
    }
}

#[test]
fn collections_keep_the_order_of_the_file() {
    let (a, b) = (nested(PUZZLE), nested(OTHER));
    for text in [
        format!(r#"{{"medium": [{{"sudoku": {a}}}], "easy": {{"x": [[{b}]]}}, "a": {a}}}"#),
        format!(r#"{{"puzzles": [{a}, {b}, {a}], "solutions": ["{SOLUTION}", "{SOLUTION}"]}}"#),
        format!("z1: \"{PUZZLE}\"\na2: \"{OTHER}\"\nm3: \"{PUZZLE}\""),
        format!("- id: 1\n  puzzle: {PUZZLE}\n- id: 2\n  puzzle: {OTHER}\n---\ngrid: {a}"),
        format!(
            "<b><i><p>{PUZZLE}</p><s>{SOLUTION}</s></i><i><p>{OTHER}</p></i><i><p>{PUZZLE}</p></i></b>"
        ),
        format!("GRIDS = {{\n'z': {a},\n'a': {b},\n'm': {a},\n}}"),
        [&a, &b, &a].map(|grid| grid.replace('0', "' '")).join("\n"),
    ] {
        assert_eq!(givens(&text), [PUZZLE, OTHER, PUZZLE], "\n{text}");
    }
    assert_eq!(givens(&format!("[{}]", [a.as_str(); 9].join(","))), [PUZZLE; 9]);
    assert_eq!(board(&format!("book01: '{PUZZLE}'")).header("title"), Some("book01"));
}

#[test]
fn other_data_beside_a_puzzle_is_passed_over() {
    let played = nested(&PUZZLE.replacen('.', "2", 1));
    has_entry(&format!(
        r#"{{"board": {played}, "log": [[0,3,0,2],[0,3,2,0],[0,3,0,2],[1,1,1,1]], "thermo": [], "region": "EU",
        "history": [{played}, {played}], "type": "narrow", "antiKnight": false, "start": "{PUZZLE}"}}"#
    ));
    let boxes: Vec<_> = (0..81).map(|at| at / 27 * 3 + at % 9 / 3).collect();
    assert_eq!(givens(&format!(r#"{{"grid": "{PUZZLE}", "regions": {boxes:?}}}"#)), [PUZZLE]);
}

#[test]
fn a_rule_is_refused_by_name_at_any_depth() {
    let strips: Vec<_> = (0..81).map(|at| at / 9).collect();
    for (rule, name) in [
        (r#""thermo": [[[0, 1], [0, 2]]]"#.to_owned(), "thermo"),
        (r#""constraints": {"killerCages": [{"sum": 3}]}"#.to_owned(), "killer"),
        (r#""extra": [{"type": "renban", "cells": [1, 2]}]"#.to_owned(), "renban"),
        (r#""rules": ["anti_king"]"#.to_owned(), "anti-king"),
        (r#""isDiagonal": true"#.to_owned(), "diagonal"),
        (r#""arrows": [{"bulb": "r1c1"}]"#.to_owned(), "arrow"),
        (format!(r#""regions": {strips:?}"#), "jigsaw"),
    ] {
        refused(&format!(r#"{{"data": {{"grid": {}}}, {rule}}}"#, nested(PUZZLE)), name);
    }
    refused(
        &format!("<s>{}<sandwich row='1'>20</sandwich></s>", rows("<r>@@@@@@@@@</r>", "0")),
        "sandwich",
    );
    refused(&format!("puzzle: {PUZZLE}\nkropki:\n  - r1c1 r1c2"), "kropki");
    let mixed = read(&format!(r#"[{{"grid": "{PUZZLE}", "xv": [1]}}, {{"grid": "{OTHER}"}}]"#));
    assert!(matches!(&mixed[..], [Err(error), Ok(_)] if error.contains("`xv`")), "{mixed:?}");
}

#[test]
fn a_bad_grid_is_reported_on_its_line() {
    let xml = format!("<?xml version='1.0'?>\n<s>\n{}\n</s>", rows("<row>@@@@@@@@@</row>", "0"));
    refused(
        &xml.replacen("003905", "03905", 1),
        "4: Cannot read this as an XML puzzle file: row 2 has 8 cells",
    );
    refused(&xml.replacen("003905", "0q3905", 1), "r2c2: `q`");
    refused(&xml.replacen("</row>", "</rov>", 1), "3: Cannot read this as an XML");
    refused(&xml.replace("</s>", ""), "`<s>` is never closed");
    refused(&format!("[{}]", ["[1,0,0,0,0,0]"; 6].join(",")), "6×6");
    refused(r#"{"a": [1, 2]}"#, "no 9×9 grid");
}

#[test]
fn a_stray_bracket_costs_one_line() {
    let zeros = PUZZLE.replace('.', "0");
    let record = format!(r#"{{"puzzle": "{PUZZLE}"}}"#);
    for puzzle in [PUZZLE, &zeros, &record, &rows("@,@,@,@,@,@,@,@,@", "0")] {
        for stray in ["[", "{", "[["] {
            let found = givens(&format!("{puzzle}\n{stray}\n{puzzle}\n{puzzle}\n"));
            assert!(found[1].contains("never closed"), "{found:?}");
            assert_eq!([&found[..1], &found[2..]].concat(), [PUZZLE; 3]);
        }
    }
}

#[test]
fn nesting_is_read_up_to_its_limit() {
    let json = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth| format!("{}{PUZZLE}{}", "<a>".repeat(depth), "</a>".repeat(depth));
    for document in [&json as &dyn Fn(usize) -> String, &xml] {
        assert_eq!(givens(&document(limits::DEPTH)), [PUZZLE]);
        refused(&document(limits::DEPTH + 1), "limit of 128 levels");
    }
}

#[test]
fn a_large_document_is_walked_in_parts_and_loses_nothing() {
    let pair = format!("{},{}", nested(PUZZLE), nested(SOLUTION));
    let book = read(&format!(r#"{{"name": "Book", "all": [{}]}}"#, vec![pair; 1300].join(",")));
    assert_eq!(book.len(), 1300);
    assert!(
        book.iter().flatten().all(
            |board| board.givens.to_string() == PUZZLE && board.header("title") == Some("Book")
        )
    );
    let played = PUZZLE.replacen('.', "2", 1);
    has_entry(&format!(r#"{{"a": "{played}", "ticks": {:?}, "b": "{PUZZLE}"}}"#, vec![0; 250_000]));
}

#[test]
fn only_a_list_of_puzzles_may_be_larger_than_the_limit() {
    let padded = format!(r#"{{"givens": "{PUZZLE}", "x": "{}"}}"#, " ".repeat(8000));
    let items = vec![padded; 2200].join(",\n");
    assert!(items.len() > limits::IMPORT);
    assert_eq!(givens(&format!("[\n{items}\n]")), vec![PUZZLE; 2200]);
    refused(&format!("{{\"all\": [\n{items}\n]}}"), "larger than the limit of 16 MiB");
}
