//! Whole families of hands, and the counts and answers that other people have published.

use std::path::Path;
use std::{env, fs};

use qipai::mahjong::{Counts, Form, HandSetup, Preset, Rules, Suit, Tile, TileSet};

use crate::against_oracle::{assert_agrees, assert_readings_agree};
use crate::cases::{Case, counts_of};

const STANDARD_WINS: usize = 11_498_658;

/// Every way to hold up to `most` tiles of the suit.
fn patterns(suit: Suit, most: usize) -> Vec<Counts> {
    TileSet::of_suit(suit).iter().fold(vec![[0; Tile::KINDS]], |shorter, tile| {
        let longer = shorter.into_iter().flat_map(|pattern| {
            (0..=Tile::COPIES).map(move |copies| {
                let mut pattern = pattern;
                pattern[tile.index()] = copies;
                pattern
            })
        });
        longer.filter(|pattern| len(pattern) <= most).collect()
    })
}

fn len(counts: &Counts) -> usize {
    counts.iter().sum::<u8>().into()
}

/// A hand that wins just if the suit's pattern is sets, with or without the pair.
fn with_pair(mut pattern: Counts, suit: Suit) -> Option<Counts> {
    let elsewhere = if suit == Suit::Honours { Tile::ALL[0] } else { Tile::RED };
    pattern[elsewhere.index()] = [Some(2), None, Some(0)][len(&pattern) % 3]?;
    Some(pattern)
}

fn concealed(rules: Rules, counts: Counts) -> Case {
    Case::new(rules, HandSetup { counts, ..HandSetup::default() }, None)
}

fn is_standard_win(rules: &Rules, counts: &Counts) -> bool {
    let hand = rules.hand_from_counts(counts).unwrap();
    rules.is_win(&hand) && rules.shanten_of(&hand, Form::Standard) == Some(-1)
}

/// The suit's patterns that the engine takes for sets, with or without the pair, by length.
fn complete_patterns(rules: &Rules, suit: Suit) -> [Vec<Counts>; 15] {
    let patterns = patterns(suit, 14);
    assert_eq!(patterns.len(), if suit == Suit::Honours { 43_130 } else { 405_350 });
    let mut by_len = [const { Vec::new() }; 15];
    for pattern in patterns {
        if with_pair(pattern, suit).is_some_and(|hand| is_standard_win(rules, &hand)) {
            by_len[len(&pattern)].push(pattern);
        }
    }
    by_len
}

/// Visits every 14 tiles that are made of one complete pattern for each suit, with one pair.
fn for_each_combination(
    suits: &[[Vec<Counts>; 15]],
    hand: Counts,
    visit: &mut impl FnMut(&Counts),
) {
    let Some((suit, rest)) = suits.split_first() else { return visit(&hand) };
    let room = 14 - len(&hand);
    let fits =
        |taken: &usize| if rest.is_empty() { *taken == room } else { (room - taken) % 3 != 1 };
    for pattern in (0..=room).filter(fits).flat_map(|taken| &suit[taken]) {
        for_each_combination(rest, std::array::from_fn(|tile| hand[tile] + pattern[tile]), visit);
    }
}

fn for_each_standard_win(rules: &Rules, mut visit: impl FnMut(&Counts)) {
    let suits = Suit::ALL.map(|suit| complete_patterns(rules, suit));
    for_each_combination(&suits, [0; Tile::KINDS], &mut visit);
}

#[test]
fn the_number_of_standard_wins_is_the_known_one() {
    let rules = Rules::preset("standard").unwrap();
    let mut wins = 0;
    for_each_standard_win(&rules, |hand| {
        wins += 1;
        assert!(wins % 101 != 0 || is_standard_win(&rules, hand), "{hand:?}");
    });
    assert_eq!(wins, STANDARD_WINS);
}

#[test]
#[ignore = "slow"]
fn every_standard_win_wins() {
    let rules = Rules::preset("riichi").unwrap();
    let mut wins = 0;
    for_each_standard_win(&rules, |hand| wins += usize::from(is_standard_win(&rules, hand)));
    assert_eq!(wins, STANDARD_WINS);
}

/// Between them, these hands read every entry of the tables of splits.
#[test]
#[ignore = "slow"]
fn every_complete_suit_has_the_oracles_decompositions() {
    let mut spec = Preset::Taiwan.spec();
    (spec.allow_wind_runs, spec.allow_dragon_runs) = (true, true);
    let rules = Rules::new(spec).unwrap();
    for suit in [Suit::Dots, Suit::Honours] {
        let hands = patterns(suit, 17).into_iter().filter_map(|pattern| with_pair(pattern, suit));
        let wins = hands.filter(|hand| is_standard_win(&rules, hand));
        let readings = wins.flat_map(|counts| assert_readings_agree(&concealed(rules, counts)));
        assert!(readings.count() > 5_000);
    }
}

/// Between them, these hands read every entry of the table for 十三烂.
#[test]
#[ignore = "slow"]
fn every_choice_of_ranks_has_the_oracles_distance_to_thirteen_unrelated() {
    let mut spec = Preset::Standard.spec();
    spec.allow_thirteen_unrelated = true;
    let rules = Rules::new(spec).unwrap();
    for ranks in (0..1 << 9).map(TileSet::from_bits) {
        // The honours that are held decide how many of the ranks are worth keeping.
        for others in ["1111222233334z", "1234567z147p147s", "147p147s1112223z"] {
            let others = rules.parse_hand(others).unwrap();
            let others =
                others.kinds().iter().flat_map(|tile| vec![tile; others.count(tile).into()]);
            assert_agrees(&concealed(rules, counts_of(ranks.iter().chain(others).take(13))));
        }
    }
}

/// Ara's problem set (mahjong.ara.black), as kept in kobalab/majiang-core.
#[test]
#[ignore = "needs QIPAI_TEST_DATA"]
fn aras_hands_agree_form_by_form() {
    let data = env::var_os("QIPAI_TEST_DATA").expect("QIPAI_TEST_DATA names the data folder");
    let rules = Rules::preset("riichi").unwrap();
    let mut hands = 0;
    for name in ["normal", "half-flush", "full-flush", "orphans"] {
        let path = Path::new(&data).join(format!("shanten/ara-{name}.tsv"));
        for line in fs::read_to_string(path).unwrap().lines() {
            let mut fields = line.split('\t');
            let hand = rules.parse_hand(fields.next().unwrap()).unwrap();
            let expected: Vec<i8> = fields.map(|field| field.parse().unwrap()).collect();
            let forms = [Form::Standard, Form::ThirteenOrphans, Form::SevenPairs];
            assert_eq!(
                forms.map(|form| rules.shanten_of(&hand, form).unwrap()),
                *expected,
                "{line}"
            );
            assert_eq!(Some(&rules.shanten(&hand)), expected.iter().min(), "{line}");
            assert_eq!(rules.is_win(&hand), expected.contains(&-1), "{line}");
            hands += 1;
        }
    }
    assert_eq!(hands, 40_000);
}
