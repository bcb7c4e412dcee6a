//! Builds the page in `web/` with npm, around the WebAssembly, and lists the result in
//! `$OUT_DIR/assets.rs`.
//!
//! Everything is written inside Cargo's output folder, so the source tree may be read-only.

mod files;
mod wasm;

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use files::{STAMP, copy, fingerprint, is_made_from, remove};
use wasm::Wasm;

/// Named one by one, since watching all of `web/` would include `node_modules`.
const INPUTS: [&str; 8] = [
    "index.html",
    "package-lock.json",
    "package.json",
    "public",
    "src",
    "svelte.config.js",
    "tsconfig.json",
    "vite.config.ts",
];

const NEEDS_NODE: &str = "Building Bunco needs Node.js 20.19, or 22.12 or later, with npm, on \
                          the PATH. Get it from https://nodejs.org and try again.";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Could not build the web page. {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> io::Result<()> {
    let source = Path::new("web");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let wasm = Wasm::find()?;
    let mut inputs = Vec::from(INPUTS.map(|input| source.join(input)));
    inputs.extend(wasm.iter().flat_map(Wasm::inputs));
    for input in &inputs {
        println!("cargo::rerun-if-changed={}", input.display());
    }

    let page = out.join("page");
    let wanted = fingerprint(&inputs)? + wasm.as_ref().map_or("", Wasm::profile);
    if !is_made_from(&page, &wanted) {
        let dist = match built_nearby(&out, &wanted) {
            Some(page) => page.join("dist"),
            None => {
                let modules = out.join("web").join("wasm");
                remove(&modules)?;
                if let Some(wasm) = wasm {
                    // Beside every `OUT_DIR`, so that each change to Cargo.toml does not start afresh.
                    wasm.build(&out.join("../../bunco-wasm"), &modules)?;
                }
                build(source, &out.join("web"))?
            }
        };
        remove(&page)?;
        copy(&dist, &page.join("dist"))?;
        fs::write(page.join(STAMP), wanted)?;
    }
    fs::write(out.join("assets.rs"), asset_list(&page.join("dist"))?)
}

/// `cargo build` and `cargo clippy` get neighboring `OUT_DIR`s, and one page serves both.
fn built_nearby(out: &Path, wanted: &str) -> Option<PathBuf> {
    fs::read_dir(out.parent()?.parent()?)
        .ok()?
        .flatten()
        .map(|neighbour| neighbour.path().join("out").join("page"))
        .find(|page| is_made_from(page, wanted))
}

/// Builds a copy of `source` in `work`, and returns the folder that holds the result.
fn build(source: &Path, work: &Path) -> io::Result<PathBuf> {
    for input in INPUTS {
        remove(&work.join(input))?;
        copy(&source.join(input), &work.join(input))?;
    }
    let modules = work.join("node_modules");
    let locked = fingerprint(&[source.join("package-lock.json")])?;
    if !is_made_from(&modules, &locked) {
        // What the build needs is under `dependencies`; the rest is for checks and tests.
        npm(work, "ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund")?;
        fs::write(modules.join(STAMP), locked)?;
    }
    npm(work, "run build")?;
    Ok(work.join("dist"))
}

fn npm(folder: &Path, arguments: &str) -> io::Result<()> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("NODE_ENV", "production")
        .output()
        .map_err(|error| io::Error::other(format!("npm did not start: {error}.\n{NEEDS_NODE}")))?;
    if output.status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "`npm {arguments}` failed:\n{}{}\n{NEEDS_NODE}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr),
    )))
}

/// A Rust expression: a slice with an `Asset` for each file, and its compressed forms.
fn asset_list(dist: &Path) -> io::Result<String> {
    let include = |file: &Path| format!("include_bytes!({:?})", file.to_string_lossy());
    let mut list = String::from("&[\n");
    for file in files::list(dist)? {
        if file.extension().is_some_and(|e| e == "gz" || e == "br") {
            continue;
        }
        let compressed = |extension: &str| match file.with_added_extension(extension) {
            packed if packed.exists() => format!("Some({})", include(&packed)),
            _ => "None".to_owned(),
        };
        let relative = file.strip_prefix(dist).map_err(io::Error::other)?;
        let path = format!("/{}", relative.to_string_lossy().replace('\\', "/"));
        writeln!(
            list,
            "Asset {{ path: {path:?}, plain: {}, gzip: {}, brotli: {} }},",
            include(&file),
            compressed("gz"),
            compressed("br"),
        )
        .map_err(io::Error::other)?;
    }
    Ok(list + "]\n")
}
