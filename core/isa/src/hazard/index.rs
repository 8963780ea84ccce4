//! An architecture's rules by the kinds and the registers that they speak of, so that an instruction is
//! held against all of them at once. A set of rules has a bit for each place in the [`RuleList`].

use super::kinds::Kinds;
use super::operands::{File, HARDWARE, Ports, Span};
use super::rule::{ARCHS, LISTS, Link, RuleList, Side};

const KINDS: usize = Kinds::BITS as usize;
const MAX_FILES: usize = 12;

/// Sets of rules, by the part that an instruction plays in them. See [`super::Summary`].
#[derive(Clone, Copy)]
pub struct Parts {
    pub starts: u64,
    pub ends: u64,
    pub primes: u64,
}

impl Parts {
    const NONE: Self = Self { starts: 0, ends: 0, primes: 0 };

    #[inline]
    const fn or(self, other: Self) -> Self {
        Self {
            starts: self.starts | other.starts,
            ends: self.ends | other.ends,
            primes: self.primes | other.primes,
        }
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self {
            starts: self.starts & other.starts,
            ends: self.ends & other.ends,
            primes: self.primes & other.primes,
        }
    }
}

/// What one of an instruction's kinds does.
#[derive(Clone, Copy)]
struct OfKind {
    admitted: Parts,
    excluded: Parts,
    cures: u64,
    forgets: u64,
}

impl OfKind {
    const NONE: Self = Self { admitted: Parts::NONE, excluded: Parts::NONE, cures: 0, forgets: 0 };
}

pub struct RuleIndex {
    kinds: [OfKind; KINDS],
    ports: [Parts; Ports::BITS as usize],
    files: [(File, Parts); MAX_FILES],
    file_count: usize,
    /// For each register, a bit for each of those files that has it.
    files_of: [u16; HARDWARE.end as usize],
    without_registers: Parts,
    /// The rules whose second instruction needs two sources.
    with_second_source: u64,
    for_wave64: u64,
}

/// An instruction's parts in the rules.
pub struct Matches {
    pub parts: Parts,
    pub cures: u64,
    pub forgets: u64,
    /// A bit for each of its spans that any of those rules looks at.
    pub spans: u32,
}

static INDEXES: [RuleIndex; ARCHS] = {
    let mut indexes = [RuleIndex::EMPTY; _];
    let mut arch = 0;
    while arch < indexes.len() {
        indexes[arch].add_rules(&LISTS[arch]);
        arch += 1;
    }
    indexes
};

impl RuleIndex {
    const EMPTY: Self = Self {
        kinds: [OfKind::NONE; _],
        ports: [Parts::NONE; _],
        files: [const { (0..0, Parts::NONE) }; _],
        file_count: 0,
        files_of: [0; _],
        without_registers: Parts::NONE,
        with_second_source: 0,
        for_wave64: 0,
    };

    const fn add_rules(&mut self, list: &RuleList) {
        let mut place = 0;
        while let Some(rule) = list.get(place) {
            let bit = 1 << place;
            self.add_side(&rule.second, Parts { ends: bit, ..Parts::NONE });
            if let Some(via) = &rule.via {
                self.add_side(via, Parts { starts: bit, ..Parts::NONE });
                self.add_side(&rule.first, Parts { primes: bit, ..Parts::NONE });
            } else {
                self.add_side(&rule.first, Parts { starts: bit, ..Parts::NONE });
            }
            self.with_second_source |= bit * matches!(rule.link, Link::SecondSource(_)) as u64;
            self.for_wave64 |= bit * rule.is_for_wave64 as u64;
            let mut kind = 0;
            while kind < KINDS {
                self.kinds[kind].cures |= bit * (rule.cured_by >> kind & 1);
                self.kinds[kind].forgets |= bit * (rule.forgotten_by >> kind & 1);
                kind += 1;
            }
            place += 1;
        }
    }

    const fn add_side(&mut self, side: &Side, part: Parts) {
        const fn add_if(is_member: u64, set: &mut Parts, part: Parts) {
            if is_member & 1 != 0 {
                *set = set.or(part);
            }
        }
        let mut bit = 0;
        while bit < KINDS {
            add_if(side.kinds >> bit, &mut self.kinds[bit].admitted, part);
            add_if(side.excluded >> bit, &mut self.kinds[bit].excluded, part);
            add_if(side.ports as u64 >> bit, &mut self.ports[bit % Ports::BITS as usize], part);
            bit += 1;
        }
        if side.ports == 0 {
            return add_if(1, &mut self.without_registers, part);
        }
        let mut file = 0;
        while file < self.file_count
            && (self.files[file].0.start != side.file.start
                || self.files[file].0.end != side.file.end)
        {
            file += 1;
        }
        self.file_count += (file == self.file_count) as usize;
        self.files[file] = (side.file.start..side.file.end, self.files[file].1.or(part));
        let mut register = side.file.start as usize;
        while register < side.file.end as usize {
            self.files_of[register] |= 1 << file;
            register += 1;
        }
    }

    #[inline]
    pub fn of(arch: u8) -> &'static Self {
        &INDEXES[usize::from(arch) % INDEXES.len()]
    }

    /// The rules whose sides have a register in their files.
    #[inline]
    fn with_register(&self, register: u16) -> Parts {
        let mut files = self.files_of.get(usize::from(register)).copied().unwrap_or(0);
        let mut all = Parts::NONE;
        while let Some(file) = self.files.get(files.trailing_zeros() as usize) {
            all = all.or(file.1);
            files &= files - 1;
        }
        all
    }

    /// For an instruction of some kinds, with up to 32 spans.
    #[inline]
    pub fn matches(&self, mut kinds: Kinds, spans: &[Span], lanes: u8) -> Matches {
        let mut all = OfKind::NONE;
        while let Some(kind) = self.kinds.get(kinds.trailing_zeros() as usize) {
            all.admitted = all.admitted.or(kind.admitted);
            all.excluded = all.excluded.or(kind.excluded);
            all.cures |= kind.cures;
            all.forgets |= kind.forgets;
            kinds &= kinds - 1;
        }
        let holding = if lanes == 64 { u64::MAX } else { !self.for_wave64 };
        let Parts { starts, ends, primes } = all.excluded;
        let admitted =
            Parts { starts: holding & !starts, ends: holding & !ends, primes: holding & !primes }
                .and(all.admitted);
        let (mut once, mut twice, mut wanted) = (Parts::NONE, 0, 0);
        for (span, place) in spans.iter().zip(0..u32::BITS) {
            let taking = self.with_register(span.registers().start);
            let taking = taking.and(self.ports[span.port()]).and(admitted);
            twice |= once.ends & taking.ends;
            once = once.or(taking);
            wanted |= u32::from(taking.starts | taking.ends | taking.primes != 0) << place;
        }
        once.ends &= twice | !self.with_second_source;
        Matches {
            parts: once.or(self.without_registers).and(admitted),
            cures: all.cures & holding,
            forgets: all.forgets & holding,
            spans: wanted,
        }
    }
}
