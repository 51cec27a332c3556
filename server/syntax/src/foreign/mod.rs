//! The formats in which other programs keep sizes and rules. `docs/variants.md` lists them.

mod draft;
mod fpuzzles;
mod iss;
mod jigsaw;
mod killer;
pub(crate) mod link;
mod prose;
mod puzzle;
mod solo;
mod sudokupad;

pub use self::puzzle::Puzzle;

/// A format that can be read. A puzzle is one line, or for the JSON of f-puzzles one document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    FpuzzlesJson,
    FpuzzlesLink,
    SudokuPad,
    Iss,
    SumoCue,
    Solo,
    ShortKiller,
    Jigsaw,
}

/// A format that can be written, as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Iss,
    Fpuzzles,
    SudokuPad,
}

impl Source {
    /// The format that this trimmed text looks like.
    pub fn of(text: &str) -> Option<Source> {
        let json = || fpuzzles::is_json(text).then_some(Source::FpuzzlesJson);
        Source::of_line(text).or_else(json).or_else(|| solo::is_id(text).then_some(Source::Solo))
    }

    /// The same, but for JSON and Solo's ids, which the readers of classic puzzles come to first.
    pub(crate) fn of_line(text: &str) -> Option<Source> {
        let tests = [
            (fpuzzles::is_link as fn(&str) -> bool, Source::FpuzzlesLink),
            (sudokupad::is_link, Source::SudokuPad),
            (iss::is_puzzle, Source::Iss),
            (killer::is_sumocue, Source::SumoCue),
            (killer::is_short, Source::ShortKiller),
            (jigsaw::is_puzzle, Source::Jigsaw),
        ];
        tests.into_iter().find_map(|(test, source)| test(text).then_some(source))
    }

    /// Words that fit after "Cannot read this as".
    pub fn name(self) -> &'static str {
        match self {
            Source::FpuzzlesJson => "f-puzzles data",
            Source::FpuzzlesLink => "an f-puzzles link",
            Source::SudokuPad => "a SudokuPad link",
            Source::Iss => "Interactive Sudoku Solver text",
            Source::SumoCue => "a SumoCue killer",
            Source::Solo => "a Solo game id",
            Source::ShortKiller => "a one-line killer",
            Source::Jigsaw => "a one-line jigsaw",
        }
    }

    /// The puzzle, or the cause of the failure.
    pub fn read(self, text: &str) -> Result<Puzzle, String> {
        match self {
            Source::FpuzzlesJson => fpuzzles::read_json(text),
            Source::FpuzzlesLink => fpuzzles::read_link(text),
            Source::SudokuPad => sudokupad::read_link(text),
            Source::Iss => iss::read(text),
            Source::SumoCue => killer::read_sumocue(text),
            Source::Solo => solo::read_id(text),
            Source::ShortKiller => killer::read_short(text),
            Source::Jigsaw => jigsaw::read(text),
        }
    }
}

impl Target {
    pub const ALL: [Target; 3] = [Target::Iss, Target::Fpuzzles, Target::SudokuPad];

    pub fn write(self, puzzle: &Puzzle) -> String {
        match self {
            Target::Iss => iss::write(&puzzle.variant, &puzzle.givens),
            Target::Fpuzzles => fpuzzles::write_link(puzzle),
            Target::SudokuPad => sudokupad::write_link(puzzle),
        }
    }
}
