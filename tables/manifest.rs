// Written by `cargo build --features regen`.
pub(crate) const LEN: usize = 245824;
pub(crate) const DIGEST: [u8; 32] = [174, 243, 233, 193, 67, 107, 160, 168, 233, 176, 160, 143, 8, 37, 99, 121, 186, 216, 67, 241, 156, 223, 109, 218, 130, 112, 46, 31, 176, 240, 61, 218];
pub(crate) const POKER_SEVEN_BUCKETS: Section<u16> = Section::new(64, 8192);
pub(crate) const POKER_SEVEN: Section<u16> = Section::new(16448, 65536);
pub(crate) const POKER_FEWER_BUCKETS: Section<u16> = Section::new(147520, 8192);
pub(crate) const POKER_FEWER: Section<u16> = Section::new(163904, 32768);
pub(crate) const POKER_FLUSH: Section<u16> = Section::new(229440, 8192);
pub(crate) const SECTIONS: &[(&str, usize)] = &[
    ("poker_seven_buckets", 16392),
    ("poker_seven", 131072),
    ("poker_fewer_buckets", 16384),
    ("poker_fewer", 65536),
    ("poker_flush", 16384),
];
