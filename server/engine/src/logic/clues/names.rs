//! Clues in words.

use super::{Clue, Origin, Test};
use crate::logic::telling::Draw;
use crate::logic::{Part, words};
use crate::variant::{Argument, Cell, CellSet, House, Rule, Variant};

/// More clues than this are counted and drawn, and not named.
const MAX_NAMED: usize = 3;

impl Clue {
    /// `the 15 cage at r1c1`
    pub(in crate::logic) fn name(&self, variant: &Variant) -> String {
        match &self.origin {
            Origin::Rule(rule) => name(&variant.rules()[*rule]),
            Origin::Innies { houses, .. } => {
                format!("the sum left over from {}", words::houses(houses))
            }
            Origin::Leftovers { lines, .. } => {
                format!("the law of leftovers for {}", words::houses(lines))
            }
        }
    }

    /// What the clue says, and why if no rule states it.
    pub(in crate::logic) fn introduction(&self, variant: &Variant) -> Vec<Part> {
        let Origin::Rule(rule) = self.origin else { return self.derivation(variant) };
        let text = format!("Take {}. {}", self.name(variant), variant.rules()[rule].tell());
        vec![Part::new(text).cells(self.set)]
    }

    /// Empty for a clue that a rule states.
    pub(in crate::logic) fn derivation(&self, variant: &Variant) -> Vec<Part> {
        match (&self.origin, &self.test) {
            (Origin::Innies { houses, rules }, Test::Total(total)) => {
                let terms: Vec<_> =
                    self.cells.iter().copied().zip(total.weights.iter().copied()).collect();
                let result = format!("That leaves {}.", equation(&terms, total.total));
                let mut parts = subtraction(variant, houses, rules).to_vec();
                parts.push(Part::new(result).houses(houses.iter().copied()).cells(self.set));
                parts
            }
            (Origin::Leftovers { lines, regions }, &Test::Alike(count)) => {
                let (inside, outside) = self.cells.split_at(count);
                let (band, pieces) = (words::houses(lines), words::houses(regions));
                let same = format!("There are the same digits in {band} as in {pieces}.");
                let rest = format!(
                    "Leave out the cells that they share: {} must hold the same as {}.",
                    words::and(inside),
                    words::and(outside)
                );
                let both = lines.iter().chain(regions).copied();
                vec![
                    Part::new(same).houses(both).cells(self.set),
                    Part::new(rest).houses(lines.iter().copied()).cells(self.set),
                ]
            }
            _ => Vec::new(),
        }
    }
}

/// `r1c1 + r1c2 = r2c1 + 3`
pub(in crate::logic) fn equation(terms: &[(Cell, i32)], total: i32) -> String {
    let side = |sign: i32, constant: i32| {
        let mut own: Vec<_> = terms.iter().filter(|term| term.1 * sign > 0).collect();
        own.sort_by_key(|&&(cell, weight)| (-weight.abs(), cell));
        let term = |&&(cell, weight): &&(Cell, i32)| match weight.abs() {
            1 => cell.to_string(),
            weight => format!("{weight} × {cell}"),
        };
        let constant = (constant > 0 || own.is_empty()).then(|| constant.max(0).to_string());
        own.iter().map(term).chain(constant).collect::<Vec<_>>().join(" + ")
    };
    format!("{} = {}", side(1, -total), side(-1, total))
}

/// The sum of `houses`, and what `rules` take from it.
fn subtraction(variant: &Variant, houses: &[House], rules: &[usize]) -> [Part; 2] {
    let area = houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells());
    let (each, count) = (variant.size().house_sum(), houses.len() as i32);
    let product = if count > 1 { format!("{count} × {each} = ") } else { String::new() };
    let whole =
        format!("The digits of {} add up to {product}{}.", words::houses(houses), count * each);

    let rules: Vec<&Rule> = rules.iter().map(|&rule| &variant.rules()[rule]).collect();
    let cells = rules.iter().fold(CellSet::EMPTY, |all, rule| all | rule.all_cells());
    let are_cages = rules.iter().all(|rule| rule.name() == "cage");
    let taken = match rules.len() {
        ..=MAX_NAMED => words::and(rules.iter().map(|rule| name(rule))),
        count => {
            let firsts = rules.iter().filter_map(|rule| rule.all_cells().first());
            format!(
                "the {count} {} at {}",
                if are_cages { "cages" } else { "clues" },
                words::and(firsts)
            )
        }
    };
    let text = if are_cages && rules.len() > 1 {
        let sum: i32 = rules.iter().filter_map(|rule| rule.number()).sum();
        format!("Take away {taken}, which make {sum}.")
    } else if are_cages {
        format!("Take away {taken}.")
    } else {
        format!("Use what is known of the sums of {taken}.")
    };
    [(whole, area), (text, cells)]
        .map(|(text, cells)| Part::new(text).houses(houses.iter().copied()).cells(cells))
}

/// `the arrow at r1c1`, `the anti-knight rule`
pub(in crate::logic) fn name(rule: &Rule) -> String {
    let words = rule.name().replace('-', " ").replace("x sum", "X-sum");
    let Some(&first) = rule.cells().first() else {
        return format!(
            "the {} rule",
            rule.word().map_or(rule.name().to_owned(), |word| format!("{words} {word}"))
        );
    };
    let number = rule.number().map_or(String::new(), |number| format!("{number} "));
    if let Some((side, index)) = rule.outside() {
        let line = if side.faces_row() { "row" } else { "column" };
        return format!("the {number}{words} clue of {line} {}", index + 1);
    }
    match (rule.name(), rule.kind().form.last()) {
        ("cage" | "sum" | "little-killer", _) => format!("the {number}{words} at {first}"),
        ("thermo" | "slow-thermo", _) => format!("the {words}meter at {first}"),
        ("x" | "v", _) => format!("the {} at {first}", words.to_uppercase()),
        ("greater", _) => format!("the inequality at {first}"),
        (_, Some(Argument::Path(_))) => format!("the {words} line at {first}"),
        (_, Some(Argument::Cells)) => format!("the {words} rule"),
        _ => format!("the {words} at {first}"),
    }
}
