//! SudokuPad's shorthand for JSON: bare keys and colours, single quotes, `t` and `f`, and an empty
//! slot in a list for `{}`.

use std::iter::Peekable;
use std::str::Chars;

/// JSON itself comes through unchanged, apart from its spaces.
pub(super) fn to_json(text: &str) -> String {
    let mut json = String::with_capacity(text.len() * 2);
    let mut chars = text.chars().peekable();
    let is_word = |c: &char| !c.is_whitespace() && !"{}[],:'\"".contains(*c);
    while let Some(c) = chars.next() {
        match c {
            '\'' | '"' => string(c, &mut chars, &mut json),
            ',' if json.ends_with(['[', ',']) => json += "{},",
            ']' if json.ends_with(',') => json += "{}]",
            _ if c.is_whitespace() => {}
            _ if !is_word(&c) => json.push(c),
            _ => {
                let word: String =
                    std::iter::successors(Some(c), |_| chars.next_if(is_word)).collect();
                let is_key = chars.peek() == Some(&':');
                json += &match word.as_str() {
                    "t" | "true" if !is_key => "true".to_owned(),
                    "f" | "false" if !is_key => "false".to_owned(),
                    "null" if !is_key => word,
                    _ if !is_key && word.parse::<serde_json::Number>().is_ok() => word,
                    _ => serde_json::Value::from(word).to_string(),
                };
            }
        }
    }
    json
}

fn string(quote: char, chars: &mut Peekable<Chars<'_>>, json: &mut String) {
    json.push('"');
    while let Some(c) = chars.next().filter(|&c| c != quote) {
        match c {
            '\\' if chars.next_if_eq(&'\'').is_some() => json.push('\''),
            '\\' => json.extend([c].into_iter().chain(chars.next())),
            '"' => *json += "\\\"",
            _ if c.is_control() => *json += &format!("\\u{:04x}", u32::from(c)),
            _ => json.push(c),
        }
    }
    json.push('"');
}

#[cfg(test)]
mod tests {
    #[test]
    fn shorthand_becomes_json() {
        let json = super::to_json(r#"{t:t,ce:[[,{v:9},],[]],c:#F,c2:00ff00,v:'it\'s "so"\n'}"#);
        let expected =
            r##"{"t":true,"ce":[[{},{"v":9},{}],[]],"c":"#F","c2":"00ff00","v":"it's \"so\"\n"}"##;
        assert_eq!(json, expected);
        assert_eq!(super::to_json(expected), expected);
    }
}
