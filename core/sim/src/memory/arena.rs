//! The allocator of resident workgroups: first fit, over a free list in address order.
//!
//! Taking the lowest address that fits keeps the touched part of the caller's storage as small as
//! the work allows.

use core::marker::PhantomData;
use core::ptr::NonNull;

use rocjitsu_slots::{Storage, carve};

/// The unit of allocation. The first line of a free run describes the run.
#[repr(C, align(64))]
struct Line {
    lines: usize,
    next: Option<NonNull<Line>>,
}

pub const LINE_BYTES: usize = size_of::<Line>();

/// Whole cache lines, owned until they are given back.
pub struct Allocation<'a> {
    start: NonNull<Line>,
    lines: usize,
    storage: PhantomData<Storage<'a>>,
}

// SAFETY: a block is the only way to its lines.
unsafe impl Send for Allocation<'_> {}

impl Allocation<'_> {
    pub fn start(&self) -> NonNull<u8> {
        self.start.cast()
    }
}

#[derive(Default)]
pub struct Arena<'a> {
    free: Option<NonNull<Line>>,
    storage: PhantomData<Storage<'a>>,
}

// SAFETY: the arena is the only way to its free runs.
unsafe impl Send for Arena<'_> {}

impl<'a> Arena<'a> {
    pub fn add(&mut self, mut storage: Storage<'a>) {
        let lines = storage.len().saturating_sub(LINE_BYTES - 1) / LINE_BYTES;
        if let Some(run @ [_, ..]) = carve::<Line>(&mut storage, lines) {
            self.free(Allocation { start: NonNull::from(run).cast(), lines, storage: PhantomData });
        }
    }

    pub fn allocate(&mut self, bytes: usize) -> Option<Allocation<'a>> {
        let lines = bytes.div_ceil(LINE_BYTES).max(1);
        let mut link = &mut self.free;
        loop {
            let mut start = (*link)?;
            // SAFETY: each link leads to the first line of a free run, which the arena owns.
            let run = unsafe { start.as_mut() };
            let Some(left) = run.lines.checked_sub(lines) else {
                link = &mut run.next;
                continue;
            };
            *link = if left == 0 {
                run.next
            } else {
                // SAFETY: the run goes on past the block.
                unsafe {
                    start.add(lines).write(Line { lines: left, next: run.next });
                    Some(start.add(lines))
                }
            };
            return Some(Allocation { start, lines, storage: PhantomData });
        }
    }

    pub fn free(&mut self, Allocation { start, lines, .. }: Allocation<'a>) {
        let (mut before, mut after) = (None, self.free);
        // SAFETY: the arena owns the runs on its list, and now the block too.
        unsafe {
            while let Some(run) = after.filter(|run| *run < start) {
                (before, after) = (Some(run), run.as_ref().next);
            }
            let mut merged = Line { lines, next: after };
            if let Some(run) = after.filter(|run| *run == start.add(lines)) {
                merged = Line { lines: lines + run.as_ref().lines, next: run.as_ref().next };
            }
            match before {
                Some(run) if run.add(run.as_ref().lines) == start => {
                    return run.write(Line { lines: run.as_ref().lines + merged.lines, ..merged });
                }
                Some(mut run) => run.as_mut().next = Some(start),
                None => self.free = Some(start),
            }
            start.write(merged);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use core::mem::MaybeUninit;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn is_first_fit_over_a_map_of_lines(steps in prop::collection::vec(0..24usize, 0..200)) {
            let mut storage = vec![MaybeUninit::uninit(); 64 * LINE_BYTES + 63];
            let base = storage.as_ptr().addr().next_multiple_of(LINE_BYTES);
            let line = |block: &Allocation| (block.start().addr().get() - base) / LINE_BYTES;
            let mut arena = Arena::default();
            arena.add(&mut storage);
            let (mut taken, mut blocks) = ([false; 64], Vec::new());
            for step in steps {
                if (1..12).contains(&step) {
                    let expected = taken.windows(step).position(|run| !run.contains(&true));
                    let block = arena.allocate(step * LINE_BYTES - 5);
                    prop_assert_eq!(block.as_ref().map(line), expected);
                    expected.inspect(|&at| taken[at..at + step].fill(true));
                    blocks.extend(block);
                } else if !blocks.is_empty() {
                    let block = blocks.swap_remove(step % blocks.len());
                    taken[line(&block)..][..block.lines].fill(false);
                    arena.free(block);
                }
            }
        }
    }
}
