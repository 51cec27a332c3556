//! What must hold of any text. The property tests and the fuzz targets both check it.

use sudoku_engine::variant::{Cell, CellSet, Shape};
use sudoku_engine::{Cancel, Digit};
use sudoku_ide::{Code, Document, Move, Options, Stage, View};
use sudoku_syntax::{Body, Edit, Mode, Point};

pub(crate) fn open(text: &str) -> Document {
    Document::new(text, Options::default())
}

/// Applies a view's edits as an editor would: from the last, then one analysis.
pub(crate) fn apply(document: &mut Document, view: &View, edits: &[Edit]) {
    assert!(edits.windows(2).all(|pair| pair[0].end <= pair[1].start), "edits overlap: {edits:?}");
    for edit in edits.iter().rev() {
        let text = document.text();
        let at = |point: Point| {
            text.byte_to_char(text.line_to_byte(view.start + point.line) + point.byte)
        };
        let line_end = if text.chars().any(|c| c == '\r') { "\r\n" } else { "\n" };
        document.replace(at(edit.start)..at(edit.end), &edit.text.replace('\n', line_end));
    }
    document.analyse();
}

/// A document that was edited step by step is read as a fresh one is.
pub(crate) fn agrees_with_a_fresh_open(document: &Document) {
    let fresh = open(&document.text().to_string());
    assert_eq!(document.outline(), fresh.outline(), "{}", document.text());
    let findings = |document: &Document| {
        // A plain grid remembers its givens, and so rightly differs in what it says of solutions.
        let is_remembered = |start: usize, code| {
            matches!(code, Code::NoSolution | Code::MultipleSolutions)
                && document.view(start).block.mode == Mode::Plain
        };
        let mut all: Vec<_> = document
            .clone()
            .findings(usize::MAX)
            .into_iter()
            .filter(|(start, f)| !is_remembered(*start, f.code))
            .map(|(start, f)| (start, f.clone()))
            .collect();
        all.sort_by_key(|&(start, _)| start);
        all
    };
    assert_eq!(findings(document), findings(&fresh), "{}", document.text());
}

/// Formatting keeps every cell and comment, and a second time changes nothing.
pub(crate) fn formats_well(text: &str) {
    let mut document = open(text);
    let contents = |document: &Document| -> Vec<_> {
        let remarks = |view: &View| {
            view.block
                .remarks
                .iter()
                .map(|&span| view.block.text(span).trim_start_matches(['#', ' ']).to_owned())
                .collect::<Vec<_>>()
        };
        document
            .views(0..usize::MAX)
            .map(|view| (view.cells, remarks(&view), view.block.errors.len()))
            .collect()
    };
    let before = contents(&document);
    let views: Vec<_> = document.views(0..usize::MAX).collect();
    views.iter().rev().for_each(|view| apply(&mut document, view, &view.format()));
    assert_eq!(contents(&document), before, "{text}\nbecame\n{}", document.text());
    assert!(
        document.views(0..usize::MAX).all(|view| view.format().is_empty()),
        "{text}\nbecame\n{}",
        document.text()
    );
}

/// A move picked by number. Those that search for long are left out.
pub(crate) fn some_move(kind: u8, cell: u8, digit: u8) -> Move {
    let (cells, digit) = (
        CellSet::of(Cell::at(usize::from(cell) / 9 % 9, usize::from(cell) % 9)),
        Digit::from_index(usize::from(digit) % 9),
    );
    let seed = u64::from(cell);
    match kind % 24 {
        0..=2 => Move::Place(cells, digit),
        3 => Move::Strike(cells, digit),
        4..=7 => Move::Note { cells, digit, corner: kind % 2 == 1 },
        8 => Move::Erase(cells),
        9 => Move::Backspace(cells),
        10 => Move::FillNotes,
        11 => Move::ClearNotes,
        12 => Move::Solve,
        13 => Move::Reset,
        14 => Move::Start,
        15 => Move::EditClues,
        16 => Move::Blank(Mode::Set, Shape::CLASSIC),
        17 => Move::Convert,
        18 => Move::RevealDigit(digit),
        19 => Move::Rewind(None),
        20 => Move::MakeUnique { seed },
        21 => Move::Commit(cells),
        22 => Move::Hint { stage: Some(Stage::Fill), choice: None },
        _ => Move::New(sudoku_ide::NewPuzzle {
            recipe: sudoku_engine::generate::Recipe { blanks: Some(40), ..Default::default() },
            seed,
            ..Default::default()
        }),
    }
}

/// A move leaves a readable puzzle with the cells that it meant, and every other puzzle as it was.
pub(crate) fn moves_well(document: &mut Document, line: usize, request: &Move) {
    let view = document.view(line);
    let Ok(outcome) = sudoku_ide::make(&view, request, &Cancel::NEVER) else { return };
    let text = document.text().to_string();
    let cells = |document: &Document| -> Vec<_> {
        document
            .views(0..usize::MAX)
            .filter(|v| v.block.body != Body::None)
            .map(|v| v.cells)
            .collect()
    };
    let was_sound = document
        .views(0..usize::MAX)
        .all(|view| view.block.errors.is_empty() && !matches!(view.block.body, Body::Import(_)));
    let mut expected = cells(document);
    apply(document, &view, &outcome.edits);
    if !was_sound || expected.is_empty() {
        return;
    }
    let story = format!("{request:?} turned\n{text}\ninto\n{}", document.text());
    assert!(document.views(0..usize::MAX).all(|view| view.block.errors.is_empty()), "{story}");
    let now = cells(document);
    expected[view.index] = outcome.cells.unwrap_or_else(|| now[view.index.min(now.len() - 1)]);
    assert!(now == expected, "{story}");
}

/// No feature panics, wherever the cursor is.
pub(crate) fn features_answer(document: &Document, line: usize, byte: usize) {
    let view = document.view(line);
    let line = line.saturating_sub(view.start).min(view.block.lines.len() - 1);
    let point = Point { line, byte: view.block.lines[line].floor_char_boundary(byte) };
    let spans = view.scene().cells.into_iter().flat_map(|cell| [cell.span, cell.area]).flatten();
    let spans = spans
        .chain(sudoku_ide::same_digit(&view, point))
        .chain(sudoku_ide::tokens(&view).into_iter().map(|(span, _)| span));
    let spans = spans
        .chain(view.findings().into_iter().map(|finding| finding.span))
        .chain(sudoku_ide::hover(&view, point).map(|(span, _)| span));
    // Slicing checks that each span lies in its line, between characters.
    spans.for_each(|span| _ = view.block.text(span));
    _ = (
        sudoku_ide::completions(&view, point),
        sudoku_ide::fixes(&view, point..point),
        sudoku_ide::actions(&view),
        view.block.boards(),
    );
}
