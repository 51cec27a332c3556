//! Boards to bytes.

pub(crate) mod native;
mod page;
mod text;

use std::collections::BTreeSet;
use std::io::{self, Write};

use sudoku_engine::Cancel;
use sudoku_engine::variant::{Cell, Grid};

use self::page::Printer;
pub use self::page::{Booklet, PageSetup, Paper, Press};
use crate::Board;
use crate::foreign::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sudoku,
    Line,
    Sdk,
    Ss,
    Marks,
    Hodoku,
    Json,
    Url,
    Iss,
    Fpuzzles,
    SudokuPad,
    Svg,
    Pdf,
}

/// The headers that show on a page, in its heading or its grid.
const PRINTED_HEADERS: [&str; 6] = ["title", "difficulty", "daily", "practice", "exercise", "rule"];
/// The headers that f-puzzles and SudokuPad show.
const LINKED_HEADERS: [&str; 4] = ["title", "author", "ruleset", "rule"];

/// Writes boards one after another. Text formats stream; pages are written at the end.
pub struct Writer<W> {
    out: W,
    format: Format,
    count: usize,
    /// JSON's first board, until it is known whether it stands alone or in a list.
    held: String,
    printer: Printer,
    press: Press,
    dropped: BTreeSet<&'static str>,
}

/// What the user should know of a written file.
#[derive(Debug, Default)]
pub struct Remarks {
    /// A sentence on what the format could not hold.
    pub dropped: Option<String>,
    /// A sentence on each flaw in the printed pages.
    pub warnings: Vec<String>,
}

impl Format {
    pub const ALL: [Format; 13] = {
        use Format::*;
        [Sudoku, Line, Sdk, Ss, Marks, Hodoku, Json, Url, Iss, Fpuzzles, SudokuPad, Svg, Pdf]
    };

    pub fn from_id(id: &str) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.id().eq_ignore_ascii_case(id))
    }

    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn name(self) -> &'static str {
        self.names().1
    }

    pub fn extension(self) -> &'static str {
        match self {
            format if format.is_one_line() || format == Format::Marks => "txt",
            _ => self.id(),
        }
    }

    pub fn is_paged(self) -> bool {
        matches!(self, Format::Svg | Format::Pdf)
    }

    /// Whether each puzzle takes exactly one line.
    pub fn is_one_line(self) -> bool {
        matches!(self, Format::Line | Format::Hodoku | Format::Url) || self.is_for_variants()
    }

    /// Whether it is another program's, and holds a size and rules but no game.
    fn is_for_variants(self) -> bool {
        matches!(self, Format::Iss | Format::Fpuzzles | Format::SudokuPad)
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Format::Sudoku => ("sudoku", "Sudoku file"),
            Format::Line => ("line", "81-character line"),
            Format::Sdk => ("sdk", "SadMan Sudoku"),
            Format::Ss => ("ss", "Simple Sudoku"),
            Format::Marks => ("marks", "Pencil-mark grid"),
            Format::Hodoku => ("hodoku", "HoDoKu library line"),
            Format::Json => ("json", "JSON"),
            Format::Url => ("url", "Web link"),
            Format::Iss => ("iss", "Interactive Sudoku Solver"),
            Format::Fpuzzles => ("fpuzzles", "f-puzzles link"),
            Format::SudokuPad => ("sudokupad", "SudokuPad link"),
            Format::Svg => ("svg", "SVG picture"),
            Format::Pdf => ("pdf", "PDF to print"),
        }
    }

    /// The parts of `board` that this format has no place for.
    fn drops(self, board: &Board) -> impl Iterator<Item = &'static str> {
        use Format::*;
        let any = |test: &dyn Fn(Cell) -> bool| board.cells.all().iter().any(test);
        let keeps_header = |key: &str| match self {
            Sdk => text::sdk_letter(key).is_some(),
            Fpuzzles | SudokuPad => LINKED_HEADERS.contains(&key.to_lowercase().as_str()),
            Svg | Pdf => PRINTED_HEADERS.contains(&key.to_lowercase().as_str()),
            _ => false,
        };
        let is_title = |key: &str| key.eq_ignore_ascii_case("title");
        let lost = |title: bool| {
            board.headers.iter().any(|(key, _)| is_title(key) == title && !keeps_header(key))
        };
        let has_only_givens = matches!(self, Line | Ss) || self.is_for_variants();
        let parts = [
            ("rules", self == Line && !board.variant.rules().is_empty()),
            ("rules that are not checked", self == Iss && board.unchecked_rules().next().is_some()),
            ("entries", has_only_givens && any(&|cell| board.is_entry(cell))),
            ("notes", has_only_givens && any(&|cell| !board.cells[cell].notes.is_empty())),
            ("notes that a placed digit rules out", self == Hodoku && text::has_stale_notes(board)),
            ("corner marks", !self.is_paged() && any(&|cell| !board.cells[cell].corner.is_empty())),
            ("titles", lost(true)),
            (
                "headers",
                lost(false)
                    || !self.is_paged()
                        && matches!(board.mode, crate::Mode::Set | crate::Mode::Zen),
            ),
            ("comments", !board.comments.is_empty()),
        ];
        parts
            .into_iter()
            .filter(move |&(_, is_lost)| is_lost && !matches!(self, Sudoku | Json))
            .map(|(part, _)| part)
    }
}

impl<W: Write> Writer<W> {
    pub fn new(out: W, format: Format, setup: PageSetup) -> Writer<W> {
        Writer::with_press(out, format, setup, Press::BUILT_IN)
    }

    pub fn with_press(out: W, format: Format, setup: PageSetup, press: Press) -> Writer<W> {
        let (held, dropped) = Default::default();
        Writer { out, format, count: 0, held, printer: Printer::new(setup), press, dropped }
    }

    /// `solution` is printed on a page of solutions, if the setup asks for those.
    pub fn board(&mut self, board: &Board, solution: Option<&Grid>) -> io::Result<()> {
        use Format::{Hodoku, Marks, Sdk, Ss, Url};
        if !board.variant.is_classic() && matches!(self.format, Sdk | Ss | Marks | Hodoku | Url) {
            let (format, kind) = (self.format.id(), board.variant.label());
            return Err(io::Error::other(format!(
                "the {format} format cannot hold a {kind} puzzle; use sudoku, json, iss, fpuzzles or sudokupad"
            )));
        }
        self.dropped.extend(self.format.drops(board));
        let text = match self.format {
            Format::Sudoku => native::board(board).join("\n"),
            Format::Line => board.givens.to_string(),
            Format::Sdk => text::sdk(board),
            Format::Ss => text::simple_sudoku(&board.givens),
            Format::Marks => text::marks(board),
            Format::Hodoku => text::hodoku(board),
            Format::Json => text::json(board),
            Format::Url => text::url(board),
            Format::Iss => Target::Iss.write(&board.into()),
            Format::Fpuzzles => Target::Fpuzzles.write(&board.into()),
            Format::SudokuPad => Target::SudokuPad.write(&board.into()),
            Format::Svg | Format::Pdf => return self.printer.add(board, solution),
        };
        self.item(&text)
    }

    /// A grid with nothing else to it.
    pub fn grid(&mut self, grid: &sudoku_engine::Grid) -> io::Result<()> {
        match self.format {
            Format::Line => writeln!(self.out, "{grid}"),
            _ => self.board(&Board::plain(*grid), None),
        }
    }

    /// Comments that follow the last puzzle.
    pub fn comments(&mut self, comments: &[String]) -> io::Result<()> {
        if self.format != Format::Sudoku {
            self.dropped.insert("comments");
            return Ok(());
        }
        self.item(&native::comments(comments).collect::<Vec<_>>().join("\n"))
    }

    /// Keeps the place of a puzzle that has no result, such as `no solution`.
    pub fn gap(&mut self, reason: &str) -> io::Result<()> {
        match self.format {
            format if format.is_paged() => Ok(()),
            format if format.is_one_line() => self.item(reason),
            Format::Json => self.item(&serde_json::json!({ "error": reason }).to_string()),
            _ => self.item(&format!("# {reason}")),
        }
    }

    /// Drawing many pages takes seconds, and ends with an error once `cancel` is raised.
    pub fn finish(mut self, cancel: &Cancel) -> io::Result<Remarks> {
        let (pages, warnings) = self.press.print(self.printer, self.format, cancel)?;
        match self.format {
            Format::Svg | Format::Pdf => self.out.write_all(&pages)?,
            Format::Json if self.count == 1 => writeln!(self.out, "{}", self.held)?,
            Format::Json if self.count > 1 => writeln!(self.out, "\n]")?,
            _ => {}
        }
        self.out.flush()?;
        let parts = Vec::from_iter(self.dropped).join(", ");
        let dropped = (!parts.is_empty())
            .then(|| format!("The {} format dropped: {parts}", self.format.id()));
        Ok(Remarks { dropped, warnings })
    }

    fn item(&mut self, text: &str) -> io::Result<()> {
        self.count += 1;
        match (self.format, self.count) {
            (Format::Json, 1) => {
                text.clone_into(&mut self.held);
                Ok(())
            }
            (Format::Json, 2) => write!(self.out, "[\n{},\n{text}", self.held),
            (Format::Json, _) => write!(self.out, ",\n{text}"),
            (format, 2..) if !format.is_one_line() => writeln!(self.out, "\n{text}"),
            _ => writeln!(self.out, "{text}"),
        }
    }
}
