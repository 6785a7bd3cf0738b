use std::collections::HashSet;

use qipai::cards::{Card, CardError, CardSet, Rank, Suit, parse, parse_array};

use crate::{card, cards, draw, random};

#[test]
fn every_card_reads_back() {
    assert_eq!((CardSet::DECK.len(), CardSet::DECK_WITH_JOKERS.len()), (52, 54));
    for each in CardSet::DECK_WITH_JOKERS {
        assert_eq!(card(&each.to_string()), each);
        assert_eq!(Card::new(each.rank(), each.suit().unwrap_or(Suit::Spades)), each);
        assert!(CardSet::of_rank(each.rank()).contains(each));
    }
    let deck = CardSet::DECK_WITH_JOKERS;
    assert_eq!(deck.to_string().parse(), Ok(deck));
    assert_eq!(CardSet::from_bits(deck.bits()), Some(deck));
    assert_eq!(CardSet::from_bits(1 << 15), None);
}

#[test]
fn cards_are_read_as_people_type_them() {
    for text in [
        "AsTc2h",
        "as, tc, 2H",
        "\u{feff} AS\t10c\r\n2h\r\n",
        "A♠\u{fe0f} 10♣\u{fe0f} 2♥\u{fe0f}",
        "♠A ♣10 ♥2",
        "黑桃Ａ，梅花１０、红桃２",
    ] {
        assert_eq!(cards(text), cards("As Tc 2h"), "{text}");
    }
    assert_eq!(cards("小王 大王")[..], [Card::BLACK_JOKER, Card::RED_JOKER]);
}

#[test]
fn bad_text_names_its_fault() {
    assert_eq!(parse("As Xd"), Err(CardError::Unknown('X')));
    assert_eq!(parse("1s"), Err(CardError::Unknown('1')));
    assert_eq!(parse("A Kd"), Err(CardError::MissingSuit(Rank::Ace)));
    assert_eq!(parse("Kd s"), Err(CardError::MissingRank(Suit::Spades)));
    assert_eq!(parse("Tc 10C"), Err(CardError::Repeated(card("Tc"))));
    let error = parse_array::<2>("As").unwrap_err();
    assert_eq!(error.to_string(), "expected 2 cards, but found 1");
}

#[test]
fn combinations_are_every_subset_once() {
    let random = &mut random();
    for size in 0..=12 {
        let pool: CardSet = draw(CardSet::DECK_WITH_JOKERS, size, random).into_iter().collect();
        let mut binomial = 1;
        for k in 0..=size + 1 {
            let subsets: Vec<_> = pool.combinations(k).collect();
            assert!(subsets.iter().all(|&subset| subset.len() == k && pool.contains(subset)));
            assert_eq!(subsets.len(), binomial);
            assert_eq!(subsets.iter().collect::<HashSet<_>>().len(), binomial);
            binomial = binomial * size.saturating_sub(k) / (k + 1);
        }
    }
}
