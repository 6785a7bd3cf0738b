//! Table files: a whole one gives the embedded answers, and any other is refused with the cause.

#![allow(unsafe_code, reason = "mapping")]

use std::io::{ErrorKind, Write};

use qipai::mahjong::Rules;
use qipai::{MapError, TableError, Tables};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use crate::against_oracle::{assert_agrees, assert_readings_agree};
use crate::cases::{Case, cases};

// Where the header's fields lie.
const VERSION: usize = 8;
const DIGEST: usize = 24;
const BODY: usize = 56;

fn whole() -> &'static [u8] {
    Tables::embedded().as_bytes()
}

fn mapped(bytes: &[u8]) -> Result<Tables, MapError> {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    // SAFETY: nobody else knows the file, and it is deleted at once.
    unsafe { Tables::map(file.path()) }
}

/// Why these bytes are refused, which must be the same in memory and in a mapped file.
fn refusal(bytes: &[u8]) -> TableError {
    let error = Tables::verify(bytes).unwrap_err();
    assert!(matches!(mapped(bytes), Err(MapError::Invalid(same)) if same == error), "{error}");
    error
}

fn with_flipped_bit(at: usize) -> Vec<u8> {
    let mut bytes = whole().to_vec();
    bytes[at] ^= 1 << (at % 8);
    bytes
}

#[test]
fn mapped_tables_give_the_same_answers() {
    let tables = mapped(whole()).unwrap();
    assert_ne!(tables.as_bytes().as_ptr(), whole().as_ptr());
    for case in cases(200, 3) {
        let rules = Rules::with_tables(*case.rules.spec(), tables).unwrap();
        let mapped = Case::new(rules, case.setup, case.void_suit);
        assert_agrees(&mapped);
        assert_readings_agree(&mapped);
    }
}

#[test]
fn a_truncated_file_is_refused() {
    let expected = whole().len() as u64;
    for found in [0, 1, 8, 55, 56, 4096, expected / 2, expected - 1] {
        assert_eq!(refusal(&whole()[..found as usize]), TableError::Truncated { found, expected });
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let len = whole().len();
    for at in (BODY..len).step_by(len / 8).chain([DIGEST, len - 1]) {
        assert_eq!(refusal(&with_flipped_bit(at)), TableError::Damaged, "byte {at}");
    }
    assert_eq!(refusal(&[whole(), b"\n"].concat()), TableError::Damaged);
}

#[test]
fn no_byte_of_the_header_goes_unchecked() {
    for at in 0..BODY {
        assert!(Tables::verify(&with_flipped_bit(at)).is_err(), "byte {at}");
    }
}

#[test]
fn a_file_of_another_version_or_release_is_refused() {
    let mut bytes = whole().to_vec();
    bytes[VERSION] += 1;
    assert_eq!(refusal(&bytes), TableError::OtherVersion(Tables::FORMAT_VERSION + 1));

    let mut bytes = with_flipped_bit(BODY);
    let digest = Sha256::digest(&bytes[BODY..]);
    bytes[DIGEST..BODY].copy_from_slice(&digest);
    assert_eq!(refusal(&bytes), TableError::OtherRelease);
}

#[test]
fn other_files_are_refused() {
    assert_eq!(refusal(br#"{ "extends": "mcr" }"#), TableError::NotTables);
    let folder = tempfile::tempdir().unwrap();
    // SAFETY: there is no such file.
    let missing = unsafe { Tables::map(folder.path().join("missing")) };
    assert!(matches!(missing, Err(MapError::Io(error)) if error.kind() == ErrorKind::NotFound));
}

#[test]
fn bytes_in_memory_must_be_aligned() {
    assert!(Tables::from_bytes(whole()).is_ok());
    let buffer = vec![0; whole().len() + 2].leak();
    let to_odd_address = 1 + buffer.as_ptr().addr() % 2;
    let misaligned = &mut buffer[to_odd_address..][..whole().len()];
    misaligned.copy_from_slice(whole());
    assert_eq!(Tables::from_bytes(misaligned).unwrap_err(), TableError::Misaligned);
}
