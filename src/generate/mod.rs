//! The deterministic table generator. It is part of `build.rs`, never of the library.

mod file;
#[path = "../tables/header.rs"]
mod header;
mod mahjong;
mod poker;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use file::TableFile;

/// Brings `tables/` up to date, unless this is some dependent's copy of the package.
pub(crate) fn regenerate() -> io::Result<()> {
    println!("cargo::rerun-if-changed=tables");
    println!("cargo::rerun-if-env-changed=QIPAI_TABLES_DIR");
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("tables");
    if env::var_os("QIPAI_TABLES_DIR").map(PathBuf::from).as_ref() != Some(&dir) {
        println!("cargo::warning=`regen` does nothing outside a checkout of qipai");
        return Ok(());
    }

    let mut file = TableFile::new();
    mahjong::add_sections(&mut file);
    poker::add(&mut file);
    let (bytes, manifest) = file.finish();

    fs::create_dir_all(&dir)?;
    write_if_changed(&dir.join("qipai.tables"), &bytes)?;
    write_if_changed(&dir.join("manifest.rs"), manifest.as_bytes())
}

/// Goes through a rename, so that a process that maps the old file keeps reading it whole.
fn write_if_changed(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let temporary = path.with_extension("tmp");
    fs::write(&temporary, bytes)?;
    fs::rename(temporary, path)
}
