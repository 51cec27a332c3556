//! Other sizes and rules, through each command.

use super::run;

const ISS: &str = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~3~R2C3~R2C4.GreaterThan~R2C2~R2C1.~R2C3_1~R3C1_2~R4C4_1\n";
const SOLUTION: &str = "1234341221434321\n";

#[test]
fn a_variant_solves_after_each_conversion() {
    assert_eq!(run("solve --to line", ISS).out, SOLUTION);
    for format in ["sudoku", "json", "iss", "fpuzzles", "sudokupad"] {
        let converted = run(&format!("convert --to {format}"), &ISS.repeat(2));
        assert_eq!((converted.status, converted.err.as_str()), (0, ""), "{format}");
        assert_eq!(run("solve --to line", &converted.out).out, SOLUTION.repeat(2), "{format}");
    }
    assert!(run("convert --to sdk", ISS).err.contains("cannot hold"));
    assert!(run("convert --to line", ISS).err.contains("dropped: rules"));
}

#[test]
fn a_rule_that_is_not_checked_is_named_and_survives_conversion() {
    let open = ".Shape~4x4.CountingCircles~R1C1~R2C2\n";
    for text in [open.to_owned(), run("convert", open).out, run("convert --to json", open).out] {
        let solved = run("solve --to line", &text);
        assert_eq!((solved.status, solved.out.as_str()), (1, "unchecked rule\n"));
        assert!(solved.err.contains("CountingCircles"), "{}", solved.err);
        assert!(run("check", &text).out.contains("unchecked-rule"));
    }
    let decorated = run("solve --to line", &format!(".GlobalEntropy{ISS}"));
    assert_eq!(decorated.out, SOLUTION);
    assert!(decorated.err.contains("not checked: GlobalEntropy"));
}

#[test]
fn a_page_draws_the_rules_and_states_them() {
    let page = run("convert --to svg", ISS).out;
    for part in ["stroke-dasharray", "<circle", ">3</text>", "Digits on a thermometer"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(run("convert --to pdf", ISS).out.starts_with("%PDF"));
}

#[test]
fn new_makes_other_sizes_and_variants() {
    let made = run("new --size 6 --variant diagonal,killer --count 2 --seed 1", "");
    assert_eq!(made.out.matches("size: 6\nrule: diagonal\nrule: cage ").count(), 2, "{}", made.err);
    let checked = run("check", &made.out);
    assert_eq!((checked.status, checked.out.as_str()), (0, ""));
    assert!(run("new --size 7 --variant windoku", "").err.contains("this size has no boxes"));
    assert!(run("new --size 6 --minimal", "").err.contains("only for classic"));
}

#[test]
fn a_size_in_json_is_a_number_however_it_is_spelt() {
    let solve = |size: &str| {
        let rules = r#""rules": ["thermo r1c1-r1c4"]"#;
        run(
            "solve --to line",
            &format!(r#"{{"size": {size}, "givens": "....34122143432.", {rules}}}"#),
        )
    };
    for size in ["4", "4.0", "\"4\""] {
        assert_eq!(solve(size).out, "1234341221434321\n");
    }
    assert!(solve("null").err.contains("needs its `size`"));
}
