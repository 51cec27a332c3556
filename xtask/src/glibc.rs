//! Building the Linux binary so that it starts wherever VS Code does.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::{build, tools};

/// The oldest glibc that VS Code runs on.
const OLDEST: [u32; 2] = [2, 28];

/// Links against conda-forge's copy of an old glibc, and checks what the binary asks for.
pub(crate) fn portable_server() -> anyhow::Result<PathBuf> {
    let (shell, arch) = (build::shell()?, std::env::consts::ARCH);
    tools::OLD_GLIBC.provide(&shell)?;
    let gcc = format!("{arch}-conda-linux-gnu-gcc");
    // The specs that it is installed with would write its own folder into the binary's search path.
    let specs = build::root().join("target/tools/gcc.specs");
    shell.write_file(&specs, cmd!(shell, "{gcc} -dumpspecs").output()?.stdout)?;
    shell.set_var(format!("CC_{arch}_unknown_linux_gnu"), &gcc);
    let flags = format!("-Clinker={gcc}\x1f-Clink-arg=-specs={}", specs.display());
    shell.set_var("CARGO_ENCODED_RUSTFLAGS", flags);
    let target = format!("--target={arch}-unknown-linux-gnu");
    let server = build::release_in(&shell, "sudoku-lsp", &[&target])?;
    check(&shell, &server)?;
    Ok(server)
}

fn check(shell: &Shell, server: &Path) -> anyhow::Result<()> {
    let headers = cmd!(shell, "readelf --dynamic --version-info {server}").read()?;
    ensure!(!headers.contains("PATH)"), "the binary looks for libraries in the build's folders");
    let needed = newest_version(&headers).context("the binary names no version of glibc")?;
    let [needed_name, oldest_name] =
        [needed, OLDEST].map(|[major, minor]| format!("{major}.{minor}"));
    ensure!(
        needed <= OLDEST,
        "the binary needs glibc {needed_name}, and must run on {oldest_name}"
    );
    eprintln!("The binary needs glibc {needed_name}");
    Ok(())
}

fn newest_version(headers: &str) -> Option<[u32; 2]> {
    let version = |word: &str| {
        let mut numbers = word.strip_prefix("GLIBC_")?.split('.').map(str::parse);
        Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
    };
    headers.split_whitespace().filter_map(version).max()
}

#[test]
fn versions_compare_as_numbers() {
    let headers = "Name: GLIBC_2.2.5 Name: GLIBC_2.34 Name: GLIBC_2.9 Name: GCC_4.2.0";
    assert_eq!(newest_version(headers), Some([2, 34]));
}
