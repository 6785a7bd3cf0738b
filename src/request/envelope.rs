//! Splits a request into its keys and their unread values, so that `op` can come anywhere
//! without anything being copied.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::ops::Deref;

use arrayvec::ArrayVec;
use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{ErrorCode, MAX_REQUEST_BYTES, RequestError};
use crate::json::{explain, without_bom};

/// More than any op takes.
const MAX_KEYS: usize = 24;

/// A JSON string, borrowed from the request unless it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Default)]
pub(super) struct Request<'a> {
    op: Option<Text<'a>>,
    id: Option<&'a RawValue>,
    fields: ArrayVec<(Text<'a>, &'a RawValue), MAX_KEYS>,
}

impl<'a> Request<'a> {
    pub(super) fn read(&mut self, bytes: &'a [u8]) -> Result<(), RequestError> {
        if bytes.len() > MAX_REQUEST_BYTES {
            let message = format_args!("a request has at most {MAX_REQUEST_BYTES} bytes");
            return Err(RequestError::new(ErrorCode::TooLarge, message));
        }
        let text = str::from_utf8(bytes)
            .map_err(|_| RequestError::new(ErrorCode::InvalidJson, "the text is not UTF-8"))?;
        let mut reader = serde_json::Deserializer::from_str(without_bom(text));
        reader.deserialize_map(&mut *self).and_then(|()| reader.end()).map_err(|error| {
            if error.is_data() {
                RequestError::new(ErrorCode::InvalidRequest, explain(&error))
            } else {
                RequestError::new(ErrorCode::InvalidJson, format_args!("not valid JSON: {error}"))
            }
        })
    }

    pub(super) fn op(&self) -> &str {
        self.op.as_deref().unwrap_or_default().trim_ascii()
    }

    pub(super) fn id(&self) -> Option<&'a RawValue> {
        self.id
    }

    /// Reads the op's own keys, which are all but `op` and `id`. `T` should deny unknown fields.
    pub(super) fn fields<T: Deserialize<'a>>(&self) -> Result<T, RequestError> {
        let last_key = Cell::new("");
        T::deserialize(Fields { fields: &self.fields, last_key: &last_key }).map_err(|error| {
            let message = explain(&error);
            let error = RequestError::new(ErrorCode::InvalidRequest, &message);
            if message.contains(" key `") { error } else { error.at(last_key.get()) }
        })
    }
}

fn is_null(value: &RawValue) -> bool {
    value.get().starts_with('n')
}

/// Feeds the fields to a struct, for which a key whose value is null counts as left out.
struct Fields<'a, 'request, 'call> {
    fields: &'request [(Text<'a>, &'a RawValue)],
    last_key: &'call Cell<&'request str>,
}

impl<'a> Deserializer<'a> for Fields<'a, '_, '_> {
    type Error = serde_json::Error;

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> serde_json::Result<V::Value> {
        let given = (self.fields.iter())
            .map(|(key, value)| (&**key, *value))
            .filter(|(key, value)| !(is_null(value) && known.contains(key)))
            .inspect(|(key, _)| self.last_key.set(key));
        visitor.visit_map(MapDeserializer::new(given))
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> serde_json::Result<V::Value> {
        self.deserialize_struct("", &[], visitor)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'a> Visitor<'a> for &mut Request<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a request such as {\"op\": \"analyze\", \"hand\": \"123m456p789s1122z\"}")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry::<Text<'a>, &RawValue>()? {
            let first_byte = value.get().as_bytes()[0];
            match &*key {
                "op" | "id" if is_null(value) => {}
                "op" if self.op.is_some() => return Err(Error::duplicate_field("op")),
                "id" if self.id.is_some() => return Err(Error::duplicate_field("id")),
                "op" => {
                    let op = Text::deserialize(value);
                    self.op = Some(op.map_err(|_| Error::custom("`op`: expected a string"))?);
                }
                "id" if matches!(first_byte, b'"' | b'-' | b'0'..=b'9') => self.id = Some(value),
                "id" => return Err(Error::custom("`id`: expected a string or a number")),
                _ => self
                    .fields
                    .try_push((key, value))
                    .map_err(|_| Error::custom("too many keys"))?,
            }
        }
        if self.op.is_some() { Ok(()) } else { Err(Error::missing_field("op")) }
    }
}
