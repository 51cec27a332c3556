//! Several grids that are one game, in each order and container.

use sudoku_syntax::Body;

use super::*;

/// The solution's digits in the first `count` open cells.
fn entries(count: usize) -> String {
    let mut open = 0;
    let entry = |(given, digit): (char, char)| {
        open += usize::from(given == '.');
        if given == '.' && open <= count { digit } else { '.' }
    };
    PUZZLE.chars().zip(SOLUTION.chars()).map(entry).collect()
}

fn with_givens(entries: &str) -> String {
    PUZZLE.chars().zip(entries.chars()).map(|(given, entry)| given.max(entry)).collect()
}

fn mask(given: char, other: char) -> String {
    PUZZLE.chars().map(|c| if c == '.' { other } else { given }).collect()
}

/// Each way to hold these grids, with names that give nothing away.
fn containers(grids: &[&str]) -> Vec<String> {
    let each = |write: &dyn Fn(char, &str) -> String, between: &str| {
        ('p'..).zip(grids).map(|(name, grid)| write(name, grid)).collect::<Vec<_>>().join(between)
    };
    let rows = |grid: &str| draw(grid, "@ @ @ @ @ @ @ @ @", "0").join("\n");
    let xml_rows = |grid: &str| draw(grid, "<row>@@@@@@@@@</row>", "0").concat();
    let table =
        |grid: &str| draw(grid, &format!("<tr>{}</tr>", "<td>@</td>".repeat(9)), "").concat();
    vec![
        each(&|_, grid| rows(grid), "\n"),
        each(&|_, grid| rows(grid), "\n\n"),
        each(&|name, grid| format!("PART {name}\n{}", rows(grid)), "\n"),
        each(&|_, grid| grid.to_owned(), " "),
        each(&|_, grid| grid.to_owned(), ""),
        format!("7,{},easy", each(&|_, grid| rows(grid).replace('\n', " "), ",")),
        each(&|_, grid| draw(grid, "@,@,@,@,@,@,@,@,@", "").join(","), ","),
        each(&|_, grid| nested(grid), "\n"),
        format!("[{}]", each(&|_, grid| nested(grid), ",")),
        format!("{{{}}}", each(&|name, grid| format!(r#""{name}": {}"#, nested(grid)), ",")),
        format!("{{{}}}", each(&|name, grid| format!(r#""{name}": {{"x": ["{grid}"]}}"#), ",")),
        format!(
            "<save>{}</save>",
            each(&|name, grid| format!("<{name}>{}</{name}>", xml_rows(grid)), "")
        ),
        format!("<save {}/>", each(&|name, grid| format!("{name}='{grid}'"), " ")),
        format!(
            "<html>{}</html>",
            each(&|_, grid| format!("<table>{}</table>", table(grid)), "\n")
        ),
        each(&|name, grid| format!("{name}: \"{grid}\""), "\n"),
        each(&|name, grid| format!("{name} = {}", nested(grid).replace("],", "],\n")), "\n\n"),
    ]
}

fn orders<'a>(grids: &[&'a str]) -> Vec<Vec<&'a str>> {
    let turned = (0..grids.len()).map(|turn| [&grids[turn..], &grids[..turn]].concat());
    turned.flat_map(|order| [order.iter().rev().copied().collect(), order]).collect()
}

#[track_caller]
fn are_one_game(grids: &[&str], values: &str) {
    for text in orders(grids).iter().flat_map(|order| containers(order)) {
        let game = board(&text);
        assert_eq!(game.givens.to_string(), PUZZLE, "\n{text}");
        assert_eq!(game.cells.values().to_string(), values, "\n{text}");
    }
}

#[test]
fn a_solution_never_hides_its_puzzle() {
    are_one_game(&[PUZZLE, SOLUTION], PUZZLE);
    are_one_game(&[SOLUTION, &mask('1', '0')], PUZZLE);
}

#[test]
fn entries_never_become_givens() {
    for count in [3, 20] {
        let (entries, played) = (entries(count), with_givens(&entries(count)));
        are_one_game(&[PUZZLE, &played], &played);
        are_one_game(&[PUZZLE, &entries], &played);
        are_one_game(&[&played, &entries], &played);
        are_one_game(&[PUZZLE, &played, SOLUTION], &played);
        are_one_game(&[PUZZLE, &entries, SOLUTION], &played);
        are_one_game(&[PUZZLE, &entries, &played], &played);
    }
}

#[test]
fn a_mask_says_which_digits_are_given() {
    let played = with_givens(&entries(5));
    are_one_game(&[&played, &mask('1', '0')], &played);
    are_one_game(&[&played, &mask('0', '1')], &played);
    are_one_game(&[&played, &mask('1', '0'), SOLUTION], &played);
    let rows = draw(&played, "@@@@@@@@@", ".").join("\n");
    let given_cells: Vec<_> = (0..81).filter(|&at| &PUZZLE[at..=at] != ".").collect();
    let words = draw(&mask('T', 'F'), "@,@,@,@,@,@,@,@,@", "").join("\n");
    for text in [
        format!("{rows}\n\n{}", words.replace('T', "true").replace('F', "false")),
        format!("{}\n{rows}", words.replace(',', "")),
        format!("{rows}\n\n{}", draw(&mask('X', '.'), "@@@@@@@@@", ".").join("\n")),
        format!(r#"{{"board": "{played}", "fixed": {given_cells:?}}}"#),
        format!(
            r#"{{"board": "{played}", "fixed": {:?}}}"#,
            given_cells.iter().map(|at| [at / 9, at % 9]).collect::<Vec<_>>()
        ),
        format!("{played}\n{}", mask('1', '0')),
        format!("board={played}\ngivens={PUZZLE}"),
    ] {
        assert_eq!(givens(&text), [PUZZLE], "\n{text}");
    }
}

#[test]
fn a_wrong_entry_does_not_part_a_board_from_its_solution() {
    let played = PUZZLE.replacen('.', "9", 1);
    are_one_game(&[PUZZLE, &played, SOLUTION], &played);
    are_one_game(&[&played, &mask('1', '0'), SOLUTION], &played);
}

#[test]
fn the_puzzles_of_a_collection_stay_apart() {
    let played = with_givens(&entries(5));
    assert_eq!(givens(&[PUZZLE, &played, SOLUTION].join("\n")), [PUZZLE, &played, SOLUTION]);
    let rows = |grid: &str| draw(grid, "@@@@@@@@@", ".").join("\n");
    for title in ["title: ", "Grid "] {
        let text = format!("{title}1\n{}\n\n{title}2\n{}", rows(PUZZLE), rows(&played));
        assert_eq!(givens(&text), [PUZZLE, &played]);
    }
    let records = format!(r#"[{{"givens": "{PUZZLE}"}}, {{"givens": "{played}"}}]"#);
    assert_eq!(givens(&records), [PUZZLE, &played]);
    for text in
        containers(&[PUZZLE, SOLUTION, OTHER]).iter().filter(|text| text.contains(['\n', '[', '<']))
    {
        assert_eq!(givens(text), [PUZZLE, OTHER], "\n{text}");
    }
    refused(&format!("{PUZZLE}{OTHER}"), "162 cells");
}

#[test]
fn an_editor_joins_grids_only_by_a_mask() {
    let rows = |grid: &str| draw(grid, "@@@@@@@@@", ".").join("\n");
    let bodies = |second: &str| -> Vec<bool> {
        let text = format!("{}\n\n{}", rows(&with_givens(&entries(5))), rows(second));
        let blocks = Reader::new(text.lines().map(str::to_owned));
        blocks.map(|block| matches!(block.body, Body::Layout(_))).collect()
    };
    assert_eq!(bodies(PUZZLE), [true, true]);
    assert_eq!(bodies(&mask('1', '0')), [false]);
}
