//! The page's files, made by `build/` and carried inside the program.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

pub struct Asset {
    pub path: &'static str,
    pub plain: &'static [u8],
    pub gzip: Option<&'static [u8]>,
    pub brotli: Option<&'static [u8]>,
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Names the page this program serves, so that one left open across an upgrade can reload.
pub static BUILD: LazyLock<&str> =
    LazyLock::new(|| find("/index.html").and_then(|page| build_of(page.plain)).unwrap_or_default());

/// The name of the build that an HTML file is from, if it is ours.
pub fn build_of(html: &[u8]) -> Option<&str> {
    let (_, rest) = str::from_utf8(html).ok()?.split_once(r#"name="bunco-build" content=""#)?;
    rest.split('"').next()
}

pub fn all() -> &'static [Asset] {
    static IN_USE: LazyLock<&[Asset]> = LazyLock::new(|| from_folder().unwrap_or(ASSETS));
    &IN_USE
}

pub fn find(path: &str) -> Option<&'static Asset> {
    all().iter().find(|asset| asset.path == path)
}

/// A debug build serves the page in `BUNCO_WEB_DIR` if that is set, so that work on the page need
/// not wait for the compiler.
fn from_folder() -> Option<&'static [Asset]> {
    let root = PathBuf::from(env::var_os("BUNCO_WEB_DIR").filter(|_| cfg!(debug_assertions))?);
    let read = |name: &str| fs::read(root.join(name)).ok().map(|bytes| &*bytes.leak());
    let names = ["", "assets/"].into_iter().flat_map(|folder| {
        let files = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
        files.map(move |file| format!("{folder}{}", file.file_name().display()))
    });
    let names = names.filter(|name| !name.ends_with(".gz") && !name.ends_with(".br"));
    let asset = |name: String| {
        let (gzip, brotli) = (read(&format!("{name}.gz")), read(&format!("{name}.br")));
        Some(Asset { plain: read(&name)?, path: format!("/{name}").leak(), gzip, brotli })
    };
    Some(names.filter_map(asset).collect::<Vec<_>>().leak())
}
