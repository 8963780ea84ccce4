//! What the process may do with its own pages.

use std::fs;
use std::ops::Range;

use hsa_sys::{Result, Status};
use rocjitsu_machine::PAGE_BYTES;
use rocjitsu_sim::Permission;

use crate::arguments::say;

const PAGE: u64 = PAGE_BYTES as u64;
/// Asking about pages brings them in. Beyond this size it is cheaper to read the table of all mappings.
const MAX_ASKED_BYTES: u64 = 16 << 20;

/// Ranges of pages, each with what a GPU may do there.
pub type Rights = Vec<(Range<u64>, Permission)>;

fn advise(range: &Range<u64>, advice: i32) -> bool {
    let start = range.start - range.start % PAGE;
    // SAFETY: none of the advice that is given here changes any contents.
    unsafe { libc::madvise(start as *mut _, (range.end - start) as usize, advice) == 0 }
}

/// Whether each page of a range is mapped.
pub fn are_mapped(range: Range<u64>) -> bool {
    // `msync` would tell too, but Valgrind takes that for a read of the bytes.
    let mut resident = [0; 4096];
    let stride = resident.len() * PAGE_BYTES;
    (range.start - range.start % PAGE..range.end).step_by(stride).all(|start| {
        let bytes = stride.min((range.end - start) as usize);
        // SAFETY: there is a byte for each page.
        unsafe { libc::mincore(start as *mut _, bytes, resident.as_mut_ptr()) == 0 }
    })
}

/// Readable mappings that hold as much of a range as any do, with what the GPU may do there.
pub fn rights(range: Range<u64>) -> Result<Rights> {
    if range.end - range.start <= MAX_ASKED_BYTES {
        let is_writable = |range: &_| advise(range, libc::MADV_POPULATE_WRITE);
        let pages =
            (range.start / PAGE..range.end.div_ceil(PAGE)).map(|it| it * PAGE..it * PAGE + 1);
        if is_writable(&range) {
            return Ok(vec![(range, Permission::DATA)]);
        } else if advise(&range, libc::MADV_POPULATE_READ)
            && !pages.into_iter().any(|it| is_writable(&it))
        {
            return Ok(vec![(range, Permission::READ)]);
        }
    }
    all_mappings()
}

/// What the process may do with the page that holds an address.
pub fn permission_at(address: u64) -> Option<Permission> {
    let allows = |advice| advise(&(address..address + 1), advice);
    let written = allows(libc::MADV_POPULATE_WRITE).then_some(Permission::DATA);
    written.or_else(|| allows(libc::MADV_POPULATE_READ).then_some(Permission::READ))
}

/// The process's readable mappings, in order.
pub fn all_mappings() -> Result<Rights> {
    let table = fs::read("/proc/self/maps").map_err(|error| {
        say!("cannot give the GPU host memory without /proc/self/maps: {error}");
        Status::ERROR
    })?;
    let parse = |line: &str| {
        let (range, rights) = line.split_once(' ')?;
        let (start, end) = range.split_once('-')?;
        let range = u64::from_str_radix(start, 16).ok()?..u64::from_str_radix(end, 16).ok()?;
        let access = if rights.starts_with("rw") { Permission::DATA } else { Permission::READ };
        rights.starts_with('r').then_some((range, access))
    };
    Ok(String::from_utf8_lossy(&table).lines().filter_map(parse).collect())
}
