mod brute_force;
mod meaning;
mod samples;
mod setting;
mod text;

use super::{Rule, Shape, Variant};

/// A variant from a size and rules, parted by `;`.
fn variant(text: &str) -> Variant {
    try_variant(text).unwrap()
}

fn try_variant(text: &str) -> Result<Variant, String> {
    let mut parts = text.split(';');
    let shape: Shape = parts.next().unwrap().parse()?;
    let rules = parts.map(|line| Rule::parse(line, shape.size()).map_err(|error| error.message));
    Variant::new(shape, rules.collect::<Result<_, _>>()?).map_err(|error| error.message)
}
