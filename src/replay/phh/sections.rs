//! Cuts a file into its hands, because parsed TOML takes some thirty times the room of its text.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::Fault;

/// A long hand with its notes takes a few kilobytes.
const MAX_BYTES: usize = 1 << 20;

/// A top-level table with its subtables, or the text before the first.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub(super) first_line: usize,
    pub(super) text: &'a str,
}

impl<'a> Section<'a> {
    /// The keys that are not notes.
    pub(super) fn parse(self) -> Result<toml::Table, Fault> {
        if self.text.len() > MAX_BYTES {
            return Err(format!("line {}: a hand has at most 1 MiB", self.first_line).into());
        }
        // Files joined end to end can have a byte-order mark on any line.
        let text = self.text.replace('\u{feff}', "");
        let mut table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let line = self.first_line + before.matches('\n').count();
            format!("line {line}: not valid TOML: {}", error.message())
        })?;
        table.retain(|key, _| !key.starts_with('_'));
        Ok(table)
    }

    /// The table's name as it is written, for a section that cannot be parsed.
    pub(super) fn name(self) -> Option<&'a str> {
        Some(self.text.strip_prefix('[')?.split_once(']')?.0.trim())
    }
}

/// The first section is the text before any table, even if there is none.
pub(super) fn split(file: &str) -> impl Iterator<Item = Section<'_>> {
    let (mut start, mut line) = (0, 1);
    table_starts(file).chain([file.len()]).map(move |end| {
        let section = Section { first_line: line, text: &file[start..end] };
        (start, line) = (end, line + section.text.matches('\n').count());
        section
    })
}

/// Where each header such as `[1]` begins. `[1.notes]` and `[[notes]]` begin no hand.
///
/// An array on a line of its own is told apart by the `,` or `]` that follows it. Counting
/// brackets instead would let a hand that is cut short swallow all the later ones.
fn table_starts(file: &str) -> impl Iterator<Item = usize> {
    use TokenKind::*;

    let (mut after_key, mut opened, mut closed) = (false, None, None);
    Source::new(file).lex().filter_map(move |token| {
        match token.kind() {
            Newline => (after_key, opened) = (false, None),
            Dot => opened = None,
            Comma => closed = None,
            RightSquareBracket => closed = opened.take(),
            LeftSquareBracket => {
                opened = (!after_key).then(|| token.span().start());
                return closed.take();
            }
            Equals | Eof => {
                after_key = true;
                return closed.take();
            }
            _ => {}
        }
        None
    })
}
