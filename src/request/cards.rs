//! The ops of the card games, and what they share.

pub(super) mod doudizhu;
pub(super) mod equity;
pub(super) mod poker;
pub(super) mod zhajinhua;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{ErrorCode, RequestError};
use crate::cards::CardError;
use crate::json::explain;

/// Blames an error on the value of `key`.
fn at(key: &'static str) -> impl Fn(CardError) -> RequestError {
    move |error| RequestError::from(error).at(key)
}

/// A game's switches, from the key `rules`.
fn switches<T: DeserializeOwned + Default>(rules: Option<&RawValue>) -> Result<T, RequestError> {
    let refuse = |why: &str| RequestError::new(ErrorCode::InvalidRules, why).at("rules");
    match rules.map(RawValue::get) {
        None => Ok(T::default()),
        Some(text) if !text.starts_with('{') => Err(refuse("expected an object of switches")),
        Some(text) => serde_json::from_str(text).map_err(|error| refuse(&explain(&error))),
    }
}
