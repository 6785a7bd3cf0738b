//! A table-driven rules engine for mahjong, Texas Hold'em, Dou Dizhu and Zha Jin Hua.
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "cards")]
pub mod cards;
mod cpu;
#[cfg(feature = "json")]
mod json;
pub mod mahjong;
#[cfg(feature = "oracle")]
pub mod oracle;
#[cfg(feature = "std")]
pub mod referee;
#[cfg(all(feature = "json", feature = "embedded"))]
pub mod replay;
#[cfg(feature = "json")]
pub mod request;
mod tables;

#[cfg(feature = "mmap")]
pub use tables::MapError;
pub use tables::{TableError, Tables};
