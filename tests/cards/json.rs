//! The referees as bindings and gateways see them.

use qipai::referee::{JsonReferee, Seat};
use serde_json::{Value, json};

fn start(game: &str, setup: Value) -> JsonReferee {
    JsonReferee::new(game, &setup.to_string()).unwrap()
}

fn value(text: String) -> Value {
    text.parse().unwrap()
}

#[test]
fn holdem() {
    let deal =
        start("holdem", json!({ "stacks": [90, 80], "blinds": [1, 2], "deck": { "seed": 7 } }));
    let legal = json!({ "type": "bet", "call": 1, "raise": { "start": 4, "end": 90 } });
    assert_eq!(value(deal.legal(Seat(0))), legal);
    let dealt = json!([
        { "number": 3, "type": "dealt", "seat": 1, "cards": null },
        { "number": 4, "type": "dealt", "seat": 0, "cards": ["Jh", "4s"] },
    ]);
    assert_eq!(value(deal.events(Some(Seat(0)), 2)), dealt);
}

#[test]
fn doudizhu() {
    let mut deal = start("doudizhu", json!({ "first": 1, "deck": { "seed": 7 } }));
    deal.play(Seat(1), r#"{"bid": 3}"#).unwrap();
    assert_eq!(value(deal.legal(Seat(1)))["plays"][0], "3");
    deal.play(Seat(1), r#"{"play": "Kh Kd"}"#).unwrap();
    assert_eq!(value(deal.view(None))["table"]["last"], json!([1, "KK"]));
}

#[test]
fn zhajinhua() {
    let deal = start("zhajinhua", json!({ "stacks": [90, 80], "ante": 2 }));
    let legal =
        json!({ "look": true, "call": 2, "raise": { "start": 3, "end": 20 }, "compare": [1] });
    assert_eq!(value(deal.legal(Seat(0))), legal);
}

#[test]
fn a_setup_without_a_deck_is_shuffled_afresh() {
    let hand = || value(start("doudizhu", json!({})).view(Some(Seat(0))))["table"]["hand"].take();
    assert_ne!(hand(), hand());
}
