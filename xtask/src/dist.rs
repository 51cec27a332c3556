//! `cargo xtask dist`

use std::path::{Path, PathBuf};

use xshell::cmd;

use crate::{build, glibc, web};

pub(crate) const FOLDER: &str = "target/dist";

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "sudoku-lsp.bash"),
    ("zsh", "_sudoku-lsp"),
    ("fish", "sudoku-lsp.fish"),
    ("powershell", "_sudoku-lsp.ps1"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Build only this part
    part: Option<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// The archive and the .vsix for this platform
    Native,
    /// The web page and the universal .vsix
    Web,
}

pub(crate) fn run(Args { part }: Args) -> anyhow::Result<()> {
    let mut made = Vec::new();
    if part != Some(Part::Web) {
        let server = server()?;
        made.extend([archive(&server, FOLDER)?, build::extension(&server, FOLDER)?]);
    }
    if part != Some(Part::Native) {
        let modules = web::modules()?;
        made.extend([web::site(&modules, FOLDER)?, build::extension(&modules.whole, FOLDER)?]);
    }
    made.iter().for_each(|path| println!("{}", path.display()));
    Ok(())
}

/// The binary as it is released.
pub(crate) fn server() -> anyhow::Result<PathBuf> {
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        glibc::portable_server()
    } else {
        build::release("sudoku-lsp")
    }
}

/// The binary, its manual page, completions and licences, in one folder.
pub(crate) fn archive(server: &Path, destination: &str) -> anyhow::Result<PathBuf> {
    let shell = build::shell()?;
    let name = format!("sudoku-lsp-{}", build::release_name());
    let stage = shell.create_temp_dir()?;
    let folder = shell.create_dir(stage.path().join(&name))?;
    for file in
        [server, Path::new("README.md"), Path::new("LICENSE-MIT"), Path::new("LICENSE-APACHE")]
    {
        shell.copy_file(file, &folder)?;
    }
    shell.copy_file("server/syntax/fonts/OFL.txt", folder.join("LICENSE-FONT"))?;
    shell.write_file(folder.join("sudoku-lsp.1"), cmd!(shell, "{server} man").read()? + "\n")?;
    for (kind, file) in COMPLETIONS {
        shell.write_file(
            folder.join("completions").join(file),
            cmd!(shell, "{server} completions {kind}").read()? + "\n",
        )?;
    }
    let dist = shell.create_dir(destination)?;
    let (file, stage) = (format!("{name}.tar.gz"), stage.path());
    // By its bare name, because GNU tar takes `C:` for a host.
    shell.change_dir(&dist);
    cmd!(shell, "tar -czf {file} -C {stage} {name}").run()?;
    Ok(dist.join(file))
}
