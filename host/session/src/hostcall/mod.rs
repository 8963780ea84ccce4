//! The host's side of hostcall, through which kernels print, and report a failed `assert`.
//!
//! The device library takes a packet from a stack of free ones, fills in eight words for each lane,
//! pushes it on a stack of ready ones, and sends an interrupt. It then waits for the packet's flag to
//! clear, and reads each lane's answer. A longer message takes several packets.

mod printf;

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::{io, mem, slice};

use rocjitsu_machine::Mapping;
use rocjitsu_sim::{Permission, Region, Topology};

/// The buffer's first words.
mod field {
    pub const HEADERS: usize = 0;
    pub const PAYLOADS: usize = 1;
    pub const DOORBELL: usize = 2;
    pub const FREE_STACK: usize = 3;
    pub const READY_STACK: usize = 4;
    pub const INDEX_MASK: usize = 5;
    /// An `amd_signal_t`. A kernel sends an interrupt only if that names a mailbox.
    pub const SIGNAL: usize = 8;
    pub const MAILBOX_POINTER: usize = SIGNAL + 2;
    pub const MAILBOX: usize = 16;
    pub const END: usize = 24;
}

/// The next packet of its stack, the active lanes, and the service below the flag.
const HEADER_WORDS: usize = 3;
const LANE_WORDS: usize = 8;
const PAYLOAD_WORDS: usize = 64 * LANE_WORDS;
const PRINTF_SERVICE: u32 = 2;

/// A lane's first word describes its part of a message, with these flags, a length and an id.
const BEGINS: u64 = 1;
const ENDS: u64 = 2;
const LENGTH_SHIFT: u32 = 5;
const ID_SHIFT: u32 = 8;
/// A message is cut after 1 MiB.
const MAX_MESSAGE_WORDS: usize = 1 << 17;

/// What kernels have printed.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Printed {
    /// With `printf`.
    pub stdout: Vec<u8>,
    /// For failed assertions.
    pub stderr: Vec<u8>,
}

/// What one launch has asked for, apart from printing.
#[derive(Default)]
pub(crate) struct Requests {
    /// Its first message to standard error.
    pub first_error: Option<String>,
    /// A service that is not implemented. The wave that wants it is still waiting.
    pub unknown_service: Option<u32>,
}

#[derive(Default)]
struct Messages {
    unfinished: HashMap<u64, Vec<u64>>,
    last_id: u64,
    printed: Printed,
    requests: Requests,
}

/// The buffer that kernels share with the host, at the same address for both.
pub(crate) struct Hostcall {
    buffer: Mapping,
    /// A power of two. Kernels rely on there being one for each resident wave.
    packets: usize,
    messages: Mutex<Messages>,
}

impl Hostcall {
    pub fn new(topology: &Topology) -> io::Result<Self> {
        let features = topology.target.features();
        let waves = usize::from(features.simds_per_cu) * usize::from(features.waves_per_simd);
        let packets = (waves * topology.enabled_cus as usize).next_power_of_two();
        let buffer = Mapping::new(8 * (field::END + packets * (HEADER_WORDS + PAYLOAD_WORDS)))?;
        let hostcall = Self { buffer, packets, messages: Mutex::default() };
        hostcall.reset();
        Ok(hostcall)
    }

    pub fn region(&self) -> Region {
        Region::new(
            self.address(0),
            self.buffer.size() as u64,
            self.buffer.start(),
            Permission::DATA,
        )
    }

    fn address(&self, word: usize) -> u64 {
        (self.buffer.start().addr() + 8 * word) as u64
    }

    fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is aligned, and the host uses it only through these atomic words.
        unsafe { slice::from_raw_parts(self.buffer.start().cast(), self.buffer.size() / 8) }
    }

    fn payloads(&self) -> usize {
        field::END + self.packets * HEADER_WORDS
    }

    /// Frees all packets, which the waves of an unfinished launch may have held.
    pub fn reset(&self) {
        // A link is a packet's index below a count of its uses, and is never 0.
        let link =
            |index: usize| if index < self.packets { self.packets + index } else { 0 } as u64;
        let links = (0..self.packets).map(|it| (field::END + it * HEADER_WORDS, link(it + 1)));
        let fields = [
            (field::HEADERS, self.address(field::END)),
            (field::PAYLOADS, self.address(self.payloads())),
            (field::DOORBELL, self.address(field::SIGNAL)),
            (field::FREE_STACK, link(0)),
            (field::READY_STACK, 0),
            (field::INDEX_MASK, self.packets as u64 - 1),
            (field::MAILBOX_POINTER, self.address(field::MAILBOX)),
        ];
        links.chain(fields).for_each(|(word, value)| self.words()[word].store(value, SeqCst));
        self.messages.lock().unwrap().unfinished.clear();
    }

    /// Answers the packets that are ready.
    pub fn serve(&self) {
        let words = self.words();
        let mut messages = self.messages.lock().unwrap();
        let mut link = words[field::READY_STACK].swap(0, SeqCst);
        // A wild kernel may have made the stack a ring.
        for _ in 0..self.packets {
            if link == 0 {
                return;
            }
            let index = link as usize % self.packets;
            let header = &words[field::END + index * HEADER_WORDS..];
            link = header[0].load(SeqCst);
            let lanes = header[1].load(SeqCst);
            let service = header[2].load(SeqCst) as u32;
            if service != PRINTF_SERVICE {
                messages.requests.unknown_service = Some(service);
                continue;
            }
            let payload = &words[self.payloads() + index * PAYLOAD_WORDS..][..PAYLOAD_WORDS];
            for (_, slots) in
                payload.chunks(LANE_WORDS).enumerate().filter(|it| lanes >> it.0 & 1 != 0)
            {
                slots[0].store(messages.receive(slots), SeqCst);
            }
            header[2].store(service.into(), SeqCst);
        }
    }

    pub fn has_unknown_service(&self) -> bool {
        self.messages.lock().unwrap().requests.unknown_service.is_some()
    }

    pub fn take_requests(&self) -> Requests {
        mem::take(&mut self.messages.lock().unwrap().requests)
    }

    pub fn take_printed(&self) -> Printed {
        mem::take(&mut self.messages.lock().unwrap().printed)
    }
}

impl Messages {
    /// Takes a lane's part of a message. The answer is the id for the next part, or `printf`'s result.
    fn receive(&mut self, slots: &[AtomicU64]) -> u64 {
        let descriptor = slots[0].load(SeqCst);
        let mut id = descriptor >> ID_SHIFT;
        if descriptor & BEGINS != 0 {
            self.last_id += 1;
            id = self.last_id;
        }
        let mut message = self.unfinished.remove(&id).unwrap_or_default();
        let part = &slots[1..][..(descriptor >> LENGTH_SHIFT) as usize % LANE_WORDS];
        message.extend(part.iter().map(|word| word.load(SeqCst)));
        message.truncate(MAX_MESSAGE_WORDS);
        if descriptor & ENDS == 0 {
            self.unfinished.insert(id, message);
            return id << ID_SHIFT;
        }
        let Some((stream, content)) = message.split_first() else { return 0 };
        let text = printf::format(content);
        if stream & 1 == 0 {
            self.printed.stdout.extend(&text);
        } else {
            let trimmed = || String::from_utf8_lossy(&text).trim_end().into();
            self.requests.first_error.get_or_insert_with(trimmed);
            self.printed.stderr.extend(&text);
        }
        text.len() as u64
    }
}
