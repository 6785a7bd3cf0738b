//! The first bytes of a table file. The generator compiles this file too.

use bytemuck::{Pod, Zeroable};

pub(crate) const MAGIC: [u8; 8] = *b"QIPAITBL";
pub(crate) const FORMAT_VERSION: u64 = 1;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Header {
    pub(crate) magic: [u8; 8],
    pub(crate) version: u64,
    /// The length of the whole file.
    pub(crate) len: u64,
    /// SHA-256 of everything after the header.
    pub(crate) digest: [u8; 32],
}
