//! MCR totals agree with PyMahjongGB.

use std::collections::BTreeMap;

use qipai::mahjong::{Fan, McrFan, Rules};
use qipai_benches::scoring::{FanCalculator, Win};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const BATCH: usize = 10_000;

#[test]
#[ignore = "needs PyMahjongGB"]
fn totals_agree_with_pymahjonggb() {
    let is_full = std::env::var_os("QIPAI_FULL").is_some_and(|value| value == "1");
    let (batches, least_of_each_fan) = if is_full { (100, 100) } else { (10, 5) };
    let rules = Rules::preset("mcr").unwrap();
    let mut peer = FanCalculator::start();
    let mut random = ChaCha8Rng::seed_from_u64(81);
    let mut occurrences = BTreeMap::from(McrFan::ALL.map(|fan| (Fan::Mcr(fan), 0)));
    let mut differences = Vec::new();

    for batch in 0..batches {
        let generate = if batch % 10 == 0 { Win::plain } else { Win::themed };
        let wins: Vec<_> = (0..BATCH).map(|_| generate(&mut random)).collect();
        for (win, theirs) in wins.iter().zip(peer.fans(&wins)) {
            let hand = rules.hand(&win.hand).unwrap();
            let ours = rules.score(&hand, win.piece, &win.situation).unwrap();
            ours.fans().for_each(|award| *occurrences.get_mut(&award.fan).unwrap() += 1);
            if ours.total != theirs.iter().map(|(points, count, _)| points * count).sum::<u32>() {
                differences.push(format!("{hand} + {}: {ours:?}, not {theirs:?}", win.piece));
            }
        }
    }

    let first = differences[..differences.len().min(30)].join("\n");
    assert!(differences.is_empty(), "{} totals differ:\n{first}", differences.len());
    occurrences.retain(|_, count| *count < least_of_each_fan);
    assert!(occurrences.is_empty(), "too rare to be tested: {occurrences:?}");
}
