//! Running a kernel without a queue of one's own.

use core::ffi::c_void;

use rocjitsu_object::KernelDescriptor;
use rocjitsu_sim::{Activity, Geometry, Launch, MAX_KERNARG_BYTES, Vm};
use zerocopy::IntoBytes;

use super::kernel::rj_vm_kernel_t;
use super::machine::rj_vm_t;
use super::queue::rj_vm_queue_t;
use super::refusal;
use super::worker::{exclusive, rj_vm_result_t, rj_vm_worker_t};
use crate::arguments::{Result, bytes, input, output, sized, status};
use crate::status::*;

/// One kernel dispatch.
#[repr(C)]
pub struct rj_vm_launch_t {
    /// `sizeof(rj_vm_launch_t)`.
    pub struct_size: usize,
    /// The kernel.
    pub kernel: rj_vm_kernel_t,
    /// The grid's size in work-items, not in workgroups. 0 in y or z means 1.
    pub grid_size: [u32; 3],
    /// A workgroup's size in work-items. 0 in y or z means 1.
    pub workgroup_size: [u32; 3],
    /// A workgroup's LDS beyond the kernel's static size.
    pub dynamic_lds_bytes: u32,
    /// A work-item's scratch beyond the kernel's static size. 0 gives 4,096 bytes to a kernel that
    /// uses a dynamic stack.
    pub stack_bytes: u32,
    /// The explicit arguments, laid out as the members of a C struct. They are copied.
    pub arguments: *const c_void,
    /// Their size. With the hidden ones, they may take 8,192 bytes.
    pub arguments_size: usize,
    /// A cluster's size in workgroups, on gfx1250 and gfx1251. It has at most 16, and divides the grid.
    /// 0 means the size that the kernel's metadata requires, or else 1.
    pub cluster_size: [u32; 3],
    /// 0.
    pub reserved: u32,
}

impl rj_vm_launch_t {
    unsafe fn resolve<'k>(
        &self,
        vm: &Vm,
        kernargs: &'k mut [u8; MAX_KERNARG_BYTES],
    ) -> Result<Launch<'k>> {
        // SAFETY: the pointer is null or valid.
        let explicit = unsafe { bytes(self.arguments, self.arguments_size)? };
        let &Self { grid_size, workgroup_size, dynamic_lds_bytes, stack_bytes, .. } = self;
        if self.reserved != 0 {
            return Err(ROCJITSU_STATUS_UNSUPPORTED);
        }
        let cluster_size = self.kernel.cluster_size(self.cluster_size)?;
        let geometry =
            Geometry { grid_size, workgroup_size, cluster_size, dynamic_lds_bytes, stack_bytes };
        self.kernel.lay_out(explicit, &geometry, kernargs)?;

        // The dispatch itself faults on a descriptor that cannot be read.
        let mut descriptor = KernelDescriptor::default();
        _ = vm.read(self.kernel.kernel_object, descriptor.as_mut_bytes());
        Ok(Launch {
            arguments: kernargs,
            ..geometry.launch(self.kernel.kernel_object, &descriptor)
        })
    }
}

/// Runs a launch to its end on this worker, with any others that are working.
///
/// It is abandoned, with what it wrote so far, on `ROCJITSU_STATUS_GPU_FAULT`,
/// `ROCJITSU_STATUS_NEEDS_STORAGE` or, after about `budget` instructions,
/// `ROCJITSU_STATUS_BUDGET_SPENT`. `result`, which may be null, is written in those cases too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_launch(
    worker: *mut rj_vm_worker_t,
    launch: *const rj_vm_launch_t,
    budget: u64,
    result: *mut rj_vm_result_t,
) -> rj_status_t {
    status(|| {
        let mut kernargs = [0; _];
        // SAFETY: the pointers are null or valid.
        let (rj_vm_worker_t { vm, worker }, result) =
            unsafe { (exclusive(worker)?, output(result)) };
        // SAFETY: as above.
        let launch = unsafe { sized(launch)?.resolve(vm, &mut kernargs)? };
        let activity = vm.launch(worker, &launch, budget).map_err(refusal)?;
        if let Ok(result) = result {
            result.write(rj_vm_result_t::new(&activity));
        }
        match activity {
            Activity::Idle => Ok(()),
            Activity::Faulted(_) => Err(ROCJITSU_STATUS_GPU_FAULT),
            Activity::NeedsStorage(_) => Err(ROCJITSU_STATUS_NEEDS_STORAGE),
            Activity::Stopped => Err(ROCJITSU_STATUS_DEBUGGED),
            Activity::Progressed | Activity::Waiting | Activity::Polling => {
                Err(ROCJITSU_STATUS_BUDGET_SPENT)
            }
        }
    })
}

/// Puts a launch in a new queue of one packet, for any workers to run. Destroy that queue once
/// `rj_vm_queue_get_info` shows the packet done or a fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_launch_submit(
    vm: *mut rj_vm_t,
    launch: *const rj_vm_launch_t,
    queue: *mut rj_vm_queue_t,
) -> rj_status_t {
    status(|| {
        let mut kernargs = [0; _];
        // SAFETY: the pointers are null or valid.
        let (vm, queue) = unsafe { (&input(vm)?.vm, output(queue)?) };
        // SAFETY: as above.
        let launch = unsafe { sized(launch)?.resolve(vm, &mut kernargs)? };
        queue.write(vm.submit(&launch).map_err(refusal)?.0);
        Ok(())
    })
}
