//! The one binary: a language server, a command line and a relay, all thin shells over the libraries.

mod cli;
mod data;
mod json;
mod lsp;
mod memory;
mod relay;

fn main() -> std::process::ExitCode {
    memory::share_heap_if_capped();
    cli::run()
}
