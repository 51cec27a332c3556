//! Pages as PDF, in the standard Helvetica fonts, which every viewer has.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};

use super::page::{Paper, Shape};

const FONTS: [Name<'_>; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

pub(super) fn write(pages: &[Vec<Shape>], paper: Paper) -> Vec<u8> {
    let (width, height) = paper.size();
    let mut next = Ref::new(1);
    let (catalog, tree, fonts) = (next.bump(), next.bump(), [next.bump(), next.bump()]);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    for (id, name) in fonts.into_iter().zip(FONTS) {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut kids = Vec::new();
    for shapes in pages {
        let (id, contents) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.resources().fonts().pairs(FONTS.into_iter().zip(fonts));
        page.finish();
        pdf.stream(contents, &draw(shapes, height).finish());
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

pub(super) fn lacks_letters(text: &str) -> bool {
    WINDOWS_1252.encode(text).2
}

/// PDF measures from the bottom of the page.
fn draw(shapes: &[Shape], height: f32) -> Content {
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for shape in shapes {
        match shape {
            Shape::Line { from, to, width, grey } => {
                content.set_line_width(*width).set_stroke_gray(*grey);
                content.move_to(from.0, height - from.1).line_to(to.0, height - to.1).stroke();
            }
            Shape::Text { at, size, bold, grey, text } => {
                let known = text.replace(|c: char| lacks_letters(c.encode_utf8(&mut [0; 4])), "?");
                content
                    .set_fill_gray(*grey)
                    .begin_text()
                    .set_font(FONTS[usize::from(*bold)], *size);
                content
                    .next_line(at.0, height - at.1)
                    .show(Str(&WINDOWS_1252.encode(&known).0))
                    .end_text();
            }
        }
    }
    content
}
