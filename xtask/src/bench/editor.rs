//! The language server, through its pipes: keystroke to diagnostics, memory and wake-ups.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::json;
use sudoku_engine::{Cancel, Cell, Grid, generate};
use sudoku_syntax::Board;
use sudoku_test_client::Client;
use tempfile::TempDir;

use super::process;
use super::race::median;

const URI: &str = "file:///bench.sudoku";
const COLLECTION: usize = 50_000;
const ROUNDS: usize = 2_000;
const EDITS: usize = 100_000;
const IDLE: Duration = Duration::from_secs(5);

/// A server with one document, in which a digit is typed and erased in turn.
struct Typist {
    client: Client,
    line: usize,
    column: usize,
    version: usize,
}

/// One build of the server, twice: with one game, and with a collection.
struct Entrant {
    one: Typist,
    many: Typist,
    /// Seconds for an empty request, and for a keystroke in each of the two.
    times: [Vec<f64>; 3],
    _data: TempDir,
}

pub(super) fn run(beside: Option<PathBuf>) -> anyhow::Result<()> {
    let binaries = [super::build_release("sudoku-lsp")?].into_iter().chain(beside);
    let recipe = generate::Recipe { blanks: Some(50), ..Default::default() };
    let puzzles = (0..COLLECTION as u64)
        .map(|seed| Ok(*generate::puzzle(&recipe, seed, &Cancel::NEVER)?.givens()));
    let puzzles: Vec<Grid> = puzzles.collect::<anyhow::Result<_>>()?;
    let entrants = binaries.map(|binary| Entrant::start(&binary, &puzzles));
    let mut entrants: Vec<_> = entrants.collect::<anyhow::Result<_>>()?;

    for _ in 0..ROUNDS {
        entrants.iter_mut().for_each(Entrant::time_round);
    }
    println!("median µs of {ROUNDS}, in turn");
    let names = ["empty request", "keystroke, one puzzle", "keystroke, in a collection"];
    for (index, name) in names.into_iter().enumerate() {
        row(name, &entrants, |it| Ok(median(it.times[index].clone()) * 1e6))?;
    }

    println!("resident MB");
    row(&format!("{COLLECTION} puzzles"), &entrants, |it| it.many.megabytes())?;
    row("one game", &entrants, |it| it.one.megabytes())?;
    for half in 1..=2 {
        for entrant in &mut entrants {
            (0..EDITS / 2).for_each(|_| _ = entrant.one.keystroke());
        }
        row(&format!("after {} more edits", half * EDITS / 2), &entrants, |it| it.one.megabytes())?;
    }

    let ours = &mut entrants[0].one.client;
    ours.request("sudoku/move", json!({ "uri": URI, "move": "pause" }));
    // Threads that were idle at the pause take ten seconds to retire.
    std::thread::sleep(Duration::from_secs(12));
    let before = process::wake_ups(ours.pid())?;
    std::thread::sleep(IDLE);
    println!(
        "wake-ups in {} s of pause: {}",
        IDLE.as_secs(),
        process::wake_ups(ours.pid())? - before
    );
    Ok(())
}

/// Our figure, then the other build's, with ours as a multiple of it.
fn row(
    name: &str,
    entrants: &[Entrant],
    measure: impl Fn(&Entrant) -> anyhow::Result<f64>,
) -> anyhow::Result<()> {
    let figures: Vec<f64> = entrants.iter().map(measure).collect::<anyhow::Result<_>>()?;
    let beside =
        figures.get(1).map(|other| format!("  beside {other:6.1}  {:.2}×", figures[0] / other));
    println!("  {name:28}{:6.1}{}", figures[0], beside.unwrap_or_default());
    Ok(())
}

impl Entrant {
    fn start(binary: &Path, puzzles: &[Grid]) -> anyhow::Result<Entrant> {
        let data = tempfile::tempdir()?;
        let one = Typist::open(binary, data.path(), &puzzles[..1])?;
        let many = Typist::open(binary, data.path(), puzzles)?;
        Ok(Entrant { one, many, times: Default::default(), _data: data })
    }

    /// Each timing follows an untimed request, or the first would pay for waking the server.
    fn time_round(&mut self) {
        self.one.empty_request();
        self.times[0].push(timed(|| self.one.empty_request()));
        self.times[1].push(self.one.keystroke());
        self.many.empty_request();
        self.times[2].push(self.many.keystroke());
    }
}

impl Typist {
    /// Types in the first blank of the middle puzzle.
    fn open(binary: &Path, data: &Path, puzzles: &[Grid]) -> anyhow::Result<Typist> {
        let texts: Vec<_> =
            puzzles.iter().map(|&givens| Board::game(givens).lines().join("\n") + "\n\n").collect();
        let middle = puzzles.len() / 2;
        let cell: Cell = (!puzzles[middle].filled()).first().context("the puzzle has no blank")?;
        let above: usize = texts[..middle].iter().map(|text| text.lines().count()).sum();
        let (line, column) =
            (above + 3 + cell.row() + cell.row() / 3, 2 + 2 * (cell.column() + cell.column() / 3));
        let mut client = Client::spawn(binary, data);
        client.initialize(json!({ "capabilities": { "experimental": { "sudoku": true } } }));
        let document =
            json!({ "uri": URI, "languageId": "sudoku", "version": 0, "text": texts.concat() });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }));
        client.wait_for("textDocument/publishDiagnostics");
        client.wait_for("sudoku/stateChanged");
        Ok(Typist { client, line, column, version: 0 })
    }

    /// A request that the server answers without looking at anything.
    fn empty_request(&mut self) {
        let id = self.client.ask("nothing", json!({}));
        self.client.response(id);
    }

    /// Returns the seconds until the diagnostics came. The digits take turns, so most conflict.
    fn keystroke(&mut self) -> f64 {
        self.version += 1;
        let text = if self.version.is_multiple_of(2) {
            ".".to_owned()
        } else {
            (self.version / 2 % 9 + 1).to_string()
        };
        let at = |character| json!({ "line": self.line, "character": character });
        let change = json!({ "range": { "start": at(self.column), "end": at(self.column + 1) }, "text": text });
        let params = json!({ "textDocument": { "uri": URI, "version": self.version }, "contentChanges": [change] });
        let seconds = timed(|| {
            self.client.notify("textDocument/didChange", params);
            self.client.wait_for("textDocument/publishDiagnostics");
        });
        self.client.wait_for("sudoku/stateChanged");
        seconds
    }

    fn megabytes(&self) -> anyhow::Result<f64> {
        process::megabytes(self.client.pid(), "VmRSS:")
    }
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}
