//! Documents that nest: JSON, XML, HTML, YAML, and lists in source code.
//!
//! A parser for each feeds a [`Builder`], and one [`walk`] finds the grids in what that builds.

mod cells;
mod code;
mod coordinates;
mod feed;
mod html;
mod json;
mod ksudoku;
mod node;
mod opensudoku;
mod record;
mod shape;
mod slot;
mod variants;
mod walk;
mod xml;
mod yaml;

use self::node::Builder;
use self::walk::{Certainty, Fault, Item};
use super::{Import, Layer, LayerKind, Role};
use crate::chars::is_space;
use crate::import::ClassicCells;
use crate::read::{Parsed, Reader, Window};
use crate::{Block, Board, Body, Span, limits};

/// What a parser made of the lines from where it started.
struct Document {
    format: &'static str,
    end: usize,
    items: Vec<Item>,
    remarks: Vec<Span>,
    /// It can be nothing else, so it is an error if it holds no puzzle.
    is_certain: bool,
    /// It is over the limit, so its end is not known.
    is_cut_off: bool,
}

/// Whether a trimmed line opens a document, and is no row or title.
pub(crate) fn is_start(text: &str) -> bool {
    json::is_start(text) || xml::is_start(text) || html::is_page(text)
}

/// Reads the document that starts at `start`, unless it does as well as text, which can be played in
/// place. `is_first` says that no key or item of YAML stands before it.
pub(crate) fn read(window: &mut Window<'_>, start: usize, is_first: bool) -> Option<Parsed> {
    let text = window.seen(start).trim_matches(is_space);
    let mut document = if json::is_start(text) {
        let mut document = json::read(window, start);
        if let Some(boards) = variants::read(window.text(start..document.end)) {
            let item = |board: Result<Board, String>| {
                board.map(Layer::whole).map_err(|cause| Fault::refusal(start, cause))
            };
            (document.items, document.is_certain) = (boards.into_iter().map(item).collect(), true);
        }
        document
    } else if html::is_start(text) {
        html::read(window, start)
    } else if text.starts_with('<') {
        xml::read(window, start)?
    } else {
        let yaml = is_first.then(|| yaml::read(window, start)).flatten();
        yaml.or_else(|| code::is_start(window.seen(start)).then(|| code::read(window, start))?)?
    };
    if !document.is_certain && (document.items.is_empty() || is_text(window, start, &document)) {
        return None;
    }
    if document.items.is_empty() {
        document.items.push(Err(Fault::new(start, "it holds no 9×9 grid")));
    }
    let Document { format, end, items, remarks, is_cut_off, .. } = document;
    // Puzzles that share a line are told apart by number.
    let is_crowded = items.len() > 1 && end == start + 1;
    let place = |(index, item): (usize, Item)| {
        item.map_err(|Fault { line, cause, .. }| {
            let cause = if is_crowded { format!("puzzle {}: {cause}", index + 1) } else { cause };
            super::error(window, line.clamp(start, end - 1), format, &cause)
        })
    };
    let import = Import::new(format, items.into_iter().enumerate().map(place).collect());
    Some(Parsed { remarks, ends_input: is_cut_off, ..Parsed::new(Body::Import(import), end) })
}

/// Whether the lines of `document` give as much when they are read as text.
fn is_text(window: &Window<'_>, start: usize, document: &Document) -> bool {
    let blocks = || Reader::of_text(window.text(start..document.end));
    let mut boards = blocks().flat_map(|block| block.boards());
    let layers = || document.items.iter().flatten();
    if layers().next().is_none() {
        let faults = document.items.iter().filter_map(|item| item.as_ref().err());
        return match faults.map(|fault| fault.certainty).max() {
            Some(Certainty::Refusal) => false,
            // The errors of a layout say more exactly where they are.
            Some(Certainty::Sure) => boards.next().is_some(),
            _ => true,
        };
    }
    if document.end - start > 2 * limits::LOOKAHEAD || window.seen(start).len() > limits::LINE {
        return false;
    }
    // Our own headers are YAML too, and a grid may be missing or broken below them for a while.
    let is_ours = |block: Block| {
        let givens = block.header("givens").filter(|header| header.key.start == 0);
        givens.is_some_and(|header| block.text(header.value).starts_with(crate::chars::is_cell))
    };
    if let [Ok(layer)] = &document.items[..]
        && (layer.role == Role::Solution && document.format == yaml::NAME
            || layer.is_plain() && blocks().any(is_ours))
    {
        return true;
    }
    let texts: Vec<_> = boards.collect();
    texts.len() == document.items.len()
        && texts.iter().zip(&document.items).all(|pair| match pair {
            (Ok(board), Ok(layer)) => {
                board.classic_givens() == Some(layer.givens())
                    && ClassicCells::of(&board.cells) == layer.cells()
                    && layer.kind != LayerKind::Marks
            }
            _ => false,
        })
}

impl Document {
    fn new(format: &'static str, end: usize, items: Vec<Item>) -> Document {
        Document { format, end, items, remarks: Vec::new(), is_certain: true, is_cut_off: false }
    }

    fn refused(format: &'static str, end: usize, fault: Fault) -> Document {
        Document::new(format, end, vec![Err(fault)])
    }

    fn too_large(format: &'static str, start: usize, end: usize) -> Document {
        let cause = format!("{}, so the rest of the file is not read", super::too_large());
        Document { is_cut_off: true, ..Document::refused(format, end, Fault::new(start, cause)) }
    }

    /// The puzzles before a syntax error, and then the error.
    fn broken(format: &'static str, end: usize, tree: Builder, fault: Fault) -> Document {
        let mut items = tree.finish();
        // The last may have lost a part, such as the mask that says which digits are given.
        items.pop();
        items.push(Err(fault));
        Document::new(format, end, items)
    }
}
