//! One request.
#![no_main]

use std::collections::BTreeMap;

use libfuzzer_sys::fuzz_target;
use qipai::request::Responder;
use serde_json::value::RawValue;

fuzz_target!(|request: &[u8]| {
    let (mut responder, mut response, mut again) = (Responder::new(), Vec::new(), Vec::new());
    let outcome = responder.answer(request, &mut response);
    let keys: BTreeMap<String, &RawValue> = serde_json::from_slice(&response).unwrap();
    assert_eq!(keys.contains_key("error"), outcome.is_err());
    assert!(!response.contains(&b'\n'));

    // This time the rules come from the cache.
    match responder.answer_if_cheap(request, &mut again) {
        Some(_) => assert_eq!(again, response),
        None => assert!(again.is_empty()),
    }
});
