//! Where a command's results go: standard output, or a file that is replaced only on success.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::TempPath;

use super::status::{Status, say};

/// A command's own arguments, and `--output`.
#[derive(clap::Args)]
pub(super) struct Writes<A: clap::Args> {
    #[command(flatten)]
    args: A,
    /// Write to this file, which is replaced only if the command succeeds
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) struct Destination {
    stream: BufWriter<Box<dyn Write + Send>>,
    /// As the user named it. `None` for standard output.
    path: Option<PathBuf>,
    /// The file being written, and the one whose place it will take.
    staged: Option<(TempPath, PathBuf)>,
}

impl<A: clap::Args> Writes<A> {
    /// Runs a command whose results are incomplete if a puzzle is bad.
    pub(super) fn run(
        self,
        command: impl FnOnce(A, &mut Destination) -> anyhow::Result<Status>,
    ) -> anyhow::Result<Status> {
        self.run_accepting(Status::Fine, command)
    }

    /// `success` is the worst status with which the results may replace a file.
    pub(super) fn run_accepting(
        self,
        success: Status,
        command: impl FnOnce(A, &mut Destination) -> anyhow::Result<Status>,
    ) -> anyhow::Result<Status> {
        let path = self.output.filter(|path| path != Path::new("-"));
        let name = path.as_deref().unwrap_or(Path::new("the output")).display().to_string();
        let cannot_write = || format!("cannot write {name}");
        let mut out = Destination::open(path).with_context(cannot_write)?;
        let status = command(self.args, &mut out)?;
        out.flush().with_context(cannot_write)?;
        let Destination { stream, staged, .. } = out;
        drop(stream);
        match staged {
            // With no file to lose, the results of the good puzzles are worth having.
            Some((new, old)) if status <= success || status < Status::Trouble && !old.exists() => {
                new.persist(old).map_err(io::Error::from).with_context(cannot_write)?;
            }
            Some(_) => say(format_args!("note: {name} was not written, because of the above")),
            None => {}
        }
        Ok(status)
    }
}

impl Destination {
    fn open(path: Option<PathBuf>) -> io::Result<Destination> {
        let (stream, staged): (Box<dyn Write + Send>, _) = match &path {
            None => (Box::new(io::stdout()), None),
            // A device or a pipe cannot be replaced.
            Some(path) if path.exists() && !path.is_file() => (Box::new(File::create(path)?), None),
            Some(path) => {
                // A link stays, and the file behind it is replaced.
                let old = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
                let (file, new) = stage_beside(&old)?;
                (Box::new(file), Some((new, old)))
            }
        };
        Ok(Destination { stream: BufWriter::with_capacity(1 << 16, stream), path, staged })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    pub(super) fn extension(&self) -> Option<&str> {
        self.path.as_ref()?.extension()?.to_str()
    }
}

/// A new file in the folder of `old`, with its permissions if it exists.
fn stage_beside(old: &Path) -> io::Result<(File, TempPath)> {
    let permissions = fs::metadata(old).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let (file, path) = tempfile::Builder::new()
        .prefix(".sudoku-lsp-")
        .make_in(old.parent().unwrap_or(old), |path| File::create_new(path))?
        .into_parts();
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    Ok((file, path))
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stream.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
