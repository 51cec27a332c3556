//! The one binary: a language server and a command line, both thin shells over the libraries.

mod cli;
mod data;
mod json;
mod lsp;

fn main() -> std::process::ExitCode {
    cli::run()
}
