//! Our ratings against published ones, and against our own for the same puzzle in disguise.

use std::ops::RangeInclusive;

use anyhow::Context;
use rayon::prelude::*;
use sudoku_engine::logic::{self, Grade};
use sudoku_engine::{Cancel, Puzzle};

use super::{Corpus, unique};

const MIN_CORRELATION: f64 = 0.98;

pub(super) struct Rated {
    pub(super) puzzle: Puzzle,
    pub(super) tenths: u8,
}

pub(super) fn read(corpus: &Corpus) -> anyhow::Result<Vec<Rated>> {
    corpus.read("puzzles/se_rated.txt", |line| {
        let mut fields = line.split_whitespace();
        let Some(givens) = fields.next() else { return Ok(None) };
        let tenths = fields.next().context("no rating")?.replace('.', "").parse()?;
        Ok(Some(Rated { puzzle: unique(&givens.parse()?)?, tenths }))
    })
}

pub(super) fn agreement(corpus: &mut Corpus) -> anyhow::Result<()> {
    let (hardest, mut rated): (Vec<_>, Vec<_>) =
        read(corpus)?.into_iter().partition(|r| r.tenths > 93);
    rated.extend(corpus.sample(hardest, 4));
    let grades =
        rated.par_iter().map(|rated| rate(&rated.puzzle)).collect::<anyhow::Result<Vec<_>>>()?;
    let mut band = |what, band: RangeInclusive<u8>, tolerance, percent: usize| {
        let pairs = rated.iter().zip(&grades).filter(|(rated, _)| band.contains(&rated.tenths));
        let total = pairs.clone().count();
        let misses: Vec<String> = pairs
            .filter(|(rated, grade)| rated.tenths.abs_diff(grade.rating.tenths()) > tolerance)
            .map(|(rated, Grade { rating, hardest, .. })| {
                let published = f64::from(rated.tenths) / 10.0;
                format!("{} is {published:.1}, not {rating} ({hardest})", rated.puzzle.givens())
            })
            .collect();
        corpus.tally(what, total, (total * percent).div_ceil(100), &misses);
    };
    band("ratings up to 6.1 that are the same", 0..=61, 0, 95);
    band("ratings from 6.2 to 9.3 within 0.3", 62..=93, 3, 90);
    let published: Vec<u8> = rated.iter().map(|rated| rated.tenths).collect();
    let ours: Vec<u8> = grades.iter().map(|grade| grade.rating.tenths()).collect();
    let rho = correlation(&ranks(&published), &ranks(&ours));
    corpus.report(
        rho >= MIN_CORRELATION,
        "rank correlation",
        format_args!("{rho:.4} (target {MIN_CORRELATION})"),
    );
    Ok(())
}

pub(super) fn invariance(corpus: &mut Corpus) -> anyhow::Result<()> {
    let rated = corpus.sample(read(corpus)?, 10);
    let differs = |(seed, rated): (usize, &Rated)| {
        let givens = rated.puzzle.givens();
        let copy = logic::disguise(givens, seed as u64);
        let same = rate(&rated.puzzle)? == rate(&unique(&copy)?)?;
        anyhow::Ok((!same).then(|| format!("{givens} and {copy}")))
    };
    let misses: Vec<_> =
        rated.par_iter().enumerate().map(differs).collect::<anyhow::Result<_>>()?;
    let misses: Vec<String> = misses.into_iter().flatten().collect();
    corpus.tally("ratings that survive a disguise", rated.len(), rated.len(), &misses);
    Ok(())
}

fn rate(puzzle: &Puzzle) -> anyhow::Result<Grade> {
    Ok(logic::rate(puzzle, &Cancel::NEVER)?)
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[u8]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let rank =
        |value| sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn correlation(xs: &[f64], ys: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let covariance = |a: &[f64], b: &[f64]| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>()
    };
    covariance(xs, ys) / (covariance(xs, xs) * covariance(ys, ys)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rank_correlation_shares_ties_and_ignores_scale() {
        assert_eq!(ranks(&[30, 10, 30, 90]), [2.0, 0.5, 2.0, 3.5]);
        assert_eq!(correlation(&ranks(&[1, 2, 3]), &ranks(&[10, 20, 99])), 1.0);
        assert_eq!(correlation(&ranks(&[1, 2, 3]), &ranks(&[3, 2, 1])), -1.0);
    }
}
