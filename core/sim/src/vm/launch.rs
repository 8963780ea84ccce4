//! Launching a kernel without a queue of one's own: the VM makes a queue of one packet.

use core::mem::offset_of;

use rocjitsu_isa::Target;
use zerocopy::{Immutable, IntoBytes, transmute};

use super::Vm;
use super::worker::Worker;
use crate::error::Error;
use crate::id::QueueId;
use crate::memory::{LAUNCH_BASE, PRIVATE_APERTURE, SHARED_APERTURE};
use crate::queues::{ClusterDispatch, Header, KernelDispatch, QueueOptions, kind};
use crate::schedule::Activity;

/// The most argument bytes of a [`Launch`], hidden ones included.
pub const MAX_KERNARG_BYTES: usize = 8192;

/// One kernel dispatch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch<'k> {
    /// The address of the kernel's descriptor.
    pub kernel_object: u64,
    /// The grid's size in work-items. 0 in y or z means 1.
    pub grid_size: [u32; 3],
    /// A workgroup's size in work-items. 0 in y or z means 1.
    pub workgroup_size: [u16; 3],
    /// A cluster's size in workgroups, which has to divide the grid. 0 means 1.
    pub cluster_size: [u8; 3],
    /// All of a workgroup's LDS, static and dynamic. The descriptor's size is the least.
    pub lds_bytes: u32,
    /// One work-item's scratch. The descriptor's size is the least.
    pub scratch_bytes: u32,
    /// The kernarg segment, which is copied.
    pub arguments: &'k [u8],
}

impl Launch<'_> {
    /// Its packet, without the arguments. That for clusters has their address in the same place.
    fn packet(&self, target: Target) -> Option<KernelDispatch> {
        let grid = self.grid_size;
        let workgroup = self.workgroup_size;
        let dimensions = if grid[2] > 1 { 3 } else { 1 + u8::from(grid[1] > 1) };
        let plain = KernelDispatch {
            header: Header::new().with_kind(kind::KERNEL_DISPATCH).with_setup(dimensions),
            workgroup_size: [workgroup[0], workgroup[1].max(1), workgroup[2].max(1)],
            grid_size: [grid[0], grid[1].max(1), grid[2].max(1)],
            private_segment_size: self.scratch_bytes,
            group_segment_size: self.lds_bytes,
            kernel_object: self.kernel_object,
            ..KernelDispatch::default()
        };
        match self.cluster_size.map(|size| size.max(1)) {
            [1, 1, 1] => Some(plain),
            _ if !target.features().clusters => None,
            size => ClusterDispatch::with_clusters(plain, size).map(|it| transmute!(it)),
        }
    }
}

/// The fields of `amd_queue_t` that kernels and the command processor use.
#[derive(IntoBytes, Immutable)]
#[repr(C)]
struct AmdQueue {
    unused: [u64; 7],
    write_index: u64,
    /// The high halves of the shared and the private aperture.
    apertures: [u32; 2],
    unused_too: [u64; 7],
    read_index: u64,
}

/// What the VM keeps in guest memory for the launch in one queue slot.
#[derive(IntoBytes, Immutable)]
#[repr(C, align(64))]
pub struct LaunchArea {
    packet: KernelDispatch,
    arguments: [u8; MAX_KERNARG_BYTES],
    queue: AmdQueue,
    padding: [u64; 7],
}

impl<'a> Vm<'a> {
    /// Queues a launch for any worker to run. Destroy the queue once its packet is done.
    pub fn submit(&self, launch: &Launch) -> Result<QueueId, Error> {
        if launch.arguments.len() > MAX_KERNARG_BYTES {
            return Err(Error::TooManyArguments);
        }
        let packet = launch.packet(self.topology().target).ok_or(Error::InvalidOptions)?;
        self.scheduler.lock().create_queue(|slot| {
            let base = LAUNCH_BASE + (slot * size_of::<LaunchArea>()) as u64;
            let address_of = |offset: usize| base + offset as u64;
            let kernarg_address = address_of(offset_of!(LaunchArea, arguments));
            let packet = KernelDispatch { kernarg_address, ..packet };
            let queue = AmdQueue {
                unused: [0; 7],
                write_index: 1,
                apertures: [SHARED_APERTURE, PRIVATE_APERTURE].map(|base| (base >> 32) as u32),
                unused_too: [0; 7],
                read_index: 0,
            };
            let mut area = LaunchArea { packet, arguments: [0; _], queue, padding: [0; _] };
            area.arguments.iter_mut().zip(launch.arguments).for_each(|(to, from)| *to = *from);
            // SAFETY: there is an area for each slot, and this slot is free.
            unsafe {
                self.launch_areas.plus(slot * size_of::<LaunchArea>()).write(area.as_bytes())
            };
            QueueOptions {
                ring_address: base,
                packets: 1,
                read_index_address: address_of(offset_of!(LaunchArea, queue.read_index)),
                write_index_address: address_of(offset_of!(LaunchArea, queue.write_index)),
                queue_address: address_of(offset_of!(LaunchArea, queue)),
                ..QueueOptions::default()
            }
        })
    }

    /// Runs a launch to its end, and gives [`Activity::Idle`]. Any other result means that it was
    /// abandoned: it faulted, lacked storage, met a debugger's stop, or used up `budget` instructions.
    pub fn launch(
        &self,
        worker: &mut Worker,
        launch: &Launch,
        mut budget: u64,
    ) -> Result<Activity, Error> {
        let queue = self.submit(launch)?;
        let activity = loop {
            let activity = self.spend(worker, &mut budget, Some(queue));
            let status = self.queue_status(queue)?;
            match (status.fault, activity) {
                (Some(fault), _) => break Activity::Faulted(fault),
                _ if status.packets_done != 0 => break Activity::Idle,
                (_, Activity::NeedsStorage(_) | Activity::Stopped) => break activity,
                _ if budget == 0 => break Activity::Progressed,
                // Other workers have the last workgroups. Waiting counts, so that it ends too.
                _ => budget -= 1,
            }
        };
        self.destroy_queue(queue)?;
        Ok(activity)
    }
}
