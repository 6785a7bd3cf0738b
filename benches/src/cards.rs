//! Random cards, for us and for the peers.

use qipai::cards::doudizhu::{Hand, Play, Rules};
use qipai::cards::{Card, CardSet};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

/// Deals from a freshly shuffled deck each time, the same way in every run.
pub struct Dealer {
    deck: Vec<Card>,
    rng: ChaCha8Rng,
}

impl Dealer {
    /// A dealer of these cards.
    pub fn new(deck: CardSet) -> Self {
        Self { deck: deck.iter().collect(), rng: ChaCha8Rng::seed_from_u64(6) }
    }

    /// `count` distinct cards.
    pub fn deal(&mut self, count: usize) -> &[Card] {
        self.deck.partial_shuffle(&mut self.rng, count).0
    }

    /// `N` distinct cards.
    pub fn array<const N: usize>(&mut self) -> [Card; N] {
        self.deal(N).try_into().expect("the deck has that many cards")
    }

    /// A hand of `size` cards, and a random lead of an opponent who holds twenty.
    pub fn doudizhu(&mut self, size: usize) -> (Hand, Play) {
        let (ours, theirs) = self.deal(size + 20).split_at(size);
        let [ours, theirs] =
            [ours, theirs].map(|cards| cards.iter().copied().collect::<CardSet>().into());
        let leads = Rules::default().moves(theirs, None);
        (ours, *leads.choose(&mut self.rng).expect("any card can be led"))
    }
}

/// The same card in `rs_poker`.
pub fn to_rs_poker(card: Card) -> rs_poker::core::Card {
    card.to_string().as_str().try_into().expect("both write cards alike")
}
