//! Writes the editors' types, by way of each message's JSON schema.

mod lua;
mod typescript;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::Value;

use crate::{At, Place};

/// A type as both languages can say it.
#[derive(Clone, Debug, PartialEq)]
enum Type {
    Null,
    Boolean,
    Integer,
    Number,
    String,
    /// One of these strings.
    Words(Vec<String>),
    Named(String),
    List(Box<Type>),
    /// An object with any keys. `None` for values of any type.
    Map(Option<Box<Type>>),
    Nullable(Box<Type>),
    /// An object with the fields of both.
    Both(Box<Type>, Box<Type>),
    Struct(Vec<Field>),
}

#[derive(Clone, Debug, PartialEq)]
struct Field {
    name: String,
    comment: Option<String>,
    /// It may be left out.
    is_optional: bool,
    kind: Type,
}

struct Definition {
    comment: Option<String>,
    kind: Type,
}

/// A field that the client may leave out is always there in what the server sends, so the two
/// directions have their own schemas.
pub(crate) struct Schemas {
    incoming: SchemaGenerator,
    outgoing: SchemaGenerator,
    /// Each with its parameters and its answer.
    requests: Vec<(&'static str, Type, Type)>,
    client_notifications: Vec<(&'static str, Type)>,
    server_notifications: Vec<(&'static str, Type)>,
}

impl<T: JsonSchema> JsonSchema for At<T> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("At{}", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> schemars::Schema {
        let parts = [generator.subschema_for::<Place>(), generator.subschema_for::<T>()];
        schemars::json_schema!({ "allOf": parts })
    }
}

impl Schemas {
    fn of_all_methods() -> Schemas {
        let mut schemas = Schemas {
            incoming: SchemaSettings::default().for_deserialize().into_generator(),
            outgoing: SchemaSettings::default().for_serialize().into_generator(),
            requests: Vec::new(),
            client_notifications: Vec::new(),
            server_notifications: Vec::new(),
        };
        crate::methods::describe(&mut schemas);
        schemas
    }

    pub(crate) fn request<P: JsonSchema, A: JsonSchema>(&mut self, method: &'static str) {
        let types = (type_of::<P>(&mut self.incoming), type_of::<A>(&mut self.outgoing));
        self.requests.push((method, types.0, types.1));
    }

    pub(crate) fn client_notification<P: JsonSchema>(&mut self, method: &'static str) {
        self.client_notifications.push((method, type_of::<P>(&mut self.incoming)));
    }

    pub(crate) fn server_notification<P: JsonSchema>(&mut self, method: &'static str) {
        self.server_notifications.push((method, type_of::<P>(&mut self.outgoing)));
    }

    fn definitions(&self) -> BTreeMap<String, Definition> {
        let all = self.incoming.definitions().iter().chain(self.outgoing.definitions());
        all.map(|(name, schema)| {
            (name.clone(), Definition { comment: comment(schema), kind: read(schema) })
        })
        .collect()
    }
}

fn type_of<T: JsonSchema>(generator: &mut SchemaGenerator) -> Type {
    read(generator.subschema_for::<T>().as_value())
}

fn read(schema: &Value) -> Type {
    let boxed = |schema| Box::new(read(schema));
    if let Some(path) = schema["$ref"].as_str() {
        return Type::Named(path.trim_start_matches("#/$defs/").to_owned());
    }
    if schema["allOf"].is_array() {
        return Type::Both(boxed(&schema["allOf"][0]), boxed(&schema["allOf"][1]));
    }
    if schema["anyOf"][1]["type"] == "null" {
        return Type::Nullable(boxed(&schema["anyOf"][0]));
    }
    match &schema["type"] {
        Value::Array(kinds) => Type::Nullable(Box::new(read_kind(&kinds[0], schema))),
        kind => read_kind(kind, schema),
    }
}

fn read_kind(kind: &Value, schema: &Value) -> Type {
    let words = schema["enum"].as_array().map(|words| words.iter().filter_map(Value::as_str));
    match (kind.as_str(), words, &schema["additionalProperties"]) {
        (Some("null"), ..) => Type::Null,
        (Some("boolean"), ..) => Type::Boolean,
        (Some("integer"), ..) => Type::Integer,
        (Some("number"), ..) => Type::Number,
        (Some("string"), Some(words), _) => Type::Words(words.map(str::to_owned).collect()),
        (Some("string"), None, _) => Type::String,
        (Some("array"), ..) => Type::List(Box::new(read(&schema["items"]))),
        (Some("object"), _, Value::Bool(true)) => Type::Map(None),
        (Some("object"), _, values @ Value::Object(_)) => Type::Map(Some(Box::new(read(values)))),
        (Some("object"), ..) => Type::Struct(fields(schema)),
        _ => panic!("the editors' types cannot say {schema}"),
    }
}

/// In the order of their names, whatever order the JSON library keeps.
fn fields(schema: &Value) -> Vec<Field> {
    let is_required =
        |name: &str| schema["required"].as_array().is_some_and(|all| all.contains(&name.into()));
    let field = |(name, schema): (&String, &Value)| {
        let is_optional = !is_required(name);
        let kind = match read(schema) {
            Type::Nullable(kind) if is_optional => *kind,
            kind => kind,
        };
        Field { name: name.clone(), comment: comment(schema), is_optional, kind }
    };
    let mut fields: Vec<_> =
        schema["properties"].as_object().into_iter().flatten().map(field).collect();
    fields.sort_by(|a, b| a.name.cmp(&b.name));
    fields
}

fn comment(schema: &Value) -> Option<String> {
    Some(schema["description"].as_str()?.replace('\n', " "))
}

fn quoted(words: &[String]) -> Vec<String> {
    words.iter().map(|word| format!("\"{word}\"")).collect()
}

#[test]
fn the_editors_types_are_fresh() {
    let schemas = Schemas::of_all_methods();
    let editors = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../editors");
    let mut stale = Vec::new();
    for (file, text) in [
        ("shared/protocol.ts", typescript::write(&schemas)),
        ("nvim/lua/sudoku/protocol.lua", lua::write(&schemas)),
    ] {
        if fs::read_to_string(editors.join(file)).unwrap().replace("\r\n", "\n") != text {
            fs::write(editors.join(file), text).unwrap();
            stale.push(file);
        }
    }
    assert!(stale.is_empty(), "these were stale, and have been generated anew: {stale:?}");
}

#[test]
fn the_manual_names_every_method_and_move() {
    let manual = include_str!("../../../../docs/protocol.md");
    let schemas = Schemas::of_all_methods();
    let notifications = schemas.client_notifications.iter().chain(&schemas.server_notifications);
    let methods = schemas.requests.iter().map(|method| method.0);
    for name in methods.chain(notifications.map(|method| method.0)).chain(crate::MOVES.to_vec()) {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
