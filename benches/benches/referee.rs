//! The shuffle, and the cost of refereeing a mahjong deal.

use std::hint::black_box;

use qipai::mahjong::deal::{Action, Ask, Deal, Setup, Wall};
use qipai::mahjong::{Counts, Rules, Tile};
use qipai::referee::{Command, Referee, Seed};
use qipai_benches::{Race, Target, each};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha12Rng;
use riichienv_core::shanten::calc_shanten_from_counts;
use serde_json::Value;

fn main() {
    Race::heading("Referees");
    shuffle::<52>("52 cards");
    shuffle::<144>("144 tiles");
    for preset in ["mcr", "sichuan-xuezhan", "sichuan-xueliu", "hongzhong"] {
        actions(preset, Ask::Claimants);
        actions(preset, Ask::Everyone);
    }
    saves();
}

fn shuffle<const N: usize>(input: &str) {
    let mut random = ChaCha12Rng::seed_from_u64(1);
    let seeds: Vec<[u8; 32]> = (0..10_000).map(|_| rand::Rng::random(&mut random)).collect();
    let deck: [u8; N] = std::array::from_fn(|at| at as u8);
    let beside = "`rand`'s `shuffle`, same generator";
    Race { job: "seeded shuffle", input, beside, target: Target::Faster(1.0), calls: seeds.len() }
        .run(
            each(&seeds, |&seed| {
                let mut deck = deck;
                Seed::from(seed).shuffler().shuffle(black_box(&mut deck[..]));
                deck
            }),
            each(&seeds, |&seed| {
                let mut deck = deck;
                black_box(&mut deck[..]).shuffle(&mut ChaCha12Rng::from_seed(seed));
                deck
            }),
        );
}

/// Whole deals between bots, from the shuffle to the settlement, submitted again. Passes by seats
/// that had no choice are timed, but not counted as actions.
fn actions(preset: &str, ask: Ask) {
    let input = &format!("`{preset}`, asking {ask:?}").to_lowercase();
    let beside = "`riichienv-core` shanten";
    let race = Race { job: "an action", input, beside, target: Target::Within(5.0), calls: 0 };
    if !race.is_selected() {
        return;
    }
    let rules = std::sync::Arc::new(Rules::preset(preset).unwrap());
    let (mut deals, mut calls) = (Vec::new(), 0);
    for seed in 0..2_000 {
        let setup = Setup { ask, ..Setup::with_wall(rules.clone(), Wall::Seed(seed.into())) };
        let (mut referee, mut commands) =
            (Referee::<Deal>::new(setup.clone()).unwrap(), Vec::new());
        while let Some(seat) = referee.waiting().first() {
            calls += usize::from(!referee.legal(seat).unwrap().iter().eq([Action::Pass]));
            let action = referee.game().advice(seat).unwrap();
            commands.push(Command { seat, seen: referee.log().len(), action });
            referee.play(seat, action).unwrap();
        }
        deals.push((setup, commands));
    }
    let hands = random_hands(calls);
    Race { calls, ..race }.run(
        each(&deals, |(setup, commands)| {
            let mut referee = Referee::<Deal>::new(setup.clone()).unwrap();
            commands.iter().for_each(|&command| referee.submit(command, 0).unwrap());
            referee.game().scores()
        }),
        each(&hands, |counts| calc_shanten_from_counts(counts, 4)),
    );
}

/// Beside the least that JSON of that size costs to write and to read.
fn saves() {
    let rules = std::sync::Arc::new(Rules::preset("mcr").unwrap());
    let finished = |seed: u64| {
        let setup = Setup::with_wall(rules.clone(), Wall::Seed(seed.into()));
        let mut referee = Referee::<Deal>::new(setup).unwrap();
        while let Some(seat) = referee.waiting().first() {
            referee.play(seat, referee.game().advice(seat).unwrap()).unwrap();
        }
        referee
    };
    let deals = Vec::from_iter((0..100).map(finished));
    let texts = Vec::from_iter(deals.iter().map(Referee::save));
    let read = |text: &String| serde_json::from_str::<Value>(text).unwrap();
    let values = Vec::from_iter(texts.iter().map(read));

    let (input, target, calls) = ("a whole `mcr` deal", Target::None, deals.len());
    Race { job: "save", input, beside: "serde_json writing that tree", target, calls }
        .run(each(&deals, Referee::save), each(&values, Value::to_string));
    Race { job: "load", input, beside: "serde_json reading that tree", target, calls }
        .run(each(&texts, |text| Referee::<Deal>::load(text).unwrap()), each(&texts, read));
}

fn random_hands(count: usize) -> Vec<Counts> {
    let mut random = ChaCha12Rng::seed_from_u64(2);
    let mut wall = Tile::ALL.repeat(4);
    let hand = |_| {
        let mut counts = [0; Tile::KINDS];
        wall.partial_shuffle(&mut random, 14).0.iter().for_each(|tile| counts[tile.index()] += 1);
        counts
    };
    (0..count).map(hand).collect()
}
