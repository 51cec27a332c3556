//! Lists in source code, whatever the language: only brackets, keys and values matter.

use logos::Logos;
use sudoku_engine::CELLS;

use super::{Builder, Document};
use crate::chars::{self, is_space};
use crate::read::Window;
use crate::{Span, limits};

const NAME: &str = "a list in source code";
const OPENERS: [char; 3] = ['[', '{', '('];

#[derive(Logos, Clone, Copy, PartialEq)]
#[logos(skip r"\s+")]
enum Token {
    #[regex(r"[\[{(]")]
    Open,
    #[regex(r"[\]})]")]
    Close,
    #[regex("[,;]")]
    Comma,
    #[regex("[:=]|=>")]
    Key,
    #[regex(r#""([^"\\]|\\.)*"|'([^'\\]|\\.)*'"#)]
    Quoted,
    #[regex(r"#|//|/\*")]
    Comment,
    /// A name right before a bracket, as in `vec![`, `np.array(` or `new int[][] {`.
    #[regex(r"(new\s+)?[A-Za-z_][A-Za-z0-9_.]*!?(\[,*\])+")]
    Type,
    #[regex(r#"[^\s\[\]{}(),;:="'#/]+"#)]
    Word,
}

/// The tree so far, and the value that is not in it yet because it may turn out to be a key.
#[derive(Default)]
struct List {
    tree: Builder,
    pending: Option<(String, Token)>,
    pending_line: usize,
}

/// Whether a list is assigned, passed or begun on this line.
pub(super) fn is_start(line: &str) -> bool {
    let value = &line[value_start(line)..];
    let Some(open) = value.find(OPENERS) else { return false };
    let inside = value[open + 1..].trim_matches(is_space);
    let is_object = value[open..].starts_with('{') && inside.contains(':');
    let is_argument =
        value[open..].starts_with('(') && ["[[", "{{"].iter().any(|rows| inside.contains(rows));
    value.len() < line.len()
        || inside.is_empty()
        || inside.starts_with(OPENERS)
        || inside.starts_with(['"', '\''])
        || is_object
        || is_argument
        || inside.matches(',').nth(CELLS - 2).is_some()
}

/// `None` if the brackets are not closed, or hold what no list does.
pub(super) fn read(window: &mut Window<'_>, start: usize) -> Option<Document> {
    let (mut list, mut remarks) = (List::default(), Vec::new());
    let first = window.seen(start);
    let mut from = value_start(first);
    list.tree.key(&variable(&first[..from]));
    let mut line = start;
    loop {
        window.get(line)?;
        (window.text(start..line + 1).len() <= limits::IMPORT + 1).then_some(())?;
        let text = window.seen(line);
        let mut tokens = Token::lexer(&text[from..]);
        while let Some(token) = tokens.next() {
            match token {
                Ok(Token::Comment) => {
                    let inline = tokens.remainder().find("*/").filter(|_| tokens.slice() == "/*");
                    tokens.bump(inline.map_or(tokens.remainder().len(), |end| end + 2));
                    let bytes = from + tokens.span().start..from + tokens.span().end;
                    let is_kept = remarks.len() < limits::COMMENTS;
                    remarks.extend(is_kept.then(|| Span::new(line, chars::trim(text, bytes))));
                }
                Ok(token) => list.add(token, tokens.slice(), line)?,
                Err(()) => {}
            }
        }
        (line, from) = (line + 1, 0);
        if list.tree.depth() == 0 {
            let document = Document::new(NAME, line, list.tree.finish());
            return Some(Document { remarks, is_certain: false, ..document });
        }
    }
}

impl List {
    fn add(&mut self, token: Token, text: &str, line: usize) -> Option<()> {
        match (token, &mut self.pending) {
            // Words with only spaces between them are a row, or a whole grid.
            (Token::Word, Some((words, Token::Word))) => {
                let is_wrapped = line > self.pending_line;
                (!is_wrapped || text.len() <= "false".len()).then_some(())?;
                words.extend([" ", text]);
            }
            (Token::Key, Some((key, _))) => {
                self.tree.key(key);
                self.pending = None;
            }
            (Token::Open, Some((name, Token::Word))) if !name.ends_with(chars::is_cell) => {
                self.pending = None;
                self.tree.open(line).ok()?;
            }
            _ => {
                if let Some((value, _)) = self.pending.take().filter(|_| self.tree.depth() > 0) {
                    self.tree.text(self.pending_line, &value).ok()?;
                }
                self.pending_line = line;
                match token {
                    Token::Open => self.tree.open(line).ok()?,
                    Token::Close => self.tree.close(),
                    Token::Word => self.pending = Some((text.to_owned(), token)),
                    Token::Quoted => {
                        self.pending = Some((text[1..text.len() - 1].replace("\\n", "\n"), token))
                    }
                    Token::Comma | Token::Key | Token::Comment | Token::Type => {}
                }
            }
        }
        Some(())
    }
}

/// Where the value starts in `int grid[9][9] = {`.
fn value_start(line: &str) -> usize {
    let is_variable = |name: &str| {
        name.trim_start().starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$'))
            && !name.contains(['"', '\'', '('])
    };
    line.find('=').filter(|&at| is_variable(&line[..at])).map_or(0, |at| at + 1)
}

/// The `grid` of `int grid[9][9] =` or `let grid: Rows =`.
fn variable(declaration: &str) -> String {
    let before_type = declaration.split(':').next().unwrap_or_default();
    let mut words = before_type.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| word.starts_with(char::is_alphabetic)).unwrap_or_default().to_owned()
}
