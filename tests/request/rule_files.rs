use qipai::mahjong::{Preset, RuleFileError, RuleSpec, Rules, Tile, TileSet, Wildcard};
use serde_json::{Value, json};

fn read(file: Value) -> RuleSpec {
    RuleSpec::from_json(&file.to_string()).unwrap()
}

#[test]
fn every_preset_survives_being_written_whole() {
    for preset in Preset::ALL {
        assert_eq!(read(json!(preset.spec())), preset.spec(), "{preset}");
        assert_eq!(read(json!({"extends": preset.name()})), preset.spec());
        assert_eq!(
            serde_json::from_value::<RuleSpec>(json!(preset.name())).unwrap(),
            preset.spec()
        );
    }
}

#[test]
fn a_file_changes_only_what_it_names() {
    let mut expected = Preset::Mcr.spec();
    expected.minimum_fan = 6;
    expected.valid_wind_tiles = TileSet::of(Tile::EAST) | TileSet::of(Tile::WEST);
    let file = "\u{feff}\r\n{ \"minimumFan\": 6.0, \"extends\": \" MCR \",\r\n\r\n\
        \"validWindTiles\": [\"West\", \"东\"], \"scoring\": {}, \"play\": {} }\r\n";
    assert_eq!(RuleSpec::from_json(file), Ok(expected));
}

#[test]
fn nested_objects_merge_key_by_key() {
    let mut expected = Preset::SichuanMil.spec();
    expected.scoring.cap = None;
    expected.scoring.points.seven_pairs = 3;
    expected.play.exchange_tiles = true;
    let file = json!({
        "extends": "sichuan-mil",
        "scoring": {"cap": null, "points": {"sevenPairs": 3}},
        "play": {"exchangeTiles": true},
    });
    assert_eq!(read(file), expected);
}

/// The file is what the first release wrote. It must never be regenerated.
#[test]
fn stored_rules_keep_every_value() {
    fn assert_kept(stored: &Value, now: &Value) {
        match stored.as_object() {
            Some(object) => object.iter().for_each(|(key, value)| assert_kept(value, &now[key])),
            None => assert_eq!(stored, now),
        }
    }
    let stored: Value = serde_json::from_str(include_str!("stored_rules.json")).unwrap();
    assert_kept(&stored, &json!(read(stored.clone())));
}

#[test]
fn wildcards_have_several_spellings() {
    let red = Wildcard::Kind(Tile::RED);
    for (value, wildcard) in [
        (json!("7z"), red),
        (json!("red"), red),
        (json!("中"), red),
        (json!(true), Wildcard::Jokers),
        (json!("*"), Wildcard::Jokers),
        (json!(false), Wildcard::None),
        (json!(null), Wildcard::None),
    ] {
        assert_eq!(read(json!({"extends": "hongzhong", "wildcard": value})).wildcard, wildcard);
    }
}

#[test]
fn allow_honours_sets_the_lists_that_the_file_leaves_out() {
    let honours = |file| read(file).tiles() & TileSet::HONOURS;
    assert_eq!(honours(json!({"allowHonours": false})), TileSet::EMPTY);
    assert_eq!(honours(json!({"extends": "changsha", "allowHonours": true})), TileSet::HONOURS);
    assert_eq!(honours(json!({"allowHonours": true, "validWindTiles": []})), TileSet::DRAGONS);
}

#[test]
fn inherited_forms_give_way_to_the_hand_size() {
    let spec = read(json!({"handSize": 17}));
    assert!(Rules::new(spec).is_ok() && !spec.allow_seven_pairs);

    let mut by_hand = Preset::Standard.spec();
    by_hand.hand_size = 17;
    assert_eq!(read(json!(by_hand)), spec);
}

#[test]
fn mistakes_are_named() {
    for (file, words) in [
        (
            r#"{"allowSevenPair": true}"#,
            "unknown key `allowSevenPair`; did you mean `allowSevenPairs`?",
        ),
        (r#"{"allow_honors": true}"#, "did you mean `allowHonours`?"),
        (r#"{"sevenPairs": true}"#, "did you mean `allowSevenPairs`?"),
        (r#"{"extend": "mcr"}"#, "did you mean `extends`?"),
        (r#"{"extends": "tiawan"}"#, "unknown preset `tiawan`; did you mean `taiwan`?"),
        (r#"{"extends": 1}"#, "`extends`: expected a preset's name"),
        (r#"{"scoring": {"nonsense": 1}}"#, "`scoring.nonsense`"),
        (r#"{"scoring": {"points": {"fullFlsh": 1}}}"#, "did you mean `fullFlush`?"),
        (r#"{"play": {"afterWin": "winnerStay"}}"#, "did you mean `winnerStays`?"),
        (r#"{"scoring": "mcr"}"#, "`scoring`: expected an object"),
        (r#"{"scoring": {"mcr": [true, 6, true]}}"#, "`scoring.mcr`: expected an object"),
        (
            r#"{"allowChow": "yes"}"#,
            "`allowChow`: invalid type: string \"yes\", expected true or false",
        ),
        (
            r#"{"minimumFan": -1}"#,
            "`minimumFan`: invalid value: integer `-1`, expected a whole number",
        ),
        (
            r#"{"validWindTiles": ["eats"]}"#,
            "`validWindTiles`: unknown wind `eats`; did you mean `east`?",
        ),
        (r#"{"validDragonTiles": ["1z"]}"#, "the choices are `white`, `green`, `red`"),
        (r#"{"validWindTiles": ["east", "1z"]}"#, "`1z` is listed twice"),
        (r#"{"minimumFan": 7.5}"#, "`minimumFan`: invalid type: floating point `7.5`"),
        (r#"{"wildcard": "true"}"#, "`wildcard`: unknown tile `true`"),
        (r#"{"minimumFan": 1, "minimumFan": 2}"#, "repeated key `minimumFan` at line 1"),
        (r#"{"play": {"a": 1, "a": 2}}"#, "repeated key `a`"),
        ("{\n\"minimumFan\": 1,\n}", "not valid JSON: trailing comma at line 3"),
        ("[]", "a preset's name or an object"),
        (
            r#"{"handSize": 17, "allowSevenPairs": true}"#,
            "`allowSevenPairs` contradicts `handSize`",
        ),
        (r#"{"allowSevenPairsAndTriplet": true}"#, "contradicts `handSize`"),
        (
            r#"{"allowHonours": false, "validDragonTiles": ["red"]}"#,
            "contradicts `validDragonTiles`",
        ),
        (r#"{"allowHonours": true, "validWindTiles": [], "validDragonTiles": []}"#, "contradicts"),
    ] {
        let message = RuleSpec::from_json(file).unwrap_err().to_string();
        assert!(message.contains(words), "{file}: {message}");
    }
    let huge = " ".repeat(RuleSpec::MAX_JSON_BYTES) + "{}";
    assert_eq!(RuleSpec::from_json(&huge), Err(RuleFileError::TooLarge));
}
