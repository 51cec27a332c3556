//! `sudoku-lsp play`

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, bail, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use sudoku_engine::generate::Recipe;
use sudoku_engine::{Cancel, Difficulty};
use sudoku_ide::NewPuzzle;
use sudoku_syntax::{Decoder, Reader, Span};

use super::options;
use super::status::{Status, say};
use crate::data;

static PLUGIN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/editors/nvim");
const EXTENSION_ID: &str = "sudoku-lsp.sudoku";
const CODE: &str = if cfg!(windows) { "code.cmd" } else { "code" };

/// Run before the user's configuration, and again after it, since a plugin manager may reset the
/// runtime path. The folder comes by the environment, so that no name needs escaping.
const LOAD_PLUGIN: &str = "lua vim.opt.rtp:prepend((vim.env.SUDOKU_LSP_PLUGIN:gsub(',', '\\\\,')))";

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to open; if it is missing or empty it gets a new game [default: the start screen, with your unfinished games]
    file: Option<PathBuf>,
    /// Start a new game at this level [default for an empty file: normal]
    #[arg(long, ignore_case = true, value_parser = options::difficulty())]
    difficulty: Option<Difficulty>,
    /// The editor to use [default: Neovim if it is there, else VS Code]
    #[arg(long)]
    editor: Option<Editor>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Editor {
    Nvim,
    Code,
}

pub(super) fn run(args: Args) -> anyhow::Result<Status> {
    let (kind, mut editor) = match args.editor {
        Some(Editor::Nvim) => neovim()?,
        Some(Editor::Code) => vs_code()?,
        None => neovim().or_else(|first| {
            vs_code().with_context(|| format!("no editor to play in: {first:#}"))
        })?,
    };
    let is_start_screen = args.file.is_none() && args.difficulty.is_none();
    let file = if is_start_screen {
        data::create_game_file("")?
    } else {
        game_file(args.file, args.difficulty)?
    };
    match (kind, first_open_cell(&file)) {
        (Editor::Nvim, _) if is_start_screen => editor.args(["-c", "Sudoku board"]).arg(&file),
        // The cursor starts in the grid, where keys play, and not in a header that they would spoil.
        (Editor::Code, Some(at)) => {
            editor.arg("--goto").arg(format!("{}:{}:{}", file.display(), at.line + 1, at.start + 1))
        }
        _ => editor.arg(&file),
    };
    let status = editor.status().context("cannot start the editor")?;
    // `code` returns at once, and its file is still to be played in.
    let is_unused = file.metadata().is_ok_and(|found| found.len() == 0);
    if is_start_screen && is_unused && matches!(kind, Editor::Nvim) {
        _ = fs::remove_file(&file);
    }
    ensure!(status.success(), "the editor ended with {status}");
    Ok(Status::Fine)
}

fn game_file(file: Option<PathBuf>, difficulty: Option<Difficulty>) -> anyhow::Result<PathBuf> {
    let new_game = || -> anyhow::Result<String> {
        let puzzle = NewPuzzle {
            recipe: Recipe { difficulty, ..Recipe::default() },
            seed: rand::random(),
            ..NewPuzzle::default()
        };
        Ok(puzzle.generate(&Cancel::NEVER)?.lines().join("\n") + "\n")
    };
    let Some(file) = file else { return data::create_game_file(&new_game()?) };
    match file.metadata() {
        Ok(found) if found.is_dir() => bail!("{} is a folder", file.display()),
        Ok(found) if found.len() > 0 => {
            difficulty.inspect(|_| {
                say(format_args!(
                    "note: {} is not empty, so --difficulty has no effect",
                    file.display()
                ))
            });
        }
        _ => fs::write(&file, new_game()?)
            .with_context(|| format!("cannot write {}", file.display()))?,
    }
    // An absolute path cannot be taken for an option.
    Ok(std::path::absolute(file)?)
}

/// Its line and byte. The first block starts the file, so its lines are the file's.
fn first_open_cell(file: &Path) -> Option<Span> {
    let block = Reader::new(Decoder::new(fs::File::open(file).ok()?)).next()?;
    let tokens = block.layout()?.rows.iter().flat_map(|row| &row.tokens);
    tokens.min_by_key(|token| token.content.value.is_some()).map(|token| token.span)
}

fn neovim() -> anyhow::Result<(Editor, Command)> {
    let version =
        output("nvim", "--version").context("Neovim is not on the PATH; install 0.11 or later")?;
    let version = version.lines().next().unwrap_or_default();
    let numbers: Vec<u32> =
        version.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
    ensure!(
        !matches!(numbers[..], [0, 0..=10, ..]),
        "{version} is too old; install Neovim 0.11 or later"
    );
    let mut nvim = Command::new("nvim");
    nvim.env("SUDOKU_LSP_SERVER", std::env::current_exe()?)
        .env("SUDOKU_LSP_PLUGIN", unpack_plugin()?);
    let after = format!(
        "{LOAD_PLUGIN} vim.cmd.runtime('plugin/sudoku.lua') if vim.bo.filetype ~= 'sudoku' then vim.bo.filetype = 'sudoku' end"
    );
    nvim.args(["--cmd", LOAD_PLUGIN, "-c", &after]);
    Ok((Editor::Nvim, nvim))
}

fn vs_code() -> anyhow::Result<(Editor, Command)> {
    let extensions =
        output(CODE, "--list-extensions").context("VS Code's `code` command is not on the PATH")?;
    if !extensions.lines().any(|id| id.trim() == EXTENSION_ID) {
        say(
            "note: VS Code needs the Sudoku extension. Install its .vsix with `code --install-extension FILE`; \
             `cargo xtask dist` builds one in target/dist",
        );
    }
    Ok((Editor::Code, Command::new(CODE)))
}

fn output(program: &str, argument: &str) -> Option<String> {
    let output = Command::new(program).arg(argument).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Into a folder named by its contents, so that releases never mix their files.
fn unpack_plugin() -> anyhow::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    hash(&PLUGIN, &mut hasher);
    let folder = data::folder()?.join(format!("nvim/{:016x}", hasher.finish()));
    if !folder.exists() {
        let partial = folder.with_extension(std::process::id().to_string());
        let unpack = |to: &Path| {
            fs::create_dir_all(to)
                .and_then(|()| PLUGIN.extract(to))
                .and_then(|()| fs::rename(to, &folder))
        };
        let unpacked = unpack(&partial).or_else(|error| {
            if folder.exists() { fs::remove_dir_all(&partial) } else { Err(error) }
        });
        unpacked.with_context(|| {
            format!("cannot unpack the Neovim plugin into {}", folder.display())
        })?;
    }
    Ok(folder)
}

fn hash(dir: &Dir<'_>, hasher: &mut DefaultHasher) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(dir) => hash(dir, hasher),
            DirEntry::File(file) => (file.path(), file.contents()).hash(hasher),
        }
    }
}
