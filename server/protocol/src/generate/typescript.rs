//! The protocol as TypeScript.

use super::{Definition, Field, Schemas, Type, quoted};

pub(super) fn write(schemas: &Schemas) -> String {
    let mut text =
        "// Generated from server/protocol by `cargo test -p sudoku-protocol`. Do not edit.\n"
            .to_owned();
    text += "\n/** Each request's parameters and answer. */\nexport interface Requests {\n";
    for (method, params, answer) in &schemas.requests {
        text += &format!("  \"{method}\": [{}, {}];\n", name(params), name(answer));
    }
    text += "}\n";
    for (table, notifications) in [
        ("ClientNotifications", &schemas.client_notifications),
        ("ServerNotifications", &schemas.server_notifications),
    ] {
        text += &format!("\nexport interface {table} {{\n");
        for (method, params) in notifications {
            text += &format!("  \"{method}\": {};\n", name(params));
        }
        text += "}\n";
    }
    for (title, Definition { comment, kind }) in schemas.definitions() {
        text += "\n";
        text.extend(comment.map(|comment| format!("/** {comment} */\n")));
        text += &match kind {
            Type::Struct(fields) if !fields.is_empty() => {
                let fields: String = fields.iter().map(field).collect();
                format!("export interface {title} {{\n{fields}}}\n")
            }
            kind => format!("export type {title} = {};\n", name(&kind)),
        };
    }
    text
}

fn field(field: &Field) -> String {
    let comment = field.comment.as_ref().map(|comment| format!("  /** {comment} */\n"));
    let mark = if field.is_optional { "?" } else { "" };
    format!("{}  {}{mark}: {};\n", comment.unwrap_or_default(), field.name, name(&field.kind))
}

fn name(kind: &Type) -> String {
    match kind {
        Type::Null => "null".to_owned(),
        Type::Boolean => "boolean".to_owned(),
        Type::Integer | Type::Number => "number".to_owned(),
        Type::String => "string".to_owned(),
        Type::Words(words) => quoted(words).join(" | "),
        Type::Named(title) => title.clone(),
        Type::List(item) if name(item).contains(' ') => format!("({})[]", name(item)),
        Type::List(item) => format!("{}[]", name(item)),
        Type::Map(Some(value)) => format!("Record<string, {}>", name(value)),
        Type::Map(None) | Type::Struct(_) => "object".to_owned(),
        Type::Nullable(kind) => format!("{} | null", name(kind)),
        Type::Both(first, second) => format!("{} & {}", name(first), name(second)),
    }
}
