//! Reading, writing, telling and drawing rules, and what is said of bad ones.

use super::{samples, try_variant, variant};
use crate::random;
use crate::variant::drawing::{Figure, Look};
use crate::variant::{Cell, Grid, MAX_RULE_CELLS, MAX_RULES, Rule, RuleKind, Shape, Size, Variant};

#[test]
fn every_rule_reads_back_and_is_drawn_within_a_cell_of_the_grid() {
    let rng = &mut random::seeded(1);
    for (kind, size) in
        RuleKind::all().iter().flat_map(|kind| Size::all().map(move |size| (kind, size)))
    {
        let rule = samples::rule(kind, size, rng);
        assert_eq!(Rule::parse(&rule.to_string().to_uppercase(), size).as_ref(), Ok(&rule));
        assert!(rule.tell().ends_with('.') && rule.statement().ends_with('.'));
        let Ok(variant) = Variant::new(size.into(), vec![rule.clone()]) else { continue };
        let drawing = &variant.drawings()[0];
        assert!(drawing.look != Look::None || !kind.takes_cells(), "{rule}");
        let points = drawing.under.iter().chain(&drawing.over).flat_map(|figure| match figure {
            Figure::Line { points, .. } | Figure::Polygon { points, .. } => points.clone(),
            Figure::Circle { centre, .. } | Figure::Text { centre, .. } => vec![*centre],
        });
        let room = -1.0..=size.get() as f32 + 1.0;
        assert!(points.into_iter().all(|p| room.contains(&p.x) && room.contains(&p.y)), "{rule}");
    }
}

#[test]
fn a_cage_is_outlined_round_each_piece_and_hole() {
    let drawing = &variant("9; sum 50 r1c1-r1c3-r3c3-r3c1-r2c1 r4c4").drawings()[0];
    let corners = drawing.over.iter().filter_map(|figure| match figure {
        Figure::Line { points, dashed: true, .. } => Some(points.len() - 1),
        _ => None,
    });
    assert_eq!(corners.collect::<Vec<_>>(), [4, 4, 4]);
}

#[test]
fn an_error_names_the_word_at_fault() {
    for (text, word, message) in [
        (
            "thermmo r1c1 r1c2",
            "thermmo",
            "There is no rule called `thermmo`. Did you mean `thermo`?",
        ),
        ("cage 9 r1c1 r7c1", "r7c1", "r7c1 is outside the 6×6 grid."),
        ("cage -3 r1c1", "-3", "Expected a whole number from 0 to 9999."),
        ("thermo r1c1-r2c3", "r1c1-r2c3", "r1c1 and r2c3 are not in a straight or diagonal line."),
        ("sum r1c1", "r1c1", "Expected a number. The form is `sum N CELLS`."),
        ("arrow r1c1 r1c2", "arrow r1c1 r1c2", "Expected `=`. The form is `arrow CELLS = CELLS`."),
        ("x r1c1 r2c2", "x r1c1 r2c2", "r1c1 and r2c2 do not share a side."),
        ("only 17 r1c1", "17", "`7` is not a digit of a 6×6 grid."),
        ("x-sum 9 r1 top", "top", "Expected `left` or `right`. The form is `x-sum N LINE SIDE`."),
        ("windoku é", "é", "Expected nothing more. The form is `windoku`."),
        ("regions abc", "regions abc", "The map needs 36 characters, and has 3."),
    ] {
        let error = Rule::parse(text, Size::new(6).unwrap()).unwrap_err();
        assert_eq!((&text[error.range], error.message.as_str()), (word, message));
    }
}

#[test]
fn a_rule_that_cannot_stand_is_refused_with_the_reason() {
    for (text, message) in [
        ("9; cage 18 r1c1 r1c2", "The sum of this cage must be from 3 to 17, not 18."),
        ("9; cage 5 r1c1 r1c1", "r1c1 is named twice."),
        ("4; thermo r1c1-r1c4 r2c4", "5 cells cannot all differ: there are only 4 digits."),
        ("7; windoku", "Windows have the shape of a box, and this size has no boxes."),
        ("9; region-sum r1c1 r1c2; no-boxes", "A region sum line needs boxes or regions."),
        (
            "4; no-boxes; regions 1111222233334444",
            "An earlier rule has already replaced the boxes.",
        ),
        ("4; regions 1111122233334444", "Region `1` needs 4 cells, and has 5."),
        ("17", "The size must be 4 to 16, not `17`."),
        ("6 2x2", "A box is written ROWSxCOLUMNS and must have 6 cells; `2x2` does not."),
    ] {
        assert_eq!(try_variant(text).unwrap_err(), message);
    }
}

#[test]
fn a_contradiction_is_blamed_on_the_rule_that_completes_it() {
    let blamed = |text| variant(text).contradiction().map(|error| error.rule);
    assert_eq!(blamed("9; odd r1c1; diagonal; even r1c1; odd r2c2"), Some(2));
    assert_eq!(blamed("9; thermo r1c1 r1c2; greater r1c1 r1c2"), Some(1));
    assert_eq!(blamed("4; x r1c1 r1c2"), Some(0));
    assert_eq!(blamed("9; odd r1c1; clone r1c2 = r1c3"), Some(1));
    assert_eq!(blamed("9; thermo r1c1 r1c2; odd r1c1"), None);
}

#[test]
fn the_limits_are_exact() {
    let cells = |count| format!("16; slow-thermo {}", "r1c1 ".repeat(count));
    let rules = |count| format!("9{}", "; odd r1c1".repeat(count));
    assert!(try_variant(&cells(MAX_RULE_CELLS)).is_ok() && try_variant(&rules(MAX_RULES)).is_ok());
    assert_eq!(
        try_variant(&cells(MAX_RULE_CELLS + 1)).unwrap_err(),
        "A rule may name at most 256 cells."
    );
    assert_eq!(
        try_variant(&rules(MAX_RULES + 1)).unwrap_err(),
        "A puzzle may have at most 1000 rules."
    );
}

#[test]
fn identity_disregards_order_and_spelling() {
    let one = variant("4; cage 3 r1c2 r1c1; regions bbaabbaaccddccdd; V r3c1 r3c2");
    let other = variant("4x4 2x2; v r3c2,r3c1; regions 1122 1122 3344 3344; cage 3 r1c1-r1c2");
    assert_eq!(one.identity(), other.identity());
    assert_ne!(
        variant("4; greater r1c1 r1c2").identity(),
        variant("4; greater r1c2 r1c1").identity()
    );
    assert_eq!("6 3x2".parse::<Shape>().unwrap().to_string(), "6 3x2");
}

#[test]
fn digits_clash_as_soon_as_the_rule_cannot_be_finished() {
    let broken = |text: &str, row: &str| {
        let found = variant(text).rule_conflicts(&format!("{row:.<81}").parse().unwrap());
        format!("{:?}", found.iter().map(|conflict| conflict.cells).collect::<Vec<_>>())
    };
    assert_eq!(broken("9; thermo r1c1-r1c4", "3..5"), "[{r1c1, r1c4}]");
    assert_eq!(broken("9; thermo r1c1-r1c4", "7"), "[{r1c1}]");
    assert_eq!(broken("9; cage 10 r1c1-r1c3", "4.2"), "[{r1c1, r1c3}]");
    assert_eq!(broken("9; cage 10 r1c1-r1c3", "4.1"), "[]");
    let grid: Grid = format!("{:.<81}", "4").parse().unwrap();
    assert_eq!(variant("9; cage 10 r1c1-r1c3").candidates(&grid, Cell::at(0, 1)).to_string(), "15");
}

#[test]
fn a_selection_becomes_a_rule() {
    let select = |name, cells: &str, value| {
        let cells: Vec<Cell> = cells.split(' ').filter_map(Cell::from_name).collect();
        let rule = RuleKind::named(name).unwrap().select(&cells, value, Size::CLASSIC);
        rule.map_or_else(|message| message, |rule| rule.to_string())
    };
    assert_eq!(select("cage", "r1c1 r1c2 r1c3", "7"), "cage 7 r1c1-r1c3");
    assert_eq!(select("arrow", "r1c1 r1c2 r2c3", ""), "arrow r1c1 = r1c2 r2c3");
    assert_eq!(select("arrow", "r1c1 r1c2 r2c3 r3c3", "2"), "arrow r1c1 r1c2 = r2c3 r3c3");
    assert_eq!(select("quadruple", "r2c2 r1c2 r1c1 r2c1", "21"), "quadruple 12 r1c1");
    assert_eq!(select("x-sum", "r9c4", "20"), "x-sum 20 c4 bottom");
    assert_eq!(select("sandwich", "r1c9 r1c8", "0"), "sandwich 0 r1");
    assert_eq!(select("diagonal", "", "positive"), "diagonal positive");
    assert_eq!(select("thermo", "", ""), "Select the rule's cells first.");
}
