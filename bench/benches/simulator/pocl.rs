//! The same kernels on PoCL, which compiles OpenCL C for the CPU: how fast a port would be.

use std::ptr::null_mut;

use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::{CL_DEVICE_TYPE_CPU, Device};
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{Buffer, CL_MEM_READ_WRITE};
use opencl3::program::Program;

use crate::cases::{BUFFER_WORDS, Case};
use crate::rounds::{Time, timed};

/// Has PoCL run kernels on the thread that asks, since the CPU time of another is counted late.
/// Call it before any other thread starts.
pub unsafe fn use_calling_thread() {
    // SAFETY: the caller's promise.
    unsafe { std::env::set_var("POCL_DEVICES", "basic") };
}

/// As [`crate::machine::with_case`].
pub fn with_case(case: &Case, user: impl FnOnce(&mut dyn FnMut() -> Time)) {
    let platforms = opencl3::platform::get_platforms().expect("OpenCL is installed");
    let is_pocl = |name: String| name == "Portable Computing Language";
    let pocl = platforms.iter().find(|it| it.name().is_ok_and(is_pocl)).expect("PoCL is installed");
    let context =
        Context::from_device(&Device::new(pocl.get_devices(CL_DEVICE_TYPE_CPU).unwrap()[0]))
            .unwrap();
    let queue = CommandQueue::create_default(&context, 0).unwrap();
    let flags = concat!(
        "-cl-fp32-correctly-rounded-divide-sqrt -I",
        env!("CARGO_MANIFEST_DIR"),
        "/kernels"
    );
    let source = format!("#include \"{}.c\"", case.name);
    let program = Program::create_and_build_from_source(&context, &source, flags).unwrap();
    let kernel = Kernel::create(&program, case.name).unwrap();

    let inputs = [case.input(1), case.input(2)];
    let zeros = vec![0; BUFFER_WORDS];
    let mut expected = zeros.clone();
    let mut actual = zeros.clone();
    case.run_baseline(&inputs[0], &inputs[1], &mut expected);
    // SAFETY: the buffers have their own memory, the copies block, and the arguments are the kernel's.
    unsafe {
        let [left, right, mut out] = [&inputs[0], &inputs[1], &zeros].map(|words| {
            let mut buffer =
                Buffer::<u32>::create(&context, CL_MEM_READ_WRITE, BUFFER_WORDS, null_mut())
                    .unwrap();
            queue.enqueue_write_buffer(&mut buffer, 1, 0, words, &[]).unwrap();
            buffer
        });
        user(&mut || {
            queue.enqueue_write_buffer(&mut out, 1, 0, &zeros, &[]).unwrap();
            let mut launch = ExecuteKernel::new(&kernel);
            launch.set_arg(&left).set_arg(&right).set_arg(&out).set_arg(&case.count);
            launch
                .set_global_work_size(case.items as usize)
                .set_local_work_size(case.group_size.into());
            let time = timed(|| launch.enqueue_nd_range(&queue).unwrap().wait().unwrap());
            queue.enqueue_read_buffer(&out, 1, 0, &mut actual, &[]).unwrap();
            assert!(actual == expected, "{} on PoCL differs from native C", case.name);
            time
        });
    }
}
