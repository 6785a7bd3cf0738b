use std::cmp::Reverse;
use std::collections::BTreeMap;

use qipai::cards::zhajinhua::{AceTwoThree, Category, Outcome, Rules};
use qipai::cards::{Card, CardError, CardSet};

use crate::{card, cards};

fn every_hand() -> impl Iterator<Item = Vec<Card>> {
    CardSet::DECK.combinations(3).map(|hand| hand.iter().collect())
}

fn compare(rules: Rules, ours: &str, theirs: &str) -> Outcome {
    rules.compare(&cards(ours), &cards(theirs)).unwrap()
}

/// The category, then the ranks that break ties, doubled so that A23 fits between straights.
fn plain_order(hand: &[Card], ace_two_three: u8) -> (Category, Vec<u8>) {
    let all: Vec<u8> = hand.iter().map(|card| 2 * (card.rank() as u8 + 2)).collect();
    let mut ranks = all.clone();
    ranks.sort_by_key(|&rank| Reverse((all.iter().filter(|&&r| r == rank).count(), rank)));
    ranks.dedup();
    if ranks == [28, 6, 4] {
        ranks = vec![ace_two_three, ace_two_three - 2, ace_two_three - 4];
    }
    let flush = hand.iter().all(|card| card.suit() == hand[0].suit());
    let category = match ranks[..] {
        [_] => Category::Trips,
        [_, _] => Category::Pair,
        [high, _, low] if high - low == 4 && flush => Category::StraightFlush,
        [high, _, low] if high - low == 4 => Category::Straight,
        _ if flush => Category::Flush,
        _ => Category::HighCard,
    };
    (category, ranks)
}

#[test]
fn the_deck_has_the_known_counts() {
    let mut counts = [0; 6];
    for hand in every_hand() {
        counts[Rules::default().strength(&hand).unwrap().category() as usize] += 1;
    }
    assert_eq!(counts, [16_440, 3_744, 720, 1_096, 48, 52]);
}

#[test]
fn the_741_strengths_follow_a_plain_ordering() {
    use AceTwoThree::*;
    for (ace_two_three, top) in [(Lowest, 7), (SecondHighest, 27), (Highest, 29)] {
        let (rules, mut strengths) = (Rules { ace_two_three, ..Rules::default() }, BTreeMap::new());
        for hand in every_hand() {
            let (order, strength) = (plain_order(&hand, top), rules.strength(&hand).unwrap());
            assert_eq!(strength.category(), order.0);
            assert_eq!(*strengths.entry(order).or_insert(strength), strength);
        }
        assert!(strengths.values().map(|strength| strength.get()).eq(1..=741));
    }
}

#[test]
fn known_examples() {
    let rules = Rules::default();
    assert_eq!(compare(rules, "Ac 2d 3h", "2c 3d 4h"), Outcome::Lose);
    assert_eq!(compare(rules, "Ac 2d 3h", "As Ah Kd"), Outcome::Win);
    assert_eq!(rules.strength(&cards("Kc Ad 2h")).unwrap().category(), Category::HighCard);
    assert_eq!(compare(rules, "As Ks 9s", "Ah Kh 9h"), Outcome::Tie);
}

#[test]
fn a_mixed_235_beats_trips_and_nothing_else() {
    let rules = Rules::default();
    assert_eq!(compare(rules, "2c 3d 5h", "As Ah Ad"), Outcome::Win);
    assert_eq!(compare(rules, "4s 4h 4d", "2c 3c 5h"), Outcome::Lose);
    assert_eq!(compare(rules, "2c 3c 5c", "4s 4h 4d"), Outcome::Lose);
    assert_eq!(compare(rules, "2c 3d 5h", "As Ks Qs"), Outcome::Lose);
    assert_eq!(compare(rules, "2c 3d 5h", "2d 3h 5s"), Outcome::Tie);
    let plain = Rules { two_three_five_beats_trips: false, ..rules };
    assert_eq!(compare(plain, "2c 3d 5h", "As Ah Ad"), Outcome::Lose);
}

#[test]
fn impossible_hands_are_refused() {
    let error = |ours, theirs| Rules::default().compare(&cards(ours), &cards(theirs)).unwrap_err();
    assert_eq!(error("As Ks", "2c 3c 4c"), CardError::Count { found: 2, min: 3, max: 3 });
    assert_eq!(error("As Ks Qs", "2c 3c R"), CardError::Joker);
    assert_eq!(error("As Ks Qs", "2c 3c As"), CardError::Repeated(card("As")));
}
