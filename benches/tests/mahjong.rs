//! Mahjong analysis agrees with its peers, and the search baseline with the oracle.

use std::path::Path;
use std::{env, fs};

use qipai::mahjong::{Counts, Form, HandSetup, Preset, RuleSpec, Rules, Suit, TileSet, Wildcard};
use qipai::oracle::Oracle;
use qipai_benches::dfs;
use qipai_benches::hands::{Dealer, Mix, start_mahjong_gb};
use serde_json::json;
use xiangting::{PlayerCount, calculate_necessary_tiles};

const SIZES: [usize; 10] = [1, 2, 4, 5, 7, 8, 10, 11, 13, 14];

/// This many hands, going round the mixes and the sizes.
fn hands(tiles: TileSet, sizes: &[usize], count: usize) -> impl Iterator<Item = Counts> {
    let mut dealer = Dealer::new(tiles, 0);
    let kinds = sizes.iter().flat_map(|&size| Mix::ALL.map(|mix| (mix, size)));
    kinds.cycle().take(count).map(move |(mix, size)| dealer.hand(mix, size))
}

/// What the mixes hardly reach: hands of orphans, and hands with many four-copy tiles.
fn unusual_hands(size: usize, count: usize) -> impl Iterator<Item = Counts> {
    let bamboo_and_honours = TileSet::of_suit(Suit::Bamboo) | TileSet::HONOURS;
    let windows = bamboo_and_honours.iter().take(12).map(|low| 0b1_1111 << low.index());
    let walls = windows.map(TileSet::from_bits).chain([TileSet::ORPHANS; 4]);
    walls.flat_map(move |wall| {
        let mut dealer = Dealer::new(wall, 0);
        (0..count / 16).map(move |_| dealer.hand(Mix::Random, size))
    })
}

fn with_fifth_copy(preset: Preset) -> RuleSpec {
    let mut spec = preset.spec();
    (spec.wildcard, spec.allow_fifth_copy) = (Wildcard::Jokers, true);
    spec
}

fn agrees_with_xiangting(preset: &str, players: PlayerCount, count: usize) {
    let rules = Rules::preset(preset).unwrap();
    let unusual = [13, 14].into_iter().flat_map(|size| unusual_hands(size, count / 20));
    for counts in hands(rules.tiles(), &SIZES, count).chain(unusual) {
        let hand = rules.hand_from_counts(&counts).unwrap();
        let (distance, useful) = calculate_necessary_tiles(&counts, players).unwrap();
        let theirs = (distance == 0, distance as i8 - 1, TileSet::from_bits(useful));
        assert_eq!(
            (rules.is_win(&hand), rules.shanten(&hand), rules.useful(&hand)),
            theirs,
            "{hand}"
        );
        let is_ready = distance == 1 && !hand.is_drawn();
        assert_eq!(rules.waits(&hand).bits(), if is_ready { useful } else { 0 }, "{hand}");
    }
}

#[test]
fn riichi_agrees_with_xiangting_on_a_million_hands() {
    agrees_with_xiangting("riichi", PlayerCount::Four, 1_000_000);
}

#[test]
fn three_player_riichi_agrees_with_xiangting_on_a_million_hands() {
    agrees_with_xiangting("riichi-3p", PlayerCount::Three, 1_000_000);
}

/// PyMahjongGB lets a hand wait on a fifth copy. So wherever it differs, the hand must hold four
/// alike, and lifting our four-copy cap must give that library's very answer.
fn agrees_with_mahjong_gb(hands: &[Counts]) {
    const FORMS: [Form; 5] = [
        Form::Standard,
        Form::SevenPairs,
        Form::ThirteenOrphans,
        Form::HonoursAndKnitted,
        Form::KnittedStraight,
    ];
    let answers = start_mahjong_gb(hands).ask(&json!({ "shanten": true }));
    let answers: Vec<[Option<i8>; 6]> = serde_json::from_value(answers).unwrap();
    assert_eq!(answers.len(), hands.len());
    let mcr = Rules::preset("mcr").unwrap();
    let uncapped = Rules::new(with_fifth_copy(Preset::Mcr)).unwrap();
    let mut differences = 0;
    for (counts, [overall, by_form @ ..]) in hands.iter().zip(answers) {
        let ours = |rules: &Rules| {
            let hand = rules.hand_from_counts(counts).unwrap();
            (Some(rules.shanten(&hand)), FORMS.map(|form| rules.shanten_of(&hand, form)))
        };
        if ours(&mcr) != (overall, by_form) {
            let hand = mcr.hand_from_counts(counts).unwrap();
            assert_eq!(ours(&uncapped), (overall, by_form), "{hand}");
            assert!(counts.contains(&4), "{hand}");
            differences += 1;
        }
    }
    println!("{differences} of {} hands differ by the four-copy cap", hands.len());
}

#[test]
#[ignore = "needs PyMahjongGB"]
fn mcr_agrees_with_mahjong_gb_on_random_hands() {
    agrees_with_mahjong_gb(&Vec::from_iter(hands(TileSet::ALL, &[13, 13, 13, 10, 7, 4], 100_000)));
}

#[test]
#[ignore = "needs PyMahjongGB and QIPAI_TEST_DATA"]
fn mcr_agrees_with_mahjong_gb_on_positions_from_matches() {
    let data = env::var_os("QIPAI_TEST_DATA").expect("QIPAI_TEST_DATA names the data folder");
    let text = fs::read_to_string(Path::new(&data).join("mcr/positions.txt")).unwrap();
    let mcr = Rules::preset("mcr").unwrap();
    let concealed = |line| {
        let hand = mcr.parse_hand(line).unwrap();
        let without_melds = mcr.hand_from_counts(&hand.counts()).unwrap();
        assert_eq!(mcr.shanten(&hand), mcr.shanten(&without_melds), "{line}");
        hand.counts()
    };
    let hands = Vec::from_iter(text.lines().map(concealed));
    assert_eq!(hands.len(), 2_418);
    agrees_with_mahjong_gb(&hands);
}

fn baseline_hands(size: usize) -> impl Iterator<Item = Counts> {
    let mixed = Vec::from_iter(hands(TileSet::ALL, &[size], 1_000));
    mixed.into_iter().chain(unusual_hands(size, 1_000))
}

fn oracle(spec: &RuleSpec, counts: Counts, jokers: u8) -> Oracle {
    Oracle::new(spec, &HandSetup { counts, jokers, ..HandSetup::default() }, None)
}

#[test]
fn the_baseline_agrees_with_the_oracle() {
    let standard = Preset::Standard.spec();
    for counts in baseline_hands(14) {
        let oracle = oracle(&standard, counts, 0);
        assert_eq!(dfs::shanten(&counts), oracle.shanten(), "{counts:?}");
        assert_eq!(dfs::is_win(&counts), oracle.is_win(), "{counts:?}");
    }
    for counts in baseline_hands(13) {
        let oracle = oracle(&standard, counts, 0);
        let shanten = oracle.shanten();
        let waits = if shanten == 0 { oracle.useful().bits() } else { 0 };
        assert_eq!((dfs::shanten(&counts), dfs::waits(&counts)), (shanten, waits), "{counts:?}");
    }
}

#[test]
fn the_baseline_agrees_with_the_oracle_on_wildcards() {
    for wildcards in [0, 1, 2, 4, 8] {
        for counts in baseline_hands(14 - usize::from(wildcards)) {
            let wins = oracle(&with_fifth_copy(Preset::Standard), counts, wildcards).is_win();
            assert_eq!(dfs::is_win_with_wildcards(&counts, wildcards), wins, "{counts:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_baseline_agrees_with_the_engine_on_as_many_hands_as_are_timed() {
    let rules = Rules::preset("standard").unwrap();
    for counts in hands(TileSet::ALL, &[13, 14], 800_000) {
        let hand = rules.hand_from_counts(&counts).unwrap();
        assert_eq!(dfs::shanten(&counts), rules.shanten(&hand), "{hand}");
        match hand.is_drawn() {
            true => assert_eq!(dfs::is_win(&counts), rules.is_win(&hand), "{hand}"),
            false => assert_eq!(dfs::waits(&counts), rules.waits(&hand).bits(), "{hand}"),
        }
    }
}
