//! The `rule:` lines of a block.

use sudoku_engine::variant::{MAX_RULES, Rule, RuleKind, Shape, Variant};

use crate::{Block, Span, SyntaxError};

/// Each rule that is refused costs another pass over the rest.
const MAX_REFUSED: usize = 20;

/// Sets the block's variant, and adds the errors of its rules. A rule with an error is left out.
pub(super) fn interpret(block: &mut Block, shape: Shape) {
    let (mut rules, mut spans) = (Vec::new(), Vec::new());
    for header in block.headers.clone() {
        let (key, text) = (block.text(header.key), block.text(header.value));
        let is_rule = key.eq_ignore_ascii_case("rule");
        if !is_rule || !Rule::is_meant(text) {
            let looks_like_one = is_rule || RuleKind::named(key).is_some();
            block.unchecked_rules.extend(looks_like_one.then_some(header));
            continue;
        }
        match Rule::parse(text, shape.size()) {
            Ok(_) if rules.len() == MAX_RULES => {
                let message = format!("A puzzle may have at most {MAX_RULES} rules");
                block.errors.push(SyntaxError::new(header.value, message));
                break;
            }
            Ok(rule) => {
                rules.push(rule);
                spans.push(header.value);
            }
            Err(error) => {
                let Span { line, start, .. } = header.value;
                let span = Span::new(line, start + error.range.start..start + error.range.end);
                block.errors.push(SyntaxError::new(span, error.message));
            }
        }
    }
    for _ in 0..MAX_REFUSED {
        if rules.is_empty() {
            break;
        }
        match Variant::new(shape, rules.clone()) {
            Ok(variant) => return (block.variant, block.rule_spans) = (variant, spans),
            Err(error) => {
                rules.remove(error.rule);
                block.errors.push(SyntaxError::new(spans.remove(error.rule), error.message));
            }
        }
    }
    if shape != Shape::CLASSIC {
        block.variant = Variant::plain(shape);
    }
}
