use std::collections::HashMap;

use qipai::referee::{Seed, SeedError};

fn shuffled(seed: u64, len: u8) -> Vec<u8> {
    let mut items: Vec<u8> = (0..len).collect();
    Seed::from(seed).shuffler().shuffle(&mut items);
    items
}

/// Asserts that `counts` are as even as chance makes them: neither less nor suspiciously more.
fn assert_even(counts: &[u32], freedom: usize, scale: f64) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let squares: f64 = counts.iter().map(|&count| (f64::from(count) - expected).powi(2)).sum();
    let deviations = (scale * squares / expected - freedom as f64) / (2.0 * freedom as f64).sqrt();
    assert!(deviations.abs() < 4.0, "chi-square is {deviations:.1} deviations from its mean");
}

/// These orders come from a separate implementation of docs/referee.md. They must never change.
#[test]
fn fixed_seeds_give_pinned_orders() {
    assert_eq!(shuffled(0, 10), [7, 9, 5, 0, 8, 6, 1, 4, 2, 3]);
    assert_eq!(shuffled(1, 52)[..12], [26, 40, 2, 33, 30, 13, 20, 18, 3, 48, 31, 0]);
    assert_eq!(
        shuffled(u64::MAX, 144)[..12],
        [104, 134, 127, 63, 84, 112, 74, 73, 138, 142, 29, 79]
    );
}

#[test]
fn every_order_is_as_likely() {
    let mut orders = HashMap::new();
    for seed in 0..72_000 {
        *orders.entry(shuffled(seed, 6)).or_insert(0) += 1;
    }
    assert_eq!(orders.len(), 720);
    assert_even(&orders.into_values().collect::<Vec<_>>(), 719, 1.0);
}

#[test]
fn every_item_is_as_likely_in_every_place() {
    for len in [52, 54, 108, 136, 144] {
        let mut counts = vec![0; len * len];
        for seed in 0..20_000 {
            for (place, item) in shuffled(seed, len as u8).into_iter().enumerate() {
                counts[place * len + usize::from(item)] += 1;
            }
        }
        // Rows and columns both have fixed sums, which stretches the statistic by n / (n - 1).
        assert_even(&counts, (len - 1).pow(2), (len - 1) as f64 / len as f64);
    }
}

#[test]
fn choices_are_even() {
    let (items, mut counts): (Vec<usize>, _) = ((0..100).collect(), [0; 100]);
    let mut shuffler = Seed::from(3).shuffler();
    for _ in 0..50_000 {
        counts[*shuffler.choose(&items).unwrap()] += 1;
    }
    assert_even(&counts, 99, 1.0);
    assert_eq!(shuffler.choose::<u8>(&[]), None);
}

#[test]
fn seeds_as_text() {
    let text = format!("{:064x}", 0xbeef);
    assert_eq!(Seed::from(0xbeef).to_string(), text);
    assert_eq!(format!(" {}\r\n", text.to_uppercase()).parse(), Ok(Seed::from(0xbeef)));
    assert_eq!("beef".parse::<Seed>(), Err(SeedError));
    assert_eq!(serde_json::from_str::<Seed>("48879").unwrap(), Seed::from(0xbeef));
    assert!(!format!("{:?}", Seed::from(0xbeef)).contains("beef"));
    assert_ne!(Seed::default(), Seed::default());
}
