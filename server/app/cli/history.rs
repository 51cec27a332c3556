//! `sudoku-lsp history`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use sudoku_game::{Archive, History};
use sudoku_history::Database;
use sudoku_syntax::as_utf8;

use super::destination::Writes;
use super::status::Status;
use crate::data;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write every game and drill as JSON
    Export(Writes<Export>),
    /// Add what an exported history has and this one lacks
    Import {
        /// From the web page, an editor or `history export`; `-` is standard input
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub(super) struct Export {}

pub(super) fn run(command: Command) -> anyhow::Result<Status> {
    match command {
        Command::Export(args) => args.run(|Export {}, out| {
            out.write_all(data::read_history(Database::archive)?.write().as_bytes())?;
            Ok(Status::Fine)
        }),
        Command::Import { file } => {
            let name = file.display();
            let text = read(&file).with_context(|| format!("cannot read {name}"))?;
            let archive = Archive::read(&text).map_err(|why| anyhow!("{name} {why}"))?;
            let mut history = Database::at(&data::history_file()?);
            let added = archive.add_to(&mut history)?;
            history.checkpoint();
            writeln!(io::stdout(), "{added}")?;
            Ok(Status::Fine)
        }
    }
}

fn read(file: &Path) -> io::Result<String> {
    let bytes: Box<dyn Read + Send> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    io::read_to_string(as_utf8(bytes).take(Archive::MAX_SIZE as u64 + 1))
}
