//! The sentences of a review and of a profile.

use std::time::Duration;

use sudoku_engine::Technique;
use sudoku_engine::logic::WayOn;
use sudoku_engine::variant::Candidate;
use sudoku_game::{FirstMistake, MAX_REVIEWED_MOVES, Review, ReviewedMove, Skill, Verdict};
use sudoku_protocol::{self as protocol, Advice, VerdictTotal};
use sudoku_syntax::{counted, format_time};

/// Each verdict's name and meaning.
pub(super) const VERDICTS: [(protocol::Verdict, &str, &str); 4] = [
    (protocol::Verdict::Logic, "Logic", "A few steps forced the digit."),
    (protocol::Verdict::Leap, "Leap", "The digit was right, but nothing that short forced it."),
    (protocol::Verdict::Mistake, "Mistake", "The digit was wrong."),
    (protocol::Verdict::Helped, "Helped", "A hint gave the digit, or led to it."),
];

/// `40 seconds`, or from a minute on `2:05`.
fn span(time: Duration) -> String {
    match time.as_secs() {
        0 => "under a second".to_owned(),
        seconds @ ..60 => counted(seconds, "second"),
        _ => format_time(time),
    }
}

pub(super) fn title(review: &Review) -> String {
    let time = format_time(review.elapsed);
    match (review.level, &review.date) {
        (Some(level), Some(date)) => format!("{}, solved in {time} on {date}", level.name()),
        _ => format!("Given up at {time}"),
    }
}

pub(super) fn summary(totals: &[VerdictTotal]) -> String {
    let part = |total: &VerdictTotal| match total.verdict {
        protocol::Verdict::Logic => format!("{} by logic", total.count),
        protocol::Verdict::Leap => counted(total.count, "leap"),
        protocol::Verdict::Mistake => counted(total.count, "mistake"),
        protocol::Verdict::Helped => format!("{} with help", total.count),
    };
    let parts: Vec<String> = totals.iter().filter(|total| total.count > 0).map(part).collect();
    let count: usize = totals.iter().map(|total| total.count).sum();
    format!("{}: {}.", counted(count, "digit"), parts.join(", "))
}

/// What the review leaves out.
pub(super) fn omissions(review: &Review) -> Option<String> {
    let solved = counted(review.solved_cells, "cell");
    match review.solved_cells {
        _ if review.is_cut_short => {
            Some(format!("Only the first {MAX_REVIEWED_MOVES} digits are reviewed."))
        }
        0 => None,
        _ => Some(format!("Solve filled the last {solved}, which the review leaves out.")),
    }
}

pub(super) fn verdict(review: &Review, made: &ReviewedMove) -> String {
    let way_on = made.way_on.technique;
    let why = match made.verdict {
        Verdict::Logic(proof) if proof.steps == 1 => format!("logic, by {}", proof.hardest),
        Verdict::Logic(proof) => {
            format!("logic, in {} steps of which the hardest is {}", proof.steps, proof.hardest)
        }
        Verdict::Leap => format!("a leap. It was right, but the way on was {way_on}"),
        Verdict::Mistake => format!("a mistake. {}", truth(review, made.digit)),
        Verdict::Helped(Some(technique)) => format!("helped, by a hint of {technique}"),
        Verdict::Helped(None) => format!("helped. The way on was {way_on}"),
    };
    format!("{} in {}: {why}.", made.digit.digit, made.digit.cell)
}

pub(super) fn stall(index: usize, made: &ReviewedMove) -> String {
    let Candidate { cell, digit } = made.digit;
    let (time, number) = (span(made.thought), index + 1);
    let fault = if made.was_sound { "" } else { " A wrong digit was on the board." };
    let open = open_step(&made.way_on);
    format!("You thought for {time} before move {number}, {digit} in {cell}.{fault} {open}")
}

pub(super) fn mistake(review: &Review, mistake: FirstMistake) -> String {
    let FirstMistake { index, stood, later_digits, later_mistakes } = mistake;
    let made = &review.moves[index];
    let Candidate { cell, digit } = made.digit;
    let later = match (counted(later_digits, "more digit"), later_mistakes) {
        _ if later_digits == 0 => String::new(),
        (digits, 0) => format!(", in which you placed {digits}"),
        (digits, wrong) => format!(", in which you placed {digits}, {wrong} of them wrong"),
    };
    format!(
        "Your first mistake was move {}, {digit} in {cell}. {}. The board was wrong for {}{later}. {}",
        index + 1,
        truth(review, made.digit),
        span(stood),
        open_step(&made.way_on)
    )
}

pub(super) fn skill(skill: Skill) -> String {
    let misses = [("leapt", skill.leapt), ("asked", skill.asked), ("erred", skill.erred)];
    let misses = misses.into_iter().filter(|&(_, count)| count > 0);
    let misses: String = misses.map(|(what, count)| format!(", {what} {count}")).collect();
    format!("found {} of {}{misses}", skill.found, skill.needed())
}

pub(super) fn weakness((technique, met): (Technique, Skill)) -> Advice {
    let times = if met.needed() == 1 { "once".to_owned() } else { counted(met.needed(), "time") };
    advice(technique, &format!("it was the way on {times} ({})", skill(met)))
}

pub(super) fn advice(technique: Technique, why: &str) -> Advice {
    let text = format!("Practise {technique} next: {why}.");
    Advice { technique: technique.id(), name: technique.name(), text }
}

fn truth(review: &Review, Candidate { cell, .. }: Candidate) -> String {
    let digit = review.puzzle.solution()[cell];
    digit.map_or_else(String::new, |digit| format!("The true digit is {digit}"))
}

fn open_step(WayOn { steps, technique, placement }: &WayOn) -> String {
    let Some(first) = steps.first() else {
        return "No step short of the hardest forcing chains was open.".to_owned();
    };
    let open = format!("Open then was {}: {}", first.title(), first.result());
    match placement {
        Some(_) if steps.len() == 1 => format!("{open}."),
        Some(Candidate { cell, digit }) => {
            format!("{open}. It is the first of {} steps to {digit} in {cell}.", steps.len())
        }
        None if first.technique == *technique => format!("{open}."),
        None => format!("{open}. No digit follows without {technique}."),
    }
}
