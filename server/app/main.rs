//! The one binary: a language server and a command line, both thin shells over the libraries.

mod cli;
mod data;
mod json;
mod lsp;
mod memory;

fn main() -> std::process::ExitCode {
    memory::share_heap_if_capped();
    cli::run()
}
