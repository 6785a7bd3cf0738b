use std::fs;

use qipai::Tables;

use crate::{assert_fails, stdout_of};

#[test]
fn info_lists_every_section() {
    let info = stdout_of(&["tables", "info"]);
    assert!(Tables::SECTIONS.iter().all(|(name, _)| info.contains(name)), "{info}");
    assert!(stdout_of(&["tables", "verify"]).starts_with("ok"));
}

#[test]
fn an_exported_file_is_mapped_until_it_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("qipai.tables");
    let path = path.to_str().unwrap();
    let analyze = ["analyze", "123m456p789s11234z", "--tables", path];

    stdout_of(&["tables", "export", path]);
    assert!(stdout_of(&["tables", "verify", path]).starts_with("ok"));
    assert_eq!(stdout_of(&analyze), stdout_of(&analyze[..2]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let mut bytes = fs::read(path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(path, &bytes).unwrap();
    assert_fails(&analyze, "damaged");
    fs::write(path, &bytes[..bytes.len() / 2]).unwrap();
    assert_fails(&["tables", "verify", path], "truncated");
}
