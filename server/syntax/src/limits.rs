//! Bounds on input, far above real use, so that a wrong file is refused instead of filling memory.

/// Bytes in a line, unless it is part of a JSON or XML document.
pub const LINE: usize = 10_000;
/// Bytes in one JSON or XML document.
pub const IMPORT: usize = 16 << 20;
/// Values in one JSON document. A list or an object counts as the values whose room it takes.
pub const JSON_VALUES: usize = 3_000_000;
pub const JSON_LIST: usize = 8;
pub const JSON_OBJECT: usize = 20;
/// Lines of comments and headers that can stand before a puzzle and belong to it.
pub const PREAMBLE: usize = 5_000;
/// Lines past its end that decide where a block ends.
pub const LOOKAHEAD: usize = 120;
/// Puzzles in one SVG or PDF file.
pub const PRINTED: usize = 2_000;
