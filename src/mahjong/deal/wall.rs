//! The wall: as the host describes it, and as it is drawn from.

use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use super::{DealError, Direction, SEATS};
use crate::mahjong::{ParseError, RuleSpec, Tile};
use crate::referee::{Seat, Seed};

/// The tiles that each seat starts with.
pub(super) const DEALT: usize = 13;
const MAX_TILES: usize = Tile::KINDS * Tile::COPIES as usize + RuleSpec::FLOWERS as usize;

/// A tile of the wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WallTile {
    /// A tile that goes into a hand.
    Tile(Tile),
    /// One of the flowers `1f` to `8f`.
    Flower(u8),
}

/// Where the order of the tiles comes from.
///
/// A given order may leave tiles out, which makes a shorter deal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase"))]
pub enum Wall {
    /// A shuffle of the whole set.
    Seed(Seed),
    /// One wall: 13 tiles for each seat from the dealer on, then the draws.
    Shared(Vec<WallTile>),
    /// A wall for each seat, as in duplicate matches: its 13 tiles, then its draws.
    PerSeat([Vec<WallTile>; SEATS]),
}

/// A shuffle from the operating system's randomness.
impl Default for Wall {
    fn default() -> Self {
        Self::Seed(Seed::random())
    }
}

impl WallTile {
    /// Every tile of a game, in the order that a seed shuffles: by kind, then the flowers.
    pub fn full_set(spec: &RuleSpec) -> impl Iterator<Item = Self> + use<> {
        let copies = |tile| [Self::Tile(tile); Tile::COPIES as usize];
        spec.tiles().iter().flat_map(copies).chain((1..=spec.flowers()).map(Self::Flower))
    }
}

impl From<Tile> for WallTile {
    fn from(tile: Tile) -> Self {
        Self::Tile(tile)
    }
}

impl FromStr for WallTile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match *text.trim().as_bytes() {
            [digit @ b'1'..=b'8', b'f' | b'F'] => Ok(Self::Flower(digit - b'0')),
            _ => text.parse().map(Self::Tile),
        }
    }
}

impl fmt::Display for WallTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(tile) => write!(f, "{tile}"),
            Self::Flower(number) => write!(f, "{number}f"),
        }
    }
}

debug_as_display!(WallTile);

/// The tiles still to be drawn.
#[derive(Clone, Debug)]
pub(super) struct Stock {
    tiles: [WallTile; MAX_TILES],
    /// What is left of each seat's wall. A shared wall is the first.
    walls: [Range<u8>; SEATS],
    is_shared: bool,
}

impl Stock {
    /// Also returns the direction of the exchange, which a seed decides after the shuffle.
    pub(super) fn new(wall: &Wall, spec: &RuleSpec) -> Result<(Self, Direction), DealError> {
        let mut stock = Self {
            tiles: [WallTile::Flower(0); MAX_TILES],
            walls: Default::default(),
            is_shared: !matches!(wall, Wall::PerSeat(_)),
        };
        match wall {
            Wall::Seed(seed) => {
                let len = stock.lay(0, WallTile::full_set(spec));
                let mut shuffler = seed.shuffler();
                shuffler.shuffle(&mut stock.tiles[..len]);
                return Ok((stock, *shuffler.choose(&Direction::ALL).expect("there are three")));
            }
            Wall::Shared(tiles) => stock.lay_given(&[tiles], SEATS * DEALT + 1, spec)?,
            Wall::PerSeat(walls) => stock.lay_given(&walls.each_ref(), DEALT + 1, spec)?,
        }
        Ok((stock, Direction::Right))
    }

    fn lay_given(
        &mut self,
        walls: &[&Vec<WallTile>],
        needed: usize,
        spec: &RuleSpec,
    ) -> Result<(), DealError> {
        let mut unused: arrayvec::ArrayVec<_, MAX_TILES> = WallTile::full_set(spec).collect();
        for (index, &wall) in walls.iter().enumerate() {
            for &tile in wall {
                let place = unused.iter().position(|&spare| spare == tile);
                unused.swap_remove(place.ok_or(DealError::ExtraTile(tile))?);
            }
            let found = wall.iter().filter(|tile| matches!(tile, WallTile::Tile(_))).count();
            if found < needed {
                return Err(DealError::ShortWall { found, needed });
            }
            self.lay(index, wall.iter().copied());
        }
        Ok(())
    }

    /// Puts wall number `index` after those before it, and returns where it ends.
    fn lay(&mut self, index: usize, tiles: impl Iterator<Item = WallTile>) -> usize {
        let start = self.len();
        let end = tiles.fold(start, |place, tile| {
            self.tiles[place] = tile;
            place + 1
        });
        self.walls[index] = start as u8..end as u8;
        end
    }

    #[inline]
    fn wall_of(&self, seat: Seat) -> usize {
        if self.is_shared { 0 } else { seat.index() }
    }

    #[inline]
    pub(super) fn take(&mut self, seat: Seat, from_back: bool) -> Option<WallTile> {
        let wall = &mut self.walls[self.wall_of(seat)];
        let place = if from_back { wall.next_back() } else { wall.next() }?;
        Some(self.tiles[usize::from(place)])
    }

    pub(super) fn take_hand(&mut self, seat: Seat) -> [WallTile; DEALT] {
        let wall = &mut self.walls[self.wall_of(seat)];
        let tiles = self.tiles[wall.start.into()..].first_chunk().expect("no wall is shorter");
        wall.start += DEALT as u8;
        *tiles
    }

    #[inline]
    pub(super) fn is_empty_for(&self, seat: Seat) -> bool {
        self.walls[self.wall_of(seat)].is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.walls.iter().map(ExactSizeIterator::len).sum()
    }
}
