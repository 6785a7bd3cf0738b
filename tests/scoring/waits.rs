use qipai::mahjong::{Preset, Rules, Situation, Tile, Wind};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::wins::Win;
use crate::{DISCARD, SELF_DRAWN, preset};

/// Each wait with its totals on a discard and self-drawn.
fn values(rules: &Rules, hand: &str) -> Vec<(&'static str, u32, u32)> {
    let hand = rules.parse_hand(hand).unwrap();
    let waits = rules.wait_values(&hand, &DISCARD).unwrap();
    waits.map(|wait| (wait.tile.name(), wait.on_discard.total, wait.self_drawn.total)).collect()
}

#[test]
fn sichuan_waits() {
    let rules = preset(Preset::SichuanMil);
    assert_eq!(values(&rules, "23444m12345699p"), [("1m", 0, 0), ("4m", 1, 1), ("9p", 0, 0)]);
    assert_eq!(values(&rules, "1111m234567789p"), []);
}

#[test]
fn a_wait_that_the_melds_exhaust_has_a_value() {
    let rules = preset(Preset::SichuanMil);
    assert_eq!(values(&rules, "[888m][999m][444p]9m111p"), [("9m", 2, 2)]);
    assert_eq!(values(&preset(Preset::Mcr), "[3333m]12m456p678s11z"), [("3m", 4, 5)]);
}

#[test]
fn a_wait_may_reach_the_minimum_only_when_self_drawn() {
    let rules = preset(Preset::Mcr);
    let hand = rules.parse_hand("234m456p23467s88p").unwrap();
    let waits: Vec<_> = rules.wait_values(&hand, &DISCARD).unwrap().collect();
    let last = waits.last().unwrap();
    assert_eq!(last.tile.name(), "8s");
    assert_eq!((last.on_discard.meets_minimum, last.self_drawn.meets_minimum), (false, true));
}

#[test]
fn wait_values_are_the_scores_of_the_tiles_that_win() {
    let rules = preset(Preset::Mcr);
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let seated = |how| Situation { seat: Wind::South, round: Wind::West, flowers: 1, ..how };
    for generate in [Win::plain, Win::themed].repeat(1_000) {
        let hand = rules.hand(&generate(random).hand).unwrap();
        let score = |tile, how| rules.score(&hand, tile, &seated(how)).ok();
        let scored = Tile::ALL
            .into_iter()
            .filter_map(|tile| Some((tile, score(tile, DISCARD)?, score(tile, SELF_DRAWN)?)));
        let values = rules
            .wait_values(&hand, &seated(Situation { last_wall: true, ..SELF_DRAWN }))
            .unwrap()
            .filter(|wait| hand.count(wait.tile) + hand.melded(wait.tile) < 4)
            .map(|wait| (wait.tile, wait.on_discard, wait.self_drawn));
        assert!(values.eq(scored), "{hand}");
    }
}
