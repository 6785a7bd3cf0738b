//! Requests as lines of a file.

use std::mem;

use qipai::request::MAX_REQUEST_BYTES;

/// The lines that are not blank. One that is too long counts, since it may have been cut short.
pub(crate) fn request_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = line_breaks(text).chain([text.len()]);
    ends.map(move |end| &text[mem::replace(&mut start, end + 1)..end])
        .filter(|line| line.len() > MAX_REQUEST_BYTES || !without_bom(line).trim_ascii().is_empty())
}

/// CRLF counts as two, with a blank line between.
pub(crate) fn line_breaks(text: &[u8]) -> memchr::Memchr2<'_> {
    memchr::memchr2_iter(b'\n', b'\r', text)
}

pub(crate) fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}
