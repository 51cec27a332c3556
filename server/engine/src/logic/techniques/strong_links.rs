//! Two to four strong links of one digit, end to end. Their shape gives the name and the rating.

use super::chains::{Chain, Strong, Via, house_links};
use super::templates;
use crate::logic::Technique;
use crate::logic::candidates::{CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::search::{Deduction, StepSearch};
use crate::variant::HouseKind;

/// What a fourth link adds to the rating.
pub(in crate::logic) const FOURTH_LINK: usize = 4;

pub(in crate::logic) fn two<G: Geometry>(search: &mut StepSearch<'_, G>) {
    find::<G, 2>(search);
}

pub(in crate::logic) fn more<G: Geometry>(search: &mut StepSearch<'_, G>) {
    find::<G, 3>(search);
    find::<G, 4>(search);
}

/// The scale rates a short X-Chain by its shape, and a longer one as any other chain.
pub(in crate::logic) fn x_chain<G: Geometry>(search: &mut StepSearch<'_, G>) {
    more(search);
    super::chains::x_chain(search);
}

pub(in crate::logic) fn find<G: Geometry, const N: usize>(search: &mut StepSearch<'_, G>) {
    let (position, mut links) = (search.position, Vec::new());
    for digit in position.geo.digits() {
        let targets = templates::unused_places(position, digit);
        if targets.is_empty() {
            continue;
        }
        links.clear();
        house_links(position, digit, true, |link| links.extend([link, link.reversed()]));
        for &first in links.iter().filter(|link| link.from.seen.intersects(targets)) {
            extend(search, &links, &mut [first; N], 1, first.cells());
        }
    }
}

fn extend<G: Geometry>(
    search: &mut StepSearch<'_, G>,
    links: &[Strong<G>],
    path: &mut [Strong<G>],
    len: usize,
    used: G::Cells,
) {
    let (start, end) = (path[0].from, path[len - 1].to);
    if len == path.len() {
        let victims = (start.seen & end.seen) - used;
        if !victims.is_empty() && start.cells < end.cells {
            offer(search, path, CandidateSet::of_digit(start.digit, victims));
        }
        return;
    }
    for link in links {
        if link.from.cells.is_subset(end.seen) && !link.cells().intersects(used) {
            path[len] = *link;
            extend(search, links, path, len + 1, used | link.cells());
        }
    }
}

fn offer<G: Geometry>(search: &mut StepSearch<'_, G>, path: &[Strong<G>], removed: Candidates<G>) {
    let has = |kind| path.iter().any(|link| matches!(link.via, Via::House(h) if h.kind() == kind));
    let (boxed, crossed) =
        (path.iter().any(is_in_box), has(HouseKind::Row) && has(HouseKind::Column));
    let grouped = path.iter().any(Strong::is_grouped);
    let (position, chain) = (search.position, Chain(path));
    let mut put = |technique, extra| {
        let size = path.iter().map(|link| link.cells().len()).sum();
        let finding = Deduction::removing(technique, removed).harder_by(extra).sized(size);
        search.offer(finding, || {
            let telling = chain.telling(position, removed);
            let in_box = match (technique, path) {
                (Technique::TwoStringKite, [a, b]) => a.to.cells | b.from.cells,
                (Technique::EmptyRectangle, [a, b]) => {
                    if is_in_box(a) {
                        a.cells()
                    } else {
                        b.cells()
                    }
                }
                _ => return telling,
            };
            telling.core(CandidateSet::of_digit(path[0].from.digit, in_box), "dual")
        });
    };
    match (path.len(), grouped) {
        // Two parallel links that close on themselves are an X-Wing.
        (2, false) if !boxed && !crossed && chain.is_loop() => {}
        (2, _) if is_empty_rectangle(path) => {
            // With two candidates in the box, both names fit.
            if !grouped {
                put(Technique::TurbotFish, 0);
            }
            put(Technique::EmptyRectangle, 0);
        }
        (2, true) => put(Technique::GroupedTurbotFish, 0),
        (2, false) if boxed => put(Technique::TurbotFish, 0),
        (2, false) if crossed => put(Technique::TwoStringKite, 0),
        (2, false) => put(Technique::Skyscraper, 0),
        (len, true) => put(Technique::GroupedXChain, (len - 3) * FOURTH_LINK),
        (len, false) => {
            put(
                Technique::XChain,
                (len - 3) * FOURTH_LINK + usize::from(boxed) + usize::from(crossed),
            );
        }
    }
}

/// One link turns a corner in a box, and the other joins two single cells of a line.
fn is_empty_rectangle<G: Geometry>(path: &[Strong<G>]) -> bool {
    path.iter().any(is_in_box) && path.iter().any(|link| !is_in_box(link) && !link.is_grouped())
}

fn is_in_box<G: Geometry>(link: &Strong<G>) -> bool {
    matches!(link.via, Via::House(house) if !house.is_line())
}
