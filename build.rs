//! Regenerates `tables/` under the `regen` feature. Every other build uses the committed files.

#[cfg(feature = "regen")]
#[path = "src/generate/mod.rs"]
mod generate;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "regen")]
    generate::regenerate()?;
    Ok(())
}
