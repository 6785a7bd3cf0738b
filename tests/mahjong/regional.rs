//! Hands with known answers: those that other implementations get wrong, and one for each rule.
//! The oracle must give the same answers.

use qipai::mahjong::{Form, Preset, RuleSpec, Rules, Suit, Tile, Wildcard};

use crate::against_oracle::{assert_agrees, readings};
use crate::cases::Case;

fn changed(preset: Preset, change: impl FnOnce(&mut RuleSpec)) -> Rules {
    let mut spec = preset.spec();
    change(&mut spec);
    Rules::new(spec).unwrap()
}

fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

fn with_jokers() -> Rules {
    preset("standard").with_wildcard(Wildcard::Jokers).unwrap()
}

fn case(rules: Rules, text: &str) -> Case {
    let case = Case::new(rules, text.parse().unwrap(), None);
    assert_agrees(&case);
    case
}

#[track_caller]
fn assert_shanten(rules: Rules, expected: &[(&str, i8)]) {
    for &(text, shanten) in expected {
        assert_eq!(rules.shanten(&case(rules, text).hand), shanten, "{text}");
    }
}

fn useful(rules: Rules, text: &str) -> String {
    rules.useful(&case(rules, text).hand).to_string()
}

#[test]
fn wildcard_hands_that_others_get_wrong() {
    assert_shanten(
        with_jokers(),
        &[
            ("89m123456p789s11z*", -1),
            ("1111m234567p789s*", 0),
            ("147m11p222s******", -1),
            ("3m12334455677s**", -1),
            ("**", -1),
            ("**************", -1),
            ("[3333m]12m456p789s11z*", -1),
        ],
    );
    let fifth_copy = changed(Preset::Standard, |spec| {
        (spec.wildcard, spec.allow_fifth_copy) = (Wildcard::Jokers, true);
    });
    assert_shanten(fifth_copy, &[("1111m234567p789s*", -1)]);
}

#[test]
fn plain_hands_that_others_get_wrong() {
    assert_shanten(
        preset("standard"),
        &[
            ("89m1s123456p111z22z", 0),
            ("55m566777788899s", -1),
            ("22344555566677p", -1),
            ("11113355m224488p", -1),
            ("11223344556699m", -1),
            ("123456789m1111z", 1),
            ("1111m234567789p", 1),
            ("19m19p19s12345z", 6),
        ],
    );
    assert_shanten(preset("riichi"), &[("11113355m224488p", 1)]);
}

#[test]
fn three_tiles_or_twelve_are_no_hand() {
    for text in ["123s", "123456789m123s"] {
        assert!(preset("standard").parse_hand(text).is_err(), "{text}");
    }
}

#[test]
fn a_hand_can_be_both_one_suit_and_seven_pairs() {
    let pure = changed(Preset::Standard, |spec| spec.require_pure_hand = true);
    let forms = assert_agrees(&case(pure, "11223344556699m"));
    assert_eq!(forms, [Form::Standard, Form::SevenPairs]);
    assert_shanten(pure, &[("[111p][111s]11223344m", Rules::UNREACHABLE)]);
}

#[test]
fn every_decomposition_is_listed() {
    let listed = readings(&case(preset("standard"), "11122233344455m"));
    let listed = Vec::from_iter(listed.iter().map(|r| format!("{:?} {:?}", r.sets, r.pairs)));
    let expected = [
        "[123m, 123m, 123m, 444m] [5m]",
        "[234m, 234m, 234m, 111m] [5m]",
        "[234m, 345m, 345m, 111m] [2m]",
        "[111m, 222m, 333m, 444m] [5m]",
    ];
    assert_eq!(listed, expected);
}

#[test]
fn a_wait_on_the_players_own_meld_is_listed_with_none_remaining() {
    let Case { rules, hand, .. } = case(preset("standard"), "[3333m]12m456p789s11z");
    assert_eq!(rules.waits(&hand).to_string(), "3m");
    assert_eq!(rules.remaining(&hand, &[0; Tile::KINDS]).unwrap().total(rules.waits(&hand)), 0);
}

#[test]
fn mcr_has_the_knitted_forms() {
    let wins =
        ["147m258p369s12345z", "147m25p36s1234567z", "147m258p369s11122z", "[123m]147m258p369s11z"];
    assert_shanten(preset("mcr"), &wins.map(|text| (text, -1)));
    assert_shanten(preset("mcr"), &[("147m147p369s12345z", 2)]);
    assert_shanten(preset("standard"), &[("147m258p369s11122z", 4)]);
}

#[test]
fn sichuan_wins_lack_a_suit() {
    for name in ["sichuan-mil", "sichuan-xuezhan", "sichuan-xueliu"] {
        let rules = preset(name);
        assert_shanten(rules, &[("123456m123456p99s", 1), ("123456m12345699p", -1)]);
        let void_dots = Case::new(rules, "123456789m111s99p".parse().unwrap(), Some(Suit::Dots));
        assert_agrees(&void_dots);
        assert_eq!(rules.shanten(&void_dots.hand), 1);
    }
}

#[test]
fn four_red_dragons_win_hongzhong_only_once_all_are_held() {
    assert_shanten(preset("hongzhong"), &[("159m159p1599s7777z", -1), ("159m1599p159s777z", 2)]);
}

#[test]
fn a_win_is_hard_if_it_holds_at_face_value() {
    let rules = preset("guangdong").with_wildcard(Wildcard::Kind("3m".parse().unwrap())).unwrap();
    for (text, is_hard) in
        [("123m456p789s11122z", true), ("3m45p789s11122333z", false), ("12m456p789s11122z*", false)]
    {
        let hand = case(rules, text).hand;
        assert_eq!((rules.is_win(&hand), rules.is_hard_win(&hand)), (true, is_hard), "{text}");
    }
}

#[test]
fn the_wild_kind_is_useful_unless_held_four_times() {
    let rules = preset("guangdong").with_wildcard(Wildcard::Kind(Tile::RED)).unwrap();
    assert_eq!(useful(rules, "12m456p789s11122z"), "3m7z");
    assert!(!rules.useful(&case(rules, "159m159p159s7777z").hand).contains(Tile::RED));
}

#[test]
fn the_wild_kind_is_useful_even_if_the_melds_rule_out_every_shape() {
    let pure = changed(Preset::Hongzhong, |spec| spec.require_pure_hand = true);
    assert_eq!(useful(pure, "[111m][111p]2345m777z"), "7z");
}

#[test]
fn changsha_wants_a_pair_of_twos_fives_or_eights() {
    assert_shanten(
        preset("changsha"),
        &[
            ("123456m123456p55s", -1),
            ("123456m123456p99s", 1),
            ("111333m444666p99s", -1),
            ("[123m]333m444666p99s", 1),
            ("12312345678999m", -1),
            ("[123m][456m][123p][456p]99s", -1),
            ("1133m4466p337799s", -1),
            ("22558m2588p22258s", -1),
            ("[222m][5555p]588m28p258s", -1),
        ],
    );
}

#[test]
fn taiwan_has_five_sets_or_seven_pairs_and_a_triplet() {
    assert_shanten(
        preset("taiwan"),
        &[("123456m456p789s11122z", -1), ("111133m5577p99s11222z", -1), ("1133m5577p99s1122z", 3)],
    );
    assert!(preset("standard").parse_hand("123456m456p789s11122z").is_err());
}

#[test]
fn three_players_cannot_wait_on_middle_characters() {
    assert_eq!(useful(preset("riichi-3p"), "1111m456p789s111z"), "9m123456789p123456789s234567z");
}

#[test]
fn further_switches() {
    let standard = |change: fn(&mut RuleSpec)| changed(Preset::Standard, change);
    let unrelated = standard(|spec| spec.allow_thirteen_unrelated = true);
    assert_shanten(unrelated, &[("159m147p269s12345z", -1), ("139m147p269s12345z", 0)]);
    assert_shanten(standard(|spec| spec.allow_wind_runs = true), &[("123456m789p12455z", -1)]);
    assert_shanten(standard(|spec| spec.allow_dragon_runs = true), &[("123456m789p11567z", -1)]);
    assert_shanten(standard(|spec| spec.allow_chow = false), &[("123456m789p11122z", -1)]);
    let pungs = standard(|spec| spec.require_all_pungs = true);
    assert_shanten(pungs, &[("111444m777p11122z", -1), ("123444m777p11122z", 1)]);
    let one_wildcard =
        standard(|spec| (spec.wildcard, spec.max_wildcards) = (Wildcard::Jokers, Some(1)));
    assert_shanten(one_wildcard, &[("12456m789p11122z*", -1), ("1456m789p11122z**", 0)]);
}

#[test]
fn a_ninth_pair_lets_four_alike_be_the_triplet() {
    let case = case(preset("taiwan"), "22669999m55778888p4z");
    assert!(case.rules.useful(&case.hand).contains(Tile::NORTH));
}

#[test]
fn a_kind_held_four_times_is_not_useful_beside_a_knitted_straight() {
    let rules = changed(Preset::Mcr, |spec| {
        (spec.wildcard, spec.allow_fifth_copy) = (Wildcard::Jokers, true);
        spec.require_two_five_eight_pair = true;
    });
    let case = case(rules, "2358888m17p369s*");
    assert!(!rules.useful(&case.hand).contains("8m".parse().unwrap()));
}
