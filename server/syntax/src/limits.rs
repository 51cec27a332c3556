//! Bounds on input, far above real use, so that a wrong file is refused instead of filling memory.

/// Bytes in a line, unless it is part of a document such as JSON.
pub const LINE: usize = 10_000;
/// Bytes in one JSON, XML, HTML or YAML document.
pub const IMPORT: usize = 16 << 20;
/// Levels of nesting in such a document.
pub const DEPTH: usize = 128;
/// Puzzles in such a document that cannot be read.
pub const FAULTS: usize = 10_000;
/// Bytes in one line of YAML, or in one of its lists in brackets.
pub const YAML_LIST: usize = 256 << 10;
/// Lines of comments and headers in one block. Any more make a block without a puzzle.
pub const PREAMBLE: usize = 5_000;
/// Comments that are kept with one puzzle when it is converted.
pub const COMMENTS: usize = 50_000;
/// Lines past its end that decide where a grid ends.
pub const LOOKAHEAD: usize = 120;
/// Puzzles in one SVG or PDF file.
pub const PRINTED: usize = 2_000;
/// Characters of packed data in a link to f-puzzles or SudokuPad.
pub const PACKED: usize = 20_000;
/// Characters that such data unpacks to.
pub const UNPACKED: usize = 1 << 20;
