//! The largest inputs that the limits allow, under a cap on the address space. Needs Linux.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::ensure;
use serde_json::json;
use sudoku_engine::{Cancel, Grid, generate};
use sudoku_syntax::Board;
use sudoku_test_client::Client;

use super::process::megabytes;

const CAP_BYTES: usize = 256_000_000;
const URI: &str = "file:///bench.sudoku";
const MIB: usize = 1 << 20;

pub(super) fn run() -> anyhow::Result<()> {
    let binary = super::build_release("sudoku-lsp")?;
    let recipe = generate::Recipe { blanks: Some(50), ..Default::default() };
    let givens = *generate::puzzle(&recipe, 1, &Cancel::NEVER)?.givens();
    let (line, grid) = (format!("{givens}\n"), Board::game(givens).lines().join("\n") + "\n\n");
    let conflicts = "1".repeat(81) + "\n";
    let filling = |text: &str, bytes: usize| text.repeat(bytes / text.len());
    let wrapped = |open: &str, item: &str, close: &str| {
        format!("{open}{}{close}", filling(item, 16 * MIB - 100))
    };
    let json = wrapped("[", &format!("{},\n", rows(&givens)), &format!("{}]", rows(&givens)));
    let xml = wrapped("<opensudoku>\n", &game_element(&givens), "</opensudoku>");

    println!("peak memory, under a cap of {} MB", CAP_BYTES / 1_000_000);
    for (name, text) in [
        ("5,000 lines full of conflicts", conflicts.repeat(5000)),
        ("50,000 grids", grid.repeat(50_000)),
        ("48 MiB of grids", filling(&grid, 48 * MIB)),
        ("48 MiB of one-line puzzles", filling(&line, 48 * MIB)),
        ("48 MiB of conflicts", filling(&conflicts, 48 * MIB)),
        ("16 MiB of JSON", json.clone()),
        ("16 MiB of XML", xml.clone()),
    ] {
        println!("  editor, {name:32}{:5.0} MB", in_editor(&binary, &text)?);
    }
    for (name, text) in [("16 MiB of JSON", json), ("16 MiB of XML", xml)] {
        convert(&binary, &text)?;
        println!("  convert, {name:31}  fits");
    }
    // Last, since it takes minutes.
    let blank = in_editor(&binary, &"\n".repeat(48 * MIB))?;
    println!("  editor, {:32}{blank:5.0} MB", "48 MiB of line ends");
    Ok(())
}

fn rows(givens: &Grid) -> String {
    let digits: Vec<u8> = givens.to_string().bytes().map(|b| b.saturating_sub(b'0')).collect();
    json!(digits.chunks(9).collect::<Vec<_>>()).to_string()
}

fn game_element(givens: &Grid) -> String {
    format!("<game data=\"{}\"/>\n", givens.to_string().replace('.', "0"))
}

fn capped(binary: &Path) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("ulimit -v {} && exec \"$0\" \"$@\"", CAP_BYTES / 1024)])
        .arg(binary);
    command
}

/// Opens the text, asks what an editor would, and types in it.
fn in_editor(binary: &Path, text: &str) -> anyhow::Result<f64> {
    let data = tempfile::tempdir()?;
    let mut client = Client::start(capped(binary), data.path());
    let document = json!({ "publishDiagnostics": { "relatedInformation": true } });
    client.initialize(json!({ "capabilities": { "textDocument": document } }));
    let document = json!({ "uri": URI, "languageId": "sudoku", "version": 0, "text": text });
    client.notify("textDocument/didOpen", json!({ "textDocument": document }));
    client.wait_for("textDocument/publishDiagnostics");
    for method in ["documentSymbol", "foldingRange", "codeLens", "semanticTokens/full"] {
        let params = json!({ "textDocument": { "uri": URI } });
        let answer = client.request(&format!("textDocument/{method}"), params);
        ensure!(!answer.is_null(), "the document was refused: {:?}", client.unread);
    }
    let at = |line| json!({ "line": line, "character": 0 });
    let change = json!({ "range": { "start": at(1), "end": at(2) }, "text": "" });
    let document = json!({ "uri": URI, "version": 1 });
    let params = json!({ "textDocument": document, "contentChanges": [change] });
    client.notify("textDocument/didChange", params);
    client.wait_for("textDocument/publishDiagnostics");
    client.request("sudoku/state", json!({ "uri": URI }));
    megabytes(client.pid(), "VmHWM:")
}

fn convert(binary: &Path, text: &str) -> anyhow::Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, text)?;
    let mut command = capped(binary);
    command.args(["convert", "--to", "line"]).arg(file.path()).stdout(Stdio::null());
    let status = command.status()?;
    ensure!(status.success(), "convert ended with {status}");
    Ok(())
}
