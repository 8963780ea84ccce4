//! An AQL queue and the command processor's part in it: packets are taken one at a time, in order.

use core::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};

use heapless::Vec;
use rocjitsu_slots::Asserted;
use zerocopy::transmute;

use super::cluster::ClusterShape;
use super::dispatch::{Dispatch, Origin};
use super::packet;
use super::packet::{
    Barrier, BarrierValue, ClusterDispatch, Header, KernelDispatch, PACKET_BYTES, kind, signal,
};
use crate::error::Error;
use crate::fault::{Cause, Fault, Violation};
use crate::id::QueueId;
use crate::memory::{Hint, MemoryView};
use crate::topology::{MAX_CUS, Topology};

/// Where a queue is in guest memory, and where its work runs.
///
/// There is no doorbell: a packet is taken once the write index has passed it and its header is
/// valid, and it is for the producer to see that some thread then calls for work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QueueOptions {
    /// The ring of 64-byte packets.
    pub ring_address: u64,
    /// The packets in the ring, a power of two.
    pub packets: u32,
    /// The `u64` that the VM advances as packets finish.
    pub read_index_address: u64,
    /// The `u64` that producers advance.
    pub write_index_address: u64,
    /// What kernels get as their queue pointer.
    pub queue_address: u64,
    /// The one XCD that runs this queue's workgroups, or all of them.
    pub xcd: Option<u32>,
    /// Added to the x id of every workgroup.
    pub workgroup_id_offset: u32,
}

/// How a queue is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueStatus {
    /// The packets that have finished.
    pub packets_done: u64,
    /// The dispatch that is running: its kernel object, finished workgroups and all workgroups.
    pub running: Option<(u64, u64, u64)>,
    /// The fault that stopped the queue.
    pub fault: Option<Fault>,
}

/// What orders a packet among the others.
#[derive(Clone, Debug, Default)]
pub struct PacketOrder {
    /// Its place in the ring.
    pub address: u64,
    /// An address that only its queue has, which is that of the read index.
    pub queue: u64,
    /// It has workgroups, and is no barrier packet or empty grid.
    pub has_workgroups: bool,
    /// It waits for all the queue's earlier packets to complete.
    pub has_barrier_bit: bool,
    /// The addresses of the signals' values that have let a barrier packet pass.
    pub dependencies: Vec<u64, 5>,
    /// The address of its completion signal's value.
    pub completion: Option<u64>,
}

/// What is at the head of a queue.
pub enum Head {
    Empty,
    /// A barrier whose condition does not hold, or a packet that is still being written.
    Blocked,
    /// A barrier whose condition holds.
    Passed,
    Dispatch(Dispatch),
}

/// A compute unit that a queue may use.
#[derive(Clone, Copy)]
pub struct CuPlacement {
    pub cu: u16,
    pub xcd: u8,
}

pub struct Queue {
    pub id: QueueId,
    pub options: QueueOptions,
    /// Workgroup n runs at place n, modulo their number.
    pub places: Vec<CuPlacement, MAX_CUS>,
    /// The places from the next dispatch on.
    pub next_places: Option<Vec<CuPlacement, MAX_CUS>>,
    pub profiling: bool,
    pub packets_done: u64,
    /// The packet at the head: its index, its order, its completion signal and when it started.
    pub packet_index: u64,
    pub order: PacketOrder,
    completion_signal: u64,
    pub start_time: u64,
    hint: Hint,
}

impl Queue {
    pub fn new(id: QueueId, options: QueueOptions, topology: &Topology) -> Result<Self, Error> {
        let addresses = options.read_index_address | options.write_index_address;
        if !options.packets.is_power_of_two()
            || !(addresses | options.ring_address).is_multiple_of(8)
            || options.xcd.is_some_and(|xcd| xcd >= topology.xcds)
        {
            return Err(Error::InvalidQueue);
        }
        Ok(Self {
            id,
            options,
            places: usable_cus(&options, topology, |_| true)?,
            next_places: None,
            profiling: false,
            packets_done: 0,
            packet_index: 0,
            order: PacketOrder::default(),
            completion_signal: 0,
            start_time: 0,
            hint: Hint::default(),
        })
    }

    fn packet_address(&self) -> u64 {
        let slot = self.packet_index & u64::from(self.options.packets - 1);
        self.options.ring_address.wrapping_add(slot * PACKET_BYTES)
    }

    fn load(&self, memory: &mut MemoryView, address: u64) -> Result<u64, Violation> {
        Ok(memory.atomic_u64(address, &self.hint)?.load(Acquire))
    }

    pub fn head(
        &mut self,
        topology: &Topology,
        memory: &mut MemoryView,
    ) -> Result<Head, Violation> {
        self.packet_index = self.load(memory, self.options.read_index_address)?;
        if self.packet_index >= self.load(memory, self.options.write_index_address)? {
            return Ok(Head::Empty);
        }
        let packet_address = self.packet_address();
        let header = memory.atomic_u32(packet_address, &self.hint)?.load(Acquire);
        // A ring that starts as zeros holds no packets, although zero is the vendor type.
        if header == 0 || header as u8 == kind::INVALID {
            return Ok(Head::Blocked);
        }
        let header = Header::from_bits(header);
        let words = memory.read_value::<[u64; 8]>(packet_address)?;
        let barrier: Barrier = transmute!(words);
        self.completion_signal = barrier.completion_signal;
        let value_at = |handle: u64| handle.wrapping_add(signal::VALUE);
        self.order = PacketOrder {
            address: packet_address,
            queue: self.options.read_index_address,
            has_workgroups: false,
            has_barrier_bit: header.barrier(),
            dependencies: Vec::new(),
            completion: (barrier.completion_signal != 0)
                .then(|| value_at(barrier.completion_signal)),
        };
        let passed = match (header.kind(), header.setup()) {
            (kind::KERNEL_DISPATCH, _) => {
                return self.dispatch(topology, &transmute!(words), None, memory);
            }
            (kind::VENDOR_SPECIFIC, packet::FORMAT_CLUSTER_DISPATCH)
                if topology.target.features().clusters =>
            {
                let packet: ClusterDispatch = transmute!(words);
                if packet.dep_signal != 0 {
                    _ = self.order.dependencies.push(value_at(packet.dep_signal)).asserted();
                    if self.load(memory, value_at(packet.dep_signal))? != 0 {
                        return Ok(Head::Blocked);
                    }
                }
                let shape = ClusterShape::new(packet.size())?;
                let cluster = Some(shape).filter(|it| it.workgroups() > 1);
                let plain = packet.without_clusters().ok_or(Cause::InvalidGrid)?;
                return self.dispatch(topology, &plain, cluster, memory);
            }
            (kind::BARRIER_AND | kind::BARRIER_OR, _) => {
                let mut signals = 0;
                for handle in barrier.dep_signal.into_iter().filter(|&handle| handle != 0) {
                    signals += 1;
                    if self.load(memory, value_at(handle))? == 0 {
                        _ = self.order.dependencies.push(value_at(handle)).asserted();
                    }
                }
                let zeros = self.order.dependencies.len();
                zeros == signals || (header.kind() == kind::BARRIER_OR && zeros != 0)
            }
            (kind::VENDOR_SPECIFIC, packet::FORMAT_BARRIER_VALUE) => {
                let BarrierValue { signal, value, mask, cond, .. } = transmute!(words);
                _ = self.order.dependencies.push(value_at(signal)).asserted();
                signal == 0
                    || packet::meets(
                        self.load(memory, value_at(signal))? as i64 & mask,
                        cond,
                        value,
                    )
                    .ok_or(Cause::InvalidPacket)?
            }
            _ => return Err(Cause::InvalidPacket.into()),
        };
        Ok(if passed { Head::Passed } else { Head::Blocked })
    }

    fn dispatch(
        &mut self,
        topology: &Topology,
        packet: &KernelDispatch,
        cluster: Option<ClusterShape>,
        memory: &mut MemoryView,
    ) -> Result<Head, Violation> {
        let origin = Origin {
            queue: self.order.queue,
            queue_address: self.options.queue_address,
            packet_address: self.order.address,
            packet_index: self.packet_index,
            workgroup_id_offset: self.options.workgroup_id_offset,
            cluster,
        };
        let dispatch = Dispatch::new(topology.target, packet, &origin, memory)?;
        self.order.has_workgroups = dispatch.workgroups != 0;
        Ok(Head::Dispatch(dispatch))
    }

    /// Frees the head packet's slot and decrements its completion signal, which it gives.
    pub fn finish(&mut self, memory: &mut MemoryView, end_time: u64) -> Result<u64, Violation> {
        let header = memory.atomic_u32(self.packet_address(), &self.hint)?;
        // The upper half is the packet's body, which a producer may write once for many uses.
        header.store(header.load(Relaxed) & 0xffff_0000 | u32::from(kind::INVALID), Relaxed);
        let read_index = memory.atomic_u64(self.options.read_index_address, &self.hint)?;
        read_index.store(self.packet_index.wrapping_add(1), Release);
        self.packets_done += 1;
        let handle = self.completion_signal;
        if handle != 0 {
            let times = [(signal::START_TIME, self.start_time), (signal::END_TIME, end_time)];
            for (field, time) in times.into_iter().filter(|_| self.profiling) {
                memory.atomic_u64(handle.wrapping_add(field), &self.hint)?.store(time, Relaxed);
            }
            memory.atomic_u64(handle.wrapping_add(signal::VALUE), &self.hint)?.fetch_sub(1, AcqRel);
        }
        Ok(handle)
    }
}

/// The compute units that a queue with these options and this mask may use.
pub fn usable_cus(
    options: &QueueOptions,
    topology: &Topology,
    in_mask: impl Fn(u32) -> bool,
) -> Result<Vec<CuPlacement, MAX_CUS>, Error> {
    let mut places = Vec::new();
    for cu in (0..topology.enabled_cus).filter(|&cu| in_mask(cu)) {
        let xcd = topology.locate(cu).xcd;
        if options.xcd.is_none_or(|bound| bound == xcd) {
            places
                .push(CuPlacement { cu: cu as u16, xcd: xcd as u8 })
                .or(Err(Error::InvalidTopology))?;
        }
    }
    if places.is_empty() { Err(Error::EmptyCuMask) } else { Ok(places) }
}
