//! Lines, dots and sums that a full grid obeys.

use rand::RngExt;

use super::{Kind, Recipe, cages, rule};
use crate::random::{self, Random};
use crate::variant::{Cell, CellSet, Grid, Rule, Side, Size};
use crate::{Cancel, Cancelled, Difficulty};

/// The walks that are tried from each cell in search of a line.
const WALKS: usize = 6;

/// Adds the clues of the recipe's kinds to `rules`. The more kinds, the fewer of each.
pub(super) fn add(
    recipe: &Recipe,
    level: Difficulty,
    solution: &Grid,
    rules: &mut Vec<Rule>,
    rng: &mut Random,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    let kinds: Vec<Kind> = Kind::ALL
        .into_iter()
        .filter(|kind| kind.has_clues() && recipe.kinds.contains(kind))
        .collect();
    let size = solution.size();
    let mut setter = Setter {
        solution,
        size,
        kinds: kinds.len(),
        lined: CellSet::EMPTY,
        marked: Vec::new(),
        rng,
    };
    let gap = size.get().div_ceil(2) as i32;
    let rises = |line: &[i32]| line.is_sorted_by(|a, b| a < b);
    let whispers = |line: &[i32]| line.is_sorted_by(|a, b| (a - b).abs() >= gap);
    let spare = |arrow: &[i32]| 2 * arrow[0] - arrow.iter().sum::<i32>();
    let differ = |line: &[i32]| (1..line.len()).all(|at| !line[..at].contains(&line[at]));
    let span = |line: &[i32]| {
        line.iter().max().zip(line.iter().min()).map_or(0, |(high, low)| (high - low + 1) as usize)
    };
    for kind in kinds {
        let made = match kind {
            Kind::Killer => setter.cages(recipe, level, rules, cancel)?,
            Kind::Thermo => setter.lines(kind, rises, |_| true),
            Kind::Whisper => setter.lines(kind, whispers, |_| true),
            Kind::Arrow => setter.lines(kind, |line| spare(line) >= 0, |line| spare(line) == 0),
            Kind::Renban => setter.lines(
                kind,
                |line| differ(line) && span(line) <= 5,
                |line| span(line) == line.len(),
            ),
            Kind::Kropki => setter.edges(2, |low, high| match high {
                _ if high == 2 * low => Some("black-dot"),
                _ => (high == low + 1).then_some("white-dot"),
            }),
            Kind::Xv => setter.edges(3, |low, high| match low + high {
                10 => Some("x"),
                sum => (sum == 5).then_some("v"),
            }),
            _ => setter.sandwiches(),
        };
        rules.extend(made);
    }
    Ok(())
}

struct Setter<'a> {
    solution: &'a Grid,
    size: Size,
    /// How many kinds of clue share the grid.
    kinds: usize,
    /// The cells that have a line, and the edges that have a mark.
    lined: CellSet,
    marked: Vec<[Cell; 2]>,
    rng: &'a mut Random,
}

impl Setter<'_> {
    fn cages(
        &mut self,
        recipe: &Recipe,
        level: Difficulty,
        others: &[Rule],
        cancel: &Cancel,
    ) -> Result<Vec<Rule>, Cancelled> {
        let mut all = cages::cover(self.solution, level, self.rng);
        if recipe.kinds.iter().all(|&kind| matches!(kind, Kind::Killer | Kind::Jigsaw)) {
            cages::split_until_unique(
                &mut all,
                (recipe.shape, others),
                self.solution,
                self.rng,
                cancel,
            )?;
        } else {
            // Cages everywhere would leave the other rules nothing to do.
            all = random::shuffled(all, self.rng);
            all.truncate(3 * all.len() / (2 + 2 * self.kinds));
        }
        Ok(cages::rules(&all, self.solution))
    }

    /// Lines of 3 to 6 cells that share none. Each start of one `may_go_on`, and the whole `may_end`.
    fn lines(
        &mut self,
        kind: Kind,
        may_go_on: impl Fn(&[i32]) -> bool,
        may_end: impl Fn(&[i32]) -> bool,
    ) -> Vec<Rule> {
        let mut room = self.size.cell_count() / (1 + self.kinds);
        let mut lines = Vec::new();
        for start in random::shuffled(self.size.cells(), self.rng) {
            if room == 0 || self.lined.contains(start) {
                continue;
            }
            let walks = (0..WALKS).map(|_| self.walk(start, &may_go_on, &may_end));
            if let Some(line) = walks.max_by_key(Vec::len).filter(|line| line.len() >= 3) {
                room = room.saturating_sub(line.len());
                self.lined |= line[..].into();
                lines.push(line);
            }
        }
        lines.sort_unstable();
        let to_rule = |line: &Vec<Cell>| match kind {
            Kind::Arrow => rule(&format!("arrow {} =", line[0]), &line[1..], self.size),
            _ => rule(kind.id(), line, self.size),
        };
        lines.iter().map(to_rule).collect()
    }

    fn walk(
        &mut self,
        start: Cell,
        may_go_on: impl Fn(&[i32]) -> bool,
        may_end: impl Fn(&[i32]) -> bool,
    ) -> Vec<Cell> {
        let (mut line, mut values, mut whole) = (vec![start], vec![self.value(start)], 0);
        for _ in 1..self.rng.random_range(3..=6) {
            let last = line[line.len() - 1];
            let is_free = |cell: Cell| !self.lined.contains(cell) && !line.contains(&cell);
            let fits = |&cell: &Cell| {
                // A slanted step passes no cell of a line, so that it crosses none.
                let passed =
                    [Cell::at(last.row(), cell.column()), Cell::at(cell.row(), last.column())];
                is_free(cell)
                    && (last.is_beside(cell) || passed.into_iter().any(is_free))
                    && may_go_on(&[&values[..], &[self.value(cell)]].concat())
            };
            let steps = (0..9).map(|step| (step / 3 - 1, step % 3 - 1));
            let choices: CellSet =
                steps.filter_map(|step| self.size.step(last, step)).filter(fits).collect();
            let Some(next) = random::pick(choices, self.rng) else { break };
            line.push(next);
            values.push(self.value(next));
            whole = if may_end(&values) { line.len() } else { whole };
        }
        line.truncate(whole);
        line
    }

    /// Marks so many `thirds` of the edges that `mark` names a rule for, given their lower and higher digit.
    fn edges(
        &mut self,
        thirds: usize,
        mark: impl Fn(i32, i32) -> Option<&'static str>,
    ) -> Vec<Rule> {
        let bare = self.size.edges().filter(|edge| !self.marked.contains(edge));
        let marks = bare.filter_map(|edge| {
            let [a, b] = edge.map(|cell| self.value(cell));
            Some((edge, mark(a.min(b), a.max(b))?))
        });
        let marks: Vec<([Cell; 2], &str)> = marks.collect();
        let count = marks.len() * thirds / 3;
        let marks = self.share(marks, count);
        self.marked.extend(marks.iter().map(|&(edge, _)| edge));
        marks.iter().map(|(edge, name)| rule(name, edge, self.size)).collect()
    }

    fn sandwiches(&mut self) -> Vec<Rule> {
        let side = self.size.get();
        let lines = [('r', Side::Left), ('c', Side::Top)].into_iter();
        let clues =
            lines.flat_map(|(letter, from)| (0..side).map(move |index| (letter, from, index)));
        let texts = clues.map(|(letter, from, index)| {
            let values: Vec<i32> =
                from.line(self.size, index).iter().map(|&cell| self.value(cell)).collect();
            let filling = values.split(|&value| value == 1 || value == side as i32).nth(1);
            format!(
                "sandwich {} {letter}{}",
                filling.unwrap_or_default().iter().sum::<i32>(),
                index + 1
            )
        });
        let texts: Vec<String> = texts.collect();
        self.share(texts, 2 * side).iter().map(|text| rule(text, &[], self.size)).collect()
    }

    /// Some of `items`, in their order: `count` of them, or fewer beside other kinds of clue.
    fn share<T>(&mut self, items: Vec<T>, count: usize) -> Vec<T> {
        let kept = random::shuffled(0..items.len(), self.rng);
        let kept = &kept[..count.div_ceil(self.kinds)];
        items
            .into_iter()
            .enumerate()
            .filter(|(at, _)| kept.contains(at))
            .map(|(_, item)| item)
            .collect()
    }

    fn value(&self, cell: Cell) -> i32 {
        self.solution[cell].map_or(0, |digit| digit.get().into())
    }
}
