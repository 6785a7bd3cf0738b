//! Winning hands with their situations: seeded random ones, and real ones from outside.
//!
//! The benchmarks use this file too.

use qipai::mahjong::{Counts, HandSetup, Meld, Piece, Run, Situation, Suit, Tile, TileSet, Wind};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use serde_json::Value;

/// A hand, its winning piece and how it won.
#[derive(Clone, Debug)]
pub struct Win {
    /// The hand without the winning piece.
    pub hand: HandSetup,
    /// The winning piece.
    pub piece: Piece,
    /// How it won.
    pub situation: Situation,
}

impl Win {
    /// A win of MCR's shapes, with sets drawn evenly from all tiles.
    pub fn plain(random: &mut impl Rng) -> Self {
        Self::first_possible(random, |random| sets_and_pair(TileSet::ALL, 4, 0.3, random))
    }

    /// A win of MCR's shapes, drawn from a few tiles so that even the rarest fans occur.
    pub fn themed(random: &mut impl Rng) -> Self {
        Self::first_possible(random, |random| {
            let tiles = theme(random);
            match random.random_range(0..200) {
                0 => Some(concealed(
                    TileSet::ORPHANS.iter().chain([pick(TileSet::ORPHANS, random)?]),
                )),
                1 => Some(nine_gates(random)),
                2..5 => {
                    let tiles = knitted(random) | TileSet::HONOURS;
                    Some(concealed(tiles.iter().choose_multiple(random, 14)))
                }
                5..15 => {
                    let mut hand = sets_and_pair(tiles, 1, 0.3, random)?;
                    knitted(random).iter().for_each(|tile| hand.counts[tile.index()] += 1);
                    Some(hand)
                }
                15..35 => {
                    let pairs: Option<Vec<_>> = (0..7).map(|_| pick(tiles, random)).collect();
                    Some(concealed(pairs?.repeat(2)))
                }
                50..53 => sets_and_pair(TileSet::HONOURS, 4, 1.0, random),
                35..50 => {
                    let suits = Suit::NUMBERED.into_iter();
                    let tiles = suits.flat_map(|suit| of_ranks("1235789", suit)).collect();
                    sets_and_pair(tiles, 4, 0.0, random)
                }
                _ => sets_and_pair(tiles, 4, *[0.0, 0.3, 0.9].choose(random)?, random),
            }
        })
    }

    /// This win with up to `count` of its concealed tiles, the winning one among them, as jokers.
    pub fn with_jokers(mut self, count: usize, random: &mut impl Rng) -> Self {
        let places = listed(&self.hand.counts).map(Some).chain([None]);
        for place in places.choose_multiple(random, count) {
            match place {
                Some(tile) => {
                    self.hand.counts[tile.index()] -= 1;
                    self.hand.jokers += 1;
                }
                None => self.piece = Piece::Joker,
            }
        }
        self
    }

    fn first_possible<R: Rng>(random: &mut R, build: impl Fn(&mut R) -> Option<HandSetup>) -> Self {
        loop {
            let Some(mut hand) = build(random) else { continue };
            let melded = |tile| hand.melds.iter().map(|meld| meld.count(tile)).sum::<u8>();
            if Tile::ALL.iter().any(|&tile| hand.counts[tile.index()] + melded(tile) > 4) {
                continue;
            }
            let tile = listed(&hand.counts).choose(random).unwrap();
            let is_alone = hand.counts[tile.index()] == 1;
            let self_drawn = random.random_bool(0.4);
            let has_kong = hand.melds.iter().any(|meld| meld.is_kong());
            let kong_is_possible =
                if self_drawn { has_kong } else { is_alone && melded(tile) == 0 };
            let situation = Situation {
                self_drawn,
                seat: *Wind::ALL.choose(random).unwrap(),
                round: *Wind::ALL.choose(random).unwrap(),
                flowers: if random.random_bool(0.2) { random.random_range(1..=8) } else { 0 },
                last_copy: is_alone && random.random_bool(0.05),
                kong: kong_is_possible && random.random_bool(0.05),
                last_wall: random.random_bool(0.03),
                ..Situation::DISCARD
            };
            hand.counts[tile.index()] -= 1;
            return Self { hand, piece: tile.into(), situation };
        }
    }
}

/// The wins of `mcr/scores.jsonl` in the folder `QIPAI_TEST_DATA`, with their totals.
pub fn real_wins() -> Vec<(Win, u32)> {
    let folder = std::env::var("QIPAI_TEST_DATA").expect("QIPAI_TEST_DATA names the outside data");
    let text = std::fs::read_to_string(format!("{folder}/mcr/scores.jsonl")).unwrap();
    let read = |line| {
        let line: Value = serde_json::from_str(line).unwrap();
        let request = &line["request"];
        let wind = |key| serde_json::from_value(request.get(key).unwrap().clone()).unwrap();
        let flag = |key| request.get(key).unwrap() == true;
        let win = Win {
            hand: request["hand"].as_str().unwrap().parse().unwrap(),
            piece: request["win"].as_str().unwrap().parse().unwrap(),
            situation: Situation {
                self_drawn: flag("selfDrawn"),
                seat: wind("seat"),
                round: wind("round"),
                flowers: request["flowers"].as_u64().unwrap() as u8,
                last_copy: flag("lastCopy"),
                kong: flag("kong"),
                last_wall: flag("lastWall"),
                ..Situation::DISCARD
            },
        };
        (win, line["total"].as_u64().unwrap() as u32)
    };
    text.lines().map(read).collect()
}

/// Each tile as often as it is counted.
pub fn listed(counts: &Counts) -> impl Iterator<Item = Tile> + use<> {
    Tile::ALL.into_iter().zip(*counts).flat_map(|(tile, n)| std::iter::repeat_n(tile, n.into()))
}

fn pick(tiles: TileSet, random: &mut impl Rng) -> Option<Tile> {
    tiles.iter().choose(random)
}

fn concealed(tiles: impl IntoIterator<Item = Tile>) -> HandSetup {
    let mut hand = HandSetup::default();
    tiles.into_iter().for_each(|tile| hand.counts[tile.index()] += 1);
    hand
}

fn of_ranks(ranks: &str, suit: Suit) -> impl Iterator<Item = Tile> {
    ranks.bytes().map(move |rank| Tile::new(suit, rank - b'0').unwrap())
}

fn theme(random: &mut impl Rng) -> TileSet {
    const RANKS: [&str; 12] = [
        "123", "456", "789", "1234", "6789", "34567", "2468", "19", "", "23468", "1235789",
        "1235789",
    ];
    let suits = [1, 1, 2, 3, 3][random.random_range(0..5)];
    let suits = Suit::NUMBERED.choose_multiple(random, suits);
    let ranks = if random.random() { "123456789" } else { RANKS.choose(random).unwrap() };
    let honours = [TileSet::HONOURS, TileSet::WINDS, TileSet::DRAGONS];
    let honours = honours.get(random.random_range(0..6)).copied().unwrap_or_default();
    honours | suits.flat_map(|&suit| of_ranks(ranks, suit)).collect()
}

fn knitted(random: &mut impl Rng) -> TileSet {
    let mut suits = Suit::NUMBERED;
    suits.shuffle(random);
    ["147", "258", "369"]
        .into_iter()
        .zip(suits)
        .flat_map(|(ranks, suit)| of_ranks(ranks, suit))
        .collect()
}

fn nine_gates(random: &mut impl Rng) -> HandSetup {
    let suit = *Suit::NUMBERED.choose(random).unwrap();
    concealed(of_ranks("1112345678999", suit).chain(pick(TileSet::of_suit(suit), random)))
}

fn sets_and_pair(
    tiles: TileSet,
    sets: usize,
    pung_share: f64,
    random: &mut impl Rng,
) -> Option<HandSetup> {
    let melded_share = *[0.0, 0.4, 0.8].choose(random)?;
    let mut hand = concealed([pick(tiles, random)?; 2]);
    for _ in 0..sets {
        let meld = if random.random_bool(pung_share) {
            let melds = [Meld::Pung, Meld::Pung, Meld::Pung, Meld::Kong, Meld::ConcealedKong];
            melds.choose(random)?(pick(tiles, random)?)
        } else {
            let runs = tiles.iter().filter_map(Run::starting_at).map(Meld::Chow);
            runs.filter(|chow| chow.kinds().is_subset(tiles)).choose(random)?
        };
        if random.random_bool(melded_share) {
            hand.melds.push(meld);
        } else {
            meld.set().tiles().iter().for_each(|tile| hand.counts[tile.index()] += 1);
        }
    }
    Some(hand)
}
