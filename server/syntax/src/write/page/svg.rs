//! Pages as one SVG picture, each below the last. The viewer supplies the font.

use std::io;

use quick_xml::escape::escape;

use super::Paper;
use super::canvas::{Anchor, Canvas, Path, Pen, Shape, Style};
use super::font::{FAMILY, Weight};

pub(super) fn write(
    pages: impl Iterator<Item = io::Result<Canvas>>,
    paper: Paper,
) -> io::Result<String> {
    let (width, height) = paper.size();
    let (mut groups, mut total) = (String::new(), 0.0);
    for (index, canvas) in pages.enumerate() {
        groups += &format!("<g transform=\"translate(0 {total})\">\n");
        groups.extend(canvas?.shapes.iter().map(element));
        groups += "</g>\n";
        total = height * (index + 1) as f32;
    }
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{total}pt\" \
         viewBox=\"0 0 {width} {total}\" font-family=\"{FAMILY}, Helvetica, Arial, sans-serif\" stroke=\"none\" stroke-linecap=\"square\">\n\
         <rect width=\"{width}\" height=\"{total}\" fill=\"#fff\"/>\n{groups}</svg>\n"
    ))
}

fn element(shape: &Shape) -> String {
    let colour = |grey: f32| format!("#{0:02x}{0:02x}{0:02x}", (grey * 255.0) as u8);
    match shape {
        Shape::Drawn { path, fill, pen } => drawn(path, *fill, *pen),
        Shape::Line { from: (x1, y1), to: (x2, y2), width, grey } => format!(
            "<line x1=\"{x1:.2}\" y1=\"{y1:.2}\" x2=\"{x2:.2}\" y2=\"{y2:.2}\" stroke=\"{}\" stroke-width=\"{width:.2}\"/>\n",
            colour(*grey)
        ),
        Shape::Text { at: (x, y), text, style: Style { size, weight, anchor, grey } } => format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.1}\" fill=\"{}\"{}{}>{}</text>\n",
            colour(*grey),
            if *weight == Weight::Bold { " font-weight=\"bold\"" } else { "" },
            match anchor {
                Anchor::Start => "",
                Anchor::Middle => " text-anchor=\"middle\"",
                Anchor::End => " text-anchor=\"end\"",
            },
            escape(text.as_str())
        ),
    }
}

fn drawn(path: &Path, fill: Option<[u8; 3]>, pen: Option<Pen>) -> String {
    let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let outline = match path {
        Path::Through(points) => {
            let points: Vec<String> =
                points.iter().map(|(x, y)| format!("{x:.2},{y:.2}")).collect();
            format!("polyline points=\"{}\"", points.join(" "))
        }
        Path::Circle { centre: (x, y), radius } => {
            format!("circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\"")
        }
    };
    let stroke = pen.map_or(String::new(), |Pen { colour, width, dash }| {
        let ends = dash.map_or("round\"".to_owned(), |dash| format!("butt\" stroke-dasharray=\"{dash:.2}\""));
        format!(" stroke=\"{}\" stroke-width=\"{width:.2}\" stroke-linejoin=\"round\" stroke-linecap=\"{ends}", hex(colour))
    });
    format!("<{outline} fill=\"{}\"{stroke}/>\n", fill.map_or("none".to_owned(), hex))
}
