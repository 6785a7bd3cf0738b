// Written by `cargo build --features regen`.
pub(crate) const LEN: usize = 65;
pub(crate) const DIGEST: [u8; 32] = [62, 112, 119, 253, 47, 102, 214, 137, 224, 206, 230, 167, 207, 91, 55, 191, 45, 202, 124, 151, 154, 243, 86, 208, 163, 28, 188, 92, 133, 96, 92, 125];
pub(crate) const PLACEHOLDER: Section<u8> = Section::new(64, 1);
pub(crate) const SECTIONS: &[(&str, usize)] = &[
    ("placeholder", 9),
];
