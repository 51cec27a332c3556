//! Rules of the code's shape that the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::build::root;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// Each module under `folder`, as `cli::check`, with its text. The root is the empty name.
fn modules(folder: &Path, name: &str, found: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            modules(&path, &child(name, stem), found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let module =
                if matches!(stem, "mod" | "main") { name.into() } else { child(name, stem) };
            found.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

fn child(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.to_owned() } else { format!("{parent}::{name}") }
}

fn parent(name: &str) -> &str {
    name.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// A module uses its children, and whichever modules its `super::` and `crate::` paths lead into.
fn imports(modules: &BTreeMap<String, String>) -> Imports {
    let uses = |name: &String, text: &str| {
        let children = modules.keys().filter(|other| *other != name && parent(other) == name);
        let mut used: BTreeSet<String> = children.cloned().collect();
        let code = text.split("#[cfg(test)]").next().unwrap();
        for (prefix, base) in [("super::", parent(name)), ("crate::", "")] {
            for rest in code.split(prefix).skip(1) {
                let list = rest.strip_prefix('{').and_then(|list| list.split('}').next());
                for path in list.map_or(vec![rest], |list| list.split(',').collect()) {
                    let is_in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
                    let path = path.trim_start().split(|c| !is_in_path(c)).next().unwrap();
                    let mut target = child(base, path);
                    while !modules.contains_key(&target) {
                        target = parent(&target).to_owned();
                    }
                    used.extend((target != *name).then_some(target));
                }
            }
        }
        used
    };
    modules.iter().map(|(name, text)| (name.clone(), uses(name, text))).collect()
}

/// What is left once every module that is in no circle has been taken away.
fn circles(mut imports: Imports) -> Vec<String> {
    loop {
        let before = imports.clone();
        imports.retain(|name, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|used| used.contains(name))
        });
        if imports.len() == before.len() {
            return imports.into_keys().collect();
        }
    }
}

#[test]
fn no_files_of_the_app_import_each_other_in_a_circle() {
    let mut found = BTreeMap::new();
    modules(&root().join("server/app"), "", &mut found);
    assert_eq!(circles(imports(&found)), [""; 0]);

    found.get_mut("lsp::inbox").unwrap().insert_str(0, "use super::host::Host;");
    assert!(circles(imports(&found)).contains(&"lsp::host".to_owned()));
}
