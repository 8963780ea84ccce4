//! Prints the C header that matches `ffi/capi`.

const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/rocjitsu.h"));

fn main() {
    print!("{HEADER}");
}

#[test]
fn the_committed_header_is_current() {
    let committed = include_str!("../../../../include/rocjitsu.h");
    assert!(HEADER == committed, "include/rocjitsu.h is stale: run `make header`");
}
