//! Seeded mahjong hands, in the mixes that shanten calculators are usually measured on.

use std::collections::HashSet;
use std::{env, iter};

use qipai::mahjong::{Counts, DragonOrder, Encoding, Numbering, Run, Suit, Tile, TileSet};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::Peer;

/// A way to deal hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    /// From the whole wall.
    Random,
    /// From one suit and whatever honours the game has. The suit varies from hand to hand.
    HalfFlush,
    /// From one suit, which varies from hand to hand.
    FullFlush,
    /// Sets and a pair, with none, one or two tiles exchanged for random ones.
    NearWin,
}

impl Mix {
    /// Every mix.
    pub const ALL: [Self; 4] = [Self::Random, Self::HalfFlush, Self::FullFlush, Self::NearWin];

    /// The name in benchmark tables.
    pub fn name(self) -> &'static str {
        ["random", "half flush", "full flush", "near a win"][self as usize]
    }
}

/// Deals hands out of the tiles of one game.
pub struct Dealer {
    tiles: TileSet,
    random: ChaCha8Rng,
}

impl Dealer {
    /// A dealer whose seed is shifted by `QIPAI_SEED`, so that nothing is tuned to one input.
    pub fn new(tiles: TileSet, seed: u64) -> Self {
        let shift = env::var("QIPAI_SEED").map_or(0, |text| text.parse().expect("QIPAI_SEED"));
        Self { tiles, random: ChaCha8Rng::seed_from_u64(seed.wrapping_add(shift)) }
    }

    /// One hand of `size` tiles.
    pub fn hand(&mut self, mix: Mix, size: usize) -> Counts {
        let (mut hand, wall) = match mix {
            Mix::Random => ([0; Tile::KINDS], self.tiles),
            Mix::HalfFlush => ([0; Tile::KINDS], self.suit() | self.tiles & TileSet::HONOURS),
            Mix::FullFlush => ([0; Tile::KINDS], self.suit()),
            Mix::NearWin => {
                let (win, exchanged) = (self.win(size / 3), self.random.random_range(0..=2));
                (self.without(win, len(&win) - size.saturating_sub(exchanged)), self.tiles)
            }
        };
        for _ in len(&hand)..size {
            hand[self.draw_from(wall, &hand).index()] += 1;
        }
        hand
    }

    /// This many sets and a pair.
    pub fn win(&mut self, sets: usize) -> Counts {
        loop {
            let mut hand = [0; Tile::KINDS];
            hand[self.draw(&hand).index()] = 2;
            for _ in 0..sets {
                let first = self.draw(&hand);
                let run = Run::starting_at(first).map(Run::tiles).filter(|&run| {
                    TileSet::from_iter(run).is_subset(self.tiles) && self.random.random_ratio(9, 10)
                });
                run.unwrap_or([first; 3]).iter().for_each(|tile| hand[tile.index()] += 1);
            }
            if hand.iter().all(|&copies| copies <= Tile::COPIES) {
                return hand;
            }
        }
    }

    /// The hand, less `count` random tiles.
    pub fn without(&mut self, mut hand: Counts, count: usize) -> Counts {
        for _ in 0..count {
            hand[self.held(&hand).index()] -= 1;
        }
        hand
    }

    /// A random tile of the hand.
    pub fn held(&mut self, hand: &Counts) -> Tile {
        tiles(hand).nth(self.random.random_range(0..len(hand))).expect("it is below the length")
    }

    /// A random tile of those that the hand leaves in the wall.
    pub fn draw(&mut self, hand: &Counts) -> Tile {
        self.draw_from(self.tiles, hand)
    }

    fn draw_from(&mut self, wall: TileSet, hand: &Counts) -> Tile {
        loop {
            let place = self.random.random_range(0..Tile::KINDS * 4);
            let (tile, copy) = (Tile::ALL[place / 4], place as u8 % 4);
            if wall.contains(tile) && copy >= hand[tile.index()] {
                return tile;
            }
        }
    }

    fn suit(&mut self) -> TileSet {
        let suits = Suit::NUMBERED.map(TileSet::of_suit).into_iter();
        suits.filter(|suit| suit.is_subset(self.tiles)).choose(&mut self.random).expect("a suit")
    }
}

/// This many hands, all different.
pub fn different(count: usize, hand: impl FnMut() -> Counts) -> Vec<Counts> {
    let mut seen = HashSet::with_capacity(count);
    iter::repeat_with(hand).filter(|&hand| seen.insert(hand)).take(count).collect()
}

/// The encoding of [`codes`].
pub fn from_zero() -> Encoding {
    Encoding::new(Numbering::FromZero, Suit::NUMBERED, DragonOrder::WhiteGreenRed).unwrap()
}

/// A hand's tiles, numbered from zero.
pub fn codes(hand: &Counts) -> Vec<u16> {
    tiles(hand).map(|tile| tile.index() as u16).collect()
}

/// Starts PyMahjongGB's shanten calculators, and gives them the hands to answer for.
pub fn start_mahjong_gb(hands: &[Counts]) -> Peer {
    let mut python = Peer::python("mahjong_gb_shanten.py");
    python.ask(&json!({ "hands": Vec::from_iter(hands.iter().map(codes)) }));
    python
}

fn tiles(hand: &Counts) -> impl Iterator<Item = Tile> {
    iter::zip(Tile::ALL, hand).flat_map(|(tile, &copies)| iter::repeat_n(tile, copies.into()))
}

fn len(hand: &Counts) -> usize {
    hand.iter().sum::<u8>().into()
}
