//! Building the server and the extension.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Context;
use xshell::{Shell, cmd};

use crate::tools;

pub(crate) const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// For packages made to test or play with, which must not pass for those of a release.
pub(crate) const SCRATCH: &str = "target/packages";

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

/// A shell in the project's root.
pub(crate) fn shell() -> anyhow::Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    Ok(shell)
}

/// Builds the binary of `package` as `cargo install` would, and returns its path.
pub(crate) fn release(package: &str) -> anyhow::Result<PathBuf> {
    release_in(&shell()?, package, &[])
}

pub(crate) fn release_in(shell: &Shell, package: &str, flags: &[&str]) -> anyhow::Result<PathBuf> {
    let (cargo, format) = (env!("CARGO"), "--message-format=json-render-diagnostics");
    let messages =
        cmd!(shell, "{cargo} build --locked --release --package {package} {flags...} {format}")
            .read()?;
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    messages.lines().rev().find_map(executable).with_context(|| format!("{package} has no binary"))
}

/// A shell in `editors`, with Node and the npm packages at hand.
pub(crate) fn editors_shell() -> anyhow::Result<Shell> {
    let shell = shell()?;
    tools::NODE.provide(&shell)?;
    shell.change_dir("editors");
    let folder = shell.current_dir();
    if modified(&folder.join("node_modules/.package-lock.json"))
        < modified(&folder.join("package-lock.json"))
    {
        cmd!(shell, "{NPM} ci --no-audit --no-fund").run()?;
    }
    Ok(shell)
}

/// `None`, which is earlier than any time, if there is no such file.
pub(crate) fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|file| file.modified()).ok()
}

/// Packs the extension around `server`, in `folder` of the project. WebAssembly makes it universal.
pub(crate) fn extension(server: &Path, folder: &str) -> anyhow::Result<PathBuf> {
    let shell = editors_shell()?;
    let name = match server.extension().is_some_and(|extension| extension == "wasm") {
        true => format!("{}-universal", env!("CARGO_PKG_VERSION")),
        false => release_name(),
    };
    let vsix = shell.create_dir(root().join(folder))?.join(format!("sudoku-{name}.vsix"));
    cmd!(shell, "{NPM} run package -- {server} {vsix}").run()?;
    Ok(vsix)
}

/// Such as `0.1.0-linux-x86_64`.
pub(crate) fn release_name() -> String {
    format!("{}-{}-{}", env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH)
}
