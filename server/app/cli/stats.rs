//! `sudoku-lsp stats`

use std::io::Write;
use std::time::Duration;

use sudoku_game::{History, Page};
use sudoku_history::Database;
use sudoku_protocol::{GameRecord, Stats};
use sudoku_syntax::format_time;

use super::destination::Destination;
use super::status::Status;
use crate::data;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// List only this many of the latest wins, and of the unfinished games
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
}

pub(super) fn run(args: Args, out: &mut Destination) -> anyhow::Result<Status> {
    let path = data::history_file()?;
    let page = Page { offset: 0, limit: args.limit.unwrap_or(u32::MAX) };
    let stats = path.exists().then(|| Database::at(&path).stats(&data::today(), page));
    let stats = sudoku_session::stats_answer(stats.transpose()?.unwrap_or_default());
    let mut out = std::io::BufWriter::new(out);
    if args.json {
        serde_json::to_writer(&mut out, &stats).map_err(std::io::Error::from)?;
        writeln!(out)?;
    } else {
        tables(&stats, &mut out)?;
    }
    out.flush()?;
    Ok(Status::Fine)
}

fn tables(stats: &Stats, out: &mut impl Write) -> std::io::Result<()> {
    if stats.game_count + stats.unfinished_count == 0 {
        return writeln!(out, "No games yet. Start one with: sudoku-lsp play");
    }
    let start = |date: &str, level: Option<&str>, elapsed_ms| {
        let time = format_time(Duration::from_millis(elapsed_ms));
        format!("  {date}  {:<7} {time:>8}", level.unwrap_or("-"))
    };
    let result = |record: &GameRecord| {
        let unranked = if record.shared { "shared" } else { "unranked" };
        let score = record.score.map_or(unranked.to_owned(), |score| format!("{score} pts"));
        format!("{} {score:>9}", start(&record.date, record.difficulty, record.elapsed_ms))
    };
    let variant =
        |name: &Option<String>| name.as_ref().map_or(String::new(), |it| format!("  {it}"));
    let best = stats.best.iter().map(|record| {
        let player = record.player.as_ref().map_or(String::new(), |name| format!("{name}  "));
        format!("{}  {player}({}){}", result(record), record.help, variant(&record.variant))
    });
    let games = stats
        .games
        .iter()
        .map(|record| format!("{}  {}{}", result(record), record.givens, variant(&record.variant)));
    let unfinished = stats.unfinished.iter().map(|game| {
        let start = start(&game.date, game.difficulty, game.elapsed_ms);
        format!("{start} {:>4} left  {}{}", game.left, game.givens, variant(&game.variant))
    });
    stats.player.iter().try_for_each(|name| writeln!(out, "Player: {name}"))?;
    writeln!(out, "Streak: {} day{}", stats.streak, if stats.streak == 1 { "" } else { "s" })?;
    table("Best times", best, out)?;
    table("Games", games, out)?;
    table("Unfinished", unfinished, out)
}

fn table(
    heading: &str,
    mut rows: impl ExactSizeIterator<Item = String>,
    out: &mut impl Write,
) -> std::io::Result<()> {
    if rows.len() > 0 {
        writeln!(out, "\n{heading}")?;
    }
    rows.try_for_each(|row| writeln!(out, "{row}"))
}
