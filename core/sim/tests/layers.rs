//! The crate's folders are layers: no file imports from one that is above its own.

use std::fs;
use std::path::Path;

/// From the lowest up. A file belongs to the last entry that its module's path starts with.
const LAYERS: &[&str] = &[
    "error",
    "hash",
    "id",
    "lock",
    "host",
    "topology",
    "products",
    "fault",
    "memory",
    "queues",
    "wave",
    "access",
    "access::lane",
    "access::wide",
    "access::lower",
    "access::tests",
    "observe",
    "schedule",
    "engine::decode",
    "engine::interpret",
    "engine::compile",
    "engine::pacing",
    "engine::turns",
    "engine::debugged",
    "engine::executor",
    "vm",
];

fn layer(path: &[&str]) -> Option<usize> {
    LAYERS.iter().rposition(|layer| path.starts_with(&layer.split("::").collect::<Vec<_>>()))
}

/// Gives how many imports there are in a folder, and adds those that point up to `upward`.
fn scan(folder: &Path, module: &[&str], upward: &mut Vec<String>) -> usize {
    let mut imports = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = [module, if name == "mod" { &[] } else { std::slice::from_ref(&name) }].concat();
        if path.is_dir() {
            imports += scan(&path, &own, upward);
            continue;
        }
        for line in fs::read_to_string(&path).unwrap().lines() {
            let Some(import) = line.strip_prefix("use ") else { continue };
            let parts: Vec<_> = import.trim_end_matches(';').split("::").collect();
            let target = match parts[0] {
                "crate" => parts[1..].to_vec(),
                "super" => [&own[..own.len() - 1], &parts[1..]].concat(),
                _ => continue,
            };
            imports += 1;
            let own_layer = layer(&own).unwrap_or_else(|| panic!("{path:?} is in no layer"));
            // What is imported from `engine` itself is for `vm`, and from the root for no layer.
            let is_allowed = layer(&target)
                .map_or(target[0] == "engine" && own[0] == "vm", |it| it <= own_layer);
            if !is_allowed {
                upward.push(format!("{}: {line}", path.display()));
            }
        }
    }
    imports
}

#[test]
fn no_file_imports_from_a_higher_layer() {
    let mut upward = Vec::new();
    let imports = scan(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut upward);
    assert!(imports > 200, "only {imports} imports were found");
    assert!(upward.is_empty(), "{upward:#?}");
}
