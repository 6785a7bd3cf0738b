use std::array;
use std::collections::HashSet;

use qipai::Tables;
use qipai::cards::poker::{BatchError, Category, EquityError, Evaluator, Strength, strength};
use qipai::cards::{Card, CardError, CardList, CardSet, parse_array};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::{card, cards, draw, random};

fn to_array<const N: usize>(set: CardSet) -> [Card; N] {
    let mut cards = set.iter();
    array::from_fn(|_| cards.next().unwrap())
}

fn of(text: &str) -> Strength {
    strength(&cards(text)).unwrap()
}

fn random_sevens(count: usize) -> Vec<[Card; 7]> {
    let random = &mut random();
    (0..count).map(|_| draw(CardSet::DECK, 7, random).try_into().unwrap()).collect()
}

#[test]
fn five_card_hands_have_the_known_counts() {
    let (mut counts, mut strengths) = ([0; 9], HashSet::new());
    for hand in CardSet::DECK.combinations(5) {
        let strength = strength(&to_array::<5>(hand)).unwrap();
        counts[strength.category() as usize] += 1;
        strengths.insert(strength.get());
    }
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]);
    assert_eq!(strengths, (1..=7462).collect());
}

#[test]
#[ignore = "ranks 133,784,560 hands twice"]
fn seven_card_hands_have_the_known_counts() {
    let (mut counts, mut all) = ([0; 9], CardSet::DECK.combinations(7).peekable());
    let mut batch = Vec::new();
    while all.peek().is_some() {
        let hands: Vec<[Card; 7]> = all.by_ref().take(4096).map(to_array).collect();
        batch.resize(hands.len(), Strength::MIN);
        Evaluator::default().strengths(&hands, &mut batch).unwrap();
        for (hand, &batched) in hands.iter().zip(&batch) {
            assert_eq!(strength(hand), Ok(batched));
            counts[8 - batched.category() as usize] += 1;
        }
    }
    let known = [
        41_584, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620, 31_433_400, 58_627_800,
        23_294_460,
    ];
    assert_eq!(counts, known);
}

#[test]
fn known_traps() {
    assert_eq!(of("9c Th Jh Qh Kh 2h 3h").category(), Category::Flush);
    assert!(of("Tc Td 2s 3s 2h 3h 3d") > of("9c 9d 2s 3s 2h 3h 3d"));
    assert_eq!(of("10c Jd Qh Ks As"), of("Tc Jd Qh Ks As"));
    assert!(of("Ac 2d 3h 4s 5s") < of("2d 3h 4s 5s 6c"));
    assert_eq!(of("Qc Kd Ah 2s 3s").category(), Category::HighCard);
    assert_eq!((of("7c 5d 4h 3s 2s"), of("As Ks Qs Js Ts")), (Strength::MIN, Strength::MAX));
}

#[test]
fn six_and_seven_cards_are_as_strong_as_their_best_five() {
    for seven in random_sevens(20_000) {
        for hand in [&seven[..6], &seven] {
            let set = CardSet::from_cards(hand).unwrap();
            let best =
                set.combinations(5).map(|five| strength(&to_array::<5>(five)).unwrap()).max();
            assert_eq!(strength(hand).ok(), best);
            let five = Evaluator::default().best_five(hand).unwrap();
            assert!(five.iter().all(|&card| set.contains(card)));
            assert_eq!(strength(&five).ok(), best);
        }
    }
}

#[test]
fn the_best_five_are_in_the_order_in_which_they_count() {
    let best = |text| Evaluator::default().best_five(&cards(text)).unwrap();
    assert_eq!(best("Ac 2d 3h 4s 5s Kd Kh")[..], cards("5s 4s 3h 2d Ac")[..]);
    assert_eq!(best("Ac Ad 3h 3s 3c Kd")[..], cards("3s 3h 3c Ad Ac")[..]);
}

#[test]
fn wrong_counts_repeats_and_jokers_are_refused() {
    let count = |found| Err(CardError::Count { found, min: 5, max: 7 });
    assert_eq!(strength(&cards("As Ks Qs Js")), count(4));
    assert_eq!(strength(&cards("As Ks Qs Js Ts 9s 8s 7s")), count(8));
    assert_eq!(strength(&cards("As Ks Qs Js R")), Err(CardError::Joker));
    assert_eq!(strength(&[card("As"); 7]), Err(CardError::Repeated(card("As"))));

    let random = &mut random();
    for _ in 0..3_000 {
        let pool = draw(CardSet::DECK_WITH_JOKERS, random.random_range(1..30), random);
        for size in (5..=7).cycle().take(150) {
            let hand: CardList = (0..size).map(|_| *pool.choose(random).unwrap()).collect();
            let valid = CardSet::from_cards(&hand).is_ok_and(|set| CardSet::DECK.contains(set));
            assert_eq!(strength(&hand).is_ok(), valid, "{hand:?}");
        }
    }
}

#[test]
fn a_batch_agrees_with_single_calls() {
    let hands = random_sevens(20_001);
    for len in [0, 1, 63, 64, 65, hands.len()] {
        let mut out = vec![Strength::MIN; len];
        Evaluator::default().strengths(&hands[..len], &mut out).unwrap();
        assert!(hands.iter().zip(out).all(|(hand, batched)| strength(hand) == Ok(batched)));
    }
    let lengths = BatchError::Lengths { hands: 20_001, strengths: 0 };
    assert_eq!(Evaluator::default().strengths(&hands, &mut []), Err(lengths));
}

#[test]
fn a_batch_stops_at_its_first_invalid_hand() {
    let valid = random_sevens(200);
    for (index, place, other) in (64..68).flat_map(|i| (0..49).map(move |n| (i, n / 7, n % 7))) {
        let mut hands = valid.clone();
        let copy = hands[index][other];
        let (bad, error) = match place == other {
            true => (Card::BLACK_JOKER, CardError::Joker),
            false => (copy, CardError::Repeated(copy)),
        };
        hands[index][place] = bad;
        let mut out = [Strength::MIN; 200];
        let result = Evaluator::default().strengths(&hands, &mut out);
        assert_eq!(result, Err(BatchError::Hand { index, error }));
        assert_eq!(out.iter().position(|&unwritten| unwritten == Strength::MIN), Some(index));
    }
}

#[test]
fn mapped_tables_give_the_same_strengths() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, Tables::embedded().as_bytes()).unwrap();
    #[allow(unsafe_code)]
    // SAFETY: nothing writes to the file again.
    let mapped = Evaluator::new(unsafe { Tables::map(file.path()) }.unwrap());
    for hand in random_sevens(2_000) {
        assert_eq!(mapped.strength(&hand), strength(&hand));
        assert_eq!(mapped.strength(&hand[..5]), strength(&hand[..5]));
    }
}

#[test]
fn equity_agrees_with_dealing_each_board() {
    let random = &mut random();
    for (players, shown) in (2..=10).flat_map(|players| (3..=5).map(move |shown| (players, shown)))
    {
        let drawn = draw(CardSet::DECK, 2 * players + shown + 2, random);
        let (hands, rest) = drawn.split_at(2 * players);
        let (hands, (board, dead)) = (hands.as_chunks::<2>().0, rest.split_at(shown));
        let equity = Evaluator::default().equity(hands, board, dead).unwrap();

        let (mut boards, mut expected) = (0, vec![(0, 0, 0.0); players]);
        for more in (CardSet::DECK - CardSet::from_cards(&drawn).unwrap()).combinations(5 - shown) {
            let board: Vec<_> = more.iter().chain(board.iter().copied()).collect();
            let all: Vec<_> =
                hands.iter().map(|h| strength(&[h, &board[..]].concat()).ok()).collect();
            let best: Vec<_> =
                (0..players).filter(|&i| Some(&all[i]) == all.iter().max()).collect();
            for &winner in &best {
                let (wins, ties, pots) = &mut expected[winner];
                *if best.len() == 1 { wins } else { ties } += 1;
                *pots += 1.0 / best.len() as f64;
            }
            boards += 1;
        }
        assert_eq!(equity.boards, boards);
        for (odds, (wins, ties, pots)) in equity.hands.iter().zip(expected) {
            assert_eq!((odds.wins, odds.ties), (wins, ties));
            assert!((odds.share - pots / f64::from(boards)).abs() < 1e-12);
        }
    }
}

#[test]
fn aces_are_the_known_favourite_over_kings() {
    let hands = ["As Ah", "Kd Kc"].map(|text| parse_array(text).unwrap());
    let equity = Evaluator::default().equity(&hands, &[], &[]).unwrap();
    assert_eq!(equity.boards, 1_712_304);
    assert_eq!(format!("{:.4}", equity.hands[0].share), "0.8126");
}

#[test]
fn equity_refuses_impossible_deals() {
    let hands = ["As Ah", "Kd Kc"].map(|text| parse_array(text).unwrap());
    let error = |hands, board, dead| Evaluator::default().equity(hands, &cards(board), dead).err();
    assert_eq!(error(&hands[..1], "", &[]), Some(EquityError::Hands(1)));
    assert_eq!(error(&hands, "2c 3c 4c 5c 6c 7c", &[]), Some(EquityError::Board(6)));
    assert_eq!(error(&hands, "Kd", &[]), Some(CardError::Repeated(card("Kd")).into()));
    assert_eq!(error(&hands, "B", &[]), Some(CardError::Joker.into()));
    let rest: Vec<_> = (CardSet::DECK - "As Ah Kd Kc".parse::<CardSet>().unwrap()).iter().collect();
    assert_eq!(error(&hands, "", &rest[4..]), Some(EquityError::DeckExhausted));
}
