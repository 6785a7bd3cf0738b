//! The card games, checked against known counts and plain implementations.

mod doudizhu;
mod poker;
mod sets;
mod zhajinhua;

use qipai::cards::{Card, CardList, CardSet};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn cards(text: &str) -> CardList {
    qipai::cards::parse(text).unwrap()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn random() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(6)
}

fn draw(deck: CardSet, count: usize, random: &mut impl Rng) -> Vec<Card> {
    deck.iter().collect::<CardList>().partial_shuffle(random, count).0.to_vec()
}
