//! Compiles `bunco-device` and `bunco-club` for browsers, with a second cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::files::copy;

const TARGET: &str = "wasm32-unknown-unknown";
/// Each is a download of its own: the function that answers its calls, and what else that takes.
const MODULES: [(&str, &str); 4] = [
    ("game", "bunco_device::game::answer"),
    ("figures", "bunco_device::figures::answer"),
    ("files", "bunco_device::files::answer, bunco_guest_list::read_in_full"),
    ("club", "bunco_club::device::answer, bunco_club::browser_zones!()"),
];
const CRATES: [&str; 5] = ["club", "device", "engine", "guest-list", "party"];
/// Set to 1 while working on the Rust: the modules build in seconds, and are several times the size.
const QUICK: &str = "BUNCO_QUICK_WASM";

const PROFILES: &str = r#"
[profile.release]
opt-level = "z"
lto = true
codegen-units = 1
panic = "abort"
strip = true

[profile.quick]
inherits = "release"
opt-level = 0
lto = "off"
codegen-units = 256
incremental = true
"#;

pub struct Wasm {
    /// Where each of `CRATES` is. A packaged `bunco` has no folders of them, so they tell us.
    sources: [PathBuf; CRATES.len()],
}

impl Wasm {
    /// None if Rust's WebAssembly target is not installed.
    pub fn find() -> io::Result<Option<Self>> {
        let rustc = env::var_os("RUSTC").expect("cargo sets RUSTC");
        let asked =
            Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
        let library = PathBuf::from(String::from_utf8_lossy(&asked.stdout).trim());
        println!("cargo::rerun-if-env-changed={QUICK}");
        if !library.is_dir() {
            // The folder that the target will appear in, so that installing it is noticed.
            if let Some(targets) = library.ancestors().find(|folder| folder.is_dir()) {
                println!("cargo::rerun-if-changed={}", targets.display());
            }
            return Ok(None);
        }
        let source = |name: &str| {
            let told = format!("DEP_BUNCO_{}_SOURCE", name.to_uppercase().replace('-', "_"));
            PathBuf::from(env::var_os(told).expect("its build script says where it is"))
        };
        Ok(Some(Self { sources: CRATES.map(source) }))
    }

    pub fn inputs(&self) -> Vec<PathBuf> {
        let of_crate = |folder: &PathBuf| [folder.join("Cargo.toml"), folder.join("src")];
        let own = ["Cargo.lock", "build/wasm.rs"].map(PathBuf::from);
        self.sources.iter().flat_map(of_crate).chain(own).collect()
    }

    pub fn profile(&self) -> &'static str {
        if env::var(QUICK).is_ok_and(|it| it == "1") { "quick" } else { "release" }
    }

    /// Builds a package of the modules in `work`, and copies them to `result`.
    pub fn build(&self, work: &Path, result: &Path) -> io::Result<()> {
        fs::create_dir_all(work)?;
        let paths: String = (CRATES.iter().zip(&self.sources))
            .map(|(name, source)| format!("bunco-{name} = {{ path = {source:?} }}\n"))
            .collect();
        let mut manifest = format!(
            "[workspace]\n[package]\nname = \"modules\"\nedition = \"2024\"\n\
             [dependencies]\n{paths}[patch.crates-io]\n{paths}{PROFILES}"
        );
        // Examples, because a package has only one library.
        for (name, answer) in MODULES {
            manifest += &format!(
                "[[example]]\nname = \"{name}\"\npath = \"{name}.rs\"\ncrate-type = [\"cdylib\"]\n"
            );
            let source = format!("bunco_device::export!({answer});\n");
            let file = work.join(format!("{name}.rs"));
            if !fs::read_to_string(&file).is_ok_and(|old| old == source) {
                fs::write(file, source)?;
            }
        }
        fs::write(work.join("Cargo.toml"), manifest)?;
        copy(Path::new("Cargo.lock"), &work.join("Cargo.lock"))?;

        let output = Command::new(env::var_os("CARGO").expect("cargo sets CARGO"))
            .args(["build", "--examples", "--target", TARGET, "--target-dir", "target"])
            .args(["--profile", self.profile()])
            .current_dir(work)
            // In place of the program's own flags. The linker would pad each call to five bytes.
            .env("CARGO_ENCODED_RUSTFLAGS", "-Clink-arg=--compress-relocations")
            // These are meant for clippy, or for the program.
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .env_remove("CARGO_BUILD_BUILD_DIR")
            .output()?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(io::Error::other(format!("Its WebAssembly did not compile:\n{said}")));
        }
        let built = work.join("target").join(TARGET).join(self.profile()).join("examples");
        MODULES.iter().try_for_each(|(name, _)| {
            let file = format!("{name}.wasm");
            copy(&built.join(&file), &result.join(&file))
        })
    }
}
