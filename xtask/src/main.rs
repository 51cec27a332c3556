//! Development tasks, run as `cargo xtask TASK`.

mod bench;
mod build;
mod corpus;
mod dist;
mod glibc;
mod play;
mod test;
#[cfg(test)]
mod tidy;
mod tools;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build everything and open a game
    Play(play::Args),
    /// Install the tools that are missing, then run the linters, type checkers and all tests
    Test(test::Args),
    /// Leave the binary's archive, the .vsix files and the web page in target/dist
    Dist(dist::Args),
    /// Measure the engine, beside any peers that are given, or the server
    Bench(bench::Args),
    /// Check the readers, techniques and ratings against collections with known answers
    Corpus(corpus::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Play(args) => play::run(args),
        Task::Test(args) => test::run(args),
        Task::Dist(args) => dist::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Corpus(args) => corpus::run(args),
    }
}
