//! The card games agree with `rs_poker`, RLCard and `pokerkit`.

use std::env;

use qipai::cards::doudizhu::{Hand, Play, Rules};
use qipai::cards::holdem::{Action, Holdem, Legal};
use qipai::cards::{CardSet, poker};
use qipai::referee::{Referee, Seat};
use qipai_benches::Peer;
use qipai_benches::cards::{Dealer, to_rs_poker};
use rs_poker::core::Rankable;
use serde_json::{Value, from_value, json};

fn sample_size(quick: usize, full: usize) -> usize {
    if env::var_os("QIPAI_FULL").is_some_and(|value| value == "1") { full } else { quick }
}

#[test]
fn poker_order_agrees_with_rs_poker() {
    let mut dealer = Dealer::new(CardSet::DECK);
    let mut rank = |size| {
        let hand = dealer.deal(size);
        let theirs: Vec<_> = hand.iter().copied().map(to_rs_poker).collect();
        (poker::strength(hand).unwrap(), theirs.rank())
    };
    let mut all = Vec::new();
    for size in [7, 7, 6, 5].into_iter().cycle().take(1_000_000) {
        let (first, second) = (rank(size), rank(size));
        assert_eq!(first.0.cmp(&second.0), first.1.cmp(&second.1));
        assert_eq!(first.0.category() as u8, first.1.category() as u8);
        all.push(first);
    }
    // Random pairs are rarely close. Neighbours in strength are.
    all.sort_unstable();
    assert!(all.windows(2).all(|pair| pair[0].0.cmp(&pair[1].0) == pair[0].1.cmp(&pair[1].1)));
}

fn sorted(plays: Vec<Play>) -> Value {
    let mut plays: Vec<_> = plays.iter().map(Play::to_string).collect();
    plays.sort();
    json!(plays)
}

#[test]
#[ignore = "needs Python with rlcard"]
fn doudizhu_moves_equal_rlcards() {
    let (mut rlcard, rules) = (Peer::python("rlcard_moves.py"), Rules::default());
    let mut dealer = Dealer::new(CardSet::DECK_WITH_JOKERS);
    for size in [17, 20, 20, 17, 9].into_iter().cycle().take(sample_size(2_000, 10_000)) {
        let (hand, over) = dealer.doudizhu(size);
        let ours = json!({
            "leads": sorted(rules.moves(hand, None)),
            "replies": sorted(rules.moves(hand, Some(over))),
        });
        assert_eq!(ours, rlcard.ask(&json!({ "hand": hand, "over": over })), "{hand} over {over}");
    }
}

#[test]
#[ignore = "needs Python with rlcard"]
fn every_play_has_the_type_and_order_of_rlcards_table() {
    let table = Peer::python("rlcard_moves.py").ask(&json!("all"));
    let entry = |(cards, types): (&String, &Value)| {
        let play = Rules::default().classify(cards.parse::<Hand>().unwrap()).expect(cards);
        let weight: u32 = types[0][1].as_str().unwrap().parse().unwrap();
        (types[0][0].to_string(), weight, play)
    };
    let mut plays: Vec<_> = table.as_object().unwrap().iter().map(entry).collect();
    assert_eq!(plays.len(), 27_471);
    plays.sort_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)));
    for pair in plays.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        let [(_, low_weight, low), (_, high_weight, high)] = pair else { unreachable!() };
        assert_eq!((low.kind(), low.beats(*high)), (high.kind(), false), "{low} {high}");
        assert_eq!(high.beats(*low), high_weight > low_weight, "{low} {high}");
    }
}

#[test]
#[ignore = "needs Python with pokerkit"]
fn holdem_agrees_with_pokerkit() {
    let mut pokerkit = Peer::python("pokerkit_deals.py");
    for seed in 0..sample_size(1_000, 20_000) {
        let theirs = pokerkit.ask(&json!(seed));
        let mut deal =
            Referee::<Holdem>::new(from_value(theirs["setup"].clone()).unwrap()).unwrap();
        for step in theirs["steps"].as_array().unwrap() {
            let seat: Seat = from_value(step["seat"].clone()).unwrap();
            let action = from_value(step["action"].clone()).unwrap();
            // pokerkit has the last player with chips check, though nobody could answer a bet.
            if deal.is_over() && action == Action::Check && step["raise"].is_null() {
                continue;
            }
            let raise: Option<[u64; 2]> = from_value(step["raise"].clone()).unwrap();
            let raise = raise.map(|[least, most]| least..=most);
            let legal = Legal::Bet { call: step["call"].as_u64().unwrap(), raise };
            assert_eq!(deal.legal(seat), Some(legal), "{step} in {theirs}");
            deal.play(seat, action).unwrap();
        }
        assert!(deal.is_over(), "{theirs}");
        assert_eq!(json!(deal.game().stacks()), theirs["stacks"], "{theirs}");
    }
}
