//! Other people's files, and grids that broke other programs.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use sudoku_engine::variant::solver::{self, Solutions};
use sudoku_engine::{Cancel, Cell, Grid, logic};
use sudoku_ide::{Code, Move, View};
use sudoku_syntax::{Board, Decoder, Reader, SyntaxError};

use super::Corpus;

/// Each row names a file, its number of puzzles, the first one's givens, and what a solver makes of those.
pub(super) fn samples(corpus: &mut Corpus) -> anyhow::Result<()> {
    each_row(corpus, "formats/expected.tsv", "files read rightly, or refused by name", sample)
}

/// Each row names a file from a bug report, and the givens in it or a word that its refusal has.
pub(super) fn reports(corpus: &mut Corpus) -> anyhow::Result<()> {
    each_row(corpus, "reports/expected.tsv", "files that other programs misread", report)
}

/// Each row holds givens, and the right result in words.
pub(super) fn hard_inputs(corpus: &mut Corpus) -> anyhow::Result<()> {
    each_row(corpus, "hard-inputs.tsv", "grids that broke other programs", |_, row| hard_input(row))
}

/// Every row of the table, after its heading, must pass.
fn each_row(
    corpus: &mut Corpus,
    table: &str,
    what: &str,
    check: fn(&Corpus, &[String]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let rows = corpus
        .read(table, |line| Ok(Some(line.split('\t').map(str::to_owned).collect::<Vec<_>>())))?;
    let rows = &rows[1..];
    let miss = |row: &Vec<String>| check(corpus, row).err().map(|e| format!("{}: {e:#}", row[0]));
    let misses: Vec<_> = rows.iter().filter_map(miss).collect();
    corpus.tally(what, rows.len(), rows.len(), &misses);
    Ok(())
}

fn boards(path: &Path) -> anyhow::Result<Vec<Result<Board, SyntaxError>>> {
    let reader = Reader::new(Decoder::new(File::open(path)?)).relating();
    Ok(reader.flat_map(|block| block.boards()).collect())
}

fn report(corpus: &Corpus, row: &[String]) -> anyhow::Result<()> {
    let [file, expected] = row else { bail!("the row does not have two columns") };
    let results = boards(&corpus.args.dir.join("reports").join(file))?.into_iter();
    let results: Vec<_> = results
        .map(|board| {
            board.map_or_else(|e| format!("refused: {}", e.message), |b| b.givens.to_string())
        })
        .collect();
    let found = results.join(" ");
    let is_right = match expected.strip_prefix("refuse:") {
        Some(word) => results.len() == 1 && found.starts_with("refused") && found.contains(word),
        None => found == *expected,
    };
    ensure!(is_right, "read as: {found}");
    Ok(())
}

fn sample(corpus: &Corpus, row: &[String]) -> anyhow::Result<()> {
    let [file, count, givens, _, _, verdict, ..] = row else {
        bail!("the row has too few columns")
    };
    let boards = boards(&corpus.args.dir.join("formats").join(file))?;
    let first = boards.first().context("no puzzle was found")?;

    // What a refusal has to mention.
    let size = givens.len().isqrt();
    let cause = match givens.strip_prefix("error: ") {
        Some(cause) => Some(cause.replace(" fields", "")),
        None if file.contains("triples") => Some("coordinate triples".to_owned()),
        None => (size != 9).then(|| format!("{size}×{size}")),
    };
    let board = match (first, cause) {
        (Ok(board), None) => board,
        (Ok(board), Some(cause)) => bail!("read as {}, instead of: {cause}", board.givens),
        (Err(error), cause) => {
            // One table counts a row's fields, where we count its cells.
            let cause =
                cause.map(|cause| cause.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned());
            ensure!(
                cause.is_some_and(|cause| error.message.to_lowercase().contains(&cause)),
                "{}",
                error.message
            );
            return Ok(());
        }
    };
    ensure!(board.givens.to_string() == *givens, "read as {}", board.givens);
    let read = boards.iter().filter(|board| board.is_ok()).count();
    ensure!(
        read == boards.len() && read.to_string() == *count,
        "read {read} puzzles of {}",
        boards.len()
    );
    let found = match solver::solve(&board.variant, &board.givens, &Cancel::NEVER)? {
        Solutions::One(_) => "unique",
        Solutions::Many => "multiple",
        Solutions::None if board.variant.allows(&board.givens) => "none",
        Solutions::None => "conflict",
    };
    ensure!(verdict.starts_with(found), "the solver says: {found}");
    Ok(())
}

fn hard_input(row: &[String]) -> anyhow::Result<()> {
    let [givens, expected, ..] = row else { bail!("the row has too few columns") };
    let grid: Grid = givens.parse()?;
    let named_cells: Vec<Cell> =
        expected.split([' ', ',', ';']).filter_map(Cell::from_name).collect();
    let mut ratings = Vec::new();
    for turned in rotations(grid) {
        let view =
            View::new(Reader::new([turned.to_string()].into_iter()).next().context("no block")?);
        let findings = view.findings();
        let has = |code: Code, words: &str| {
            findings.iter().any(|f| f.code == code && f.message.contains(words))
        };
        let hint =
            || sudoku_ide::make(&view, &Move::Hint { stage: None, choice: None }, &Cancel::NEVER);
        match expected.split([',', ';']).next().unwrap_or_default() {
            "no solution" => ensure!(has(Code::NoSolution, ""), "{findings:?}"),
            "one rating" => ratings.push(logic::rate(view.puzzle()?, &Cancel::NEVER)?.rating),
            count if count.ends_with(" solutions") => {
                let count = count.trim_start_matches("several");
                ensure!(
                    has(Code::MultipleSolutions, &format!("{count}: a clue may be missing")),
                    "{findings:?}"
                );
                ensure!(
                    hint().is_err_and(|refusal| refusal.to_string().contains(count)),
                    "a hint was given"
                );
            }
            _ if expected.starts_with("conflicts at") => {
                let mut cells: Vec<_> = findings.iter().map(|finding| finding.cell).collect();
                cells.dedup();
                ensure!(
                    turned != grid
                        || cells.into_iter().eq(named_cells.iter().map(|&cell| Some(cell.into()))),
                    "{findings:?}"
                );
            }
            _ => bail!("no check is known for `{expected}`"),
        }
    }
    ensure!(ratings.iter().all(|rating| *rating == ratings[0]), "rated {ratings:?}");
    if let (Some((_, rest)), Some(&cell)) =
        (expected.split_once("unique with "), named_cells.last())
    {
        let mut completed = grid;
        completed[cell] = rest.chars().next().and_then(sudoku_engine::Digit::from_char);
        super::unique(&completed)?;
    }
    Ok(())
}

/// The grid in its four turns, then transposed and relabelled.
fn rotations(grid: Grid) -> impl Iterator<Item = Grid> {
    let turn =
        |grid: &Grid| Some(Grid::from_fn(|cell| grid[Cell::at(8 - cell.column(), cell.row())]));
    let relabel = |digit: sudoku_engine::Digit| sudoku_engine::Digit::from_index(8 - digit.index());
    let transposed = Grid::from_fn(|cell| grid[Cell::at(cell.column(), cell.row())].map(relabel));
    std::iter::successors(Some(grid), turn).take(4).chain([transposed])
}
