//! The engine's modules import one way, in the order that `lib.rs` lists them.

use std::fs;
use std::path::{Path, PathBuf};

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn no_module_imports_from_one_listed_after_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(src.join("lib.rs")).unwrap();
    let listed =
        lib.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    let order: Vec<_> = listed.map(|name| name.trim_end_matches(';')).collect();
    assert!(order.len() > 10, "{order:?}");

    let mut backwards = Vec::new();
    for (index, module) in order.iter().enumerate() {
        for file in files(&src.join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let named = path.split(|c: char| !c.is_alphabetic() && c != '_').next().unwrap();
                if !order[..=index].contains(&named) {
                    backwards.push(format!("{module}: {path}"));
                }
            }
        }
    }
    // `rules::Prize` was released with a public field of this type.
    assert_eq!(backwards, ["rules: released::PrizeKind;"]);
}
