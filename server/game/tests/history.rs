use std::time::Duration;

use sudoku_engine::{Difficulty, Grid};
use sudoku_game::{History, Kept, Record, Tally};

fn grid(number: u32) -> Grid {
    format!("{number:0>81}").parse().unwrap()
}

fn win(history: &mut History, number: u32, score: u32, date: &str) {
    let record = Record {
        givens: grid(number),
        player: None,
        difficulty: Some(Difficulty::Easy),
        elapsed: Duration::from_secs(60),
        hints: 0,
        mistakes: 0,
        score: Some(score),
        date: date.to_owned(),
    };
    history.finish(&record, &Tally { finished: true, ..Tally::default() }).unwrap();
}

fn kept(text: &str) -> Kept {
    let date = "2026-01-01".to_owned();
    Kept {
        text: text.to_owned(),
        givens: grid(1),
        is_game: true,
        title: None,
        difficulty: None,
        left: 1,
        date,
    }
}

fn fresh() -> (tempfile::TempDir, History) {
    let folder = tempfile::tempdir().unwrap();
    let history = History::open(&folder.path().join("history.db"), true).unwrap();
    (folder, history)
}

#[test]
fn wins_rank_by_score_and_a_puzzle_ranks_once() {
    let (_folder, mut history) = fresh();
    for (number, score) in [(1, 500), (2, 900), (3, 700), (1, 999)] {
        win(&mut history, number, score, "2026-01-01");
    }
    history.set_player("'); DROP TABLE records; --").unwrap();
    let stats = history.stats("2026-01-01").unwrap();
    assert_eq!(
        stats.best.iter().map(|record| record.score.unwrap()).collect::<Vec<_>>(),
        [900, 700, 500]
    );
    assert_eq!(
        (stats.games.len(), stats.games[0].score, history.rank(&grid(3)).unwrap()),
        (4, None, Some(2))
    );
    assert_eq!(stats.best[0].player.as_deref(), Some("'); DROP TABLE records; --"));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let (_folder, mut history) = fresh();
    for (number, date) in
        (1..).zip(["2026-02-25", "2026-02-27", "2026-02-28", "2026-02-28", "2026-03-01"])
    {
        win(&mut history, number, 1, date);
    }
    assert_eq!(
        ["2026-03-01", "2026-03-02", "2026-03-03"]
            .map(|today| history.stats(today).unwrap().streak),
        [3, 3, 0]
    );
}

#[test]
fn a_shelved_text_outlasts_later_play_of_its_puzzle() {
    let (_folder, mut history) = fresh();
    let texts = |history: &History| {
        let mut texts: Vec<_> = history
            .stats("2026-01-01")
            .unwrap()
            .unfinished
            .into_iter()
            .map(|game| game.kept.text)
            .collect();
        texts.sort();
        texts
    };
    history.save(&grid(1), &Tally::default(), Some(&kept("a: nearly done"))).unwrap();
    history.shelve(&kept("a: nearly done")).unwrap();
    let id = history.stats("2026-01-01").unwrap().unfinished[0].id;
    for text in ["b: begun again", "b: one move on"] {
        history.save(&grid(1), &Tally::default(), Some(&kept(text))).unwrap();
    }
    assert_eq!(texts(&history), ["a: nearly done", "b: one move on"]);
    history.resume(id).unwrap();
    history.save(&grid(1), &Tally::default(), Some(&kept("a: resumed"))).unwrap();
    assert_eq!(texts(&history), ["a: resumed", "b: one move on"]);
    win(&mut history, 1, 1, "2026-01-01");
    assert_eq!(texts(&history), [""; 0]);
}
