//! What each rule asks of a full grid, said again in the plainest way and with none of the engine.

use crate::variant::{Cell, Grid, Rule, Variant};

pub(super) fn holds(variant: &Variant, rule: &Rule, grid: &Grid) -> bool {
    let size = grid.size();
    let side = size.get() as i32;
    let at = |cell: Cell| i32::from(grid[cell].unwrap().get());
    let values = |cells: &[Cell]| cells.iter().map(|&cell| at(cell)).collect::<Vec<i32>>();
    let (line, others) = (values(rule.cells()), values(rule.others()));
    let listed: Vec<i32> = rule.digits().iter().map(|digit| i32::from(digit.get())).collect();
    let sum = |values: &[i32]| values.iter().sum::<i32>();
    let differ = |values: &[i32]| (1..values.len()).all(|at| !values[..at].contains(&values[at]));
    let all_pairs = |test: &dyn Fn(Cell, Cell) -> bool| {
        size.cells().iter().all(|a| size.cells().without(a).iter().all(|b| test(a, b)))
    };
    let apart = |a: Cell, b: Cell| (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    let marked = |names: &[&str], cells: &[Cell]| {
        let names_all = |other: &Rule| cells.iter().all(|cell| other.cells().contains(cell));
        variant.rules().iter().any(|other| names.contains(&other.name()) && names_all(other))
    };
    let region = |cell: Cell| variant.regions().iter().find(|region| region.cells().contains(cell));
    let (first, last) = (*line.first().unwrap_or(&0), *line.last().unwrap_or(&0));
    let (low, high) = (first.min(last), first.max(last));
    let inner = line.get(1..line.len().saturating_sub(1)).unwrap_or_default();
    let classes = |class: &dyn Fn(i32) -> i32| {
        let classes: Vec<i32> = line.iter().map(|&value| class(value)).collect();
        classes.windows(line.len().min(3)).all(differ)
    };
    let number = rule.number();
    match rule.name() {
        "cage" => differ(&line) && number.is_none_or(|total| sum(&line) == total),
        "sum" | "little-killer" => Some(sum(&line)) == number,
        "arrow" => line.iter().fold(0, |pill, digit| pill * 10 + digit) == sum(&others),
        "thermo" => line.is_sorted_by(|a, b| a < b),
        "slow-thermo" => line.is_sorted(),
        "whisper" => {
            line.windows(2).all(|two| (two[0] - two[1]).abs() >= number.unwrap_or((side + 1) / 2))
        }
        "renban" => {
            let mut run: Vec<i32> = rule.all_cells().iter().map(at).collect();
            run.sort_unstable();
            run.is_sorted_by(|a, b| a + 1 == *b)
        }
        "palindrome" => line.iter().eq(line.iter().rev()),
        "between" => inner.iter().all(|&value| low < value && value < high),
        "lockout" => {
            high - low >= number.unwrap_or(side / 2)
                && inner.iter().all(|&value| value < low || high < value)
        }
        "double-arrow" => sum(inner) == first + last,
        "zipper" => {
            let total = if line.len() % 2 == 1 { line[line.len() / 2] } else { first + last };
            (0..line.len() / 2).all(|at| line[at] + line[line.len() - 1 - at] == total)
        }
        "region-sum" => {
            let visits = rule.cells().chunk_by(|&a, &b| region(a) == region(b));
            visits.map(|visit| sum(&values(visit))).is_sorted_by(|a, b| a == b)
        }
        "entropic" => classes(&|value| match side {
            4 => value / 2,
            _ => (value - 1) / 2,
        }),
        "modular" => classes(&|value| value % 3),
        "white-dot" => high - low == number.unwrap_or(1),
        "black-dot" => high == low * number.unwrap_or(2),
        "x" => sum(&line) == 10,
        "v" => sum(&line) == 5,
        "greater" => first > last,
        "negative" => all_pairs(&|a, b| {
            !a.is_beside(b)
                || match rule.word().unwrap() {
                    "xv" => marked(&["x", "v"], &[a, b]) || ![5, 10].contains(&(at(a) + at(b))),
                    _ if marked(&["white-dot", "black-dot"], &[a, b]) => true,
                    "white-dot" => at(a) != at(b) + 1,
                    _ => at(a) != at(b) * 2,
                }
        }),
        "only" => line.iter().all(|value| listed.contains(value)),
        "odd" => line.iter().all(|value| value % 2 == 1),
        "even" => line.iter().all(|value| value % 2 == 0),
        name @ ("minimum" | "maximum") => all_pairs(&|a, b| {
            let applies = rule.cells().contains(&a) && a.is_beside(b) && !marked(&[name], &[b]);
            !applies || if name == "minimum" { at(a) < at(b) } else { at(a) > at(b) }
        }),
        "quadruple" => {
            let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
            let round = steps.map(|step| at(size.step(rule.cells()[0], step).unwrap()));
            let times = |values: &[i32], digit: i32| values.iter().filter(|&&v| v == digit).count();
            listed.iter().all(|&digit| times(&round, digit) >= times(&listed, digit))
        }
        "clone" => line == others,
        "indexing" => rule.cells().iter().all(|&cell| match rule.word().unwrap() {
            "row" => at(Cell::at(at(cell) as usize - 1, cell.column())) == cell.row() as i32 + 1,
            _ => at(Cell::at(cell.row(), at(cell) as usize - 1)) == cell.column() as i32 + 1,
        }),
        "sandwich" => {
            let mut parts = line.split(|&value| value == 1 || value == side);
            parts.nth(1).map(sum) == number
        }
        "x-sum" => Some(sum(&line[..first as usize])) == number,
        "skyscraper" => {
            let is_seen = |&at: &usize| line[..at].iter().all(|&earlier| earlier < line[at]);
            Some((0..line.len()).filter(is_seen).count() as i32) == number
        }
        "diagonal" => all_pairs(&|a, b| {
            let falls = |cell: Cell| cell.row() == cell.column() && rule.word() != Some("positive");
            let rises = |cell: Cell| {
                cell.row() + cell.column() + 1 == size.get() && rule.word() != Some("negative")
            };
            at(a) != at(b) || !(falls(a) && falls(b) || rises(a) && rises(b))
        }),
        "windoku" => {
            let window = size.cells().iter().filter(|cell| {
                (1..3).contains(&cell.row()) && (1..=size.get() / 2).contains(&cell.column())
            });
            differ(&window.map(at).collect::<Vec<_>>())
        }
        "disjoint" => {
            let place = |cell: Cell| region(cell).unwrap().cells().iter().position(|c| c == cell);
            all_pairs(&|a, b| at(a) != at(b) || place(a) != place(b))
        }
        "anti-knight" => {
            all_pairs(&|a, b| at(a) != at(b) || ![(1, 2), (2, 1)].contains(&apart(a, b)))
        }
        "anti-king" => all_pairs(&|a, b| at(a) != at(b) || apart(a, b) != (1, 1)),
        "non-consecutive" => all_pairs(&|a, b| !a.is_beside(b) || at(a) != at(b) + 1),
        "regions" => {
            (0..line.len()).all(|a| (0..a).all(|b| listed[a] != listed[b] || line[a] != line[b]))
        }
        "no-boxes" => true,
        name => panic!("say what `{name}` means"),
    }
}
