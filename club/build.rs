//! Tells the `bunco` program's build where this source is, so that it can compile it for browsers.

fn main() {
    let source = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets it");
    println!("cargo::metadata=source={source}");
    println!("cargo::rerun-if-changed=build.rs");
}
