//! The review of whole games, by a player who reasons and by one who never does.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use cpu_time::ThreadTime;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sudoku_engine::logic::{self, Position, Viewpoint};
use sudoku_engine::{Cancel, Candidate, Difficulty, Digit, Puzzle};
use sudoku_game::{Action, Event, PastGame, Snapshot, Source, Time, Verdict};
use sudoku_syntax::{Board, Content, Identity};

use super::{generate, puzzles};

const TARGET: Duration = Duration::from_millis(200);
const GAMES_PER_LEVEL: usize = 40;
/// Each player's name, and the share of digits that go into a cell picked at random.
const PLAYERS: [(&str, f64); 2] = [("ordinary", 0.1), ("guessing", 1.0)];
/// One guess in this many is wrong at first.
const WRONG_GUESS: u32 = 3;

pub(super) fn run(file: Option<&Path>) -> anyhow::Result<()> {
    let mut worker = std::process::Command::new(super::build_release("xtask")?);
    let status = worker.args(["bench", "worker", "review"]).args(file).status()?;
    ensure!(status.success(), "the benchmark failed");
    Ok(())
}

pub(super) fn measure(file: Option<&Path>) -> anyhow::Result<()> {
    let mut levels: [Vec<Puzzle>; Difficulty::ALL.len()] = Default::default();
    for grid in puzzles::load(file)? {
        let puzzle = generate::unique(&grid.to_string())?;
        let ceiling = Difficulty::Expert.ceiling();
        let grade = ceiling.and_then(|ceiling| logic::rate_up_to(&puzzle, ceiling));
        let level = grade.map_or(Difficulty::Extreme, |grade| grade.rating.difficulty());
        let room = GAMES_PER_LEVEL - levels[level as usize].len();
        levels[level as usize].extend((room > 0).then_some(puzzle));
    }
    println!("CPU time for a review, with its JSON, in ms (target {})", TARGET.as_millis());
    println!("player    level    games  leaps a game   median  slowest");
    for (name, guesses) in PLAYERS {
        for (level, puzzles) in Difficulty::ALL.into_iter().zip(&levels) {
            let (mut times, mut leaps) = (Vec::new(), 0);
            for (seed, puzzle) in (0..).zip(puzzles) {
                let game = play(puzzle, guesses, Pcg64Mcg::seed_from_u64(seed))?;
                let start = ThreadTime::now();
                let review = game.review(&Cancel::NEVER)?;
                serde_json::to_string(&sudoku_session::learning::review_answer(&review))?;
                times.push(start.elapsed().as_secs_f64() * 1e3);
                leaps += review.moves.iter().filter(|made| made.verdict == Verdict::Leap).count();
            }
            times.sort_by(f64::total_cmp);
            let Some(slowest) = times.last() else { continue };
            let (games, median) = (times.len(), times[times.len() / 2]);
            let (level, leaps) = (level.id(), leaps as f64 / games as f64);
            println!("{name:9} {level:8} {games:>5} {leaps:>13.1} {median:>8.1} {slowest:>8.1}");
        }
    }
    Ok(())
}

fn play(puzzle: &Puzzle, guesses: f64, mut random: Pcg64Mcg) -> anyhow::Result<PastGame> {
    let Board { variant, givens, mut cells, .. } = Board::plain(*puzzle.givens());
    let mut position = Position::new(puzzle);
    let (mut events, mut at) = (Vec::new(), Time::default());
    let mut open: Vec<_> = (!puzzle.givens().filled()).iter().collect();
    open.shuffle(&mut random);
    while let Some(&any) = open.last() {
        let mut digits = Vec::new();
        let cell = if random.random_bool(guesses) {
            let wrong = |digit: &Digit| Some(*digit) != puzzle.solution()[any];
            let slips = random.random_ratio(1, WRONG_GUESS);
            digits.extend(position.candidates(any).iter().find(wrong).filter(|_| slips));
            any
        } else {
            let path = logic::short_path(&position, Viewpoint::default(), &Cancel::NEVER)?;
            path.last()
                .and_then(|step| step.placements.first()?.classic())
                .map_or(any, |it| it.cell)
        };
        digits.extend(puzzle.solution()[cell]);
        for &digit in &digits {
            let before = cells;
            cells[cell.into()] = Content::of(Some(digit));
            at = at + Duration::from_secs(random.random_range(1..8_u64).pow(2));
            let cells = Snapshot::between(&before, &cells);
            events.push(Event {
                at,
                writer: 0,
                action: Action::Changed { cells, by: Source::Player },
            });
        }
        digits.last().into_iter().for_each(|&digit| position.place(Candidate { cell, digit }));
        open.retain(|&other| other != cell);
    }
    events.push(Event { at: Time::default(), writer: 0, action: Action::Played { until: at } });
    Ok(PastGame { puzzle: Identity { variant, givens }, events, during: Some(at) })
}
