//! Device memory under the `init` checker, which starts filled with an unlikely byte.
//!
//! The host may write it through its own pointers, which sets no marks. So a byte counts as
//! unwritten only while it still has that value.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::sync::Mutex;

use rocjitsu_machine::Mapping;
use rocjitsu_sim::Shadow;

use super::Block;
use crate::sharing::memory_file;

/// A larger allocation maps a file of this size over and over, and takes memory only where it is
/// written. Linux allows a process 65,530 mappings.
const TILE_BYTES: usize = 32 << 20;

fn make_tile() -> io::Result<File> {
    let mut file = memory_file("rocjitsu-unwritten")?;
    let piece = vec![Shadow::USUAL_FILLING; 1 << 20];
    (0..TILE_BYTES / piece.len()).try_for_each(|_| file.write_all(&piece))?;
    Ok(file)
}

/// Fills a new block, and gives the marks for its shadow.
pub fn fill(block: &Block, size: usize) -> io::Result<Mapping> {
    static TILE: Mutex<Option<File>> = Mutex::new(None);
    let start = block.address() as *mut u8;
    if size <= TILE_BYTES {
        // SAFETY: the block is new, and has this size.
        unsafe { start.write_bytes(Shadow::USUAL_FILLING, size) };
        return Mapping::new(size);
    }
    let mut tile = TILE.lock().unwrap();
    let tile = match &mut *tile {
        Some(tile) => tile,
        none => none.insert(make_tile()?),
    };
    for offset in (0..size).step_by(TILE_BYTES) {
        let protection = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_PRIVATE | libc::MAP_FIXED | libc::MAP_NORESERVE;
        let bytes = TILE_BYTES.min(size - offset);
        // SAFETY: so large a block has a mapping of its own, and nothing uses these pages of it yet.
        let mapped = unsafe {
            libc::mmap(start.add(offset).cast(), bytes, protection, flags, tile.as_raw_fd(), 0)
        };
        if mapped == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
    }
    Mapping::new(size)
}
