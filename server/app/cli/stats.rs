//! `sudoku-lsp stats`

use anyhow::Context;
use sudoku_engine::Difficulty;
use sudoku_game::{History, Record, Stats};
use sudoku_syntax::format_time;

use super::{Destination, Status, print};
use crate::data;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args, out: &mut Destination) -> anyhow::Result<Status> {
    let path = data::history_file()?;
    let stats =
        path.exists().then(|| History::open(&path, true)?.stats(&data::today())).transpose();
    let stats = stats
        .with_context(|| format!("cannot use the history database {}", path.display()))?
        .unwrap_or_default();
    let text =
        if args.json { crate::json::stats(&stats).to_string() } else { tables(&stats).join("\n") };
    print(out, format!("{text}\n").as_bytes())
}

fn tables(stats: &Stats) -> Vec<String> {
    if stats.games.is_empty() && stats.unfinished.is_empty() {
        return vec!["No games yet. Start one with: sudoku-lsp play".to_owned()];
    }
    let level = |level: Option<Difficulty>| level.map_or("-", Difficulty::id);
    let result = |record: &Record| {
        let score = record.score.map_or("unranked".to_owned(), |score| format!("{score} pts"));
        format!(
            "  {}  {:<7} {:>8} {score:>9}",
            record.date,
            level(record.difficulty),
            format_time(record.elapsed)
        )
    };
    let best = stats
        .best
        .iter()
        .map(|record| format!("{}  {}", result(record), record.player.as_deref().unwrap_or("")));
    let games = stats.games.iter().map(|record| format!("{}  {}", result(record), record.givens));
    let unfinished = stats.unfinished.iter().map(|game| {
        let (kept, time) = (&game.kept, format_time(game.elapsed));
        format!(
            "  {}  {:<7} {time:>8} {:>4} left  {}",
            kept.date,
            level(kept.difficulty),
            kept.left,
            kept.givens
        )
    });
    let mut lines = Vec::from_iter(stats.player.iter().map(|name| format!("Player: {name}")));
    lines.push(format!("Streak: {} day{}", stats.streak, if stats.streak == 1 { "" } else { "s" }));
    let sections: [(_, Vec<_>); 3] = [
        ("Best times", best.collect()),
        ("Games", games.collect()),
        ("Unfinished", unfinished.collect()),
    ];
    for (heading, rows) in sections.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        lines.push(format!("\n{heading}"));
        lines.extend(rows.iter().map(|row| row.trim_end().to_owned()));
    }
    lines
}
