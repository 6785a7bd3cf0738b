//! The shuffle, and the cost of refereeing a mahjong deal.

use std::hint::black_box;

use qipai::referee::Seed;
use qipai_benches::{Race, Target, each};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha12Rng;

fn main() {
    Race::heading("Referees");
    shuffle::<52>("52 cards");
    shuffle::<144>("144 tiles");
}

fn shuffle<const N: usize>(input: &str) {
    let mut random = ChaCha12Rng::seed_from_u64(1);
    let seeds: Vec<[u8; 32]> = (0..10_000).map(|_| rand::Rng::random(&mut random)).collect();
    let deck: [u8; N] = std::array::from_fn(|at| at as u8);
    let beside = "`rand`'s `shuffle`, same generator";
    Race { job: "seeded shuffle", input, beside, target: Target::Faster(1.0), calls: seeds.len() }
        .run(
            each(&seeds, |&seed| {
                let mut deck = deck;
                Seed::from(seed).shuffler().shuffle(black_box(&mut deck[..]));
                deck
            }),
            each(&seeds, |&seed| {
                let mut deck = deck;
                black_box(&mut deck[..]).shuffle(&mut ChaCha12Rng::from_seed(seed));
                deck
            }),
        );
}
