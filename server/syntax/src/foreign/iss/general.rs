//! Items that can state almost anything, and are read where they state a rule of ours.

use sudoku_engine::variant::{Cell, CellSet, Variant};

use super::pair;
use super::read::{Reader, number};
use crate::foreign::draft::Draft;

impl Reader {
    /// `total` may be followed by weights: `0_=_1_-3`. Those of an arrow or a double arrow are known.
    pub(super) fn sum(&mut self, total: &str, cells: &[Cell]) -> Result<bool, String> {
        let Some((total, weights)) = total.split_once("_=_") else {
            return self.draft.rule(format!("sum {}", number(total)?), cells).map(|()| true);
        };
        let weights: Vec<i32> =
            weights.split('_').map_while(|weight| weight.parse().ok()).collect();
        if weights.len() != cells.len() {
            return Err("each cell needs one weight".to_owned());
        }
        for sign in [1, -1] {
            let mut terms: Vec<(i32, Cell)> =
                weights.iter().map(|w| w.saturating_mul(sign)).zip(cells.iter().copied()).collect();
            terms.sort_by_key(|&(weight, _)| weight);
            let (head, shaft) = terms.split_at(terms.partition_point(|&(weight, _)| weight < 0));
            if shaft.is_empty() || shaft.iter().any(|&(weight, _)| !(1..=4).contains(&weight)) {
                continue;
            }
            let shaft: Vec<Cell> =
                shaft.iter().flat_map(|&(weight, cell)| vec![cell; weight as usize]).collect();
            let (places, ends): (Vec<i32>, Vec<Cell>) = head.iter().copied().unzip();
            match (total, &places[..]) {
                (_, []) if sign == 1 => {
                    self.draft.rule(format!("sum {}", number(total)?), &shaft)?
                }
                ("0", [-1, -1]) => {
                    self.draft.rule("double-arrow", &[&ends[..1], &shaft, &ends[1..]].concat())?
                }
                ("0", [_, ..]) if [-1000, -100, -10, -1].ends_with(&places) => {
                    self.draft.equation("arrow", &ends, &shaft)?
                }
                _ => continue,
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// A relation between each cell and the next.
    pub(super) fn pair(&mut self, key: &str, mut cells: Vec<Cell>) -> Result<bool, String> {
        let known = self.relations.get_or_init(|| pair::known(self.draft.size));
        let Some((head, [forwards, _])) =
            known.iter().find(|(_, keys)| keys.iter().any(|k| k == key))
        else {
            return Ok(cells.len() < 2);
        };
        if forwards != key {
            cells.reverse();
        }
        if head.ends_with("thermo") || head.starts_with("whisper") {
            return self.draft.line(head, 2, &cells).map(|()| true);
        }
        for two in cells.windows(2) {
            match head {
                _ if head.starts_with("negative") => self.unmarked.push((head.clone(), two.into())),
                // Our dot would lift a negative rule, and this pair does not.
                _ if head.contains("dot") && (self.is_strict || !two[0].is_beside(two[1])) => {
                    return Ok(false);
                }
                _ => self.draft.rule(head, two)?,
            }
        }
        Ok(true)
    }
}

/// Adds a negative rule if `found` are exactly the pairs that it binds.
pub(super) fn negative(
    head: &str,
    mut found: Vec<CellSet>,
    draft: &mut Draft,
) -> Result<(), String> {
    draft.rule(head, &[])?;
    let index = draft.rules.len() - 1;
    let Ok(variant) = Variant::new(draft.shape, draft.rules.clone()) else { return Ok(()) };
    let pairs = variant.constraints().pairs.iter().filter(|pair| pair.rule == index);
    let mut bound: Vec<CellSet> = pairs.map(|pair| pair.cells[..].into()).collect();
    bound.sort_unstable();
    found.sort_unstable();
    if bound != found {
        draft.rules.pop();
        draft.skip("Pair");
    }
    Ok(())
}
