//! Where things go on a page. Lengths are in points, from its top left corner.

use super::{PageSetup, Paper};

/// Seven eighths of an inch, which leaves the thickest book clear of its binding.
const BINDING_MARGIN: f32 = 63.0;
const GUTTER: f32 = 20.0;
const SOLUTION_GUTTER: f32 = 13.0;
/// The least side of a compact solution.
const SOLUTION_SIDE: f32 = 92.0;
pub(super) const LARGE_TEXT: f32 = 16.0;
/// The least side of a grid whose digits are large text.
const LARGE_SIDE: f32 = 190.0;
/// From one baseline to the next, as a multiple of the text's size.
pub(super) const LEADING: f32 = 1.2;

pub(super) struct Frame {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) margin: f32,
    /// The size of captions and page numbers. Nothing but notes is smaller.
    pub(super) text: f32,
    pub(super) is_large: bool,
    pub(super) is_bound: bool,
    per_page: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// The place of one grid.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) side: f32,
}

impl Frame {
    pub(super) fn new(setup: &PageSetup) -> Frame {
        let (width, height) = setup.paper.size();
        let is_small = matches!(setup.paper, Paper::A5 | Paper::SixByNine);
        let (margin, text) = if is_small { (36.0, 8.0) } else { (45.0, 9.0) };
        Frame {
            width,
            height,
            margin,
            text: if setup.large_print { LARGE_TEXT } else { text },
            is_large: setup.large_print,
            is_bound: setup.booklet.is_some(),
            per_page: setup.per_page.max(1),
        }
    }

    pub(super) fn is_legible(&self) -> bool {
        !self.is_large || self.puzzles(1).iter().all(|square| square.side >= LARGE_SIDE)
    }

    /// All within the margins of the page with this number. Odd pages are bound on the left.
    pub(super) fn area(&self, page: usize) -> Area {
        let inner = if self.is_bound { BINDING_MARGIN } else { self.margin };
        Area {
            left: if page % 2 == 1 { inner } else { self.margin },
            top: self.margin,
            width: self.width - inner - self.margin,
            height: self.height - 2.0 * self.margin,
        }
    }

    /// The size of the section's name at the top of a bound page.
    pub(super) fn section_size(&self) -> f32 {
        if self.is_large { 22.0 } else { 2.0 * self.text }
    }

    /// The area, less the section's name and the page number.
    pub(super) fn body(&self, page: usize) -> Area {
        let area = self.area(page);
        let head = if self.is_bound { self.section_size() + 12.0 } else { 0.0 };
        Area { top: area.top + head, height: area.height - head - self.text - 8.0, ..area }
    }

    /// Each has room above for a heading of two lines and, in a booklet, below for a caption.
    pub(super) fn puzzles(&self, page: usize) -> Vec<Square> {
        let across = if self.per_page > 2 { 2 } else { 1 };
        let above = (2.0 * LEADING + 0.4) * self.text;
        let below = if self.is_bound { 1.5 * self.text } else { 0.0 };
        let counts = (across, self.per_page.div_ceil(across));
        self.body(page).squares(counts, (GUTTER, 10.0), (above, below))
    }

    /// As many as can still be read, each under a heading of one line.
    pub(super) fn solutions(&self, page: usize) -> Vec<Square> {
        let body = self.body(page);
        let side = if self.is_large { LARGE_SIDE } else { SOLUTION_SIDE };
        let (above, gap) = (1.4 * self.text, 8.0);
        let fitting =
            |room: f32, each: f32, gap: f32| ((room + gap) / (each + gap)).max(1.0) as usize;
        let counts =
            (fitting(body.width, side, SOLUTION_GUTTER), fitting(body.height, side + above, gap));
        body.squares(counts, (SOLUTION_GUTTER, gap), (above, 0.0))
    }
}

impl Area {
    pub(super) fn right(&self) -> f32 {
        self.left + self.width
    }

    pub(super) fn bottom(&self) -> f32 {
        self.top + self.height
    }

    /// The largest squares that fit in rows, with gaps between them and room above and below each.
    fn squares(
        &self,
        (across, down): (usize, usize),
        (gap_x, gap_y): (f32, f32),
        (above, below): (f32, f32),
    ) -> Vec<Square> {
        let step_x = (self.width + gap_x) / across as f32;
        let step_y = (self.height + gap_y) / down as f32;
        let (room_x, room_y) = (step_x - gap_x, step_y - gap_y - above - below);
        let side = room_x.min(room_y);
        let square = |index: usize| Square {
            left: self.left + (index % across) as f32 * step_x + (room_x - side) / 2.0,
            top: self.top + (index / across) as f32 * step_y + above + (room_y - side) * 0.4,
            side,
        };
        (0..across * down).map(square).collect()
    }
}
