//! What a deal costs in memory.

use qipai::mahjong::Rules;
use qipai::mahjong::deal::{Deal, Event, Setup, Wall};
use qipai::referee::{Game, Referee};

#[test]
fn a_deal_takes_under_two_kilobytes_without_its_log() {
    assert!(size_of::<Referee<Deal>>() < 2048, "{} bytes", size_of::<Referee<Deal>>());
}

#[test]
fn nothing_is_allocated_but_the_log() {
    for preset in ["mcr", "sichuan-mil", "sichuan-xueliu", "hongzhong"] {
        for seed in 0..100 {
            let setup = Setup::with_wall(Rules::preset(preset).unwrap(), Wall::Seed(seed.into()));
            let mut log = Vec::with_capacity(1000);
            let allocations = allocation_counter::measure(|| {
                let mut deal = Deal::start(&setup, &mut log).unwrap();
                while let Some(seat) = deal.waiting().first() {
                    deal.apply(seat, deal.advice(seat).unwrap(), &mut log).unwrap();
                }
            });
            let lists_of_fans = log.iter().filter(|event| matches!(event, Event::Won { .. }));
            assert_eq!(allocations.count_total, lists_of_fans.count() as u64);
        }
    }
}
