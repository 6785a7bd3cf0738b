//! Botzone match text.
#![no_main]

use libfuzzer_sys::fuzz_target;
use qipai::replay::botzone::replay;
use qipai_fuzz::resaved;

fuzz_target!(|text: &str| {
    let Ok(matches) = replay(text) else { return };
    let matches: Vec<_> = matches.collect();
    for played in &matches {
        assert_eq!(played.legal, played.error.is_none());
        assert_eq!(played.scores.map(|scores| scores.iter().sum()), played.legal.then_some(0));
        assert!(played.total.is_none_or(|total| total >= 8));
    }
    if !text.contains('\r') {
        assert_eq!(replay(&resaved(text)).unwrap().collect::<Vec<_>>(), matches);
    }
});
