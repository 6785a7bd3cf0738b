//! MCR totals agree with PyMahjongGB.

use std::collections::BTreeMap;

use qipai::mahjong::{Fan, HandSetup, McrFan, Rules, Score, Situation, Tile};
use qipai_benches::scoring::{FanCalculator, Win};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const BATCH: usize = 10_000;

/// Our scores of `wins`, once their totals are found to be the peer's.
fn agreed_scores(peer: &mut FanCalculator, wins: &[Win]) -> Vec<Score> {
    let rules = Rules::preset("mcr").unwrap();
    let compare = |(win, theirs): (&Win, Vec<(u32, u32, String)>)| {
        let ours = rules.score(&rules.hand(&win.hand).unwrap(), win.piece, &win.situation).unwrap();
        let total: u32 = theirs.iter().map(|(points, count, _)| points * count).sum();
        assert_eq!(ours.total, total, "{} + {}: {ours:?}, not {theirs:?}", win.hand, win.piece);
        ours
    };
    wins.iter().zip(peer.fans(wins)).map(compare).collect()
}

#[test]
#[ignore = "needs PyMahjongGB"]
fn random_wins_with_every_fan() {
    let is_full = std::env::var_os("QIPAI_FULL").is_some_and(|value| value == "1");
    let (batches, least_of_each_fan) = if is_full { (100, 100) } else { (10, 5) };
    let mut peer = FanCalculator::start();
    let mut random = ChaCha8Rng::seed_from_u64(81);
    let mut occurrences = BTreeMap::from(McrFan::ALL.map(|fan| (Fan::Mcr(fan), 0)));

    for batch in 0..batches {
        let generate = if batch % 10 == 0 { Win::plain } else { Win::themed };
        let wins: Vec<_> = (0..BATCH).map(|_| generate(&mut random)).collect();
        for award in agreed_scores(&mut peer, &wins).iter().flat_map(Score::fans) {
            *occurrences.get_mut(&award.fan).unwrap() += 1;
        }
    }
    occurrences.retain(|_, count| *count < least_of_each_fan);
    assert!(occurrences.is_empty(), "too rare to be tested: {occurrences:?}");
}

/// These have the most readings and the most tangled waits.
#[test]
#[ignore = "needs PyMahjongGB"]
fn every_concealed_win_in_one_suit_on_each_of_its_tiles() {
    let rules = Rules::preset("mcr").unwrap();
    let mut wins = Vec::new();
    for others in ["", "11z", "111z", "11122z"] {
        let mut setup: HandSetup = others.parse().unwrap();
        for digits in 0..5_u32.pow(9) {
            (0..9)
                .for_each(|rank| setup.counts[rank] = (digits / 5_u32.pow(rank as u32) % 5) as u8);
            if setup.counts.iter().sum::<u8>() != 14 || !rules.is_win(&rules.hand(&setup).unwrap())
            {
                continue;
            }
            for tile in Tile::ALL.into_iter().filter(|tile| setup.counts[tile.index()] > 0) {
                let mut hand = setup.clone();
                hand.counts[tile.index()] -= 1;
                wins.push(Win { hand, piece: tile.into(), situation: Situation::DISCARD });
            }
        }
    }
    let mut peer = FanCalculator::start();
    let compared: usize = wins.chunks(BATCH).map(|wins| agreed_scores(&mut peer, wins).len()).sum();
    assert!(compared > 100_000, "only {compared} wins");
}
