//! Lays sections out in the table file, and writes the manifest that says where they are.

use std::any::type_name;

use bytemuck::Pod;
use sha2::{Digest, Sha256};

use super::header::{FORMAT_VERSION, Header, MAGIC};

const CACHE_LINE: usize = 64;

pub(super) struct TableFile {
    bytes: Vec<u8>,
    constants: String,
    listing: String,
}

impl TableFile {
    pub(super) fn new() -> Self {
        Self {
            bytes: vec![0; size_of::<Header>()],
            constants: String::new(),
            listing: String::new(),
        }
    }

    /// Adds a section, which the library then knows as `manifest::NAME`. Its items are integers
    /// or arrays of them.
    pub(super) fn add<T: Pod>(&mut self, name: &str, items: &[T]) {
        let start = self.bytes.len();
        let section = self.append(items);
        self.declare(name, &format!("Section<{}>", type_name::<T>()), &section, start);
    }

    /// Adds one section for each variant of a table, as an array `manifest::NAME`.
    pub(super) fn add_each<'a, T: Pod>(
        &mut self,
        name: &str,
        variants: impl IntoIterator<Item = &'a Vec<T>>,
    ) {
        let start = self.bytes.len();
        let sections: Vec<String> = variants.into_iter().map(|items| self.append(items)).collect();
        let kind = format!("[Section<{}>; {}]", type_name::<T>(), sections.len());
        self.declare(name, &kind, &format!("[{}]", sections.join(", ")), start);
    }

    /// The file, and the manifest as Rust source.
    pub(super) fn finish(mut self) -> (Vec<u8>, String) {
        let len = self.bytes.len();
        let (head, body) = self.bytes.split_at_mut(size_of::<Header>());
        let digest: [u8; 32] = Sha256::digest(body).into();
        let header = Header { magic: MAGIC, version: FORMAT_VERSION, len: len as u64, digest };
        head.copy_from_slice(bytemuck::bytes_of(&header));
        let manifest = format!(
            "// Written by `cargo build --features regen`.\n\
             pub(crate) const LEN: usize = {len};\n\
             pub(crate) const DIGEST: [u8; 32] = {digest:?};\n\
             {}pub(crate) const SECTIONS: &[(&str, usize)] = &[\n{}];\n",
            self.constants, self.listing
        );
        (self.bytes, manifest)
    }

    fn append<T: Pod>(&mut self, items: &[T]) -> String {
        let offset = self.bytes.len().next_multiple_of(CACHE_LINE);
        self.bytes.resize(offset, 0);
        self.bytes.extend_from_slice(bytemuck::cast_slice(items));
        format!("Section::new({offset}, {})", items.len())
    }

    fn declare(&mut self, name: &str, kind: &str, value: &str, start: usize) {
        self.constants += &format!("pub(crate) const {name}: {kind} = {value};\n");
        self.listing +=
            &format!("    ({:?}, {}),\n", name.to_lowercase(), self.bytes.len() - start);
    }
}
