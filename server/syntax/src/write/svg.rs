//! Pages as one SVG picture, each below the last.

use quick_xml::escape::escape;

use super::page::{Paper, Shape};

pub(super) fn write(pages: &[Vec<Shape>], paper: Paper) -> String {
    let (width, height) = paper.size();
    let total = height * pages.len() as f32;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{total}pt\" \
         viewBox=\"0 0 {width} {total}\" font-family=\"Helvetica, Arial, sans-serif\" stroke=\"none\" stroke-linecap=\"square\">\n\
         <rect width=\"{width}\" height=\"{total}\" fill=\"#fff\"/>\n"
    );
    for (index, shapes) in pages.iter().enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", height * index as f32);
        svg.extend(shapes.iter().map(element));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    let colour = |grey: f32| format!("#{0:02x}{0:02x}{0:02x}", (grey * 255.0) as u8);
    match shape {
        Shape::Line { from: (x1, y1), to: (x2, y2), width, grey } => format!(
            "<line x1=\"{x1:.2}\" y1=\"{y1:.2}\" x2=\"{x2:.2}\" y2=\"{y2:.2}\" stroke=\"{}\" stroke-width=\"{width:.2}\"/>\n",
            colour(*grey)
        ),
        Shape::Text { at: (x, y), size, bold, grey, text } => format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.1}\" fill=\"{}\"{}>{}</text>\n",
            colour(*grey),
            if *bold { " font-weight=\"bold\"" } else { "" },
            escape(text.as_str())
        ),
    }
}
