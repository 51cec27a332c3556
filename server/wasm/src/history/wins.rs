//! The wins: keeping them true to the logs, and ranks and streaks.

use std::cmp::Reverse;
use std::collections::HashSet;

use jiff::civil::Date;
use sudoku_game::{Record, Stats, Time};
use sudoku_syntax::Identity;

use super::MemoryHistory;
use super::rows::{Key, Win};

impl MemoryHistory {
    /// Newest first.
    pub(super) fn all_wins(&self) -> Vec<&Win> {
        let mut wins: Vec<_> = self.wins.values().flatten().collect();
        wins.sort_by_key(|win| Reverse((&win.record.date, win.record.id)));
        wins
    }

    pub(super) fn last_won_at(&self, name: &str) -> Option<Time> {
        self.wins.get(name)?.iter().map(|win| win.at).max()?
    }

    /// A win keeps its id and its name, even if its time is corrected. Returns whether there are more.
    pub(super) fn refold(&mut self, puzzle: &Identity) -> bool {
        let name = puzzle.to_string();
        let all = self.wins.remove(&name).unwrap_or_default();
        let (old, mut wins): (Vec<_>, Vec<_>) = all.into_iter().partition(|win| win.at.is_some());
        let (has_ranked, before) =
            (wins.iter().any(|win| win.record.score.is_some()), wins.len() + old.len());
        let mut old = old.into_iter().map(|win| win.record);
        for (at, record) in self.fold(&name).records(puzzle) {
            let (id, old_name) = old.next().map(|old| (old.id, old.player)).unzip();
            let player = record.player.clone().or(old_name.flatten()).or(self.player.clone());
            let (id, score) =
                (id.unwrap_or_else(|| self.new_id()), record.score.filter(|_| !has_ranked));
            wins.push(Win {
                at: Some(at),
                record: Record { id, player, score, ..record },
                profile: None,
            });
        }
        let has_more = wins.len() > before;
        self.changed.insert(Key::Wins(name.clone()));
        self.wins.insert(name, wins);
        has_more
    }

    pub(super) fn rank(&self, name: &str) -> Option<u32> {
        let own = &self.wins.get(name)?.iter().find(|win| win.record.score.is_some())?.record;
        let ranked = self.ranked();
        let place = ranked
            .iter()
            .filter(|other| is_same_table(other, own))
            .position(|it| it.id == own.id)?;
        Some(place as u32 + 1)
    }

    pub(super) fn best(&self) -> Vec<Record> {
        let ranked = self.ranked();
        let tables = ranked.chunk_by(|a, b| is_same_table(a, b));
        tables
            .flat_map(|table| table.iter().take(Stats::BEST_PER_LEVEL as usize))
            .map(|&it| it.clone())
            .collect()
    }

    /// Days in a row, up to today or yesterday, with a win that `counts`.
    pub(super) fn streak(&self, today: &str, counts: fn(&Record) -> bool) -> u32 {
        let wins = self.wins.values().flatten().filter(|win| counts(&win.record));
        let days: HashSet<Date> = wins.filter_map(|win| date(&win.record.date)).collect();
        let mut back = std::iter::successors(date(today), |day| day.yesterday().ok());
        let has_today = back.next().is_some_and(|today| days.contains(&today));
        u32::from(has_today) + back.take_while(|day| days.contains(day)).count() as u32
    }

    /// By variant and level. The higher score ranks first, then the shorter time, then the earlier win.
    fn ranked(&self) -> Vec<&Record> {
        let records = self.wins.values().flatten().map(|win| &win.record);
        let mut ranked: Vec<_> =
            records.filter(|it| it.score.is_some() && it.difficulty.is_some()).collect();
        ranked.sort_by_cached_key(|it| {
            (
                it.puzzle.variant.label(),
                it.difficulty,
                Reverse(it.score),
                it.elapsed.as_millis(),
                it.id,
            )
        });
        ranked
    }
}

fn is_same_table(a: &Record, b: &Record) -> bool {
    a.difficulty == b.difficulty && a.puzzle.variant.label() == b.puzzle.variant.label()
}

/// The library's own parser would bring time zones into the download.
fn date(text: &str) -> Option<Date> {
    let mut parts = text.split('-');
    let year = parts.next()?.parse().ok()?;
    Date::new(year, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?).ok()
}
