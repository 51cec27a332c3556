//! The language server, through its pipes: keystroke to diagnostics, memory and wake-ups.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::json;
use sudoku_engine::{Cancel, Cell, Grid, generate};
use sudoku_syntax::Board;
use sudoku_test_client::Client;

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

pub(super) fn run() -> anyhow::Result<()> {
    let binary = super::build_release("sudoku-lsp")?;
    let data = tempfile::tempdir()?;
    let recipe = generate::Recipe { blanks: Some(50), ..Default::default() };
    let puzzles = (0..COLLECTION as u64)
        .map(|seed| Ok(*generate::puzzle(&recipe, seed, &Cancel::NEVER)?.givens()));
    let puzzles: Vec<Grid> = puzzles.collect::<anyhow::Result<_>>()?;

    let mut one = Typist::open(&binary, data.path(), &puzzles[..1])?;
    let mut many = Typist::open(&binary, data.path(), &puzzles)?;
    let mut times: [Vec<f64>; 3] = Default::default();
    for _ in 0..ROUNDS {
        // Each timing follows an untimed request, or the first would pay for waking the server.
        one.empty_request();
        times[0].push(timed(|| one.empty_request()));
        times[1].push(one.keystroke());
        many.empty_request();
        times[2].push(many.keystroke());
    }
    let [empty, small, large] = times.map(|times| median(times) * 1e6);
    println!("median of {ROUNDS}, in turn");
    println!("  empty request                 {empty:5.0} µs");
    println!(
        "  keystroke, one puzzle         {small:5.0} µs  {:.2}× the empty request",
        small / empty
    );
    println!(
        "  keystroke, {COLLECTION} puzzles      {large:5.0} µs  {:.2}× one puzzle",
        large / small
    );

    println!("resident memory");
    println!("  {COLLECTION} puzzles                 {:5.1} MB", many.megabytes()?);
    drop(many);
    println!("  one game                      {:5.1} MB", one.megabytes()?);
    for half in 1..=2 {
        (0..EDITS / 2).for_each(|_| _ = one.keystroke());
        println!("  after {:6} more edits       {:5.1} MB", half * EDITS / 2, one.megabytes()?);
    }

    one.client.request("sudoku/move", json!({ "uri": URI, "move": "pause" }));
    // Threads that were idle at the pause take ten seconds to retire.
    std::thread::sleep(Duration::from_secs(12));
    let before = one.wake_ups()?;
    std::thread::sleep(IDLE);
    println!("wake-ups in {} s of pause        {:5}", IDLE.as_secs(), one.wake_ups()? - before);
    Ok(())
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
        client.initialize(json!({ "capabilities": {} }));
        let document =
            json!({ "uri": URI, "languageId": "sudoku", "version": 0, "text": texts.concat() });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }));
        client.wait_for("textDocument/publishDiagnostics");
        client.wait_for("sudoku/stateChanged");
        Ok(Typist { client, line, column, version: 0 })
    }

    /// A request that the server answers without looking at anything.
    fn empty_request(&mut self) {
        let id = self.client.ask("$/nothing", json!({}));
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
        Ok(status_field(format!("/proc/{}/status", self.client.pid()).as_ref(), "VmRSS:")? as f64
            / 1024.0)
    }

    fn wake_ups(&self) -> anyhow::Result<u64> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.client.pid()))?;
        threads
            .map(|thread| status_field(&thread?.path().join("status"), "voluntary_ctxt_switches:"))
            .sum()
    }
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn status_field(path: &Path, name: &str) -> anyhow::Result<u64> {
    let status =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.with_context(|| format!("{} has no {name}", path.display()))?.parse()?)
}
