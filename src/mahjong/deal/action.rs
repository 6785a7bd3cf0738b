//! What a seat can do.

use core::fmt;

use arrayvec::ArrayVec;

use crate::mahjong::{Meld, Run, Suit, Tile, TileSet};

/// What a seat can do. In JSON: `{"type": "discard", "tile": "3m"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(tag = "type", rename_all = "camelCase", deny_unknown_fields))]
#[allow(missing_docs, reason = "the variants explain their one field")]
pub enum Action {
    /// 换三张: pass on three tiles of one suit, given in any order.
    Exchange { tiles: [Tile; 3] },
    /// 定缺: name the void suit.
    Void { suit: Suit },
    /// Discard a tile.
    Discard { tile: Tile },
    /// Claim the discard for this run.
    Chow { run: Run },
    /// Claim the discard for a pung.
    Pung,
    /// Make a kong of this tile: claimed, concealed or added, as the moment and the hand decide.
    Kong { tile: Tile },
    /// Win on the tile just drawn, discarded or added to a pung.
    Win,
    /// Claim nothing.
    Pass,
}

impl Action {
    /// The meld that this action makes as a claim of `tile`.
    #[inline]
    pub(super) fn meld(self, tile: Tile) -> Option<Meld> {
        match self {
            Self::Chow { run } => Some(Meld::Chow(run)),
            Self::Pung => Some(Meld::Pung(tile)),
            Self::Kong { .. } => Some(Meld::Kong(tile)),
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exchange { tiles: [a, b, c] } => write!(f, "exchange {a} {b} {c}"),
            Self::Void { suit } => write!(f, "name {suit} as the void suit"),
            Self::Discard { tile } => write!(f, "discard {tile}"),
            Self::Chow { run } => write!(f, "chow {run}"),
            Self::Pung => f.write_str("pung"),
            Self::Kong { tile } => write!(f, "kong {tile}"),
            Self::Win => f.write_str("win"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// The actions open to a seat. In JSON, an array of them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Legal {
    pub(super) discards: TileSet,
    pub(super) kongs: TileSet,
    /// For the exchange, the kinds held at least once, twice and three times.
    pub(super) exchange: [TileSet; 3],
    pub(super) chows: ArrayVec<Run, 3>,
    pub(super) void: bool,
    pub(super) pung: bool,
    pub(super) win: bool,
    pub(super) pass: bool,
}

impl Legal {
    /// Whether `action` is legal.
    #[inline]
    pub fn contains(&self, action: Action) -> bool {
        match action {
            Action::Exchange { tiles } => self.may_exchange(tiles),
            Action::Void { suit } => self.void && suit != Suit::Honours,
            Action::Discard { tile } => self.discards.contains(tile),
            Action::Chow { run } => self.chows.contains(&run),
            Action::Pung => self.pung,
            Action::Kong { tile } => self.kongs.contains(tile),
            Action::Win => self.win,
            Action::Pass => self.pass,
        }
    }

    /// Each legal action once: a win first, then kongs, a pung, chows, and the rest.
    pub fn iter(&self) -> impl Iterator<Item = Action> {
        let voids = Suit::NUMBERED.map(|suit| Action::Void { suit });
        (self.win.then_some(Action::Win).into_iter())
            .chain(self.kongs.iter().map(|tile| Action::Kong { tile }))
            .chain(self.pung.then_some(Action::Pung))
            .chain(self.chows.iter().map(|&run| Action::Chow { run }))
            .chain(self.pass.then_some(Action::Pass))
            .chain(self.discards.iter().map(|tile| Action::Discard { tile }))
            .chain(voids.into_iter().filter(|_| self.void))
            .chain(self.exchanges())
    }

    fn may_exchange(&self, tiles: [Tile; 3]) -> bool {
        tiles.iter().enumerate().all(|(at, &tile)| {
            let earlier_copies = tiles[..at].iter().filter(|&&other| other == tile).count();
            tile.suit() == tiles[0].suit() && self.exchange[earlier_copies].contains(tile)
        })
    }

    fn exchanges(&self) -> impl Iterator<Item = Action> {
        let held = self.exchange[0];
        let from = move |low: Tile| {
            (held & TileSet::of_suit(low.suit())).iter().filter(move |&tile| tile >= low)
        };
        held.iter()
            .flat_map(move |a| from(a).flat_map(move |b| from(b).map(move |c| [a, b, c])))
            .map(|tiles| Action::Exchange { tiles })
            .filter(|&action| self.contains(action))
    }

    #[inline]
    pub(super) fn has_claim(&self) -> bool {
        self.win | self.pung | !self.kongs.is_empty() | !self.chows.is_empty()
    }
}

impl fmt::Debug for Legal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
