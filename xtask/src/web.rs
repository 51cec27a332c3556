//! Building the server as WebAssembly, and the site around it.

use std::path::{Path, PathBuf};

use xshell::cmd;

use crate::build::{self, NPM, root};
use crate::tools;

const TARGET: &str = "wasm32-unknown-unknown";
/// Apart from the native build, whose compiler may be another.
const FOLDER: &str = "target/wasm";
/// gzip gains more from like functions that stand side by side than from passes that merge them.
const FOR_GZIP: [&str; 6] = [
    "--one-caller-inline-max-function-size=0",
    "--reorder-functions-by-name",
    "--skip-pass=code-folding",
    "--skip-pass=const-hoisting",
    "--skip-pass=local-cse",
    "--skip-pass=merge-similar-functions",
];

pub(crate) struct Modules {
    /// It cannot print.
    pub(crate) lean: PathBuf,
    pub(crate) whole: PathBuf,
}

pub(crate) fn modules() -> anyhow::Result<Modules> {
    let shell = build::shell()?;
    tools::WASM_RUST.provide(&shell)?;
    tools::BINARYEN.provide(&shell)?;
    cmd!(shell, "cargo build --locked --package sudoku-wasm --profile web --target {TARGET} --target-dir {FOLDER}")
        .env_remove("RUSTC")
        .run()?;
    let shrink = |name: &str| -> anyhow::Result<PathBuf> {
        let built = root().join(FOLDER).join(TARGET).join("web").join(name);
        let shrunk = root().join(FOLDER).join(name);
        if build::modified(&shrunk) < build::modified(&built) {
            cmd!(shell, "wasm-opt {built} -Oz {FOR_GZIP...} --strip-producers --output {shrunk}")
                .run()?;
        }
        Ok(shrunk)
    };
    Ok(Modules { lean: shrink("lean.wasm")?, whole: shrink("whole.wasm")? })
}

/// Leaves it in `web`, under `folder` of the project. It fails if the first download is too large.
pub(crate) fn site(
    Modules { lean, whole }: &Modules,
    folder: impl AsRef<Path>,
) -> anyhow::Result<PathBuf> {
    let (shell, site) = (build::editors_shell()?, root().join(folder).join("web"));
    shell.remove_path(&site)?;
    cmd!(shell, "{NPM} run site -- {lean} {whole} {site}").run()?;
    Ok(site)
}
