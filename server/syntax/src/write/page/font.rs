//! The typeface: its glyphs, and how much room a text takes in it.

use std::sync::LazyLock;

use rustybuzz::{Direction, Face, GlyphBuffer, UnicodeBuffer};

pub(super) const FAMILY: &str = "Noto Sans";
/// The height of a digit of size 1.
pub(super) const DIGIT_HEIGHT: f32 = 0.714;
pub(super) const UNITS_PER_EM: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Regular,
    Bold,
}

/// A text broken into lines, at the size that lets it fit.
pub(super) struct Fitted {
    pub(super) lines: Vec<String>,
    pub(super) size: f32,
    /// Its end had to give way to an ellipsis.
    pub(super) is_cut: bool,
}

static FILES: [&[u8]; 2] = [
    include_bytes!("../../../fonts/NotoSans-Regular.ttf"),
    include_bytes!("../../../fonts/NotoSans-Bold.ttf"),
];
static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    FILES.map(|file| Face::from_slice(file, 0).expect("the built-in font is valid"))
});

impl Weight {
    pub(super) fn file(self) -> &'static [u8] {
        FILES[self as usize]
    }

    pub(super) fn shape(self, text: &str) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        rustybuzz::shape(&FACES[self as usize], &[], buffer)
    }

    /// The width of `text` at size 1.
    pub(super) fn width(self, text: &str) -> f32 {
        let units: i32 =
            self.shape(text).glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
        units as f32 / UNITS_PER_EM
    }

    /// Fits `text` into `width`, at the first of `sizes` where it takes no more than so many lines.
    /// At the last of them, it is cut if need be.
    pub(super) fn fit(self, text: &str, width: f32, sizes: &[(f32, usize)]) -> Fitted {
        let mut fitted = Fitted { lines: Vec::new(), size: 0.0, is_cut: true };
        for &(size, most) in sizes {
            let (mut lines, mut rest) = (Vec::new(), text.trim());
            while !rest.is_empty() && lines.len() < most {
                let (line, after) = rest.split_at(self.line_end(rest, width / size));
                lines.push(line.trim_end().to_owned());
                rest = after.trim_start();
            }
            fitted = Fitted { lines, size, is_cut: !rest.is_empty() };
            if !fitted.is_cut {
                return fitted;
            }
        }
        if let Some(last) = fitted.lines.last_mut() {
            last.truncate(self.line_end(last, width / fitted.size - self.width("…")));
            last.push('…');
        }
        fitted
    }

    /// Where the first line of `text` ends at size 1: after a word, unless even one is too wide.
    fn line_end(self, text: &str, width: f32) -> usize {
        let glyphs = self.shape(text);
        let mut room = width * UNITS_PER_EM;
        for (info, position) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            room -= position.x_advance as f32;
            let end = info.cluster as usize;
            if room < 0.0 && end > 0 {
                let is_between_words = text[end..].starts_with(' ');
                return text[..end].rfind(' ').filter(|_| !is_between_words).unwrap_or(end);
            }
        }
        text.len()
    }
}

/// The characters of `text` that would print as boxes, each once.
pub(super) fn missing(text: &str) -> Vec<char> {
    let is_missing = |letter: &char| {
        let glyphs = Weight::Regular.shape(letter.encode_utf8(&mut [0; 4]));
        glyphs.glyph_infos().iter().any(|glyph| glyph.glyph_id == 0)
    };
    let mut missing = Vec::new();
    for letter in text.chars().filter(|letter| !letter.is_ascii()).filter(is_missing) {
        if !missing.contains(&letter) {
            missing.push(letter);
        }
    }
    missing
}
