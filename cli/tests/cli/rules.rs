use std::fs;

use qipai::mahjong::{Preset, RuleSpec};

use crate::{assert_fails, stdout_of};

#[test]
fn every_preset_is_listed_and_prints_as_a_file() {
    let list = stdout_of(&["rules"]);
    for (line, preset) in list.lines().zip(Preset::ALL) {
        assert!(line.starts_with(preset.name()));
        assert_eq!(RuleSpec::from_json(&stdout_of(&["rules", preset.name()])), Ok(preset.spec()));
    }
    assert_eq!(list.lines().count(), Preset::ALL.len());
}

#[test]
fn a_rule_file_is_used_or_its_mistake_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let analyze = ["analyze", "1133m5577p99s1122z", "--rules", path];

    fs::write(path, r#"{"allowSevenPairs": true}"#).unwrap();
    assert!(stdout_of(&analyze).contains("a win"));
    fs::write(path, r#"{"allowSevenPairs": false}"#).unwrap();
    assert!(!stdout_of(&analyze).contains("a win"));
    fs::write(path, r#"{"allowSevenPears": false}"#).unwrap();
    assert_fails(&analyze, &format!("{path}: unknown key `allowSevenPears`"));
    fs::write(path, r#"{"wildcard": "7z", "allowHonours": false}"#).unwrap();
    assert_fails(&analyze, "wildcard");
    fs::write(path, b"\xff\xfe{\0}\0").unwrap();
    assert_fails(&analyze, "UTF-8");
}

#[test]
fn a_misspelt_preset_gets_a_suggestion() {
    assert_fails(&["analyze", "1m", "--rules", "richi"], "did you mean `riichi`?");
    assert_fails(&["rules", "missing.json"], "missing.json");
}
