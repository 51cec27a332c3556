//! The protocol as LuaCATS annotations.

use super::{Definition, Field, Schemas, Type, quoted};

pub(super) fn write(schemas: &Schemas) -> String {
    let mut text = "---@meta\n\
        --- Generated from server/protocol by `cargo test -p sudoku-protocol`. Do not edit.\n\
        --- JSON's null is nil here, and positions count bytes, because the plugin offers UTF-8 alone.\n"
        .to_owned();
    let methods: Vec<_> = schemas.requests.iter().map(|request| request.0.to_owned()).collect();
    text += &format!("\n---@alias sudoku.RequestMethod {}\n", quoted(&methods).join("|"));
    for (title, Definition { comment, kind }) in schemas.definitions() {
        if is_standard(&title) {
            continue;
        }
        text += "\n";
        text.extend(comment.map(|comment| format!("--- {comment}\n")));
        text += &match kind {
            Type::Struct(fields) => {
                format!(
                    "---@class sudoku.{title}\n{}",
                    fields.iter().map(field).collect::<String>()
                )
            }
            kind => format!("---@alias sudoku.{title} {}\n", name(&kind)),
        };
    }
    text
}

/// Neovim has these types itself.
fn is_standard(title: &str) -> bool {
    matches!(title, "Position" | "Range")
}

fn field(field: &Field) -> String {
    let mark = if field.is_optional || matches!(field.kind, Type::Nullable(_)) { "?" } else { "" };
    let comment = field.comment.as_ref().map(|comment| format!(" # {comment}"));
    format!("---@field {}{mark} {}{}\n", field.name, name(&field.kind), comment.unwrap_or_default())
}

fn name(kind: &Type) -> String {
    match kind {
        Type::Null => "nil".to_owned(),
        Type::Boolean => "boolean".to_owned(),
        Type::Integer => "integer".to_owned(),
        Type::Number => "number".to_owned(),
        Type::String => "string".to_owned(),
        Type::Words(words) => quoted(words).join("|"),
        Type::Named(title) if is_standard(title) => format!("lsp.{title}"),
        Type::Named(title) => format!("sudoku.{title}"),
        Type::List(item) if name(item).contains('|') => format!("({})[]", name(item)),
        Type::List(item) => format!("{}[]", name(item)),
        Type::Map(Some(value)) => format!("table<string, {}>", name(value)),
        Type::Map(None) | Type::Struct(_) | Type::Both(..) => "table".to_owned(),
        Type::Nullable(kind) => name(kind),
    }
}
