//! Poker hand histories.
#![no_main]

use libfuzzer_sys::fuzz_target;
use qipai::replay::phh::replay;
use toml::{Table, Value};

fuzz_target!(|text: &str| {
    let Ok(hands) = replay(text) else { return };
    // Where the file can be read whole, that must find the same hands.
    let file = text.parse::<Table>().ok().filter(|_| !text.contains('\u{feff}')).map(Value::Table);
    for hand in hands {
        assert_eq!((hand.legal, hand.legal), (hand.error.is_none(), hand.stacks.is_some()));
        let (Some(stacks), Some(file)) = (hand.stacks, &file) else { continue };
        let before =
            file.get("starting_stacks").unwrap_or_else(|| &file[&hand.id]["starting_stacks"]);
        let before: Vec<f64> = before.clone().try_into().unwrap();
        assert_eq!(stacks.iter().sum::<u64>() as f64, before.iter().sum::<f64>());
    }
});
