//! `cargo xtask test`

use anyhow::{Context, ensure};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::build::{self, NPM};
use crate::{dist, play, tools, web};

const CARGO: &str = env!("CARGO");
const LUA: [&str; 4] = ["editors/nvim", "plugin", "tests/nvim", "xtask"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only these parts
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Part {
    /// Linters and type checkers
    Lint,
    /// Unit and property tests, and the binary over its pipes
    Rust,
    /// The tree-sitter grammar
    Grammar,
    /// The plugin in headless Neovim, oldest and newest, and Helix
    Neovim,
    /// The packaged extension in real VS Code, and a live game with Neovim and the page
    Vscode,
    /// The web page in Chromium, within its download budget
    Web,
    /// The universal extension in both of VS Code's extension hosts
    Universal,
    /// One game in desktop VS Code. It needs a download and a display, so it runs only when named
    Desktop,
}

/// A part that fails does not stop the others, so that one run shows all that is wrong.
pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut failed = Vec::new();
    let usual = Part::value_variants().iter().copied().filter(|&part| part != Part::Desktop);
    for part in if args.parts.is_empty() { usual.collect() } else { args.parts } {
        let shell = build::shell()?;
        let data = shell.create_temp_dir()?;
        shell.set_var("SUDOKU_LSP_DATA", data.path());
        let result = match part {
            Part::Lint => lint(&shell),
            Part::Rust => {
                cmd!(shell, "{CARGO} test --locked --workspace").run().map_err(Into::into)
            }
            Part::Grammar => grammar(&shell),
            Part::Neovim => neovim(&shell),
            Part::Vscode => vscode(),
            Part::Web => page(),
            Part::Universal => universal(),
            Part::Desktop => desktop(),
        };
        failed.extend(result.err().map(|error| format!("{part:?}: {error:#}")));
    }
    ensure!(failed.is_empty(), "these parts failed:\n{}", failed.join("\n"));
    Ok(())
}

fn lint(shell: &Shell) -> anyhow::Result<()> {
    for tool in
        [tools::STYLUA, tools::SELENE, tools::LUA_LANGUAGE_SERVER, tools::ACTIONLINT, tools::NEOVIM]
    {
        tool.provide(shell)?;
    }
    for manifest in ["Cargo.toml", "fuzz/Cargo.toml"] {
        cmd!(shell, "{CARGO} fmt --all --check --manifest-path {manifest}").run()?;
        cmd!(shell, "{CARGO} clippy --locked --workspace --all-targets --manifest-path {manifest} -- -D warnings").run()?;
    }
    cmd!(shell, "stylua --check {LUA...}").run()?;
    cmd!(shell, "selene {LUA...}").run()?;
    let print_runtime = "lua io.write(vim.env.VIMRUNTIME)";
    let runtime = cmd!(shell, "nvim --clean --headless -c {print_runtime} -c quit").read()?;
    let logs = shell.create_temp_dir()?;
    let logs = logs.path();
    cmd!(shell, "lua-language-server --check editors/nvim --checklevel=Warning --logpath={logs}")
        .env("VIMRUNTIME", runtime)
        .run()?;
    let workflows = shell.read_dir(".github/workflows")?;
    cmd!(shell, "actionlint {workflows...}").run()?;
    let editors = build::editors_shell()?;
    Ok(cmd!(editors, "{NPM} run lint").run()?)
}

fn grammar(shell: &Shell) -> anyhow::Result<()> {
    tools::TREE_SITTER.provide(shell)?;
    tools::NODE.provide(shell)?;
    shell.change_dir("grammars/tree-sitter");
    let committed = shell.read_file("src/parser.c")?;
    cmd!(shell, "tree-sitter generate").run()?;
    ensure!(
        shell.read_file("src/parser.c")? == committed,
        "the parser was stale, and has been generated anew"
    );
    Ok(cmd!(shell, "tree-sitter test").run()?)
}

/// Runs the server out of its archive, so that the archive is tested too.
fn neovim(shell: &Shell) -> anyhow::Result<()> {
    let archive = dist::archive(&build::release("sudoku-lsp")?, build::SCRATCH)?;
    let unpacked = shell.create_temp_dir()?;
    let folder = unpacked.path();
    cmd!(shell, "tar -xzf {archive} -C {folder} --strip-components=1").run()?;
    let server = folder.join("sudoku-lsp");
    shell.set_var("SUDOKU_LSP_SERVER", &server);
    for tool in [tools::TREE_SITTER, tools::HELIX, tools::TMUX] {
        tool.provide(shell)?;
    }
    for neovim in [tools::OLDEST_NEOVIM, tools::NEOVIM] {
        neovim.provide(shell)?;
        // Helix would take Cargo's variable for a sign that it runs from its own source tree.
        let tests = cmd!(shell, "nvim --clean -n --headless -l tests/nvim/run.lua");
        tests.env_remove("CARGO_MANIFEST_DIR").run()?;
    }
    play::demonstrate(shell, &server).context("the demonstration game failed")
}

fn desktop() -> anyhow::Result<()> {
    let vsix = build::extension(&dist::server()?, build::SCRATCH)?;
    let shell = build::editors_shell()?;
    Ok(cmd!(shell, "{NPM} run test:desktop").env("SUDOKU_VSIX", vsix).run()?)
}

fn vscode() -> anyhow::Result<()> {
    let shell = browser_shell()?;
    shell.set_var("SUDOKU_VSIX", build::extension(&build::release("sudoku-lsp")?, build::SCRATCH)?);
    for tool in [tools::CODE_SERVER, tools::NEOVIM] {
        tool.provide(&shell)?;
    }
    ["test:grammar", "test:unit", "test:vscode"]
        .iter()
        .try_for_each(|script| Ok(cmd!(shell, "{NPM} run {script}").run()?))
}

fn page() -> anyhow::Result<()> {
    let shell = browser_shell()?;
    Ok(cmd!(shell, "{NPM} run test:web").run()?)
}

fn universal() -> anyhow::Result<()> {
    let shell = browser_shell()?;
    tools::CODE_SERVER.provide(&shell)?;
    let vsix = build::extension(&web::modules()?.whole, build::SCRATCH)?;
    Ok(cmd!(shell, "{NPM} run test:universal").env("SUDOKU_VSIX", vsix).run()?)
}

/// A shell for tests that drive Chromium, with the site and a native server at hand.
fn browser_shell() -> anyhow::Result<Shell> {
    let shell = build::editors_shell()?;
    tools::provide_chromium(&shell)?;
    shell.set_var("SUDOKU_LSP_SERVER", build::release("sudoku-lsp")?);
    shell.set_var("SUDOKU_SITE", web::site(&web::modules()?, build::SCRATCH)?);
    Ok(shell)
}
