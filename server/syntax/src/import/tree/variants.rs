//! JSON that holds a size or rules: our own, and that of f-puzzles.

use serde_json::Value;
use sudoku_engine::variant::{Cell, Grid, MAX_RULES, Rule, Shape, Variant};

use crate::board::one_line;
use crate::foreign::Source;
use crate::{Board, Cells, Mode, Reader, chars, limits};

/// The puzzles of a document, or of JSON Lines, unless all of them are classic.
pub(super) fn read(text: &str) -> Option<Vec<Result<Board, String>>> {
    let has_key = |key: &str| text.contains(&format!("\"{key}\""));
    let may_be_ours = has_key("givens") && (has_key("size") || has_key("rules"));
    (may_be_ours || has_key("size") && text.len() <= limits::UNPACKED).then_some(())?;
    let mut items = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match value.ok()? {
            Value::Array(list) => items.extend(list),
            item => items.push(item),
        }
    }
    let variants: Vec<_> = items.iter().map(|item| ours(item).or_else(|| fpuzzles(item))).collect();
    variants.iter().any(Option::is_some).then_some(())?;
    let classic = |item: &Value| -> Vec<Result<Board, String>> {
        let boards = Reader::new([item.to_string()].into_iter()).flat_map(|block| block.boards());
        boards.map(|board| board.map_err(|error| error.message)).collect()
    };
    let boards = variants.into_iter().zip(&items);
    Some(
        boards
            .flat_map(|(board, item)| board.map_or_else(|| classic(item), |board| vec![board]))
            .collect(),
    )
}

fn fpuzzles(item: &Value) -> Option<Result<Board, String>> {
    let text = item.get("grid").map(|_| item.to_string())?;
    match Source::of(&text)?.read(&text) {
        Ok(puzzle) if puzzle.variant.is_classic() && puzzle.unchecked.is_empty() => None,
        read => Some(read.map(Board::from)),
    }
}

fn ours(item: &Value) -> Option<Result<Board, String>> {
    let givens = item["givens"].as_str()?;
    let shape = match &item["size"] {
        Value::String(text) => text.parse().ok(),
        number => number.as_f64().and_then(|number| number.to_string().parse().ok()),
    };
    let shape = shape.unwrap_or(Shape::CLASSIC);
    let rules: Vec<&str> = texts(&item["rules"]).collect();
    // Some programs give the size of a box, or a list of rules in their own words.
    let has_size = shape != Shape::CLASSIC && givens.len() == shape.size().cell_count();
    (has_size || rules.iter().any(|rule| Rule::is_meant(rule))).then(|| board(item, shape, &rules))
}

fn board(item: &Value, shape: Shape, rules: &[&str]) -> Result<Board, String> {
    let size = shape.size();
    let (rules, unchecked): (Vec<&str>, Vec<&str>) =
        rules.iter().take(MAX_RULES + 1).partition(|rule| Rule::is_meant(rule));
    let fault =
        |rule: &str, message: String| format!("in the rule `{:.60}`: {message}", one_line(rule));
    let parsed = rules
        .iter()
        .map(|rule| Rule::parse(rule, size).map_err(|error| fault(rule, error.message)));
    let variant = Variant::new(shape, parsed.collect::<Result<_, _>>()?)
        .map_err(|error| fault(rules[error.rule], error.message))?;
    let grid = |key: &str| {
        let grid = item[key].as_str().and_then(|text| text.parse::<Grid>().ok());
        grid.filter(|grid| grid.size() == size).ok_or_else(|| {
            format!("its `{key}` is not a {} grid; any other needs its `size`", size.by())
        })
    };
    let mut board = Board::of(variant, grid("givens")?);
    if item.get("board").is_some() {
        (board.cells, board.mode) = (Cells::from(&grid("board")?), Mode::Game);
    }
    for key in ["notes", "corner"] {
        for (name, symbols) in fields(&item[key]) {
            let cell = Cell::from_name(name).filter(|&cell| size.contains(cell));
            let digits = symbols.chars().map(|symbol| size.digit_from_char(symbol)).collect();
            let (cell, digits) =
                cell.zip(digits).ok_or_else(|| format!("its `{key}` cannot be read"))?;
            let content = &mut board.cells[cell];
            if content.value.is_none() {
                *if key == "notes" { &mut content.notes } else { &mut content.corner } = digits;
            }
        }
    }
    match item["mode"].as_str().filter(|_| board.mode == Mode::Plain) {
        Some("set") => board.mode = Mode::Set,
        Some("zen") => board.mode = Mode::Zen,
        _ => {}
    }
    let is_header = |(key, value): &(&str, &str)| {
        chars::is_key(key)
            && !["givens", "mode", "size", "rule"].contains(&key.to_lowercase().trim())
            && key.len() + value.len() < limits::LINE
    };
    fields(&item["headers"])
        .filter(is_header)
        .for_each(|(key, value)| board.add_header(key, value));
    board.headers.extend(unchecked.iter().map(|rule| ("rule".to_owned(), one_line(rule))));
    board.comments = texts(&item["comments"]).map(one_line).collect();
    Ok(board)
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn fields(object: &Value) -> impl Iterator<Item = (&str, &str)> {
    object
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(|(key, value)| Some((key.as_str(), value.as_str()?)))
}
