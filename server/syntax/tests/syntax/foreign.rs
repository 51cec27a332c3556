//! Other programs' formats for sizes and rules.

use serde_json::{Value, json};
use sudoku_engine::Cancel;
use sudoku_engine::variant::{Grid, Rule, RuleKind, Shape, Variant, setting, solver};
use sudoku_syntax::foreign::{Puzzle, Source, Target};
use sudoku_syntax::limits;

fn read(text: &str) -> Result<Puzzle, String> {
    Source::of(text).ok_or("no format")?.read(text)
}

/// The size, rules and givens, on one line.
fn gist(text: &str) -> String {
    let puzzle = read(text).unwrap();
    assert_eq!(puzzle.unchecked, [""; 0]);
    format!("{:?}; {}", puzzle.variant, puzzle.givens.to_string().trim_end_matches('.'))
}

fn puzzle(text: &str) -> Puzzle {
    let mut parts = text.split(';');
    let shape: Shape = parts.next().unwrap().parse().unwrap();
    let rules = parts.map(|rule| Rule::parse(rule, shape.size()).unwrap()).collect();
    Puzzle::new(Variant::new(shape, rules).unwrap(), Grid::empty(shape.size()))
}

/// A 4×4 puzzle of f-puzzles with these further keys.
fn fpuzzles(mut keys: Value) -> String {
    keys["size"] = json!(4);
    keys["grid"] = json!(vec![[json!({}), json!({}), json!({}), json!({})]; 4]);
    keys["grid"][0][0] = json!({ "value": 1, "given": true });
    keys["grid"][0][1] = json!({ "value": 2 });
    keys.to_string()
}

fn sudokupad(data: &str) -> String {
    format!("https://sudokupad.app/scl{}?setting=1", lz_str::compress_to_base64(data))
}

const EXAMPLES: [&str; 48] = [
    "4; cage 7 r1c1 r1c2 r2c3",
    "4; cage r1c1 r2c3",
    "4; cage r1c1 r2c3 r3c2 r4c4",
    "4; sum 5 r1c1 r2c3 r3c2",
    "4; little-killer 7 r1c3-r3c1; little-killer 4 r4c2-r2c4; little-killer 2 r1c1",
    "4; arrow r1c1 = r2c2 r2c3",
    "4; arrow r1c1 r1c2 = r2c1-r2c4 r3c4",
    "4; arrow r1c2 r1c1 = r2c1-r2c4 r3c4",
    "4; thermo r1c1-r3c3",
    "4; slow-thermo r1c1-r4c4",
    "4; whisper r1c1-r3c3; whisper 3 r4c1 r4c2",
    "4; renban r2c2 r2c3 r3c3 r2c2",
    "4; palindrome r1c1-r4c4",
    "4; between r1c1-r3c3",
    "4; lockout r1c1-r3c3",
    "4; double-arrow r1c1-r4c4",
    "4; zipper r1c1-r3c3",
    "4; region-sum r1c2 r2c2 r2c3",
    "4; entropic r1c1-r4c4",
    "4; modular r1c1-r4c4",
    "4; white-dot r1c1 r1c2; white-dot 2 r3c1 r4c1",
    "4; black-dot r1c1 r1c2; black-dot 3 r3c1 r4c1",
    "6; x r1c1 r1c2; thermo r2c1-r2c6; thermo r3c2-r3c6",
    "4; v r1c1 r1c2",
    "4; greater r1c1 r2c1",
    "4; negative black-dot; black-dot r1c1 r1c2",
    "5; negative white-dot; white-dot r1c1 r1c2; white-dot r1c3 r1c2",
    "6; negative white-dot; negative black-dot; black-dot r1c1 r1c2",
    "6; negative xv; v r1c1 r1c2; thermo r2c1-r2c3; thermo r3c1-r3c3; thermo r4c2-r4c4",
    "4; only 124 r1c1 r2c2; only 23 r1c1",
    "4; odd r1c1; even r2c2 r3c3",
    "4; minimum r2c2 r2c3; maximum r4c4",
    "4; quadruple 112 r2c2",
    "4; clone r1c1 r1c2 = r3c3 r3c4",
    "4; indexing row r1c2 r2c2; indexing column r3c4",
    "4; sandwich 5 r1; sandwich 0 c2",
    "4; x-sum 6 r1 right; x-sum 3 c1 top",
    "4; skyscraper 3 r1 left; skyscraper 2 c1 bottom",
    "4; diagonal",
    "4; diagonal positive; odd r1c4",
    "4; windoku; disjoint",
    "4; anti-knight",
    "5; anti-king",
    "5; non-consecutive; black-dot r1c1 r1c2",
    "4; regions 1112122233343444",
    "4; regions 111.1...........",
    "4; no-boxes",
    "6 3x2; thermo r1c1-r6c1; thermo r1c2-r1c6; renban r2c2-r2c4",
];

#[test]
fn every_rule_keeps_its_meaning_through_each_format() {
    let meaning = |Puzzle { variant, givens, .. }: &Puzzle| {
        let count = solver::count(variant, givens, 600, &Cancel::NEVER);
        (count, setting::true_candidates(variant, givens, &Cancel::NEVER))
    };
    let examples = EXAMPLES.map(puzzle);
    for kind in RuleKind::all() {
        assert!(
            examples.iter().any(|e| e.variant.rules().iter().any(|rule| rule.kind() == *kind)),
            "{kind:?}"
        );
    }
    for example in &examples {
        for target in Target::ALL {
            let back = read(&target.write(example)).unwrap();
            assert!(
                meaning(&back) == meaning(example),
                "{target:?}: {:?} became {:?}",
                example.variant,
                back.variant
            );
            assert!(
                back.unchecked.is_empty(),
                "{target:?}: {:?}: {:?}",
                example.variant,
                back.unchecked
            );
        }
    }
}

#[test]
fn a_large_grid_keeps_its_givens_and_title() {
    let mut large = puzzle("16; cage 31 r16c15 r16c16");
    large.givens = format!("{:.<256}", "G.A9").parse().unwrap();
    large.title = "Süd \"16\"".to_owned();
    assert_eq!(Target::Iss.write(&large), ".Shape~16x16.~R1C1_16~R1C3_10~R1C4_9.Cage~31~RgCf~RgCg");
    let back = read(&Target::SudokuPad.write(&large)).unwrap();
    assert_eq!((back.variant, back.givens, back.title), (large.variant, large.givens, large.title));
}

#[test]
fn iss_gets_a_little_killer_only_under_a_name_that_it_has() {
    let clues = "4; little-killer 2 r4c1; little-killer 9 r4c4-r1c1; little-killer 5 r3c1 r4c2";
    assert_eq!(
        Target::Iss.write(&puzzle(clues)),
        ".Shape~4x4.Sum~2~R4C1.Sum~9~R4C4~R3C3~R2C2~R1C1.LittleKiller~5~R3C1"
    );
}

#[test]
fn fpuzzles_is_read_as_the_site_means_it() {
    let data = fpuzzles(json!({
        "arrow": [{ "cells": ["R2C2"], "lines": [["R2C2", "R2C3"], ["R2C2"]] }],
        "nonconsecutive": true,
        "ratio": [{ "cells": ["R4C1", "R4C2"] }],
        "sandwichsum": [{ "cell": "R0C2" }],
        "line": [{ "lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban" }],
    }));
    let gist_of_data = gist(&data);
    let mut rules: Vec<&str> = gist_of_data.split("; ").collect();
    rules.sort_unstable();
    assert_eq!(
        rules,
        ["1", "arrow r2c2 = r2c3", "black-dot r4c1 r4c2", "negative white-dot", "size 4"]
    );
    let payload = lz_str::compress_to_base64(data.as_str());
    for payload in [payload.replace('+', " "), payload.replace('+', "%2B")] {
        assert_eq!(gist(&format!("https://f-puzzles.com/?load={payload}")), gist_of_data);
    }
}

#[test]
fn a_rule_that_cannot_be_checked_is_named() {
    let unchecked = |text: &str| read(text).unwrap().unchecked;
    assert_eq!(unchecked(&fpuzzles(json!({ "nabner": [{ "lines": [] }] }))), ["nabner"]);
    assert_eq!(unchecked(&fpuzzles(json!({ "line": [{ "lines": [] }] }))), ["drawn lines"]);
    assert_eq!(
        unchecked(&fpuzzles(json!({ "ruleset": "No knight's move repeats." }))),
        ["told in words: knight"]
    );
    assert_eq!(
        unchecked(&fpuzzles(json!({ "ruleset": "Primes differ." }))),
        ["whatever its text adds or changes"]
    );
    assert_eq!(
        unchecked(".GlobalEntropy.Modular~4~R1C1~R1C2.Sum~0_=_2_-3~R1C1~R1C2"),
        ["GlobalEntropy", "“Modular”", "“Sum”"]
    );
    let either = read(".Or.~R1C1_1.~R1C1_2.End.AntiKing").unwrap();
    assert_eq!(
        (either.unchecked, either.givens.filled().len(), either.variant.rules().len()),
        (vec!["Or".to_owned()], 0, 1)
    );
}

#[test]
fn sudokupad_holds_cages_regions_and_global_rules() {
    let data = "{global:['antiknight'],ce:[[,{v:2},,],[,,,],[,,,],[,,,]],re:[],\
                ca:[{v:'title: It\\'s'},{unique:t,sum:3,ce:[[1,0],[1,1]],v:3}]";
    let link = sudokupad(&format!("{data}}}"));
    assert_eq!(gist(&link), "size 4; no-boxes; anti-knight; cage 3 r2c1 r2c2; .2");
    assert_eq!(read(&link).unwrap().title, "It's");
    assert_eq!(
        read(&sudokupad(&format!("{data},u:[{{c1:#0}}]}}"))).unwrap().unchecked,
        ["drawn underlays"]
    );
}

#[test]
fn iss_binds_every_adjacent_pair_and_reads_pills_in_grid_order() {
    assert_eq!(
        gist("..V~R1C1~R2C2~R1C2.PillArrow~2~R3C2~R3C1~R4C1.XSum~C1~~5.~R1C1_1~R1C3_2_4.Shape~4x4"),
        "size 4; v r1c1 r1c2; v r2c2 r1c2; arrow r3c1 r3c2 = r4c1; x-sum 5 c1 bottom; even r1c3; 1"
    );
    assert_eq!(gist(".Pair~ACgAAAAAAAIAC~_~R1C1~R1C2"), "size 9; white-dot 7 r1c1 r1c2; ");
}

#[test]
fn solo_and_the_one_line_forms_are_read() {
    assert_eq!(gist("3x2x:a6_1zg"), "size 6 3x2; diagonal; .61");
    assert_eq!(
        gist(&format!("2x2k:p,a{},3a3_4l", "_".repeat(23))),
        "size 4; cage 3 r1c1 r1c2; cage 3 r1c3; cage 4 r1c4; "
    );
    assert_eq!(
        gist(&format!("3x3:d:k:769:769:{}", "7:".repeat(79))),
        "size 9; diagonal; cage 3 r1c1 r1c2; "
    );
    assert_eq!(gist(&format!("A<{:0<7}^{:0<71}", "", "")), "size 9; cage 10 r1c1 r1c2 r2c1; ");
    assert_eq!(gist("1...............aaababbbcccdcddd"), "size 4; regions 1112122233343444; 1");
    assert_eq!(Source::of("1...............1234341221434321"), None);
}

#[test]
fn what_cannot_be_read_says_why() {
    let bomb = lz_str::compress_to_base64(" ".repeat(limits::UNPACKED + 1).as_str());
    for (text, cause) in [
        (".Shape~6x9.AntiKing".to_owned(), "non-square grids are not supported"),
        (".Shape~9x9~0-8".to_owned(), "other digits"),
        (".Cage~30~R1C1~R1C2".to_owned(), "must be from 3 to 17, not 30"),
        (".Thermo~R1C1~R1Ca".to_owned(), "in `Thermo`, `R1Ca` is not a cell of a 9×9 grid"),
        ("5x5:zzzz".to_owned(), "sizes from 4 to 16"),
        ("2x2:a4d2".to_owned(), "7 cells, 16 expected"),
        ("https://sudokupad.app/abc123".to_owned(), "only an id"),
        ("https://f-puzzles.com/?load=N4Igzg".to_owned(), "damaged or cut short"),
        (
            format!("https://f-puzzles.com/?load={}", "A".repeat(limits::PACKED + 1)),
            "longer than the limit",
        ),
        (format!("https://f-puzzles.com/?load={bomb}"), "unpacks to more than the limit"),
        (
            fpuzzles(json!({ "odd": [{ "cell": "R5C1" }] })),
            "in `odd`, r5c1 is outside the 4×4 grid",
        ),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
