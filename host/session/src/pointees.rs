//! Arrays that a launch is not given, but reaches through pointers in those that it is.
//!
//! A grouped GEMM gets a table of addresses. Most launches have none, so nothing is looked for until
//! a kernel touches an address outside its arrays. An overrun still faults, unless it lands in an
//! array that some table points to.

use std::sync::Mutex;

use rocjitsu_sim::{HostPages, Permission};

use crate::array::Extent;
use crate::{Array, ElementKind, ElementType};

/// Linux puts a process's data between these.
const ADDRESSES: std::ops::Range<u64> = 1 << 20..1 << 47;

/// Knows the arrays of the program that launches.
pub trait LiveArrays: Send + Sync {
    /// All of them, or if not `is_thorough` those that are quick to find. They must stay valid until
    /// the launch that asks has ended. This is called on any of the GPU's threads, and must not call
    /// the session.
    fn list(&self, is_thorough: bool) -> Vec<Array<'static>>;
}

/// Where a launch may have pointers.
#[derive(Default)]
pub(crate) struct Roots {
    /// The words of arguments that are passed by value, and addresses that came without an array.
    pub words: Vec<u64>,
    pub arrays: Vec<Extent>,
}

/// What the running launch can reach.
pub(crate) struct Pointees {
    live: Box<dyn LiveArrays>,
    search: Mutex<Search>,
}

/// How far the search for one launch's arrays has got.
#[derive(Default)]
struct Search {
    roots: Roots,
    /// How often the live arrays have been listed. The second time is thorough, and the last.
    rounds: u8,
    /// The arrays that the roots lead to, by address.
    reached: Vec<Extent>,
}

impl Extent {
    /// Appends the words that may be addresses, if its type can hold those.
    fn push_pointers(&self, pointers: &mut Vec<u64>) {
        let can_hold = |it: ElementType| {
            it.is_integer() && it.size == 8 || it.kind == ElementKind::Unsigned && it.size == 1
        };
        if self.element.is_none_or(can_hold) {
            let words = self.start.next_multiple_of(8)..self.end().saturating_sub(7);
            // SAFETY: the array can be read during the launch. A kernel may be writing it, so no
            // reference covers it.
            let read = |address: usize| unsafe { (address as *const u64).read_volatile() };
            pointers.extend(words.step_by(8).map(read).filter(|it| ADDRESSES.contains(it)));
        }
    }
}

/// The place of the array that holds an address, among some that do not overlap.
fn holding(arrays: &[Extent], address: u64) -> Option<usize> {
    let index = arrays.partition_point(|it| it.end() as u64 <= address);
    arrays.get(index).filter(|it| it.start as u64 <= address).map(|_| index)
}

impl Pointees {
    pub fn new(live: Box<dyn LiveArrays>) -> Self {
        Self { live, search: Mutex::default() }
    }

    /// Starts a launch, or ends one with no roots.
    pub fn set_roots(&self, roots: Roots) {
        *self.search.lock().unwrap() = Search { roots, ..Search::default() };
    }

    /// The array that holds an address, if the launch reaches one.
    pub fn around(&self, address: u64) -> Option<HostPages> {
        let Search { roots, rounds, reached } = &mut *self.search.lock().unwrap();
        while holding(reached, address).is_none() && *rounds < 2 {
            *rounds += 1;
            *reached = self.reach(roots, *rounds == 2);
        }
        let array = reached[holding(reached, address)?];
        let is_writable = array.access.allows(Permission::WRITE);
        Some(HostPages { address: array.start as u64, size: array.bytes as u64, is_writable })
    }

    fn reach(&self, roots: &Roots, is_thorough: bool) -> Vec<Extent> {
        let mut pointers =
            Vec::from_iter(roots.words.iter().copied().filter(|it| ADDRESSES.contains(it)));
        roots.arrays.iter().for_each(|array| array.push_pointers(&mut pointers));
        if pointers.is_empty() {
            return Vec::new();
        }
        let live =
            Extent::disjoint(self.live.list(is_thorough).iter().map(Array::extent).collect());
        let mut is_reached = vec![false; live.len()];
        while let Some(pointer) = pointers.pop() {
            if let Some(index) = holding(&live, pointer).filter(|&it| !is_reached[it]) {
                is_reached[index] = true;
                live[index].push_pointers(&mut pointers);
            }
        }
        live.into_iter().zip(is_reached).filter(|it| it.1).map(|it| it.0).collect()
    }
}
