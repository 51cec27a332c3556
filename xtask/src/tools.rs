//! The programs that the tasks run. One that is missing comes from conda-forge, into `target/tools`.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, bail};
use xshell::{Shell, cmd};

use crate::build::root;

pub(crate) struct Tool {
    program: &'static str,
    /// Its conda-forge packages, with the versions that the project is tested with.
    package: &'static str,
    /// What `--version` must print for a copy on the PATH to be used instead.
    versions: &'static [&'static str],
}

const fn tool(
    program: &'static str,
    package: &'static str,
    versions: &'static [&'static str],
) -> Tool {
    Tool { program, package, versions }
}

pub(crate) const NEOVIM: Tool = tool("nvim", "nvim=0.12", &["NVIM v0.12"]);
pub(crate) const OLDEST_NEOVIM: Tool = tool("nvim", "nvim=0.11", &["NVIM v0.11"]);
pub(crate) const NODE: Tool = tool("node", "nodejs=22", &["v2"]);
pub(crate) const CODE_SERVER: Tool = tool("code-server", "code-server=4.114", &["4.114"]);
pub(crate) const HELIX: Tool = tool("hx", "helix=25.07", &["helix 25."]);
pub(crate) const TMUX: Tool = tool("tmux", "tmux", &["tmux 3."]);
// What these accept or generate changes between versions.
pub(crate) const TREE_SITTER: Tool = tool("tree-sitter", "tree-sitter-cli=0.26.7", &["0.26.7"]);
pub(crate) const STYLUA: Tool = tool("stylua", "stylua=2.5", &["stylua 2.5"]);
pub(crate) const SELENE: Tool = tool("selene", "selene=0.29", &["selene 0.29"]);
pub(crate) const LUA_LANGUAGE_SERVER: Tool =
    tool("lua-language-server", "lua-language-server=3.17", &["3.17"]);
pub(crate) const ACTIONLINT: Tool = tool("actionlint", "actionlint=1.7", &["1.7."]);
/// rustup's toolchain may lack the target, and a library must match its compiler.
pub(crate) const WASM_RUST: Tool =
    tool("cargo", "rust=1.96 rust-std-wasm32-unknown-unknown=1.96", &[]);
pub(crate) const BINARYEN: Tool = tool("wasm-opt", "binaryen=121", &["version 121"]);
/// A C compiler and linker with glibc 2.17, the oldest that Rust supports.
pub(crate) const OLD_GLIBC: Tool = if cfg!(target_arch = "aarch64") {
    tool(
        "aarch64-conda-linux-gnu-gcc",
        "gcc_impl_linux-aarch64=13 sysroot_linux-aarch64=2.17",
        &["conda-forge gcc 13"],
    )
} else {
    tool(
        "x86_64-conda-linux-gnu-gcc",
        "gcc_impl_linux-64=13 sysroot_linux-64=2.17",
        &["conda-forge gcc 13"],
    )
};

impl Tool {
    /// Makes the program the one that `shell` finds.
    pub(crate) fn provide(&self, shell: &Shell) -> anyhow::Result<()> {
        let program = self.program;
        if version(shell, program)
            .is_some_and(|found| self.versions.iter().any(|version| found.contains(version)))
        {
            return Ok(());
        }
        let prefix = root().join("target/tools").join(self.package.replace(['=', ' '], "-"));
        // A marker, because an install that was cut short leaves the folder behind.
        let done = prefix.join("installed");
        if !done.exists() {
            let package = self.package;
            let Some(conda) = ["micromamba", "mamba", "conda"]
                .into_iter()
                .find(|conda| version(shell, conda).is_some())
            else {
                bail!(
                    "`{program}` is needed, in the version of conda-forge's `{package}`. Install that and put it on the \
                     PATH, or install micromamba, and it will be fetched into target/tools"
                );
            };
            shell.remove_path(&prefix)?;
            let packages = package.split(' ');
            cmd!(shell, "{conda} create --yes --quiet --prefix {prefix} --override-channels --channel conda-forge {packages...}").run()?;
            shell.write_file(done, "")?;
        }
        let folders = if cfg!(windows) {
            vec![prefix.clone(), prefix.join("Library/bin")]
        } else {
            vec![prefix.join("bin")]
        };
        prepend_path(shell, folders)
    }
}

/// conda-forge has no Chromium, so this is the one tool that comes from the system.
pub(crate) fn provide_chromium(shell: &Shell) -> anyhow::Result<()> {
    if shell.var_os("CHROMIUM").is_some() || version(shell, "chromium").is_some() {
        return Ok(());
    }
    let is_root = cmd!(shell, "id -u").quiet().read().is_ok_and(|id| id == "0");
    if !is_root || version(shell, "apt-get").is_none() {
        bail!(
            "Chromium is needed: install it (`sudo apt-get install chromium`), or name its program in CHROMIUM"
        );
    }
    cmd!(shell, "apt-get update").run()?;
    let install =
        cmd!(shell, "apt-get install --yes chromium").env("DEBIAN_FRONTEND", "noninteractive");
    install.run().context("cannot install Chromium")
}

/// What the program prints for its version, if it can be run.
pub(crate) fn version(shell: &Shell, program: &str) -> Option<String> {
    let flag = if program == "tmux" { "-V" } else { "--version" };
    cmd!(shell, "{program} {flag}").quiet().ignore_stderr().read().ok()
}

fn prepend_path(shell: &Shell, folders: Vec<PathBuf>) -> anyhow::Result<()> {
    let old = shell.var_os("PATH").unwrap_or_default();
    shell.set_var("PATH", env::join_paths(folders.into_iter().chain(env::split_paths(&old)))?);
    Ok(())
}
