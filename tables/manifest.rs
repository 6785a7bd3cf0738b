// Written by `cargo build --features regen`.
pub(crate) const LEN: usize = 245824;
pub(crate) const DIGEST: [u8; 32] = [174, 243, 233, 193, 67, 107, 160, 168, 233, 176, 160, 143, 8, 37, 99, 121, 186, 216, 67, 241, 156, 223, 109, 218, 130, 112, 46, 31, 176, 240, 61, 218];
pub(crate) const POKER: Section<u8> = Section::new(64, 245760);
pub(crate) const SECTIONS: &[(&str, usize)] = &[
    ("poker", 245768),
];
