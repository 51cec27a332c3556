//! Puzzles on paper, as loose sheets or a booklet.
//!
//! A `Plan` says what goes on which page, and a `Frame` where on it. The `Layout` draws each page
//! as a `Canvas` of shapes, which `pdf` or `svg` writes out.

mod canvas;
mod font;
mod frame;
mod grid;
mod layout;
mod pdf;
mod plan;
mod setup;
mod svg;

use std::io;

use sudoku_engine::variant::{Grid, Variant};
use sudoku_engine::{Cancel, Difficulty};

use self::grid::Picture;
use self::layout::{Layout, Named};
pub use self::setup::{Booklet, PageSetup, Paper};
use crate::{Board, Cells, Format, limits};

/// More characters than any heading has room for.
const LONGEST_TEXT: usize = 500;

/// What draws the pages. A program that never names [`Press::BUILT_IN`] is linked without the font
/// and the PDF library.
#[derive(Clone, Copy)]
pub struct Press(fn(Printer, Format, &Cancel) -> io::Result<Printed>);

/// The file, which is empty if there is no puzzle, and a warning for each flaw in it.
type Printed = (Vec<u8>, Vec<String>);

/// Keeps the puzzles until all are known, since a page refers to later ones.
pub(super) struct Printer {
    setup: PageSetup,
    sheets: Vec<Sheet>,
}

struct Sheet {
    title: Option<String>,
    /// Its `difficulty` header, or empty.
    level: String,
    variant: Variant,
    /// Its rules in words. A classic puzzle has none.
    words: String,
    givens: Grid,
    cells: Cells,
    solution: Option<Grid>,
}

impl Press {
    pub const BUILT_IN: Press = Press(Printer::print);
    pub const NONE: Press = Press(|_, _, _| Err(io::Error::other("this build cannot draw pages")));

    pub(super) fn print(
        self,
        printer: Printer,
        format: Format,
        cancel: &Cancel,
    ) -> io::Result<Printed> {
        if printer.sheets.is_empty() {
            Ok(Printed::default())
        } else {
            self.0(printer, format, cancel)
        }
    }
}

impl Printer {
    pub(super) fn new(mut setup: PageSetup) -> Printer {
        if let Some(Booklet { title, author }) = &mut setup.booklet {
            (*title, *author) = (printable(title.as_deref()), printable(author.as_deref()));
        }
        Printer { setup, sheets: Vec::new() }
    }

    pub(super) fn add(&mut self, board: &Board, solution: Option<&Grid>) -> io::Result<()> {
        if self.sheets.len() >= limits::PRINTED {
            let limit = format!("the limit for one printed file is {} puzzles", limits::PRINTED);
            return Err(io::Error::other(limit));
        }
        self.sheets.push(Sheet {
            title: printable(board.title().as_deref()),
            level: printable(board.header("difficulty")).unwrap_or_default(),
            variant: board.variant.clone(),
            words: words(board),
            givens: board.givens,
            cells: board.cells,
            solution: solution.copied(),
        });
        Ok(())
    }

    fn print(mut self, format: Format, cancel: &Cancel) -> io::Result<Printed> {
        if self.setup.booklet.is_some() {
            plan::sort(&mut self.sheets);
        }
        let mut layout = Layout::new(&self.sheets, &self.setup);
        let pages = (1..=layout.page_count()).map(|page| {
            cancel.check().map_err(io::Error::other)?;
            Ok(layout.draw(page))
        });
        let (bytes, mut warnings) = match format {
            Format::Pdf => (pdf::write(pages, &self.setup)?, self.missing_letters()),
            _ => (svg::write(pages, self.setup.paper)?.into_bytes(), Vec::new()),
        };
        let too_long =
            |&text| format!("{} is too long for its place, and was cut", self.name(text));
        warnings.extend(layout.cut.iter().map(too_long));
        warnings.extend(self.missing_solutions());
        Ok((bytes, warnings))
    }

    fn missing_letters(&self) -> Vec<String> {
        let booklet = self.setup.booklet.as_ref();
        let cover =
            booklet.map(|book| [(Named::BookTitle, &book.title), (Named::Author, &book.author)]);
        let mut texts: Vec<(Named, &str)> = cover
            .into_iter()
            .flatten()
            .filter_map(|(name, text)| Some((name, text.as_deref()?)))
            .collect();
        for (index, sheet) in self.sheets.iter().enumerate() {
            texts.extend(sheet.title.as_deref().map(|title| (Named::Title(index), title)));
            texts.push((Named::Rules(index), &sheet.words));
            if index == 0 || sheet.level != self.sheets[index - 1].level {
                texts.push((Named::Level(index), &sheet.level));
            }
        }
        let warning = |(name, text)| {
            let letters: Vec<String> = (font::missing(text).into_iter())
                .map(|letter| format!("{letter} (U+{:04X})", u32::from(letter)))
                .collect();
            let name = self.name(name);
            (!letters.is_empty()).then(|| {
                format!(
                    "{name} has letters that the font lacks, which print as boxes: {}",
                    letters.join(", ")
                )
            })
        };
        texts.into_iter().filter_map(warning).collect()
    }

    fn missing_solutions(&self) -> impl Iterator<Item = String> {
        let unsolved = (1..)
            .zip(&self.sheets)
            .filter(|(_, sheet)| self.setup.solutions && sheet.solution.is_none());
        unsolved.map(|(number, sheet)| {
            let title =
                sheet.title.as_ref().map(|title| format!(", \"{title}\",")).unwrap_or_default();
            format!("Puzzle {number}{title} has no single solution, so none is printed")
        })
    }

    fn name(&self, text: Named) -> String {
        match text {
            Named::BookTitle => "The book's title".to_owned(),
            Named::Author => "The author's name".to_owned(),
            Named::Title(index) => format!("The title of puzzle {}", index + 1),
            Named::Rules(index) => format!("The text of the rules of puzzle {}", index + 1),
            Named::Level(index) => format!("The difficulty of puzzle {}", index + 1),
        }
    }
}

impl Sheet {
    fn picture<'a>(&'a self, cells: &'a Cells, is_large: bool) -> Picture<'a> {
        Picture { variant: &self.variant, givens: &self.givens, cells, is_large }
    }

    /// The name of its section in a booklet.
    fn section(&self) -> &str {
        match Difficulty::from_id(&self.level) {
            Some(level) => level.name(),
            None if self.level.is_empty() => "Unrated",
            None => &self.level,
        }
    }
}

/// Where some rule is not checked, only the setter's own words say it all.
fn words(board: &Board) -> String {
    let size = board.variant.size();
    let last = size.digits().iter().last().filter(|_| size.get() > 9);
    let digits =
        last.map(|last| format!("The digits are 1 to 9 and A to {last}.").replace("A to A", "A"));
    let told = board.unchecked_rules().next().and(board.header("ruleset"));
    let unchecked = told.into_iter().chain(board.unchecked_rules().filter(|_| told.is_none()));
    let sentences = digits.into_iter().chain(board.variant.statements());
    sentences
        .chain(unchecked.filter_map(|text| printable(Some(text))))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The text on one line, without the characters that XML forbids. `None` if nothing is left.
fn printable(text: Option<&str>) -> Option<String> {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String =
        text?.chars().take(LONGEST_TEXT).map(|c| if is_forbidden(c) { ' ' } else { c }).collect();
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
