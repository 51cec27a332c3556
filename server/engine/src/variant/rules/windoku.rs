//! Extra boxes, set one cell in from the edge and one cell apart.

use super::prelude::*;

pub(super) static WINDOKU: RuleKind = RuleKind {
    name: "windoku",
    form: &[],
    summary: "Each shaded window holds every digit once.",
    telling: Telling::Summary,
    constrain: |_, puzzle| {
        puzzle
            .shape
            .box_size()
            .ok_or("Windows have the shape of a box, and this size has no boxes.")?;
        puzzle.houses(HouseKind::Window, windows(puzzle.shape));
        Ok(())
    },
    draw: |_, shape| Drawing::shade(windows(shape).into_iter().flatten().collect(), Colour::Shade),
};

fn windows(shape: Shape) -> Vec<CellSet> {
    let Some((rows, columns)) = shape.box_size() else { return Vec::new() };
    let starts = |length: usize| (1..shape.size().get() - length).step_by(length + 1);
    let corners =
        starts(rows).flat_map(|row| starts(columns).map(move |column| Cell::at(row, column)));
    corners.map(|corner| CellSet::block(corner, rows, columns)).collect()
}
