//! Published puzzles with other sizes and rules, in other programs' formats.

use anyhow::{Context, bail};
use rayon::prelude::*;
use sudoku_engine::Cancel;
use sudoku_engine::variant::solver::{self, Solutions};
use sudoku_syntax::{Board, Format, PageSetup, Reader, Writer};

use super::Corpus;

/// The puzzles of `beyond.tsv` whose rules we have. The rest may be refused.
const WITHIN_REACH: [&str; 7] = ["b001", "b002", "b003", "b004", "b005", "b006", "b012"];

struct Case {
    id: String,
    text: String,
    solution: String,
}

pub(super) fn check(corpus: &mut Corpus) -> anyhow::Result<()> {
    let published = corpus.sample(cases(corpus, "puzzles.tsv", 4, 5)?, 3);
    tally(corpus, "variants from their own format", &published, solves);
    tally(
        corpus,
        "variants from Interactive Sudoku Solver text",
        &corpus.sample(cases(corpus, "puzzles.tsv", 8, 5)?, 3),
        solves,
    );
    tally(corpus, "variants from one-line text", &cases(corpus, "text-formats.tsv", 2, 3)?, solves);
    for format in [Format::Sudoku, Format::Json, Format::Iss, Format::Fpuzzles, Format::SudokuPad] {
        tally(corpus, &format!("variants after export to {}", format.id()), &published, |case| {
            let mut bytes = Vec::new();
            let mut writer = Writer::new(&mut bytes, format, PageSetup::default());
            writer.board(&read(&case.text)?, None)?;
            writer.finish(&Cancel::NEVER)?;
            has_solution(&read(str::from_utf8(&bytes)?)?, case)
        });
    }
    let beyond = cases(corpus, "beyond.tsv", 4, 5)?;
    tally(corpus, "further variants, solved or refused", &beyond, |case| {
        let is_refused =
            !read(&case.text).is_ok_and(|board| board.unchecked_rules().next().is_none());
        if is_refused && !WITHIN_REACH.contains(&case.id.as_str()) { Ok(()) } else { solves(case) }
    });
    Ok(())
}

/// The rows of a table, given the columns of the puzzle and of its solution.
fn cases(corpus: &Corpus, name: &str, text: usize, solution: usize) -> anyhow::Result<Vec<Case>> {
    corpus.read(format!("variants/{name}"), |line| {
        let field = |at| line.split('\t').nth(at).map(str::to_owned).context("too few columns");
        let case = Case { id: field(0)?, text: field(text)?, solution: field(solution)? };
        Ok((case.id != "id").then_some(case))
    })
}

fn tally(
    corpus: &mut Corpus,
    what: &str,
    cases: &[Case],
    test: impl Fn(&Case) -> anyhow::Result<()> + Sync,
) {
    let miss = |case: &Case| test(case).err().map(|error| format!("{}: {error}", case.id));
    let misses: Vec<String> = cases.par_iter().filter_map(miss).collect();
    corpus.tally(what, cases.len(), cases.len(), &misses);
}

fn read(text: &str) -> anyhow::Result<Board> {
    let mut boards = Reader::new(text.lines().map(str::to_owned)).flat_map(|block| block.boards());
    boards.next().context("no puzzle is found")?.map_err(|error| anyhow::Error::msg(error.message))
}

fn solves(case: &Case) -> anyhow::Result<()> {
    has_solution(&read(&case.text)?, case)
}

fn has_solution(board: &Board, case: &Case) -> anyhow::Result<()> {
    if let Some(rule) = board.unchecked_rules().next() {
        bail!("cannot check {rule}");
    }
    match solver::solve(&board.variant, &board.givens, &Cancel::NEVER)? {
        Solutions::One(solution) if solution.to_string() == case.solution => Ok(()),
        other => bail!("the solver finds {other:?}"),
    }
}
