//! Sudoku as text: reading it, editing it in place, and writing it in other formats.
//!
//! [`Reader`] cuts lines into [`Block`]s, one a puzzle, each with a span for every cell and its
//! errors. A [`TextDraft`] changes a block and keeps its layout. A [`Board`] is a puzzle apart from any
//! layout, which a [`Writer`] puts into a [`Format`]. The solver is asked only
//! which of a save's grids is the puzzle.

mod block;
mod board;
mod cells;
mod chars;
mod decode;
mod edit;
pub mod foreign;
mod identity;
mod import;
pub mod limits;
mod lines;
pub mod page_link;
mod read;
mod write;

pub use block::{Block, Body, Header, Layout, Row, Span, SyntaxError, Token};
pub use board::{Board, Mode, format_time};
pub use cells::{Cells, Content};
pub use chars::counted;
pub use decode::{Decoder, as_utf8};
pub use edit::{Edit, Point, TextDraft};
pub use identity::{Identity, ParseIdentityError};
pub use import::{Import, challenge};
pub use lines::Lines;
pub use read::Reader;
pub use write::{Booklet, Format, PageSetup, Paper, Press, Remarks, Writer};
