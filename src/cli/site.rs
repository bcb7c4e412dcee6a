//! `bunco site`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::page;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to; an earlier site there is updated
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> Result<()> {
    let has_wasm = page::all().iter().any(|asset| asset.path.ends_with(".wasm"));
    let front = page::find("/site.html").filter(|_| has_wasm).context(
        "this copy was built without WebAssembly: run `rustup target add wasm32-unknown-unknown` \
         and build or install it again",
    )?;
    let index = dir.join("index.html");
    let is_foreign = fs::read(&index).is_ok_and(|html| page::build_of(&html).is_none());
    ensure!(!is_foreign, "{} is not Bunco's page, so choose another folder", index.display());

    // Earlier builds' files stay, for pages that are still open. What names the others goes last,
    // so a site that is being served is whole at every moment.
    let (assets, others): (Vec<_>, Vec<_>) = (page::all().iter())
        .filter(|asset| !asset.path.ends_with(".html"))
        .partition(|asset| asset.path.starts_with("/assets/"));
    let write_all = |files: Vec<&page::Asset>| {
        files.iter().try_for_each(|file| write(&dir.join(&file.path[1..]), file.plain))
    };
    write_all(assets)?;
    write(&index, front.plain)?;
    write_all(others)?;
    Ok(writeln!(io::stdout(), "Wrote the game to {}", dir.display())?)
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    let folder = file.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(file, bytes))
        .with_context(|| format!("cannot write {}", file.display()))
}
