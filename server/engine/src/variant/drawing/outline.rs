//! The border of a set of cells.

use super::Point;
use crate::variant::{Cell, CellSet, MAX_SIZE};

/// A step as (right, down).
type Step = (i32, i32);

/// Closed lines that run `inset` inside the border of `cells`: one for each piece and each hole.
pub(super) fn loops(cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let inside = |(x, y): Step| {
        let on_grid = |at: i32| (0..MAX_SIZE as i32).contains(&at);
        on_grid(x) && on_grid(y) && cells.contains(Cell::at(y as usize, x as usize))
    };
    let add = |a: Step, b: Step| (a.0 + b.0, a.1 + b.1);
    let left = |(x, y): Step| (y, -x);
    let right = |(x, y): Step| (-y, x);

    // Each loop is walked with the border on the left hand, from a cell whose top is on it.
    let mut walked_tops = Vec::new();
    let mut loops = Vec::new();
    for start in cells.iter().map(|cell| (cell.column() as i32, cell.row() as i32)) {
        if inside(add(start, (0, -1))) || walked_tops.contains(&start) {
            continue;
        }
        let (mut at, mut heading) = (start, (1, 0));
        let mut points = Vec::new();
        loop {
            walked_tops.extend((heading == (1, 0)).then_some(at));
            let (ahead, out) = (add(at, heading), left(heading));
            let corner = |reach: f32| Point {
                x: at.0 as f32 + 0.5 + heading.0 as f32 * reach + out.0 as f32 * (0.5 - inset),
                y: at.1 as f32 + 0.5 + heading.1 as f32 * reach + out.1 as f32 * (0.5 - inset),
            };
            if !inside(ahead) {
                points.push(corner(0.5 - inset));
                heading = right(heading);
            } else if inside(add(ahead, out)) {
                points.push(corner(0.5 + inset));
                (at, heading) = (add(ahead, out), out);
            } else {
                at = ahead;
            }
            if (at, heading) == (start, (1, 0)) {
                break;
            }
        }
        points.push(points[0]);
        loops.push(points);
    }
    loops
}
