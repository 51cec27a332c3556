//! `sudoku-lsp review` and `sudoku-lsp profile`

use std::io::{self, Write};
use std::time::Duration;

use sudoku_engine::Cancel;
use sudoku_game::{History, PROFILE_GAMES, Page, Profile};
use sudoku_protocol::{Review, ReviewedMove};
use sudoku_session::learning;
use sudoku_syntax::format_time;

use super::destination::Destination;
use super::status::{Status, say};
use crate::{data, json};

/// The bar of the longest thought has this many characters.
const BAR: u64 = 12;
const LISTED_GAMES: u32 = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A game's number, from --list. By default, the last game finished
    game: Option<i64>,
    /// List the latest finished games with their numbers
    #[arg(long, conflicts_with_all = ["game", "json"])]
    list: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(super) struct ProfileArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args, out: &mut Destination) -> anyhow::Result<Status> {
    if args.list {
        return list(out);
    }
    let game = data::read_history(|history| history.past_game(args.game))?;
    let game = game.ok_or_else(|| learning::no_such_win(args.game).to_string());
    let review = match game.and_then(|it| it.review(&Cancel::NEVER).map_err(|why| why.to_string()))
    {
        Ok(review) => learning::review_answer(&review),
        Err(why) => Review { message: Some(why), ..Review::default() },
    };
    match &review {
        _ if args.json => json::write_line(out, &review)?,
        Review { ok: false, message, .. } => message.iter().for_each(say),
        _ => write_review(&review, out)?,
    }
    Ok(if review.ok { Status::Fine } else { Status::BadPuzzle })
}

pub(super) fn profile(args: ProfileArgs, out: &mut Destination) -> anyhow::Result<Status> {
    let profile = data::read_history(|history| {
        let mut profile = Profile::default();
        for (id, kept) in history.profiles(PROFILE_GAMES)? {
            profile.add(&match kept {
                Some(kept) => kept,
                None => {
                    let game = history.past_game(Some(id))?;
                    let found = learning::profile_of(game, &Cancel::NEVER).unwrap_or_default();
                    // If it cannot be kept, it is worked out again next time.
                    _ = history.keep_profile(id, &found);
                    found
                }
            });
        }
        Ok(profile)
    })?;
    let profile = learning::profile_answer(&profile);
    if args.json {
        json::write_line(out, &profile)?;
        return Ok(Status::Fine);
    }
    writeln!(out, "{}", profile.summary)?;
    let width = profile.techniques.iter().map(|skill| skill.name.len()).max().unwrap_or(0);
    for skill in &profile.techniques {
        writeln!(out, "  {:width$}  {}", skill.name, skill.text)?;
    }
    profile.next.iter().try_for_each(|advice| write_advice(advice, out))?;
    Ok(Status::Fine)
}

fn list(out: &mut Destination) -> anyhow::Result<Status> {
    let page = Page { offset: 0, limit: LISTED_GAMES };
    let stats = data::read_history(|history| history.stats(&data::today(), page))?;
    if stats.games.is_empty() {
        say(learning::no_such_win(None));
    }
    for game in sudoku_session::stats_answer(stats).games {
        let (level, time) = (game.difficulty.unwrap_or("-"), time(game.elapsed_ms));
        writeln!(out, "{:>6}  {}  {level:<7} {time:>8}  {}", game.id, game.date, game.help)?;
    }
    Ok(Status::Fine)
}

fn write_review(review: &Review, out: &mut Destination) -> io::Result<()> {
    writeln!(out, "{}\n{}", review.title, review.summary)?;
    review.message.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    writeln!(out, "\nMove  Thought")?;
    let longest = review.moves.iter().map(|made| made.thought_ms).max().unwrap_or(0).max(1000);
    for (number, ReviewedMove { thought_ms, text, .. }) in (1..).zip(&review.moves) {
        let bar = "#".repeat(((thought_ms * BAR + longest / 2) / longest) as usize);
        let (time, width) = (time(*thought_ms), BAR as usize);
        writeln!(out, "{number:>4} {time:>8}  {bar:<width$}  {text}")?;
    }
    for moment in review.stalls.iter().chain(&review.first_mistake) {
        writeln!(out, "\n{}", moment.text)?;
        moment.hint.iter().try_for_each(|hint| writeln!(out, "  {}", hint.text))?;
    }
    review.advice.iter().try_for_each(|advice| write_advice(advice, out))
}

fn write_advice(advice: &sudoku_protocol::Advice, out: &mut Destination) -> io::Result<()> {
    writeln!(out, "\n{}\n  sudoku-lsp lesson {}", advice.text, advice.technique)
}

fn time(millis: u64) -> String {
    format_time(Duration::from_millis(millis))
}
