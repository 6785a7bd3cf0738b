//! Bytes written over the start of the table file, which is cut short and may be signed again.
#![no_main]

use libfuzzer_sys::fuzz_target;
use qipai::Tables;
use sha2::{Digest, Sha256};

// Where the header's fields lie.
const DIGEST: usize = 24;
const BODY: usize = 56;

fuzz_target!(|data: &[u8]| {
    let Some((&[how, low, high], start)) = data.split_first_chunk() else { return };
    let whole = Tables::embedded().as_bytes();
    // Hashing the whole file is slow, so it must be rare.
    let len = match u16::from_le_bytes([low, high]) {
        u16::MAX if start.len() < 2 => whole.len(),
        len => len.into(),
    };
    let mut file = [start, whole.get(start.len()..len).unwrap_or_default()].concat();
    if how & 1 == 1 && file.len() >= BODY {
        let digest = Sha256::digest(&file[BODY..]);
        file[DIGEST..BODY].copy_from_slice(&digest);
    }
    assert_eq!(Tables::verify(&file).is_ok(), file == whole);
});
