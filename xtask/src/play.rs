//! `cargo xtask play`

use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::{build, dist, tools, web};

const CODE: &str = if cfg!(windows) { "code.cmd" } else { "code" };

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The editor to use [default: Neovim if it is there, else VS Code, else a Neovim installed under target/]
    #[arg(long, value_parser = ["nvim", "code"])]
    editor: Option<String>,
    /// Play in the browser instead
    #[arg(long, conflicts_with_all = ["editor", "difficulty", "file"])]
    web: bool,
    /// The level of the new game
    #[arg(long)]
    difficulty: Option<String>,
    /// A file to open, instead of a new game
    file: Option<std::path::PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if args.web {
        return play_in_browser();
    }
    let shell = build::shell()?;
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| shell.var_os(name).is_some());
    let has_neovim =
        tools::version(&shell, "nvim").is_some_and(|version| is_recent_neovim(&version));
    let use_code = match args.editor.as_deref() {
        Some(editor) => editor == "code",
        None => {
            !(has_terminal && has_neovim) && has_display && tools::version(&shell, CODE).is_some()
        }
    };
    if !use_code && !has_neovim {
        tools::NEOVIM
            .provide(&shell)
            .context("there is no editor to play in: install Neovim 0.11 or later, or VS Code")?;
    }

    let server = build::release("sudoku-lsp")?;
    if use_code {
        let vsix = build::extension(&server, build::SCRATCH)?;
        cmd!(shell, "{CODE} --install-extension {vsix} --force").run()?;
    } else if !has_terminal {
        return demonstrate(&shell, &server);
    }
    // Not through the shell, which would give the editor no terminal to read from.
    let mut play = Command::new(server);
    play.env("PATH", shell.var_os("PATH").unwrap_or_default()).args([
        "play",
        "--editor",
        if use_code { "code" } else { "nvim" },
    ]);
    play.args(args.difficulty.iter().flat_map(|level| ["--difficulty", level])).args(&args.file);
    ensure!(play.status()?.success(), "the game could not be opened");
    Ok(())
}

/// The relay serves the page, on its usual port: a browser keeps games by address.
fn play_in_browser() -> anyhow::Result<()> {
    let site = web::site(&web::modules()?, dist::FOLDER)?;
    let mut serve = Command::new(build::release("sudoku-lsp")?);
    let mut relay = serve.arg("serve").arg("--site").arg(site).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(relay.stdout.take().context("the relay has no output")?).lines();
    if let Some(address) = lines.next().transpose()? {
        println!("The page is at {address} until you press Ctrl+C.");
        if let Err(error) = webbrowser::open(&address) {
            println!("Open that yourself, since no browser could be started: {error}");
        }
    }
    ensure!(relay.wait()?.success(), "the page could not be served");
    Ok(())
}

/// Plays a short game in headless Neovim, away from the user's own history.
pub(crate) fn demonstrate(shell: &Shell, server: &Path) -> anyhow::Result<()> {
    let data = shell.create_temp_dir()?;
    let nvim = cmd!(shell, "nvim --clean -n --headless -l xtask/demo.lua");
    Ok(nvim.env("SUDOKU_LSP_SERVER", server).env("SUDOKU_LSP_DATA", data.path()).run()?)
}

fn is_recent_neovim(version: &str) -> bool {
    let mut numbers = version
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|number| number.parse::<u32>().ok());
    (numbers.next(), numbers.next()) >= (Some(0), Some(11))
}
