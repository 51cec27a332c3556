//! Pages as PDF. It holds no date, so the same pages give the same bytes.

use std::collections::HashMap;
use std::io;

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::canvas::{Anchor, Canvas, Path, Pen, Shape, Style};
use super::font::{UNITS_PER_EM, Weight};
use super::{Booklet, PageSetup};

pub(super) fn write(
    pages: impl Iterator<Item = io::Result<Canvas>>,
    setup: &PageSetup,
) -> io::Result<Vec<u8>> {
    let (width, height) = setup.paper.size();
    let settings = PageSettings::from_wh(width, height).expect("every paper has an area");
    let (mut document, mut outline, mut setter) = (Document::new(), Outline::new(), Setter::new());
    for (index, canvas) in pages.enumerate() {
        let Canvas { shapes, bookmark } = canvas?;
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        for shape in shapes {
            match shape {
                Shape::Line { from, to, width, grey } => line(&mut surface, from, to, width, grey),
                Shape::Drawn { path, fill, pen } => drawn(&mut surface, &path, fill, pen),
                Shape::Text { at, text, style } => setter.draw(&mut surface, at, &text, style),
            }
        }
        if let Some(name) = bookmark {
            let top = XyzDestination::new(index, Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(name, top));
        }
    }
    if let Some(booklet) = &setup.booklet {
        document.set_outline(outline);
        document.set_metadata(metadata(booklet));
    }
    document.finish().map_err(|error| io::Error::other(format!("cannot make the PDF: {error:?}")))
}

fn metadata(Booklet { title, author }: &Booklet) -> Metadata {
    let metadata = Metadata::new().page_layout(PageLayout::TwoPageRight);
    title.iter().cloned().fold(metadata, Metadata::title).authors(author.iter().cloned().collect())
}

fn line(surface: &mut Surface<'_>, from: (f32, f32), to: (f32, f32), width: f32, grey: f32) {
    let mut path = PathBuilder::new();
    path.move_to(from.0, from.1);
    path.line_to(to.0, to.1);
    surface.set_fill(None);
    surface.set_stroke(Some(Stroke {
        paint: ink(grey),
        width,
        line_cap: LineCap::Square,
        ..Stroke::default()
    }));
    path.finish().inspect(|path| surface.draw_path(path));
}

fn drawn(surface: &mut Surface<'_>, path: &Path, fill: Option<[u8; 3]>, pen: Option<Pen>) {
    let mut builder = PathBuilder::new();
    match *path {
        Path::Through(ref points) => {
            points.first().inspect(|&&(x, y)| builder.move_to(x, y));
            points.iter().skip(1).for_each(|&(x, y)| builder.line_to(x, y));
        }
        Path::Circle { centre: (x, y), radius } => {
            // Four cubic curves, with their handles where they come closest to a circle.
            let handle = 0.5523;
            builder.move_to(x + radius, y);
            for (a, b) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                let (first, second) =
                    ((a - handle * b, b + handle * a), (handle * a - b, handle * b + a));
                builder.cubic_to(
                    x + first.0,
                    y + first.1,
                    x + second.0,
                    y + second.1,
                    x - b,
                    y + a,
                );
            }
        }
    }
    surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
    surface.set_stroke(pen.map(|Pen { colour, width, dash }| Stroke {
        paint: paint(colour),
        width,
        line_cap: if dash.is_some() { LineCap::Butt } else { LineCap::Round },
        line_join: LineJoin::Round,
        dash: dash.map(|length| StrokeDash { array: vec![length; 2], offset: 0.0 }),
        ..Stroke::default()
    }));
    builder.finish().inspect(|path| surface.draw_path(path));
}

fn paint([red, green, blue]: [u8; 3]) -> Paint {
    match red == green && green == blue {
        true => luma::Color::new(red).into(),
        false => rgb::Color::new(red, green, blue).into(),
    }
}

/// A shade of black ink alone, as a print shop wants it.
fn ink(grey: f32) -> Paint {
    luma::Color::new((grey * 255.0) as u8).into()
}

/// Draws text, and remembers the glyphs of each: nearly all are the same nine digits.
struct Setter {
    fonts: [Font; 2],
    known: [HashMap<String, Vec<KrillaGlyph>>; 2],
}

impl Setter {
    fn new() -> Setter {
        let font = |weight: Weight| {
            Font::new(weight.file().into(), 0).expect("the built-in font is valid")
        };
        Setter { fonts: [Weight::Regular, Weight::Bold].map(font), known: Default::default() }
    }

    fn draw(&mut self, surface: &mut Surface<'_>, (x, y): (f32, f32), text: &str, style: Style) {
        let Style { size, weight, anchor, grey } = style;
        let known = &mut self.known[weight as usize];
        let glyphs = known.entry(text.to_owned()).or_insert_with(|| glyphs(text, weight));
        let width = size * glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>();
        let left = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - width / 2.0,
            Anchor::End => x - width,
        };
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: ink(grey), ..Fill::default() }));
        let font = self.fonts[weight as usize].clone();
        surface.draw_glyphs(Point::from_xy(left, y), glyphs, font, text, size, false);
    }
}

/// Each glyph knows its bytes of `text`, so that a viewer can search and copy them.
fn glyphs(text: &str, weight: Weight) -> Vec<KrillaGlyph> {
    let shaped = weight.shape(text);
    let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
    let em = |units: i32| units as f32 / UNITS_PER_EM;
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
        let start = info.cluster as usize;
        let end = starts().find(|&next| next > start).unwrap_or(text.len());
        let id = GlyphId::new(info.glyph_id);
        KrillaGlyph::new(
            id,
            em(at.x_advance),
            em(at.x_offset),
            em(at.y_offset),
            0.0,
            start..end,
            None,
        )
    });
    glyphs.collect()
}
