//! HoDoKu's regression library: positions, each with a technique and the result that it must reach.

use std::collections::BTreeSet;

use anyhow::{Context, bail};
use rayon::prelude::*;
use sudoku_engine::logic::{self, Position, Step};
use sudoku_engine::{Cancel, Candidate, Cell, Digit, DigitSet, Grid, Puzzle, Technique};

use super::{Corpus, soundness, unique};

const TARGET: usize = 1_080;

pub(super) fn check(corpus: &mut Corpus) -> anyhow::Result<()> {
    let cases = corpus.read("reglib.txt", Case::parse)?;
    let steps = cases.par_iter().map(Case::steps).collect::<anyhow::Result<Vec<_>>>()?;
    let (mut unreached, mut forbidden, mut unsound) = (Vec::new(), Vec::new(), Vec::new());
    for (case, steps) in cases.iter().zip(&steps) {
        if case.is_negative && steps.iter().any(|step| case.has_digits(step)) {
            forbidden.push(case.line.clone());
        } else if !case.is_negative && !case.is_reached(steps) {
            unreached.push(case.line.clone());
        }
        unsound.extend(steps.iter().find_map(|step| {
            soundness::fault(&(*case.puzzle.solution()).into(), &case.position, step)
        }));
    }
    let negatives = cases.iter().filter(|case| case.is_negative).count();
    corpus.tally(
        "library cases reached by their technique",
        cases.len() - negatives,
        TARGET,
        &unreached,
    );
    corpus.tally("library traps avoided", negatives, negatives, &forbidden);
    corpus.tally("library positions with only true steps", cases.len(), cases.len(), &unsound);
    Ok(())
}

struct Case {
    line: String,
    code: String,
    is_negative: bool,
    digits: DigitSet,
    puzzle: Puzzle,
    position: Position,
    eliminations: BTreeSet<Candidate>,
    placements: BTreeSet<Candidate>,
}

impl Case {
    fn parse(line: &str) -> anyhow::Result<Option<Case>> {
        let Some(fields) = line.strip_prefix(':') else { return Ok(None) };
        let [name, digits, cells, deleted, eliminations, placements, ..] =
            fields.split(':').collect::<Vec<_>>()[..]
        else {
            bail!("too few fields");
        };
        let grid: Grid = cells.replace('+', "").parse()?;
        let blank_entry = |part: &str| format!(".{}", part.get(1..).unwrap_or_default());
        let mut parts = cells.split('+');
        let givens = parts.next().unwrap_or_default().to_owned()
            + &parts.map(blank_entry).collect::<String>();
        let puzzle = unique(&givens.parse()?).or_else(|_| unique(&grid))?;
        let mut position = Position::new(&puzzle);
        for cell in Cell::all() {
            grid[cell].into_iter().for_each(|digit| position.place(Candidate { cell, digit }));
        }
        for Candidate { cell, digit } in candidates(deleted)? {
            position.restrict(cell, !DigitSet::of(digit));
        }
        Ok(Some(Case {
            line: line.to_owned(),
            code: name.split('-').next().unwrap_or(name).to_owned(),
            is_negative: name.ends_with("-x"),
            digits: digits.chars().filter_map(Digit::from_char).collect(),
            puzzle,
            position,
            eliminations: candidates(eliminations)?,
            placements: candidates(placements)?,
        }))
    }

    /// The steps of the case's technique, and of its kind where it has one.
    fn steps(&self) -> anyhow::Result<Vec<Step>> {
        let (technique, kind) =
            technique(&self.code).with_context(|| format!("unknown code {}", self.code))?;
        let mut steps = logic::all_steps(&self.position, Some(technique), &Cancel::NEVER)?;
        steps.retain(|step| step.title().contains(kind));
        Ok(steps)
    }

    /// The library splits chains and sets its own way, so their result may take several steps.
    fn is_reached(&self, steps: &[Step]) -> bool {
        let reach = |steps: &[Step]| {
            let removed = |&wanted: &Candidate| {
                steps.iter().any(|step| step.eliminations.contains(&wanted.into()))
            };
            let placed = |&wanted: &Candidate| {
                steps.iter().any(|step| step.placements.contains(&wanted.into()))
            };
            self.eliminations.iter().all(removed) && self.placements.iter().all(placed)
        };
        let is_chain = self.code.starts_with("07") || self.code.starts_with("09");
        if is_chain { reach(steps) } else { steps.chunks(1).any(reach) }
    }

    fn has_digits(&self, step: &Step) -> bool {
        let in_pattern =
            step.pattern.marks.iter().filter(|(_, role)| *role == logic::Role::Pattern);
        self.digits.is_subset(in_pattern.map(|(candidate, _)| candidate.digit).collect())
    }
}

fn candidates(list: &str) -> anyhow::Result<BTreeSet<Candidate>> {
    let parse = |triple: &str| {
        let numbers: Vec<Digit> = triple.chars().filter_map(Digit::from_char).collect();
        let [digit, row, column] = numbers[..] else {
            bail!("`{triple}` is not a digit, row and column")
        };
        Ok(Candidate { cell: Cell::at(row.index(), column.index()), digit })
    };
    list.split_whitespace().map(parse).collect()
}

/// Our technique for a library code, and what a step's title must hold.
fn technique(code: &str) -> Option<(Technique, &'static str)> {
    use Technique::*;
    Some(match code.get(..4)? {
        "0000" => (FullHouse, ""),
        "0002" => (HiddenSingle, ""),
        "0003" => (NakedSingle, ""),
        "0100" => (Pointing, ""),
        "0101" => (Claiming, ""),
        "0110" | "0200" => (NakedPair, ""),
        "0111" | "0201" => (NakedTriple, ""),
        "0202" => (NakedQuad, ""),
        "0210" => (HiddenPair, ""),
        "0211" => (HiddenTriple, ""),
        "0212" => (HiddenQuad, ""),
        "0300" => (XWing, ""),
        "0301" => (Swordfish, ""),
        "0302" => (Jellyfish, ""),
        "0310" => (FinnedXWing, ""),
        "0311" => (FinnedSwordfish, ""),
        "0312" => (FinnedJellyfish, ""),
        "0320" => (SashimiXWing, ""),
        "0321" => (SashimiSwordfish, ""),
        "0322" => (SashimiJellyfish, ""),
        "0331" | "0332" | "0340" | "0341" | "0342" => (FrankenFish, ""),
        "0362" | "0363" | "0364" => (MutantFish, ""),
        "0400" => (Skyscraper, ""),
        "0401" | "0404" => (TwoStringKite, ""),
        "0402" | "0405" => (EmptyRectangle, ""),
        "0403" => (TurbotFish, ""),
        "0500" => (SimpleColouring, "trap"),
        "0501" => (SimpleColouring, "wrap"),
        "0502" | "0503" => (MultiColouring, ""),
        "0600" => (UniqueRectangle, "type 1"),
        "0601" => (UniqueRectangle, "type 2"),
        "0602" => (UniqueRectangle, "type 3"),
        "0603" => (UniqueRectangle, "type 4"),
        "0604" => (UniqueRectangle, "type 5"),
        "0605" => (UniqueRectangle, "type 6"),
        "0606" => (HiddenRectangle, ""),
        "0607" => (AvoidableRectangle, "type 1"),
        "0608" => (AvoidableRectangle, ""),
        "0610" => (Bug, "type 1"),
        "0701" => (XChain, ""),
        "0702" => (XyChain, ""),
        "0703" => (RemotePair, ""),
        "0706" => (ContinuousLoop, ""),
        "0707" | "0708" => (Aic, ""),
        "0709" => (GroupedLoop, ""),
        "0710" | "0711" => (GroupedAic, ""),
        "0800" => (XyWing, ""),
        "0801" => (XyzWing, ""),
        "0803" => (WWing, ""),
        "0901" => (AlsXz, ""),
        "0902" => (AlsXyWing, ""),
        "0903" => (AlsChain, ""),
        "0904" => (DeathBlossom, ""),
        "1101" => (SueDeCoq, ""),
        "1201" | "1202" => (Template, ""),
        _ => return None,
    })
}
