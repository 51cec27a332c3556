//! Variants, made by writing down rules that a known grid obeys. The solver is not told that grid, so
//! a step that contradicts it is false however many other solutions there are.

use std::sync::LazyLock;

use rand::RngExt;

use super::steps::assert_leads_to;
use super::{NEVER, minimal};
use crate::logic::{self, Path, Position, Step, Technique, Viewpoint};
use crate::random::{self, Random};
use crate::variant::{Cell, CellSet, Grid, Rule, Shape, Size, Variant};
use crate::{Difficulty, Digit};

struct Sample {
    solution: Grid,
    rules: Vec<String>,
    /// The cells that no clue has taken.
    free: CellSet,
    rng: Random,
}

impl Sample {
    fn new(solution: Grid, seed: u64) -> Sample {
        Sample {
            solution,
            rules: Vec::new(),
            free: solution.size().cells(),
            rng: random::seeded(seed),
        }
    }

    fn of_seed(seed: u64) -> Sample {
        Sample::new((*minimal(seed).solution()).into(), seed)
    }

    /// Each row is the one above, shifted. It obeys the anti-knight rule at 9×9.
    fn cyclic(side: usize, seed: u64) -> Sample {
        let size = Size::new(side).unwrap();
        let (rows, columns) = Shape::new(size).box_size().unwrap_or((1, side));
        let digit = |cell: Cell| (cell.row() * columns + cell.row() / rows + cell.column()) % side;
        Sample::new(Grid::from_fn(size, |cell| Some(Digit::from_index(digit(cell)))), seed)
    }

    fn rule(mut self, rule: &str) -> Sample {
        self.rules.push(rule.to_owned());
        self
    }

    /// Adds up to `count` clues along paths of free cells. `write` is given a path's names and
    /// digits, and may turn it down.
    fn clues(
        mut self,
        count: usize,
        lengths: &[usize],
        write: impl Fn(&[String], &[i32]) -> Option<String>,
    ) -> Sample {
        let wanted = self.rules.len() + count;
        for _ in 0..3000 {
            let mut path = Vec::from_iter(random::pick(self.free, &mut self.rng));
            for _ in 1..*random::pick(lengths, &mut self.rng).unwrap() {
                let around =
                    path.last().into_iter().flat_map(|&last| self.solution.size().neighbours(last));
                let onward: CellSet = around.filter(|cell| !path.contains(cell)).collect();
                path.extend(random::pick(onward & self.free, &mut self.rng));
            }
            let names: Vec<String> = path.iter().map(Cell::to_string).collect();
            let digits: Vec<i32> =
                path.iter().map(|&cell| self.solution[cell].unwrap().get().into()).collect();
            if self.rules.len() < wanted
                && lengths.contains(&path.len())
                && let Some(rule) = write(&names, &digits)
            {
                self.rules.push(rule);
                self.free -= path[..].into();
            }
        }
        self
    }

    fn cages(self, count: usize) -> Sample {
        self.clues(count, &[2, 3, 4], |cells, digits| {
            let differ = (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]));
            differ.then(|| format!("cage {} {}", digits.iter().sum::<i32>(), cells.join(" ")))
        })
    }

    fn lines(self, count: usize) -> Sample {
        self.clues(count, &[3, 4], |cells, digits| {
            let is_sum = digits[0] == digits[1..].iter().sum();
            is_sum.then(|| format!("arrow {} = {}", cells[0], cells[1..].join(" ")))
        })
        .clues(count, &[3, 4], |cells, digits| {
            digits.is_sorted_by(|a, b| a < b).then(|| format!("thermo {}", cells.join(" ")))
        })
        .clues(count, &[3], |cells, digits| {
            let (low, high) = (digits.iter().min()?, digits.iter().max()?);
            let is_run = high - low == 2 && digits.iter().sum::<i32>() == 3 * (low + 1);
            is_run.then(|| format!("renban {}", cells.join(" ")))
        })
        .clues(3 * count, &[2], |cells, digits| {
            let kinds = [
                ("white-dot", (digits[0] - digits[1]).abs() == 1),
                ("x", digits[0] + digits[1] == 10),
            ];
            kinds.iter().find(|kind| kind.1).map(|(name, _)| format!("{name} {}", cells.join(" ")))
        })
    }

    /// Two cells with one digit trade boxes, several times over.
    fn jigsaw(mut self) -> Sample {
        let size = self.solution.size();
        let mut map: Vec<usize> =
            size.cells().iter().map(|cell| cell.row() / 3 * 3 + cell.column() / 3).collect();
        for digit in size.digits() {
            let mut pick = || random::pick(self.solution.cells_with(digit), &mut self.rng).unwrap();
            map.swap(size.position(pick()), size.position(pick()));
        }
        let map: String = map.iter().map(usize::to_string).collect();
        self.rule(&format!("regions {map}"))
    }

    /// With about `percent` of the digits given.
    fn start(&mut self, percent: u32) -> Position {
        let size = self.solution.size();
        let rules = self.rules.iter().map(|rule| Rule::parse(rule, size).unwrap()).collect();
        let variant = Variant::new(size.into(), rules).unwrap();
        assert!(variant.rule_conflicts(&self.solution).is_empty(), "{variant:?}");
        let given = size.cells().iter().filter(|_| self.rng.random_ratio(percent, 100)).collect();
        Position::start(&variant, &self.solution.only(given), None)
    }
}

/// Steps of every technique, each checked in the position where it was found.
static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let mut found = Vec::new();
    for (mut sample, percent) in [
        (Sample::of_seed(0).cages(40), 3),
        (Sample::of_seed(1).cages(40), 8),
        (Sample::of_seed(2).lines(4), 15),
        (Sample::of_seed(3).lines(2).cages(12), 15),
        (Sample::of_seed(4).jigsaw(), 35),
        (Sample::cyclic(9, 5).rule("anti-knight"), 20),
        (Sample::cyclic(9, 6).rule("anti-knight").lines(1), 15),
        (Sample::cyclic(6, 7).cages(8), 10),
        (Sample::cyclic(7, 8), 40),
        (Sample::cyclic(12, 9).lines(3), 45),
        (Sample::cyclic(16, 10).cages(10), 60),
    ] {
        let mut position = sample.start(percent);
        let easy: Vec<Technique> =
            position.techniques().iter().copied().filter(|it| !it.is_last_resort()).collect();
        let mut awaits_chains = position.grid().size() <= Size::CLASSIC;
        for turn in 0.. {
            let step = logic::first_step(&position, &easy, NEVER).unwrap();
            let audited =
                position.techniques().iter().filter(|&&it| it != Technique::NestedForcingChain);
            for &technique in
                audited.filter(|it| step.is_none() || turn % 12 == 0 && easy.contains(it))
            {
                found.extend(logic::first_step(&position, &[technique], NEVER).unwrap().inspect(
                    |step| {
                        assert_leads_to(&sample.solution, &position, step);
                    },
                ));
            }
            if awaits_chains && step.as_ref().is_none_or(|step| step.rating.tenths() >= 30) {
                awaits_chains = false;
                for chain in
                    logic::all_steps(&position, Some(Technique::RuleForcingChain), NEVER).unwrap()
                {
                    assert_leads_to(&sample.solution, &position, &chain);
                    found.extend(chain.explanation().contains("(by the").then_some(chain));
                }
            }
            let Some(step) = step else { break };
            assert_leads_to(&sample.solution, &position, &step);
            position.apply(&step);
            found.push(step);
        }
    }
    found
});

/// The step that `docs/techniques.md` quotes.
pub(super) fn example(technique: Technique) -> &'static Step {
    let steps = STEPS.iter().filter(|step| step.technique == technique);
    steps
        .min_by_key(|step| step.explanation().len().abs_diff(220))
        .unwrap_or_else(|| panic!("no {technique}"))
}

#[test]
fn every_technique_for_rules_is_found_and_true() {
    for &technique in Technique::FOR_RULES {
        assert!(STEPS.iter().any(|step| step.technique == technique), "no {technique}");
    }
}

#[test]
fn a_killer_is_explained_and_rated_by_either_path() {
    let mut sample = Sample::of_seed(1).cages(40);
    let start = sample.start(20);
    let grade = logic::rate(start.clone(), NEVER).unwrap();
    assert!(grade.is_complete && grade.hardest.is_for_rules(), "{grade:?}");
    assert_eq!(logic::rate_up_to(start.clone(), grade.rating), Some(grade));
    assert_eq!(logic::rate_up_to(start.clone(), Difficulty::Easy.ceiling().unwrap()), None);
    for path in [Path::Short(Viewpoint::default()), Path::Rated] {
        let (mut end, mut position, mut is_named) = (start.clone(), start.clone(), false);
        let check = |step: Step| {
            assert!(
                step.eliminations.iter().all(|it| position.candidates(it.cell).contains(it.digit))
            );
            is_named |= step.technique == grade.hardest;
            position.apply(&step);
        };
        logic::explain(&mut end, path, NEVER, check).unwrap();
        assert_eq!(*end.grid(), sample.solution);
        assert!(is_named || path != Path::Rated);
    }
}

#[test]
fn a_grade_says_when_logic_runs_out() {
    let grade = logic::rate(Sample::cyclic(4, 0).start(0), NEVER).unwrap();
    assert!(!grade.is_complete);
    assert_eq!(grade.rating.difficulty(), Difficulty::Extreme);
}

#[test]
fn any_rule_turns_the_uniqueness_techniques_off() {
    let example = logic::example(Technique::UniqueRectangle);
    let (givens, solution): (Grid, Grid) =
        ((*example.puzzle.givens()).into(), (*example.puzzle.solution()).into());
    let count = |variant: Variant| {
        let mut position = Position::start(&variant, &givens, Some(&solution));
        for cell in position.blanks() {
            match example.position.grid()[cell] {
                Some(digit) => position.place(crate::variant::Candidate { cell, digit }),
                None => position.restrict(cell, example.position.candidates(cell)),
            }
        }
        logic::all_steps(&position, Some(Technique::UniqueRectangle), NEVER).unwrap().len()
    };
    let harmless = Rule::parse("only 123456789 r1c1", Size::CLASSIC).unwrap();
    assert!(count(Variant::classic()) > 0);
    assert_eq!(count(Variant::new(Shape::CLASSIC, vec![harmless]).unwrap()), 0);
}

#[test]
fn the_run_time_geometry_finds_what_the_classic_one_does() {
    let boxes: String = (0..81).map(|index| (index / 27 * 3 + index % 9 / 3).to_string()).collect();
    let regions = Rule::parse(&format!("regions {boxes}"), Size::CLASSIC).unwrap();
    let variant = Variant::new(Shape::CLASSIC, vec![regions]).unwrap();
    let has_results = |position: &Position, technique| {
        let steps = logic::all_steps(position, Some(technique), NEVER).unwrap();
        let results =
            steps.into_iter().flat_map(|step| [step.placements, step.eliminations].concat());
        results.collect::<std::collections::BTreeSet<_>>()
    };
    // Regions are not known to be boxes, which these techniques need.
    use Technique::*;
    let needs_boxes =
        [UniqueRectangle, AvoidableRectangle, UniqueLoop, HiddenRectangle, Bug, SueDeCoq];
    for &technique in
        Technique::ALL[..=Template as usize].iter().filter(|it| !needs_boxes.contains(it))
    {
        let classic = logic::example(technique).position;
        let mut shaped = Position::start(&variant, classic.grid(), None);
        classic.blanks().iter().for_each(|cell| shaped.restrict(cell, classic.candidates(cell)));
        assert_eq!(
            has_results(&shaped, technique),
            has_results(&classic, technique),
            "{technique}"
        );
    }
}
