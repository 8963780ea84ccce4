//! Each file in `cases` once found a bug. Its name starts with its target's.

use std::fs;

#[test]
fn what_fuzzing_found_stays_fixed() {
    let mut count = 0;
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/cases")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        println!("{name}");
        let (_, target) =
            rocjitsu_fuzz::TARGETS.into_iter().find(|it| name.starts_with(it.0)).unwrap();
        target(&fs::read(&path).unwrap());
        count += 1;
    }
    assert!(count > 0);
}
