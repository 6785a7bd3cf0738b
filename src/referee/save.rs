//! Saved deals. A save holds the setup and the actions, never the state, and loading plays them
//! again. So no file can make a state that the rules could not, and the state's layout may change.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Clock, Game, Referee, Seat};

/// The longest text that is read as a saved deal. A long deal takes some tens of kilobytes.
pub const MAX_SAVE_BYTES: usize = 4 << 20;

const FORMAT: &str = "qipai-deal";
const VERSION: u64 = 1;

/// Why a saved deal is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The text is longer than [`MAX_SAVE_BYTES`].
    #[error("a saved deal has at most {MAX_SAVE_BYTES} bytes, but this has {0}")]
    TooLarge(usize),
    /// The text is not in the form of a saved deal.
    #[error("this is not a whole saved deal: {0}")]
    Malformed(String),
    /// The save has a format version that this release does not know.
    #[error("the deal was saved in format version {0}, but this release reads version {VERSION}")]
    OtherVersion(u64),
    /// The contents do not match the checksum.
    #[error("the saved deal is damaged: its contents do not match its checksum")]
    Damaged,
    /// The save is of another game.
    #[error("the saved deal is of another game: {0:?}")]
    OtherGame(String),
    /// The rules refuse the save's setup or one of its actions.
    #[error("the saved deal cannot be played: {0}")]
    Unplayable(String),
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents<Setup, History> {
    game: String,
    setup: Setup,
    history: History,
    clock: Clock,
}

impl<G: Game> Referee<G>
where
    G::Setup: Serialize + DeserializeOwned,
    G::Action: Serialize + DeserializeOwned,
{
    /// The deal so far, as one line of JSON. It holds the seed, so keep it from the players.
    pub fn save(&self) -> String {
        let Self { setup, history, clock, .. } = self;
        let mut deal = json!(Contents { game: G::NAME.into(), setup, history, clock: *clock });
        let checksum = checksum(&mut deal);
        json!({ "format": FORMAT, "version": VERSION, "checksum": checksum, "deal": deal })
            .to_string()
    }

    /// Resumes a deal from what [`save`](Self::save) wrote, with the deadline that it had.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        Self::load_with(text, |_| {})
    }

    /// As [`load`](Self::load), with `complete` adding to the setup what no save holds, such as
    /// mapped tables.
    pub fn load_with(text: &str, complete: impl FnOnce(&mut G::Setup)) -> Result<Self, LoadError> {
        Self::resume(open(text)?, complete)
    }

    pub(super) fn resume(
        deal: Value,
        complete: impl FnOnce(&mut G::Setup),
    ) -> Result<Self, LoadError> {
        if let Some(other) = deal["game"].as_str().filter(|&game| game != G::NAME) {
            return Err(LoadError::OtherGame(other.into()));
        }
        let mut saved: Contents<G::Setup, Vec<(Seat, G::Action)>> = serde_json::from_value(deal)?;
        complete(&mut saved.setup);
        let mut referee =
            Self::new(saved.setup).map_err(|error| LoadError::Unplayable(error.to_string()))?;
        for (number, (seat, action)) in (1..).zip(saved.history) {
            referee
                .play(seat, action)
                .map_err(|error| LoadError::Unplayable(format!("action {number}: {error}")))?;
        }
        referee.clock = saved.clock;
        Ok(referee)
    }
}

/// Checks a save's envelope, and returns the deal inside.
pub(super) fn open(text: &str) -> Result<Value, LoadError> {
    if text.len() > MAX_SAVE_BYTES {
        return Err(LoadError::TooLarge(text.len()));
    }
    let mut save: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    let (Some(FORMAT), Some(version)) = (save["format"].as_str(), save["version"].as_u64()) else {
        return Err(LoadError::Malformed(format!("it lacks the format {FORMAT:?} or a version")));
    };
    if version != VERSION {
        return Err(LoadError::OtherVersion(version));
    }
    let mut deal = save["deal"].take();
    if save["checksum"] == checksum(&mut deal) { Ok(deal) } else { Err(LoadError::Damaged) }
}

/// Keys are sorted and spacing is dropped, because databases and editors change both.
fn checksum(deal: &mut Value) -> String {
    deal.sort_all_objects();
    hex::encode(Sha256::digest(deal.to_string()))
}
